package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlour/parlour/play"
)

const (
	// exploration weighs trying neglected moves against repeating good ones.
	exploration = 0.5
	// A policy plays better than a young tree does, so a node takes over from
	// it only after this many visits.
	policyVisits = 300
	// maxPlayout ends the playing out of a game that stalls.
	maxPlayout = 2000
)

// A node is a move in the tree. It stands for every state that the searcher
// cannot tell apart, so its children are legal in only some of the guesses.
type node[M play.Move] struct {
	move      M
	visits    int
	available int     // the visits to its parent in which it was legal
	reward    float64 // summed, for the seat that makes the move
	children  []*node[M]
}

// choose returns the most promising of moves, by its upper confidence bound.
func (n *node[M]) choose(moves []M, r *rand.Rand) (best *node[M]) {
	top := math.Inf(-1)
	for _, move := range moves {
		i := slices.IndexFunc(n.children, func(child *node[M]) bool { return child.move == move })
		if i < 0 {
			i, n.children = len(n.children), append(n.children, &node[M]{move: move})
		}
		child := n.children[i]
		child.available++
		var bound float64
		if visits := float64(child.visits); visits == 0 {
			bound = math.MaxInt32 + r.Float64()
		} else {
			bound = child.reward/visits + float64(exploration*math.Sqrt(math.Log(float64(child.available))/visits))
		}
		if bound > top {
			best, top = child, bound
		}
	}
	return best
}

// A walker runs iterations, one at a time.
type walker[S play.State[S, M, V], M play.Move, V play.View[S, M]] struct {
	*Search[S, M, V]
	r     *rand.Rand
	path  []*node[M]
	legal []M
}

// iterate plays one guess out from b, and returns the searcher's reward.
func (w *walker[S, M, V]) iterate(ctx context.Context, view V, b *branch[M]) float64 {
	searcher, ripe := b.move.Seat(), 1
	if w.Policy != nil {
		ripe = policyVisits
	}
	b.tree.move = b.move
	w.path = append(w.path[:0], &b.tree)

	state, err := view.Guess(w.r).Apply(b.move)
	for moves := 0; err == nil && moves < maxPlayout; moves++ {
		actors := state.Actors()
		if actors.IsEmpty() || w.Horizon != nil && w.Horizon(state) {
			break
		}
		var move M
		seat, leaf := play.Quickest(actors, w.r), w.path[len(w.path)-1]
		if leaf.visits < ripe && w.Playout != nil {
			state = w.Playout(state, w.r)
			break
		}
		var choices []M
		if leaf.visits >= ripe && (w.Policy == nil || seat == searcher) {
			choices = w.candidates(state.View(seat))
		}
		switch {
		case len(choices) > 0:
			w.path = append(w.path, leaf.choose(choices, w.r))
			move = w.path[len(w.path)-1].move
		case w.Policy != nil:
			move = w.Policy(ctx, state.View(seat), w.r)
		default:
			w.legal = state.AppendLegal(w.legal[:0], seat)
			move = w.legal[w.r.IntN(len(w.legal))]
		}
		state, err = state.Apply(move)
	}

	result := state.Result()
	for _, n := range w.path {
		n.visits++
		n.reward += reward(result, n.move.Seat())
	}
	return reward(result, searcher)
}

// reward is mostly seat's share of the win, or of the lead in a game that is
// not over. Its lead in points counts a little too, as that is less noisy.
func reward(result play.Result, seat play.Seat) float64 {
	if seat < 0 || int(seat) >= len(result.Scores) {
		return 0
	}
	winners, share := play.SeatsOf(result.Winners...), 0.0
	if len(result.Winners) == 0 {
		winners = play.Leaders(result.Scores)
	}
	if winners.Has(seat) {
		share = 1 / float64(winners.Len())
	}
	lead := 0.0
	for _, score := range result.Scores {
		lead += float64(result.Scores[seat]-score) / float64(len(result.Scores))
	}
	return (share + lead/(math.Abs(lead)+4)*2) / 2
}
