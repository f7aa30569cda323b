package postgres

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
	"github.com/parlour/parlour/play/table/postgres/internal/testdb"
	"github.com/parlour/parlour/play/table/storetest"
)

// patience is far longer than anything here takes, even on a busy machine.
const patience = time.Minute

var never time.Time

func open(t testing.TB, url string) *Store {
	t.Helper()
	store, err := Open(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, store.Close()) })
	return store
}

func hostOn(t testing.TB, url string) *table.Host {
	host := table.NewHost(table.HostConfig{Store: open(t, url), Games: parlour.Games()})
	t.Cleanup(func() { require.NoError(t, host.Close()) })
	return host
}

func deal(t testing.TB, host *table.Host, id, game string, config table.Config) *table.Table {
	t.Helper()
	m, err := parlour.New(game, []byte(`{"players":2,"seed":7}`))
	require.NoError(t, err)
	dealt, err := host.Create(t.Context(), id, m, config)
	require.NoError(t, err)
	return dealt
}

// watch returns a function that waits for an update of the table "one" that is as wanted.
func watch(t *testing.T, host *table.Host) func(wanted func(table.Update) bool) {
	watched, err := host.Open(t.Context(), "one")
	require.NoError(t, err)
	feed, err := watched.Subscribe(play.Spectator, 0)
	require.NoError(t, err)
	return func(wanted func(table.Update) bool) {
		t.Helper()
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		for done := false; !done; {
			update, err := feed.Next(ctx)
			require.NoError(t, err)
			done = wanted(update)
		}
	}
}

func TestItIsAStore(t *testing.T) {
	for _, mode := range []string{"", "&default_query_exec_mode=exec", "&pool_max_conns=1"} {
		url := testdb.URL(t) + mode
		store := open(t, url)
		assert.NoError(t, storetest.TestStore(t.Context(), store, open(t, url), open(t, url)), mode)
		var left int
		require.NoError(t, store.pool.QueryRow(t.Context(), `SELECT count(*) FROM parlour_appends`).Scan(&left))
		assert.Zero(t, left)
	}
}

func TestServersMayStartAtOnce(t *testing.T) {
	url := testdb.URL(t)
	var starting sync.WaitGroup
	for i := range 10 {
		starting.Go(func() {
			if store, err := Open(t.Context(), url); assert.NoError(t, err) {
				assert.NoError(t, store.Append(t.Context(), fmt.Sprint(i), 0, never, "here"))
				assert.NoError(t, store.Close())
			}
		})
	}
	starting.Wait()
}

func TestANewerSchemaIsRefused(t *testing.T) {
	url := testdb.URL(t)
	open(t, url)
	testdb.Exec(t, url, `INSERT INTO parlour_schema VALUES (99)`)
	_, err := Open(t.Context(), url)
	assert.ErrorIs(t, err, play.ErrNewerFormat)
}

func TestABadAddressIsRefusedWithoutItsPassword(t *testing.T) {
	folder := t.TempDir()
	for _, url := range []string{"postgres://ann:sesame@/none?host=" + folder, "postgres://ann:sesame@/none?port=x&host=" + folder} {
		_, err := Open(t.Context(), url)
		require.ErrorContains(t, err, "opening the database")
		assert.NotContains(t, err.Error(), "sesame")
	}
}

func TestBatchesThatOverlapDoNotDeadlock(t *testing.T) {
	const logs, rounds = 20, 20
	url := testdb.URL(t)
	stores := []*Store{open(t, url), open(t, url), open(t, url)}
	for round := range rounds {
		var won atomic.Int32
		var writers sync.WaitGroup
		for _, store := range stores {
			for _, log := range rand.Perm(logs) {
				writers.Go(func() {
					if err := store.Append(t.Context(), fmt.Sprint(log), round, never, "move"); err == nil {
						won.Add(1)
					} else {
						assert.ErrorIs(t, err, table.ErrConflict)
					}
				})
			}
		}
		writers.Wait()
		require.EqualValues(t, logs, won.Load())
	}
}

func TestItListensAgainAfterACrash(t *testing.T) {
	url := testdb.URL(t)
	listener, heard := open(t, url), make(chan string, 10)
	go listener.Notify(t.Context(), func(name string, length int) { heard <- fmt.Sprint(name, ":", length) })
	expect := func(want string) {
		select {
		case got := <-heard:
			require.Equal(t, want, got)
		case <-time.After(patience):
			require.Fail(t, "nothing was heard", want)
		}
	}
	expect(":0")
	testdb.Crash(t)()
	expect(":0")
	writer := open(t, url)
	require.NoError(t, writer.Append(t.Context(), "room", 0, never, "Ann", "Ben"))
	expect("room:2")
	require.NoError(t, writer.Delete(t.Context(), "room", 2))
	expect("room:0")
}

func TestPlayResumesAfterACrash(t *testing.T) {
	url := testdb.URL(t)
	here := deal(t, hostOn(t, url), "one", "famo-pool", table.Config{Bots: []string{"", "sensible"}, Pause: table.NoPause})
	until := watch(t, hostOn(t, url))
	require.NoError(t, here.Play(table.Move{Text: "draw"}))
	until(func(u table.Update) bool { return u.Moves == 1 })

	start := testdb.Crash(t)
	until(func(u table.Update) bool { return u.Offline })
	discard := table.Move{Text: here.Match().Legal(0)[0], Seen: 1}
	assert.ErrorIs(t, here.Play(discard), table.ErrUnavailable)

	start()
	until(func(u table.Update) bool { return !u.Offline })
	require.NoError(t, here.Play(discard))
	until(func(u table.Update) bool { return u.Moves == 4 })
}

func TestAnotherServerFinishesTheGameAndItExpires(t *testing.T) {
	url := testdb.URL(t)
	first, store := hostOn(t, url), open(t, url)
	deal(t, first, "one", "famo-youngsters", table.Config{Bots: []string{"sensible", "sensible"}, Pause: 10 * time.Millisecond, Expiry: 5 * time.Second})
	require.NoError(t, first.Close())
	watch(t, hostOn(t, url))(func(u table.Update) bool { return u.Scene.Over })
	assert.Eventually(t, func() bool {
		names, err := store.List(t.Context(), "", never)
		return err == nil && len(names) == 0
	}, patience, 100*time.Millisecond)
}
