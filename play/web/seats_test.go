package web

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

func TestEveryGameOnTheMenuCanBeDealt(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		require.Len(t, s.house.games, 7)
		for _, game := range s.house.games {
			assert.NotEmpty(t, game.Help.Text)
			for _, option := range game.Options {
				assert.Contains(t, []match.OptionKind{match.Number, match.Flag, match.Choice}, option.Kind)
				assert.NotEmpty(t, option.Help.Text)
			}
			host := s.host(game.Name, make([]string, game.MaxPlayers-1)...)
			require.Equal(t, accepted, host.post("/fill", "{}"))
			scene := host.open("").last().Scene
			assert.Equal(t, game.Title.Text, scene.Title.Text)
			assert.Len(t, scene.Scores, game.MaxPlayers)
		}
	})
}

func TestTheGameIsDealtWhenTheLastSeatIsTaken(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "random", "")
		page := host.open("")
		assert.Equal(t, update{Game: "famo-pool", Players: []player{{Name: "North"}, {Name: "Robin", Bot: "random"}, {}}}, page.last())
		assert.Equal(t, errNotDealt.Message, host.post("/moves", `{"move":"draw"}`).Error)
		assert.Equal(t, errNotDealt.Message, host.post("/rematch", `{}`).Error)

		friend := host.friend("South")
		assert.Equal(t, play.Seat(2), friend.open("").last().Seat)
		assert.Contains(t, narration(page.last().Events), "South is dealt 4 cards.")
	})
}

func TestJoiningIsRefused(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "")
		assert.Equal(t, "You already have a seat at this table.", host.post("/join", `{"name":"Twice"}`).Error)
		assert.Equal(t, "Someone here is already called north.", host.spectator().post("/join", `{"name":" north\n"}`).Error)
		host.friend(strings.Repeat("é", maxName))
		assert.Equal(t, "Every seat is taken, but you may watch.", host.spectator().post("/join", `{"name":"Late"}`).Error)
	})
}

func TestBadPlansAreRefusedAndLeaveNothing(t *testing.T) {
	const pool = `{"game":"famo-pool","name":"North","others":[""]`
	withSite(t, func(t *testing.T, s *site) {
		for body, want := range map[string]string{
			``:                   "Cannot read the request",
			`[]`:                 "Cannot read the request",
			pool + `} {}`:        "goes on after its JSON",
			pool + `,"seat":1}`:  `unknown field "seat"`,
			`{"game":"bridge"}`:  `There is no game "bridge"`,
			`{"game":"famondo"}`: "players is 1, but must be from 2 to 6",

			pool + `,"options":{"seed":"7"}}`:                   `"seed" cannot be set here`,
			pool + `,"options":{"SEED":"7"}}`:                   `"SEED" cannot be set here`,
			pool + `,"options":{"order":["joker"]}}`:            `"order" cannot be set here`,
			pool + `,"options":{"players":9}}`:                  `"players" cannot be set here`,
			pool + `,"options":{"rounds":100}}`:                 "rounds is 100, but must be from 1 to 99",
			pool + `,"options":{"rounds":"many"}}`:              "rounds must be a whole number",
			pool + `,"others":["oracle"]}`:                      `There is no bot "oracle"`,
			pool + `,"name":" \u0007 "}`:                        "from 1 to 24 characters",
			pool + `,"name":"` + strings.Repeat("n", 25) + `"}`: "from 1 to 24 characters",
		} {
			got := s.stranger().post("", body)
			assert.Equal(t, http.StatusBadRequest, got.Status, body)
			assert.Contains(t, got.Error, want, body)
		}
		files, err := os.ReadDir(string(s.data))
		require.NoError(t, err)
		assert.Empty(t, files)
	})
}

func TestOnlyItsTokenHoldsASeat(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "", "random")
		friend := host.friend("South")
		elsewhere := s.host("famo-pool", "")
		for _, token := range []string{"", "0", keyOf(host.token), elsewhere.token} {
			other := &visitor{s, host.id, token}
			for _, route := range []string{"/moves", "/fill", "/rest", "/rematch"} {
				assert.Equal(t, answer{Status: http.StatusForbidden, Error: errNotSeated.Message}, other.post(route, "{}"))
			}
			for _, zone := range other.open("?seat=0").last().Scene.Zones {
				assert.Equal(t, zone.ID == play.Discard, zone.Open, zone.ID)
			}
		}
		assert.Equal(t, "It is not your turn.", friend.move("draw").Error)
		assert.Zero(t, host.match().Len())
		assert.Equal(t, accepted, host.move("draw"))
	})
}

func TestTheTokenIsKeptFromScriptsOtherTablesAndOtherSites(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "")
		join := func(from string) *http.Response {
			w, req := httptest.NewRecorder(), host.spectator().request(t.Context(), http.MethodPost, "/join", `{"name":"South"}`)
			req.Header.Set("Sec-Fetch-Site", from)
			s.house.routes().ServeHTTP(w, req)
			return w.Result()
		}
		assert.Equal(t, http.StatusForbidden, join("cross-site").StatusCode)
		cookies := join("same-origin").Cookies()
		require.Len(t, cookies, 1)
		assert.True(t, cookies[0].HttpOnly)
		assert.Equal(t, "/api/tables/"+host.id, cookies[0].Path)
		assert.GreaterOrEqual(t, len(cookies[0].Value), 26)
	})
}
