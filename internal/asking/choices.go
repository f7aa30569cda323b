package asking

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Beside the facts, a table remembers two things about the asks for cards that
// were not Known. They prove nothing, but players tend to ask in the sets of which
// they hold most, and to fetch a Known card when they can. [Table.Ask] makes both notes.

// A setMask has a bit for each set of the pack.
type setMask uint32

func (t *Table[C, B]) maskOf(c C) setMask { return 1 << (uint(t.Families.Index(c)) % maxFamilies) }

// chosen returns who has asked for a card of the set of c that was not Known.
func (t *Table[C, B]) chosen(c C) *play.Seats {
	return &t.notes[len(t.notes)-2-2*t.Families.Index(c)]
}

// forgetChoices forgets who chose or passed over the set of c.
func (t *Table[C, B]) forgetChoices(c C) {
	mask := t.maskOf(c)
	*t.chosen(c) = play.Seats{}
	t.open &^= mask
	for seat := range t.passed {
		t.passed[seat] &^= mask
	}
}

// Chose returns the first card of each unfinished set in which a seat has asked
// for a card that was not Known.
func (t *Table[C, B]) Chose(seat play.Seat) card.Set[C] {
	return t.heads(func(head C) bool { return t.chosen(head).Has(seat) })
}

// PassedOver returns the first card of each set that had a Known card in another
// hand, and none in this seat's, when it last asked for a card that was not Known.
func (t *Table[C, B]) PassedOver(seat play.Seat) card.Set[C] {
	return t.heads(func(head C) bool { return t.passedOver(seat, head) })
}

func (t *Table[C, B]) passedOver(seat play.Seat, c C) bool {
	return play.OfSeat(t.passed[:], seat)&t.maskOf(c) != 0 && !t.Shown(seat).Overlaps(t.Families.Of(c))
}

// Shown returns the cards that everyone knows to be in a seat's hand.
func (t *Table[C, B]) Shown(seat play.Seat) card.Set[C] { return t.Hand(seat).Intersect(t.Known) }

// heads returns the first card of each set, if it passes the test.
func (t *Table[C, B]) heads(test func(head C) bool) (heads card.Set[C]) {
	for family := range t.Families.Begun(t.Families.Pack()) {
		if test(family.First()) {
			heads = heads.With(family.First())
		}
	}
	return heads
}
