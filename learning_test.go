package parlour_test

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/kingdoms/president"
	"github.com/parlour/parlour/kingdoms/quartets"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
	"github.com/parlour/parlour/play/match"
)

// An encodedGame is a game's encoding, at every moment of its frozen save.
type encodedGame interface {
	// pin returns the layout, and its text with a digest of all the numbers.
	pin(t *testing.T, frozen match.Match) (learn.Layout, string)
	allocations(t *testing.T, frozen match.Match) float64
}

var encodedGames = map[string]encodedGame{
	"famo-pool":          encoded(pool.Rules(), pool.Encoding),
	"famo-youngsters":    encoded(youngsters.Rules(), youngsters.Encoding),
	"famo-snap":          encoded(snap.Rules(), snap.Encoding),
	"kingdoms":           encoded(kingdoms.Rules(), kingdoms.Encoding),
	"kingdoms-president": encoded(president.Rules(), president.Encoding),
	"quartets":           encoded(quartets.Rules(), quartets.Encoding),
	"famondo":            encoded(famondo.Rules(), famondo.Encoding),
	"famondo-simple": encoded(famondo.SimpleRules(), func(config famondo.Config) (*learn.Encoding[famondo.View, famondo.Move], error) {
		config.Simplified = true
		return famondo.Encoding(config)
	}),
}

type typedEncoding[C any, S play.State[S, M, V], M play.Move, V play.View[S, M]] struct {
	rules  match.Rules[C, S, M, V]
	encode func(C) (*learn.Encoding[V, M], error)
}

func encoded[C any, S play.State[S, M, V], M play.Move, V play.View[S, M]](rules match.Rules[C, S, M, V], encode func(C) (*learn.Encoding[V, M], error)) encodedGame {
	return typedEncoding[C, S, M, V]{rules, encode}
}

// views returns the encoding, and after each move the view of a seat, each in its turn.
func (e typedEncoding[C, S, M, V]) views(t *testing.T, frozen match.Match) (*learn.Encoding[V, M], []V) {
	var config C
	require.NoError(t, json.Unmarshal(configOf(t, frozen), &config))
	encoding, err := e.encode(config)
	require.NoError(t, err)
	state, _, err := e.rules.Start(config)
	require.NoError(t, err)

	views, form := []V{state.View(play.Spectator)}, typedForm[C, S, M, V]{rules: e.rules}
	for i, move := range frozen.Moves(0) {
		state = form.replay(t, state, []match.Move{move})
		views = append(views, state.View(play.Seat(i%frozen.Players())))
	}
	return encoding, views
}

func (e typedEncoding[C, S, M, V]) pin(t *testing.T, frozen match.Match) (learn.Layout, string) {
	encoding, views := e.views(t, frozen)
	layout := encoding.Layout()
	moves, numbers := sha256.New(), sha256.New()
	for number := range layout.Moves {
		move, _ := encoding.Move(1, number)
		_, _ = fmt.Fprintln(moves, move)
	}
	observation := make([]float32, layout.Size)
	for _, view := range views {
		require.NoError(t, encoding.Observe(observation, view))
		require.NoError(t, binary.Write(numbers, binary.LittleEndian, observation))
	}
	return layout, fmt.Sprintf("%vmoves of seat 1: %x\nviews of the frozen save: %x\n", layout, moves.Sum(nil), numbers.Sum(nil))
}

func (e typedEncoding[C, S, M, V]) allocations(t *testing.T, frozen match.Match) float64 {
	encoding, views := e.views(t, frozen)
	observation := make([]float32, encoding.Layout().Size)
	return testing.AllocsPerRun(3, func() {
		for _, view := range views {
			_ = encoding.Observe(observation, view) // TestPinnedEncodings checks it
		}
	})
}

// A file is named by its layout's version, and -update never rewrites one. To
// change a layout that has not been released, delete its file first.
func TestPinnedEncodings(t *testing.T) {
	eachForm(t, func(t *testing.T, f form) {
		require.Contains(t, encodedGames, f.game().Name)
		layout, got := encodedGames[f.game().Name].pin(t, loadFrozen(t, f).match)
		path := filepath.Join("testdata", "encodings", fmt.Sprintf("%s-%d.txt", layout.Game, layout.Version))
		if _, err := os.Stat(path); *update && err != nil {
			writeFile(t, path, got)
		}
		assert.Equal(t, string(readFile(t, path)), got, "trained weights depend on this: raise the version, and run with -update")
	})
}

func TestObservingAllocatesNothing(t *testing.T) {
	for _, f := range forms {
		assert.Zero(t, encodedGames[f.game().Name].allocations(t, loadFrozen(t, f).match), f.game().Name)
	}
}
