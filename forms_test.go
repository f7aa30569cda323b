package parlour_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/kingdoms/president"
	"github.com/parlour/parlour/kingdoms/quartets"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/playtest"
)

// A form is one of the eight games, with the tests that need its types.
type form interface {
	game() match.Game
	// config returns one of several JSON configs, which between them use every option.
	config(seed deck.Seed) []byte
	checkContract() error
	// snapshot returns the JSON of the state that a match has reached.
	snapshot(t testing.TB, m match.Match) []byte
	// resume loads a snapshot, makes the moves, and returns how the game then stands.
	resume(t *testing.T, snapshot []byte, moves []match.Move) play.Result
	fuzzParseMove(t *testing.T, seat play.Seat, text string)
	fuzzMoveText(t *testing.T, text []byte)
	fuzzSnapshot(t *testing.T, snapshot []byte)
}

// forms is in the order of parlour.Games.
var forms = []form{
	newForm(pool.Rules(),
		// A discard may complete a set, which is then shown.
		func(_ pool.State, m pool.Move) bool { return m.Kind() != pool.MoveTake },
		`"players":3,"rounds":2`, `"players":2,"order":["joker","lamp"]`, `"players":10,"first":9`, `"players":5`),
	newForm(youngsters.Rules(), nil,
		`"players":3`, `"players":2,"order":["lamp","web"]`, `"players":10,"first":9`, `"players":5`),
	newForm(snap.Rules(), nil,
		`"players":3,"flips":90`, `"players":2,"order":["lamp","web"]`, `"players":10,"first":9`, `"players":5,"flips":300`),
	newForm(kingdoms.Rules(),
		// Until an ask is answered, nobody can tell whether it will succeed.
		func(s kingdoms.State, m kingdoms.Move) bool {
			next, _ := s.Apply(m)
			return next.View(play.Spectator).Phase() != kingdoms.Answering
		},
		`"players":4,"rounds":2`, `"series":"eastern","autoAnswer":true,"rounds":2,"order":["rome"]`,
		`"players":12,"series":"both","autoAnswer":true,"first":11`, `"players":6`),
	newForm(president.Rules(),
		func(president.State, president.Move) bool { return false },
		`"players":4`, `"series":"eastern","pool":0,"order":["rome"]`, `"players":12,"series":"both","first":11`, `"players":6,"pool":7`),
	newForm(famondo.Rules(), famondoReveals,
		`"players":3,"rounds":2,"decider":true`, `"players":2,"parents":1,"children":1,"animals":1`,
		`"players":6,"first":5,"rounds":2,"decider":true`, `"parents":6,"children":6,"animals":6,"order":["broom-1","adoption-2"]`),
	newForm(famondo.SimpleRules(), famondoReveals,
		`"players":3,"rounds":2,"decider":true`, `"players":2,"parents":1,"children":1,"animals":1`,
		`"players":6,"first":5,"rounds":2,"decider":true`, `"parents":6,"children":6,"animals":6,"order":["asia-child-6"]`),
	newForm(quartets.Rules(), nil,
		`"players":3,"hand":5`,
		`"players":3,"hand":3,"pack":"Ζώα;Γάτα;cat;🐱\n;Petit\n;C#\nCubes;8\n;27\n;-1\n;Petit\nWords;ask\n;for\n;\"\"\"I\"\"\"\n動物;ねこ\n;いぬ\n;くま\n;さる"`,
		`"players":2,"hand":1,"order":["owl","Space Moon"]`, `"players":10,"first":9`),
}

// No attack is among these moves, so nobody can tell whether its target holds an Umbrella.
func famondoReveals(_ famondo.State, m famondo.Move) bool {
	return m.Kind() == famondo.MoveDraw || m.Kind() == famondo.MoveNext
}

type typedForm[C any, S play.State[S, M, V], M play.Move, V play.View[S, M]] struct {
	rules   match.Rules[C, S, M, V]
	untyped match.Game
	reveals func(S, M) bool
	options []string
}

func newForm[C any, S play.State[S, M, V], M play.Move, V play.View[S, M]](rules match.Rules[C, S, M, V], reveals func(S, M) bool, options ...string) form {
	return &typedForm[C, S, M, V]{rules, rules.Game(), reveals, options}
}

func eachForm(t *testing.T, test func(*testing.T, form)) {
	for _, f := range forms {
		t.Run(f.game().Name, func(t *testing.T) {
			t.Parallel()
			test(t, f)
		})
	}
}

func (f *typedForm[C, S, M, V]) game() match.Game { return f.untyped }

func (f *typedForm[C, S, M, V]) config(seed deck.Seed) []byte {
	return fmt.Appendf(nil, `{%s,"seed":"%v"}`, f.options[seed%deck.Seed(len(f.options))], seed)
}

func (f *typedForm[C, S, M, V]) checkContract() error {
	plain := playtest.Plan[C, S, M, V]{MaySee: f.maySee, Reveals: f.reveals, Samples: 2}
	varied := plain
	varied.Seed, varied.Games = 100, len(f.options)
	varied.Config = func(seed deck.Seed) (config C) {
		if err := json.Unmarshal(f.config(seed), &config); err != nil {
			panic(err)
		}
		return config
	}
	return playtest.Check(f.rules, plain, varied)
}

// maySee is stricter than the default, which would let any event open a zone.
func (f *typedForm[C, S, M, V]) maySee(state S, viewer play.Seat, zone play.ZoneID) bool {
	kind, owner := zone.Split()
	switch pooled, isPool := any(state).(pool.State); {
	case kind == play.Hand:
		return owner == viewer || isPool && owner == pooled.View(play.Spectator).Caller()
	case kind == play.Table && f.rules.Name == "famo-youngsters":
		return owner == viewer || state.Over()
	}
	return kind != play.Stock
}

func (f *typedForm[C, S, M, V]) snapshot(t testing.TB, m match.Match) []byte {
	var config C
	require.NoError(t, json.Unmarshal(configOf(t, m), &config))
	state, _, err := f.rules.Start(config)
	require.NoError(t, err)
	snapshot, err := json.Marshal(f.replay(t, state, m.Moves(0)))
	require.NoError(t, err)
	return snapshot
}

func (f *typedForm[C, S, M, V]) resume(t *testing.T, snapshot []byte, moves []match.Move) play.Result {
	var state S
	require.NoError(t, json.Unmarshal(snapshot, &state))
	return f.replay(t, state, moves).Result()
}

func (f *typedForm[C, S, M, V]) replay(t testing.TB, state S, moves []match.Move) S {
	for _, line := range moves {
		move, err := f.rules.ParseMove(line.Seat, line.Text)
		require.NoError(t, err)
		state, err = state.Apply(move)
		require.NoError(t, err, line)
	}
	return state
}

func TestEveryGameHasAForm(t *testing.T) {
	games := parlour.Games()
	require.Len(t, games, len(forms))
	for i, game := range games {
		assert.Equal(t, game.Name, forms[i].game().Name)
	}
}

func TestContract(t *testing.T) {
	eachForm(t, func(t *testing.T, f form) { assert.NoError(t, f.checkContract()) })
}
