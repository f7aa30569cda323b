package famondo

import "github.com/parlour/parlour/play"

// Words returns a copy of the English for all the phrases and errors of both forms of the game.
func Words() play.Catalogue { return english.With() }

var english = play.Words().With(cardWords(), play.Catalogue{
	"famondo.title": "FAMONDO",
	"famondo.help": "Build a family: five cards in play, one from each continent, with at least one Parent, one Child and one Animal. " +
		"On your turn, draw a card or take the top discard. You may then play one Continent card and one attack, and keep up to three cards in hand. " +
		"An Umbrella stops any attack. Every family still whole when play comes round to the starter scores a point.",
	"famondo.moves": "draw, take, play CARD, play CARD for OLD, play CARD on SEAT, " +
		"play CARD on SEAT taking CARD [for OLD], allow, discard CARD, end, next",
	"famondo-simple.title": "FAMONDO, simplified",
	"famondo-simple.help": "Be first to have five cards in play, one from each continent. " +
		"On your turn, draw a card or take the top discard. Then play it, swap it for one of your cards, or discard it.",

	"famondo.option.decider":  "Play off a tie for the lead after the last round.",
	"famondo.option.parents":  "How many Parents each continent has.",
	"famondo.option.children": "How many Children each continent has.",
	"famondo.option.animals":  "How many Animals each continent has.",

	"famondo.caption.adoption":  "Steal a card",
	"famondo.caption.broom":     "Sweep a card away",
	"famondo.caption.overslept": "Skip a turn",
	"famondo.caption.umbrella":  "Stop an attack",
	"famondo.zone.table":        "In play",

	"famondo.event.lay":              "{seat} puts {cards} in play.",
	"famondo.event.replaced":         "{seat} gives up {cards} in exchange.",
	"famondo.event.adoption":         "{seat} plays an Adoption on {target}, to take {taking}.",
	"famondo.event.adoption-for":     "{seat} plays an Adoption on {target}, to take {taking} in place of {old}.",
	"famondo.event.broom":            "{seat} plays a Broom on {target}.",
	"famondo.event.overslept":        "{seat} plays Overslept on {target}.",
	"famondo.event.umbrella":         "{seat} opens an Umbrella, and the attack fails.",
	"famondo.event.struck.adoption":  "{seat} adopts {cards} from {target}.",
	"famondo.event.struck.broom":     "{target} must give up a card in play.",
	"famondo.event.struck.overslept": "{target} will miss a turn.",
	"famondo.event.swept":            "{seat} loses {cards} to the Broom.",
	"famondo.event.skip":             "{seat} has overslept, and misses this turn.",
	"famondo.event.famondo":          "{seat} calls “FAMONDO!”",
	"famondo.event.cancelled":        "{seat} no longer has a family.",
	"famondo.event.score":            "{seats} {seats|wins the round, and scores a point|share the round, and score a point each}.",

	"famondo.prompt.draw":            "Your turn: draw a card.",
	"famondo.prompt.draw-or-take":    "Your turn: draw a card, or take the top discard.",
	"famondo.prompt.place":           "Put your new card in play, or discard it.",
	"famondo.prompt.play-or-end":     "Play a card, or end your turn.",
	"famondo.prompt.play-or-discard": "You may keep only three cards: play one, or discard one to end your turn.",
	"famondo.prompt.discard":         "You may keep only three cards: discard one to end your turn.",
	"famondo.prompt.end":             "You have nothing to play: end your turn.",
	"famondo.prompt.answer":          "You are attacked: play an Umbrella, or allow it.",
	"famondo.prompt.allow":           "You are attacked and have no Umbrella, so you must allow it.",
	"famondo.prompt.sweep":           "Choose one of your cards in play for the Broom to sweep away.",

	"famondo.note.last-lap": "Last lap: the round ends when play comes round to {seat}",
	"famondo.note.decider":  "Deciding round between {seats}",
	"famondo.note.tied":     "{seats} are tied, and will play a deciding round",
	"famondo.badge.famondo": "FAMONDO!",
	"famondo.badge.skip":    "Overslept",
	"famondo.badge.starter": "Starter",
	"famondo.badge.out":     "Sitting out",

	"famondo.move.play":         "Play {card}",
	"famondo.move.replace":      "Play {card} in place of {old}",
	"famondo.move.adoption":     "Play {card} on {target}, taking {taking}",
	"famondo.move.adoption-for": "Play {card} on {target}, taking {taking} in place of {old}",
	"famondo.move.broom":        "Play {card} on {target}",
	"famondo.move.overslept":    "Play {card} on {target}",
	"famondo.move.allow":        "Allow the attack",
	"famondo.move.end":          "End your turn",

	"famondo.how.continent": "it goes into play in front of you",
	"famondo.how.adoption":  "name an opponent, and the card in play to take",
	"famondo.how.broom":     "name only an opponent, who picks the card to lose",
	"famondo.how.overslept": "name only the opponent who is to miss a turn",

	string(ErrSmallPack):     "The pack has {count} cards, but {players} players need at least {min}; raise parents, children or animals.",
	string(ErrNothingToTake): "There is no Continent card on top of the discard pile to take.",
	string(ErrSecondCard):    "You have already played a Continent card this turn.",
	string(ErrSecondAttack):  "You have already attacked this turn.",
	string(ErrTableFull):     "You have five cards in play, so you must name one to give up.",
	string(ErrTableNotFull):  "You give up a card for an Adoption only if you have five in play.",
	string(ErrNotInPlay):     "There is no {card} in play in front of {seat}.",
	string(ErrMisplayed):     "That is not how to play {card}: {how}.",
	string(ErrNotOpponent):   "You can attack only another player who is in this round.",
	string(ErrNothingInPlay): "There is no card in front of {target} to sweep away.",
	string(ErrAsleep):        "{target} is already due to miss a turn.",
	string(ErrNoAttack):      "There is no attack on you to answer.",
	string(ErrMustAnswer):    "Answer the attack: play an Umbrella, or allow it.",
	string(ErrMustSweep):     "Discard one of your cards in play for the Broom.",
	string(ErrMustDiscard):   "You may keep only three cards in hand, so play or discard one.",
	string(ErrNoDiscard):     "You may discard only with more than three cards in hand; end your turn instead.",
})
