package card_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/card"
)

func TestFamiliesFollowTheirTwin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pack := slowSetOf(anyPips.Draw(t, "pack")...).cards()
		pack = rapid.Permutation(pack).Draw(t, "order")
		slow := slowFamilies(slices.Collect(slices.Chunk(pack, rapid.IntRange(1, 4).Draw(t, "size"))))
		var sets []card.Set[pip]
		for _, family := range slow {
			sets = append(sets, card.SetOf(family...))
		}
		families, err := card.NewFamilies(sets...)
		require.NoError(t, err)
		require.Equal(t, len(slow), families.Len())
		require.Equal(t, card.SetOf(pack...), families.Pack())

		anyCard := rapid.SampledFrom(append(pack, anyPip.Draw(t, "stray")))
		c := anyCard.Draw(t, "card")
		require.Equal(t, slices.IndexFunc(slow, func(f []pip) bool { return slices.Contains(f, c) }), families.Index(c))
		require.Equal(t, slow.where(slowSetOf(c), func(held, _ int) bool { return held > 0 }).cards(), families.Of(c).Cards())

		cards := rapid.SliceOf(anyCard).Draw(t, "hand")
		hand, slowHand := card.SetOf(cards...), slowSetOf(cards...)
		begun := slow.where(slowHand, func(held, _ int) bool { return held > 0 })
		require.Equal(t, slowSetWhere(func(c pip) bool { return begun[c] && !slowHand[c] }).cards(), families.Wanted(hand).Cards())
		require.Equal(t, slow.where(slowHand, func(held, size int) bool { return held == size }).cards(), families.Complete(hand).Cards())
		require.ElementsMatch(t, slices.DeleteFunc(sets, func(s card.Set[pip]) bool { return !begun[s.First()] }), slices.Collect(families.Begun(hand)))
	})
}

func TestEveryCardMayBeAFamilyOfItsOwn(t *testing.T) {
	var sets []card.Set[pip]
	for c := range pip(card.Limit) {
		sets = append(sets, card.SetOf(c))
	}
	assert.Equal(t, 127, card.MustFamilies(sets...).Index(127))
}

func TestBadFamiliesAreRefused(t *testing.T) {
	_, err := card.NewFamilies(card.SetOf[pip](1), card.Set[pip]{})
	assert.EqualError(t, err, "family 1 is empty")
	_, err = card.NewFamilies(card.SetOf[pip](1, 2), card.SetOf[pip](2, 3))
	assert.EqualError(t, err, "card 2 is in two families")
	assert.Panics(t, func() { card.MustFamilies(card.Set[pip]{}) })
}

func TestZeroFamiliesHaveNone(t *testing.T) {
	var none card.Families[pip]
	assert.Equal(t, -1, none.Index(1))
	assert.Zero(t, none.Wanted(card.SetOf[pip](1, 2)))
}
