package snap

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
)

// Encoding returns the game of that config as numbers, for a learner. Its moves
// are flip, and then a call of each set.
func Encoding(config Config) (*learn.Encoding[View, Move], error) {
	s, err := New(config)
	if err != nil {
		return nil, err
	}
	return learn.New(s.View(0), learn.Spec[View, Move]{Game: name, Version: 1, Moves: allMoves, Write: write})
}

func allMoves(seat play.Seat, _ []play.Seat) []Move {
	moves := []Move{Flip(seat)}
	for set := range famo.Families().Begun(pack) {
		moves = append(moves, Snap(seat, set.First().Character()))
	}
	return moves
}

func write(w learn.Writer, v View) learn.Writer {
	w.Flag("over", v.phase == GameOver)
	w.Count("flips-left", int(v.flipsLeft), int(v.flips))
	for seat := range w.EachSeat() {
		// The view's own methods allocate.
		faceUp, claimed := v.piles.faceUp(seat), v.piles.claimed(seat)
		learn.Cards(&w, "holds", pack, card.SetOf(v.piles.owned(seat)...))
		writeOrder(w.Part("table", packSize), faceUp, func(i int) int { return len(faceUp) - i })
		writeOrder(w.Part("claimed", packSize), claimed, func(i int) int { return i + 1 })
		w.Count("stock", len(v.piles.faceDown(seat)), packSize)
		w.Flag("turn", seat == v.Turn())
		w.Flag("may-call", v.callers.Has(seat))
	}
	return w
}

// writeOrder numbers a pile as [learn.Pile] does. The top card's depth is 1.
func writeOrder(dst []float32, pile []famo.Card, depth func(index int) int) {
	for i, c := range pile {
		dst[pack.Intersect(card.Range(1, c)).Len()-1] = 1 / float32(depth(i))
	}
}
