package drawing

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Card is a card that can be shown.
type Card interface {
	card.Card
	play.Card
}

// Zones returns the stock and the discard pile.
func (v *View[C]) Zones() []play.Zone {
	return []play.Zone{
		play.ClosedZone(play.Stock, play.Pile, v.StockSize),
		play.OpenZone(play.Discard, play.Pile, play.Faces(v.Discards.Cards()...)...),
	}
}

// DrawChoice puts a draw from the stock on offer.
func DrawChoice[M play.Move](move M) play.Choice {
	return play.NewChoice(move, play.Say("move.draw"), play.Pick{Zone: play.Stock}).WithButton()
}

// TakeChoice puts taking the top discard on offer.
func TakeChoice[M play.Move, C Card](move M, top C) play.Choice {
	return play.NewChoice(move, play.Say("move.take", play.CardArg("card", top)), play.Pick{Zone: play.Discard}).WithButton()
}

// Refilling returns the cards that [Table.Refill] would shuffle.
func (t *Table[C]) Refilling(keep int) []play.Face {
	return play.Faces(card.SetOf(t.Discards.Cards()[:t.Discards.Len()-keep]...).Cards()...)
}

// Took returns the event of [Table.Take].
func Took[C Card](seat play.Seat, c C) play.Event {
	return play.Moved(play.EventTake, play.Discard, play.Hand.Of(seat), c).By(seat).Saying("event.take")
}

// Discarded returns the event of a discard from the hand.
func Discarded[C Card](seat play.Seat, c C) play.Event {
	return play.Moved(play.EventDiscard, play.Hand.Of(seat), play.Discard, c).By(seat).Saying("event.discard")
}
