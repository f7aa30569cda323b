package play

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
)

// A Seat is a place at the table, numbered clockwise from 0.
type Seat int

const (
	// Spectator is the seat of someone who is not playing, and sees only what
	// is public. It also stands for nobody, where a seat is optional.
	Spectator Seat = -1

	// MaxSeats is the most players that any game can have. One that keeps its
	// cards in a card.Hands can have one fewer.
	MaxSeats = 16
)

// Left returns the next seat clockwise at a table of that many players.
func (s Seat) Left(players int) Seat {
	if int(s)+1 >= players {
		return 0
	}
	return s + 1
}

// Right returns the next seat anticlockwise at a table of that many players.
func (s Seat) Right(players int) Seat {
	if s <= 0 {
		return Seat(players - 1)
	}
	return s - 1
}

// OrSpectator returns s if it is at a table of that many players, and otherwise [Spectator].
func (s Seat) OrSpectator(players int) Seat {
	if s < 0 || int(s) >= players {
		return Spectator
	}
	return s
}

// OfSeat returns a seat's entry in a list by seat, or the zero value if it has none.
func OfSeat[T any](bySeat []T, seat Seat) (entry T) {
	if seat >= 0 && int(seat) < len(bySeat) {
		entry = bySeat[seat]
	}
	return entry
}

// Seats is an immutable, comparable set of seats. The zero value is empty.
// Seats below 0 or from [MaxSeats] up are never in it.
type Seats struct{ bits uint16 }

// SeatsOf returns the set of the given seats.
func SeatsOf(seats ...Seat) Seats {
	var set Seats
	for _, seat := range seats {
		set = set.With(seat)
	}
	return set
}

// AllSeats returns every seat at a table of that many players.
func AllSeats(players int) Seats { return Seats{1<<uint(max(players, 0)) - 1} }

// With returns s with seat added.
func (s Seats) With(seat Seat) Seats { return Seats{s.bits | 1<<uint(seat)} }

// Without returns s with seat removed.
func (s Seats) Without(seat Seat) Seats { return Seats{s.bits &^ (1 << uint(seat))} }

// Has reports whether seat is in s.
func (s Seats) Has(seat Seat) bool { return s.bits>>uint(seat)&1 != 0 }

// Union returns the seats that are in s or in t.
func (s Seats) Union(t Seats) Seats { return Seats{s.bits | t.bits} }

// Intersect returns the seats that are in both s and t.
func (s Seats) Intersect(t Seats) Seats { return Seats{s.bits & t.bits} }

// Minus returns the seats of s that are not in t.
func (s Seats) Minus(t Seats) Seats { return Seats{s.bits &^ t.bits} }

// IsEmpty reports whether s has no seats.
func (s Seats) IsEmpty() bool { return s.bits == 0 }

// Len returns the number of seats in s.
func (s Seats) Len() int { return bits.OnesCount16(s.bits) }

// First returns the lowest seat of s, or [Spectator] if s is empty.
func (s Seats) First() Seat {
	if s.bits == 0 {
		return Spectator
	}
	return Seat(bits.TrailingZeros16(s.bits))
}

// At returns the seat of s that has i lower ones, or [Spectator] if there is none.
func (s Seats) At(i int) Seat {
	if uint(i) >= MaxSeats {
		return Spectator
	}
	// Indexing the first four spares a loop of random length, which the processor would guess wrong.
	for {
		second := s.bits & (s.bits - 1)
		third := second & (second - 1)
		fourth := third & (third - 1)
		if i < 4 {
			return Seats{[...]uint16{s.bits, second, third, fourth}[i]}.First()
		}
		s.bits, i = fourth&(fourth-1), i-4
	}
}

// From returns the first seat of s clockwise from seat, which may be seat
// itself, or [Spectator] if s is empty.
func (s Seats) From(seat Seat) Seat {
	if onward := s.Minus(AllSeats(int(seat))); !onward.IsEmpty() {
		return onward.First()
	}
	return s.First()
}

// All yields the seats of s from the lowest up.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s.bits; rest != 0; rest &= rest - 1 {
			if !yield(Seat(bits.TrailingZeros16(rest))) {
				return
			}
		}
	}
}

// List returns the seats of s from the lowest up, in a new slice that is never nil.
func (s Seats) List() []Seat {
	list := make([]Seat, 0, s.Len())
	for seat := range s.All() {
		list = append(list, seat)
	}
	return list
}

// Clockwise returns the seats of s in a new slice, going round from start as a dealer does.
func (s Seats) Clockwise(start Seat) []Seat {
	// This much is inlined, so that the slice can stay on the caller's stack.
	return s.appendClockwise(make([]Seat, 0, MaxSeats), start)
}

func (s Seats) appendClockwise(list []Seat, seat Seat) []Seat {
	for ; !s.IsEmpty(); s = s.Without(seat) {
		seat = s.From(seat)
		list = append(list, seat)
	}
	return list
}

// String lists the seats as a slice of them would print.
func (s Seats) String() string { return fmt.Sprint(s.List()) }

// MarshalJSON returns an array of the seats of s, from the lowest up.
func (s Seats) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads an array of seats in any order. An error, or null, leaves s unchanged.
func (s *Seats) UnmarshalJSON(data []byte) error {
	var list []Seat
	if err := json.Unmarshal(data, &list); err != nil || list == nil {
		return err
	}
	set := SeatsOf(list...)
	for _, seat := range list {
		if !set.Has(seat) {
			return fmt.Errorf("seat %d is not from 0 to %d", seat, MaxSeats-1)
		}
	}
	*s = set
	return nil
}
