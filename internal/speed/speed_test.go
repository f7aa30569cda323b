package speed

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/exp/stats"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/kingdoms/president"
	"github.com/parlour/parlour/play"
)

// A job does some work, and returns how many units of it.
type job func(*rand.Rand) int

type game struct {
	name  string
	bytes uintptr
	play  job
}

// randomPlay deals a game of four players, and plays it at random to its end.
func randomPlay[S play.State[S, M, V], M, V any](tb testing.TB, name string, deal func(deck.Seed) (S, error)) game {
	var legal []M
	return game{name, reflect.TypeFor[S]().Size(), func(r *rand.Rand) (moves int) {
		state, err := deal(deck.Seed(r.Uint64()))
		for ; err == nil; moves++ {
			actors := state.Actors()
			if actors.IsEmpty() {
				return moves
			}
			legal = state.AppendLegal(legal[:0], play.Quickest(actors, r))
			state, err = state.Apply(legal[r.IntN(len(legal))])
		}
		require.NoError(tb, err)
		return moves
	}}
}

func games(tb testing.TB) []game {
	return []game{
		randomPlay(tb, "famo-pool", func(seed deck.Seed) (pool.State, error) {
			return pool.New(pool.Config{Seed: seed})
		}),
		randomPlay(tb, "famo-youngsters", func(seed deck.Seed) (youngsters.State, error) {
			return youngsters.New(youngsters.Config{Seed: seed})
		}),
		randomPlay(tb, "famo-snap", func(seed deck.Seed) (snap.State, error) {
			return snap.New(snap.Config{Seed: seed})
		}),
		randomPlay(tb, "kingdoms", func(seed deck.Seed) (kingdoms.State, error) {
			return kingdoms.New(kingdoms.Config{Seed: seed})
		}),
		randomPlay(tb, "kingdoms-president", func(seed deck.Seed) (president.State, error) {
			return president.New(president.Config{Seed: seed})
		}),
		randomPlay(tb, "famondo", func(seed deck.Seed) (famondo.State, error) {
			return famondo.New(famondo.Config{Seed: seed})
		}),
		randomPlay(tb, "famondo-simple", func(seed deck.Seed) (famondo.State, error) {
			return famondo.New(famondo.Config{Seed: seed, Simplified: true})
		}),
	}
}

func TestStatesAreSmallAndMovesSeldomAllocate(t *testing.T) {
	for _, g := range games(t) {
		r, moves := deck.Seed(1).Rand(), 0
		allocations := testing.AllocsPerRun(1, func() {
			for moves = 0; moves < 20_000; {
				moves += g.play(r)
			}
		})
		t.Logf("%s: %d bytes, %.2f allocations a move", g.name, g.bytes, allocations/float64(moves))
		assert.LessOrEqual(t, int(g.bytes), 640, g.name)
		assert.LessOrEqual(t, allocations, float64(moves), g.name)
	}
}

// nanoseconds returns what one unit of the job takes, over a short burst.
func nanoseconds(work job, r *rand.Rand) float64 {
	units, start := 0, time.Now()
	for time.Since(start) < 20*time.Millisecond {
		for range 10 {
			units += work(r)
		}
	}
	return float64(time.Since(start)) / float64(units)
}

// againstFloor alternates the floor and the job, as machines drift, and reports medians.
func againstFloor(b *testing.B, work job) {
	r := rand.New(rand.NewPCG(1, 2))
	var floors, costs, ratios []float64
	for b.Loop() {
		floor, cost := nanoseconds(floorGame, r), nanoseconds(work, r)
		floors, costs, ratios = append(floors, floor), append(costs, cost), append(ratios, cost/floor)
	}
	b.ReportMetric(stats.Median(costs), "ns/op")
	b.ReportMetric(stats.Median(floors), "ns/floor")
	b.ReportMetric(stats.Median(ratios), "floors/op")
}

// An op is one move.
func BenchmarkMove(b *testing.B) {
	for _, g := range games(b) {
		b.Run(g.name, func(b *testing.B) { againstFloor(b, g.play) })
	}
}

// An op is one iteration of the expert's search, its guess included, halfway
// through a game of Youngsters: 44 draws and 7 asks, of about 101 moves.
func BenchmarkSearchIteration(b *testing.B) {
	var views []youngsters.View
	for seed := deck.Seed(0); len(views) < 50; seed++ {
		state, err := youngsters.New(youngsters.Config{Seed: seed})
		require.NoError(b, err)
		state, _, err = play.RunWith(b.Context(), play.RunConfig{Seed: seed, MaxMoves: 51}, state, youngsters.Sensible)
		require.ErrorIs(b, err, play.ErrMoveLimit)
		if view := state.View(state.Actors().First()); len(youngsters.Search().Candidates(view)) > 1 {
			views = append(views, view)
		}
	}

	// A search spends its whole budget, but for an odd iteration that cannot be
	// shared between the last two moves.
	search := youngsters.Search()
	search.Iterations = 1000
	againstFloor(b, func(r *rand.Rand) int {
		search.Move(b.Context(), views[r.IntN(len(views))], r)
		return search.Iterations
	})
}
