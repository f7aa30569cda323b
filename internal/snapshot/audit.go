package snapshot

import (
	"fmt"
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/spelling"
	"github.com/parlour/parlour/play"
)

// An Audit keeps the first fault found in a snapshot. Its helpers return
// harmless values after a fault, so that a game can read on without panicking.
type Audit struct{ fault string }

// Failed reports whether a fault was found.
func (a *Audit) Failed() bool { return a.fault != "" }

// Require records fault unless ok, and returns ok.
func (a *Audit) Require(ok bool, fault string) bool {
	if !ok && !a.Failed() {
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

// Seat returns seat, which must be at the table.
func (a *Audit) Seat(name string, seat play.Seat, players int) play.Seat {
	return play.Seat(a.Number(name, int(seat), 0, players-1))
}

// Seats returns the set of the seats, which must be at the table.
func (a *Audit) Seats(name string, seats []play.Seat, players int) play.Seats {
	var set play.Seats
	for _, seat := range seats {
		set = set.With(a.Seat("a seat in "+name, seat, players))
	}
	return set
}

// EachSeat returns list, which must have one entry for each player.
func EachSeat[T any](a *Audit, name string, list []T, players int) []T {
	if !a.Require(len(list) == players, name+" must have one entry for each player") {
		return make([]T, players)
	}
	return list
}

// Counts fills dst, which has an entry for each player, and returns their sum.
func Counts[N constraints.Integer](a *Audit, name string, dst []N, counts []int, least, most int) (sum int) {
	for seat, n := range EachSeat(a, name, counts, len(dst)) {
		dst[seat] = N(a.Number("an entry of "+name, n, least, most))
		sum += int(dst[seat])
	}
	return sum
}

// Phase returns the phase with that name. Phase 0, of the zero state, has none.
func Phase[P ~uint8](a *Audit, name string, names []string) P {
	phase := slices.Index(names, name)
	if !a.Require(phase > 0, "there is no phase "+spelling.Quote(name)) {
		return 1
	}
	return P(phase)
}

// A Census checks that each card of a pack lies in exactly one place.
type Census[C card.Card] struct {
	audit        *Audit
	pack, placed card.Set[C]
}

// NewCensus starts on a pack.
func NewCensus[C card.Card](a *Audit, pack card.Set[C]) *Census[C] {
	return &Census[C]{audit: a, pack: pack}
}

// Set counts the cards of one place.
func (c *Census[C]) Set(cards []C) card.Set[C] {
	for _, next := range cards {
		if !c.pack.Has(next) {
			c.audit.Require(false, fmt.Sprintf("%v does not belong there", next))
		} else if c.placed.Has(next) {
			c.audit.Require(false, fmt.Sprintf("%v appears twice", next))
		}
		c.placed = c.placed.With(next)
	}
	return card.SetOf(cards...).Intersect(c.pack)
}

// Pile counts the cards of a pile.
func (c *Census[C]) Pile(cards []C) deck.Pile[C] {
	c.Set(cards)
	return deck.PileOf(cards...)
}

// Deal counts each seat's cards, gives them to it, and returns them all.
func (c *Census[C]) Deal(hands *card.Hands[play.Seat, C], name string, lists [][]C, players int) (all card.Set[C]) {
	for seat, list := range EachSeat(c.audit, name, lists, players) {
		cards := c.Set(list)
		hands.GiveAll(play.Seat(seat), cards)
		all = all.Union(cards)
	}
	return all
}

// Close checks that no card is left over, and reports whether all is well so far.
func (c *Census[C]) Close() bool {
	if missing := c.pack.Minus(c.placed); !missing.IsEmpty() {
		c.audit.Require(false, fmt.Sprintf("%v is missing", missing.First()))
	}
	return !c.audit.Failed()
}

// BySeat lists each player's cards, for writing a snapshot.
func BySeat[C card.Card](players int, cards func(play.Seat) card.Set[C]) [][]C {
	lists := make([][]C, players)
	for seat := range lists {
		lists[seat] = cards(play.Seat(seat)).Cards()
	}
	return lists
}
