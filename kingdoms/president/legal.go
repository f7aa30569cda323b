package president

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

func (p *public) actors() play.Seats {
	switch p.phase {
	case Naming, Judging:
		return play.Seats{}.With(p.president)
	case Offering, Telling:
		return play.Seats{}.With(p.turn)
	default:
		return play.Seats{}
	}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, hand card.Set[entry]) []Move {
	if !p.actors().Has(seat) {
		return moves
	}
	switch p.phase {
	case Naming:
		for kingdom := range hand.All() {
			moves = append(moves, Name(seat, kingdom.card()))
		}
		return moves
	case Offering:
		for town := range hand.All() {
			moves = append(moves, Offer(seat, town.card()))
		}
		return append(moves, Pass(seat))
	case Telling:
		return append(moves, Tell(seat), Pass(seat))
	default:
		return append(moves, Accept(seat), Reject(seat))
	}
}

func (p *public) numLegal(seat play.Seat, hand card.Set[entry]) int {
	switch {
	case !p.actors().Has(seat):
		return 0
	case p.phase == Naming:
		return hand.Len()
	case p.phase == Offering:
		return hand.Len() + 1
	}
	return 2
}

func (p *public) legalAt(i int, seat play.Seat, hand card.Set[entry]) Move {
	switch {
	case i < 0 || i >= p.numLegal(seat, hand):
		return Move{}
	case p.phase == Naming:
		return Name(seat, hand.At(i).card())
	case p.phase == Offering && i < hand.Len():
		return Offer(seat, hand.At(i).card())
	case p.phase == Judging:
		return [...]Move{Accept(seat), Reject(seat)}[i]
	case p.phase == Telling && i == 0:
		return Tell(seat)
	}
	return Pass(seat)
}
