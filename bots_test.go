package parlour_test

import (
	"crypto/sha256"
	"fmt"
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

var (
	askingGames = []string{"famo-youngsters", "kingdoms", "quartets"}
	// hardGames are those of so much skill that they need a rung above forgetful.
	hardGames = append([]string{"kingdoms-president"}, askingGames...)
)

// quickBots returns a game's bots, but for an expert that searches.
func quickBots(game match.Game) []string {
	if slices.Contains(hardGames, game.Name) {
		return game.Bots
	}
	return game.Bots[:len(game.Bots)-1]
}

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

func TestEachRungBeatsTheOneBelowInTheAskingGames(t *testing.T) {
	for _, name := range askingGames {
		game, err := match.Find(name, parlour.Games()...)
		require.NoError(t, err)
		assert.Greater(t, winShare(t, game, "casual", "forgetful"), 0.35, name)
		assert.Greater(t, winShare(t, game, "sensible", "casual"), 0.35, name)
		assert.Greater(t, winShare(t, game, "expert", "sensible"), 0.35, name)
	}
}

// The weights and the odds are floating-point numbers, which processors can round
// differently. New weights call for new values here.
func TestPinnedExpertsPlayAlikeEverywhere(t *testing.T) {
	for name, want := range map[string]string{"famo-youngsters": "941d1fe4", "kingdoms": "58d1f127", "quartets": "3d88d2e3", "famondo": "10af3f32"} {
		game, err := match.Find(name, parlour.Games()...)
		require.NoError(t, err)
		m, err := game.New([]byte(`{"seed":1}`))
		require.NoError(t, err)
		for !m.Over() && (name != "famondo" || m.Len() < 8) {
			seat := m.Actors().First()
			move, err := m.Suggest(t.Context(), seat, "expert", 1)
			require.NoError(t, err)
			m, err = m.Play(seat, move)
			require.NoError(t, err)
		}
		assert.Equal(t, want, fmt.Sprintf("%.4x", sha256.Sum256(fmt.Append(nil, m.Moves(0)))), name)
	}
}

func TestTheSmallestAndLargestTablesFinish(t *testing.T) {
	for _, game := range parlour.Games() {
		for _, players := range []int{game.MinPlayers, game.MaxPlayers} {
			for seed := range deck.Seed(10) {
				bots := quickBots(game)[1:]
				bot := bots[int(seed)%len(bots)]
				_, _, err := game.Autoplay(t.Context(), []byte(`{"players":`+strconv.Itoa(players)+`}`), play.RunConfig{Seed: seed}, bot)
				require.NoError(t, err, "%s, %d players, seed %d", game.Name, players, seed)
			}
		}
	}
}

func TestGamesEndWithOneSeedForEverySuggestion(t *testing.T) {
	for _, game := range parlour.Games() {
		for _, bot := range quickBots(game) {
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
