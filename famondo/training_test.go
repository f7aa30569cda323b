package famondo

import (
	"math/rand/v2"
	"testing"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/policy/policytest"
	"github.com/parlour/parlour/play"
)

func TestTraining(t *testing.T) {
	policytest.Course[State, Move, View]{
		Games: 1_200_000,
		Deal: func(r *rand.Rand) (State, error) {
			return New(Config{Seed: deck.Seed(r.Uint64()), Players: policytest.Mostly(r, 4, minPlayers, maxPlayers)})
		},
		Learner: learner,
		Rivals:  []play.Bot[View, Move]{Sensible, Sensible, Sensible, Sensible, Sensible, Sensible, Sensible, Forgetful},
	}.Train(t)
}
