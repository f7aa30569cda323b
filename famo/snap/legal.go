package snap

import "github.com/parlour/parlour/play"

func (p *public) actors() play.Seats {
	if p.phase != Flipping {
		return play.Seats{}
	}
	return p.callers.With(p.turn)
}

func (p *public) mayFlip(seat play.Seat) bool { return p.phase == Flipping && seat == p.turn }

func (p *public) appendLegal(moves []Move, seat play.Seat) []Move {
	if p.mayFlip(seat) {
		moves = append(moves, Flip(seat))
	}
	if p.callers.Has(seat) {
		moves = append(moves, Snap(seat, p.tops[seat]))
	}
	return moves
}

func (p *public) numLegal(seat play.Seat) (n int) {
	if p.mayFlip(seat) {
		n++
	}
	if p.callers.Has(seat) {
		n++
	}
	return n
}

func (p *public) legalAt(i int, seat play.Seat) Move {
	switch {
	case i == 0 && p.mayFlip(seat):
		return Flip(seat)
	case i == p.numLegal(seat)-1 && p.callers.Has(seat):
		return Snap(seat, p.tops[seat])
	}
	return Move{}
}
