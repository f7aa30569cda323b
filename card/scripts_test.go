package card_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/card"
)

func packOf(titles ...string) (*card.Names[pip], error) {
	named := map[pip][]string{}
	for i, title := range titles {
		named[pip(i+1)] = []string{title}
	}
	return card.NewNames(named)
}

func TestNamesInAnyScript(t *testing.T) {
	const unknown, ambiguous = "(unknown)", "(ambiguous)"
	for _, pack := range []struct {
		titles, ids string
		typed       map[string]string
	}{
		{"4♥|4♠|+2|-2", "4♥|4♠|+2|-2", map[string]string{
			"4 ♥️": "4♥", "４♠": "4♠", "−2": "-2", "–2": "-2", "＋２": "+2", "4": ambiguous, "2": ambiguous, "4♦": unknown,
		}},
		{"Hà Nội|Đà Nẵng|Łódź", "ha-noi|da-nang|lodz", map[string]string{"ha noi": "Hà Nội", "DANANG": "Đà Nẵng", "`lodz`": "Łódź"}},
		{"ふた|ぶた|ネコ", "ふた|ぶた|ネコ", map[string]string{"ふ\u3099た": "ぶた", "ふた。": "ふた", "ふ\u309aた": unknown, "ﾈｺ": "ネコ"}},
		{"ma|má|mà", "ma|má|mà", map[string]string{"MA": "ma", "Ma\u0301!": "má", "mả": ambiguous}},
		{"काल|कील|กา", "काल|कील|กา", map[string]string{"कील।": "कील", "कल": ambiguous, "कुल": unknown, "ก้า": unknown}},
		{"Ρόδος|Ёлка|İzmir|Straße", "ρόδος|ёлка|izmir|strasse", map[string]string{"ΡΟΔΟΣ": "Ρόδος", "елка": "Ёлка", "IZMIR": "İzmir", "STRASSE": "Straße"}},
		{"שָׁלוֹם|أسد|12", "שלום|أسد|12", map[string]string{"\u200fשלום": "שָׁלוֹם", "اسد": "أسد", "١٢": "12"}},
		{"1.5|15|x²|x2", "1.5|15|x²|x2", map[string]string{"1,5": "1.5", "15.": "15", "X²": "x²", "X2": "x2"}},
		{"C|C#|a b|a-b|🐱", "c|c＃|a-b-2|a-b|🐱", map[string]string{"c#": "C#", "A  B": "a b", "ab": ambiguous, "🐶": unknown}},
	} {
		names, err := packOf(strings.Split(pack.titles, "|")...)
		require.NoError(t, err)
		for i, id := range strings.Split(pack.ids, "|") {
			assert.Equal(t, id, names.ID(pip(i+1)))
		}
		for typed, want := range pack.typed {
			c, err := names.Parse(typed)
			got := names.Title(c)
			if refusal, ok := err.(*card.UnknownError); ok { //nolint:errorlint // Parse promises the type
				got = map[bool]string{false: unknown, true: ambiguous}[refusal.Also != ""]
			}
			assert.Equal(t, want, got, typed)
		}
	}
}

func TestANameThatFitsTwoCardsSaysSo(t *testing.T) {
	names, err := packOf("4♥", "4♠")
	require.NoError(t, err)
	_, err = names.Parse("4")
	assert.EqualError(t, err, `"4" fits more than one card; did you mean "4♥" or "4♠"?`)
}

func TestPinnedIDsOfTheFirstReleaseStillRead(t *testing.T) {
	ids := map[string]string{
		"Hà Nội": "ha-nội", "bò": "bo", "bố": "bố", "किताब": "कतब", "4♥": "4", "-2": "2", "1.5": "15",
		"ふ\u3099た": "ふた", "x²": "x", "x2": "x2", "Ĳssel": "ĳssel", "Nº 1": "nº-1", "Brașov": "brasov", "Æblé Ø": "aeble-o",
	}
	var titles []string
	for title := range ids {
		titles = append(titles, title)
	}
	names, err := packOf(titles...)
	require.NoError(t, err)
	for title, id := range ids {
		c, err := names.Parse(id)
		assert.NoError(t, err)
		assert.Equal(t, title, names.Title(c))
	}
}

func TestEveryTitleAndIDReadsBack(t *testing.T) {
	title := rapid.StringOfN(rapid.RuneFrom([]rune("aáAạ12-+ .#\"♥²ふぶ\u3099\u0301कीßς\u200d")), 1, 4, -1).
		Filter(func(title string) bool { return card.Fold(title) != "" })
	rapid.Check(t, func(t *rapid.T) {
		titles := rapid.SliceOfN(title, 1, 12).Draw(t, "titles")
		names, err := packOf(titles...)
		if err != nil {
			require.ErrorContains(t, err, "two cards answer to")
			return
		}
		for i, title := range titles {
			id := names.ID(pip(i + 1))
			require.False(t, strings.ContainsAny(id, " #\""), id)
			for _, typed := range []string{title, id} {
				c, err := names.Parse(typed)
				require.NoError(t, err)
				require.Equal(t, pip(i+1), c, typed)
			}
		}
	})
}

func TestNearestIsNeverFar(t *testing.T) {
	towns := []string{"Berne", "Vienna", "Linz", "Bergen"}
	for typed, want := range map[string]string{"Wien": "", "viena": "Vienna", "BER": "Berne", "lnz": "Linz", "xy": "", "": ""} {
		got, ok := card.Nearest(typed, towns)
		assert.Equal(t, want, got, typed)
		assert.Equal(t, want != "", ok)
	}
}
