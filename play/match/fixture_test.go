package match_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/kingdoms/president"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

var (
	poolGame      = pool.Rules().Game()
	presidentGame = president.Rules().Game()
)

func start(tb testing.TB, game match.Game, config string) match.Match {
	tb.Helper()
	m, err := game.New([]byte(config))
	require.NoError(tb, err)
	return m
}

func save(tb testing.TB, m match.Match) string {
	tb.Helper()
	var text strings.Builder
	require.NoError(tb, m.Save(&text))
	return text.String()
}

func load(text string) (match.Match, error) {
	return match.Load(strings.NewReader(text), poolGame, presidentGame, chatGame)
}

// endless returns a match of Pool that never ends, after that many moves: the
// two players pass the Joker to and fro.
func endless(tb testing.TB, moves int) match.Match {
	tb.Helper()
	m := start(tb, poolGame, `{"players":2,"seed":7,"order":["sword","oars","lamp","bow","green","cloak","key","web","joker"]}`)
	for m.Len() < moves {
		m = passTheJoker(tb, m)
	}
	return m
}

func passTheJoker(tb testing.TB, m match.Match) match.Match {
	next, err := m.Play(play.Seat(m.Len()/2%2), []string{"take", "discard joker"}[m.Len()%2])
	if err != nil {
		tb.Fatal(err)
	}
	return next
}

// Chat is a user's game, for what ours cannot show: seat 0 says anything at
// all, for ever. Its config leaves out a seed of 0.
var chatGame = match.Rules[chatConfig, chat, remark, chatView]{
	Name: "chat", MinPlayers: 1, MaxPlayers: 1,
	Options: []match.Option{
		{Name: "loud", Kind: match.Flag},
		{Name: "topic", Kind: match.Choice, Choices: []string{"cards", "weather"}},
	},
	Start:     func(chatConfig) (chat, play.Events, error) { return chat{}, play.Events{}, nil },
	ParseMove: func(_ play.Seat, text string) (remark, error) { return remark(text), nil },
}.Game()

type chatConfig struct {
	Seed  deck.Seed `json:"seed,omitempty"`
	Loud  bool      `json:"loud,omitempty"`
	Topic string    `json:"topic,omitempty"`
}

type remark string

func (remark) Seat() play.Seat  { return 0 }
func (r remark) String() string { return string(r) }

type chat struct{}

func (c chat) Apply(remark) (chat, error)                   { return c, nil }
func (c chat) Step(remark) (chat, play.Events, error)       { return c, play.Events{}, nil }
func (chat) Actors() play.Seats                             { return play.SeatsOf(0) }
func (chat) Legal(play.Seat) []remark                       { return []remark{"hello"} }
func (chat) AppendLegal(dst []remark, _ play.Seat) []remark { return append(dst, "hello") }
func (chat) Over() bool                                     { return false }
func (chat) Result() play.Result                            { return play.NewResult([]int{0}, false) }
func (chat) View(play.Seat) chatView                        { return chatView{} }

type chatView struct{}

func (chatView) Legal() []remark       { return chat{}.Legal(0) }
func (chatView) Scene() play.Scene     { return play.Scene{Game: "chat"} }
func (chatView) Guess(*rand.Rand) chat { return chat{} }
