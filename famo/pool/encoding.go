package pool

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
)

// Encoding returns the game of that config as numbers, for a learner. Its moves
// are draw, take, next, and then a discard of each card.
func Encoding(config Config) (*learn.Encoding[View, Move], error) {
	s, err := New(config)
	if err != nil {
		return nil, err
	}
	return learn.New(s.View(0), learn.Spec[View, Move]{Game: name, Version: 1, Moves: allMoves, Write: write})
}

func allMoves(seat play.Seat, _ []play.Seat) []Move {
	moves := []Move{Draw(seat), Take(seat), Next(seat)}
	for c := range famo.Pack().All() {
		moves = append(moves, Discard(seat, c))
	}
	return moves
}

func write(w learn.Writer, v View) learn.Writer {
	pack := famo.Pack()
	w.OneOf("phase", int(v.phase-Drawing), int(GameOver))
	w.Count("round", v.Round(), v.Rounds())
	w.Flag("took", v.taken != 0)
	v.cards.WritePiles(&w, pack)
	for seat := range w.EachSeat() {
		learn.Cards(&w, "holds", pack, v.Holds(seat))
		v.cards.WriteChances(&w, pack, seat)
		w.Count("wins", int(v.wins[seat]), v.Rounds())
		w.Flag("turn", seat == v.turn)
		w.Flag("started", seat == v.starter)
		w.Flag("played", v.played.Has(seat))
	}
	return w
}
