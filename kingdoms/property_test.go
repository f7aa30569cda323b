package kingdoms_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/playtest"
)

func configFor(players int) *rapid.Generator[kingdoms.Config] {
	return rapid.Custom(func(t *rapid.T) kingdoms.Config {
		series := rapid.SampledFrom([]kingdoms.Series{"", kingdoms.Western, kingdoms.Eastern, kingdoms.Both}).Draw(t, "series")
		return kingdoms.Config{
			Players:    players,
			Seed:       deck.Seed(rapid.Uint64().Draw(t, "seed")),
			First:      play.Seat(rapid.IntRange(0, players-1).Draw(t, "first")),
			Order:      rapid.SliceOfDistinct(rapid.SampledFrom(series.Pack().Cards()), rapid.ID).Draw(t, "order"),
			Rounds:     rapid.IntRange(0, 2).Draw(t, "rounds"),
			Series:     series,
			AutoAnswer: rapid.Bool().Draw(t, "autoAnswer"),
		}
	})
}

var anyConfig = rapid.Custom(func(t *rapid.T) kingdoms.Config {
	return configFor(rapid.IntRange(4, 12).Draw(t, "players")).Draw(t, "options")
})

func invariant(s kingdoms.State) error {
	v := s.View(play.Spectator)
	count, sets := 0, 0
	for seat := range play.AllSeats(v.Players()).All() {
		table := v.Table(seat)
		if kingdoms.Families().Complete(table.Union(v.Holds(seat))) != table {
			return fmt.Errorf("seat %d holds %v, and has laid %v", seat, v.Holds(seat), table)
		}
		count += v.HandSize(seat) + table.Len()
		sets += table.Intersect(v.Series().Kingdoms()).Len()
	}
	allLaid := sets == v.Series().Kingdoms().Len()
	if count != v.Series().Pack().Len() || allLaid != (v.Phase() == kingdoms.RoundOver || s.Over()) {
		return fmt.Errorf("there are %d cards, and %d sets are laid in phase %v", count, sets, v.Phase())
	}
	if seat := s.Actors().First(); !s.Over() {
		if hand := s.View(seat).Hand(); !hand.Contains(v.Holds(seat)) || hand.Overlaps(v.Lacks(seat)) {
			return fmt.Errorf("what is remembered of seat %d is false", seat)
		}
	}
	return nil
}

func TestEveryGameKeepsTheInvariants(t *testing.T) {
	reached := map[kingdoms.Phase]bool{}
	rapid.Check(t, func(t *rapid.T) {
		config := anyConfig.Draw(t, "config")
		start, err := kingdoms.New(config)
		require.NoError(t, err)
		for s := range rehearse.Playout(t, start, kingdoms.Apply, kingdoms.Sensible, config.Seed.Rand()) {
			reached[s.View(play.Spectator).Phase()] = true
			require.NoError(t, invariant(s))
		}
	})
	assert.Equal(t, map[kingdoms.Phase]bool{kingdoms.Asking: true, kingdoms.Answering: true, kingdoms.RoundOver: true, kingdoms.GameOver: true}, reached)
}

// The whole contract is costly to check, so it gets a small, a middling and a full table.
func TestTheGameKeepsTheContract(t *testing.T) {
	assert.NoError(t, playtest.Check(kingdoms.Rules(), playtest.Plan[kingdoms.Config, kingdoms.State, kingdoms.Move, kingdoms.View]{
		Config: func(seed deck.Seed) kingdoms.Config {
			config := configFor(4 + 4*int(seed%3)).Example(int(seed % 1000))
			config.Seed = seed
			return config
		},
		Games: 3, Samples: 1, Invariant: invariant,
	}))
}
