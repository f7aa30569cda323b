package famondo_test

import (
	"math"
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/play"
)

func TestViewRemembersTakenCards(t *testing.T) {
	g := deal(t, full, "lion", start1, start2).play("0 draw", "0 play lion for kangaroo", "0 end", "1 take", "1 end")
	assert.Equal(t, set("kangaroo"), g.View(0).Holds(1))
	assert.Equal(t, 1, g.View(0).HandSize(1))
}

func TestViewRemembersSpecialsKeptAtTheDeal(t *testing.T) {
	g := deal(t, full, "lion broom-2", "broom-1 umbrella-1 wolf", start2)
	assert.Equal(t, 2, g.View(1).KeptSpecials(0))
	g.build(0).idle(1)
	assert.Equal(t, 2, g.View(1).KeptSpecials(0))
	assert.Zero(t, g.View(1).KeptSpecials(1), "a drawn Special is a secret")
	g.play("0 draw", "0 play broom-1 on 1")
	assert.Equal(t, 1, g.View(1).KeptSpecials(0))
}

// endgame plays a small pack down to a stock of four Specials. Seat 1 has shown
// no Special, and holds the Umbrella that it was dealt, the Lion and the Bison.
func endgame(t *testing.T) *game {
	g := deal(t, famondo.Config{Parents: 1, Children: 1, Animals: 1},
		"umbrella-2 lion umbrella-3 bison umbrella-4 europe-child-1 umbrella-5 asia-parent-1 umbrella-6 oceania-parent-1 "+
			"overslept-1 oceania-child-1 overslept-2 africa-parent-1 overslept-3 africa-child-1 overslept-4 americas-parent-1 "+
			"adoption-1 americas-child-1 adoption-2 broom-1 broom-2 broom-3",
		start1, "wolf panda umbrella-1")
	for g.public().StockSize() > 4 {
		g.idle(g.Actors().First())
	}
	return g
}

func TestViewOfNoSeat(t *testing.T) {
	for _, v := range []famondo.View{{}, start(t, full).public()} {
		for _, seat := range []play.Seat{-1, 4, 6, 1000} {
			assert.Zero(t, v.Table(seat).Len()+v.Holds(seat).Len()+v.HandSize(seat)+v.KeptSpecials(seat))
		}
		assert.Equal(t, play.Spectator, v.Seat())
		assert.True(t, v.Hand().IsEmpty())
	}
}

// slowNeed tries every choice of cards to keep, and fills the other continents freely.
func slowNeed(cards []famondo.Card, simplified bool) int {
	least := 5
	for choice := range uint(1) << len(cards) {
		continents, roles := map[famondo.Continent]bool{}, map[famondo.Role]bool{}
		for i, c := range cards {
			if choice>>i&1 != 0 {
				continents[c.Continent()], roles[c.Role()] = true, true
			}
		}
		if kept := bits.OnesCount(choice); kept == len(continents) && (simplified || 5-kept >= 3-len(roles)) {
			least = min(least, 5-kept)
		}
	}
	return least
}

func TestNeedAgreesWithTryingEveryChoice(t *testing.T) {
	views := []famondo.View{start(t, full).public(), start(t, simple).public()}
	rapid.Check(t, func(t *rapid.T) {
		cards := rapid.SliceOfN(rapid.SampledFrom(views[1].Pack().Cards()), 0, 8).Draw(t, "cards")
		for _, v := range views {
			require.Equal(t, slowNeed(cards, v.Simplified()), v.Need(card.SetOf(cards...)))
		}
	})
	assert.Equal(t, 2, views[0].Need(set("wolf panda koala lion bison")))
	assert.Equal(t, 1, views[0].Need(set("europe-parent-1 europe-child-1 panda koala lion bison")), "Europe cannot give both roles")
}

func TestSpecialFromARefillIsNotOneKeptAtTheDeal(t *testing.T) {
	g := endgame(t).idle(0).play("1 draw", "1 discard lion").idle(0).play("1 draw", "1 discard bison")
	for shown := famondo.Card(0); shown.Special() == 0; shown = g.public().Discards().Top() {
		g.idle(0, 1)
	}
	assert.Equal(t, 1, g.public().KeptSpecials(1))
}

// Seat 0 cannot place five Specials and two Continent cards. Any three of the
// seven may be seat 1's hand, for each such hand has a Special.
func TestGuessGivesEveryConsistentDeal(t *testing.T) {
	const samples = 20_000
	view, r := endgame(t).View(0), deck.Seed(1).Rand()
	unseen := view.Drawable().Cards()
	require.Len(t, unseen, 7)

	seen := map[card.Set[famondo.Card]]float64{}
	for range samples {
		seen[view.Guess(r).View(1).Hand()] += 1.0 / samples
	}

	// A hand with more Specials had more ways of being dealt one, and is likelier.
	ways, allWays := map[card.Set[famondo.Card]]float64{}, 0.0
	for choice := range uint(1) << len(unseen) {
		if bits.OnesCount(choice) != 3 {
			continue
		}
		var hand card.Set[famondo.Card]
		for i, c := range unseen {
			if choice>>i&1 != 0 {
				hand = hand.With(c)
			}
		}
		ways[hand] = float64(hand.Minus(set("lion bison")).Len())
		allWays += ways[hand]
	}
	require.Len(t, seen, len(ways))
	var fromUniform, fromDealt float64
	for hand, n := range ways {
		assert.Contains(t, seen, hand)
		fromUniform += math.Abs(seen[hand]-1/float64(len(ways))) / 2
		fromDealt += math.Abs(seen[hand]-n/allWays) / 2
	}
	t.Logf("%d hands, %d samples: total variation %.3f from uniform, %.3f from the chances of the deal", len(ways), samples, fromUniform, fromDealt)
	assert.Less(t, fromDealt, 0.03)
}

func TestGuessKeepsTheSpecialsKeptAtTheDeal(t *testing.T) {
	view, r := deal(t, full, "", start1, "broom-1 umbrella-1 wolf").View(0), deck.Seed(1).Rand()
	for range 50 {
		hand := view.Guess(r).View(1).Hand()
		assert.Equal(t, 2, hand.Intersect(card.Range(famondo.Adoption1, famondo.Umbrella6)).Len())
	}
}

func TestSceneOfAnAttackInTheLastLap(t *testing.T) {
	g := deal(t, full, "umbrella-1 llama lion parrot bison", start1, "broom-1 wolf panda").idle(0, 1).build(0).idle(1).build(0)
	scene := narrator.Scene(g.play("1 draw", "1 play broom-1 on 0").View(0).Scene())
	assert.Equal(t, "You are attacked: play an Umbrella, or allow it.", scene.Prompt.Text)
	require.Len(t, scene.Notes, 2)
	assert.Equal(t, "Last lap: the round ends when play comes round to Ann", scene.Notes[0].Text)
	assert.Equal(t, "Bob plays a Broom on Ann.", scene.Notes[1].Text)
	assert.Equal(t, "FAMONDO!", scene.Badges[0].Text.Text)

	table, _ := scene.Zone(play.Table.Of(0))
	marks := ""
	for _, face := range table.Cards {
		marks += face.Mark
	}
	assert.Equal(t, "12345", marks, "cards in play lie in continent order")
}
