package play

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Reason is a kind of error, to test for with [errors.Is]. It is also the key
// of its words in a [Catalogue]. Reasons nest at their dots: an error for
// "illegal.not-your-turn" also matches "illegal".
type Reason string

// Error returns the key. The errors that games return have the full words.
func (r Reason) Error() string { return string(r) }

// Is reports whether target is r, or a broader reason that includes it.
func (r Reason) Is(target error) bool {
	broader, ok := target.(Reason)
	return ok && (r == broader || strings.HasPrefix(string(r), string(broader)+"."))
}

// Why a move is refused. Each game adds reasons of its own under ErrIllegalMove.
const (
	ErrIllegalMove Reason = "illegal"               // matches every refusal
	ErrNotStarted  Reason = "illegal.not-started"   // the state is the zero value
	ErrGameOver    Reason = "illegal.game-over"     // nobody can move any more
	ErrNoSuchSeat  Reason = "illegal.no-such-seat"  // the move names a seat that is not at the table
	ErrNotYourTurn Reason = "illegal.not-your-turn" // the seat has no move just now
	ErrNoSuchMove  Reason = "illegal.no-such-move"  // the zero move, or one from another form of the game
	ErrNotHeld     Reason = "illegal.not-held"      // the card is not in the mover's hand
	ErrRoundOver   Reason = "illegal.round-over"    // only "next" can be played
	ErrMidRound    Reason = "illegal.mid-round"     // "next" cannot be played yet
	ErrDrawFirst   Reason = "illegal.draw-first"    // the turn must open with a new card
	ErrDrawn       Reason = "illegal.drawn"         // the turn has had its new card
)

// Why other input is refused.
const (
	ErrBadText     Reason = "text"              // the text is not a move
	ErrUnknownName Reason = "text.unknown-name" // the text names no card or set
	ErrBadConfig   Reason = "config"            // no game can be dealt with these options
	ErrBadSnapshot Reason = "snapshot"          // the JSON is not a state that play could reach
	ErrNewerFormat Reason = "newer-format"      // a later release wrote this save or snapshot
)

// An Error is a [Reason] put into words, which [Narrator.Explain] can render
// in any language.
type Error struct {
	phrase Phrase
	words  Catalogue
	book   Phrasebook
}

// Error returns an [*Error] for reason, worded by c with the given arguments.
func (c Catalogue) Error(reason Reason, args ...Arg) error {
	return &Error{phrase: Say(string(reason), args...), words: c}
}

// Error returns an [*Error] for reason, which takes b's translations with it:
// a narrator can explain it in its own language without having the key.
func (b Phrasebook) Error(reason Reason, args ...Arg) error {
	return &Error{phrase: Say(string(reason), args...), book: b}
}

// Phrase returns the error's key and arguments.
func (e *Error) Phrase() Phrase { return e.phrase.clone() }

// Unwrap returns the [Reason].
func (e *Error) Unwrap() error { return Reason(e.phrase.Key) }

// Error returns the words in Go's style, with no capital and no full stop.
func (e *Error) Error() string {
	narrator := Narrator{Words: e.words, spare: e.book}
	template, _ := narrator.template(e.phrase.Key)
	if template == "" {
		return e.phrase.Key
	}
	return narrator.fill(uncapitalised(strings.TrimSuffix(template, ".")), e.phrase.Args)
}

// uncapitalised lowers the capital that begins a sentence, unless the word has
// another, as "FAMONDO" does.
func uncapitalised(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	word, _, _ := strings.Cut(sentence[size:], " ")
	if size == 0 || strings.ContainsFunc(word, unicode.IsUpper) {
		return sentence
	}
	return string(unicode.ToLower(first)) + sentence[size:]
}
