package referee

import (
	"golang.org/x/exp/constraints"

	"github.com/parlour/parlour/play"
)

// Ints widens the counts that a state keeps in small integers.
func Ints[N constraints.Integer](counts []N) []int {
	ints := make([]int, len(counts))
	for i, n := range counts {
		ints[i] = int(n)
	}
	return ints
}

// Count returns a seat's entry in counts, or 0 if it has none.
func Count[N constraints.Integer](counts []N, seat play.Seat) int {
	if seat < 0 || int(seat) >= len(counts) {
		return 0
	}
	return int(counts[seat])
}
