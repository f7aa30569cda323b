package browsertest

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

func TestEachGameIsPlayedToItsEndByClicks(t *testing.T) {
	settings := map[string]options{"famo-snap": {"flips": "40"}, "famondo-simple": {"rounds": "2"}}
	for i, game := range parlour.Games() {
		t.Run(game.Name, func(t *testing.T) {
			s := newServer(t)
			b := newBrowser(s, []screen{phone, desktop}[i%2])
			b.host("North", game.Name, settings[game.Name], slices.Repeat([]string{bot}, game.MinPlayers-1)...)
			m := s.playUntil(match.Match.Over, b)

			b.await("dialog[open] .ending")
			scores := m.Result().Scores
			slices.Sort(scores)
			slices.Reverse(scores)
			assert.Equal(t, scores, ask[[]int](b, `[...document.querySelectorAll(".ending .score")].map((score) => Number(score.textContent))`))
			assert.Len(t, m.Result().Winners, ask[int](b, `document.querySelectorAll("[data-winner]").length`))
		})
	}
}

func TestTwoBrowsersFinishAGameAndLearnNoSecrets(t *testing.T) {
	s := newServer(t)
	browsers := []*browser{newBrowser(s, desktop), newBrowser(s, phone)}
	browsers[1].join("South", browsers[0].host("North", "famondo", nil, friend))
	m := s.playUntil(match.Match.Over, browsers...)

	narrator := play.Narrator{Words: m.Game().Words, Names: []string{"North", "South"}}
	for seat, b := range browsers {
		b.await("dialog[open] .ending")
		assert.Equal(t, narrator.Say(m.Scene(play.Spectator).Prompt), b.text("dialog h2"))
		assertNoSecrets(t, m, play.Seat(seat), b.wire.messages())
	}

	browsers[1].click("[data-action=rematch]")
	for seat, b := range browsers {
		b.awaitMoves(0)
		assert.False(t, b.has("dialog[open]"))
		assert.Empty(t, b.text(".chronicle [data-key^='1.']"), "the last game's story")
		assert.Equal(t, hand(s.truth(), play.Seat(seat)), b.shown(play.Hand.Of(play.Seat(seat))))
	}
}

// assertNoSecrets checks that no message to one of two seats names a card
// before that seat has set eyes on it.
func assertNoSecrets(t *testing.T, m match.Match, seat play.Seat, messages []string) {
	sighted, theirs := sightings(t, m, seat), sightings(t, m, 1-seat)
	checked := 0
	for _, message := range messages {
		var sent struct{ Moves int } // 0 in all but updates
		require.NoError(t, json.Unmarshal([]byte(message), &sent))
		for name := range theirs {
			if at, ever := sighted[name]; !ever || at > sent.Moves {
				require.NotContains(t, message, name, "sent to seat %d after %d moves", seat, sent.Moves)
				checked++
			}
		}
	}
	assert.Greater(t, len(messages), m.Len()/2)
	assert.Positive(t, checked)
}

// sightings gives the move at which each card, by ID and by title, first lay open to seat.
func sightings(t *testing.T, m match.Match, seat play.Seat) map[string]int {
	narrator, first := play.Narrator{Words: m.Game().Words}, map[string]int{}
	for moves := m.Len(); moves >= 0; moves-- {
		then, err := m.At(moves)
		require.NoError(t, err)
		for _, zone := range then.Scene(seat).Zones {
			for _, card := range zone.Cards {
				first[card.ID], first[narrator.Say(card.Title)] = moves, moves
			}
		}
	}
	return first
}

func TestSnapMustBeSpottedAndAWrongCallLocksOut(t *testing.T) {
	s := newServer(t)
	b := newBrowser(s, desktop)
	b.host("North", "famo-snap", nil, bot)
	m := s.playUntil(func(m match.Match) bool { return m.Actors().Len() == 2 }, b)
	b.awaitMoves(m.Len())

	calls := m.Scene(0).Calls
	right := slices.IndexFunc(calls, func(c play.Choice) bool { return slices.Contains(m.Legal(0), c.Text) })
	assert.Len(t, calls, ask[int](b, `document.querySelectorAll("[data-move]").length`), "every call is offered, and no hint")

	locked := b.watchFor("[data-locked]")
	b.perform(calls[(right+1)%len(calls)])
	b.until("the lockout to come and go", func() bool { return locked() && !b.has("[data-locked]") })
	assert.Contains(t, b.text("#toast"), "No two top cards")
	assert.Equal(t, m.Len(), s.truth().Len())

	b.press(string("1234567890-"[right]))
	b.until("the claim", func() bool { return s.truth().Len() > m.Len() })
	assert.Equal(t, match.Move{Seat: 0, Text: calls[right].Text}, s.truth().Moves(m.Len())[0])
}

func TestNamesAndFactsReachThePresidentAsText(t *testing.T) {
	const name, fact = `<b id="x">South</b>`, `<img id="x" src="/"> It has a & b.`
	s := newServer(t)
	president, player := newBrowser(s, desktop), newBrowser(s, phone)
	player.join(name, president.host("North", "kingdoms-president", options{"first": "1"}, friend, bot, bot))
	m := s.playUntil(func(m match.Match) bool { return slices.Contains(m.Legal(1), "tell") }, president, player)

	player.awaitMoves(m.Len())
	player.fill("#remark", fact+kb.Enter)
	president.await("[data-move=accept]")
	assert.Equal(t, name+": “"+fact+"”", president.text(".heard"))
	for _, b := range []*browser{president, player} {
		b.awaitMoves(m.Len() + 1)
		assert.Equal(t, name, b.text(`[data-pick="seat:1"] b`))
		assert.False(t, b.has("#x"))
	}
}

func TestPoolCanBePlayedByKeyboard(t *testing.T) {
	s := newServer(t)
	b := newBrowser(s, desktop)
	b.host("North", "famo-pool", nil, bot)
	focused := func() string { return ask[string](b, `document.activeElement.dataset.pick ?? ""`) }
	tabTo := func(pick string) {
		for tabs := 0; focused() != pick; tabs++ {
			require.Less(t, tabs, 30, "Tab never reaches "+pick)
			b.press(kb.Tab)
		}
	}

	tabTo("zone:stock")
	b.press(kb.Enter)
	b.awaitMoves(1)
	cards := hand(s.truth(), 0)
	assert.Equal(t, "card:"+cards[0], focused(), "the focus moves on to the hand")
	tabTo("card:" + cards[4])
	b.press(" ")
	b.until("the discard", func() bool { return s.truth().Len() > 1 })
	assert.Equal(t, "discard "+cards[4], s.truth().Moves(1)[0].Text)
}

func TestCardsFlyAndLand(t *testing.T) {
	s := newServer(t)
	b := newBrowser(s, screen{width: 800, height: 800, animated: true})
	b.host("North", "famo-pool", nil, bot)
	b.until("the deal to land", func() bool { return !b.has("#air .card") })
	flown := b.watchFor("#air .face")
	s.playUntil(after(1), b)
	b.until("a card to fly and land", func() bool { return flown() && !b.has("#air .card") })
	assert.ElementsMatch(t, hand(s.truth(), 0), b.shown(play.Hand.Of(0)))
}

func TestTheFullestTablesFitAPhone(t *testing.T) {
	b := newBrowser(newServer(t), screen{width: 360, height: 700})
	fits := func(what string) {
		assert.True(t, ask[bool](b, `document.documentElement.scrollWidth <= document.documentElement.clientWidth`), what)
	}
	for _, game := range parlour.Games() {
		b.host(strings.Repeat("W", 24), game.Name, nil, slices.Repeat([]string{bot}, game.MaxPlayers-1)...)
		fits(game.Name + " for " + strconv.Itoa(game.MaxPlayers))
	}
	b.host("North", "kingdoms", options{"series": "both"}, bot, bot, bot)
	fits("a hand of 28")
}
