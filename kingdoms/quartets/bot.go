package quartets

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
// ask and draw, fetches the cards that it can place, and otherwise tries its best chance.
func Sensible(_ context.Context, v View, r *rand.Rand) Move {
	if !v.mayAsk() {
		return Move{}
	}
	target, c := v.cards.Sensible(deck.Chance(r))
	return v.move(v.turn, target, c)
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
	if !v.mayAsk() {
		return Move{}
	}
	if target, c, forgot := v.cards.Lapse(oneIn, r); forgot {
		return v.move(v.turn, target, c)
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
		if !v.mayAsk() {
			return Move{}
		}
		target, c := v.cards.Expert(choose, v.Result().Scores, deck.Chance(r))
		return v.move(v.turn, target, c)
	}
}

// Search returns a search that improves on [Sensible], to adjust its budget and
// cores. [Expert] is stronger without one.
func Search() bot.Search[State, Move, View] {
	return bot.Search[State, Move, View]{Iterations: 600, Policy: Sensible, Playout: playout, Candidates: candidates}
}

// candidates returns the asks that might succeed, or all if none can.
func candidates(v View) []Move {
	if !v.mayAsk() {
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

func (v *View) mayAsk() bool { return v.actors().Has(v.cards.Seat) }
