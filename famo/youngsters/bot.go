package youngsters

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
		Iterations: 1500,
		Policy:     Sensible,
		Guess: func(v View, r *rand.Rand) State {
			cards, stock := v.cards.LikelyGuess(r)
			return State{v.public, v.offerOf(&cards), cards, stock}
		},
		Playout: playout,
		Candidates: func(v View) []Move {
			if _, forced := v.forced(); forced {
				return v.Legal()
			}
			return asking.Candidates(&v.cards, Ask)
		},
	}
}

// playout lets Sensible finish the game.
func playout(s State, r *rand.Rand) State {
	for s.phase == Drawing {
		s.draw(nil)
	}
	if s.phase == Asking {
		s.cards.PlayOut(s.turn, func(asker, _ play.Seat) play.Seat { return asker.Left(s.players) }, r)
		s.phase, s.turn = GameOver, 0
	}
	s.findOffer()
	return s
}

// forced returns the move to make, if it is not for this seat to choose an ask.
func (v *View) forced() (Move, bool) {
	if !v.actors().Has(v.cards.Seat) {
		return Move{}, true
	}
	return Draw(v.turn), v.phase == Drawing
}
