// Package policytest trains a game's policy from a test, which can reach the
// game's unexported parts. "go generate ./..." runs every such test.
package policytest

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/policy"
	"github.com/parlour/parlour/play"
)

var train = flag.Bool("train", false, "train the expert's policy in full, and rewrite its weights")

const (
	weightsFile = "expert.weights"
	trialGames  = 100
	maxMoves    = 3000
)

// A Course is what a game's policy is trained on.
type Course[S play.State[S, M, V], M play.Move, V any] struct {
	Games int
	// Deal starts a game, with options drawn from r.
	Deal    func(r *rand.Rand) (S, error)
	Learner func(policy.Chooser) play.Bot[V, M]
	// Rivals are the bots to play against. One is drawn for each deal, and takes
	// all the other seats.
	Rivals []play.Bot[V, M]
	// Point is the reward for each point above the table's average. A win is worth 1.
	Point float32
}

// Train rewrites the game's weights, if the flag -train is set. Otherwise it
// only checks, on a few games, that the course runs and repeats itself.
func (c Course[S, M, V]) Train(t *testing.T) {
	weights := func(games int) []byte {
		return policy.Train(1, games, func(seed deck.Seed, choose policy.Chooser) float32 {
			return c.play(t, seed, choose)
		}).Bytes()
	}
	if *train {
		if err := os.WriteFile(weightsFile, weights(c.Games), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	first, second := weights(trialGames), weights(trialGames)
	if !bytes.Equal(first, second) {
		t.Error("the same seed gave different weights")
	}
	if bytes.Equal(first, weights(0)) {
		t.Error("training changed no weight")
	}
}

func (c Course[S, M, V]) play(t *testing.T, seed deck.Seed, choose policy.Chooser) float32 {
	r := seed.Rand()
	state, err := c.Deal(r)
	if err != nil {
		t.Fatal(err)
	}
	players := len(state.Result().Scores)
	bots := slices.Repeat([]play.Bot[V, M]{c.Rivals[r.IntN(len(c.Rivals))]}, players)
	seat := r.IntN(players)
	bots[seat] = c.Learner(choose)

	state, _, err = play.RunWith(t.Context(), play.RunConfig{Seed: deck.Seed(r.Uint64()), MaxMoves: maxMoves}, state, bots...)
	if err != nil && !errors.Is(err, play.ErrMoveLimit) { // a game cut short has no winner
		t.Fatal(err)
	}
	result, lead := state.Result(), 0
	for _, score := range result.Scores {
		lead += result.Scores[seat] - score
	}
	reward := float32(c.Point * policy.Share(lead, players))
	if slices.Contains(result.Winners, play.Seat(seat)) {
		reward += policy.Share(1, len(result.Winners))
	}
	return reward
}

// Mostly returns the usual option three times in four, and otherwise any from least to most.
func Mostly(r *rand.Rand, usual, least, most int) int {
	if r.IntN(4) > 0 {
		return usual
	}
	return least + r.IntN(most-least+1)
}
