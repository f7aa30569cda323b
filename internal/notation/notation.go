// Package notation reads and writes moves as text.
package notation

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/spelling"
	"github.com/parlour/parlour/play"
)

// A Seat is a [play.Seat] in one byte, which keeps lists of moves small.
type Seat int8

// SeatOf narrows seat. One that is far out of range stays out of range.
func SeatOf(seat play.Seat) Seat { return Seat(min(max(seat, math.MinInt8), math.MaxInt8)) }

// Seat widens s again.
func (s Seat) Seat() play.Seat { return play.Seat(s) }

// String returns the seat's number.
func (s Seat) String() string { return strconv.Itoa(int(s)) }

// NoMove is the text of a zero move.
const NoMove = "no move"

// maxText is the most bytes of a move that are looked at.
const maxText = 1 << 10

// A Reader takes the text of a move apart, and keeps the first fault that it finds.
type Reader struct {
	words       play.Catalogue
	usage, text string
	rest        []string
	err         error
}

// Read starts on the text of seat's move. usage lists the game's moves.
func Read(words play.Catalogue, usage string, seat play.Seat, text string) Reader {
	r := Reader{words: words, usage: usage, text: text}
	r.checkSeat(seat)
	if len(text) <= maxText {
		r.rest = strings.Fields(text)
	}
	return r
}

func (r *Reader) fail(reason play.Reason, args ...play.Arg) {
	if r.err == nil {
		r.err = r.words.Error(reason, args...)
	}
}

// Reject records that the text has the form of no move.
func (r *Reader) Reject() {
	r.fail(play.ErrBadText, play.TextArg("text", spelling.Quote(r.text)), play.TextArg("moves", r.usage))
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

// Verb takes the next word, in its plain spelling.
func (r *Reader) Verb() string { return spelling.Key(r.next()) }

// Skip takes the next word if it is keyword, and reports whether it was.
func (r *Reader) Skip(keyword string) bool {
	found := len(r.rest) > 0 && spelling.Key(r.rest[0]) == keyword
	if found {
		r.next()
	}
	return found
}

// Seat takes a seat's number.
func (r *Reader) Seat() play.Seat {
	number, err := strconv.Atoi(r.next())
	if err != nil {
		r.Reject()
	}
	r.checkSeat(play.Seat(number))
	return play.Seat(number)
}

// Name takes a name of one or more words, up to one of the keywords or the end.
func Name[C card.Card](r *Reader, parse func(string) (C, error), keywords ...string) C {
	end := 0
	for end < len(r.rest) && !slices.Contains(keywords, spelling.Key(r.rest[end])) {
		end++
	}
	c, err := parse(strings.Join(r.rest[:end], " "))
	r.rest = r.rest[end:]
	if unknown, ok := errors.AsType[*card.UnknownError](err); ok {
		if unknown.Nearest == "" {
			r.Reject()
		}
		r.fail(play.ErrUnknownName, play.TextArg("text", strconv.Quote(unknown.Name)), play.TextArg("nearest", strconv.Quote(unknown.Nearest)))
	}
	return c
}

// Finish returns move if the whole text was read without a fault.
func Finish[M any](r *Reader, move M) (M, error) {
	if len(r.rest) > 0 {
		r.Reject()
	}
	if r.err != nil {
		var none M
		return none, r.err
	}
	return move, nil
}

// Marshal returns a move's seat and text, unless they would not read back.
func Marshal[M play.Move](move M, parse func(play.Seat, string) (M, error)) ([]byte, error) {
	text := fmt.Appendf(nil, "%d %s", move.Seat(), move.String())
	if back, err := parse(move.Seat(), move.String()); err != nil || back != move {
		return nil, fmt.Errorf("cannot write %q: %w", text, play.ErrNoSuchMove)
	}
	return text, nil
}

// Unmarshal reads what Marshal wrote into *move, or leaves it and returns an error.
func Unmarshal[M play.Move](move *M, text []byte, parse func(play.Seat, string) (M, error)) error {
	r := Read(nil, "a seat's number and its move", 0, string(text))
	seat := r.Seat()
	if r.err != nil {
		return r.err
	}
	parsed, err := parse(seat, strings.Join(r.rest, " "))
	if err == nil {
		*move = parsed
	}
	return err
}
