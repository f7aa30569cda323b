package asking

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
)

// Guess returns a table that gives this view, and the cards that it leaves undealt.
func (v *View[C, B]) Guess(r *rand.Rand) (t Table[C, B], stock card.Set[C]) {
	t = v.Table
	var sizes [maxSeats]int
	var room [64]deck.Clue[play.Seat, C]
	k := deck.Knowledge[play.Seat, C]{Unseen: v.layFaceDown(&t, r), Sizes: sizes[:v.players], Known: v.Owners, NoneComplete: v.Families}
	k.Known.GiveAll(play.Spectator, v.Laid)
	for seat := range v.players {
		sizes[seat] = v.HandSize(play.Seat(seat))
	}
	k.Clues = v.appendClues(room[:0])

	// The true deal fits, and with such clues as these the dealer finds one if there is one.
	hands, pile, _ := deck.Guess(k, r)
	for seat := range play.AllSeats(v.players).All() {
		t.Owners.GiveAll(seat, hands.Of(seat))
	}
	return t, pile.Set()
}

// appendClues appends what is remembered of the hands that hide a card.
func (v *View[C, B]) appendClues(clues []deck.Clue[play.Seat, C]) []deck.Clue[play.Seat, C] {
	hiding := v.hiding()
	var lacks [maxSeats]card.Set[C]
	for c := range v.unseen.All() {
		for seat := range v.lacking[c].Intersect(hiding).All() {
			lacks[seat] = lacks[seat].With(c)
		}
	}
	for seat := range hiding.All() {
		clues = append(clues, deck.Lacks(seat, lacks[seat]))
	}
	for family := range v.Families.Begun(v.unseen) {
		for seat := range v.begun[v.Families.Index(family.First())].Intersect(hiding).All() {
			clues = append(clues, deck.HoldsAny(seat, family.Intersect(v.unseen)))
		}
	}
	return clues
}

// layFaceDown picks the sets that others laid unseen, and returns the unseen
// cards that are left. Any set that nobody has asked about will do as well as another.
func (v *View[C, B]) layFaceDown(t *Table[C, B], r *rand.Rand) (rest card.Set[C]) {
	rest = v.unseen
	if v.faceDown == [maxSeats]uint8{} {
		return rest
	}
	var heads card.Set[C]
	for family := range v.Families.Begun(v.unseen) {
		if v.unseen.Contains(family) && !v.askedAbout(family) {
			heads = heads.With(family.First())
		}
	}
	for seat, n := range v.faceDown {
		for left := int(n); left > 0; {
			head := heads.Random(r)
			family := v.Families.Of(head)
			t.Owners.GiveAll(play.Seat(seat), family)
			t.Laid, rest, heads = t.Laid.Union(family), rest.Minus(family), heads.Without(head)
			left -= family.Len()
		}
	}
	return rest
}

func (t *Table[C, B]) askedAbout(family card.Set[C]) bool {
	seats := t.begun[t.Families.Index(family.First())]
	for c := range family.All() {
		seats = seats.Union(t.lacking[c])
	}
	return !seats.IsEmpty()
}
