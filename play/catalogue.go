package play

import "maps"

// A Catalogue holds the words of one language: a template for each key of a
// [Phrase]. In a template, {name} stands for that argument. {name|one|many}
// chooses a wording by whether the argument is the number 1, or a list of one:
//
//	"{seat} draws {count} {count|card|cards}."
//
// A key that a catalogue lacks falls back to the English of [Words].
type Catalogue map[string]string

// With returns a new catalogue: c, overlaid with the others in order.
func (c Catalogue) With(others ...Catalogue) Catalogue {
	merged := make(Catalogue, len(c))
	maps.Copy(merged, c)
	for _, other := range others {
		maps.Copy(merged, other)
	}
	return merged
}

// Words returns a copy of the English that all games share.
// Each game's own catalogue includes it.
func Words() Catalogue { return english.With() }

var english = Catalogue{
	"seat":      "Seat {number}",
	"spectator": "Spectator",
	"list.more": "{list}, {item}",
	"list.last": "{list} and {item}",

	"zone.stock":   "Draw pile",
	"zone.discard": "Discard pile",
	"zone.aside":   "Set aside",
	"zone.hand":    "Hand",
	"zone.table":   "On the table",

	"event.deal":        "{seat} is dealt {cards}.",
	"event.deal-hidden": "{seat} is dealt {count} {count|card|cards}.",
	"event.draw":        "{seat} draws {cards}.",
	"event.draw-hidden": "{seat} draws a card.",
	"event.take":        "{seat} takes {cards} from the discard pile.",
	"event.discard":     "{seat} discards {cards}.",
	"event.reshuffle":   "The discards are shuffled to make a new draw pile.",
	"event.round":       "Round {round} begins, and {seat} starts.",
	"event.over":        "{seats} {seats|wins the game|share the win}!",

	"prompt.wait": "Waiting for {seats}.",
	"prompt.next": "The round is over. Deal the next one when you are ready.",

	"prompt.choose":      "Now choose what to do.",
	"prompt.choose-card": "Now choose a card.",
	"prompt.choose-seat": "Now choose a player.",

	"note.round": "Round {round} of {rounds}",

	"move.draw":    "Draw a card",
	"move.take":    "Take {card}",
	"move.discard": "Discard {card}",
	"move.next":    "Deal the next round",

	"option.players": "How many play.",
	"option.seed":    "Decides every shuffle. Leave it out for a random one.",
	"option.first":   "The seat that starts.",
	"option.order":   "Cards to stack on top of the pack for the first round, first card first.",
	"option.rounds":  "How many rounds to play.",

	string(ErrIllegalMove): "That move is not allowed.",
	string(ErrNotStarted):  "No game has been dealt.",
	string(ErrGameOver):    "The game is over.",
	string(ErrNoSuchSeat):  "There is no such seat at this table.",
	string(ErrNotYourTurn): "It is not your turn.",
	string(ErrNoSuchMove):  "There is no such move in this game.",
	string(ErrNotHeld):     "You do not hold {card}.",
	string(ErrRoundOver):   "The round is over, and the next one must be dealt.",
	string(ErrMidRound):    "The round is not over yet.",
	string(ErrDrawFirst):   "Begin your turn by drawing or taking a card.",
	string(ErrDrawn):       "You have already had your card this turn.",

	string(ErrBadText):     "Cannot read {text} as a move; the moves are {moves}.",
	string(ErrUnknownName): "Nothing here is called {text}; did you mean {nearest}?",

	string(ErrBadConfig):             "The options are not valid: {cause}",
	string(ErrBadConfig) + ".range":  "Option {option} is {value}, but must be from {min} to {max}.",
	string(ErrBadConfig) + ".choice": "Option {option} is {text}, but must be one of {choices}.",
	string(ErrBadConfig) + ".twice":  "Option order lists {card} twice.",
	string(ErrBadConfig) + ".unused": "Option order lists {card}, which is not dealt in this game.",
	string(ErrBadConfig) + ".option": "There is no option {text}; the options are {options}.",

	string(ErrBadSnapshot): "The snapshot is not valid: {cause}",
	string(ErrNewerFormat): "This is format version {version}, from a later release; this one reads up to version {known}.",
}
