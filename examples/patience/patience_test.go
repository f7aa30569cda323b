package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/bot"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/playtest"
	"github.com/parlour/parlour/play/terminal"
)

func TestContract(t *testing.T) {
	require.NoError(t, playtest.Check(rules))
}

func TestOwnRules(t *testing.T) {
	won := false
	require.NoError(t, playtest.Check(rules, playtest.Plan[config, state, move, view]{
		Games: 20,
		Bot:   thrifty,
		Invariant: func(s state) error {
			won = won || len(s.Result().Winners) > 0
			if !s.Over() && s.table.Len() != room {
				return fmt.Errorf("the table has %d cards", s.table.Len())
			}
			return nil
		},
	}))
	assert.True(t, won, "no game was won")
}

// thrifty discards from a set that is already spoilt, or else from the smallest.
func thrifty(_ context.Context, v view, _ *rand.Rand) move {
	worth := func(m move) int {
		if m.card.Set().Overlaps(v.discards) {
			return 0
		}
		return m.card.Set().Intersect(v.table).Len()
	}
	return slices.MinFunc(v.Legal(), func(a, b move) int { return worth(a) - worth(b) })
}

func TestSkillMatters(t *testing.T) {
	wins := func(b play.Bot[view, move]) (n int) {
		for seed := range deck.Seed(1000) {
			s, _, err := start(config{seed})
			require.NoError(t, err)
			s, _, err = play.RunWith(t.Context(), play.RunConfig{Seed: seed}, s, b)
			require.NoError(t, err)
			n += len(s.Result().Winners)
		}
		return n
	}
	skilled, random := wins(thrifty), wins(bot.Random[view, move])
	t.Logf("of 1,000 games, thrifty wins %d and random %d", skilled, random)
	assert.Greater(t, skilled, 5*random+100)
	assert.Less(t, skilled, 900)
}

// run plays the typed lines at the terminal, as main does.
func run(in io.Reader, out io.Writer, file string) error {
	return terminal.Run(context.Background(), terminal.Config{
		Games: []match.Game{rules.Game()}, Args: []string{"-lang", "en", "-save", file}, In: in, Out: out,
	})
}

func TestGameIsSavedAndResumed(t *testing.T) {
	const header = "parlour 1\ngame gallery\nconfig {\"seed\":\"7\"}\n"
	file := filepath.Join(t.TempDir(), "game.txt")
	require.NoError(t, os.WriteFile(file, []byte(header), 0o600))

	s, _, err := start(config{7})
	require.NoError(t, err)
	want := header
	for !s.Over() {
		m := thrifty(t.Context(), s.view, nil)
		s, err = s.Apply(m)
		require.NoError(t, err)
		want += "0 " + m.String() + "\n"

		var out strings.Builder
		require.NoError(t, run(strings.NewReader("jokker\njoker\n"+m.card.Title()+"\n"), &out, file))
		assert.Contains(t, out.String(), `did you mean "joker"?`)
		assert.Contains(t, out.String(), "Joker is not on the table.")
		assert.Contains(t, out.String(), "You discard "+m.card.Title()+".")
	}
	saved, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, want, string(saved))
}

func TestNewGameNeedsNoFile(t *testing.T) {
	for _, file := range []string{"", filepath.Join(t.TempDir(), "new.txt")} {
		var out strings.Builder
		require.NoError(t, run(strings.NewReader(""), &out, file))
		assert.Contains(t, out.String(), "Draw pile: ")
	}
}

func TestAnotherFileIsLeftAlone(t *testing.T) {
	file := filepath.Join(t.TempDir(), "letter.txt")
	require.NoError(t, os.WriteFile(file, []byte("Dear Sir"), 0o600))
	assert.ErrorContains(t, run(strings.NewReader("lamp\n"), io.Discard, file), "Line 1")
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "Dear Sir", string(kept))
}
