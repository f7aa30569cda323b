package asking

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// certain is a chance of 1. Chances are integers, so that a bot chooses alike
// on every processor.
const certain = 1 << 10

// Sensible returns the ask that an attentive person would make. It fetches the
// cards that it can place, and then tries its best chance, favouring the sets
// that it is nearest to completing.
func (v *View[C, B]) Sensible(r *rand.Rand) (target play.Seat, wanted C) {
	hand := v.Hand(v.Seat)
	wanting := v.Families.Wanted(hand)
	if known := wanting.Intersect(v.Known); !known.IsEmpty() {
		return v.Owners.Holder(known.First()), known.First()
	}

	suspects, best, luck := v.mysterious(), -1, r.Uint64()
	for family := range v.Families.Begun(hand) {
		missing := family.Minus(hand)
		var weights [maxSeats]int
		v.weigh(&weights, missing, suspects)
		for c := range missing.All() {
			var likeliest play.Seat
			total, top := 0, 0
			for seat := range suspects.Minus(v.lacking[c]).All() {
				// A few bits of luck break ties, so that no seat is picked on.
				luck = luck>>3 | luck<<61
				weight := weights[seat]<<3 | int(luck&7)
				if total += weight; weight > top {
					likeliest, top = seat, weight
				}
			}
			if score := appeal(int(int64(top)*certain/int64(max(total, 1))), missing.Len()); score > best {
				target, wanted, best = likeliest, c, score
			}
		}
	}
	return target, wanted
}

// appeal rates an ask by its chance, and by how many cards its set still needs.
func appeal(chance, missing int) int {
	if chance >= certain*99/100 {
		return 100 * certain
	}
	return chance * (missing + 2) / missing
}

// weigh rates how likely each suspect is to hold any one of the missing cards of
// a set: by the size of its hand, and far more if it must hold one of few.
func (v *View[C, B]) weigh(weights *[maxSeats]int, missing card.Set[C], suspects play.Seats) {
	begun := v.begun[v.Families.Index(missing.First())]
	for seat := range suspects.All() {
		weights[seat] = 4 * int(v.hidden[seat])
		if !begun.Has(seat) {
			continue
		}
		possible := 0
		for c := range missing.All() {
			if !v.lacking[c].Has(seat) {
				possible++
			}
		}
		if possible <= 1 {
			weights[seat] = 1 << 20
		} else {
			weights[seat] += 4 * v.unseen.Len() / (possible - 1)
		}
	}
}

// Forgetful returns a sensible ask half of the time, and otherwise one made as
// if nothing had been heard.
func (v *View[C, B]) Forgetful(r *rand.Rand) (target play.Seat, wanted C) {
	if r.IntN(2) == 0 {
		return v.Sensible(r)
	}
	targets, wanting := v.Holding.Without(v.Seat), v.Wanted(v.Seat)
	return targets.At(r.IntN(targets.Len())), wanting.At(r.IntN(wanting.Len()))
}

// Candidates returns the asks that might succeed, made into moves by ask.
// Of the cards of a set about which the same is known, one stands for all.
func Candidates[M any, C stage.Card, B ByCard](v *View[C, B], ask func(seat, target play.Seat, c C) M) (moves []M) {
	hand, suspects := v.Hand(v.Seat), v.mysterious()
	for family := range v.Families.Begun(hand) {
		if known := family.Minus(hand).Intersect(v.Known); !known.IsEmpty() {
			moves = append(moves, ask(v.Seat, v.Owners.Holder(known.First()), known.First()))
		}
		for rest := family.Intersect(v.unseen); !rest.IsEmpty(); {
			c := rest.First()
			for seat := range suspects.Minus(v.lacking[c]).All() {
				moves = append(moves, ask(v.Seat, seat, c))
			}
			for twin := range rest.All() {
				if v.lacking[twin] == v.lacking[c] {
					rest = rest.Without(twin)
				}
			}
		}
	}
	return moves
}
