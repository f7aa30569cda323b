package asking

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Sensible is [View.Sensible], allowing for the stock and for draws.
func (v *DrawView[C]) Sensible(r *rand.Rand) (target play.Seat, wanted C) {
	return v.bestDatedChance(&v.Table, v.Seat, &v.hidden, r)
}

// Imitate returns what [DrawView.Sensible] would for seat, without the cost of a view.
func (t *DrawTable[C]) Imitate(seat play.Seat, r *rand.Rand) (target play.Seat, wanted C) {
	var hidden [maxSeats]uint8
	for other := range t.Holding.Without(seat).All() {
		hidden[other] = uint8(t.Hand(other).Minus(t.Known).Len())
	}
	return t.bestDatedChance(&t.Table, seat, &hidden, r)
}

// places returns how many of the cards that a seat hides could be c: those that
// it has drawn since it last lacked c.
func (d *dates[C]) places(seat play.Seat, c C, hidden uint8) uint32 {
	return uint32(min(hidden, d.now[seat]-d.lackedAt[seat][c]))
}

// bestDatedChance weighs each hand by its places for a card, against the stock's.
// Of t it looks only at what the asker can know.
func (d *dates[C]) bestDatedChance(t *Table[C, wideNotes], asker play.Seat, hidden *[maxSeats]uint8, r *rand.Rand) (target play.Seat, wanted C) {
	hand, others := t.Hand(asker), t.Holding.Without(asker)
	if c := t.placed(hand); c != 0 {
		return t.Owners.Holder(c), c
	}
	unseen := uint32(t.Families.Pack().Minus(t.Known).Minus(hand).Len())
	stock, luck := unseen, r.Uint64()
	for seat := range others.All() {
		stock -= uint32(hidden[seat])
	}

	// If all that is wanted lies in the stock, any ask will do.
	target, wanted = others.At(int(luck>>48)%others.Len()), t.Families.Wanted(hand).First()
	best := uint32(0)
	for family := range t.Families.Begun(hand) {
		missing := family.Minus(hand)
		var extra [maxSeats]uint32
		for seat := range t.begun(family.First()).Intersect(others).All() {
			extra[seat] = t.suspicion(seat, d.possible(t, seat, missing), grain*unseen)
		}
		for c := range missing.All() {
			var likeliest play.Seat
			total, top := grain*stock, uint32(0)
			for seat := range others.All() {
				weight := grain * d.places(seat, c, hidden[seat])
				if weight == 0 {
					continue
				}
				weight += uint32(luck >> (4 * seat) & 7)
				if d.couldHaveBegunWith(t, seat, c) {
					weight += extra[seat]
				}
				total += weight
				if weight > top {
					likeliest, top = seat, weight
				}
			}
			if score := appeal(top*certain/max(total, 1), uint32(missing.Len())); score > best {
				target, wanted, best = likeliest, c, score
			}
		}
	}
	return target, wanted
}

// possible returns those of a set's missing cards with which seat may have begun it.
func (d *dates[C]) possible(t *Table[C, wideNotes], seat play.Seat, missing card.Set[C]) card.Set[C] {
	for c := range missing.All() {
		if !d.couldHaveBegunWith(t, seat, c) {
			missing = missing.Without(c)
		}
	}
	return missing
}

func (d *dates[C]) couldHaveBegunWith(t *Table[C, wideNotes], seat play.Seat, c C) bool {
	return d.lackedAt[seat][c] < d.begunAt[seat][t.Families.Index(c)]
}
