package play_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
)

func drawOfTheAce() play.Event {
	return play.Event{
		Kind: play.EventDraw, Seats: []play.Seat{1}, From: play.Stock, To: play.Hand.Of(1), Count: 1,
		Cards: []play.Face{{ID: "ace"}}, Text: play.Say("event.draw", play.SeatArg("seat", 1), play.TextArg("cards", "the ace")),
	}
}

func TestOnlyTheKnowerSeesASecret(t *testing.T) {
	round, veiled := play.Event{Kind: play.EventRound}, drawOfTheAce()
	veiled.Cards, veiled.Text = nil, play.Say("event.draw-hidden")
	var events play.Events
	events.Add(round)
	events.AddSecret(drawOfTheAce(), 1, veiled.Text)

	assert.Equal(t, []play.Event{round, drawOfTheAce()}, events.For(1))
	for _, seat := range []play.Seat{0, 2, 257, play.Spectator} {
		assert.Equal(t, []play.Event{round, veiled}, events.For(seat))
	}
}

func TestASecretOfNobodyIsKeptFromTheSpectator(t *testing.T) {
	var events play.Events
	events.AddSecret(drawOfTheAce(), play.Spectator, play.Phrase{})
	assert.Empty(t, events.For(play.Spectator)[0].Cards)
}

func TestEventsCannotLeakThroughALog(t *testing.T) {
	var events play.Events
	events.AddSecret(drawOfTheAce(), 1, play.Phrase{})
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
		assert.Equal(t, "[draw]", fmt.Sprintf(verb, events))
		// An unexported field is printed without the help of its methods.
		assert.NotContains(t, fmt.Sprintf(verb, struct{ private play.Events }{events}), "the ace", verb)
	}
	data, err := json.Marshal(map[string]play.Events{"events": events})
	require.Error(t, err)
	assert.Empty(t, data)
}

func TestEventsShareNoMemory(t *testing.T) {
	var events play.Events
	assert.Equal(t, []play.Event{}, events.For(0))
	events.Add(drawOfTheAce())

	branch := events
	branch.Add(play.Event{Kind: play.EventOver})
	got := events.For(0)[0]
	got.Seats[0], got.Cards[0].ID, got.Text.Args[0].Seats[0], got.Text.Args[1].Phrases[0].Text = 9, "x", 9, "x"
	assert.Equal(t, []play.Event{drawOfTheAce()}, events.For(0))
}

func TestEventsHaveNoJSONButLog(t *testing.T) {
	var events play.Events
	events.Add(play.Event{Kind: play.EventDraw})
	_, err := json.Marshal(events)
	assert.ErrorContains(t, err, "For(seat)")
	assert.Error(t, json.Unmarshal([]byte("{}"), &events))

	var log strings.Builder
	slog.New(slog.NewJSONHandler(&log, nil)).Info("", "events", events)
	assert.Contains(t, log.String(), `"events":"[draw]"`)
}
