package deck_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
)

type pip uint8 // a card

var suit = card.Range[pip](1, 13)

// Saved games depend on the pinned values, so they can never change. They were
// worked out from the description in docs/formats.md, without this package.
func TestPinnedShuffles(t *testing.T) {
	for _, pin := range []struct {
		seed deck.Seed
		n    uint64
		want []pip
	}{
		{0, 0, []pip{10, 8, 4, 7, 1, 12, 11, 3, 13, 5, 2, 6, 9}},
		{0, 1, []pip{5, 12, 1, 3, 11, 4, 10, 13, 2, 8, 9, 7, 6}},
		{1, 0, []pip{13, 10, 11, 12, 5, 7, 1, 6, 8, 9, 3, 4, 2}},
		{7, 0, []pip{3, 9, 2, 11, 12, 7, 4, 10, 13, 6, 5, 8, 1}},
		{1 << 53, 0, []pip{13, 10, 11, 4, 6, 12, 8, 2, 7, 5, 9, 1, 3}},
		{1<<53 + 1, 0, []pip{13, 9, 7, 10, 12, 4, 11, 3, 6, 5, 8, 1, 2}},
		{math.MaxUint64, 0, []pip{11, 10, 4, 7, 2, 3, 8, 1, 6, 9, 13, 12, 5}},
		{math.MaxUint64, math.MaxUint64, []pip{1, 8, 12, 5, 10, 9, 6, 4, 2, 11, 13, 3, 7}},
	} {
		assert.Equal(t, pin.want, deck.Shuffled(suit, pin.seed, pin.n).Cards(), "seed %v, shuffle %d", pin.seed, pin.n)
	}
}

// The largest pack takes more numbers than ChaCha8 makes from one key.
func TestPinnedShuffleOfTheLargestPack(t *testing.T) {
	cards := deck.Shuffled(card.Range[pip](0, card.Limit-1), 7, 0).Cards()
	assert.Equal(t, []pip{20, 68, 30, 114, 94, 52, 73, 98, 97, 103, 56, 36}, cards[:12])
}

func TestPinnedDeal(t *testing.T) {
	pile, err := deck.Stacked(suit, nil, 1<<53+1)
	require.NoError(t, err)
	hands, rest := deck.Deal(pile, 6, 0, 1)
	assert.Equal(t, []pip{2, 6, 8}, hands.Of(0).Cards())
	assert.Equal(t, []pip{1, 3, 5}, hands.Of(1).Cards())
	assert.Equal(t, []pip{13, 9, 7, 10, 12, 4, 11}, rest.Cards())
}

// requireEven fails unless counts has that many cells, and they are as even as
// chance would make them 999 times in 1,000. The seeds are fixed, so it cannot flake.
func requireEven[K comparable](t *testing.T, counts map[K]int, cells int, scale, critical float64) {
	t.Helper()
	require.Len(t, counts, cells)
	total := 0
	for _, n := range counts {
		total += n
	}
	expected, chiSquared := float64(total)/float64(cells), 0.0
	for _, n := range counts {
		chiSquared += math.Pow(float64(n)-expected, 2) / expected
	}
	require.Less(t, chiSquared*scale, critical)
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	const critical = 172.4 // of chi-squared with 119 degrees of freedom
	five := card.Range[pip](1, 5)
	for name, shuffle := range map[string]func(uint64) deck.Pile[pip]{
		"over seeds":         func(i uint64) deck.Pile[pip] { return deck.Shuffled(five, deck.Seed(i), 0) },
		"over one game":      func(i uint64) deck.Pile[pip] { return deck.Shuffled(five, 7, i) },
		"over derived seeds": func(i uint64) deck.Pile[pip] { return deck.Shuffled(five, deck.Seed(7).Derive(i), 0) },
	} {
		t.Run(name, func(t *testing.T) {
			counts := map[deck.Pile[pip]]int{}
			for i := range uint64(24_000) {
				counts[shuffle(i)]++
			}
			requireEven(t, counts, 5*4*3*2, 1, critical)
		})
	}
}

func TestEveryCardIsEquallyLikelyInEveryPlace(t *testing.T) {
	const size, critical = 45, 2134.0 // of chi-squared with 44×44 degrees of freedom
	counts := map[[2]int]int{}
	for seed := range deck.Seed(9_000) {
		for place, c := range deck.Shuffled(card.Range[pip](1, size), seed, 0).Cards() {
			counts[[2]int{place, int(c)}]++
		}
	}
	// The places of one shuffle are not independent, which the scale allows for.
	requireEven(t, counts, size*size, (size-1.0)/size, critical)
}

func TestShuffleKeepsEveryCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cards := rapid.SliceOf(rapid.Uint8()).Draw(t, "cards")
		shuffled := slices.Clone(cards)
		deck.Shuffle(shuffled, deck.Seed(rapid.Uint64().Draw(t, "seed")), rapid.Uint64().Draw(t, "n"))
		require.ElementsMatch(t, cards, shuffled)
	})
}

func TestStackedCardsLieOnTheShuffledRest(t *testing.T) {
	pile, err := deck.Stacked(suit, []pip{5, 2}, 7)
	require.NoError(t, err)
	assert.Equal(t, deck.Shuffled(suit.Without(5).Without(2), 7, 0).Push(2).Push(5), pile)
}

func TestABadOrderIsRefused(t *testing.T) {
	_, err := deck.Stacked(suit, []pip{1, 2, 1}, 0)
	assert.Equal(t, &deck.OrderError[pip]{Card: 1, Repeated: true}, err)
	assert.EqualError(t, err, "order lists 1 twice")
	_, err = deck.Stacked(suit, []pip{200}, 0)
	assert.EqualError(t, err, "order lists 200, which is not in the pack")
}
