package notation

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// maxText is the most bytes of a move that are looked at.
const maxText = 1 << 10

// A Reader takes the text of a move apart from left to right. It keeps the first
// fault that it finds, so a game reads on regardless, and asks [Finish] at the end.
type Reader struct {
	words       play.Wording
	usage, text string
	rest        []string
	err         error
}

// NewReader starts on the text of seat's move. usage is the key in words of the
// game's list of moves, such as "draw, discard CARD", which a refusal quotes.
func NewReader(words play.Wording, usage string, seat play.Seat, text string) *Reader {
	r := &Reader{words: words, usage: usage}
	r.start(seat, text)
	return r
}

func (r *Reader) start(seat play.Seat, text string) {
	r.text = text
	r.checkSeat(seat)
	if len(text) <= maxText {
		r.rest = strings.Fields(text)
	}
}

func (r *Reader) fail(reason play.Reason, args ...play.Arg) {
	if r.words == nil {
		r.words = play.Catalogue{}
	}
	if r.err == nil {
		r.err = r.words.Error(reason, args...)
	}
}

// Reject records that the text has the form of no move.
func (r *Reader) Reject() {
	r.fail(play.ErrBadText, play.QuoteArg("text", r.text), play.PhraseArg("moves", play.Say(r.usage)))
}

func (r *Reader) checkSeat(seat play.Seat) {
	if seat < 0 || seat >= play.MaxSeats {
		r.fail(play.ErrNoSuchSeat)
	}
}

func (r *Reader) next() (word string) {
	if len(r.rest) > 0 {
		word, r.rest = r.rest[0], r.rest[1:]
	}
	return word
}

// Word takes the next word, as [card.Fold] spells it: in lower case, with no punctuation.
func (r *Reader) Word() string { return card.Fold(r.next()) }

// Skip takes the next word if it is keyword, and reports whether it was.
func (r *Reader) Skip(keyword string) bool {
	found := len(r.rest) > 0 && card.Fold(r.rest[0]) == keyword
	if found {
		r.next()
	}
	return found
}

// Expect takes the next word, which must be keyword.
func (r *Reader) Expect(keyword string) {
	if !r.Skip(keyword) {
		r.Reject()
	}
}

// Number takes a whole number.
func (r *Reader) Number() int {
	number, err := strconv.Atoi(r.next())
	if err != nil {
		r.Reject()
	}
	return number
}

// Seat takes a seat's number.
func (r *Reader) Seat() play.Seat {
	seat := play.Seat(r.Number())
	r.checkSeat(seat)
	return seat
}

// Name takes a name of one or more words, up to one of the keywords or the end,
// and returns what parse makes of it. As a rule parse is [card.Names.Parse].
func Name[C card.Card](r *Reader, parse func(string) (C, error), keywords ...string) C {
	end := 0
	for end < len(r.rest) && !slices.Contains(keywords, card.Fold(r.rest[end])) {
		end++
	}
	c, err := parse(strings.Join(r.rest[:end], " "))
	r.rest = r.rest[end:]
	if unknown, ok := errors.AsType[*card.UnknownError](err); ok && unknown.Nearest != "" {
		r.fail(play.ErrUnknownName, play.QuoteArg("text", unknown.Name), play.QuoteArg("nearest", unknown.Nearest))
	} else if err != nil {
		r.Reject()
	}
	return c
}

// Finish returns move if the whole text was read without a fault, and otherwise
// the zero move and the first fault.
func Finish[M play.Move](r *Reader, move M) (M, error) {
	if len(r.rest) > 0 {
		r.Reject()
	}
	if r.err != nil {
		var none M
		return none, r.err
	}
	return move, nil
}
