package snap

import (
	"context"
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
)

// Sensible is a bot that calls every match that it can, and otherwise flips.
func Sensible(_ context.Context, v View, _ *rand.Rand) Move {
	switch {
	case v.callers.Has(v.seat):
		return Snap(v.seat, v.tops[v.seat])
	case v.actors().Has(v.seat):
		return Flip(v.seat)
	}
	return Move{}
}

// Forgetful is a bot for children to beat. On its own turn, half the time it
// overlooks a match and flips a card over it.
func Forgetful(ctx context.Context, v View, r *rand.Rand) Move {
	if v.callers.Has(v.seat) && v.seat == v.turn && deck.Chance(r).IntN(2) == 0 {
		return Flip(v.seat)
	}
	return Sensible(ctx, v, r)
}

// Expert is a bot that picks the same moves as [Sensible]. Snap is won by speed,
// not by search, so a front-end should give it the shortest reaction time.
func Expert(ctx context.Context, v View, r *rand.Rand) Move { return Sensible(ctx, v, r) }
