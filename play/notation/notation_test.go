package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

type pip uint8

var (
	names = card.MustNames(map[pip][]string{1: {"Queen of Spades"}, 2: {"4♥"}, 3: {"4♠"}, 4: {"-2"}, 5: {"1,5"}})
	words = play.Catalogue{"moves": "give CARD to SEAT"}
)

type gift struct {
	from, to play.Seat
	card     pip
}

func (g gift) Seat() play.Seat { return g.from }
func (g gift) String() string  { return fmt.Sprintf("give %s to %d", names.ID(g.card), g.to) }

func parseGift(seat play.Seat, text string) (gift, error) {
	in := notation.NewReader(words, "moves", seat, text)
	in.Expect("give")
	c := notation.Name(in, names.Parse, "to")
	in.Expect("to")
	return notation.Finish(in, gift{seat, in.Seat(), c})
}

func TestAReaderForgivesWhatKeyboardsAdd(t *testing.T) {
	for typed, want := range map[string]string{
		"Give “Queen of Spades”, to @2.": "queen-of-spades", "ｇｉｖｅ　４♥️　ｔｏ、２。": "4♥", "`give` 4♠ to #2 !": "4♠",
		"\u200fgive\u00a0–2 to ٢\u200e": "-2", "- give 1,5 to:2️⃣": "1,5", "gi;ve 4♥ t.o +2": "4♥",
	} {
		move, err := parseGift(0, typed)
		assert.NoError(t, err, typed)
		assert.Equal(t, "give "+want+" to 2", move.String())
	}
}

func TestAReaderNamesTheFirstFault(t *testing.T) {
	for typed, want := range map[string]string{
		"take 4♥ to 1":                `cannot read "take 4♥ to 1" as a move; the moves are give CARD to SEAT`,
		"give to 1":                   "cannot read",
		"give 4♥ to 1.0":              "cannot read",
		"give 4♥ to 1,2":              "cannot read",
		"give 4♥ to -1":               "there is no such seat",
		"give queen to 99":            `nothing here is called "queen"; did you mean "queen-of-spades"?`,
		"give 4 to 1":                 `more than one card fits "4"; did you mean "4♥" or "4♠"?`,
		strings.Repeat("give ", 1000): `give …" as a move`,
	} {
		move, err := parseGift(0, typed)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, move)
	}
	_, err := parseGift(0, "give joker to 1")
	assert.EqualError(t, err, `nothing here is called "joker"`)
	assert.ErrorIs(t, err, play.ErrUnknownName)
}

func TestAMoveWithItsSeatReadsBack(t *testing.T) {
	text, err := notation.Marshal(gift{3, 1, 5}, parseGift)
	require.NoError(t, err)
	assert.Equal(t, "3 give 1,5 to 1", string(text))

	var move gift
	require.NoError(t, notation.Unmarshal(&move, text, parseGift))
	assert.ErrorIs(t, notation.Unmarshal(&move, []byte("give 4♥ to 1"), parseGift), play.ErrBadText)
	assert.Equal(t, gift{3, 1, 5}, move)

	_, err = notation.Marshal(gift{}, parseGift)
	assert.ErrorIs(t, err, play.ErrNoSuchMove)
}
