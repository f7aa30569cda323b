package asking

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Chances are integers, so that a bot chooses alike on every processor.
const (
	certain      = 1 << 10 // a chance of 1
	grain        = 32      // the weight of one hidden card
	overwhelming = 1 << 20 // the weight of a card that a seat must hold
)

// Sensible returns the ask that an attentive person would make. It fetches the
// cards that it can place, and then tries its best chance, favouring the sets
// that it is nearest to completing.
func (v *View[C, B]) Sensible(r *rand.Rand) (target play.Seat, wanted C) {
	hand := v.Hand(v.Seat)
	if c := v.placed(hand); c != 0 {
		return v.Owners.Holder(c), c
	}
	return v.bestChance(hand, v.hiding(), &v.hidden, r)
}

// Imitate returns what [View.Sensible] would for seat, without the cost of a
// view. It is for playing guesses out, and likewise only counts the other hands.
func (t *Table[C, B]) Imitate(seat play.Seat, r *rand.Rand) (target play.Seat, wanted C) {
	hand := t.Hand(seat)
	if c := t.placed(hand); c != 0 {
		return t.Owners.Holder(c), c
	}
	var (
		suspects play.Seats
		hidden   [maxSeats]uint8
	)
	for other := range t.Holding.Without(seat).All() {
		if hidden[other] = uint8(t.Hand(other).Minus(t.Known).Len()); hidden[other] > 0 {
			suspects = suspects.With(other)
		}
	}
	return t.bestChance(hand, suspects, &hidden, r)
}

// placed returns a card that hand wants and whose holder is known, if there is one.
func (t *Table[C, B]) placed(hand card.Set[C]) C {
	return t.Families.Wanted(hand).Intersect(t.Known).First()
}

// bestChance picks among the suspects, each of whom hides that many cards.
func (t *Table[C, B]) bestChance(hand card.Set[C], suspects play.Seats, hidden *[maxSeats]uint8, r *rand.Rand) (target play.Seat, wanted C) {
	// A little luck breaks ties, so that no seat is picked on.
	var sizes [maxSeats]uint32
	luck, unseen := r.Uint64(), uint32(0)
	for seat := range suspects.All() {
		sizes[seat] = grain*uint32(hidden[seat]) + uint32(luck>>(4*seat)&7)
		unseen += sizes[seat]
	}

	best := uint32(0)
	for family := range t.Families.Begun(hand) {
		missing, weights := family.Minus(hand), sizes
		for seat := range t.begun(family.First()).Intersect(suspects).All() {
			weights[seat] += t.suspicion(seat, missing, unseen)
		}
		var previous play.Seats
		for c := range missing.All() {
			holders := suspects.Minus(*t.lacking(c))
			if holders == previous {
				continue // the same chance as the last card's
			}
			previous = holders
			var likeliest play.Seat
			var total, top uint32
			for seat := range holders.All() {
				if total += weights[seat]; weights[seat] > top {
					likeliest, top = seat, weights[seat]
				}
			}
			if score := appeal(top*certain/total, uint32(missing.Len())); score > best {
				target, wanted, best = likeliest, c, score
			}
		}
	}
	return target, wanted
}

// suspicion is the extra weight of a seat that must hold one of the missing
// cards: the fewer that it may hold, the likelier is each.
func (t *Table[C, B]) suspicion(seat play.Seat, missing card.Set[C], unseen uint32) uint32 {
	possible := uint32(0)
	for c := range missing.All() {
		if !t.lacking(c).Has(seat) {
			possible++
		}
	}
	if possible <= 1 {
		return overwhelming
	}
	return unseen / (possible - 1)
}

// appeal rates an ask by its chance, and by how many cards its set still needs.
func appeal(chance, missing uint32) uint32 {
	if chance >= certain*99/100 {
		return 100 * certain
	}
	return chance * (missing + 2) / missing
}

// A bot that forgets does so on one ask in this many.
const (
	ForgetfulLapses = 2
	CasualLapses    = 5
)

// Lapse reports whether a bot forgets this time, and if so returns an ask made as
// if nothing had been heard.
func (v *View[C, B]) Lapse(oneIn int, r *rand.Rand) (target play.Seat, wanted C, forgot bool) {
	if r.IntN(oneIn) < oneIn-1 {
		return target, wanted, false
	}
	targets := v.Holding.Without(v.Seat)
	return targets.At(r.IntN(targets.Len())), v.Wanted(v.Seat).Random(r), true
}

// Candidates returns the asks that might succeed, made into moves by ask.
// Of the cards of a set about which the same is known, one stands for all.
func Candidates[M any, C card.Card, B Notes](v *View[C, B], ask func(seat, target play.Seat, c C) M) (moves []M) {
	hand, suspects := v.Hand(v.Seat), v.hiding()
	for family := range v.Families.Begun(hand) {
		if known := family.Minus(hand).Intersect(v.Known); !known.IsEmpty() {
			moves = append(moves, ask(v.Seat, v.Owners.Holder(known.First()), known.First()))
		}
		for rest := family.Intersect(v.unseen); !rest.IsEmpty(); {
			c := rest.First()
			for seat := range suspects.Minus(*v.lacking(c)).All() {
				moves = append(moves, ask(v.Seat, seat, c))
			}
			for twin := range rest.All() {
				if *v.lacking(twin) == *v.lacking(c) {
					rest = rest.Without(twin)
				}
			}
		}
	}
	return moves
}
