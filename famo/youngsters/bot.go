package youngsters

import (
	"context"
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play/bot"
)

// Sensible is a bot that plays as an attentive person would. It remembers every
// ask, fetches the cards that it can place, and otherwise tries its best chance.
func Sensible(_ context.Context, v View, r *rand.Rand) Move {
	if m, forced := v.forced(); forced {
		return m
	}
	target, c := v.cards.Sensible(deck.Chance(r))
	return Ask(v.turn, target, c)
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
		return Ask(v.turn, target, c)
	}
	return Sensible(ctx, v, r)
}

// Expert is a bot that plays [Search] with its usual budget.
func Expert(ctx context.Context, v View, r *rand.Rand) Move { return Search().Move(ctx, v, r) }

// Search returns the search behind [Expert], to adjust its budget and cores.
func Search() bot.Search[State, Move, View] {
	return bot.Search[State, Move, View]{
		Iterations: 1500,
		Policy:     Sensible,
		Playout:    playout,
		Candidates: func(v View) []Move {
			if _, forced := v.forced(); forced {
				return v.Legal()
			}
			return asking.Candidates(&v.cards, Ask)
		},
	}
}

func playout(s State, r *rand.Rand) State {
	for err := error(nil); err == nil && s.phase != GameOver; {
		m := Draw(s.turn)
		if s.phase == Asking {
			target, c := s.cards.Imitate(s.turn, r)
			m = Ask(s.turn, target, c)
		}
		err = s.advance(m, nil)
	}
	return s
}

// forced returns the move to make, if it is not for this seat to choose an ask.
func (v *View) forced() (Move, bool) {
	if !v.actors().Has(v.cards.Seat) {
		return Move{}, true
	}
	return Draw(v.turn), v.phase == Drawing
}
