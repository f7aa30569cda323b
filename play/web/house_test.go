package web

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARestartResumesGamesAndSeats(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		playing, waiting := s.host("famo-youngsters", "random"), s.host("famondo", "")
		require.Equal(t, accepted, playing.move("draw"))
		before := playing.open("").last()

		s.restart()
		page := playing.open("")
		assert.Equal(t, before, page.last())
		time.Sleep(time.Minute)
		assert.Equal(t, 2, page.last().Moves, "the bot plays on")
		waiting.friend("South")
		assert.Equal(t, accepted, waiting.move("draw"))
	})
}

func TestADamagedTableIsLeftAloneAndTheRestResume(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		sound := s.host("famo-pool", "random")
		for _, damage := range []string{`{"game":`, `{"game":"bridge"}`, `{"game":"famo-pool","deal":1}`, `{"game":"famo-pool","deal":2}`} {
			damaged := s.host("famo-pool", "random")
			require.NoError(t, os.WriteFile(s.data.party(damaged.id), []byte(damage), 0o600))
			s.restart()
			assert.Equal(t, http.StatusNotFound, damaged.send(http.MethodGet, "", "").Status, damage)
			assert.FileExists(t, s.data.journal(damaged.id, 1))
			require.NoError(t, os.Remove(s.data.party(damaged.id)))
		}
		assert.Equal(t, accepted, sound.move("draw"))
	})
}

func TestAChangeThatCannotBeSavedIsNotMade(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "")
		file := s.data.party(host.id)
		require.NoError(t, os.Remove(file))
		require.NoError(t, os.Mkdir(file, 0o700))

		assert.Equal(t, answer{Status: http.StatusInternalServerError, Error: "The server could not record that, so nothing has changed."},
			host.spectator().post("/join", `{"name":"South"}`))
		assert.Equal(t, []player{{Name: "North"}, {}}, host.open("").last().Players)

		require.NoError(t, os.Remove(file))
		host.friend("South")
		assert.Equal(t, accepted, host.move("draw"))
	})
}

func TestATableExpiresADayAfterItsLastPageCloses(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		watched, unvisited := s.host("famo-pool", "random"), s.host("famo-pool", "")
		page := watched.open("")
		watched.spectator().open("").close()
		time.Sleep(2 * abandonedAfter)
		assert.Equal(t, answer{Status: http.StatusNotFound, Error: errNoRoom.Message}, unvisited.post("/fill", "{}"))

		page.close()
		time.Sleep(abandonedAfter - time.Second)
		assert.FileExists(t, s.data.party(watched.id))
		time.Sleep(time.Second)
		synctest.Wait()
		assert.Equal(t, http.StatusNotFound, watched.send(http.MethodGet, "", "").Status)
		files, err := os.ReadDir(string(s.data))
		require.NoError(t, err)
		assert.Empty(t, files)
	})
}

func TestTablesAreLimited(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		for range maxRooms {
			s.host("famo-pool", "")
		}
		assert.Equal(t, answer{Status: http.StatusServiceUnavailable, Error: "All 200 tables are in use. Try again later."},
			s.stranger().post("", `{"game":"famo-pool","name":"North","others":[""]}`))
		time.Sleep(abandonedAfter + time.Second)
		s.host("famo-pool", "")
	})
}

func TestPagesAreLimitedSeatBySeat(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "")
		for _, c := range []struct {
			who   *visitor
			limit int
			want  string
		}{
			{host.spectator(), maxSpectators, "This table already has 32 spectators."},
			{host, maxPages, "Your seat is already open in 8 pages."},
		} {
			var last page
			for range c.limit {
				last = c.who.open("")
				require.Len(t, last.updates(), 1)
			}
			for _, route := range []string{"", "/updates"} {
				got := c.who.send(http.MethodGet, route, "")
				assert.Equal(t, http.StatusTooManyRequests, got.Status)
				assert.Contains(t, got.Error, c.want)
			}
			last.close()
			synctest.Wait()
			assert.Len(t, c.who.open("").updates(), 1)
		}
	})
}

func TestBodiesAreLimited(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "")
		padded := func(size int) string { return "{}" + strings.Repeat(" ", size-2) }
		assert.Equal(t, answer{Status: http.StatusRequestEntityTooLarge, Error: "A request can have at most 4096 bytes."},
			host.post("/fill", padded(maxBody+1)))
		assert.Equal(t, accepted, host.post("/fill", padded(maxBody)))
	})
}
