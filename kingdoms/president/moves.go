package president

import (
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

// A Move is what one seat does. It is comparable, and the zero Move is never legal.
type Move struct {
	seat notation.Seat
	kind MoveKind
	card kingdoms.Card
}

// A MoveKind says which constructor made a move.
type MoveKind uint8

// The kinds of move.
const (
	MoveName MoveKind = iota + 1
	MoveOffer
	MovePass
	MoveTell
	MoveAccept
	MoveReject
)

var verbs = []string{notation.NoMove, "name", "offer", "pass", "tell", "accept", "reject"}

// String returns the first word of such a move.
func (k MoveKind) String() string { return notation.Word(k, verbs) }

// Name is the President's call for the Towns of a Kingdom.
func Name(seat play.Seat, kingdom kingdoms.Card) Move {
	return Move{notation.SeatOf(seat), MoveName, kingdom}
}

// Offer puts a Town forward as one of the Kingdom named. A wrong one is legal,
// and costs a counter.
func Offer(seat play.Seat, town kingdoms.Card) Move {
	return Move{notation.SeatOf(seat), MoveOffer, town}
}

// Pass declines to offer a Town, or to relate a fact. It is free.
func Pass(seat play.Seat) Move { return Move{notation.SeatOf(seat), MovePass, 0} }

// Tell relates a fact about the Town just laid. The words are not part of the
// move: the player says them aloud, or the front-end carries them.
func Tell(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveTell, 0} }

// Accept is the President's verdict that a fact earns a counter.
func Accept(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveAccept, 0} }

// Reject is the President's verdict that a fact earns nothing.
func Reject(seat play.Seat) Move { return Move{notation.SeatOf(seat), MoveReject, 0} }

// Seat returns who makes the move.
func (m Move) Seat() play.Seat { return m.seat.Seat() }

// Kind returns what sort of move it is.
func (m Move) Kind() MoveKind { return m.kind }

// Card returns the Kingdom named or the Town offered, or else the zero card.
func (m Move) Card() kingdoms.Card { return m.card }

// String returns the move without its seat, such as "offer the-hague".
func (m Move) String() string {
	if m.kind == MoveName || m.kind == MoveOffer {
		return m.kind.String() + " " + m.card.String()
	}
	return m.kind.String()
}

// ParseMove reads what [Move.String] writes, forgiving letter case and spelling
// as [kingdoms.ParseCard] does. It does not check that the move is legal.
func ParseMove(seat play.Seat, text string) (m Move, err error) {
	in := notation.NewReader(words, "kingdoms-president.moves", seat, text)
	switch in.Word() {
	case "name":
		m = Name(seat, notation.Name(in, kingdoms.ParseCard))
	case "offer":
		m = Offer(seat, notation.Name(in, kingdoms.ParseCard))
	case "pass":
		m = Pass(seat)
	case "tell":
		m = Tell(seat)
	case "accept":
		m = Accept(seat)
	case "reject":
		m = Reject(seat)
	default:
		in.Reject()
	}
	return notation.Finish(in, m)
}

// MarshalText returns the move with its seat, such as "0 offer the-hague".
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, ParseMove) }

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error { return notation.Unmarshal(m, text, ParseMove) }
