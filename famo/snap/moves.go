package snap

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
	MoveFlip MoveKind = iota + 1
	MoveSnap
)

var verbs = []string{notation.NoMove, "flip", "snap"}

// String returns the first word of such a move.
func (k MoveKind) String() string { return notation.Word(k, verbs) }

// Flip turns the seat's top face-down card onto its face-up pile.
func Flip(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveFlip, 0} }

// Snap calls a set by its character, in turn or not, to claim the piles that show it.
func Snap(seat play.Seat, character famo.Card) Move {
	return Move{notation.SeatOf(seat), MoveSnap, character}
}

// Seat returns who makes the move.
func (m Move) Seat() play.Seat { return m.seat.Seat() }

// Kind returns what sort of move it is.
func (m Move) Kind() MoveKind { return m.kind }

// Card returns the character called, or else the zero card.
func (m Move) Card() famo.Card { return m.card }

// String returns the move without its seat, such as "snap dick-turpin".
func (m Move) String() string {
	if m.kind == MoveSnap {
		return "snap " + m.card.String()
	}
	return m.kind.String()
}

// ParseMove reads what [Move.String] writes, forgiving letter case and spelling
// as [famo.ParseCard] does. It does not check that the move is legal.
func ParseMove(seat play.Seat, text string) (m Move, err error) {
	in := notation.NewReader(words, "famo-snap.moves", seat, text)
	switch in.Word() {
	case "flip":
		m = Flip(seat)
	case "snap":
		m = Snap(seat, notation.Name(in, famo.ParseCard))
	default:
		in.Reject()
	}
	return notation.Finish(in, m)
}

// MarshalText returns the move with its seat, such as "2 snap dick-turpin".
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, ParseMove) }

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error { return notation.Unmarshal(m, text, ParseMove) }
