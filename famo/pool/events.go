package pool

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/drawing"
	"github.com/parlour/parlour/play"
)

// EventFamo is the call of Famo, which shows the winning hand.
const EventFamo play.EventKind = "famo"

// facts is what the rules say has happened.
type facts = play.Facts[happening, famo.Card]

type happening uint8

const (
	gathered happening = iota
	dealt
	refilled
	drew
	took
	discarded
	calledFamo
	ended
)

// tell turns the facts of a move into its events.
func tell(log facts, before, after *State) (events play.Events) {
	for _, fact := range log {
		switch seat, c := fact.Seat, fact.Card; fact.What {
		case gathered:
			events.AddGather(func(seat play.Seat) play.Scene { return before.View(seat).Scene() })
		case dealt:
			after.tellDeal(&events)
		case refilled:
			events.AddReshuffle(before.cards.Refilling(staysFaceUp)...)
		case drew:
			events.AddDraw(seat, c.Face())
		case took:
			events.Add(drawing.Took(seat, c))
		case discarded:
			events.Add(drawing.Discarded(seat, c))
		case calledFamo:
			hand := play.Hand.Of(seat)
			events.Add(play.Moved(EventFamo, hand, hand, after.cards.Hands.Of(seat).Cards()...).By(seat).Saying("famo-pool.event.famo"))
			events.Add(play.Event{Kind: play.EventScore}.By(seat).Saying("famo-pool.event.pool", play.NumberArg("count", after.players)))
		case ended:
			events.AddOver(after.result())
		}
	}
	return events
}

func (s *State) tellDeal(events *play.Events) {
	events.AddRound(int(s.round), s.starter)
	events.Add(play.Event{Kind: play.EventScore}.Saying("famo-pool.event.stake"))
	events.Add(play.Event{Kind: play.EventDeal, To: play.Stock, Count: famo.Pack().Len()})
	for _, seat := range play.AllSeats(s.players).Clockwise(s.starter) {
		events.AddDeal(seat, play.Stock, play.Faces(s.cards.Hands.Of(seat).Cards()...)...)
	}
	dealer := s.starter.Right(s.players)
	events.Add(play.Moved(play.EventDeal, play.Stock, play.Discard, s.cards.Discards.Top()).By(dealer).Saying("famo-pool.event.turn-up"))
}
