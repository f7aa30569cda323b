package kingdoms_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

func TestAViewRemembersAnAskAndThenItsAnswer(t *testing.T) {
	ask := kingdoms.Ask(0, 1, kingdoms.Ghent)
	s := rehearse.Play(t, twoSetsLeft(t, kingdoms.Config{}), ask)
	v := s.View(play.Spectator)
	pending, ok := v.Pending()
	assert.True(t, ok)
	assert.Equal(t, ask, pending)
	assert.Equal(t, card.SetOf(kingdoms.Belgium), v.Collects(0))
	assert.True(t, v.Lacks(0).Has(kingdoms.Ghent))
	assert.False(t, v.Lacks(1).Has(kingdoms.Ghent), "the answer is still a secret")

	v = rehearse.Play(t, s, kingdoms.Refuse(1)).View(play.Spectator)
	_, ok = v.Pending()
	assert.False(t, ok)
	assert.True(t, v.Lacks(1).Has(kingdoms.Ghent))
	assert.False(t, v.Lacks(2).Has(kingdoms.Ghent))
}

func TestAViewRemembersACardHandedOverOrWithheld(t *testing.T) {
	s := collect(t, twoSetsLeft(t, kingdoms.Config{}), 2, kingdoms.Ghent)
	v := rehearse.Play(t, s, kingdoms.Ask(0, 2, kingdoms.Bruges), kingdoms.Refuse(2)).View(1)
	assert.Equal(t, card.SetOf(kingdoms.Ghent, kingdoms.Bruges), v.Holds(0))
	assert.Equal(t, 4, v.HandSize(0))
	assert.Zero(t, v.Holds(2))
}

func TestANewRoundForgetsAll(t *testing.T) {
	s := thirdSeatWins(t, twoSetsLeft(t, kingdoms.Config{Rounds: 2, Seed: 7}))
	v := rehearse.Play(t, s, kingdoms.Next(2)).View(play.Spectator)
	for seat := range play.AllSeats(4).All() {
		assert.Zero(t, v.Holds(seat).Union(v.Lacks(seat)).Union(v.Collects(seat)).Union(v.Table(seat)))
	}
}
