package asking

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// A View is what one seat can know of a [Table]: the table less every card that
// is neither its own nor known, and counts in their place.
type View[C card.Card, B Notes] struct {
	Table[C, B]
	Seat     play.Seat
	unseen   card.Set[C]
	players  int
	hidden   [maxSeats]uint8 // unseen cards in each hand
	faceDown [maxSeats]uint8 // unseen cards that each seat has laid
}

// Look fills v with what seat can know of t, whose cards are pack.
func (v *View[C, B]) Look(t *Table[C, B], pack card.Set[C], players int, seat play.Seat) {
	seen := t.Known.Union(t.Owners.Of(seat))
	v.Table, v.Seat, v.players, v.unseen = *t, seat.OrSpectator(players), players, pack.Minus(seen)
	v.Owners.Keep(seen)
	v.Laid = v.Laid.Intersect(seen)
	for other := range players {
		unseen := t.Owners.Of(play.Seat(other)).Minus(seen)
		v.hidden[other], v.faceDown[other] = uint8(unseen.Minus(t.Laid).Len()), uint8(unseen.Intersect(t.Laid).Len())
	}
}

// HandSize returns how many cards a seat holds.
func (v *View[C, B]) HandSize(seat play.Seat) int {
	return v.Hand(seat).Len() + int(play.OfSeat(v.hidden[:], seat))
}

// LaidSize returns how many cards a seat has laid.
func (v *View[C, B]) LaidSize(seat play.Seat) int {
	return v.Sets(seat).Len() + int(play.OfSeat(v.faceDown[:], seat))
}

// Lacks returns the cards that a seat is known not to have in hand.
func (v *View[C, B]) Lacks(seat play.Seat) card.Set[C] {
	if !play.AllSeats(v.players).Has(seat) {
		return card.Set[C]{}
	}
	lacks := v.Owners.Held().Minus(v.Hand(seat))
	for c := range v.unseen.All() {
		if v.hidden[seat] == 0 || v.lacking(c).Has(seat) {
			lacks = lacks.With(c)
		}
	}
	return lacks
}

// Collects returns the first card of each set that a seat is known to have begun.
func (v *View[C, B]) Collects(seat play.Seat) (heads card.Set[C]) {
	if v.players == 0 {
		return heads
	}
	hand := v.Hand(seat)
	for family := range v.Families.Begun(v.Families.Pack()) {
		if head := family.First(); hand.Overlaps(family) || v.begun(head).Has(seat) {
			heads = heads.With(head)
		}
	}
	return heads
}

// hiding returns the seats that hold an unseen card.
func (v *View[C, B]) hiding() (seats play.Seats) {
	for seat, n := range v.hidden[:v.players] {
		if n > 0 {
			seats = seats.With(play.Seat(seat))
		}
	}
	return seats
}
