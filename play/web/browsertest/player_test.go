package browsertest

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// Who sits in a seat, as the lobby's form puts it.
const (
	friend = ""
	bot    = "sensible"
)

type options map[string]string

// host opens a table from the lobby, and returns its path.
func (b *browser) host(name, game string, set options, others ...string) string {
	b.t.Helper()
	b.visit("/")
	b.click(fmt.Sprintf(`.box[data-key=%q]`, game))
	b.choose("name", 0, name)
	b.choose("players", 0, strconv.Itoa(1+len(others)))
	for i, other := range others {
		b.choose("other", i, other)
	}
	for option, value := range set {
		b.choose("option-"+option, 0, value)
	}
	b.click(".deal")
	b.await(".board, .waiting")
	return ask[string](b, "location.pathname")
}

func (b *browser) join(name, path string) {
	b.t.Helper()
	b.visit(path)
	b.fill("[name=name]", name)
	b.click(".join button")
	b.await(".mine")
}

// awaitMoves waits until the page shows the table after that many moves.
func (b *browser) awaitMoves(moves int) {
	b.t.Helper()
	b.await(fmt.Sprintf(`.board[data-moves="%d"]`, moves))
}

// perform clicks a move's picks, and then its button if one is needed.
func (b *browser) perform(move play.Choice) {
	b.t.Helper()
	for _, pick := range move.Picks {
		key := "card:" + pick.Card
		if pick.Zone != "" {
			key = "zone:" + string(pick.Zone)
		} else if pick.Seat != nil {
			key = fmt.Sprint("seat:", *pick.Seat)
		}
		b.click(fmt.Sprintf(`[data-pick=%q][data-state=next]`, key))
	}
	if button := fmt.Sprintf(`[data-move=%q]`, move.Text); len(move.Picks) == 0 || b.has(button) {
		b.click(button)
	}
}

// playUntil makes a sensible player's moves in the browsers, which hold the first
// seats, and checks that each click plays the move that was meant.
func (s *server) playUntil(enough func(match.Match) bool, browsers ...*browser) match.Match {
	s.t.Helper()
	for {
		var m match.Match
		browsers[0].until("a person's turn", func() bool {
			m = s.truth()
			return m.Over() || int(m.Actors().First()) < len(browsers)
		})
		if enough(m) {
			return m
		}
		require.False(s.t, m.Over(), "the game ended too soon")

		seat := m.Actors().First()
		text, err := m.Suggest(s.t.Context(), seat, bot, deck.RandomSeed())
		require.NoError(s.t, err)
		moves := m.Scene(seat).Moves
		b := browsers[seat]
		b.awaitMoves(m.Len())
		b.perform(moves[slices.IndexFunc(moves, func(c play.Choice) bool { return c.Text == text })])
		b.until("the move "+text, func() bool { return s.truth().Len() > m.Len() })
		require.Equal(s.t, match.Move{Seat: seat, Text: text}, s.truth().Moves(m.Len())[0])
	}
}

func after(moves int) func(match.Match) bool {
	return func(m match.Match) bool { return m.Len() >= moves }
}

// shown returns the cards that the page draws face up in a zone.
func (b *browser) shown(zone play.ZoneID) []string {
	b.t.Helper()
	return ask[[]string](b, `[...document.querySelectorAll('[data-zone=%q] [data-card]')].map((card) => card.dataset.card)`, zone)
}

func hand(m match.Match, seat play.Seat) []string {
	zone, _ := m.Scene(seat).Zone(play.Hand.Of(seat))
	ids := []string{}
	for _, card := range zone.Cards {
		ids = append(ids, card.ID)
	}
	return ids
}
