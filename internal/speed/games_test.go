package speed

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/kingdoms/president"
	"github.com/parlour/parlour/kingdoms/quartets"
	"github.com/parlour/parlour/play"
)

// A job does some work, and returns how many units of it.
type job func(*rand.Rand) int

// A game has three ways to deal four hands and play at random to the end.
type game struct {
	name  string
	bytes uintptr
	// typed is the loop as a program that imports the game writes it. It cannot
	// be shared: generic code copies the whole state to call any of its methods.
	typed           job
	generic, listed job
}

type state[S, M, V any] interface {
	play.State[S, M, V]
	play.Picker[M]
}

func newGame[S state[S, M, V], M, V any](tb testing.TB, name string, deal func(deck.Seed) (S, error), typed func(S, *rand.Rand) (int, error)) game {
	fromTheDeal := func(playOut func(S, *rand.Rand) (int, error)) job {
		return func(r *rand.Rand) int {
			s, dealErr := deal(deck.Seed(r.Uint64()))
			moves, err := playOut(s, r)
			if dealErr != nil || err != nil {
				tb.Fatal(dealErr, err)
			}
			return moves
		}
	}
	generic := func(s S, r *rand.Rand) (moves int, err error) {
		for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
			seat := play.Quickest(actors, r)
			s, err = s.Apply(s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
		}
		return moves, err
	}
	var legal []M
	listed := func(s S, r *rand.Rand) (moves int, err error) {
		for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
			legal = s.AppendLegal(legal[:0], play.Quickest(actors, r))
			s, err = s.Apply(legal[r.IntN(len(legal))])
		}
		return moves, err
	}
	return game{name, reflect.TypeFor[S]().Size(), fromTheDeal(typed), fromTheDeal(generic), fromTheDeal(listed)}
}

func games(tb testing.TB) []game {
	return []game{
		newGame(tb, "famo-pool", func(seed deck.Seed) (pool.State, error) {
			return pool.New(pool.Config{Seed: seed})
		}, playPool),
		newGame(tb, "famo-youngsters", func(seed deck.Seed) (youngsters.State, error) {
			return youngsters.New(youngsters.Config{Seed: seed})
		}, playYoungsters),
		newGame(tb, "famo-snap", func(seed deck.Seed) (snap.State, error) {
			return snap.New(snap.Config{Seed: seed})
		}, playSnap),
		newGame(tb, "kingdoms", func(seed deck.Seed) (kingdoms.State, error) {
			return kingdoms.New(kingdoms.Config{Seed: seed})
		}, playKingdoms),
		newGame(tb, "kingdoms-president", func(seed deck.Seed) (president.State, error) {
			return president.New(president.Config{Seed: seed})
		}, playPresident),
		newGame(tb, "famondo", func(seed deck.Seed) (famondo.State, error) {
			return famondo.New(famondo.Config{Seed: seed})
		}, playFamondo),
		newGame(tb, "famondo-simple", func(seed deck.Seed) (famondo.State, error) {
			return famondo.New(famondo.Config{Seed: seed, Simplified: true})
		}, playFamondo),
		newGame(tb, "quartets", func(seed deck.Seed) (quartets.State, error) {
			return quartets.New(quartets.Config{Seed: seed})
		}, playQuartets),
	}
}

func playPool(s pool.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = pool.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}

func playYoungsters(s youngsters.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = youngsters.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}

func playSnap(s snap.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = snap.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}

func playKingdoms(s kingdoms.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = kingdoms.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}

func playPresident(s president.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = president.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}

func playFamondo(s famondo.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = famondo.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}

func playQuartets(s quartets.State, r *rand.Rand) (moves int, err error) {
	for actors := s.Actors(); err == nil && !actors.IsEmpty(); actors, moves = s.Actors(), moves+1 {
		seat := play.Quickest(actors, r)
		s, err = quartets.Apply(s, s.LegalAt(seat, r.IntN(s.NumLegal(seat))))
	}
	return moves, err
}
