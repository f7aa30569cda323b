package parlour_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// hardGames are those of so much skill that they need a rung above forgetful.
var hardGames = []string{"famo-youngsters", "kingdoms", "kingdoms-president", "quartets"}

// winShare returns how often one bot beats three of another, with seats rotated.
func winShare(t *testing.T, game match.Game, one, others string) (share float64) {
	const games = 120
	for seed := range deck.Seed(games) {
		bots, seat := []string{others, others, others, others}, play.Seat(seed%4)
		bots[seat] = one
		result, _, err := game.Autoplay(t.Context(), nil, play.RunConfig{Seed: seed}, bots...)
		require.NoError(t, err)
		if play.SeatsOf(result.Winners...).Has(seat) {
			share += 1 / float64(games*len(result.Winners))
		}
	}
	return share
}

func TestSensibleBeatsRandomAndForgetfulLiesBetween(t *testing.T) {
	for _, name := range []string{"famo-pool", "famo-youngsters", "kingdoms", "famondo", "famondo-simple"} {
		game, err := match.Find(name, parlour.Games()...)
		require.NoError(t, err)
		assert.GreaterOrEqual(t, winShare(t, game, "sensible", "random"), 0.85, name)
		assert.Greater(t, winShare(t, game, "forgetful", "random"), 0.4, name)
		assert.Less(t, winShare(t, game, "forgetful", "sensible"), 0.25, name)
	}
}

func TestSensibleAndForgetfulTablesFinish(t *testing.T) {
	for _, game := range parlour.Games() {
		for _, players := range []int{game.MinPlayers, game.MaxPlayers} {
			for seed := range deck.Seed(10) {
				bot := []string{"sensible", "forgetful"}[seed%2]
				_, _, err := game.Autoplay(t.Context(), []byte(`{"players":`+strconv.Itoa(players)+`}`), play.RunConfig{Seed: seed}, bot)
				require.NoError(t, err, "%s, %d players, seed %d", game.Name, players, seed)
			}
		}
	}
}

func TestGamesEndWithOneSeedForEverySuggestion(t *testing.T) {
	for _, game := range parlour.Games() {
		for _, bot := range game.Bots[:len(game.Bots)-1] {
			for seed := range deck.Seed(2) {
				m, err := game.New([]byte(`{"seed":` + seed.String() + `}`))
				require.NoError(t, err)
				for !m.Over() {
					require.Less(t, m.Len(), 50_000, "%s in %s, seed %d", bot, game.Name, seed)
					seat := m.Actors().First()
					move, err := m.Suggest(t.Context(), seat, bot, seed)
					require.NoError(t, err)
					m, err = m.Play(seat, move)
					require.NoError(t, err)
				}
			}
		}
	}
}

func TestEveryBotSuggestsALegalMoveAndTheSameForASeed(t *testing.T) {
	for _, game := range parlour.Games() {
		m, err := game.New([]byte(`{"seed":3}`))
		require.NoError(t, err)
		for len(m.Legal(m.Actors().First())) < 2 {
			m, err = m.Play(m.Actors().First(), m.Legal(m.Actors().First())[0])
			require.NoError(t, err)
		}
		seat := m.Actors().First()
		ladder := []string{"random", "forgetful", "casual", "sensible", "expert"}
		if !slices.Contains(hardGames, game.Name) {
			ladder = slices.Delete(ladder, 2, 3)
		}
		assert.Equal(t, ladder, game.Bots)
		for _, bot := range game.Bots {
			move, err := m.Suggest(t.Context(), seat, bot, 1)
			require.NoError(t, err)
			assert.Contains(t, m.Legal(seat), move, "%s in %s", bot, game.Name)
			again, err := m.Suggest(t.Context(), seat, bot, 1)
			require.NoError(t, err)
			assert.Equal(t, move, again, "%s in %s", bot, game.Name)
		}
	}
}
