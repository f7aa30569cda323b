package youngsters

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

// Words returns a copy of the English for all this game's phrases and errors.
func Words() play.Catalogue { return english.With() }

var english = play.Words().With(famo.PackWords(), asking.Words(), play.Catalogue{
	"famo-youngsters.title": "FAMO for Youngsters",
	"famo-youngsters.moves": "draw, ask SEAT CARD",
	"famo-youngsters.help": "Collect the most sets: a character and their three clues. Take turns to draw until the pack is gone. " +
		"Then ask any player for a card of a set that you have begun. If you get it, ask again; if you hear “No Famo”, the turn passes.",

	"famo-youngsters.event.refuse":     "{seat} says “No Famo”.",
	"famo-youngsters.event.lay":        "{seat} lays down the {set} set.",
	"famo-youngsters.event.lay-hidden": "{seat} lays a set face down.",
	"famo-youngsters.prompt.draw":      "Your turn: draw a card.",

	string(ErrStillDrawing): "Nobody may ask until the draw pile is empty.",
	string(ErrStockEmpty):   "The draw pile is empty, so ask for a card.",
})
