package table

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

func TestSubscribersOfAnySpeedGetTheirOwnEventsOnce(t *testing.T) {
	for _, game := range parlour.Games() {
		t.Run(game.Name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				table := sit(t, position(t, game.Name, `{"seed":5}`), Config{Bots: []string{"sensible", "sensible", "forgetful", "random"}})
				var readers sync.WaitGroup
				for seat, nap := range map[play.Seat]time.Duration{0: 0, 1: 7 * time.Second, play.Spectator: time.Hour} {
					s := subscribe(t, table, seat, 0)
					readers.Go(func() {
						var events []play.Event
						var last Update
						for update, err := s.Next(t.Context()); err == nil; update, err = s.Next(t.Context()) {
							events, last = append(events, update.Events...), update
							time.Sleep(nap)
						}
						assert.Equal(t, table.Match().Events(seat, 0), events)
						assert.Equal(t, table.Match().Scene(seat), last.Scene)
						assert.Equal(t, table.Match().Len(), last.Moves)
					})
				}
				pass(70 * time.Second)
				assert.Greater(t, table.Match().Len(), 8, "the sleepers must not hold up the game")
				assert.NoError(t, table.Err())
				assert.NoError(t, table.Close())
				readers.Wait()
			})
		})
	}
}

func TestASubscriberCatchesUpAfterABreak(t *testing.T) {
	table := sit(t, twoAtPool(t, "0 draw"), Config{})
	before := next(t, subscribe(t, table, 1, 0))
	playNow(t, table, "0 discard key", "1 draw")
	after := next(t, subscribe(t, table, 1, before.Moves))
	assert.Equal(t, table.Match().Events(1, 0), append(before.Events, after.Events...))
	assert.Equal(t, 3, after.Moves)
}

func TestASubscriberCanHaveSeenTheDealAndNoMove(t *testing.T) {
	table := sit(t, twoAtPool(t), Config{})
	s, err := table.Resume(1, 0)
	require.NoError(t, err)
	assert.Empty(t, next(t, s).Events)

	playNow(t, table, "0 draw")
	s, err = table.Resume(1, 0)
	require.NoError(t, err)
	assert.Equal(t, table.Match().LastEvents(1), next(t, s).Events)
}

func TestNextWaitsForAChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := sit(t, twoAtPool(t), Config{})
		s := subscribe(t, table, 0, 0)
		assert.NotEmpty(t, next(t, s).Events)

		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		_, err := s.Next(ctx)
		assert.ErrorIs(t, err, context.DeadlineExceeded)

		require.NoError(t, table.SetBot(1, "random"))
		update := next(t, s)
		assert.Equal(t, []string{"", "random"}, update.Bots)
		assert.Empty(t, update.Events, "the deal is told once")

		update.Bots[0] = "random"
		playNow(t, table, "0 draw")
	})
}

func TestSubscribeRefusesWhatIsNotThere(t *testing.T) {
	table := sit(t, twoAtPool(t), Config{})
	_, err := table.Subscribe(2, 0)
	assert.ErrorIs(t, err, play.ErrNoSuchSeat)
	_, err = table.Subscribe(0, 1)
	assert.ErrorIs(t, err, match.ErrOutOfRange)
}

// A bubble fails its test if any goroutine outlives it.
func TestClosingLeavesNoGoroutine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := sit(t, matchShowing(t), Config{Bots: []string{"", "sensible"}, TurnTimer: time.Hour})
		waiting := subscribe(t, table, 0, 0)
		next(t, waiting)
		go func() {
			_, err := waiting.Next(context.Background())
			assert.ErrorIs(t, err, ErrClosed)
		}()
		synctest.Wait()

		start := time.Now()
		require.NoError(t, table.Close())
		assert.Zero(t, time.Since(start))
		assert.ErrorIs(t, table.Play(moveOf("0 flip", 2)), ErrClosed)
		assert.ErrorIs(t, table.SetBot(0, "random"), ErrClosed)
		pass(2 * time.Hour)
		assert.Empty(t, movesSince(table, 2))
	})
}
