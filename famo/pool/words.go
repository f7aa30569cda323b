package pool

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

// Words returns a copy of the English for all this game's phrases and errors.
func Words() play.Catalogue { return english.With() }

var english = play.Words().With(famo.PackWords(), play.Catalogue{
	"famo-pool.title": "FAMO Pool",
	"famo-pool.moves": "draw, take, discard CARD, next",
	"famo-pool.help": "Be first to hold a whole set: a character and their three clues. The Joker stands in for any card. " +
		"On your turn, draw a card or take the top discard, then discard one. Whoever completes a set calls Famo and wins the pool.",

	"famo-pool.event.stake":   "Everyone pays a counter to the pool.",
	"famo-pool.event.turn-up": "{seat} turns up {cards}.",
	"famo-pool.event.famo":    "{seat} calls “Famo!” and shows {cards}.",
	"famo-pool.event.pool":    "{seat} takes the pool of {count} counters.",

	"famo-pool.prompt.draw":    "Your turn: draw a card, or take the top discard.",
	"famo-pool.prompt.discard": "Choose a card to discard.",
	"famo-pool.note.pool":      "Pool: {count} {count|counter|counters}",
	"famo-pool.badge.famo":     "Famo!",
})
