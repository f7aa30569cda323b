package deck_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
)

type (
	cards     = card.Set[uint8]
	clue      = deck.Clue[int, uint8]
	knowledge = deck.Knowledge[int, uint8]
	twoHands  = [2]cards
)

// Cards either side of 64 use both words of a set.
var threes = card.MustFamilies(card.Range[uint8](61, 63), card.Range[uint8](64, 66))

// A puzzle is some knowledge, and the same in plain code: tests of the order in
// which the cards reached two hands.
type puzzle struct {
	knowledge
	places [2]int
	tests  []func(arrived [2][]uint8) bool
}

func before(arrived []uint8, drawn int) cards {
	return card.SetOf(arrived[:max(0, len(arrived)-drawn)]...)
}

func randomPuzzle(r *rand.Rand) *puzzle {
	p := &puzzle{places: [2]int{1 + r.IntN(3), 1 + r.IntN(3)}}
	p.Unseen, p.Sizes, p.NoneComplete = threes.Pack(), slices.Clone(p.places[:]), threes
	var shown uint8
	shower, shownAt := r.IntN(2), r.IntN(2)
	if r.IntN(2) == 0 {
		shown = p.Unseen.At(r.IntN(6))
		p.Unseen = p.Unseen.Without(shown)
		p.Sizes[shower]--
		p.Clues = append(p.Clues, deck.Showed(shower, card.SetOf(shown)).ThenDrew(shownAt))
		p.tests = append(p.tests, func(a [2][]uint8) bool { return before(a[shower], shownAt).Has(shown) })
	}
	for range r.IntN(6) {
		holder, drawn := r.IntN(2), r.IntN(3)*r.IntN(2)
		some := card.SetOf(uint8(61+r.IntN(6)), uint8(61+r.IntN(6)))
		if r.IntN(2) == 0 {
			p.Clues = append(p.Clues, deck.HoldsAny(holder, some).ThenDrew(drawn))
			p.tests = append(p.tests, func(a [2][]uint8) bool { return before(a[holder], drawn).Overlaps(some) })
			continue
		}
		p.Clues = append(p.Clues, deck.Lacks(holder, some).ThenDrew(drawn))
		if drawn <= shownAt {
			some = some.Without(shown)
		}
		p.tests = append(p.tests, func(a [2][]uint8) bool { return !before(a[holder], drawn).Overlaps(some) })
	}
	return p
}

// odds tries every shuffle, and returns the chance of each pair of hands that fits.
func (p *puzzle) odds() map[twoHands]float64 {
	odds, total := map[twoHands]float64{}, 0.0
	var extend func(order []uint8, rest cards)
	extend = func(order []uint8, rest cards) {
		if len(order) < p.places[0]+p.places[1] {
			for c := range rest.All() {
				extend(append(order, c), rest.Without(c))
			}
			return
		}
		arrived := [2][]uint8{order[:p.places[0]], order[p.places[0]:]}
		hands := twoHands{card.SetOf(arrived[0]...).Intersect(p.Unseen), card.SetOf(arrived[1]...).Intersect(p.Unseen)}
		failed := slices.ContainsFunc(p.tests, func(test func([2][]uint8) bool) bool { return !test(arrived) })
		if !failed && threes.Complete(hands[0]).IsEmpty() && threes.Complete(hands[1]).IsEmpty() {
			odds[hands]++
			total++
		}
	}
	extend(nil, threes.Pack())
	for hands := range odds {
		odds[hands] /= total
	}
	return odds
}

func TestGuessAgreesWithTryingEveryShuffle(t *testing.T) {
	const puzzles, guessesPerDeal = 200, 150
	r := deck.Seed(1).Rand()
	solved, distance := 0, 0.0
	for i := range puzzles {
		p := randomPuzzle(r)
		odds := p.odds()
		if len(odds) == 0 {
			_, _, err := deck.Guess(p.knowledge, r)
			require.ErrorIs(t, err, deck.ErrNoDeal, "puzzle %d", i)
			continue
		}
		solved++
		guesses, seen := guessesPerDeal*len(odds), map[twoHands]float64{}
		for range guesses {
			hands, stock, err := deck.Guess(p.knowledge, r)
			deal := twoHands{hands.Of(0), hands.Of(1)}
			if err != nil || odds[deal] == 0 || stock.Set() != p.Unseen.Minus(hands.Held()) {
				require.Failf(t, "a wrong guess", "puzzle %d: %v and %v, error %v", i, deal, stock, err)
			}
			seen[deal] += 1 / float64(guesses)
		}
		require.Len(t, seen, len(odds), "puzzle %d", i)
		for deal, chance := range odds {
			distance += math.Abs(seen[deal]-chance) / 2
		}
	}
	t.Logf("%d puzzles have a deal; mean total variation %.3f", solved, distance/float64(solved))
	assert.Less(t, distance/float64(solved), 0.04, "sampling alone gives 0.03")
	assert.Less(t, solved, puzzles*9/10)
}

func TestGuessFindsTheOnlyDealOfAFullTable(t *testing.T) {
	k := knowledge{Unseen: card.Range[uint8](0, 127)}
	hand := func(holder int) cards { return card.Range(uint8(8*holder), uint8(8*holder+7)) }
	for holder := range card.MaxHolders {
		k.Sizes = append(k.Sizes, 8)
		k.Clues = append(k.Clues, deck.Lacks(holder, card.Range(uint8(8*holder+8), 127)))
	}
	hands, stock, err := deck.Guess(k, nil)
	require.NoError(t, err)
	for holder := range card.MaxHolders {
		assert.Equal(t, hand(holder), hands.Of(holder))
	}
	assert.Equal(t, hand(card.MaxHolders), stock.Set())

	k.Clues = append(k.Clues, deck.HoldsAny(14, hand(13)))
	_, _, err = deck.Guess(k, nil)
	require.ErrorIs(t, err, deck.ErrNoDeal)
}

func TestGuessKeepsKnownCardsAndCountsThem(t *testing.T) {
	k := knowledge{Unseen: card.Range[uint8](63, 64), Sizes: []int{3}, NoneComplete: threes}
	k.Known.GiveAll(0, card.Range[uint8](61, 62))
	k.Clues = []clue{deck.HoldsAny(0, threes.Of(61)), deck.Lacks(0, threes.Of(61)), {}}
	hands, stock, err := deck.Guess(k, nil)
	require.NoError(t, err)
	assert.Equal(t, card.SetOf[uint8](61, 62, 64), hands.Of(0))
	assert.Equal(t, deck.PileOf[uint8](63), stock)
}

func TestGuessLeansToLikelyHands(t *testing.T) {
	k := knowledge{Unseen: card.Range[uint8](1, 20), Sizes: []int{10, 10}}
	k.Likelihood = func(holder int, hand cards) float64 {
		if holder == 0 && hand.Has(1) {
			return 0.25
		}
		return 1
	}
	const guesses = 4000
	r, held := deck.Seed(1).Rand(), 0.0
	for range guesses {
		if hands, _, _ := deck.Guess(k, r); hands.Holder(1) == 0 {
			held++
		}
	}
	assert.InDelta(t, 0.25/1.25, held/guesses, 0.03)
}

func TestGuessSaysWhatDoesNotAddUp(t *testing.T) {
	var known, whole card.Hands[int, uint8]
	known.Give(1, 9)
	whole.GiveAll(0, threes.Of(61))
	some := card.Range[uint8](1, 4)
	for cause, k := range map[string]knowledge{
		"there are 16 hands":         {Sizes: make([]int, 16)},
		"more than the 4 unseen":     {Unseen: some, Sizes: []int{3, math.MaxInt}},
		"hand 0 has size -1":         {Unseen: some, Sizes: []int{-1}},
		"size 0, but 1 known":        {Sizes: []int{0, 0}, Known: known},
		"9 is known to be in a hand": {Sizes: []int{0}, Known: known},
		"9 is both known and unseen": {Unseen: some.With(9), Sizes: []int{1, 1}, Known: known},
		"a complete family":          {Sizes: []int{3}, Known: whole, NoneComplete: threes},
		"about hand -1":              {Sizes: []int{0}, Clues: []clue{deck.Lacks(-1, some)}},
		"1 was shown, but is unseen": {Unseen: some, Sizes: []int{1}, Clues: []clue{deck.Showed(0, some)}},
		"no deal fits what is known": {Unseen: some, Sizes: []int{0}, Clues: []clue{deck.HoldsAny(0, some)}},
	} {
		_, _, err := deck.Guess(k, nil)
		require.ErrorIs(t, err, deck.ErrNoDeal, cause)
		assert.ErrorContains(t, err, cause)
	}
}

func TestGuessAllocatesOnlyTheStock(t *testing.T) {
	r := deck.Seed(1).Rand()
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		clues := []clue{deck.HoldsAny(0, threes.Of(61)), deck.Lacks(1, card.SetOf[uint8](64)).ThenDrew(1)}
		k := knowledge{Unseen: threes.Pack(), Sizes: []int{3, 3}, Clues: clues, NoneComplete: threes}
		if _, _, err := deck.Guess(k, r); err != nil {
			t.Error(err)
		}
	}))
}
