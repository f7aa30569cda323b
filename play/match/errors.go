package match

import (
	"fmt"

	"github.com/parlour/parlour/internal/spelling"
	"github.com/parlour/parlour/play"
)

// The limits of a saved match. [Match.Play] keeps within them too, so that
// whatever was saved loads.
const (
	MaxMoves     = 1_000_000
	MaxBytes     = 64 << 20
	MaxLineBytes = 64 << 10
)

// Why this package refuses input, besides the reasons of package play.
const (
	ErrUnknownGame play.Reason = "match.unknown-game" // no game has that name
	ErrUnknownBot  play.Reason = "match.unknown-bot"  // the game has no bot of that name
	ErrOutOfRange  play.Reason = "match.out-of-range" // the match never stood at that number of moves
	ErrTooLarge    play.Reason = "match.too-large"    // a limit is passed
	ErrBadSave     play.Reason = "match.bad-save"     // the text is not in the save format
)

// Why [Match.Submit] refuses a move. A table gives the same reasons, and the keys are its own.
const (
	ErrStale     play.Reason = "table.stale"  // the move came too late, or its seat has moved since
	ErrBadRemark play.Reason = "table.remark" // the remark is too long, or the move takes none
)

var english = play.Catalogue{
	string(ErrUnknownGame): "There is no game {text}; the games are {games}.",
	string(ErrUnknownBot):  "There is no bot {text}; the bots are {bots}.",
	string(ErrOutOfRange):  "Cannot go to move {move} of a match that has {moves}.",

	string(ErrTooLarge) + ".moves":  "A match can have at most {limit} moves.",
	string(ErrTooLarge) + ".save":   "A saved match can have at most {limit} bytes.",
	string(ErrTooLarge) + ".line":   "A line can have at most {limit} bytes.",
	string(ErrTooLarge) + ".config": "The options can have at most {limit} bytes.",

	string(ErrBadSave):            "Expected {expected}, but found {text}.",
	string(ErrBadSave) + ".short": "Expected {expected}, but the text ends.",
	string(ErrBadSave) + ".move":  "The move {text} cannot be saved, as it has a # or a line break.",
	string(ErrBadSave) + ".seed":  "The config has no seed, so the cards cannot be dealt again.",

	string(ErrStale):               "Too late: the game has moved on.",
	string(ErrBadRemark):           "Nothing is said with that move.",
	string(ErrBadRemark) + ".long": "A remark can have at most {limit} characters.",
}

// A LineError says which line of a saved match is at fault.
type LineError struct {
	Line int // from 1
	Err  error
}

// Error gives the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }

func tooLarge(what play.Reason, limit int) error {
	return english.Error(ErrTooLarge+"."+what, play.NumberArg("limit", limit))
}

func quoted(text string) play.Arg { return play.TextArg("text", spelling.Quote(text)) }

func literals(name string, texts []string) play.Arg {
	phrases := make([]play.Phrase, len(texts))
	for i, text := range texts {
		phrases[i].Text = text
	}
	return play.PhraseArg(name, phrases...)
}

func sameName(a, b string) bool { return spelling.Key(a) == spelling.Key(b) }
