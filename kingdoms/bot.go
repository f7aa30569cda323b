package kingdoms

import (
	"context"
	_ "embed"
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/internal/policy"
	"github.com/parlour/parlour/play"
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

// Casual is a bot between [Forgetful] and [Sensible], which forgets one time in four.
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

//go:generate go test -run ^TestTraining$ -timeout 0 -train
//go:embed expert.weights
var weights []byte

var network = policy.MustLoad(weights)

// Expert is a bot that reads the hands from what each player has chosen to ask,
// and picks its own asks by a learned policy. It takes microseconds.
func Expert(ctx context.Context, v View, r *rand.Rand) Move { return learner(network.Best)(ctx, v, r) }

// learner returns a bot that leaves its choice of ask to choose.
func learner(choose policy.Chooser) play.Bot[View, Move] {
	return func(_ context.Context, v View, r *rand.Rand) Move {
		if m, forced := v.forced(); forced {
			return m
		}
		target, c := v.cards.Expert(choose, v.Result().Scores, deck.Chance(r))
		return Ask(v.turn, target, c)
	}
}

// Search returns a search that improves on [Sensible], to adjust its budget and
// cores. [Expert] is stronger without one.
func Search() bot.Search[State, Move, View] {
	return bot.Search[State, Move, View]{
		Iterations: 600,
		Policy:     Sensible,
		Horizon:    func(s State) bool { return s.phase == RoundOver },
		Guess: func(v View, r *rand.Rand) State {
			cards, _ := v.cards.LikelyGuess(r)
			return State{v.public, v.offerOf(&cards), cards, deck.Seed(r.Uint64())}
		},
		Playout: playout,
		Candidates: func(v View) []Move {
			if m, forced := v.forced(); forced {
				return []Move{m}
			}
			return asking.Candidates(&v.cards, Ask)
		},
	}
}

// playout lets Sensible finish the round.
func playout(s State, r *rand.Rand) State {
	if s.phase == Answering {
		s.answer(false, nil)
	}
	if s.phase == Asking {
		s.cards.PlayOut(s.turn, func(_, target play.Seat) play.Seat { return target }, r)
		s.goOn(nil)
	}
	s.findOffer()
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
