package quartets

import (
	"slices"

	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

// A table is what a State and a View have in common of the cards.
type table = asking.WideTable[Card]

func (p *public) actors() play.Seats {
	return play.AllSeats(p.players).Intersect(play.Seats{}.With(p.turn))
}

func (p *public) move(seat, target play.Seat, c Card) Move {
	return Move{notation.SeatOf(seat), notation.SeatOf(target), p.pack.contents().ids[c]}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, cards *table) []Move {
	if !p.actors().Has(seat) {
		return moves
	}
	asks := cards.Asks(seat)
	moves = slices.Grow(moves, asks.Len())
	for target := range asks.Targets.All() {
		for c := range asks.Wanted.All() {
			moves = append(moves, p.move(seat, target, c))
		}
	}
	return moves
}

func (p *public) numLegal(seat play.Seat, cards *table) int {
	if !p.actors().Has(seat) {
		return 0
	}
	return cards.Asks(seat).Len()
}

func (p *public) legalAt(i int, seat play.Seat, cards *table) Move {
	asks := cards.Asks(seat)
	if !p.actors().Has(seat) || i < 0 || i >= asks.Len() {
		return Move{}
	}
	target, c := asks.At(i)
	return p.move(seat, target, c)
}
