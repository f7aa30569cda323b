package asking

import (
	"slices"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Asks is all that one seat may ask: each of the targets, for each wanted card.
// They are listed target by target. The zero value has none.
type Asks[C card.Card] struct {
	Wanted  card.Set[C]
	Targets play.Seats
}

// Asks returns what a seat may ask.
func (t *Table[C, B]) Asks(seat play.Seat) Asks[C] {
	return Asks[C]{t.Families.Wanted(t.Owners.Of(seat).Minus(t.Laid)), t.Holding.Without(seat)}
}

// Len returns the number of asks.
func (a Asks[C]) Len() int { return a.Wanted.Len() * a.Targets.Len() }

// Has reports whether asking target for c is one of them.
func (a Asks[C]) Has(target play.Seat, c C) bool { return a.Targets.Has(target) && a.Wanted.Has(c) }

// At returns the ith ask. There must be one.
func (a Asks[C]) At(i int) (target play.Seat, c C) {
	each := uint32(a.Wanted.Len())
	return a.Targets.At(int(uint32(i) / each)), a.Wanted.At(int(uint32(i) % each))
}

// Moves holds every ask of a game as its move M, by asker, target and card.
// To list dozens of them, copying beats constructing.
type Moves[M any, C card.Card] [maxSeats][maxSeats][card.Limit]M

// NewMoves makes the moves with a game's own constructor.
func NewMoves[M any, C card.Card](ask func(seat, target play.Seat, c C) M) *Moves[M, C] {
	all := new(Moves[M, C])
	for seat := range all {
		for target := range all[seat] {
			for c := range all[seat][target] {
				all[seat][target][c] = ask(play.Seat(seat), play.Seat(target), C(c))
			}
		}
	}
	return all
}

// Append appends seat's asks.
func (all *Moves[M, C]) Append(moves []M, seat play.Seat, asks Asks[C]) []M {
	var room [card.Limit]C
	cards := asks.Wanted.AppendCards(room[:0])
	moves = slices.Grow(moves, asks.Len())
	for target := range asks.Targets.All() {
		ofTarget, start := &all[seat][target], len(moves)
		moves = moves[:start+len(cards)]
		run := moves[start:][:len(cards)]
		for i, c := range cards {
			run[i] = ofTarget[c%card.Limit]
		}
	}
	return moves
}
