package parlour_test

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// Shrinking each new input can take up a whole run, so fuzz with it turned off:
//
//	go test -run '^$' -fuzz '^FuzzSnapshot$' -fuzzminimizetime 1x .

// formAt lets the first argument of a target choose the game, so each covers all seven.
func formAt(i uint8) form { return forms[int(i)%len(forms)] }

// eachShapeOfMove yields a move of each verb and length, from each game's frozen save.
func eachShapeOfMove(f *testing.F, add func(game uint8, move match.Move)) {
	for i, form := range forms {
		shapes := map[string]bool{}
		for _, move := range loadFrozen(f, form).match.Moves(0) {
			words := strings.Fields(move.Text)
			if shape := fmt.Sprint(words[0], len(words)); !shapes[shape] {
				shapes[shape] = true
				add(uint8(i), move)
			}
		}
	}
}

func FuzzParseMove(f *testing.F) {
	eachShapeOfMove(f, func(game uint8, move match.Move) { f.Add(game, int(move.Seat), move.Text) })
	f.Add(uint8(0), 256, "DISCARD H.M.S. Victory")
	f.Add(uint8(3), 0, "ask 1 ZÜRICH\x1b[2J")
	f.Fuzz(func(t *testing.T, game uint8, seat int, text string) {
		formAt(game).fuzzParseMove(t, play.Seat(seat), text)
	})
}

func (f *typedForm[C, S, M, V]) fuzzParseMove(t *testing.T, seat play.Seat, text string) {
	move, err := f.rules.ParseMove(seat, text)
	if err != nil {
		require.Zero(t, move)
		requireRefusal(t, err, play.ErrBadText, play.ErrNoSuchSeat)
		return
	}
	require.Equal(t, seat, move.Seat())
	back, err := f.rules.ParseMove(seat, move.String())
	require.NoError(t, err)
	require.Equal(t, move, back)

	// Whatever was read is refused or accepted as Legal says, in every phase.
	var config C
	require.NoError(t, json.Unmarshal(f.config(0), &config))
	state, _, err := f.rules.Start(config)
	require.NoError(t, err)
	for r, moves := deck.Seed(len(text)).Rand(), 0; !state.Over() && moves < 60; moves++ {
		_, err := state.Apply(move)
		require.Equal(t, slices.Contains(state.Legal(seat), move), err == nil, "%v in %v", move, state)
		legal := state.Legal(play.Quickest(state.Actors(), r))
		state, err = state.Apply(legal[r.IntN(len(legal))])
		require.NoError(t, err)
	}
}

func FuzzMoveText(f *testing.F) {
	eachShapeOfMove(f, func(game uint8, move match.Move) { f.Add(game, []byte(move.String())) })
	f.Fuzz(func(t *testing.T, game uint8, text []byte) { formAt(game).fuzzMoveText(t, text) })
}

func (f *typedForm[C, S, M, V]) fuzzMoveText(t *testing.T, text []byte) {
	var move M
	if err := any(&move).(encoding.TextUnmarshaler).UnmarshalText(text); err != nil {
		require.Zero(t, move)
		requireRefusal(t, err, play.ErrBadText, play.ErrNoSuchSeat)
		return
	}
	require.Equal(t, move, throughJSON(t, move))
}

func FuzzSnapshot(f *testing.F) {
	for i, form := range forms {
		f.Add(uint8(i), form.snapshot(f, loadFrozen(f, form).middle))
	}
	f.Add(uint8(0), []byte("null"))
	f.Fuzz(func(t *testing.T, game uint8, snapshot []byte) { formAt(game).fuzzSnapshot(t, snapshot) })
}

// FuzzEditedSnapshot makes edits that leave a true snapshot well formed, and so
// reaches the checks that random bytes seldom do.
func FuzzEditedSnapshot(f *testing.F) {
	for i := range forms {
		for seed := range uint8(4) {
			f.Add(uint8(i), seed, uint16(seed)*31, []byte{seed, 9 * seed, 3, 1, 40, 50})
		}
	}
	matches := map[[2]uint8]match.Match{}
	f.Fuzz(func(t *testing.T, game, seed uint8, moves uint16, edits []byte) {
		key := [2]uint8{game % uint8(len(forms)), seed % 8}
		m, ok := matches[key]
		if !ok {
			m = played(t, formAt(game), deck.Seed(key[1]), 400)
			matches[key] = m
		}
		snapshot := formAt(game).snapshot(t, rewound(t, m, int(moves)%(m.Len()+1)))
		formAt(game).fuzzSnapshot(t, edited(t, snapshot, edits[:min(len(edits), 24)]))
	})
}

// A slot is a place in a JSON document.
type slot struct {
	value any
	set   func(any)
}

func slots(value any, set func(any)) []slot {
	all := []slot{{value, set}}
	switch parent := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(parent)) {
			all = append(all, slots(parent[key], func(v any) { parent[key] = v })...)
		}
	case []any:
		for i := range parent {
			all = append(all, slots(parent[i], func(v any) { parent[i] = v })...)
		}
	}
	return all
}

var phaseNames = strings.Fields(`drawing discarding asking answering flipping naming offering telling judging
	playing sweeping round-over game-over`)

// edited takes three bytes for each edit: its kind and two operands.
func edited(t *testing.T, snapshot, edits []byte) []byte {
	var document map[string]any
	require.NoError(t, json.Unmarshal(snapshot, &document))
	for ; len(edits) >= 3; edits = edits[3:] {
		editDocument(document, edits[0], int(edits[1]), int(edits[2]))
	}
	snapshot, err := json.Marshal(document)
	require.NoError(t, err)
	return snapshot
}

func editDocument(document map[string]any, kind byte, i, j int) {
	byType := map[reflect.Kind][]slot{}
	for _, s := range slots(document, nil) {
		k := reflect.ValueOf(s.value).Kind()
		if list, ok := s.value.([]any); ok && len(list) > 0 && reflect.ValueOf(list[0]).Kind() == reflect.Slice {
			continue // only flat lists are edited, so that none is put inside itself
		}
		byType[k] = append(byType[k], s)
	}
	at := func(k reflect.Kind, i int) slot { return byType[k][i%len(byType[k])] }
	a, b := at(reflect.Slice, i), at(reflect.Slice, j)
	from, to := a.value.([]any), b.value.([]any)
	switch kind % 8 {
	case 0:
		at(reflect.Float64, i).set(float64(j - 1))
	case 1:
		a, b := at(reflect.String, i), at(reflect.String, j)
		a.set(b.value)
		b.set(a.value)
	case 2: // move a card
		if len(from) > 0 {
			a.set(from[1:])
			b.set(append(slices.Clone(to), from[0]))
		}
	case 3:
		a.set(from[:j%(len(from)+1)])
	case 4:
		a.set(append(slices.Clone(from), at(reflect.String, j).value))
	case 5:
		a.set(append(slices.Clone(from), float64(j%12)))
	case 6:
		document["phase"] = phaseNames[i%len(phaseNames)]
	case 7:
		if len(byType[reflect.Bool]) > 0 {
			at(reflect.Bool, i).set(j%2 == 0)
		}
	}
}

// fuzzSnapshot requires that whatever loads is a sound state, as are its guesses and what follows it.
func (f *typedForm[C, S, M, V]) fuzzSnapshot(t *testing.T, snapshot []byte) {
	var state, zero S
	if err := any(&state).(json.Unmarshaler).UnmarshalJSON(snapshot); err != nil {
		require.Equal(t, zero, state)
		requireRefusal(t, err, play.ErrBadSnapshot, play.ErrNewerFormat)
		return
	}
	r := deck.Seed(len(snapshot)).Rand()
	for moves := 0; moves < 30; moves++ {
		if moves < 3 || moves%8 == 0 || state.Over() {
			require.Equal(t, state, throughJSON(t, state, snapshot))
			seat := play.Seat(r.IntN(len(state.Result().Scores)+1) - 1)
			view := state.View(seat)
			require.Equal(t, state.Over(), view.Scene().Over)
			require.Equal(t, view, throughJSON(t, view.Guess(r), snapshot).View(seat), "%s", snapshot)
		}
		if state.Over() {
			return
		}
		seat := play.Quickest(state.Actors(), r)
		legal := state.Legal(seat)
		require.Contains(t, legal, f.rules.Bots["sensible"](t.Context(), state.View(seat), r), "%s", snapshot)
		var err error
		state, _, err = state.Step(legal[r.IntN(len(legal))])
		require.NoError(t, err)
	}
}

func FuzzNew(f *testing.F) {
	for _, form := range forms {
		for seed := range deck.Seed(4) {
			f.Add(form.game().Name, form.config(seed))
		}
	}
	f.Add("Famo Pool", []byte(`{"Players":2,"seed":18446744073709551615,"order":null}`))
	f.Fuzz(func(t *testing.T, name string, config []byte) {
		m, err := parlour.New(name, config)
		if err != nil {
			requireRefusal(t, err, match.ErrUnknownGame, play.ErrBadConfig, match.ErrTooLarge)
			return
		}
		requireSound(t, m)
	})
}

func FuzzLoad(f *testing.F) {
	for _, form := range forms {
		f.Add([]byte(saved(f, rewound(f, loadFrozen(f, form).match, 12))))
	}
	f.Add([]byte("\uFEFF# Friday\r\nPARLOUR 1\r\n\r\ngame\tFamo Pool\r\nconfig {\"seed\":7} # dealt\r\n0 Draw"))
	f.Fuzz(func(t *testing.T, save []byte) {
		m, err := parlour.Load(bytes.NewReader(save))
		if err != nil {
			var onLine *match.LineError
			require.ErrorAs(t, err, &onLine)
			requireRefusal(t, err, match.ErrBadSave, match.ErrUnknownGame, match.ErrTooLarge,
				play.ErrNewerFormat, play.ErrBadConfig, play.ErrBadText, play.ErrIllegalMove)
			return
		}
		requireSound(t, m)
	})
}

// requireSound plays on a little, and requires that the match is saved and loaded faithfully.
func requireSound(t *testing.T, m match.Match) {
	for i := 0; i < 8 && !m.Over(); i++ {
		seat := m.Actors().First()
		move, err := m.Suggest(t.Context(), seat, "random", deck.Seed(i))
		require.NoError(t, err)
		m, err = m.Play(seat, move)
		require.NoError(t, err)
	}
	back, err := parlour.Load(strings.NewReader(saved(t, m)))
	require.NoError(t, err)
	require.Equal(t, saved(t, m), saved(t, back))
	require.Equal(t, m.Scene(0), back.Scene(0))
	require.Equal(t, m.Events(0, 0), back.Events(0, 0))
}

// requireRefusal requires one of the reasons, in words that are short and safe for a terminal.
func requireRefusal(t *testing.T, err error, reasons ...play.Reason) {
	require.True(t, slices.ContainsFunc(reasons, func(r play.Reason) bool { return errors.Is(err, r) }), "unexpected reason: %v", err)
	require.False(t, strings.ContainsFunc(err.Error(), unicode.IsControl), "%q", err)
	require.Less(t, len(err.Error()), 1000, "%q", err)
}

// throughJSON writes value and reads it back. origin is shown if that fails.
func throughJSON[T any](t *testing.T, value T, origin ...[]byte) (back T) {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &back), "%s\nfrom %s", data, origin)
	return back
}
