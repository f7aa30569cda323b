package match_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// narrowPool declares less than Pool's own Start accepts.
func narrowPool(least, most int, options ...match.Option) match.Game {
	rules := pool.Rules()
	rules.MinPlayers, rules.MaxPlayers = least, most
	rules.Options = append([]match.Option{{Name: "players", Kind: match.Number}}, options...)
	return rules.Game()
}

func TestNewEnforcesWhatTheRulesDeclare(t *testing.T) {
	game := narrowPool(3, 5, match.NumberOption("rounds", 2, 4, 2))
	for _, config := range []string{`{"players":3,"rounds":2}`, `{"players":5,"rounds":4}`, `{"players":0,"rounds":0}`, `{"rounds":null}`} {
		_, err := game.New([]byte(config))
		assert.NoError(t, err, config)
	}
	for config, want := range map[string]string{
		`{"players":2}`: "players is 2, but must be from 3 to 5",
		`{"PLAYERS":6}`: "players is 6, but must be from 3 to 5",
		`{"rounds":1}`:  "rounds is 1, but must be from 2 to 4",
		`{"rounds":5}`:  "rounds is 5, but must be from 2 to 4",
	} {
		_, err := game.New([]byte(config))
		assert.ErrorIs(t, err, play.ErrBadConfig)
		assert.ErrorContains(t, err, want)
		_, _, err = game.Autoplay(t.Context(), []byte(config), play.RunConfig{}, "random")
		assert.ErrorContains(t, err, want)
	}
}

func TestADefaultTableIsHeldToTheLimitsToo(t *testing.T) {
	_, err := narrowPool(2, 3).New(nil)
	assert.ErrorContains(t, err, "players is 4, but must be from 2 to 3")
}

func TestABoundThatIsNotSetIsNotEnforced(t *testing.T) {
	_, err := narrowPool(0, 0, match.Option{Name: "rounds", Kind: match.Number, Min: 1}).New([]byte(`{"players":9,"rounds":50}`))
	assert.NoError(t, err)
}

func TestASaveFromBeforeTheLimitsWereEnforcedLoads(t *testing.T) {
	m, err := match.Load(strings.NewReader("parlour 1\ngame famo-pool\nconfig {\"players\":6,\"seed\":1}\n0 draw\n"), narrowPool(3, 5))
	require.NoError(t, err)
	assert.Equal(t, 6, m.Players())
}
