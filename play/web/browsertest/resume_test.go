package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/play"
)

func TestAReloadResumesTheGame(t *testing.T) {
	s := newServer(t)
	b := newBrowser(s, desktop)
	b.host("North", "famo-youngsters", nil, bot)
	m := s.playUntil(after(6), b)
	b.awaitMoves(m.Len())
	story := b.text(".chronicle")

	b.do(chromedp.Reload())
	b.awaitMoves(m.Len())
	assert.ElementsMatch(t, hand(m, 0), b.shown(play.Hand.Of(0)))
	assert.Equal(t, story, b.text(".chronicle"))
	s.playUntil(after(10), b)
}

func TestALostConnectionCatchesUp(t *testing.T) {
	s := newServer(t)
	north, south := newBrowser(s, desktop), newBrowser(s, phone)
	south.join("South", north.host("North", "famo-pool", nil, friend))

	south.wire.cut()
	south.await(".offline")
	s.playUntil(after(2), north, south)
	south.wire.mend()
	south.awaitMoves(2)
	north.awaitMoves(2)
	assert.False(t, south.has(".offline"))
	const lines = `document.querySelectorAll(".chronicle .line").length`
	assert.Equal(t, ask[int](north, lines), ask[int](south, lines), "nothing is lost or told twice")
}

func TestTheGameOutlivesAKilledServer(t *testing.T) {
	s := newServer(t)
	b := newBrowser(s, desktop)
	b.host("North", "famo-youngsters", nil, bot)
	m := s.playUntil(after(6), b)

	s.kill()
	b.await(".offline")
	s.start()
	b.until("the page to reconnect", func() bool { return !b.has(".offline") })
	assert.ElementsMatch(t, hand(m, 0), b.shown(play.Hand.Of(0)))
	s.playUntil(after(10), b)
}

func TestALinkToNoTableSaysSo(t *testing.T) {
	b := newBrowser(newServer(t), phone)
	b.visit("/tables/expired")
	b.await(".sheet")
	assert.Contains(t, b.text(".sheet h2"), "There is no such table.")
}
