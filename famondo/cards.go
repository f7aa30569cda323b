package famondo

import (
	"fmt"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

// A Continent is one of the five, with the number printed on its cards.
type Continent uint8

// The continents.
const (
	Europe Continent = iota + 1
	Asia
	Oceania
	Africa
	Americas
)

var continentNames = []string{"none", "europe", "asia", "oceania", "africa", "americas"}

// String returns the first part of its cards' names, such as "europe".
func (c Continent) String() string { return notation.Word(c, continentNames) }

// A Role is what a Continent card is in a family.
type Role uint8

// The roles. A family needs each of them.
const (
	Parent Role = iota + 1
	Child
	Animal
)

var roleNames = []string{"none", "parent", "child", "animal"}

// String returns the middle part of its cards' names, such as "parent".
func (r Role) String() string { return notation.Word(r, roleNames) }

// A Special is what a Special card does.
type Special uint8

// The three attacks, and the defence against them.
const (
	Adoption  Special = iota + 1 // takes a card that an opponent has in play
	Broom                        // makes an opponent discard a card from play
	Overslept                    // makes an opponent skip a turn
	Umbrella                     // cancels an attack
)

var specialNames = []string{"none", "adoption", "broom", "overslept", "umbrella"}

// String returns the first part of its cards' names, such as "broom".
func (s Special) String() string { return notation.Word(s, specialNames) }

// A Card is a Continent card, from [CardOf], or a Special. The zero Card is neither.
// Cards sort by continent, then role, then number, and the Specials come last.
type Card uint8

const (
	continents = 5
	roles      = 3
	maxCopies  = 6 // of one role in one continent
)

// The Specials.
const (
	Adoption1 Card = iota + 1 + continents*roles*maxCopies
	Adoption2
	Broom1
	Broom2
	Broom3
	Overslept1
	Overslept2
	Overslept3
	Overslept4
	Umbrella1
	Umbrella2
	Umbrella3
	Umbrella4
	Umbrella5
	Umbrella6
)

var (
	continentCards = card.Range(1, Adoption1-1)
	specials       = card.Range(Adoption1, Umbrella6)
	adoptions      = card.Range(Adoption1, Adoption2)
	brooms         = card.Range(Broom1, Broom3)
	oversleeps     = card.Range(Overslept1, Overslept4)
	umbrellas      = card.Range(Umbrella1, Umbrella6)
	attacks        = specials.Minus(umbrellas)
)

// CardOf returns the Continent card with that number, from 1 to 6, or the zero
// Card if there is none. The usual pack has the numbers 1 to 3.
func CardOf(continent Continent, role Role, number int) Card {
	if continent < Europe || continent > Americas || role < Parent || role > Animal || number < 1 || number > maxCopies {
		return 0
	}
	return (Card(continent-Europe)*roles+Card(role-Parent))*maxCopies + Card(number)
}

// Pack returns the usual 60 cards. [View.Pack] gives those of a particular game.
func Pack() card.Set[Card] { return packOf([roles]int{usualCopies, usualCopies, usualCopies}, false) }

// packOf returns the pack that has so many cards of each role in each continent.
func packOf(copies [roles]int, simplified bool) (cards card.Set[Card]) {
	for continent := Europe; continent <= Americas; continent++ {
		for role := Parent; role <= Animal; role++ {
			cards = cards.Union(card.Range(CardOf(continent, role, 1), CardOf(continent, role, copies[role-Parent])))
		}
	}
	if simplified {
		return cards
	}
	return cards.Union(specials)
}

// copiesOf returns all the cards of one continent and role that any pack can have.
func copiesOf(continent Continent, role Role) card.Set[Card] {
	return card.Range(CardOf(continent, role, 1), CardOf(continent, role, maxCopies))
}

// Continent returns the continent of a Continent card, and otherwise 0.
func (c Card) Continent() Continent {
	if c < 1 || c >= Adoption1 {
		return 0
	}
	return Europe + Continent((c-1)/(roles*maxCopies))
}

// Role returns the role of a Continent card, and otherwise 0.
func (c Card) Role() Role {
	if c < 1 || c >= Adoption1 {
		return 0
	}
	return Parent + Role((c-1)/maxCopies%roles)
}

// Special returns what a Special card does, and otherwise 0.
func (c Card) Special() Special {
	switch {
	case c < Adoption1 || c > Umbrella6:
		return 0
	case c < Broom1:
		return Adoption
	case c < Overslept1:
		return Broom
	case c < Umbrella1:
		return Overslept
	}
	return Umbrella
}

var (
	continentTitles = [...]string{Europe: "Europe", Asia: "Asia", Oceania: "Oceania", Africa: "Africa", Americas: "Americas"}
	roleTitles      = [...]string{Parent: "Parent", Child: "Child", Animal: "Animal"}

	// species are the titles of each continent's first Animals.
	species = [...][]string{
		Europe:   {"Wolf", "Brown Bear", "Wild Boar"},
		Asia:     {"Panda", "Tiger", "Orangutan"},
		Oceania:  {"Kangaroo", "Koala", "Green Turtle"},
		Africa:   {"Lion", "Elephant", "Rhinoceros"},
		Americas: {"Bison", "Llama", "Parrot"},
	}
)

var names = func() *card.Names[Card] {
	var titles []string
	for c := range continentCards.All() {
		title := fmt.Sprintf("%s %s %d", continentTitles[c.Continent()], roleTitles[c.Role()], c.number())
		if c.species() != "" {
			title += "|" + c.species()
		}
		titles = append(titles, title)
	}
	return card.MustNumber[Card](append(titles,
		"Adoption 1", "Adoption 2",
		"Broom 1", "Broom 2", "Broom 3",
		"Overslept 1", "Overslept 2", "Overslept 3", "Overslept 4",
		"Umbrella 1", "Umbrella 2", "Umbrella 3", "Umbrella 4", "Umbrella 5", "Umbrella 6",
	)...)
}()

// number tells a Continent card from the others of its continent and role.
func (c Card) number() int { return int(c-1)%maxCopies + 1 }

func (c Card) species() string {
	if named := species[c.Continent()]; c.Role() == Animal && c.number() <= len(named) {
		return named[c.number()-1]
	}
	return ""
}

// ParseCard returns the card with that name or title, forgiving letter case, spaces
// and punctuation. Its error is a [*card.UnknownError], which suggests the nearest.
func ParseCard(name string) (Card, error) { return names.Parse(name) }

// String returns the card's name in moves and files, such as "europe-animal-1".
func (c Card) String() string { return names.ID(c) }

// Title returns the card's name for display, such as "Asia Child 2" or "Wolf".
func (c Card) Title() string {
	if title := c.species(); title != "" {
		return title
	}
	return names.Title(c)
}

// MarshalText returns the same as String, or an error if c is not a card.
func (c Card) MarshalText() ([]byte, error) { return names.Marshal(c) }

// UnmarshalText reads a name as [ParseCard] does.
func (c *Card) UnmarshalText(text []byte) error { return names.Unmarshal(c, text) }

// Face returns the card as a front-end shows it. Its Kind is its [Role] or
// [Special]. A Continent card's Group is its continent, and its Mark that one's number.
func (c Card) Face() play.Face {
	face := play.NamedFace("famondo.card.", names, c)
	if special := c.Special(); special != 0 {
		face.Kind, face.Caption = special.String(), play.Say("famondo.caption."+special.String())
	}
	if continent := c.Continent(); continent != 0 {
		face.Kind, face.Group = c.Role().String(), continent.String()
		face.Colour, face.Mark = int(continent), fmt.Sprint(uint8(continent))
		face.Caption = play.Say("famondo.continent." + face.Group)
	}
	return face
}
