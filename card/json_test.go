package card_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
)

// survivesJSON checks that value is written as text and read back, and that neither null nor bad JSON changes it.
func survivesJSON[T any](t *testing.T, value T, text string, bad ...string) {
	t.Helper()
	written, err := json.Marshal(value)
	require.NoError(t, err)
	assert.Equal(t, text, string(written))

	var read T
	require.NoError(t, json.Unmarshal(written, &read))
	require.NoError(t, any(&read).(json.Unmarshaler).UnmarshalJSON([]byte("null")))
	for _, text := range bad {
		require.Error(t, json.Unmarshal([]byte(text), &read), text)
	}
	assert.Equal(t, value, read)
}

func TestSetsAndListsAreJSONArrays(t *testing.T) {
	survivesJSON(t, card.SetOf(famo.Joker, famo.Lamp), `["lamp","joker"]`, `["web","wig"]`, `"AQ=="`, `["web",null]`)
	survivesJSON(t, card.SetOf[uint8](9), `[9]`, `[1,128]`)
	survivesJSON(t, card.List[uint8]{9, 2}, `[9,2]`, `"AQ=="`, `[null]`)
}

func TestHandsAreAJSONArrayByHolder(t *testing.T) {
	var hands card.Hands[int, famo.Card]
	survivesJSON(t, hands, `[]`)
	hands.GiveAll(0, card.SetOf(famo.Lamp, famo.Web))
	hands.Give(2, famo.Joker)
	survivesJSON(t, hands, `[["lamp","web"],[],["joker"]]`, `[["lamp"],["lamp"]]`, `{}`, "["+strings.Repeat("[],", card.MaxHolders)+"[]]")
}

func TestFamiliesAreAJSONArray(t *testing.T) {
	odd := func(c uint8) bool { return c%2 == 1 }
	survivesJSON(t, card.GroupBy(card.Range[uint8](1, 5), odd), `[[1,3,5],[2,4]]`, `[[1],[1]]`, `[[]]`, `{}`)
}
