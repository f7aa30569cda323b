package play_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
)

func ExampleScene_Menu() {
	ask := func(card string, seat play.Seat) play.Choice {
		return play.Choice{Text: fmt.Sprint("ask ", seat, " ", card), Picks: []play.Pick{{Card: card}, {Seat: &seat}}}
	}
	scene := play.Scene{Moves: []play.Choice{ask("lamp", 1), ask("key", 1), ask("lamp", 2), ask("key", 2)}}

	menu, _ := scene.Menu().After(play.Pick{Card: "key"})
	fmt.Println(play.Narrator{}.Say(menu.Prompt), len(menu.Next))
	if menu = menu.Next[1]; menu.Settled {
		fmt.Println(scene.Moves[menu.Moves[0]].Text)
	}
	// Output:
	// Now choose a player. 2
	// ask 2 key
}

func TestEveryAnswerIsAButtonAndTheCostlyOneIsLast(t *testing.T) {
	menu := play.Scene{Moves: []play.Choice{
		{Text: "deny", Costly: true},
		{Text: "give", Picks: []play.Pick{{Card: "york"}}, Button: true},
		{Text: "other", Picks: []play.Pick{{Card: "cork"}}},
		{Text: "snap", Race: true},
	}}.Menu()
	assert.Equal(t, []int{0, 1, 2}, menu.Moves)
	assert.Equal(t, []int{1, 0}, menu.Buttons)
	assert.False(t, menu.Settled)
}

func TestPicksSettleOnlyOnAPlainMoveWithNoRival(t *testing.T) {
	card := func(id string) play.Pick { return play.Pick{Card: id} }
	scene := play.Scene{Prompt: play.Phrase{Text: "Go."}, Moves: []play.Choice{
		{Picks: []play.Pick{card("plain")}},
		{Picks: []play.Pick{card("costly")}, Costly: true},
		{Picks: []play.Pick{card("spoken")}, Remark: play.Phrase{Text: "Hello"}},
		{Picks: []play.Pick{card("rival")}},
		{Picks: []play.Pick{card("rival"), card("old")}, Prompts: []play.Phrase{{Text: "Swap it?"}}},
		{Picks: []play.Pick{card("pair"), card("old")}},
	}}
	root := play.Narrator{}.Menu(scene)
	assert.Equal(t, "Go.", root.Prompt.Text)
	for id, want := range map[string]struct {
		prompt  string
		buttons []int
	}{
		"plain":  {},
		"costly": {"Now choose what to do.", []int{1}},
		"spoken": {"Now choose what to do.", []int{2}},
		"rival":  {"Swap it?", []int{3, 4}},
		"pair":   {"Now choose a card.", []int{5}},
	} {
		menu, ok := root.After(card(id))
		require.True(t, ok, id)
		assert.Equal(t, id == "plain", menu.Settled, id)
		assert.Equal(t, want.prompt, menu.Prompt.Text, id)
		assert.Equal(t, want.buttons, menu.Buttons, id)
	}
	_, ok := root.After(card("plain"), card("old"))
	assert.False(t, ok)
}

func TestRankingLeavesOutWhoeverDoesNotCompete(t *testing.T) {
	scene := play.Scene{Scores: []int{3, 9, 0, 5}, Roles: []play.Role{{Seat: 2, Unranked: true}}}
	assert.Equal(t, []play.Seat{1, 3, 0}, scene.Ranking())
	scene.Winners = []play.Seat{0}
	assert.Equal(t, []play.Seat{0, 1, 3}, scene.Ranking())
}
