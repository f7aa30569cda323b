package web

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

// testdata/released holds a data folder that the first release wrote, and for
// each of its cookies, what that release's server showed.
type releasedSeat struct {
	ID, Cookie, Game string
	Deal, Moves      int
	Seat             play.Seat
	Players          []struct{ Name, Bot string }
	Hand, Remarks    []string
}

const (
	releasedRooms = 4
	releasedPool  = "4m2aukfkxui5wnrv" // one of them
)

func releasedFolder(t *testing.T) string {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/released/data")))
	return folder
}

func releasedSeats(t *testing.T) (seats []releasedSeat) {
	text, err := os.ReadFile("testdata/released/seats.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &seats))
	require.Len(t, seats, 6)
	return seats
}

func assertReleasedSeats(t *testing.T, s *site) {
	for _, want := range releasedSeats(t) {
		page := (&visitor{s, want.ID, want.Cookie}).open("")
		u := page.last()
		got := releasedSeat{ID: want.ID, Cookie: want.Cookie, Game: u.Game, Deal: u.Deal, Seat: u.Seat, Hand: []string{}, Remarks: []string{}}
		for _, each := range u.Players {
			got.Players = append(got.Players, struct{ Name, Bot string }{each.Name, each.Bot})
		}
		if u.Update != nil {
			got.Moves = u.Moves
			hand, _ := u.Scene.Zone(play.Hand.Of(u.Seat))
			for _, card := range hand.Cards {
				got.Hand = append(got.Hand, card.ID)
			}
			for _, remark := range u.Remarks {
				got.Remarks = append(got.Remarks, remark.Text)
			}
		}
		assert.ElementsMatch(t, want.Hand, got.Hand)
		got.Hand = want.Hand
		assert.Equal(t, want, got)
		assert.Contains(t, page.got.Header().Values("Set-Cookie")[1], siteCookie+want.ID, "the front page can list it")
		page.close()
	}
}

func TestAReleasedFolderAndItsCookiesOpenWhole(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		assertReleasedSeats(t, s)
		zoe := &visitor{s, releasedPool, releasedSeats(t)[1].Cookie}
		require.Equal(t, accepted, zoe.move("draw"))
		s.restart()
		assert.Equal(t, 13, zoe.poll("").Moves)

		kept, err := os.ReadDir(filepath.Join(s.config.Folder, upgradedFolder))
		require.NoError(t, err)
		assert.Len(t, kept, 7)
	}, inFolder(releasedFolder(t)))
}

func TestADamagedReleasedTableIsLeftAloneAndTheRestResume(t *testing.T) {
	const person = `{"name":"Zoë","key":"k"}`
	for _, damage := range []string{
		`{"game":`, `{"game":"famo-pool"}`, `{"game":"bridge","players":[` + person + `]}`,
		`{"game":"famo-pool","deal":1,"players":[` + person + `]}`, `{"game":"famo-pool","deal":2,"players":[` + person + `]}`,
	} {
		folder := releasedFolder(t)
		file := filepath.Join(folder, releasedPool+partySuffix)
		require.NoError(t, os.WriteFile(file, []byte(damage), 0o600))
		copied, err := Import(t.Context(), Config{Games: games, Folder: t.TempDir()}, folder)
		assert.Equal(t, releasedRooms-1, copied, damage)
		assert.ErrorContains(t, err, releasedPool)

		withSite(t, func(t *testing.T, s *site) {
			assert.Equal(t, http.StatusNotFound, s.get("/api/tables/"+releasedPool).Code, damage)
			assert.Equal(t, http.StatusOK, s.get("/api/tables/"+releasedSeats(t)[0].ID).Code)
			assert.FileExists(t, file)
			assert.FileExists(t, filepath.Join(folder, releasedPool+".1.parlour"))
		}, inFolder(folder))
	}
}

func TestImportCopiesAFolderOfEitherFormatOnce(t *testing.T) {
	for _, upgraded := range []bool{false, true} {
		folder := releasedFolder(t)
		withSite(t, func(t *testing.T, s *site) {
			if upgraded {
				old, err := New(Config{Games: games, Folder: folder})
				require.NoError(t, err)
				_, err = Import(t.Context(), s.config, folder)
				assert.ErrorIs(t, err, table.ErrLocked)
				require.NoError(t, old.Close())
			}
			for _, want := range []int{releasedRooms, 0} {
				copied, err := Import(t.Context(), s.config, folder)
				require.NoError(t, err)
				assert.Equal(t, want, copied)
			}
			assertReleasedSeats(t, s)

			_, err := Import(t.Context(), s.config, filepath.Join(folder, "mistyped"))
			assert.ErrorIs(t, err, os.ErrNotExist)
			_, err = Import(t.Context(), Config{Games: games}, folder)
			assert.ErrorContains(t, err, "neither a Store nor a Folder")
		})
	}
}
