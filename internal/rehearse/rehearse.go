// Package rehearse sets up and plays the positions of the games' tests.
package rehearse

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/parlour/parlour/play"
)

// Order returns the order of the pack that deals these hands, the starter's first.
func Order[C any](hands ...[]C) (order []C) {
	for i := range hands[0] {
		for _, hand := range hands {
			if i < len(hand) {
				order = append(order, hand[i])
			}
		}
	}
	return order
}

// Play returns the state after the moves, which must be legal.
func Play[S play.State[S, M, V], M play.Move, V any](t testing.TB, s S, moves ...M) S {
	t.Helper()
	for _, m := range moves {
		next, err := s.Apply(m)
		if err != nil || !slices.Contains(s.Legal(m.Seat()), m) {
			t.Fatalf("seat %d cannot play %v, or it is not listed: error %v, in %v", m.Seat(), m, err, s)
		}
		s = next
	}
	return s
}

// Refuse checks that a move is not listed, is refused for that reason, and changes nothing.
func Refuse[S play.State[S, M, V], M play.Move, V any](t testing.TB, s S, m M, reason play.Reason) {
	t.Helper()
	next, err := s.Apply(m)
	if !errors.Is(err, reason) || !errors.Is(err, play.ErrIllegalMove) {
		t.Errorf("seat %d played %v and got error %v, not %v", m.Seat(), m, err, reason)
	} else if next != s || slices.Contains(s.Legal(m.Seat()), m) {
		t.Errorf("seat %d was refused %v, but it is listed or changed the state", m.Seat(), m)
	}
}

// Narrate returns what a seat is told of a move.
func Narrate[S play.State[S, M, V], M play.Move, V any](t testing.TB, words play.Catalogue, s S, m M, seat play.Seat) []string {
	t.Helper()
	_, events, err := s.Step(m)
	if err != nil {
		t.Fatal(err)
	}
	return play.Narrator{Words: words}.Lines(events.For(seat))
}

// Snapshot returns the snapshot of s, with the keys of the JSON object patch put over its own.
func Snapshot(t testing.TB, s json.Marshaler, patch string) []byte {
	t.Helper()
	var keys, changes map[string]json.RawMessage
	data, err := s.MarshalJSON()
	if err := errors.Join(err, json.Unmarshal(data, &keys), json.Unmarshal([]byte(patch), &changes)); err != nil {
		t.Fatal(err)
	}
	maps.Copy(keys, changes)
	if data, err = json.Marshal(keys); err != nil {
		t.Fatal(err)
	}
	return data
}

// Recast returns what the JSON of from is read as, in another type.
func Recast[To, From any](from From) (to To, err error) {
	data, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(data, &to)
	}
	return to, err
}
