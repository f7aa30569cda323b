package snapshot

import (
	"fmt"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
)

// A Census checks that each card of a pack lies in exactly one place.
type Census[C card.Card] struct {
	audit        *Audit
	pack, placed card.Set[C]
}

// NewCensus starts on a pack, and reports its faults to a.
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

// Pile counts the cards of a pile, whose top card is last.
func (c *Census[C]) Pile(cards []C) deck.Pile[C] {
	c.Set(cards)
	return deck.PileOf(cards...)
}

// Deal counts the lists that [BySeat] wrote, gives each seat its cards, and returns them all.
func (c *Census[C]) Deal(hands *card.Hands[play.Seat, C], name string, lists [][]C) (all card.Set[C]) {
	for seat, list := range EachSeat(c.audit, name, lists) {
		cards := c.Set(list)
		hands.GiveAll(play.Seat(seat), cards)
		all = all.Union(cards)
	}
	return all
}

// Close checks that no card is left over, and reports whether the audit has found
// no fault so far. Until then, a game must not trust the cards enough to index by them.
func (c *Census[C]) Close() bool {
	if missing := c.pack.Minus(c.placed); !missing.IsEmpty() {
		c.audit.Require(false, fmt.Sprintf("%v is missing", missing.First()))
	}
	return c.audit.fault == ""
}

// BySeat lists each player's cards, for writing a snapshot.
func BySeat[C card.Card](players int, cards func(play.Seat) card.Set[C]) [][]C {
	lists := [][]C{}
	for seat := range play.AllSeats(players).All() {
		lists = append(lists, cards(seat).Cards())
	}
	return lists
}
