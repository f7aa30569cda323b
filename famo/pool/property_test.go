package pool_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/playtest"
)

func configFor(players int) *rapid.Generator[pool.Config] {
	return rapid.Custom(func(t *rapid.T) pool.Config {
		return pool.Config{
			Players: players,
			Seed:    deck.Seed(rapid.Uint64().Draw(t, "seed")),
			First:   play.Seat(rapid.IntRange(0, players-1).Draw(t, "first")),
			Order:   rapid.SliceOfDistinct(rapid.SampledFrom(famo.Pack().Cards()), rapid.ID).Draw(t, "order"),
			Rounds:  rapid.IntRange(0, 3).Draw(t, "rounds"),
		}
	})
}

var anyConfig = rapid.Custom(func(t *rapid.T) pool.Config {
	return configFor(rapid.IntRange(2, 10).Draw(t, "players")).Draw(t, "options")
})

func invariant(s pool.State) error {
	v := s.View(play.Spectator)
	cards, counters := v.StockSize()+v.Discards().Len(), v.Pool()
	for seat := range play.AllSeats(v.Players()).All() {
		size := 4
		if v.Phase() == pool.Discarding && v.Actors().Has(seat) {
			size = 5
		}
		if v.HandSize(seat) != size {
			return fmt.Errorf("seat %d holds %d cards, not %d", seat, v.HandSize(seat), size)
		}
		cards, counters = cards+size, counters+v.Result().Scores[seat]
	}
	if cards != 45 || counters != v.Players()*v.Rounds() {
		return fmt.Errorf("there are %d cards and %d counters", cards, counters)
	}
	return nil
}

func TestEveryGameKeepsTheInvariants(t *testing.T) {
	reached := map[pool.Phase]bool{}
	rapid.Check(t, func(t *rapid.T) {
		config := anyConfig.Draw(t, "config")
		start, err := pool.New(config)
		require.NoError(t, err)
		for s := range rehearse.Playout(t, start, pool.Apply, pool.Sensible, config.Seed.Rand()) {
			reached[s.View(play.Spectator).Phase()] = true
			require.NoError(t, invariant(s))
		}
	})
	assert.Equal(t, map[pool.Phase]bool{pool.Drawing: true, pool.Discarding: true, pool.RoundOver: true, pool.GameOver: true}, reached)
}

// The whole contract is costly to check, so it gets a small, a middling and a full table.
func TestTheGameKeepsTheContract(t *testing.T) {
	assert.NoError(t, playtest.Check(pool.Rules(), playtest.Plan[pool.Config, pool.State, pool.Move, pool.View]{
		Config: func(seed deck.Seed) pool.Config {
			config := configFor(2 + 4*int(seed%3)).Example(int(seed % 1000))
			config.Seed = seed
			return config
		},
		Games: 3, Samples: 1, Invariant: invariant,
	}))
}
