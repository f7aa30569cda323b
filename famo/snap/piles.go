package snap

import (
	"slices"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

const packSize = famo.Sets * famo.SetSize

// piles is every seat's face-up and face-down pile, packed into one row of cards
// so that a State is small and allocates nothing. Each seat has three stretches:
//
//	| face up     | shuffled   claimed   | face up …
//	oldest … top    top … face down … bottom
//
// Nobody knows the order of the shuffled cards. All saw the claimed ones go under.
// A flip moves no card, only the border between the two piles.
//
// The slices that its methods return are of the row itself.
type piles struct {
	row [packSize]famo.Card
	// borders[3*seat+part] is where that stretch begins, and the next entry where it ends.
	borders [maxPlayers*parts + 1]uint8
}

// The stretches of one seat.
const (
	faceUpPart = iota
	shuffledPart
	claimedPart
	parts
)

// between returns a seat's cards, from the start of one part to the start of another.
func (p *piles) between(seat play.Seat, from, to int) []famo.Card {
	own := p.borders[seat*parts:]
	return p.row[own[from]:own[to]]
}

func (p *piles) owned(seat play.Seat) []famo.Card    { return p.between(seat, faceUpPart, parts) }
func (p *piles) faceUp(seat play.Seat) []famo.Card   { return p.between(seat, faceUpPart, shuffledPart) }
func (p *piles) faceDown(seat play.Seat) []famo.Card { return p.between(seat, shuffledPart, parts) }
func (p *piles) shuffled(seat play.Seat) []famo.Card {
	return p.between(seat, shuffledPart, claimedPart)
}
func (p *piles) claimed(seat play.Seat) []famo.Card { return p.between(seat, claimedPart, parts) }

// put gives a seat its cards. The seats must be filled in order, from 0 up.
func (p *piles) put(seat play.Seat, faceUp, shuffled, claimed []famo.Card) {
	own := p.borders[seat*parts:]
	for part, cards := range [parts][]famo.Card{faceUp, shuffled, claimed} {
		own[part+1] = own[part] + uint8(copy(p.row[own[part]:], cards))
	}
	for later := range own[parts+1:] {
		own[parts+1+later] = own[parts]
	}
}

// dealPiles shares out stock face down, one card at a time from the first seat on.
// The first card that a seat is dealt is the top of its pile.
func dealPiles(stock deck.Pile[famo.Card], players int, first play.Seat) (p piles) {
	var (
		hands [maxPlayers][packSize / minPlayers]famo.Card
		sizes [maxPlayers]int
	)
	for seat := first; !stock.IsEmpty(); seat = seat.Left(players) {
		hands[seat][sizes[seat]], stock = stock.Draw()
		sizes[seat]++
	}
	for seat := range play.Seat(players) {
		p.put(seat, nil, hands[seat][:sizes[seat]], nil)
	}
	return p
}

// flip moves a seat's top face-down card onto its face-up pile, and returns it.
func (p *piles) flip(seat play.Seat) famo.Card {
	own := p.borders[seat*parts:]
	c := p.row[own[shuffledPart]]
	own[shuffledPart]++
	own[claimedPart] = max(own[claimedPart], own[shuffledPart])
	return c
}

// turnOver makes the face-up pile of a seat that has no other its face-down one.
func (p *piles) turnOver(seat play.Seat) {
	own := p.borders[seat*parts:]
	own[shuffledPart] = own[faceUpPart]
}

// slideUnder puts one seat's face-up pile under another's face-down pile, oldest card first.
func (p *piles) slideUnder(from, to play.Seat) {
	var room [packSize]famo.Card
	pile := room[:copy(room[:], p.faceUp(from))]
	size := uint8(len(pile))

	// The cards between its old place and its new one close the gap, and their borders follow.
	old, under := int(from*parts), int(to*parts+parts)
	start, end := p.borders[old], p.borders[under]
	if old < under {
		copy(p.row[start:], p.row[start+size:end])
		copy(p.row[end-size:], pile)
		for i := old + 1; i < under; i++ {
			p.borders[i] -= size
		}
		return
	}
	copy(p.row[end+size:], p.row[end:start])
	copy(p.row[end:], pile)
	for i := under; i <= old; i++ {
		p.borders[i] += size
	}
}

// cards returns every card that the piles name.
func (p *piles) cards() card.Set[famo.Card] { return card.SetOf(p.row[:]...) }

// reversed turns face-down cards from the order of the row, top first, to that
// of a [deck.Pile], top last, or back again.
func reversed(cards []famo.Card) []famo.Card {
	cards = append([]famo.Card{}, cards...)
	slices.Reverse(cards)
	return cards
}
