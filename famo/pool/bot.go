package pool

import (
	"context"
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play/bot"
)

// Sensible is a bot that plays as an attentive person would. It collects the
// set whose missing cards can still come, and tries not to feed the next player.
func Sensible(_ context.Context, v View, r *rand.Rand) Move {
	return v.decide(v.attentive(), deck.Chance(r))
}

// Forgetful is a bot for children to beat. It forgets which cards have gone,
// and half the time overlooks the top discard.
func Forgetful(_ context.Context, v View, r *rand.Rand) Move {
	r = deck.Chance(r)
	if v.phase == Drawing && v.actors().Has(v.seat) && r.IntN(2) == 0 {
		return Draw(v.seat)
	}
	return v.decide(outlook{drawable: famo.Pack()}, r)
}

// Expert is a bot that plays [Search] with its usual budget.
func Expert(ctx context.Context, v View, r *rand.Rand) Move { return Search().Move(ctx, v, r) }

// Search returns the search behind [Expert], to adjust its budget and cores.
func Search() bot.Search[State, Move, View] {
	return bot.Search[State, Move, View]{
		Iterations: 600,
		Policy:     Sensible,
		Caution:    2.5,
		Candidates: candidates,
		Horizon:    func(s State) bool { return s.phase == RoundOver },
	}
}

// candidates returns the close calls. Luck counts for so much in Pool that a
// search would now and then prefer a move that is plainly worse.
func candidates(v View) (moves []Move) {
	o, hand := v.attentive(), v.Hand()
	switch top := v.cards.Discards.Top(); {
	case !v.actors().Has(v.seat) || v.phase == RoundOver:
	case v.phase == Discarding:
		best := o.bestWorth(hand)
		for c := range hand.All() {
			if o.worth(hand.Without(c)) >= 0.8*best {
				moves = append(moves, Discard(v.seat, c))
			}
		}
	default:
		if gain := o.bestWorth(hand.With(top)) / o.worth(hand); 1.1 < gain && gain < 3 {
			moves = v.Legal()
		}
	}
	return moves
}

// An outlook is what a player makes of the cards that it does not hold.
type outlook struct {
	drawable card.Set[famo.Card] // may be in the stock
	buried   card.Set[famo.Card] // come back only when the stock is refilled
	feeds    card.Set[famo.Card] // would help the next player
	refills  float64             // what a buried card is worth, against a drawable one
}

func (v *View) attentive() outlook {
	return outlook{
		drawable: v.cards.Drawable(),
		buried:   v.cards.Discards.Set(),
		feeds:    famo.Families().Wanted(v.cards.Hands.Of(v.seat.Left(v.players))),
		refills:  1 / float64(1+v.cards.StockSize/max(v.players, 1)),
	}
}

func (v *View) decide(o outlook, r *rand.Rand) Move {
	hand := v.cards.Hands.Of(v.seat)
	switch {
	case !v.actors().Has(v.seat):
		return Move{}
	case v.phase == RoundOver:
		return Next(v.seat)
	case v.phase == Discarding:
		c, _ := o.bestDiscard(hand, v.taken, r)
		return Discard(v.seat, c)
	}
	// A discard is worth a turn only if it clearly beats the chance of a draw.
	const clearly = 1.7
	top := v.cards.Discards.Top()
	if _, worth := o.bestDiscard(hand.With(top), top, r); isFamo(hand) || worth > clearly*o.worth(hand) {
		return Take(v.seat)
	}
	return Draw(v.seat)
}

// bestDiscard returns the card to part with, and the worth of the rest.
// It parts with the card just taken only to win.
func (o *outlook) bestDiscard(hand card.Set[famo.Card], taken famo.Card, r *rand.Rand) (best famo.Card, worth float64) {
	for c := range hand.All() {
		kept := hand.Without(c)
		if isFamo(kept) {
			return c, winning
		}
		// A little noise breaks ties, and breaks up players who block each other.
		w := o.worth(kept) * (1 + r.Float64()/50)
		if o.feeds.Has(c) {
			w *= 0.85
		}
		if c != taken && w > worth {
			best, worth = c, w
		}
	}
	return best, worth
}

// bestWorth rates the best four of five cards.
func (o *outlook) bestWorth(hand card.Set[famo.Card]) (best float64) {
	for c := range hand.All() {
		best = max(best, o.worth(hand.Without(c)))
	}
	return best
}

const winning = 1e6

// worth rates four cards by how soon each of their sets may be completed.
func (o *outlook) worth(hand card.Set[famo.Card]) float64 {
	// Each card that is still needed makes a set several times less likely.
	byNeed := [...]float64{winning, 36, 6, 1}
	total := 0.01
	for set := range famo.Families().Begun(hand) {
		set = set.With(famo.Joker)
		missing, need := set.Minus(hand), handSize-set.Intersect(hand).Len()
		// A card in another hand may yet be thrown away, so it counts a little.
		chance, spare := 1.0, 0.0
		for c := range missing.All() {
			p := 0.04
			if o.drawable.Has(c) {
				p = 1
			} else if o.buried.Has(c) {
				p = max(o.refills, 0.05)
			}
			if c == famo.Joker {
				p *= 0.7 // nobody discards it
			}
			// One more card is missing than is needed, so any one may fail to come.
			chance, spare = chance*p, spare+1/p
		}
		total += byNeed[need] * chance * spare / float64(need+1)
	}
	if hand.Has(famo.Joker) {
		total *= 1.5
	}
	return total
}
