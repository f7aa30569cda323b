package parlour_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// played returns a match after that many moves, or at its end. One move in
// four is random, so as to do what no sensible player would.
func played(t testing.TB, f form, seed deck.Seed, moves int) match.Match {
	m, err := f.game().New(f.config(seed))
	require.NoError(t, err)
	r := seed.Rand()
	for !m.Over() && m.Len() < moves {
		seat, bot := play.Quickest(m.Actors(), r), "sensible"
		if r.IntN(4) == 0 {
			bot = "random"
		}
		move, err := m.Suggest(t.Context(), seat, bot, deck.Seed(r.Uint64()))
		require.NoError(t, err)
		m, err = m.Play(seat, move)
		require.NoError(t, err)
	}
	return m
}

func saved(t testing.TB, m match.Match) string {
	var text strings.Builder
	require.NoError(t, m.Save(&text))
	return text.String()
}

func configOf(t testing.TB, m match.Match) []byte {
	_, rest, _ := strings.Cut(saved(t, m), "\nconfig ")
	config, _, _ := strings.Cut(rest, "\n")
	return []byte(config)
}

func rewound(t testing.TB, m match.Match, moves int) match.Match {
	m, err := m.At(moves)
	require.NoError(t, err)
	return m
}
