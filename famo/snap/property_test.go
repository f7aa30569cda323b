package snap_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/bot"
	"github.com/parlour/parlour/play/playtest"
)

type plan = playtest.Plan[snap.Config, snap.State, snap.Move, snap.View]

// invariant restates the rules of who may move from the piles alone.
func invariant(s snap.State) error {
	v, owned := seen(s), 0
	var callers play.Seats
	for seat := range play.Seat(v.Players()) {
		owned += v.StockSize(seat) + v.Table(seat).Len()
		for other := range seat {
			if !s.Over() && v.Table(seat).Top().Set().Has(v.Table(other).Top()) {
				callers = callers.With(seat).With(other)
			}
		}
	}
	switch {
	case owned != inPlay.Len():
		return fmt.Errorf("the players own %d cards", owned)
	case s.Actors() != callers.With(v.Turn()):
		return fmt.Errorf("the actors are %v, with seat %d to flip and %v showing a match", s.Actors(), v.Turn(), callers)
	case !s.Over() && s.Result().Scores[v.Turn()] == 0:
		return fmt.Errorf("seat %d is to flip, but has no cards", v.Turn())
	}
	return nil
}

var configs = rapid.Custom(func(t *rapid.T) snap.Config {
	players := rapid.IntRange(2, 10).Draw(t, "players")
	return snap.Config{
		Players: players,
		Seed:    deck.Seed(rapid.Uint64().Draw(t, "seed")),
		First:   play.Seat(rapid.IntRange(0, players-1).Draw(t, "first")),
		Order:   rapid.Permutation(inPlay.Cards()).Draw(t, "pack")[:rapid.IntRange(0, inPlay.Len()).Draw(t, "stacked")],
		Flips:   rapid.OneOf(rapid.Just(0), rapid.IntRange(1, 100_000)).Draw(t, "flips"),
	}
})

func TestEveryConfigPlaysToItsEndByTheRules(t *testing.T) {
	phases := map[snap.Phase]bool{}
	rapid.Check(t, func(t *rapid.T) {
		config := configs.Draw(t, "config")
		s, err := snap.New(config)
		require.NoError(t, err)
		for s := range rehearse.Playout(t, s, snap.Apply, bot.Random, config.Seed.Rand()) {
			phases[seen(s).Phase()] = true
			require.NoError(t, invariant(s))
		}
	})
	assert.Equal(t, map[snap.Phase]bool{snap.Flipping: true, snap.GameOver: true}, phases)
}

func TestContract(t *testing.T) {
	assert.NoError(t, playtest.Check(snap.Rules(), plan{
		Games:     *games / 5,
		Config:    func(seed deck.Seed) snap.Config { return configs.Example(int(seed)) },
		Invariant: invariant,
	}))
}

func TestAStateIsSmallAndOnlyAShuffleMayAllocate(t *testing.T) {
	assert.LessOrEqual(t, reflect.TypeFor[snap.State]().Size(), uintptr(160))
	start, err := snap.New(snap.Config{Seed: 1})
	require.NoError(t, err)
	var s snap.State
	moves := make([]snap.Move, 0, 2)
	allocations := testing.AllocsPerRun(1, func() {
		for s = start; !s.Over(); {
			moves = s.AppendLegal(moves[:0], s.Actors().First())
			s, _ = s.Apply(moves[len(moves)-1])
		}
	})
	shuffles := snapshotOf(t, s).Shuffles
	require.Greater(t, shuffles, 1)
	assert.Less(t, allocations, float64(shuffles))
}
