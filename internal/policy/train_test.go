package policy

import (
	"crypto/sha256"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/deck"
)

// oddOneOut is won by picking the move whose two features differ, which no
// weighted sum of them can tell. The first feature misleads.
func oddOneOut(seed deck.Seed, choose Chooser) float32 {
	r := seed.Rand()
	moves := []Features{{0, float32(seed % 2), float32(1 - seed%2)}, {1, 0, 0}, {0, 1, 1}, {0, 0, 0}}
	right := moves[0]
	r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return Flag(moves[choose(moves)] == right)
}

func TestTrainingLearnsWhatIsNotLinear(t *testing.T) {
	untrained, trained := Train(1, 0, oddOneOut), MustLoad(Train(1, 10_000, oddOneOut).Bytes())
	for seed := range deck.Seed(10) {
		assert.Zero(t, oddOneOut(seed, untrained.Best))
		assert.EqualValues(t, 1, oddOneOut(seed, trained.Best))
	}
}

func TestPinnedTraining(t *testing.T) {
	assert.Equal(t, "7ab69c09ad2c567e", fmt.Sprintf("%.8x", sha256.Sum256(Train(1, 1000, oddOneOut).Bytes())))
}

func TestExpIsNearTheRealOne(t *testing.T) {
	for x := 0.0; x > -1000; x -= 0.25 {
		assert.InDelta(t, math.Exp(x), exp(float32(x)), 0.002)
	}
}

func TestShortWeightsAreRefused(t *testing.T) {
	assert.Panics(t, func() { MustLoad(make([]byte, 100)) })
}
