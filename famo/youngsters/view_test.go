package youngsters_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/internal/rehearse"
	"github.com/parlour/parlour/play"
)

func TestAViewRemembersARefusal(t *testing.T) {
	v := rehearse.Play(t, threeSetsLeft(t), youngsters.Ask(0, 1, famo.Chariot)).View(play.Spectator)
	assert.Equal(t, card.SetOf(famo.Chariot), v.Lacks(0))
	assert.Equal(t, card.SetOf(famo.Chariot), v.Lacks(1))
	assert.Zero(t, v.Lacks(2))
	assert.Equal(t, card.SetOf(famo.Boadicea), v.Collects(0))
	assert.Zero(t, v.Collects(1))
	assert.Zero(t, v.Holds(0))
}

func TestAViewFollowsACardFromHandToHand(t *testing.T) {
	s := rehearse.Play(t, threeSetsLeft(t), youngsters.Ask(0, 1, famo.Chariot), youngsters.Ask(1, 2, famo.Kettle))
	assert.Equal(t, card.SetOf(famo.Kettle), s.View(0).Holds(1))
	assert.True(t, s.View(0).Lacks(3).Has(famo.Kettle))
	assert.Equal(t, 4, s.View(0).HandSize(1))

	s = rehearse.Play(t, s, youngsters.Ask(1, 0, famo.Apron), youngsters.Ask(2, 0, famo.Pistol), youngsters.Ask(3, 1, famo.Kettle))
	assert.Equal(t, card.SetOf(famo.Kettle), s.View(0).Holds(3))
	assert.Equal(t, card.SetOf(famo.JamesWatt), s.View(0).Collects(1), "it still has the card that it first asked with")
}

func TestAViewForgetsASetBegunWhenItsCardMayHaveGone(t *testing.T) {
	s := rehearse.Play(t, threeSetsLeft(t), youngsters.Ask(0, 1, famo.Chariot), youngsters.Ask(1, 0, famo.Apron))
	assert.Equal(t, card.SetOf(famo.JamesWatt), s.View(0).Collects(1))
	s = rehearse.Play(t, s, youngsters.Ask(2, 1, famo.JamesWatt))
	assert.Zero(t, s.View(0).Collects(1))
}

func TestASetThatAnAskCompletedIsNoSecret(t *testing.T) {
	s := rehearse.Play(t, threeSetsLeft(t), youngsters.Ask(0, 2, famo.Chariot))
	assert.Equal(t, famo.Boadicea.Set(), s.View(1).Table(0))
	assert.Equal(t, 3, s.View(1).Result().Scores[0])
}
