// Package pack builds the tables behind a pack of cards.
package pack

import (
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Names names the cards from 1 up. A title may be followed by other names that
// the card answers to: "Christiania|Oslo".
func Names[C card.Card](titles ...string) *card.Names[C] {
	names := make(map[C][]string, len(titles))
	for i, title := range titles {
		names[C(i+1)] = strings.Split(title, "|")
	}
	return card.MustNames(names)
}

// Families divides cards into runs, each beginning at a card that heads one.
func Families[C card.Card](cards card.Set[C], heads func(C) bool) card.Families[C] {
	var sets []card.Set[C]
	for c := range cards.All() {
		if heads(c) {
			sets = append(sets, card.Set[C]{})
		}
		sets[len(sets)-1] = sets[len(sets)-1].With(c)
	}
	return card.MustFamilies(sets...)
}

// Words returns the titles of the cards, each under prefix and its ID.
func Words[C card.Card](prefix string, cards card.Set[C], names *card.Names[C]) play.Catalogue {
	words := play.Catalogue{}
	for c := range cards.All() {
		words[prefix+names.ID(c)] = names.Title(c)
	}
	return words
}

// Face returns a face with only an ID, and a title that [Words] has.
func Face[C card.Card](prefix string, c C, names *card.Names[C]) play.Face {
	if !names.Has(c) {
		return play.Face{ID: names.ID(c), Title: play.Phrase{Text: names.ID(c)}}
	}
	return play.Face{ID: names.ID(c), Title: play.Say(prefix + names.ID(c))}
}
