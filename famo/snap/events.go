package snap

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

// The kinds of event that only Snap has.
const (
	EventFlip  play.EventKind = "flip"  // a card is turned up
	EventSnap  play.EventKind = "snap"  // a match is called
	EventClaim play.EventKind = "claim" // a face-up pile goes under the caller's face-down pile
)

// facts is what the rules say has happened.
type facts = play.Facts[happening, famo.Card]

type happening uint8

const (
	dealt happening = iota
	turnedOver
	flipped
	claimed
	ended
)

// tell turns the facts of a move into its events.
func tell(log facts, before, after *State) (events play.Events) {
	for _, fact := range log {
		seat, c := fact.Seat, fact.Card
		switch faceUp, faceDown := play.Table.Of(seat), play.Stock.Of(seat); fact.What {
		case dealt:
			after.tellDeal(&events)
		case turnedOver:
			// The cards are listed as they lay before the shuffle, which tells nothing.
			events.Add(play.Moved(play.EventShuffle, faceUp, faceDown, before.piles.faceUp(seat)...).By(seat).Saying("famo-snap.event.shuffle"))
		case flipped:
			events.Add(play.Moved(EventFlip, faceDown, faceUp, c).By(seat).Saying("famo-snap.event.flip"))
		case claimed:
			before.tellClaim(&events, seat, c)
		case ended:
			after.tellEnd(&events)
		}
	}
	return events
}

func (s *State) tellDeal(events *play.Events) {
	events.Add(play.Moved(play.EventDeal, "", play.Aside, famo.Joker))
	for _, seat := range play.AllSeats(s.players).Clockwise(s.turn) {
		count := len(s.piles.owned(seat))
		events.Add(play.Event{Kind: play.EventDeal, To: play.Stock.Of(seat), Count: count}.By(seat).Saying("event.deal-hidden", play.NumberArg("count", count)))
	}
}

// tellClaim is given the state before the piles moved.
func (s *State) tellClaim(events *play.Events, caller play.Seat, character famo.Card) {
	events.Add(play.Event{Kind: EventSnap}.By(caller).Saying("famo-snap.event.snap", play.CardArg("card", character)))
	losers, won := s.showing(character), 0
	for seat := range losers.All() {
		pile := s.piles.faceUp(seat)
		events.Add(play.Moved(EventClaim, play.Table.Of(seat), play.Stock.Of(caller), pile...).By(caller))
		won += len(pile)
	}
	events.Add(play.Event{Kind: play.EventScore}.By(caller).Saying("famo-snap.event.claim", play.NumberArg("count", won)))
	for seat := range losers.Without(caller).All() {
		if len(s.piles.faceDown(seat)) == 0 {
			events.Add(play.Event{Kind: play.EventScore}.By(seat).Saying("famo-snap.event.out"))
		}
	}
}

func (s *State) tellEnd(events *play.Events) {
	why := "famo-snap.event.sorted"
	if s.outOfFlips() {
		why = "famo-snap.event.last-flip"
	}
	events.Add(play.Event{Kind: play.EventScore}.Saying(why))
	events.AddOver(s.Result())
}
