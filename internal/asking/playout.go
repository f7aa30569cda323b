package asking

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// PlayOut finishes a table that has no stock just as [View.Sensible] would in
// every seat, in less than half the time. afterMiss says who is due to ask next.
func (t *Table[C, B]) PlayOut(turn play.Seat, afterMiss func(asker, target play.Seat) play.Seat, r *rand.Rand) {
	p := playout[C, B]{Table: t, lacked: t.lacked(t.Families.Pack().Minus(t.Known))}
	for seat := range t.Holding.All() {
		p.hands[seat] = t.Hand(seat)
		p.hidden[seat] = uint8(p.hands[seat].Minus(t.Known).Len())
		if p.hidden[seat] > 0 {
			p.hiding = p.hiding.With(seat)
		}
	}
	for !t.Holding.IsEmpty() {
		turn = t.Holding.From(turn)
		p.fetch(turn)
		if target, missed := p.tryChances(turn, r); missed {
			turn = afterMiss(turn, target)
		}
	}
	t.Known, t.Laid = t.Owners.Held(), t.Owners.Held()
	var none B
	t.notes, t.open, t.passed = none, 0, [maxSeats]setMask{}
}

// A playout keeps at hand what Sensible works out afresh for each ask. Of the
// Table it keeps up only the facts, and the owners of the sets laid.
type playout[C card.Card, B Notes] struct {
	*Table[C, B]
	hands  [maxSeats]card.Set[C]
	hidden [maxSeats]uint8
	hiding play.Seats
	lacked card.Set[C] // by someone
}

// fetch takes at one go all the Known cards that seat may ask for.
func (p *playout[C, B]) fetch(seat play.Seat) {
	wanted := p.Families.Wanted(p.hands[seat]).Intersect(p.Known)
	if wanted.IsEmpty() {
		return
	}
	for giver := range p.Holding.Without(seat).All() {
		p.give(giver, wanted)
	}
	for family := range p.Families.Begun(wanted) {
		p.noteBegun(seat, family)
		p.gain(seat, family, wanted.Intersect(family))
	}
}

// tryChances asks for unseen cards, until one ask misses or the hand is all laid.
func (p *playout[C, B]) tryChances(seat play.Seat, r *rand.Rand) (target play.Seat, missed bool) {
	for p.Holding.Has(seat) {
		target, c := p.bestChance(p.hands[seat], p.lacked, p.hiding.Without(seat), &p.hidden, r)
		family := p.Families.Of(c)
		p.noteBegun(seat, family)
		if !p.hands[target].Has(c) {
			*p.lacking(c) = p.lacking(c).With(seat).With(target)
			p.lacked = p.lacked.With(c)
			return target, true
		}
		p.Known, *p.begun(c) = p.Known.With(c), p.begun(c).Without(target)
		p.reveal(target, 1)
		p.give(target, card.Set[C]{}.With(c))
		p.gain(seat, family, card.Set[C]{}.With(c))
	}
	return seat, false
}

func (p *playout[C, B]) noteBegun(seat play.Seat, family card.Set[C]) {
	if !p.hands[seat].Intersect(p.Known).Overlaps(family) {
		begun := p.begun(family.First())
		*begun = begun.With(seat)
	}
}

// reveal counts some of a seat's hidden cards as seen.
func (p *playout[C, B]) reveal(seat play.Seat, n int) {
	p.hidden[seat] -= uint8(n)
	if p.hidden[seat] == 0 {
		p.hiding = p.hiding.Without(seat)
	}
}

// give takes from a hand any of the cards that it has.
func (p *playout[C, B]) give(seat play.Seat, cards card.Set[C]) {
	p.hands[seat] = p.hands[seat].Minus(cards)
	if p.hands[seat].IsEmpty() {
		p.Holding = p.Holding.Without(seat)
	}
}

// gain adds cards of one set to a hand, and lays the set if that completes it.
func (p *playout[C, B]) gain(seat play.Seat, family, cards card.Set[C]) {
	p.hands[seat] = p.hands[seat].Union(cards)
	if p.hands[seat].Contains(family) {
		p.Owners.GiveAll(seat, family)
		p.reveal(seat, family.Minus(p.Known).Len())
		p.give(seat, family)
	}
}
