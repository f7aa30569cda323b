package snap

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

// Words returns a copy of the English for all this game's phrases and errors.
func Words() play.Catalogue { return english.With() }

var english = play.Words().With(famo.PackWords(), play.Catalogue{
	"famo-snap.title": "FAMO Snap",
	"famo-snap.moves": "flip, snap SET",
	"famo-snap.help": "Take turns to flip a card onto your own pile. When your top card and someone else's are of the same set, " +
		"be first to call Snap with the character's name, and those piles are yours. " +
		"The game ends when no set is split between players, and whoever has most cards wins.",
	"famo-snap.option.flips": "End the game after this many flips, or 0 to play it out.",

	"famo-snap.event.flip":      "{seat} flips {cards}.",
	"famo-snap.event.shuffle":   "{seat} shuffles their pile and turns it over.",
	"famo-snap.event.snap":      "{seat} calls “Snap {card}!”",
	"famo-snap.event.claim":     "{seat} claims {count} cards.",
	"famo-snap.event.out":       "{seat} has no cards left.",
	"famo-snap.event.sorted":    "Every set now has one owner, so no more matches can show.",
	"famo-snap.event.last-flip": "That was the last flip.",

	"famo-snap.prompt.flip": "Your turn: flip a card.",
	"famo-snap.prompt.wait": "Waiting for {seat} to flip.",
	"famo-snap.move.flip":   "Flip a card",
	"famo-snap.move.snap":   "Snap {card}",
	"famo-snap.note.flips":  "{count} {count|flip|flips} left",
	"famo-snap.badge.out":   "Out of cards",
	"famo-snap.zone.stock":  "Face down",
	"famo-snap.zone.table":  "Face up",

	string(ErrNotASet):     "A set is called by its character's name, and {card} is not a character.",
	string(ErrNoMatch):     "No two top cards are of the {card} set.",
	string(ErrOthersMatch): "Only a player whose own top card is of the {card} set may call it.",
})
