package match_test

import (
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const (
	header = "parlour 1\ngame famo-pool\n" + `config {"players":2,"seed":"7","order":["hms-victory"]}` + "\n"
	clean  = header + "0 draw\n0 discard hms-victory\n1 take\n"

	chatHeader = "parlour 1\ngame chat\n" + `config {"seed":"7"}` + "\n"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

var messy = map[string]string{
	"clean":             clean,
	"CR LF":             strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":                strings.ReplaceAll(clean, "\n", "\r"),
	"byte-order mark":   "\ufeff" + clean,
	"UTF-16LE":          inUTF16(binary.LittleEndian, clean),
	"UTF-16BE":          inUTF16(binary.BigEndian, clean),
	"no last newline":   strings.TrimSpace(clean),
	"blank lines":       "\n \n" + strings.ReplaceAll(clean, "\n", "\n\t\n\n"),
	"UTF-16 and a byte": inUTF16(binary.LittleEndian, clean) + "\n",
	"tabs":              strings.NewReplacer(" ", "\t", "\n", " \t\n\t").Replace(clean),
	"no-break spaces":   strings.ReplaceAll(clean, " ", "\u00a0"),
	"capitals":          strings.ToUpper(strings.Replace(clean, "{", `{"first":null,`, 1)),
	"printed names":     strings.NewReplacer("hms-victory", "H.M.S. Victory", "famo-pool", "FAMO Pool").Replace(clean),
	"symbols":           strings.Replace(clean, "game famo-pool", "game = famo+pool", 1),
	"typed config":      strings.Replace(clean, `config {"players":2,"seed":"7"`, `config{ "seed": 7, "players": 2 `, 1),
}

func TestMessySavesLoadAsCleanOnes(t *testing.T) {
	for name, text := range messy {
		t.Run(name, func(t *testing.T) {
			m, err := load(text)
			require.NoError(t, err)
			assert.Equal(t, clean, save(t, m))
		})
	}
}

func TestASaveGrowsByAppending(t *testing.T) {
	long := playAtRandom(t).match
	text := save(t, at(t, long, 100))
	for _, move := range long.Moves(100) {
		text += move.String() + "\n"
	}
	assert.Equal(t, save(t, long), text)

	loaded, err := load(text)
	require.NoError(t, err)
	assert.Equal(t, long.Events(0, 0), loaded.Events(0, 0))
}

func TestABadSaveIsRefusedWithItsLineAndCause(t *testing.T) {
	for _, bad := range []struct {
		text   string
		reason play.Reason
		want   string
	}{
		{"", match.ErrBadSave, `line 1: expected "parlour 1", but the text ends`},
		{"\nDear Sir\x1b", match.ErrBadSave, `line 2: expected "parlour 1", but found "Dear Sir\x1b"`},
		{"parlour 0", match.ErrBadSave, `line 1: expected "parlour 1", but found "parlour 0"`},
		{"parlour 1\nconfig {}", match.ErrBadSave, `line 2: expected "game NAME", but found "config {}"`},
		{"parlour 1\ngame poker", match.ErrUnknownGame, `line 2: there is no game "poker"`},
		{"parlour 1\ngame famo-pool\n", match.ErrBadSave, `line 2: expected "config {…}", but the text ends`},
		{"parlour 1\ngame famo-pool\nconfig {}", match.ErrBadSave, "line 3: the config has no seed"},
		{"parlour 1\ngame famo-pool\nconfig {\"seed\":7,\"players\":1}", play.ErrBadConfig, "line 3: option players is 1"},
		{header + "draw", match.ErrBadSave, `line 4: expected "SEAT MOVE", but found "draw"`},
		{header + "0", play.ErrBadText, `line 4: cannot read "" as a move`},
		{header + "256 draw", play.ErrNoSuchSeat, "line 4: there is no such seat"},
		{header + "\r\n# note\r\r1 draw", play.ErrNotYourTurn, "line 7: it is not your turn"},
		{header + "0 draw\n0 discard jokr", play.ErrUnknownName, `line 5: nothing here is called "jokr"; did you mean "joker"?`},
		{clean + clean, match.ErrBadSave, `line 7: expected "SEAT MOVE", but found "parlour 1"`},
	} {
		m, err := load(bad.text)
		var atLine *match.LineError
		assert.ErrorAs(t, err, &atLine)
		assert.ErrorIs(t, err, bad.reason)
		assert.ErrorContains(t, err, bad.want)
		assert.Zero(t, m)
	}
}

func TestALaterVersionGetsItsOwnError(t *testing.T) {
	_, err := load("parlour 2\nanything at all")
	assert.ErrorIs(t, err, play.ErrNewerFormat)
	assert.NotErrorIs(t, err, match.ErrBadSave)
	assert.EqualError(t, err, "line 1: this is format version 2, from a later release; this one reads up to version 1")
}

func TestReadAndWriteErrorsAreReported(t *testing.T) {
	broken := errors.New("unplugged")
	_, err := match.Load(io.MultiReader(strings.NewReader(clean), iotest.ErrReader(broken)), poolGame)
	assert.ErrorIs(t, err, broken)

	r, w := io.Pipe()
	r.CloseWithError(broken)
	assert.ErrorIs(t, endless(t, 2).Save(w), broken)
}

func TestWhateverAUsersGameSavesLoads(t *testing.T) {
	for _, config := range []string{`{"seed":0}`, `{"seed":0,"topic":"\"#1\" TRUE"}`} {
		m, err := start(t, chatGame, config).Play(0, "hello")
		require.NoError(t, err)
		loaded, err := load(save(t, m))
		require.NoError(t, err)
		assert.Equal(t, m.Moves(0), loaded.Moves(0))
	}
}

func TestPlayRefusesAMoveThatASaveWouldChange(t *testing.T) {
	for _, text := range []string{"say #1", "say\n0 more", "say\r"} {
		_, err := start(t, chatGame, "").Play(0, text)
		assert.ErrorIs(t, err, match.ErrBadSave, "%q", text)
	}
}

func FuzzLoad(f *testing.F) {
	for _, text := range messy {
		f.Add(text)
	}
	f.Add(commented)
	f.Add(chatHeader + `0 say "#" # so`)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := load(text)
		if err != nil {
			var atLine *match.LineError
			require.ErrorAs(t, err, &atLine)
			require.False(t, strings.ContainsAny(err.Error(), "\x1b\r\n"))
			return
		}
		again, err := load(save(t, m))
		require.NoError(t, err)
		require.Equal(t, save(t, m), save(t, again))
		require.Equal(t, m.Scene(0), again.Scene(0))
	})
}
