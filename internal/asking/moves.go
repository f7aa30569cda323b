package asking

import (
	"slices"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Asks holds every ask of a game whose move is M, by asker, target and card.
// Listing asks is the larger part of a move, and copying beats constructing.
type Asks[M any, C card.Card] [maxSeats][maxSeats][card.Limit]M

// NewAsks makes the moves with a game's own constructor.
func NewAsks[M any, C card.Card](ask func(seat, target play.Seat, c C) M) *Asks[M, C] {
	asks := new(Asks[M, C])
	for seat := range asks {
		for target := range asks[seat] {
			for c := range asks[seat][target] {
				asks[seat][target][c] = ask(play.Seat(seat), play.Seat(target), C(c))
			}
		}
	}
	return asks
}

// Append appends seat's asks of each of the other holders for each wanted card.
func (a *Asks[M, C]) Append(moves []M, seat play.Seat, holding play.Seats, wanted card.Set[C]) []M {
	var room [card.Limit]C
	cards, targets := wanted.AppendCards(room[:0]), holding.Without(seat)
	moves = slices.Grow(moves, len(cards)*targets.Len())
	for target := range targets.All() {
		ofTarget, start := &a[seat][target], len(moves)
		moves = moves[:start+len(cards)]
		run := moves[start:][:len(cards)]
		for i, c := range cards {
			run[i] = ofTarget[c%card.Limit]
		}
	}
	return moves
}

// NumAsks returns how many asks [Asks.Append] would list for seat.
func (t *Table[C, B]) NumAsks(seat play.Seat) int {
	return t.Wanted(seat).Len() * t.Holding.Without(seat).Len()
}

// AskAt returns the ith of them, if there is one.
func (t *Table[C, B]) AskAt(seat play.Seat, i int) (target play.Seat, c C, ok bool) {
	wanted, targets := t.Wanted(seat), t.Holding.Without(seat)
	each := uint32(wanted.Len())
	if uint(i) >= uint(each)*uint(targets.Len()) {
		return 0, 0, false
	}
	return targets.At(int(uint32(i) / each)), wanted.At(int(uint32(i) % each)), true
}
