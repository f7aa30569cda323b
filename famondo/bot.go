package famondo

import (
	"context"
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play/bot"
)

// Sensible is a bot that plays as an attentive person would. It counts the cards
// that can still come, tries not to feed the next player, holds its attacks for
// whoever is about to win, and saves its Umbrellas for attacks that hurt.
func Sensible(_ context.Context, v View, r *rand.Rand) Move {
	o := outlook{View: &v, r: deck.Chance(r), drawable: v.cards.Drawable()}
	return o.decide()
}

// Forgetful is a bot for children to beat. It forgets which cards have gone,
// and on one move in three overlooks the top discard, or the cards that it could play.
func Forgetful(_ context.Context, v View, r *rand.Rand) Move {
	r = deck.Chance(r)
	o := outlook{View: &v, r: r, drawable: v.pack, dozing: r.IntN(3) == 0}
	return o.decide()
}

// Expert is a bot that plays [Search] with its usual budget.
func Expert(ctx context.Context, v View, r *rand.Rand) Move { return Search().Move(ctx, v, r) }

// Search returns the search behind [Expert], to adjust its budget and cores.
func Search() bot.Search[State, Move, View] {
	return bot.Search[State, Move, View]{
		Iterations: 1000,
		Policy:     Sensible,
		Candidates: candidates,
		Horizon:    func(s State) bool { return s.phase == RoundOver },
		Playout:    playout,
	}
}

// playout lets Sensible finish the round, without copying the state for each move.
func playout(s State, r *rand.Rand) State {
	const stalled = 2000
	for moves := 0; s.midRound() && moves < stalled; moves++ {
		v := View{public: s.public, seat: s.actors().First()}
		v.cards.Look(&s.cards, s.pack, v.seat)
		o := outlook{View: &v, r: r, drawable: v.cards.Drawable()}
		if s.advance(o.decide(), nil) != nil {
			break
		}
	}
	return s
}

// candidates returns the legal moves, less those that differ from another only
// in the number on a card, and those that set the mover's own family back.
func candidates(v View) []Move {
	legal, table := v.Legal(), v.table(v.seat)
	moves, need := legal[:0], v.need(table)
	mine := v.holds(v.seat)
	if v.phase == Sweeping {
		mine = table
	}
	for _, m := range legal {
		switch after := table.With(m.card).With(m.taking).Without(m.old); {
		case hasTwin(m.card, mine), hasTwin(m.old, table), hasTwin(m.taking, v.table(m.Target())):
		case m.old != 0 && v.need(after) > need:
		case m.kind == MoveReplace && shapes[m.card] == shapes[m.old]:
		default:
			moves = append(moves, m)
		}
	}
	return moves
}

// hasTwin reports whether a lower card among these plays just as c does.
func hasTwin(c Card, among card.Set[Card]) bool {
	for other := range among.All() {
		if other < c && shapes[other] == shapes[c] && other.Special() == c.Special() {
			return true
		}
	}
	return false
}
