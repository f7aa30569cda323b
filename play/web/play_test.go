package web

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
)

func TestUpdatesHoldNoSecret(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "")
		friend := host.friend("South")
		hosts, friends, spectators := host.open(""), friend.open(""), host.spectator().open("")
		require.Equal(t, accepted, host.move("draw"))

		var save bytes.Buffer
		require.NoError(t, host.match().Save(&save))
		seed := regexp.MustCompile(`"seed":"(\d+)"`).FindStringSubmatch(save.String())[1]
		for _, page := range []page{hosts, friends, spectators} {
			for _, secret := range []string{seed, host.token, keyOf(host.token), friend.token, keyOf(friend.token)} {
				assert.NotContains(t, page.text(), secret)
			}
		}
		hand, _ := host.match().Scene(0).Zone(play.Hand.Of(0))
		require.Len(t, hand.Cards, 5)
		for _, card := range hand.Cards {
			id := `"id":"` + card.ID + `","title":{"key":"` + card.Title.Key
			assert.Contains(t, hosts.text(), id)
			assert.NotContains(t, friends.text(), id)
			assert.NotContains(t, spectators.text(), id)
		}
	})
}

func TestAMoveSentTwiceIsPlayedOnce(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-pool", "random")
		for range 2 {
			assert.Equal(t, accepted, host.post("/moves", `{"deal":1,"seen":0,"move":"draw"}`))
		}
		assert.Equal(t, answer{Status: http.StatusConflict, Error: "Too late: the game has moved on."},
			host.post("/moves", `{"deal":1,"seen":0,"move":"take"}`))
		assert.Equal(t, http.StatusBadRequest, host.post("/moves", `{"deal":1,"seen":9,"move":"take"}`).Status)
		assert.Contains(t, host.move("dance").Error, `Cannot read "dance" as a move`)
		assert.Equal(t, 1, host.match().Len())
	})
}

func TestAPageCatchesUpFromItsBookmark(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-youngsters", "")
		friend := host.friend("South")
		require.Equal(t, accepted, host.move("draw"))
		require.Equal(t, accepted, friend.move("draw"))

		assert.Equal(t, []string{"South draws a card."}, narration(host.open("?deal=1&seen=1").last().Events))
		whole := host.open("").last().Events
		for _, nonsense := range []string{"?deal=2&seen=1", "?deal=1&seen=99", "?deal=1&seen=-1", "?deal=one&seen=two"} {
			assert.Equal(t, whole, host.open(nonsense).last().Events, nonsense)
		}
	})
}

// race plays Snap until both seats could make the call that it returns.
func race(t *testing.T, s *site) (seats []*visitor, call string) {
	host := s.host("famo-snap", "")
	seats = []*visitor{host, host.friend("South")}
	for host.match().Actors().Len() < 2 {
		require.Equal(t, accepted, seats[host.match().Actors().First()].move("flip"))
	}
	moves := host.match().Scene(0).Moves
	return seats, moves[slices.IndexFunc(moves, func(m play.Choice) bool { return m.Race })].Text
}

func TestARaceIsNotAnnounced(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		seats, _ := race(t, s)
		for _, v := range append(seats, seats[0].spectator()) {
			scene := v.open("").last().Scene
			assert.Empty(t, scene.Actors)
			for _, move := range scene.Moves {
				assert.Equal(t, "flip", move.Text)
			}
		}
		assert.Len(t, seats[0].open("").last().Scene.Calls, 11)
	})
}

func TestAWrongCallLocksItsSeatOutForASecond(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		seats, right := race(t, s)
		wrong := "SNAP Boadicea"
		if right == "snap boadicea" {
			wrong = "SNAP Dick Turpin"
		}
		got := seats[0].move(wrong)
		assert.Contains(t, got.Error, "No two top cards")
		assert.Equal(t, 1000, got.Lockout)

		time.Sleep(lockout - time.Millisecond)
		assert.Equal(t, answer{Status: http.StatusConflict, Error: "Wait a moment after a wrong call.", Lockout: 1}, seats[0].move(right))
		time.Sleep(time.Millisecond)
		assert.Equal(t, accepted, seats[0].move(right))
	})
}

func TestLosingARaceCostsNothing(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		seats, call := race(t, s)
		body := fmt.Sprintf(`{"deal":1,"seen":%d,"move":%q}`, seats[0].match().Len(), call)
		assert.Equal(t, accepted, seats[1].post("/moves", body))
		assert.Equal(t, answer{Status: http.StatusConflict, Error: "Too late: Seat 1 was quicker."}, seats[0].post("/moves", body))
	})
}

func TestABotStandsInUntilThePlayerIsBack(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-youngsters", "random")
		page := host.open("")
		require.Equal(t, accepted, host.post("/rest", `{"resting":true}`))
		assert.Equal(t, player{Name: "North", Bot: standIn}, page.last().Players[0])
		assert.Equal(t, "A bot is playing this seat.", host.move("draw").Error)

		time.Sleep(1500 * time.Millisecond)
		require.Equal(t, accepted, host.post("/rest", `{"resting":false}`))
		time.Sleep(time.Hour)
		assert.Equal(t, 2, page.last().Moves)
		assert.Equal(t, accepted, host.move("draw"))
	})
}

func TestTheTimerMovesForAPersonWhoIsAway(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famo-youngsters", "random")
		s.pace.TurnTimer = time.Minute
		s.restart()

		time.Sleep(time.Minute - time.Millisecond)
		assert.Zero(t, host.match().Len())
		time.Sleep(2 * time.Millisecond)
		assert.Equal(t, 1, host.match().Len())
	})
}

func TestARematchIsDealtOnceAndStartsFromTheNextSeat(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		host := s.host("famondo-simple", "")
		friend := host.friend("South")
		assert.Equal(t, "This game is not over yet.", host.post("/rematch", `{"deal":1}`).Error)
		for _, v := range []*visitor{host, friend} {
			require.Equal(t, accepted, v.post("/rest", `{"resting":true}`))
		}
		time.Sleep(time.Hour)
		page := friend.open("")
		require.True(t, page.last().Scene.Over)

		for _, v := range []*visitor{host, friend} {
			require.Equal(t, accepted, v.post("/rematch", `{"deal":1}`))
		}
		now := page.last()
		assert.Equal(t, 2, now.Deal)
		assert.Equal(t, play.Seat(1), now.Scene.Turn)
		assert.Equal(t, []player{{Name: "North"}, {Name: "South"}}, now.Players)
		assert.NoFileExists(t, s.data.journal(host.id, 1))
		assert.Equal(t, "That move was meant for another game.", friend.post("/moves", `{"deal":1,"move":"draw"}`).Error)
		assert.Equal(t, accepted, friend.move("draw"))
	})
}
