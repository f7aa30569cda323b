package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

func TestAnEventSaysWhatItHas(t *testing.T) {
	narrator := play.Narrator{Names: []string{"Ann", "Ben"}, Words: famo.PackWords().With(play.Catalogue{
		"give": "{seat} gives {target} {cards}, for {count}.",
		"ask":  "{seat} wants {card}.",
	})}
	given := play.Moved(play.EventGive, play.Hand.Of(0), play.Hand.Of(1), famo.Lamp, famo.Web).By(0, 1)
	assert.Equal(t, "Ann gives Ben Lamp and Web, for 3.", narrator.Say(given.Saying("give", play.NumberArg("count", 3)).Text))
	assert.Equal(t, "Ben wants Key.", narrator.Say(play.Mentioned(play.EventAsk, famo.Key).By(1).Saying("ask").Text))
}

func TestACardPassedFaceDownIsSeenByTwo(t *testing.T) {
	var events play.Events
	passed := play.Moved(play.EventGive, play.Hand.Of(0), play.Hand.Of(2), famo.Lamp)
	events.AddSecretAmong(passed, play.SeatsOf(0, 2, play.Spectator), play.Phrase{})
	for seat, sees := range map[play.Seat]int{0: 1, 1: 0, 2: 1, play.Spectator: 0} {
		assert.Len(t, events.For(seat)[0].Cards, sees, "seat %d", seat)
		assert.Equal(t, 1, events.For(seat)[0].Count)
	}
}

func TestAGameThatNobodyWinsIsJustOver(t *testing.T) {
	var events play.Events
	events.AddOver(play.Result{Scores: []int{0}})
	assert.Equal(t, []string{"The game is over."}, play.Narrator{}.Lines(events.For(0)))
}
