package snapshot

import (
	"fmt"
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/parlour/parlour/play"
)

// An Audit keeps the first fault found in a snapshot. Its methods return harmless
// values after a fault, so that a game can read on without checking each.
// Their name argument is the snapshot's key, for the error to quote.
type Audit struct {
	header  Header
	players int
	fault   string
}

// Require records fault unless ok, and returns ok.
func (a *Audit) Require(ok bool, fault string) bool {
	if !ok && a.fault == "" {
		a.fault = fault
	}
	return ok
}

// Number returns n, which must be within the bounds.
func (a *Audit) Number(name string, n, least, most int) int {
	if n < least || n > most {
		a.Require(false, fmt.Sprintf("%s is %d, and must be from %d to %d", name, n, least, most))
		return least
	}
	return n
}

// Players returns the header's number of players, which must be within the
// bounds. Call it first: all that concerns seats goes by it.
func (a *Audit) Players(least, most int) int {
	a.players = a.Number("players", a.header.Players, least, most)
	return a.players
}

// Seat returns seat, which must be at the table.
func (a *Audit) Seat(name string, seat play.Seat) play.Seat {
	return play.Seat(a.Number(name, int(seat), 0, a.players-1))
}

// Seats returns the set of the seats, which must be at the table.
func (a *Audit) Seats(name string, seats []play.Seat) play.Seats {
	var set play.Seats
	for _, seat := range seats {
		set = set.With(a.Seat("a seat in "+name, seat))
	}
	return set
}

// Phase returns the place of phase among a game's words for its phases. The
// first of them is the zero state's, and is refused.
func (a *Audit) Phase(phase string, words []string) uint8 {
	place := slices.Index(words, phase)
	if place < 1 {
		a.Require(false, fmt.Sprintf("there is no phase %.60q", phase))
		return 1
	}
	return uint8(place)
}

// EachSeat returns list, which must have one entry for each player.
func EachSeat[T any](a *Audit, name string, list []T) []T {
	if !a.Require(len(list) == a.players, name+" must have one entry for each player") {
		return make([]T, a.players)
	}
	return list
}

// Counts copies a count for each player into dst, and returns their sum.
// Each must be within the bounds.
func Counts[N constraints.Integer](a *Audit, name string, dst []N, counts []int, least, most int) (sum int) {
	for seat, n := range EachSeat(a, name, counts)[:min(a.players, len(dst))] {
		dst[seat] = N(a.Number("an entry of "+name, n, least, most))
		sum += int(dst[seat])
	}
	return sum
}
