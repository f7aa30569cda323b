package pool

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

func (p *public) actors() play.Seats {
	switch p.phase {
	case Drawing, Discarding:
		return play.Seats{}.With(p.turn)
	case RoundOver:
		return play.Seats{}.With(p.starter.Left(p.players))
	default:
		return play.Seats{}
	}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, hand card.Set[famo.Card]) []Move {
	switch {
	case !p.actors().Has(seat):
		return moves
	case p.phase == RoundOver:
		return append(moves, Next(seat))
	case p.phase == Drawing:
		return append(moves, Draw(seat), Take(seat))
	}
	for c := range hand.All() {
		moves = append(moves, Discard(seat, c))
	}
	return moves
}

func (p *public) numLegal(seat play.Seat) int {
	switch {
	case !p.actors().Has(seat):
		return 0
	case p.phase == RoundOver:
		return 1
	case p.phase == Drawing:
		return 2
	}
	return handSize + 1
}

func (p *public) legalAt(i int, seat play.Seat, hand card.Set[famo.Card]) Move {
	switch {
	case i < 0 || i >= p.numLegal(seat):
		return Move{}
	case p.phase == RoundOver:
		return Next(seat)
	case p.phase == Drawing:
		return [...]Move{Draw(seat), Take(seat)}[i]
	}
	return Discard(seat, hand.At(i))
}
