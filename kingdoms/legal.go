package kingdoms

import (
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

var asks = asking.NewAsks(Ask)

func (p *public) actors() play.Seats {
	switch p.phase {
	case Asking, RoundOver:
		return play.Seats{}.With(p.turn)
	case Answering:
		return play.Seats{}.With(p.pending.target.Seat())
	default:
		return play.Seats{}
	}
}

// replies returns the n moves of an actor that is not asking.
func (p *public) replies(seat play.Seat, cards *table) (first, second Move, n int) {
	switch {
	case p.phase == RoundOver:
		return Next(seat), Move{}, 1
	case cards.Owners.Holder(p.pending.card) == seat:
		return Give(seat), Refuse(seat), 2
	}
	return Refuse(seat), Move{}, 1
}

func (p *public) appendLegal(moves []Move, seat play.Seat, cards *table) []Move {
	switch {
	case !p.actors().Has(seat):
		return moves
	case p.phase == Asking:
		return asks.Append(moves, seat, cards.Holding, cards.Wanted(seat))
	}
	first, second, n := p.replies(seat, cards)
	if n == 1 {
		return append(moves, first)
	}
	return append(moves, first, second)
}

func (p *public) numLegal(seat play.Seat, cards *table) int {
	switch {
	case !p.actors().Has(seat):
		return 0
	case p.phase == Asking:
		return cards.NumAsks(seat)
	}
	_, _, n := p.replies(seat, cards)
	return n
}

func (p *public) legalAt(i int, seat play.Seat, cards *table) Move {
	switch {
	case !p.actors().Has(seat):
	case p.phase == Asking:
		if target, c, ok := cards.AskAt(seat, i); ok {
			return Ask(seat, target, c)
		}
	case i == 0 || i == 1:
		first, second, _ := p.replies(seat, cards)
		return [...]Move{first, second}[i]
	}
	return Move{}
}
