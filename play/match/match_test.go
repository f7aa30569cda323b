package match_test

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// moments lie at and around the edges of the pages of 64 moves that a history is kept in.
var moments = []int{0, 1, 63, 64, 65, 127, 128, 129, 199, 200}

// A record is a match, beside the same game played on the typed state.
type record struct {
	match  match.Match
	moves  []match.Move
	states []pool.State
	events [][]play.Event // as seat 1 saw the deal, and then each move
}

func playAtRandom(t *testing.T) record {
	t.Helper()
	state, events, err := pool.Start(pool.Config{Players: 3, Rounds: 9, Seed: 7})
	require.NoError(t, err)
	game := record{
		match:  start(t, poolGame, `{"players":3,"rounds":9,"seed":7}`),
		states: []pool.State{state}, events: [][]play.Event{events.For(1)},
	}
	r := deck.Seed(7).Rand()
	for number := 1; number <= 200; number++ {
		legal := state.Legal(state.Actors().First())
		move := legal[r.IntN(len(legal))]
		state, events, err = state.Step(move)
		require.NoError(t, err)
		game.match, err = game.match.Play(move.Seat(), strings.ToUpper(move.String()))
		require.NoError(t, err)

		seen := events.For(1)
		for i := range seen {
			seen[i].Move = number
		}
		game.moves = append(game.moves, match.Move{Seat: move.Seat(), Text: move.String()})
		game.states, game.events = append(game.states, state), append(game.events, seen)
	}
	return game
}

func at(t *testing.T, m match.Match, moves int) match.Match {
	t.Helper()
	past, err := m.At(moves)
	require.NoError(t, err)
	return past
}

func TestAtGivesEveryMomentAsItStood(t *testing.T) {
	game := playAtRandom(t)
	for moves, state := range game.states {
		past, seat := at(t, game.match, moves), state.Actors().First()
		require.Equal(t, moves, past.Len())
		require.Equal(t, state.Actors(), past.Actors())
		require.Equal(t, state.Result(), past.Result())
		require.Equal(t, state.View(seat).Scene(), past.Scene(seat))
		require.Equal(t, fmt.Sprint(state.Legal(seat)), fmt.Sprint(past.Legal(seat)))
		require.Equal(t, game.moves[:moves], past.Moves(0))
	}
}

func TestUndoneMovesCanBePlayedAgain(t *testing.T) {
	game := playAtRandom(t)
	for _, moves := range moments {
		m := at(t, game.match, moves)
		for _, move := range game.match.Moves(moves) {
			var err error
			m, err = m.Play(move.Seat, move.Text)
			require.NoError(t, err)
		}
		assert.Equal(t, save(t, game.match), save(t, m))
		assert.Equal(t, game.match.Scene(0), m.Scene(0))
	}
}

func TestBranchesLeaveEachOtherAlone(t *testing.T) {
	trunk := endless(t, 200)
	before := save(t, trunk)
	var branches sync.WaitGroup
	for _, moves := range moments {
		fork := at(t, trunk, moves)
		seat := fork.Actors().First()
		for _, text := range fork.Legal(seat) {
			branches.Go(func() {
				branch, err := fork.Play(seat, text)
				assert.NoError(t, err)
				assert.Equal(t, append(fork.Moves(0), match.Move{Seat: seat, Text: text}), branch.Moves(0))
			})
		}
	}
	branches.Wait()
	assert.Equal(t, before, save(t, trunk))
}

func TestEventsAreThoseOfTheLaterMoves(t *testing.T) {
	game := playAtRandom(t)
	for _, until := range []int{0, 64, 65, 200} {
		m := at(t, game.match, until)
		for _, since := range append([]int{math.MinInt, math.MaxInt}, moments...) {
			want := []play.Event{}
			for number, events := range game.events[:until+1] {
				if number > since || since == 0 {
					want = append(want, events...)
				}
			}
			require.Equal(t, want, m.Events(1, since), "moves %d to %d", since, until)
			require.Equal(t, game.moves[min(max(since, 0), until):until], m.Moves(since))
		}
	}
}

func TestARefusalLeavesTheMatchAsItWas(t *testing.T) {
	m := endless(t, 2)
	for text, want := range map[string]error{"take": play.ErrNotYourTurn, "dance": play.ErrBadText, "discard jokr": play.ErrUnknownName} {
		same, err := m.Play(0, text)
		assert.ErrorIs(t, err, want)
		assert.Equal(t, m, same)
	}
	for _, moves := range []int{-1, 3} {
		same, err := m.At(moves)
		assert.ErrorIs(t, err, match.ErrOutOfRange)
		assert.Equal(t, m, same)
	}
}

func TestParseMoveGivesTheStandardSpelling(t *testing.T) {
	move, err := endless(t, 0).ParseMove(1, "Discard H.M.S. Victory")
	require.NoError(t, err)
	assert.Equal(t, "1 discard hms-victory", move.String())
	_, err = endless(t, 0).ParseMove(1, "")
	assert.ErrorIs(t, err, play.ErrBadText)
}

func TestSuggestIsLegalAndDecidedByItsSeed(t *testing.T) {
	m, suggested := endless(t, 1), map[string]bool{}
	for seed := range deck.Seed(50) {
		move, err := m.Suggest(t.Context(), 0, "random", seed)
		require.NoError(t, err)
		again, _ := m.Suggest(t.Context(), 0, "random", seed)
		assert.Equal(t, move, again)
		assert.Contains(t, m.Legal(0), move)
		suggested[move] = true
	}
	assert.Len(t, suggested, 5)

	_, err := m.Suggest(t.Context(), 1, "random", 0)
	assert.ErrorIs(t, err, play.ErrNotYourTurn)
	_, err = m.Suggest(t.Context(), 0, "cheat", 0)
	assert.ErrorIs(t, err, match.ErrUnknownBot)
	assert.EqualError(t, err, `there is no bot "cheat"; the bots are random, forgetful, sensible and expert`)
}

func TestAMatchPrintsNoSecret(t *testing.T) {
	m := endless(t, 2)
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%x"} {
		assert.Equal(t, "famo-pool after 2 moves", fmt.Sprintf(verb, m))
	}
	assert.Equal(t, "famo-pool after 2 moves", slog.AnyValue(m).Resolve().String())
}

func TestTheZeroMatchIsOverAndRefusesEverything(t *testing.T) {
	var m match.Match
	assert.True(t, m.Over())
	assert.True(t, m.Scene(0).Over)
	assert.Equal(t, "no match", m.String())
	assert.Zero(t, m.Game())
	assert.Zero(t, m.Len()+m.Players())
	assert.Empty(t, m.Legal(0))
	assert.Empty(t, m.Moves(0))
	assert.Empty(t, m.Events(0, 0))
	assert.Equal(t, m, at(t, m, 0))

	_, err := m.Play(0, "draw")
	assert.ErrorIs(t, err, play.ErrNotStarted)
	_, err = m.ParseMove(0, "draw")
	assert.ErrorIs(t, err, play.ErrNotStarted)
	_, err = m.Suggest(t.Context(), 0, "random", 0)
	assert.ErrorIs(t, err, play.ErrNotStarted)
	assert.ErrorIs(t, m.Save(io.Discard), play.ErrNotStarted)
}

func TestLastEventsTellEverythingOnce(t *testing.T) {
	m, err := famondo.Rules().Game().New([]byte(`{"seed":3}`))
	require.NoError(t, err)
	told := m.LastEvents(1)
	require.NotEmpty(t, told)
	for range 5 {
		seat := m.Actors().First()
		m, err = m.Play(seat, m.Legal(seat)[0])
		require.NoError(t, err)
		told = append(told, m.LastEvents(1)...)
	}
	assert.Equal(t, m.Events(1, 0), told)
}

func TestAMatchHasNoJSONButLogs(t *testing.T) {
	_, err := json.Marshal(match.Match{})
	assert.ErrorContains(t, err, "Save")
	assert.ErrorContains(t, json.Unmarshal([]byte("{}"), new(match.Match)), "Load")

	var log strings.Builder
	slog.New(slog.NewJSONHandler(&log, nil)).Info("", "match", match.Match{})
	assert.Contains(t, log.String(), `"match":"no match"`)
}
