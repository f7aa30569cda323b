package famondo

import (
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

// A Move is what one seat does. It is comparable, and the zero Move is never legal.
type Move struct {
	// Go keeps a struct in registers only if it has four fields or fewer.
	seat notation.Seat
	kind MoveKind
	card Card
	aim
}

// An aim is what a card is played on.
type aim struct {
	target      notation.Seat
	taking, old Card
}

// A MoveKind says which constructor made a move.
type MoveKind uint8

// The kinds of move.
const (
	MoveDraw MoveKind = iota + 1
	MoveTake
	MovePlay
	MoveReplace
	MoveAttack
	MoveAdopt // by [Adopt] or [AdoptFor]
	MoveAllow
	MoveDiscard
	MoveEnd
	MoveNext
)

var kindNames = []string{notation.NoMove, "draw", "take", "play", "replace", "attack", "adopt", "allow", "discard", "end", "next"}

// String returns the constructor's name in lower case.
func (k MoveKind) String() string { return notation.Word(k, kindNames) }

func move(seat play.Seat, kind MoveKind, c Card, at aim) Move {
	return Move{notation.SeatOf(seat), kind, c, at}
}

// Draw opens a turn with the top card of the draw pile.
func Draw(seat play.Seat) Move { return move(seat, MoveDraw, 0, aim{}) }

// Take opens a turn with the top discard, which must be a Continent card.
func Take(seat play.Seat) Move { return move(seat, MoveTake, 0, aim{}) }

// Play puts a Continent card in play, or answers an attack with an Umbrella.
func Play(seat play.Seat, c Card) Move { return move(seat, MovePlay, c, aim{}) }

// Replace puts the Continent card c in play, and discards old from play.
func Replace(seat play.Seat, c, old Card) Move { return move(seat, MoveReplace, c, aim{old: old}) }

// Attack plays a Broom or an Overslept on an opponent.
func Attack(seat play.Seat, c Card, target play.Seat) Move {
	return move(seat, MoveAttack, c, aim{target: notation.SeatOf(target)})
}

// Adopt plays the Adoption c on an opponent, to take a card that it has in play.
func Adopt(seat play.Seat, c Card, target play.Seat, taking Card) Move {
	return AdoptFor(seat, c, target, taking, 0)
}

// AdoptFor is [Adopt] for a seat with five cards in play, which gives up old if it succeeds.
func AdoptFor(seat play.Seat, c Card, target play.Seat, taking, old Card) Move {
	return move(seat, MoveAdopt, c, aim{notation.SeatOf(target), taking, old})
}

// Allow answers an attack by letting it happen.
func Allow(seat play.Seat) Move { return move(seat, MoveAllow, 0, aim{}) }

// Discard closes a turn with a card from a hand that is over its limit, or gives
// up a card in play to a Broom.
func Discard(seat play.Seat, c Card) Move { return move(seat, MoveDiscard, c, aim{}) }

// End closes a turn with three cards or fewer in hand.
func End(seat play.Seat) Move { return move(seat, MoveEnd, 0, aim{}) }

// Next deals the next round.
func Next(seat play.Seat) Move { return move(seat, MoveNext, 0, aim{}) }

// Seat returns who makes the move.
func (m Move) Seat() play.Seat { return m.seat.Seat() }

// Kind returns what sort of move it is.
func (m Move) Kind() MoveKind { return m.kind }

// Card returns the card played or discarded, or else the zero card.
func (m Move) Card() Card { return m.card }

// Target returns the seat attacked, or else [play.Spectator].
func (m Move) Target() play.Seat {
	if m.kind != MoveAttack && m.kind != MoveAdopt {
		return play.Spectator
	}
	return m.target.Seat()
}

// Taking returns the card that an Adoption is to take, or else the zero card.
func (m Move) Taking() Card { return m.taking }

// Old returns the card in play that is given up to make room, or else the zero card.
func (m Move) Old() Card { return m.old }

// String returns the move without its seat, such as "play broom-1 on 2".
func (m Move) String() string {
	switch m.kind {
	case MovePlay, MoveDiscard:
		return m.kind.String() + " " + m.card.String()
	case MoveReplace:
		return "play " + m.card.String() + " for " + m.old.String()
	case MoveAttack:
		return "play " + m.card.String() + " on " + m.target.String()
	case MoveAdopt:
		text := "play " + m.card.String() + " on " + m.target.String() + " taking " + m.taking.String()
		if m.old != 0 {
			text += " for " + m.old.String()
		}
		return text
	default:
		return m.kind.String()
	}
}

// ParseMove reads what [Move.String] writes, forgiving letter case and spelling
// as [ParseCard] does. It does not check that the move is legal.
func ParseMove(seat play.Seat, text string) (m Move, err error) {
	in := notation.NewReader(words, "famondo.moves", seat, text)
	switch in.Word() {
	case "draw":
		m = Draw(seat)
	case "take":
		m = Take(seat)
	case "play":
		m = parsePlay(in, seat)
	case "allow":
		m = Allow(seat)
	case "discard":
		m = Discard(seat, notation.Name(in, ParseCard))
	case "end":
		m = End(seat)
	case "next":
		m = Next(seat)
	default:
		in.Reject()
	}
	return notation.Finish(in, m)
}

func parsePlay(in *notation.Reader, seat play.Seat) Move {
	name := func() Card { return notation.Name(in, ParseCard, "for", "on", "taking") }
	c := name()
	if in.Skip("for") {
		return Replace(seat, c, name())
	}
	if !in.Skip("on") {
		return Play(seat, c)
	}
	target := in.Seat()
	if !in.Skip("taking") {
		return Attack(seat, c, target)
	}
	taking := name()
	if in.Skip("for") {
		return AdoptFor(seat, c, target, taking, name())
	}
	return Adopt(seat, c, target, taking)
}

// MarshalText returns the move with its seat, such as "0 play broom-1 on 2".
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, ParseMove) }

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error { return notation.Unmarshal(m, text, ParseMove) }
