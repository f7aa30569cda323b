package kingdoms

import (
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

// Words returns a copy of the English for all this game's phrases and errors.
func Words() play.Catalogue { return english.With() }

var english = play.Words().With(PackWords(), asking.Words(), play.Catalogue{
	"kingdoms.title": "Kingdoms of Europe",
	"kingdoms.moves": "ask SEAT CARD, give, refuse, next",
	"kingdoms.help": "Make up the most sets: a Kingdom card and all its Towns. Ask any player for a card of a Kingdom that you have begun. " +
		"If you get it, ask again; if not, it is that player's turn. Whoever denies holding a card that they have forfeits a set.",
	"kingdoms.option.auto-answer": "Answer every ask truly and at once, so that nobody can withhold a card.",

	"kingdoms.event.refuse":    "{seat} does not have it.",
	"kingdoms.event.withhold":  "{seat} denies having it.",
	"kingdoms.event.forfeit":   "{seat} is caught withholding {card}, and forfeits a set.",
	"kingdoms.event.lay":       "{seat} proclaims {set}, and lays down the set.",
	"kingdoms.event.round-won": "{seats} {seats|wins|share} the round.",

	"kingdoms.prompt.answer":  "{seat} asks you for {card}.",
	"kingdoms.move.give":      "Hand over {card}",
	"kingdoms.move.refuse":    "Say that you do not have it",
	"kingdoms.move.withhold":  "Deny it, and forfeit a set",
	"kingdoms.badge.forfeits": "{count} {count|set|sets} forfeited",

	string(ErrMustAnswer): "You have been asked for {card}, and must give it or refuse.",
	string(ErrNotAsked):   "Nobody has asked you for a card; it is your turn to ask.",
})
