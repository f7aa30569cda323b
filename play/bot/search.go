package bot

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/play"
)

// DefaultIterations is the budget of a [Search] that names none.
const DefaultIterations = 1000

// Search is information-set Monte Carlo tree search, for any game. Each
// iteration guesses the hidden cards from the view, walks down a tree of moves
// that all guesses share, and plays the game out.
//
// Luck would drown the small differences between moves, so the moves at the root
// are all tried on the same guesses, and the worse half is dropped after each
// stage. The zero Search works on any game; the other fields make it stronger.
type Search[S play.State[S, M, V], M play.Move, V play.View[S, M]] struct {
	// Iterations is the budget for a move. 0 means [DefaultIterations].
	Iterations int
	// Workers is how many goroutines share the work. 0 means 1.
	// The move chosen does not depend on it.
	Workers int
	// Policy is a quick bot that plays games out, and that the other seats are
	// expected to play like. Its move stands unless another does clearly better.
	// If it is nil, games are played out at random, and every seat is searched.
	Policy play.Bot[V, M]
	// Caution is how clearly: the lead, in standard errors, that a move needs to
	// overrule Policy. 0 means 1. Raise it for a game that is mostly luck.
	Caution float64
	// Candidates returns the legal moves worth trying. If it is nil, all are.
	Candidates func(V) []M
	// Horizon reports whether to judge a state by its scores without playing
	// on, as at the end of a round. If it is nil, games are played to the end.
	Horizon func(S) bool
	// Playout is a short cut: it plays a guess on to the horizon as Policy
	// would, but in less time than views and moves one by one would take.
	Playout func(S, *rand.Rand) S
}

// Move is a [play.Bot]. The same view and generator give the same move, unless
// ctx ends first: then it returns the best so far.
func (s Search[S, M, V]) Move(ctx context.Context, view V, r *rand.Rand) M {
	r = referee.Chance(r)
	habit := s.habit(ctx, view, r)
	branches := []*branch[M]{{move: habit}}
	for _, move := range s.candidates(view) {
		if move != habit {
			branches = append(branches, &branch[M]{move: move})
		}
	}

	seed, budget, tried := r.Uint64(), cmp.Or(max(s.Iterations, 0), DefaultIterations), 0
	// A small budget cannot try every move once.
	branches = branches[:min(len(branches), budget)]
	for stages := bits.Len(uint(len(branches) - 1)); stages > 0; stages-- {
		guesses := min(max(budget/stages/len(branches), 1), budget/len(branches))
		budget -= guesses * len(branches)
		// Growing in steps keeps the branches level, in case ctx ends.
		for goal := tried + guesses; tried < goal && ctx.Err() == nil; {
			tried = min(tried+max(tried/4, 32), goal)
			s.grow(ctx, view, branches, seed, tried)
		}
		// The habit is kept to the end, as the yardstick for the others.
		rivals := branches[1:]
		slices.SortStableFunc(rivals, func(a, b *branch[M]) int {
			return cmp.Compare(b.lead(branches[0]).mean, a.lead(branches[0]).mean)
		})
		branches = branches[:1+max(len(rivals)/2, 1)]
	}

	if len(branches) > 1 {
		lead := branches[1].lead(branches[0])
		if lead.mean > 0 && (s.Policy == nil || lead.mean > cmp.Or(s.Caution, 1)*lead.stdErr) {
			return branches[1].move
		}
	}
	return habit
}

func (s *Search[S, M, V]) habit(ctx context.Context, view V, r *rand.Rand) M {
	if s.Policy != nil {
		return s.Policy(ctx, view, r)
	}
	moves := s.candidates(view)
	if len(moves) == 0 {
		return Random(ctx, view, r)
	}
	return moves[r.IntN(len(moves))]
}

func (s *Search[S, M, V]) candidates(view V) []M {
	if s.Candidates != nil {
		return s.Candidates(view)
	}
	return view.Legal()
}

// grow tries each branch on the guesses numbered below upTo. A branch is grown
// by one worker, from seeds fixed beforehand, so timing cannot change the result.
func (s *Search[S, M, V]) grow(ctx context.Context, view V, branches []*branch[M], seed uint64, upTo int) {
	var taken atomic.Int64
	work := func() {
		source := new(rand.PCG)
		w := walker[S, M, V]{Search: s, r: rand.New(source)}
		for i := taken.Add(1) - 1; int(i) < len(branches); i = taken.Add(1) - 1 {
			for b := branches[i]; len(b.rewards) < upTo && ctx.Err() == nil; {
				source.Seed(seed, uint64(len(b.rewards))*0x9e3779b97f4a7c15)
				b.rewards = append(b.rewards, w.iterate(ctx, view, b))
			}
		}
	}
	var workers sync.WaitGroup
	for range min(max(s.Workers, 1), len(branches)) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
}

// A branch is a move at the root, with the tree beneath it.
type branch[M play.Move] struct {
	move    M
	tree    node[M]
	rewards []float64 // by the number of the guess
}

type estimate struct{ mean, stdErr float64 }

// lead returns how much better b did than other, on the guesses that both were tried on.
func (b *branch[M]) lead(other *branch[M]) estimate {
	n := min(len(b.rewards), len(other.rewards))
	if n == 0 {
		return estimate{mean: math.Inf(-1)}
	}
	var sum, squares float64
	for i := range n {
		difference := b.rewards[i] - other.rewards[i]
		sum += difference
		// Converting a product keeps it from being fused, which would round
		// differently on some processors.
		squares += float64(difference * difference)
	}
	mean := sum / float64(n)
	return estimate{mean, math.Sqrt(max(squares/float64(n)-float64(mean*mean), 0) / float64(n))}
}
