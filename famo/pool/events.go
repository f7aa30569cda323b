package pool

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// EventFamo is the call of Famo, which shows the winning hand.
const EventFamo play.EventKind = "famo"

func (s *State) logDeal(log *play.Events) {
	stage.RoundBegan(log, int(s.round), s.starter)
	log.Add(play.Event{Kind: play.EventScore, Text: play.Say("famo-pool.event.stake")})
	stage.PutDown(log, play.Stock, famo.Pack().Len())
	for _, seat := range referee.Clockwise(nil, play.AllSeats(s.players), s.starter) {
		stage.Dealt(log, seat, play.Stock, s.cards.Hands.Of(seat).Cards())
	}
	dealer := referee.Right(s.starter, s.players)
	log.Add(stage.Moved(play.EventDeal, "famo-pool.event.turn-up", dealer, play.Stock, play.Discard, s.cards.Discards.Top()))
}

func (s *State) logDiscard(log *play.Events, c famo.Card) {
	log.Add(stage.Moved(play.EventDiscard, "event.discard", s.turn, play.Hand.Of(s.turn), play.Discard, c))
}

func (s *State) logFamo(log *play.Events) {
	hand := play.Hand.Of(s.turn)
	log.Add(stage.Moved(EventFamo, "famo-pool.event.famo", s.turn, hand, hand, s.cards.Hands.Of(s.turn).Cards()...))
	log.Add(stage.Told(play.EventScore, "famo-pool.event.pool", s.turn, play.NumberArg("count", s.players)))
	if s.phase == GameOver {
		stage.Ended(log, s.result())
	}
}

func (s *State) logGather(log *play.Events) {
	stage.Gathered(log, func(seat play.Seat) play.Scene { return s.View(seat).Scene() })
}
