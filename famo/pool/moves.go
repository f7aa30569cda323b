package pool

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

// A Move is what one seat does. It is comparable, and the zero Move is never legal.
type Move struct {
	seat notation.Seat
	kind MoveKind
	card famo.Card
}

// A MoveKind says which constructor made a move.
type MoveKind uint8

// The kinds of move.
const (
	MoveDraw MoveKind = iota + 1
	MoveTake
	MoveDiscard
	MoveNext
)

var verbs = []string{notation.NoMove, "draw", "take", "discard", "next"}

// String returns the first word of such a move.
func (k MoveKind) String() string { return notation.Word(k, verbs) }

// Draw opens a turn with the top card of the draw pile.
func Draw(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveDraw, 0} }

// Take opens a turn with the top discard.
func Take(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveTake, 0} }

// Discard closes a turn by putting c on the discard pile.
func Discard(seat play.Seat, c famo.Card) Move { return Move{notation.SeatOf(seat), MoveDiscard, c} }

// Next deals the next round.
func Next(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveNext, 0} }

// Seat returns who makes the move.
func (m Move) Seat() play.Seat { return m.seat.Seat() }

// Kind returns what sort of move it is.
func (m Move) Kind() MoveKind { return m.kind }

// Card returns the card discarded, or else the zero card.
func (m Move) Card() famo.Card { return m.card }

// String returns the move without its seat, such as "discard joker".
func (m Move) String() string {
	if m.kind == MoveDiscard {
		return "discard " + m.card.String()
	}
	return m.kind.String()
}

// ParseMove reads what [Move.String] writes, forgiving letter case and spelling
// as [famo.ParseCard] does. It does not check that the move is legal.
func ParseMove(seat play.Seat, text string) (m Move, err error) {
	in := notation.NewReader(words, "famo-pool.moves", seat, text)
	switch in.Word() {
	case "draw":
		m = Draw(seat)
	case "take":
		m = Take(seat)
	case "discard":
		m = Discard(seat, notation.Name(in, famo.ParseCard))
	case "next":
		m = Next(seat)
	default:
		in.Reject()
	}
	return notation.Finish(in, m)
}

// MarshalText returns the move with its seat, such as "0 discard joker".
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, ParseMove) }

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error { return notation.Unmarshal(m, text, ParseMove) }
