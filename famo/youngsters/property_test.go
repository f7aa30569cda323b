package youngsters_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/playtest"
)

func configFor(players int) *rapid.Generator[youngsters.Config] {
	return rapid.Custom(func(t *rapid.T) youngsters.Config {
		return youngsters.Config{
			Players: players,
			Seed:    deck.Seed(rapid.Uint64().Draw(t, "seed")),
			First:   play.Seat(rapid.IntRange(0, players-1).Draw(t, "first")),
			Order:   rapid.SliceOfDistinct(rapid.SampledFrom(famo.Families().Pack().Cards()), rapid.ID).Draw(t, "order"),
		}
	})
}

var anyConfig = rapid.Custom(func(t *rapid.T) youngsters.Config {
	return configFor(rapid.IntRange(2, 10).Draw(t, "players")).Draw(t, "options")
})

func invariant(s youngsters.State) error {
	public := s.View(play.Spectator)
	count, scores := 1+public.StockSize(), s.Result().Scores // with the Joker
	for seat := range play.AllSeats(public.Players()).All() {
		own := s.View(seat)
		hand, table := own.Hand(), own.Table(seat)
		count += hand.Len() + table.Len()
		switch {
		case famo.Families().Complete(hand.Union(table)) != table || table.Len() != 4*scores[seat]:
			return fmt.Errorf("seat %d holds %v, has laid %v, and scores %d", seat, hand, table, scores[seat])
		case !hand.Contains(public.Holds(seat)) || hand.Overlaps(public.Lacks(seat)) || !own.Collects(seat).Contains(public.Collects(seat)):
			return fmt.Errorf("what is remembered of seat %d is false", seat)
		}
	}
	if count != 45 {
		return fmt.Errorf("there are %d cards", count)
	}
	return nil
}

func TestEveryGameKeepsTheInvariants(t *testing.T) {
	reached := map[youngsters.Phase]bool{}
	rapid.Check(t, func(t *rapid.T) {
		config := anyConfig.Draw(t, "config")
		start, err := youngsters.New(config)
		require.NoError(t, err)
		for s := range rehearse.Playout(t, start, youngsters.Apply, youngsters.Sensible, config.Seed.Rand()) {
			reached[s.View(play.Spectator).Phase()] = true
			require.NoError(t, invariant(s))
		}
	})
	assert.Equal(t, map[youngsters.Phase]bool{youngsters.Drawing: true, youngsters.Asking: true, youngsters.GameOver: true}, reached)
}

// The whole contract is costly to check, so it gets a small, a middling and a full table.
func TestTheGameKeepsTheContract(t *testing.T) {
	assert.NoError(t, playtest.Check(youngsters.Rules(), playtest.Plan[youngsters.Config, youngsters.State, youngsters.Move, youngsters.View]{
		Config: func(seed deck.Seed) youngsters.Config {
			config := configFor(2 + 4*int(seed%3)).Example(int(seed % 1000))
			config.Seed = seed
			return config
		},
		Games: 3, Samples: 1, Invariant: invariant,
	}))
}
