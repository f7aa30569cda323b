package kingdoms

import (
	"context"
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play/bot"
)

// Sensible is a bot that plays as an attentive person would. It remembers every
// ask, fetches the cards that it can place, and otherwise tries its best chance.
// Like all this game's own bots, it never withholds.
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
		Iterations: 600,
		Policy:     Sensible,
		Horizon:    func(s State) bool { return s.phase == RoundOver },
		Playout:    playout,
		Candidates: func(v View) []Move {
			if m, forced := v.forced(); forced {
				return []Move{m}
			}
			return asking.Candidates(&v.cards, Ask)
		},
	}
}

func playout(s State, r *rand.Rand) State {
	for err := error(nil); err == nil && (s.phase == Asking || s.phase == Answering); {
		if s.phase == Answering {
			s.answer(false, nil)
			continue
		}
		target, c := s.cards.Imitate(s.turn, r)
		err = s.advance(Ask(s.turn, target, c), nil)
	}
	return s
}

// forced returns the honest move to make, if it is not for this seat to choose an ask.
func (v *View) forced() (Move, bool) {
	switch seat := v.cards.Seat; {
	case !v.actors().Has(seat):
		return Move{}, true
	case v.phase == RoundOver:
		return Next(seat), true
	case v.phase == Answering && v.cards.Hand(seat).Has(v.pending.card):
		return Give(seat), true
	default:
		return Refuse(seat), v.phase == Answering
	}
}
