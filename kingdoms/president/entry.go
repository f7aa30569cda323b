package president

import (
	"cmp"
	"slices"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

// An entry is a card in a hand, numbered by its name's place in the alphabet.
// A [kingdoms.Card] is numbered Kingdom by Kingdom, and a list in that order
// would give the answers away.
type entry uint8

var entries, entryCards = alphabetise()

// alphabetise returns each card's entry, and each entry's card. A number that is
// no card stands for itself, so that an error can still quote it.
func alphabetise() (entries [256]entry, cards [256]kingdoms.Card) {
	for i := range cards {
		cards[i] = kingdoms.Card(i)
	}
	slices.SortFunc(cards[1:1+kingdoms.Both.Pack().Len()], func(a, b kingdoms.Card) int {
		return cmp.Compare(a.String(), b.String())
	})
	for e, c := range cards {
		entries[c] = entry(e)
	}
	return entries, cards
}

func (e entry) card() kingdoms.Card { return entryCards[e] }

// Face shows a card in a hand, where a Town has nothing on it but its name.
func (e entry) Face() play.Face {
	face := e.card().Face()
	if e.card().IsKingdom() {
		return face
	}
	return play.Face{ID: face.ID, Title: face.Title, Kind: face.Kind}
}

func entriesOf(set card.Set[kingdoms.Card]) (hand card.Set[entry]) {
	for c := range set.All() {
		hand = hand.With(entries[c])
	}
	return hand
}

// byName lists the cards of a hand, in a new slice that is never nil.
func byName(hand card.Set[entry]) []kingdoms.Card {
	list := make([]kingdoms.Card, 0, hand.Len())
	for e := range hand.All() {
		list = append(list, e.card())
	}
	return list
}
