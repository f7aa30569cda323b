package famondo_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/bot"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/playtest"
)

var configs = rapid.Custom(func(t *rapid.T) famondo.Config {
	players, copies := rapid.IntRange(2, 6).Draw(t, "players"), rapid.IntRange(0, 6)
	return famondo.Config{
		Players: players, First: play.Seat(rapid.IntRange(0, players-1).Draw(t, "first")),
		Seed:   deck.Seed(rapid.Uint64().Draw(t, "seed")),
		Rounds: rapid.IntRange(0, 2).Draw(t, "rounds"), Decider: rapid.Bool().Draw(t, "decider"),
		Parents: copies.Draw(t, "parents"), Children: copies.Draw(t, "children"), Animals: copies.Draw(t, "animals"),
		Simplified: rapid.Bool().Draw(t, "simplified"),
	}
}).Filter(func(config famondo.Config) bool {
	_, err := famondo.New(config)
	return !errors.Is(err, famondo.ErrSmallPack)
})

func invariant(s famondo.State) error {
	v := s.View(play.Spectator)
	for seat := range play.AllSeats(v.Players()).All() {
		table, limit := v.Table(seat), 3
		if v.Simplified() {
			limit = 0
		}
		if seat == v.Turn() && v.Phase() != famondo.Drawing {
			limit++
		}
		switch {
		case table.Len() > 5 || v.HandSize(seat) > limit:
			return fmt.Errorf("seat %d has %d cards in play and %d in hand", seat, table.Len(), v.HandSize(seat))
		case v.Families().Has(seat) != (v.Need(table) == 0):
			return fmt.Errorf("seat %d needs %d cards, and the families are %v", seat, v.Need(table), v.Families())
		case !v.InRound().Has(seat) && (table.Len()+v.HandSize(seat) > 0 || s.Actors().Has(seat)):
			return fmt.Errorf("seat %d sits out, but has cards or a move", seat)
		}
	}
	return nil
}

// The contract is costly to check, so it gets a fixed sample of the configs.
func TestContract(t *testing.T) {
	for name, test := range map[string]struct {
		rules  match.Rules[famondo.Config, famondo.State, famondo.Move, famondo.View]
		phases int
	}{"full": {famondo.Rules(), 6}, "simplified": {famondo.SimpleRules(), 4}} {
		t.Run(name, func(t *testing.T) {
			phases, deciders := map[famondo.Phase]bool{}, false
			require.NoError(t, playtest.Check(test.rules, playtest.Plan[famondo.Config, famondo.State, famondo.Move, famondo.View]{
				Games: 5, Samples: 1,
				Config: func(seed deck.Seed) famondo.Config {
					config := configs.Example(int(seed))
					config.Players, config.First, config.Simplified = 2+int(seed%5), 0, false
					config.Animals = max(config.Animals, config.Players)
					config.Rounds, config.Decider = 2-int(seed%2), true
					return config
				},
				Invariant: func(s famondo.State) error {
					v := s.View(play.Spectator)
					phases[v.Phase()], deciders = true, deciders || v.InRound().Len() < v.Players()
					return invariant(s)
				},
				// So an attack must look the same whether or not its target has an Umbrella.
				Reveals: func(_ famondo.State, m famondo.Move) bool {
					return m.Kind() == famondo.MoveDraw || m.Kind() == famondo.MoveNext
				},
			}))
			assert.Len(t, phases, test.phases)
			assert.True(t, deciders, "a seat sat out a deciding round")
		})
	}
}

func TestAnyGameKeepsItsLimitsAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := configs.Draw(t, "config")
		state, err := famondo.New(config)
		require.NoError(t, err)
		moves := 0
		for state = range rehearse.Playout(t, state, famondo.Apply, famondo.Sensible, config.Seed.Rand()) {
			require.LessOrEqual(t, moves, 100_000)
			require.NoError(t, invariant(state))
			moves++
		}
		assert.True(t, !config.Decider || len(state.Result().Winners) == 1)
	})
}

func TestApplyAcceptsOnlyListedMovesHoweverTheyAreMade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state, err := famondo.New(configs.Draw(t, "config"))
		require.NoError(t, err)
		state, _, _ = play.RunWith(t.Context(), play.RunConfig{MaxMoves: rapid.IntRange(1, 90).Draw(t, "moves")}, state, bot.Random)

		seat := state.Actors().First()
		view, legal := state.View(seat), state.Legal(seat)
		target := play.Seat(rapid.IntRange(-1, 6).Draw(t, "target"))
		for _, c := range append(view.Hand().Cards(), view.Table(seat).First(), 0, 255) {
			moves := []famondo.Move{famondo.Play(seat, c), famondo.Discard(seat, c), famondo.Attack(seat, c, target), famondo.Attack(seat, c, target+256)}
			for _, old := range []famondo.Card{0, 255, c, view.Table(seat).First(), view.Table(target).First()} {
				moves = append(moves, famondo.Replace(seat, c, old),
					famondo.Adopt(seat, c, target, old), famondo.AdoptFor(seat, c, target, view.Table(target).First(), old))
			}
			for _, m := range moves {
				if _, err := state.Apply(m); (err == nil) != slices.Contains(legal, m) {
					t.Fatalf("%v gives %v in %v", m, err, state)
				}
			}
		}
	})
}
