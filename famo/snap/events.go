package snap

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// The kinds of event that only Snap has.
const (
	EventFlip  play.EventKind = "flip"  // a card is turned up
	EventSnap  play.EventKind = "snap"  // a match is called
	EventClaim play.EventKind = "claim" // a face-up pile goes under the caller's face-down pile
)

func (s *State) logDeal(log *play.Events) {
	stage.PutOut(log, play.Aside, famo.Joker)
	for _, seat := range referee.Clockwise(nil, play.AllSeats(s.players), s.turn) {
		count := s.piles[seat].owned()
		event := stage.Told(play.EventDeal, "event.deal-hidden", seat, play.NumberArg("count", count))
		event.To, event.Count = play.Stock.Of(seat), count
		log.Add(event)
	}
}

func (s *State) logFlip(log *play.Events, c famo.Card) {
	log.Add(stage.Moved(EventFlip, "famo-snap.event.flip", s.turn, play.Stock.Of(s.turn), play.Table.Of(s.turn), c))
}

// logShuffle comes before the shuffle, so that the order of its cards tells nothing.
func (s *State) logShuffle(log *play.Events) {
	cards := s.cards.faceUp(&s.piles[s.turn])
	log.Add(stage.Moved(play.EventShuffle, "famo-snap.event.shuffle", s.turn, play.Table.Of(s.turn), play.Stock.Of(s.turn), cards...))
}

// logClaim comes before the piles move.
func (s *State) logClaim(log *play.Events, claimant play.Seat, character famo.Card, losers play.Seats) {
	log.Add(stage.Told(EventSnap, "famo-snap.event.snap", claimant, stage.Named(character)))
	won := 0
	for seat := range losers.All() {
		cards := s.cards.faceUp(&s.piles[seat])
		log.Add(stage.Moved(EventClaim, "", claimant, play.Table.Of(seat), play.Stock.Of(claimant), cards...))
		won += len(cards)
	}
	log.Add(stage.Told(play.EventScore, "famo-snap.event.claim", claimant, play.NumberArg("count", won)))
	for seat := range losers.Without(claimant).All() {
		if s.piles[seat].faceDown() == 0 {
			log.Add(stage.Told(play.EventScore, "famo-snap.event.out", seat))
		}
	}
}

func (s *State) logEnd(log *play.Events) {
	why := "famo-snap.event.sorted"
	if s.outOfFlips() {
		why = "famo-snap.event.last-flip"
	}
	log.Add(play.Event{Kind: play.EventScore, Text: play.Say(why)})
	stage.Ended(log, s.result())
}
