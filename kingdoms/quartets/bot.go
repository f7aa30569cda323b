package quartets

import (
	"context"
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play/bot"
)

// Sensible is a bot that plays as an attentive person would. It remembers every
// ask and draw, fetches the cards that it can place, and otherwise tries its best chance.
func Sensible(_ context.Context, v View, r *rand.Rand) Move {
	if !v.actors().Has(v.cards.Seat) {
		return Move{}
	}
	target, c := v.cards.Sensible(deck.Chance(r))
	return v.move(v.turn, target, c)
}

// Forgetful is a bot for children to beat. Half the time it has forgotten every ask.
func Forgetful(ctx context.Context, v View, r *rand.Rand) Move {
	return lapsing(ctx, v, asking.ForgetfulLapses, deck.Chance(r))
}

// Casual is a bot between [Forgetful] and [Sensible], which forgets one time in five.
func Casual(ctx context.Context, v View, r *rand.Rand) Move {
	return lapsing(ctx, v, asking.CasualLapses, deck.Chance(r))
}

func lapsing(ctx context.Context, v View, oneIn int, r *rand.Rand) Move {
	if m, forced := v.forced(); forced {
		return m
	}
	if target, c, forgot := v.cards.Lapse(oneIn, r); forgot {
		return v.move(v.turn, target, c)
	}
	return Sensible(ctx, v, r)
}

// Expert is a bot that plays [Search] with its usual budget.
func Expert(ctx context.Context, v View, r *rand.Rand) Move { return Search().Move(ctx, v, r) }

// Search returns the search behind [Expert], to adjust its budget and cores.
func Search() bot.Search[State, Move, View] {
	return bot.Search[State, Move, View]{Iterations: 600, Policy: Sensible, Playout: playout, Candidates: candidates}
}

// candidates returns the asks that might succeed, or all if none can.
func candidates(v View) []Move {
	if !v.actors().Has(v.cards.Seat) {
		return nil
	}
	if moves := asking.Candidates(&v.cards.View, v.move); len(moves) > 0 {
		return moves
	}
	return v.Legal()
}

func playout(s State, r *rand.Rand) State {
	for !s.actors().IsEmpty() {
		target, c := s.cards.Imitate(s.turn, r)
		s.ask(target, c, nil)
	}
	return s
}

// forced returns the zero move, if it is not for this seat to choose an ask.
func (v *View) forced() (Move, bool) { return Move{}, !v.actors().Has(v.cards.Seat) }
