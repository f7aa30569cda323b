package match_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play/match"
)

func TestALineIsLimited(t *testing.T) {
	longest := strings.Repeat("a", match.MaxLineBytes-len("0 "))
	m, err := start(t, chatGame, `{"seed":7}`).Play(0, longest)
	require.NoError(t, err)
	_, err = load(save(t, m))
	require.NoError(t, err)

	_, err = m.Play(0, longest+"a")
	assert.ErrorIs(t, err, match.ErrTooLarge)
	_, err = load(chatHeader + "0 " + longest + "a")
	assert.EqualError(t, err, "line 4: a line can have at most 65536 bytes")
}

func TestAConfigIsLimited(t *testing.T) {
	_, err := poolGame.New([]byte("{}" + strings.Repeat(" ", match.MaxLineBytes)))
	assert.ErrorIs(t, err, match.ErrTooLarge)
	// JSON writes each < in six bytes.
	_, err = chatGame.New([]byte(`{"topic":"` + strings.Repeat("<", match.MaxLineBytes/5) + `"}`))
	assert.ErrorIs(t, err, match.ErrTooLarge)
}

func TestTooManyMovesAreRefusedBeforeAnyIsPlayed(t *testing.T) {
	most := header + strings.Repeat("x\n", match.MaxMoves)
	_, err := load(most)
	assert.ErrorIs(t, err, match.ErrBadSave, "within the limit, the first move is read")
	_, err = load(most + "x\n")
	assert.EqualError(t, err, "line 1000004: a match can have at most 1000000 moves")
}

type bottomless struct{}

func (bottomless) Read(p []byte) (int, error) { return len(p), nil }

func TestLoadStopsReadingAtItsLimit(t *testing.T) {
	_, err := match.Load(io.MultiReader(strings.NewReader(header), bottomless{}), poolGame)
	assert.EqualError(t, err, "a saved match can have at most 67108864 bytes")
}

// fill plays one move until it is refused for a limit.
func fill(t *testing.T, m match.Match, move string) match.Match {
	t.Helper()
	for range match.MaxMoves + 1 {
		var err error
		if m, err = m.Play(0, move); err != nil {
			require.ErrorIs(t, err, match.ErrTooLarge)
			break
		}
	}
	return m
}

func TestPlayStopsAtTheMostBytes(t *testing.T) {
	const line = 60_000
	m := fill(t, start(t, chatGame, `{"seed":7}`), strings.Repeat("a", line-len("0 \n")))
	require.Equal(t, (match.MaxBytes-len(chatHeader))/line, m.Len())

	room := match.MaxBytes - len(chatHeader) - (m.Len()-1)*line
	m = fill(t, at(t, m, m.Len()-1), "a")
	assert.Equal(t, match.MaxBytes/line-1+room/len("0 a\n"), m.Len(), "an undone move gives its bytes back")
}

func TestPlayStopsAtTheMostMoves(t *testing.T) {
	m := start(t, chatGame, "")
	match.PretendLen(m, match.MaxMoves-100)
	assert.Equal(t, match.MaxMoves, fill(t, m, "a").Len())
}
