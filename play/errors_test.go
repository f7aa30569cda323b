package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
)

func TestReasonsNestAtTheirDots(t *testing.T) {
	err := play.Words().Error(play.ErrNotYourTurn)
	assert.ErrorIs(t, err, play.ErrNotYourTurn)
	assert.ErrorIs(t, err, play.ErrIllegalMove)
	assert.NotErrorIs(t, err, play.ErrGameOver)
	assert.NotErrorIs(t, err, play.Reason("illegal.not"))
	assert.NotErrorIs(t, play.ErrIllegalMove, play.ErrNotYourTurn)
}

func TestErrorsReadInGoStyle(t *testing.T) {
	words := play.Catalogue{"accent": "Échec.", "name": "{card} is taken."}
	joker := play.TextArg("card", "Joker")
	assert.EqualError(t, words.Error(play.ErrNotHeld, joker), "you do not hold Joker")
	assert.EqualError(t, words.Error("accent"), "échec")
	assert.EqualError(t, words.Error("name", joker), "Joker is taken")
	assert.EqualError(t, words.Error("unworded"), "unworded")
}

func TestAnErrorGivesACopyOfItsPhrase(t *testing.T) {
	var err *play.Error
	require.ErrorAs(t, play.Catalogue{"n": "{n} too many"}.Error("n", play.NumberArg("n", 2)), &err)
	*err.Phrase().Args[0].Number = 9
	assert.Equal(t, play.Say("n", play.NumberArg("n", 2)), err.Phrase())
}
