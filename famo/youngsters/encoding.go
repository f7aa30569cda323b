package youngsters

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
)

// Encoding returns the game of that config as numbers, for a learner. Its moves
// are an ask of the seat on the left for each card, the same of each further
// seat, and then draw.
func Encoding(config Config) (*learn.Encoding[View, Move], error) {
	s, err := New(config)
	if err != nil {
		return nil, err
	}
	return learn.New(s.View(0), learn.Spec[View, Move]{Game: name, Version: 1, Moves: allMoves, Write: write})
}

func allMoves(seat play.Seat, others []play.Seat) []Move {
	asks := asking.AllAsks(others, pack, func(target play.Seat, c famo.Card) Move { return Ask(seat, target, c) })
	return append(asks, Draw(seat))
}

func write(w learn.Writer, v View) learn.Writer {
	w.OneOf("phase", int(v.phase-Drawing), int(GameOver))
	w.Count("stock", v.stockSize, pack.Len())
	v.cards.WriteShown(&w, pack)
	for seat := range w.EachSeat() {
		v.cards.WriteSeat(&w, pack, seat)
		w.Flag("turn", v.actors().Has(seat))
	}
	return w
}
