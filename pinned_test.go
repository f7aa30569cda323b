package parlour_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

var update = flag.Bool("update", false, "rewrite testdata/playthroughs, and add what is missing from testdata/frozen")

// The comments of a frozen save say where its snapshot was taken, and how it ends.
const (
	snapshotMark = "# The snapshot is of this moment.\n"
	resultMark   = "# Result: "
)

// frozen is a whole game as the first release wrote it. Every later release
// must read it alike, so -update never rewrites one.
type frozen struct {
	match, middle match.Match
	snapshot      []byte // of middle
	result        play.Result
}

func loadFrozen(t testing.TB, f form) (game frozen) {
	path := filepath.Join("testdata", "frozen", f.game().Name)
	if *update {
		freeze(t, f, path)
	}
	save := string(readFile(t, path+".txt"))
	opening, _, _ := strings.Cut(save, snapshotMark)
	_, result, _ := strings.Cut(save, resultMark)

	var err error
	game.match, err = parlour.Load(strings.NewReader(save))
	require.NoError(t, err)
	game.middle, err = parlour.Load(strings.NewReader(opening))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(result), &game.result))
	game.snapshot = readFile(t, path+".json")
	return game
}

func freeze(t testing.TB, f form, path string) {
	if _, err := os.Stat(path + ".txt"); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	m := played(t, f, 1<<53+4, match.MaxMoves)
	middle := rewound(t, m, m.Len()*2/3)
	result, err := json.Marshal(m.Result())
	require.NoError(t, err)
	opening := saved(t, middle)
	writeFile(t, path+".json", string(f.snapshot(t, middle))+"\n")
	writeFile(t, path+".txt", opening+snapshotMark+saved(t, m)[len(opening):]+resultMark+string(result)+"\n")
}

// readFile undoes any change of line endings by a checkout.
func readFile(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

func writeFile(t testing.TB, path, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func TestPinnedSavesLoadAndFinish(t *testing.T) {
	eachForm(t, func(t *testing.T, f form) {
		game := loadFrozen(t, f)
		assert.True(t, game.match.Over())
		assert.False(t, game.middle.Over())
		assert.Equal(t, game.result, game.match.Result())
	})
}

func TestPinnedSnapshotsLoadAndFinish(t *testing.T) {
	eachForm(t, func(t *testing.T, f form) {
		game := loadFrozen(t, f)
		assert.Equal(t, game.middle.Result(), f.resume(t, game.snapshot, nil))
		assert.Equal(t, game.result, f.resume(t, game.snapshot, game.match.Moves(game.middle.Len())))
	})
}

// The moves come from the frozen saves, so bots can be retuned without changing these.
func TestPinnedPlaythroughs(t *testing.T) {
	eachForm(t, func(t *testing.T, f form) {
		path, got := filepath.Join("testdata", "playthroughs", f.game().Name+".txt"), narrated(t, loadFrozen(t, f).match)
		if *update {
			writeFile(t, path, got)
		}
		assert.Equal(t, string(readFile(t, path)), got, "if the change is meant, run: go test -run TestPinned -update .")
	})
}

// narrated tells a match as seat 0 saw it, with the table at the deal, in the middle and at the end.
func narrated(t *testing.T, m match.Match) string {
	const viewer = 0
	var text strings.Builder
	narrator := play.Narrator{Words: m.Game().Words, Names: []string{"North", "East", "South", "West"}}
	events, moves := m.Events(viewer, 0), m.Moves(0)
	fmt.Fprintf(&text, "%s %s\n\n", narrator.Say(m.Game().Title), configOf(t, m))
	for number := range m.Len() + 1 {
		if number > 0 {
			fmt.Fprintln(&text, moves[number-1])
		}
		for ; len(events) > 0 && events[0].Move == number; events = events[1:] {
			event := events[0]
			line := fmt.Sprintf("[%s]", event.Kind)
			if event.Count > 0 {
				line = fmt.Sprintf("[%s %d %s>%s]", event.Kind, event.Count, event.From, event.To)
			}
			fmt.Fprintf(&text, "\t%s\n", strings.TrimSpace(line+" "+narrator.Say(event.Text)))
		}
		if number == 0 || number == m.Len()/2 || number == m.Len() {
			describe(&text, narrator.Scene(rewound(t, m, number).Scene(viewer)))
		}
	}
	return text.String()
}

func describe(text *strings.Builder, scene play.Scene) {
	fmt.Fprintf(text, "| %s\n| Scores %v, actors %v\n", scene.Prompt.Text, scene.Scores, scene.Actors)
	for _, note := range scene.Notes {
		fmt.Fprintf(text, "| %s\n", note.Text)
	}
	for _, badge := range scene.Badges {
		fmt.Fprintf(text, "| Seat %d: %s\n", badge.Seat, badge.Text.Text)
	}
	for _, zone := range scene.Zones {
		fmt.Fprintf(text, "| %s (%s, %d)", zone.Title.Text, zone.ID, zone.Count)
		for _, face := range zone.Cards {
			fmt.Fprint(text, " ", face.ID)
		}
		fmt.Fprintln(text)
	}
	for _, choice := range scene.Moves {
		fmt.Fprintf(text, "| > %s: %s\n", choice.Text, choice.Label.Text)
	}
}
