package card_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
)

const (
	victory pip = iota + 1
	zurich
	christiania
	headDress
	elsinore
	turpin
)

var names = card.MustNames(map[pip][]string{
	victory:     {"H.M.S. Victory"},
	zurich:      {"Zürich"},
	christiania: {"Christiania", "Oslo"},
	headDress:   {"Head-dress"},
	elsinore:    {"Elsinore", "Helsingør"},
	turpin:      {"Dick Turpin"},
})

func TestIDsAreMadeFromTitles(t *testing.T) {
	for c, id := range map[pip]string{victory: "hms-victory", zurich: "zurich", headDress: "head-dress", christiania: "christiania"} {
		assert.Equal(t, id, names.ID(c))
	}
	assert.Equal(t, "Zürich", names.Title(zurich))
}

func TestParseForgives(t *testing.T) {
	for typed, want := range map[string]pip{
		"hms-victory": victory, "H.M.S.Victory.": victory, "hms\t VICTORY": victory,
		"ZÜRICH": zurich, "zurich": zurich, "Zu\u0308rich": zurich,
		"Oslo": christiania, "headdress": headDress, "head–dress": headDress,
		"HELSINGØR": elsinore, "helsingor": elsinore, "“Dick\u00a0Turpin”": turpin,
	} {
		got, err := names.Parse(typed)
		assert.NoError(t, err)
		assert.Equal(t, want, got, typed)
	}
}

func TestAnUnknownNameGetsTheNearest(t *testing.T) {
	for typed, nearest := range map[string]string{
		"zurihc": "zurich", "Zuerich": "zurich", "Olso": "christiania", "head": "head-dress",
		"Turpin": "dick-turpin", "victory": "hms-victory", "": "", "?!": "",
	} {
		_, err := names.Parse(typed)
		assert.Equal(t, &card.UnknownError{Name: typed, Nearest: nearest}, err)
	}
}

func TestAnUnknownNameIsQuotedSafely(t *testing.T) {
	_, err := names.Parse("\x1b[\n")
	assert.EqualError(t, err, `unknown card "\x1b[\n"`)
	_, err = names.Parse(strings.Repeat("é", 10_000))
	assert.ErrorContains(t, err, `"`+strings.Repeat("é", 60)+`…"`)
}

func TestACardWithoutAName(t *testing.T) {
	assert.False(t, names.Has(200))
	assert.Equal(t, "card(200)", names.ID(200))
	assert.Equal(t, "card(0)", names.Title(0))
	_, err := names.Marshal(200)
	assert.EqualError(t, err, `unknown card "card(200)"`)

	_, err = new(card.Names[pip]).Parse("Oslo")
	assert.EqualError(t, err, `unknown card "Oslo"`)
}

func TestBadNamesAreRefused(t *testing.T) {
	for want, bad := range map[string]map[pip][]string{
		"card 1 has no name":               {1: {}},
		`name "--" has no letter or digit`: {1: {"Ace", "--"}},
		"two cards answer to":              {1: {"Malmö"}, 2: {"Lund", "MALMÖ"}},
	} {
		_, err := card.NewNames(bad)
		assert.ErrorContains(t, err, want)
		assert.Panics(t, func() { card.MustNames(bad) })
	}
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"", "Oslo", "H.M.S. Victory", "zurihc", "\xff\x00", "İß"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		c := pip(99)
		if err := names.Unmarshal(&c, []byte(typed)); err != nil {
			var unknown *card.UnknownError
			require.ErrorAs(t, err, &unknown)
			require.Equal(t, pip(99), c, "a refusal changes nothing")
			require.Less(t, len(err.Error()), 1000)
			_, err = names.Parse(unknown.Nearest)
			require.Equal(t, unknown.Nearest != "", err == nil, "a suggestion is a name")
			return
		}
		id, err := names.Marshal(c)
		require.NoError(t, err)
		again, err := names.Parse(string(id))
		require.NoError(t, err)
		require.Equal(t, c, again)
	})
}
