package snap

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
)

const packSize = famo.Sets * famo.SetSize

// pack is the cards in play: all but the Joker.
var pack = famo.Families().Pack()

// A row holds all the cards in play, seat after seat. Each seat's face-up cards
// come first, from the oldest, and then its face-down cards from the top. So a
// flip moves no card, only the border between the two.
type row [packSize]famo.Card

// piles says where one seat's cards lie in a row:
//
//	start     next        settled     end
//	| face up | shuffled  | claimed   |
//
// Nobody knows the order of the shuffled cards. All saw the claimed ones go under.
type piles struct {
	start, next, settled, end uint8
	showing                   famo.Card // the character of the top face-up card, if any
}

func (p *piles) owned() int    { return int(p.end - p.start) }
func (p *piles) faceDown() int { return int(p.end - p.next) }

func (r *row) owned(p *piles) []famo.Card    { return r[p.start:p.end] }
func (r *row) faceUp(p *piles) []famo.Card   { return r[p.start:p.next] }
func (r *row) faceDown(p *piles) []famo.Card { return r[p.next:p.end] }
func (r *row) shuffled(p *piles) []famo.Card { return r[p.next:p.settled] }
func (r *row) claimed(p *piles) []famo.Card  { return r[p.settled:p.end] }

// put lays one seat's cards in the row from start on, and returns their piles.
func (r *row) put(start uint8, faceUp, shuffled, claimed []famo.Card) piles {
	p := piles{start: start}
	p.next = p.start + uint8(copy(r[p.start:], faceUp))
	p.settled = p.next + uint8(copy(r[p.next:], shuffled))
	p.end = p.settled + uint8(copy(r[p.settled:], claimed))
	if len(faceUp) > 0 {
		p.showing = faceUp[len(faceUp)-1].Character()
	}
	return p
}

// wholeSets reports whether cards has all four of each set that it has begun.
func wholeSets(cards []famo.Card) bool {
	return len(cards)%famo.SetSize == 0 && famo.Families().Wanted(card.SetOf(cards...)).IsEmpty()
}
