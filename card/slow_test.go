package card_test

import (
	"slices"

	"github.com/parlour/parlour/card"
)

// This file holds slow, plain twins of the bit-twiddling types. They are meant
// to be obviously right, so that the quick ones can be tested against them.

type (
	pip    uint8 // a card
	holder int
)

// A slowSet says of each card whether it is in.
type slowSet [card.Limit]bool

func slowSetWhere(in func(pip) bool) (s slowSet) {
	for c := range s {
		s[c] = in(pip(c))
	}
	return s
}

func slowSetOf(cards ...pip) slowSet {
	return slowSetWhere(func(c pip) bool { return slices.Contains(cards, c) })
}

func (s slowSet) has(c pip) bool { return c < card.Limit && s[c] }

func (s slowSet) cards() []pip {
	cards := []pip{}
	for c, in := range s {
		if in {
			cards = append(cards, pip(c))
		}
	}
	return cards
}

// slowHands maps each card that is held to its holder.
type slowHands map[pip]holder

func (h slowHands) give(to holder, cards ...pip) {
	for _, c := range cards {
		delete(h, c)
		if 0 <= to && to < card.MaxHolders && c < card.Limit {
			h[c] = to
		}
	}
}

func (h slowHands) holder(c pip) holder {
	if who, held := h[c]; held {
		return who
	}
	return -1
}

func (h slowHands) of(who holder) []pip {
	return slowSetWhere(func(c pip) bool { return who >= 0 && h.holder(c) == who }).cards()
}

// slowFamilies lists the cards of each family.
type slowFamilies [][]pip

// where returns the cards of the families that pass a test on how many of them are in hand.
func (f slowFamilies) where(hand slowSet, test func(held, size int) bool) slowSet {
	var cards []pip
	for _, family := range f {
		held := 0
		for _, c := range family {
			if hand.has(c) {
				held++
			}
		}
		if test(held, len(family)) {
			cards = append(cards, family...)
		}
	}
	return slowSetOf(cards...)
}
