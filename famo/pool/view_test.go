package pool_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/play"
)

func TestAViewRemembersATakenCardWhileItIsHeld(t *testing.T) {
	s := rehearse.Play(t, oneCardShort(t, pool.Config{}), pool.Take(0), pool.Discard(0, famo.Sword))
	s = idle(t, s, 3)
	for _, seat := range []play.Seat{1, play.Spectator, 7} {
		assert.Equal(t, card.SetOf(famo.Chariot), s.View(seat).Holds(0))
		assert.Equal(t, 4, s.View(seat).HandSize(0))
		assert.False(t, s.View(seat).Drawable().Has(famo.Chariot))
	}
	s = rehearse.Play(t, s, pool.Draw(0), pool.Discard(0, famo.Chariot))
	assert.Zero(t, s.View(1).Holds(0))
}

func TestAViewRemembersWhatRefilledTheMainPack(t *testing.T) {
	s := idle(t, newGame(t, pool.Config{Players: 10}), 4)
	_, refill := s.View(play.Spectator).Discards().Draw()
	view := rehearse.Play(t, s, pool.Draw(4)).View(play.Spectator)
	assert.Equal(t, refill.Set(), view.Drawable())

	for seed := range deck.Seed(20) {
		hand := view.Guess(seed.Rand()).View(4).Hand()
		assert.Equal(t, 1, hand.Intersect(refill.Set()).Len(), "seat 4 has drawn one of them")
	}
}

// forEachOrder calls f with list in every order of its cards from i on.
func forEachOrder(list cards, i int, f func()) {
	if i == len(list) {
		f()
	}
	for j := i; j < len(list); j++ {
		list[i], list[j] = list[j], list[i]
		forEachOrder(list, i+1, f)
		list[i], list[j] = list[j], list[i]
	}
}

// Seat 0 has seen all but seven cards: four in the other hand, and three to
// draw. To find the deals that fit, the game is replayed with each order of those.
func TestGuessMatchesExhaustiveEnumeration(t *testing.T) {
	unseen := cards{famo.Boadicea, famo.Sword, famo.Horses, famo.Lamp, famo.Chariot, famo.Joker, famo.Web}
	seen := famo.Pack().Minus(card.SetOf(unseen...)).Minus(card.SetOf(oddments...)).Cards()
	replay := func() pool.State {
		s := newGame(t, pool.Config{Players: 2, Order: slices.Concat(rehearse.Order(oddments, unseen[:4]), seen, unseen[4:])})
		for i, c := range seen[1:] {
			// A move is refused only once the game has been won, and then the view tells.
			s, _ = s.Apply(pool.Draw(play.Seat(i % 2)))
			s, _ = s.Apply(pool.Discard(play.Seat(i%2), c))
		}
		return s
	}
	// An outcome is the hand of seat 1, before and after it draws.
	type outcome [2]card.Set[famo.Card]
	outcomeOf := func(s pool.State) outcome {
		drawn, _ := s.Apply(pool.Draw(1))
		return outcome{s.View(1).Hand(), drawn.View(1).Hand()}
	}

	view, fitting, orders := replay().View(0), map[outcome]float64{}, 0.0
	forEachOrder(unseen, 0, func() {
		if s := replay(); s.View(0) == view {
			fitting[outcomeOf(s)]++
			orders++
		}
	})
	require.Len(t, fitting, (35-5)*3, "five of the hands would have called Famo")

	const samples = 45_000
	guessed, r := map[outcome]float64{}, deck.Seed(7).Rand()
	for range samples {
		guessed[outcomeOf(view.Guess(r))]++
	}
	require.ElementsMatch(t, slices.Collect(maps.Keys(fitting)), slices.Collect(maps.Keys(guessed)))
	distance := 0.0
	for o, n := range fitting {
		distance += math.Abs(n/orders-guessed[o]/samples) / 2
	}
	t.Logf("%d outcomes, %d guesses: total-variation distance %.4f", len(fitting), samples, distance)
	assert.Less(t, distance, 0.025, "chance alone gives about 0.018")
}
