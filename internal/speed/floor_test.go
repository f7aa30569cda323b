package speed

import (
	"math/bits"
	"math/rand/v2"
)

// floorGame plays four-player Youngsters at random as cheaply as Go can: in
// place, on bare bit masks, with no list of moves, no checks and no memory.
// It is the yardstick that makes figures comparable between machines.
func floorGame(r *rand.Rand) (moves int) {
	const (
		seats, cards = 4, 44
		lowOfEachSet = (1<<cards - 1) / 0b1111
	)
	var hands [seats]uint64
	inHands, seat := 0, 0
	receive := func(bit uint64) {
		hands[seat] |= bit
		if set := uint64(0b1111) << (bits.TrailingZeros64(bit) / 4 * 4); set&^hands[seat] == 0 {
			hands[seat] ^= set
			inHands -= 4
		}
	}

	for _, n := range r.Perm(cards) {
		inHands++
		receive(1 << n)
		seat = (seat + 1) % seats
	}
	for moves = cards; inHands > 0; moves++ {
		for hands[seat] == 0 {
			seat = (seat + 1) % seats
		}
		hand := hands[seat]
		missing := ((hand|hand>>1|hand>>2|hand>>3)&lowOfEachSet)*0b1111 ^ hand
		for skip := r.IntN(bits.OnesCount64(missing)); skip > 0; skip-- {
			missing &= missing - 1
		}
		other := seat
		for other == seat || hands[other] == 0 {
			other = r.IntN(seats)
		}
		if bit := missing & -missing; hands[other]&bit != 0 {
			hands[other] ^= bit
			receive(bit)
		} else {
			seat = (seat + 1) % seats
		}
	}
	return moves
}
