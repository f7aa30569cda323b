package youngsters

import (
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

var asks = asking.NewAsks(Ask)

func (p *public) actors() play.Seats {
	if p.phase == Drawing || p.phase == Asking {
		return play.Seats{}.With(p.turn)
	}
	return play.Seats{}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, cards *table) []Move {
	switch {
	case !p.actors().Has(seat):
		return moves
	case p.phase == Drawing:
		return append(moves, Draw(seat))
	}
	return asks.Append(moves, seat, cards.Holding, cards.Wanted(seat))
}

func (p *public) numLegal(seat play.Seat, cards *table) int {
	switch {
	case !p.actors().Has(seat):
		return 0
	case p.phase == Drawing:
		return 1
	}
	return cards.NumAsks(seat)
}

func (p *public) legalAt(i int, seat play.Seat, cards *table) Move {
	switch {
	case !p.actors().Has(seat):
	case p.phase == Asking:
		if target, c, ok := cards.AskAt(seat, i); ok {
			return Ask(seat, target, c)
		}
	case i == 0:
		return Draw(seat)
	}
	return Move{}
}
