package table

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// roundOver plays Pool for three to the end of the first round, and names the seats from the dealer on.
func roundOver(t *testing.T) (m match.Match, dealer, second, third play.Seat) {
	m = position(t, "famo-pool", `{"players":3,"rounds":2,"seed":7}`)
	for !m.Scene(play.Spectator).RoundOver {
		seat := m.Actors().First()
		text, err := m.Suggest(t.Context(), seat, "sensible", 1)
		require.NoError(t, err)
		m, err = m.Play(seat, text)
		require.NoError(t, err)
	}
	dealer = m.Actors().First()
	return m, dealer, (dealer + 1) % 3, (dealer + 2) % 3
}

func botAt(seat play.Seat) []string { return append(make([]string, seat), "sensible") }

func TestAResultStaysUntilEachPersonGoesOn(t *testing.T) {
	m, dealer, second, third := roundOver(t)
	synctest.Test(t, func(t *testing.T) {
		store := new(MemoryStore)
		here := create(t, hostOn(t, store), m, Config{Bots: botAt(dealer), HoldResults: true})
		there := open(t, hostOn(t, store))
		s := subscribe(t, there, second, 0)
		assert.ElementsMatch(t, []play.Seat{second, third}, next(t, s).Waiting)

		require.NoError(t, here.GoOn(second, m.Len()))
		require.NoError(t, here.GoOn(second, m.Len()))
		require.NoError(t, here.GoOn(third, m.Len()-1), "from an older scene")
		pass(10 * time.Minute)
		update := next(t, s)
		assert.Equal(t, []play.Seat{third}, update.Waiting)
		assert.Equal(t, m.Len(), update.Moves)

		require.NoError(t, there.GoOn(third, m.Len()))
		pass(0)
		update = next(t, s)
		assert.Empty(t, update.Waiting)
		assert.Equal(t, m.Len()+1, update.Moves)
	})
}

func TestAPersonDealsByGoingOn(t *testing.T) {
	m, dealer, second, third := roundOver(t)
	table := sit(t, m, Config{HoldResults: true, Pause: time.Hour})
	assert.ErrorIs(t, table.Play(Move{Seat: dealer, Text: "next", Seen: m.Len()}), ErrWaiting)
	require.NoError(t, table.GoOn(dealer, m.Len()))
	require.NoError(t, table.GoOn(second, m.Len()))
	assert.Equal(t, m.Len(), table.Match().Len())

	require.NoError(t, table.SetBot(third, "random"))
	update := next(t, subscribe(t, table, second, 0))
	assert.Equal(t, m.Len()+1, update.Moves)
	assert.Empty(t, update.Timeouts)
}

func TestAResultIsHeldOnlyOnRequestAndWithinTheTimer(t *testing.T) {
	m, dealer, _, _ := roundOver(t)
	synctest.Test(t, func(t *testing.T) {
		assert.Equal(t, DefaultPause, untilMove(t, sit(t, m, Config{Bots: botAt(dealer)})))
		for _, bots := range [][]string{nil, botAt(dealer)} {
			table := sit(t, m, Config{Bots: bots, HoldResults: true, TurnTimer: time.Minute})
			assert.Equal(t, time.Minute, time.Until(next(t, subscribe(t, table, 0, 0)).Deadline))
			assert.Equal(t, time.Minute, untilMove(t, table))
		}
	})
}
