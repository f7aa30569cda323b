package kingdoms

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// The kinds of event of an ask.
const (
	EventAsk     play.EventKind = "ask"     // a card is asked for
	EventGive    play.EventKind = "give"    // it is handed over
	EventRefuse  play.EventKind = "refuse"  // it is denied
	EventForfeit play.EventKind = "forfeit" // it was withheld, and a set is forfeited
)

func (s *State) logDeal(log *play.Events) {
	stage.RoundBegan(log, int(s.round), s.starter)
	seats := referee.Clockwise(nil, play.AllSeats(s.players), s.starter)
	for _, seat := range seats {
		stage.Dealt(log, seat, "", s.cards.Owners.Of(seat).Cards())
	}
	for _, seat := range seats {
		s.logLaid(log, seat, s.cards.Sets(seat))
	}
}

func (s *State) logLaid(log *play.Events, seat play.Seat, sets card.Set[Card]) {
	if log == nil {
		return
	}
	for set := range families.Begun(sets) {
		log.Add(asking.Laying("kingdoms.event.lay", seat, set))
	}
}

func (s *State) logRefusal(log *play.Events, refuser play.Seat, c Card) {
	if log != nil {
		log.Add(asking.Refused("kingdoms.event.refuse", refuser, s.turn, c))
	}
}

func (s *State) logWithholding(log *play.Events, withholder play.Seat, c Card) {
	if log != nil {
		log.Add(asking.Refused("kingdoms.event.withhold", withholder, s.turn, c))
		log.Add(stage.Told(EventForfeit, "kingdoms.event.forfeit", withholder, stage.Named(c)))
	}
}

func (s *State) logRoundEnd(log *play.Events) {
	if s.rounds > 1 {
		winners := s.roundWinners(&s.cards).List()
		log.Add(play.Event{Kind: play.EventScore, Seats: winners, Text: play.Say("kingdoms.event.round-won", play.SeatArg("seats", winners...))})
	}
	if s.phase == GameOver {
		stage.Ended(log, s.Result())
	}
}

func (s *State) logGather(log *play.Events) {
	stage.Gathered(log, func(seat play.Seat) play.Scene { return s.View(seat).Scene() })
}
