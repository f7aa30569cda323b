// Package referee holds the checks and the turn-taking that every game has.
package referee

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
)

// shared has no words of its own, and so falls back to those of package play.
var shared play.Catalogue

// OutOfTurn says why seat, which is not among the actors, cannot move.
func OutOfTurn(players int, actors play.Seats, seat play.Seat) error {
	switch {
	case players == 0:
		return shared.Error(play.ErrNotStarted)
	case actors.IsEmpty():
		return shared.Error(play.ErrGameOver)
	case !play.AllSeats(players).Has(seat):
		return shared.Error(play.ErrNoSuchSeat)
	}
	return shared.Error(play.ErrNotYourTurn)
}

// Viewer returns seat if it is at the table, and otherwise the spectator.
func Viewer(seat play.Seat, players int) play.Seat {
	if seat < 0 || int(seat) >= players {
		return play.Spectator
	}
	return seat
}

// Clockwise appends the seats to dst, going round from start.
func Clockwise(dst []play.Seat, seats play.Seats, start play.Seat) []play.Seat {
	for seat := start; !seats.IsEmpty(); seats = seats.Without(seat) {
		seat = seats.From(seat)
		dst = append(dst, seat)
	}
	return dst
}

// Right returns the seat before the given one.
func Right(seat play.Seat, players int) play.Seat {
	if seat == 0 {
		return play.Seat(players - 1)
	}
	return seat - 1
}

// Chance returns r, or an unpredictable generator if r is nil.
func Chance(r *rand.Rand) *rand.Rand {
	if r == nil {
		return deck.RandomSeed().Rand()
	}
	return r
}

// Pick returns one of the cards, each with the same chance. There must be some.
func Pick[C card.Card](cards card.Set[C], r *rand.Rand) C { return cards.At(r.IntN(cards.Len())) }
