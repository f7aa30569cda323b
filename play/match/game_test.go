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

func TestAConfigIsSavedInOneSpelling(t *testing.T) {
	for _, config := range []string{
		`{"players":2,"seed":9007199254740993,"order":["hms-victory"]}`,
		"\ufeff {\r\n\t\"ORDER\": [\"H.M.S. Victory\"], \"Seed\": \"9007199254740993\",\n\"Players\": 2, \"first\": 0, \"rounds\": null}\n",
	} {
		assert.Equal(t, "parlour 1\ngame famo-pool\n"+`config {"players":2,"seed":"9007199254740993","order":["hms-victory"]}`+"\n",
			save(t, start(t, poolGame, config)))
	}
}

func TestAMatchWithoutASeedGetsARandomOne(t *testing.T) {
	for _, config := range []string{"", " ", "null", "{}", `{"seed":null}`} {
		first, second := start(t, poolGame, config), start(t, poolGame, config)
		assert.NotEqual(t, save(t, first), save(t, second), config)
	}
	assert.Contains(t, save(t, start(t, poolGame, `{"seed":0}`)), `{"seed":"0"}`, "0 is a seed")
}

func TestABadConfigIsRefusedWithItsCause(t *testing.T) {
	for config, cause := range map[string]string{
		`[]`:                          "must be one JSON object",
		`players=2`:                   "must be one JSON object",
		`{"players":2`:                "must be one JSON object",
		`{} {}`:                       "must be one JSON object",
		`{players:2}`:                 "invalid character 'p'",
		`{"players":2,}`:              "invalid character '}'",
		`{"players":2,"PLAYERS":3}`:   `"players" is given twice`,
		`{"player":2}`:                `there is no option "player"; the options are players, rounds, first, order and seed`,
		`{"players":"two"}`:           "players must be a whole number from 2 to 10",
		`{"players":2.5}`:             "players must be a whole number from 2 to 10",
		`{"players":1e30}`:            "players must be a whole number from 2 to 10",
		`{"players":11}`:              "option players is 11, but must be from 2 to 10",
		`{"seed":-1}`:                 `seed "-1" is not a whole number`,
		`{"order":"AQID"}`:            "order must be a list of card names",
		`{"order":[1]}`:               "order must be a list of card names",
		`{"order":[null]}`:            "not dealt in this game",
		`{"order":["jokr"]}`:          `did you mean "joker"?`,
		`{"order":["joker","Joker"]}`: "lists Joker twice",
	} {
		m, err := poolGame.New([]byte(config))
		assert.ErrorIs(t, err, play.ErrBadConfig, config)
		assert.ErrorContains(t, err, cause, config)
		assert.Zero(t, m)
	}
	_, err := chatGame.New([]byte(`{"loud":1}`))
	assert.ErrorContains(t, err, "loud must be true or false")
	_, err = chatGame.New([]byte(`{"topic":1}`))
	assert.ErrorContains(t, err, "topic must be one of cards, weather")
}

func TestFindForgivesSpelling(t *testing.T) {
	game, err := match.Find("FAMO Pool", chatGame, poolGame)
	require.NoError(t, err)
	assert.Equal(t, "famo-pool", game.Name)

	_, err = match.Find("poker", chatGame, poolGame)
	assert.ErrorIs(t, err, match.ErrUnknownGame)
	assert.EqualError(t, err, `there is no game "poker"; the games are chat and famo-pool`)
}

func TestAGameSharesNoMemoryWithItsUsers(t *testing.T) {
	rules := pool.Rules()
	game := rules.Game()
	clear(rules.Options)
	clear(rules.Bots)
	clear(game.Options)
	clear(game.Words)

	kept := start(t, game, `{"players":2}`).Game()
	assert.Equal(t, poolGame.Options, kept.Options)
	assert.Equal(t, poolGame.Bots, kept.Bots)
	assert.Equal(t, poolGame.Words, kept.Words)
}

func TestAnUnfinishedGameCannotBeStarted(t *testing.T) {
	_, err := match.Game{}.New(nil)
	assert.ErrorIs(t, err, play.ErrNotStarted)

	rules := pool.Rules()
	rules.ParseMove = nil
	_, err = rules.Game().New(nil)
	assert.ErrorContains(t, err, "lack Start or ParseMove")
}

func TestAutoplayIsRunWithBotsByName(t *testing.T) {
	run := play.RunConfig{Seed: 7}
	state, err := pool.New(pool.Config{Players: 2, Seed: 7})
	require.NoError(t, err)
	state, wantMoves, err := play.RunWith(t.Context(), run, state, pool.Forgetful, pool.Sensible)
	require.NoError(t, err)

	result, moves, err := poolGame.Autoplay(t.Context(), []byte(`{"players":2}`), run, "forgetful", "sensible")
	require.NoError(t, err)
	assert.Equal(t, state.Result(), result)
	assert.Equal(t, wantMoves, moves)

	_, _, err = poolGame.Autoplay(t.Context(), nil, run, "cheat")
	assert.ErrorIs(t, err, match.ErrUnknownBot)
}

func FuzzConfig(f *testing.F) {
	for _, config := range []string{``, `{"players":2,"seed":"7"}`, `{"order":["Joker"],"first":3}`, `{"rounds":1e2}`, `{"a":{"b":[`} {
		f.Add([]byte(config))
	}
	f.Fuzz(func(t *testing.T, config []byte) {
		m, err := poolGame.New(config)
		if err != nil {
			var worded *play.Error
			require.ErrorAs(t, err, &worded)
			require.False(t, strings.ContainsAny(err.Error(), "\x1b\r\n"))
			return
		}
		loaded, err := load(save(t, m))
		require.NoError(t, err)
		require.Equal(t, m.Scene(0), loaded.Scene(0))
	})
}
