package deck

import (
	"fmt"
	"iter"
	"slices"

	"github.com/parlour/parlour/card"
)

// A Pile is an immutable, comparable stack of cards. The zero Pile is empty.
// Wherever its cards are listed, the top card comes last.
type Pile[C card.Card] struct {
	// One byte a card. A string can be compared and shared, and drawing from
	// it copies nothing.
	cards string
}

// PileOf returns a pile of the given cards, the last on top.
func PileOf[C card.Card](cards ...C) Pile[C] {
	var room [card.Limit]byte
	bytes := room[:0]
	for _, c := range cards {
		bytes = append(bytes, byte(c))
	}
	return Pile[C]{string(bytes)}
}

// Len returns the number of cards in p.
func (p Pile[C]) Len() int { return len(p.cards) }

// IsEmpty reports whether p has no cards.
func (p Pile[C]) IsEmpty() bool { return p.cards == "" }

// Top returns the top card, or the zero card if p is empty.
func (p Pile[C]) Top() C {
	if p.cards == "" {
		return 0
	}
	return C(p.cards[len(p.cards)-1])
}

// Draw returns the top card and the pile beneath it.
// An empty pile gives the zero card, and stays empty.
func (p Pile[C]) Draw() (top C, rest Pile[C]) {
	if p.cards == "" {
		return 0, p
	}
	last := len(p.cards) - 1
	return C(p.cards[last]), Pile[C]{p.cards[:last]}
}

// Push returns p with c on top.
func (p Pile[C]) Push(c C) Pile[C] {
	var room [card.Limit]byte
	return Pile[C]{string(append(append(room[:0], p.cards...), byte(c)))}
}

// All yields the cards of p from the bottom up.
func (p Pile[C]) All() iter.Seq[C] {
	return func(yield func(C) bool) {
		for i := range len(p.cards) {
			if !yield(C(p.cards[i])) {
				return
			}
		}
	}
}

// Cards returns the cards of p from the bottom up, in a new slice that is never nil.
func (p Pile[C]) Cards() []C {
	cards := make([]C, len(p.cards))
	for i := range cards {
		cards[i] = C(p.cards[i])
	}
	return cards
}

// Set returns the cards of p without their order.
func (p Pile[C]) Set() card.Set[C] {
	var set card.Set[C]
	for c := range p.All() {
		set = set.With(c)
	}
	return set
}

// String lists the cards as a slice of them would print.
func (p Pile[C]) String() string { return fmt.Sprint(p.Cards()) }

// MarshalJSON returns an array of the cards of p, from the bottom up.
func (p Pile[C]) MarshalJSON() ([]byte, error) { return card.List[C](p.Cards()).MarshalJSON() }

// UnmarshalJSON reads what MarshalJSON writes. An error, or null, leaves p unchanged.
func (p *Pile[C]) UnmarshalJSON(data []byte) error {
	var cards card.List[C]
	err := cards.UnmarshalJSON(data)
	if cards != nil {
		*p = PileOf(cards...)
	}
	return err
}

// Deal hands out the top count cards of p, or all if it has fewer, one to each
// of the holders in turn. It returns their hands and the cards that are left.
// It deals nothing unless there are holders, and [card.Hands] has room for each.
func Deal[H ~int, C card.Card](p Pile[C], count int, holders ...H) (hands card.Hands[H, C], rest Pile[C]) {
	if len(holders) == 0 || slices.Min(holders) < 0 || slices.Max(holders) >= card.MaxHolders {
		return hands, p
	}
	for i := range min(count, p.Len()) {
		var c C
		c, p = p.Draw()
		hands.Give(holders[i%len(holders)], c)
	}
	return hands, p
}
