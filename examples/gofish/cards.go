package main

import (
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

type (
	Rank uint8 // from 1, the Ace, to 13, the King
	Card uint8 // from 1 to 52, rank by rank
)

var suits = [4]struct {
	name, sign string
	colour     int // 0 is black, and 2 red
}{{"Clubs", "♣", 0}, {"Diamonds", "♦", 2}, {"Hearts", "♥", 2}, {"Spades", "♠", 0}}

var (
	rankNames = card.MustNumber[Rank]("Aces|Ace|A", "Twos|Two|2", "Threes|Three|3", "Fours|Four|4", "Fives|Five|5", "Sixes|Six|6",
		"Sevens|Seven|7", "Eights|Eight|8", "Nines|Nine|9", "Tens|Ten|10", "Jacks|Jack|J", "Queens|Queen|Q", "Kings|King|K")
	cardNames = card.MustNumber[Card](titles()...)
	pack      = card.Range[Card](1, 52)
	books     = card.GroupBy(pack, Card.rank)
)

func titles() (list []string) {
	for rank := range strings.FieldsSeq("Ace 2 3 4 5 6 7 8 9 10 Jack Queen King") {
		for _, suit := range suits {
			list = append(list, rank+" of "+suit.name+"|"+rank+suit.sign) // "8♥" may be typed too
		}
	}
	return list
}

func (c Card) rank() Rank           { return Rank((c + 3) / 4) }
func (r Rank) book() card.Set[Card] { return books.Of(Card(r) * 4) }

func (c Card) MarshalText() ([]byte, error)     { return cardNames.Marshal(c) }
func (c *Card) UnmarshalText(text []byte) error { return cardNames.Unmarshal(c, text) }

func (r Rank) Face() play.Face { return play.NamedFace("rank.", rankNames, r) }

func (c Card) Face() play.Face {
	face, suit := play.NamedFace("card.", cardNames, c), suits[(c-1)%4]
	face.Group, face.Sign, face.Colour = rankNames.ID(c.rank()), suit.sign, suit.colour
	return face
}

var words = play.CardWords("card.", cardNames).With(play.CardWords("rank.", rankNames), play.Catalogue{
	"go-fish.title":  "Go Fish",
	"go-fish.help":   "Lay the most books of four. Ask a player for a rank that you hold. If they have none, draw a card.",
	"go-fish.moves":  "ask SEAT RANK",
	"go-fish.prompt": "Your turn: choose a rank, and whom to ask for it.",
	"go-fish.more":   "More {card}",
	"go-fish.move":   "Ask {target} for {card}",
	"go-fish.ask":    "{seat, select, you {You ask} other {{seat} asks}} {target, select, you {you} other {{target}}} for {card}.",
	"go-fish.give":   "{seat, select, you {You hand} other {{seat} hands}} over {cards}.",
	"go-fish.refuse": "{seat, select, you {You say} other {{seat} says}} “Go fish!”",
	"go-fish.lucky":  "{seat, select, you {You fish} other {{seat} fishes}} out {cards}. What luck!",
	"go-fish.lay":    "{seat, select, you {You lay} other {{seat} lays}} a book: {cards}.",
})
