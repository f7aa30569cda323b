package asking

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/policy"
	"github.com/parlour/parlour/play"
)

type (
	testTable = WideTable[uint8]
	testView  = View[uint8, wideNotes]
)

const testPlayers = 4

// dealt returns a table of eight sets of four. Set n has the cards from 4n+1.
func dealt(seed deck.Seed) *testTable {
	sets := make([]card.Set[uint8], 8)
	for i := range sets {
		sets[i] = card.Range(uint8(4*i+1), uint8(4*i+4))
	}
	t := &testTable{Families: card.MustFamilies(sets...)}
	for i, c := range deck.Shuffled(t.Families.Pack(), seed, 0).Cards() {
		t.Show(t.Gain(play.Seat(i%testPlayers), c))
	}
	return t
}

func look(t *testTable, seat play.Seat) *testView {
	v := new(testView)
	v.Look(t, t.Families.Pack(), testPlayers, seat)
	return v
}

// askOnce makes seat's sensible ask, and returns who asks next.
func askOnce(t *testTable, seat play.Seat, r *rand.Rand) play.Seat {
	target, c := look(t, seat).Sensible(r)
	t.Ask(seat, c)
	if t.Owners.Holder(c) != target {
		t.Lacks(target, c)
		return t.Holding.From(target)
	}
	t.HandOver(target, seat, c)
	return t.Holding.From(seat)
}

func TestChoicesAreRememberedUntilTheSetIsLaid(t *testing.T) {
	table := &testTable{Families: dealt(0).Families}
	for seat, hand := range [][]uint8{{1, 2, 5}, {3, 6}, {7, 8}, {4}} {
		for _, c := range hand {
			table.Gain(play.Seat(seat), c)
		}
	}
	first, second := card.SetOf[uint8](1), card.SetOf[uint8](5)

	table.Ask(0, 3)
	table.HandOver(1, 0, 3)
	table.Ask(0, 7)
	table.Ask(2, 6)
	assert.Equal(t, first.Union(second), table.Chose(0))
	assert.Equal(t, card.SetOf[uint8](3), table.Shown(0))
	assert.Empty(t, table.PassedOver(0).Cards(), "it holds the public card itself")
	assert.Equal(t, first, table.PassedOver(2))

	table.Ask(3, 3)
	table.HandOver(0, 3, 3)
	assert.Empty(t, table.Chose(3).Cards(), "to fetch is no choice")
	assert.Empty(t, table.PassedOver(0).Cards(), "it held the card when it last asked")

	table.HandOver(0, 3, 1)
	table.HandOver(0, 3, 2)
	assert.Equal(t, second, table.Chose(0))
	assert.Empty(t, table.PassedOver(2).Cards())
	assert.Empty(t, table.PassedOver(play.Spectator).Cards())
}

// The two share their beliefs, and nothing of how they work with them.
func TestOddsAgreeWithLikelyGuesses(t *testing.T) {
	const guesses = 1000
	var distance, plainDistance, count float64
	for seed := range deck.Seed(6) {
		table, seat, r := dealt(seed), play.Seat(0), seed.Rand()
		for range 4 + 2*seed {
			seat = askOnce(table, seat, r)
		}
		v := look(table, seat)
		var likely, plain [card.Limit]bySeat
		for range guesses {
			a, _ := v.LikelyGuess(r)
			b, _ := v.Guess(r)
			for c := range v.unseen.All() {
				likely[c][a.Owners.Holder(c)] += 1.0 / guesses
				plain[c][b.Owners.Holder(c)] += 1.0 / guesses
			}
		}
		for _, set := range v.odds(v.certainPlaces) {
			for _, group := range set.unseen {
				var sum float32
				for holder := range group.holders.All() {
					chance, c := group.chance[holder], group.cards.First()
					sum += chance
					distance += float64(max(chance-likely[c][holder], likely[c][holder]-chance))
					plainDistance += float64(max(chance-plain[c][holder], plain[c][holder]-chance))
					count++
				}
				assert.InDelta(t, 1, sum, 1e-4)
			}
		}
	}
	t.Logf("mean distance %.3f, and %.3f from plain guesses", distance/count, plainDistance/count)
	assert.Less(t, distance/count, 0.035)
	assert.Less(t, 2*distance, plainDistance)
}

func TestWhateverThePolicyEveryAskMaySucceed(t *testing.T) {
	for seed := range deck.Seed(10) {
		table, seat, r := dealt(seed), play.Seat(0), seed.Rand()
		for !table.Holding.IsEmpty() {
			v := look(table, seat)
			target, c := v.Expert(func(asks []policy.Features) int {
				for _, features := range asks {
					for i, x := range features {
						require.True(t, -5 < x && x < 5, "feature %d is %v", i, x)
					}
				}
				return r.IntN(len(asks))
			}, make([]int, testPlayers), r)
			require.True(t, table.Wanted(seat).Has(c))
			require.False(t, v.Lacks(target).Has(c))
			seat = askOnce(table, seat, r)
		}
	}
}

func TestPlayOutIsWhatSensibleWouldDo(t *testing.T) {
	for seed := range deck.Seed(200) {
		slow, seat, r := dealt(seed), play.Seat(0), seed.Rand()
		for range seed % 16 {
			seat = askOnce(slow, seat, r)
		}
		quick := *slow
		quick.PlayOut(seat, func(_, target play.Seat) play.Seat { return target }, seed.Rand())
		for r = seed.Rand(); !slow.Holding.IsEmpty(); {
			seat = askOnce(slow, seat, r)
		}
		require.Equal(t, *slow, quick, "seed %d", seed)
	}
}
