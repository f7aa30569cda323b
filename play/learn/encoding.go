// Package learn gives a learner a game as numbers.
//
// An [Encoding] numbers the moves of one config of a game, and writes a view as
// a fixed-length []float32 with named parts. Each of our games has a function
// Encoding, and [New] makes one for any other. An [Env] lets a learner play one
// seat against bots.
//
// Seats are counted from the viewer, who is 0, round to the left. So a number
// means the same in every seat, and one set of weights can play them all.
package learn

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlour/parlour/play"
)

// View is what an encoding needs of a game's view.
type View[M any] interface {
	Seat() play.Seat // whose view it is, or [play.Spectator]
	Players() int
	Legal() []M
}

// A Spec says how to encode one config of a game.
type Spec[V, M any] struct {
	// Game and Version name the layout. Raise the version whenever a number
	// changes its place or its meaning, as trained weights depend on both.
	Game    string
	Version int
	// Moves lists every move that seat could ever make, in the order of their
	// numbers. others are the other seats, from its left round.
	Moves func(seat play.Seat, others []play.Seat) []M
	// Write puts a view's parts into w, the same ones for every view, and
	// returns w. It is passed by value so that nothing need be allocated.
	Write func(w Writer, view V) Writer
}

// An Encoding turns the views and moves of one config of a game into numbers.
// It is made by [New], is immutable, and may be shared by goroutines.
// The zero Encoding has no moves, and fits no view.
type Encoding[V, M any] struct {
	layout Layout
	moves  [][]M // by seat

	number func(M) (int, bool)
	legal  func(V) []M
	viewer func(V) (seat play.Seat, players int)
	write  func(Writer, V) Writer
}

// New returns the encoding of the game that sample is any one view of.
func New[V View[M], M play.Move](sample V, spec Spec[V, M]) (*Encoding[V, M], error) {
	players := sample.Players()
	if spec.Moves == nil || spec.Write == nil || players < 1 || players > play.MaxSeats {
		return nil, errors.New("an encoding needs Moves, Write, and a view of a game that has been dealt")
	}
	numbers := map[M]int{}
	e := &Encoding[V, M]{
		layout: Layout{Game: spec.Game, Version: spec.Version, Players: players},
		number: func(move M) (int, bool) {
			number, found := numbers[move]
			return number, found
		},
		legal:  V.Legal,
		viewer: func(view V) (play.Seat, int) { return view.Seat(), view.Players() },
		write:  spec.Write,
	}
	for seat := range play.Seat(players) {
		moves := slices.Clone(spec.Moves(seat, play.AllSeats(players).Clockwise(seat)[1:]))
		if seat > 0 && len(moves) != e.layout.Moves {
			return nil, fmt.Errorf("seat %d has %d moves, but seat 0 has %d", seat, len(moves), e.layout.Moves)
		}
		for number, move := range moves {
			if _, twice := numbers[move]; twice || move.Seat() != seat {
				return nil, fmt.Errorf("seat %d has %q twice, or as another seat's move", seat, move)
			}
			numbers[move] = number
		}
		e.moves = append(e.moves, moves)
		e.layout.Moves = len(moves)
	}

	w := e.write(Writer{layout: &e.layout, planning: true, viewer: max(sample.Seat(), 0)}, sample)
	if w.err != nil {
		return nil, w.err
	}
	return e, nil
}

// Layout says how many numbers there are, and what they stand for.
func (e *Encoding[V, M]) Layout() Layout {
	layout := e.layout
	layout.Parts = slices.Clone(layout.Parts)
	return layout
}

// Number returns the number of a move, if it can ever be legal.
func (e *Encoding[V, M]) Number(move M) (number int, ok bool) {
	if e.number == nil {
		return 0, false
	}
	return e.number(move)
}

// Move returns seat's move of that number, if there is one. It need not be legal.
func (e *Encoding[V, M]) Move(seat play.Seat, number int) (move M, ok bool) {
	moves := play.OfSeat(e.moves, seat)
	if number < 0 || number >= len(moves) {
		return move, false
	}
	return moves[number], true
}

// Mask sets dst[n] to whether move n is legal. dst must have [Layout.Moves] entries.
func (e *Encoding[V, M]) Mask(dst []bool, view V) error {
	if err := e.check(view, len(dst), e.layout.Moves); err != nil {
		return err
	}
	clear(dst)
	for _, move := range e.legal(view) {
		number, found := e.number(move)
		if !found {
			return fmt.Errorf("the legal move %v has no number", move)
		}
		dst[number] = true
	}
	return nil
}

// Observe writes a view into dst, which must have [Layout.Size] entries.
// It allocates nothing. A spectator's seats are counted from seat 0.
func (e *Encoding[V, M]) Observe(dst []float32, view V) error {
	if err := e.check(view, len(dst), e.layout.Size); err != nil {
		return err
	}
	clear(dst)
	seat, _ := e.viewer(view)
	w := e.write(Writer{layout: &e.layout, dst: dst, viewer: max(seat, 0)}, view)
	if w.err == nil && w.at != len(dst) {
		return fmt.Errorf("the view fills %d numbers, but the layout has %d", w.at, len(dst))
	}
	return w.err
}

func (e *Encoding[V, M]) check(view V, length, want int) error {
	if e.viewer == nil {
		return errors.New("the encoding was not made by learn.New")
	}
	if _, players := e.viewer(view); players != e.layout.Players {
		return fmt.Errorf("the view has %d players, but the encoding is for %d", players, e.layout.Players)
	}
	if length != want {
		return fmt.Errorf("the slice has %d entries, but must have %d", length, want)
	}
	return nil
}

// A Policy picks the number of a legal move. It takes all its chances from r.
type Policy func(observation []float32, legal []bool, r *rand.Rand) int

// Bot lets a policy play wherever a bot can. The bot returns the zero move, which
// is refused, if the view does not fit the encoding or the number is no move's.
func (e *Encoding[V, M]) Bot(policy Policy) play.Bot[V, M] {
	return func(_ context.Context, view V, r *rand.Rand) (move M) {
		observation, legal := make([]float32, e.layout.Size), make([]bool, e.layout.Moves)
		if policy == nil || e.Observe(observation, view) != nil || e.Mask(legal, view) != nil || !slices.Contains(legal, true) {
			return move
		}
		seat, _ := e.viewer(view)
		move, _ = e.Move(seat, policy(observation, legal, r))
		return move
	}
}
