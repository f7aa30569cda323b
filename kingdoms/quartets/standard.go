package quartets

import (
	"strings"
	"sync"

	"github.com/parlour/parlour/play"
)

// standardFamilies is our own pack: each family's key, and then the key and
// picture of each of its cards. Their words are in the catalogues.
var standardFamilies = [][]string{
	{"mammals", "whale 🐋", "bat 🦇", "elephant 🐘", "kangaroo 🦘", "giraffe 🦒", "beaver 🦫"},
	{"birds", "owl 🦉", "penguin 🐧", "flamingo 🦩", "swan 🦢", "parrot 🦜", "peacock 🦚"},
	{"insects", "bee 🐝", "ant 🐜", "butterfly 🦋", "ladybird 🐞", "cricket 🦗", "mosquito 🦟"},
	{"sea", "octopus 🐙", "shark 🦈", "crab 🦀", "squid 🦑", "turtle 🐢", "lobster 🦞"},
	{"fruit", "apple 🍎", "banana 🍌", "cherry 🍒", "pineapple 🍍", "strawberry 🍓", "lemon 🍋"},
	{"vegetables", "carrot 🥕", "potato 🥔", "onion 🧅", "broccoli 🥦", "cucumber 🥒", "sweetcorn 🌽"},
	{"space", "sun 🌞", "moon 🌙", "earth 🌍", "saturn 🪐", "comet ☄️", "galaxy 🌌"},
}

// standardKeys has an entry for each card, with keys in place of its words.
var standardKeys = sync.OnceValue(func() (keys []entry) {
	for _, family := range standardFamilies {
		for _, c := range family[1:] {
			key, picture, _ := strings.Cut(c, " ")
			keys = append(keys, entry{"quartets.family." + family[0], "quartets.card." + key, "quartets.note." + key, picture})
		}
	}
	return keys
})

// standardIn returns the entries of our own pack, in a catalogue's words.
func standardIn(catalogue play.Catalogue) (entries []entry) {
	narrator := play.Narrator{Words: catalogue}
	for _, e := range standardKeys() {
		for _, column := range []int{familyColumn, cardColumn, noteColumn} {
			e[column] = tidy(narrator.Say(play.Say(e[column])))
		}
		entries = append(entries, e)
	}
	return entries
}

var standard = sync.OnceValue(func() *contents {
	p, err := newContents(standardIn(words.In("en")))
	if err != nil {
		panic(err) // the pack is written in the program
	}
	return p
})

// examplePack returns our own pack as a player of some language would write it.
// A translation that breaks the limits of a pack gives way to the English.
func examplePack(catalogue play.Catalogue) Pack {
	pack, _ := ReadPack(strings.NewReader(cleanText(standardIn(catalogue))))
	return pack
}
