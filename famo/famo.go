// Package famo is the pack of FAMO: eleven characters from history, each with
// three clues to what made them famous, and a Joker. Packages pool, youngsters
// and snap below it are the games.
package famo

import (
	"strconv"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// A Card is one of the 45 cards. The zero Card is none of them.
type Card uint8

// The cards, set by set, each character before its clues.
const (
	Boadicea Card = iota + 1
	Sword
	Horses
	Chariot

	GraceDarling
	Lighthouse
	Oars
	Shipwreck

	FlorenceNightingale
	HeadDress
	HospitalBed
	Lamp

	WilliamTell
	Apple
	Quiver
	Bow

	FrancisDrake
	Bowls
	Green
	Armada

	WalterRaleigh
	Cloak
	Ruffle
	HatAndPlume

	GuyFawkes
	HousesOfParliament
	PowderBarrel
	Key

	RobertBruce
	Shield
	Spider
	Web

	DickTurpin
	Mask
	BlackBess
	Pistol

	JamesWatt
	Kettle
	SteamPump
	Apron

	AdmiralNelson
	ShipsCannon
	Telescope
	HMSVictory

	Joker
)

// The shape of the pack.
const (
	Sets    = 11 // how many sets there are
	SetSize = 4  // how many cards make one
)

var names = card.MustNumber[Card](
	"Boadicea", "Sword", "Horses", "Chariot",
	"Grace Darling", "Lighthouse", "Oars", "Shipwreck",
	"Florence Nightingale", "Head-dress", "Hospital Bed", "Lamp",
	"William Tell", "Apple", "Quiver", "Bow",
	"Francis Drake", "Bowls", "Green", "Armada",
	"Walter Raleigh", "Cloak", "Ruffle", "Hat and Plume",
	"Guy Fawkes", "Houses of Parliament", "Powder Barrel", "Key",
	"Robert Bruce", "Shield", "Spider", "Web",
	"Dick Turpin", "Mask", "Black Bess", "Pistol",
	"James Watt", "Kettle", "Steam Pump", "Apron",
	"Admiral Nelson", "Ships' Cannon", "Telescope", "H.M.S. Victory",
	"Joker",
)

var families = card.GroupBy(Pack().Without(Joker), Card.Character)

// Pack returns all 45 cards.
func Pack() card.Set[Card] { return card.Range(Boadicea, Joker) }

// Families returns the eleven sets. The Joker is in none.
func Families() card.Families[Card] { return families }

// ParseCard returns the card with that name, forgiving letter case, spaces and
// punctuation. Its error is a [*card.UnknownError], which suggests the nearest.
func ParseCard(name string) (Card, error) { return names.Parse(name) }

// Character returns the character whose set c is in. A set goes by that card's
// name. The Joker gives the zero Card.
func (c Card) Character() Card {
	if c < Boadicea || c >= Joker {
		return 0
	}
	return c - (c-Boadicea)%SetSize
}

// IsCharacter reports whether c is a character, and not a clue or the Joker.
func (c Card) IsCharacter() bool { return c != 0 && c == c.Character() }

// Set returns the four cards of the set that c is in. The Joker's is empty.
func (c Card) Set() card.Set[Card] { return families.Of(c) }

// String returns the card's name in moves and files, such as "hms-victory".
func (c Card) String() string { return names.ID(c) }

// Title returns the card's name as printed, such as "H.M.S. Victory".
func (c Card) Title() string { return names.Title(c) }

// MarshalText returns the same as String, or an error if c is not a card.
func (c Card) MarshalText() ([]byte, error) { return names.Marshal(c) }

// UnmarshalText reads a name as [ParseCard] does.
func (c *Card) UnmarshalText(text []byte) error { return names.Unmarshal(c, text) }

// Face returns the card as a front-end shows it.
// Its Kind is "character", "clue" or "joker", and its Mark is its set's number.
func (c Card) Face() play.Face {
	face := play.NamedFace("famo.", names, c)
	character := c.Character()
	if character == 0 {
		if c == Joker {
			face.Kind = "joker"
		}
		return face
	}
	face.Kind, face.Group, face.Colour = "character", character.String(), families.Index(c)+1
	face.Mark = strconv.Itoa(face.Colour)
	if c != character {
		face.Kind, face.Caption = "clue", character.Face().Title
	}
	return face
}
