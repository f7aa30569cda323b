package play

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
)

// An EventKind says what sort of thing happened. Games add their own, such as
// "ask" or "snap". A front-end needs none of them to animate and narrate.
type EventKind string

// The kinds of event that games share.
const (
	EventDeal    EventKind = "deal"    // cards are dealt, or put out for the game
	EventDraw    EventKind = "draw"    // a card comes from the stock
	EventTake    EventKind = "take"    // a card comes from the discard pile
	EventDiscard EventKind = "discard" // a card goes to the discard pile
	EventShuffle EventKind = "shuffle" // cards are shuffled to make a face-down pile
	EventLay     EventKind = "lay"     // cards go on the table
	EventShow    EventKind = "show"    // cards are shown where they lie
	EventAsk     EventKind = "ask"     // a player is asked for a card
	EventGive    EventKind = "give"    // cards are handed over
	EventRefuse  EventKind = "refuse"  // an ask is answered with no card
	EventGather  EventKind = "gather"  // cards are collected for a new deal
	EventRound   EventKind = "round"   // a round begins
	EventScore   EventKind = "score"   // a score changes
	EventOver    EventKind = "over"    // the game ends
)

// An Event is one thing that happened, as one seat saw it.
//
// Count cards leave the zone From and go on top of the zone To, in the order
// listed. An empty From or To is the dealer's hands. If the two are the same,
// the cards are shown and stay. If Count is 0, the cards are only spoken of.
// So a seat's old zones and its events give its new zones.
type Event struct {
	Kind  EventKind `json:"kind"`
	Seats []Seat    `json:"seats,omitempty"` // who acted, then to whom
	From  ZoneID    `json:"from,omitempty"`
	To    ZoneID    `json:"to,omitempty"`
	Count int       `json:"count"`
	Cards []Face    `json:"cards,omitempty"` // if this seat may see them
	Text  Phrase    `json:"text,omitzero"`   // the narration, unless it goes without saying
	// Move is the number of the move that caused the event, from 1, or 0 for
	// the opening deal. Only a match, which counts moves, sets it.
	Move int `json:"move"`
}

// reworded returns a copy of e with word applied to each of its phrases.
func (e Event) reworded(word func(Phrase) Phrase) Event {
	e.Seats, e.Cards, e.Text = slices.Clone(e.Seats), rewordedFaces(e.Cards, word), word(e.Text)
	return e
}

// Events is all that a move caused, secrets included. It gives up its content
// only through [Events.For], so nobody can forget to redact it. The zero value
// is empty, and a copy is independent.
type Events struct {
	last *record // a list from the last event back
}

type record struct {
	before *record
	// Where Events is an unexported field, fmt may follow one pointer, but never two.
	event      *Event
	secret     bool
	knowers    Seats
	publicText Phrase
}

// Add records an event that everyone sees.
func (e *Events) Add(event Event) { e.last = &record{before: e.last, event: &event} }

// AddSecret records an event whose cards only knower sees.
// Everyone else gets it without the cards, and with publicText for its text.
// publicText takes nothing from the event, so give it all its arguments.
func (e *Events) AddSecret(event Event, knower Seat, publicText Phrase) {
	e.AddSecretAmong(event, SeatsOf(knower), publicText)
}

// AddSecretAmong is like [Events.AddSecret] for cards that several seats see,
// such as one that is passed face down from hand to hand.
func (e *Events) AddSecretAmong(event Event, knowers Seats, publicText Phrase) {
	e.last = &record{e.last, &event, true, knowers, publicText}
}

// For returns the events as seat saw them, in order, in memory of their own.
func (e Events) For(seat Seat) []Event {
	events := []Event{}
	for r := e.last; r != nil; r = r.before {
		event := *r.event
		if r.secret && !r.knowers.Has(seat) {
			event.Cards, event.Text = nil, r.publicText
		}
		events = append(events, event.reworded(Phrase.clone))
	}
	slices.Reverse(events)
	return events
}

// Format prints the kinds of the events, whatever the verb, so that a log cannot leak.
func (e Events) Format(f fmt.State, _ rune) {
	var kinds []EventKind
	for _, event := range e.For(Spectator) {
		kinds = append(kinds, event.Kind)
	}
	_, _ = fmt.Fprint(f, kinds)
}

// LogValue logs the same as Format prints.
func (e Events) LogValue() slog.Value { return slog.StringValue(fmt.Sprint(e)) }

// MarshalJSON always fails, as it cannot know who is to read the events.
// Marshal what [Events.For] returns.
func (e Events) MarshalJSON() ([]byte, error) {
	return nil, errors.New("events hold secrets, and have no JSON: marshal the result of For(seat)")
}

// UnmarshalJSON always fails, as [Events.MarshalJSON] does.
func (e *Events) UnmarshalJSON([]byte) error {
	return errors.New("events have no JSON: read a slice of Event")
}
