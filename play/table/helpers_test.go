package table

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// position deals a game and plays the moves, each written as in a save.
func position(t testing.TB, game, config string, moves ...string) match.Match {
	t.Helper()
	m, err := parlour.Load(strings.NewReader("parlour 1\ngame " + game + "\nconfig " + config + "\n" + strings.Join(moves, "\n")))
	require.NoError(t, err)
	return m
}

func twoAtPool(t testing.TB, moves ...string) match.Match {
	return position(t, "famo-pool", `{"players":2,"seed":7,"order":["boadicea","lamp","key","bow"]}`, moves...)
}

// matchShowing has seats 0 and 1 showing cards of the Boadicea set. Seat 0 flips next, which covers its own.
func matchShowing(t testing.TB) match.Match {
	return position(t, "famo-snap", `{"players":2,"seed":1,"order":["boadicea","chariot","lamp","key"]}`, "0 flip", "1 flip")
}

// factDue has seat 0 about to relate a fact.
func factDue(t testing.TB) match.Match {
	return position(t, "kingdoms-president", `{"seed":1,"order":["lisbon"]}`, "3 name portugal", "0 offer lisbon")
}

func sit(t testing.TB, m match.Match, config Config) *Table {
	t.Helper()
	table, err := New(m, config)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, table.Close()) })
	return table
}

// moveOf reads a move written as in a save.
func moveOf(line string, seen int) Move {
	number, text, _ := strings.Cut(line, " ")
	seat, _ := strconv.Atoi(number)
	return Move{Seat: play.Seat(seat), Text: text, Seen: seen}
}

func playNow(t testing.TB, table *Table, lines ...string) {
	t.Helper()
	for _, line := range lines {
		require.NoError(t, table.Play(moveOf(line, table.Match().Len())))
	}
}

func movesSince(table *Table, since int) (lines []string) {
	for _, move := range table.Match().Moves(since) {
		lines = append(lines, move.String())
	}
	return lines
}

func subscribe(t testing.TB, table *Table, seat play.Seat, since int) *Subscription {
	t.Helper()
	subscription, err := table.Subscribe(seat, since)
	require.NoError(t, err)
	return subscription
}

func next(t testing.TB, s *Subscription) Update {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	update, err := s.Next(ctx)
	require.NoError(t, err)
	return update
}

// pass lets time go by in a bubble, and all that is then due happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// untilMove returns how long the next move takes to come, in a bubble.
func untilMove(t testing.TB, table *Table) time.Duration {
	t.Helper()
	start, before := time.Now(), table.Match().Len()
	for s := subscribe(t, table, play.Spectator, before); next(t, s).Moves == before; {
		continue
	}
	return time.Since(start)
}
