package president

import (
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

// Words returns a copy of the English for all this game's phrases and errors,
// and for each [Fact].
func Words() play.Catalogue { return english.With() }

var english = play.Words().With(kingdoms.PackWords(), factWords(), play.Catalogue{
	"kingdoms-president.title": "Kingdoms of Europe: the President's game",
	"kingdoms-president.moves": "name KINGDOM, offer TOWN, pass, tell, accept, reject",
	"kingdoms-president.help": "The President names a Kingdom and asks each player in turn for one of its Towns. " +
		"A right Town wins a counter, a wrong one costs a counter, and passing is free. " +
		"Relate a fact about a right Town to win one more. When every set is made up, whoever has most counters wins.",
	"kingdoms-president.option.pool": "How many counters start in the pool. Leave it out for two for each Town, which cannot run dry.",

	"kingdoms-president.event.presides":    "{seat} is President, and keeps the Kingdom cards.",
	"kingdoms-president.event.stake":       "Everyone but the President has {purse} counters, and the pool has {count}.",
	"kingdoms-president.event.name":        "{seat} asks for the Towns of {card}.",
	"kingdoms-president.event.pass":        "{seat} passes.",
	"kingdoms-president.event.right":       "{seat} offers {cards}, which is indeed in {kingdom}.",
	"kingdoms-president.event.wrong":       "{seat} offers {cards}, but it is not in {kingdom}.",
	"kingdoms-president.event.made-up":     "That makes up {kingdom}, and {seat} lays its Kingdom card.",
	"kingdoms-president.event.reward":      "{seat} takes a counter from the pool.",
	"kingdoms-president.event.empty-pool":  "The pool is empty, so {seat} gets nothing.",
	"kingdoms-president.event.forfeit":     "{seat} pays a counter to the pool.",
	"kingdoms-president.event.empty-purse": "{seat} has no counter to pay.",
	"kingdoms-president.event.tell":        "{seat} relates a fact about {card}.",
	"kingdoms-president.event.no-fact":     "{seat} has nothing to tell of {card}.",
	"kingdoms-president.event.accept":      "{seat} accepts the fact.",
	"kingdoms-president.event.reject":      "{seat} rejects the fact.",

	"kingdoms-president.prompt.name":  "You are President: name a Kingdom.",
	"kingdoms-president.prompt.offer": "Offer a Town of {card}, or pass.",
	"kingdoms-president.prompt.tell":  "Relate a fact about {card} for another counter, or pass.",
	"kingdoms-president.prompt.judge": "Do you accept what {seat} says about {card}?",

	"kingdoms-president.move.name":   "Name {card}",
	"kingdoms-president.move.offer":  "Offer {card}",
	"kingdoms-president.move.pass":   "Pass",
	"kingdoms-president.move.tell":   "Relate a fact",
	"kingdoms-president.move.accept": "Accept the fact",
	"kingdoms-president.move.reject": "Reject the fact",

	"kingdoms-president.note.pool":       "Pool: {count} {count|counter|counters}",
	"kingdoms-president.note.named":      "Asking for {card}: {laid} of {count} Towns found",
	"kingdoms-president.badge.president": "President",

	string(ErrMustName):    "As President, you must now name a Kingdom.",
	string(ErrMustOffer):   "You are asked for a Town of {card}: offer one, or pass.",
	string(ErrMustTell):    "You may now only relate a fact about {card}, or pass.",
	string(ErrMustJudge):   "As President, you must first accept or reject the fact about {card}.",
	string(ErrNotAKingdom): "No Kingdom in this game is called {card}.",
	string(ErrMadeUp):      "The set of {card} is made up already.",
})
