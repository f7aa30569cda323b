package deck

import (
	"fmt"
	"math/bits"
	"math/rand/v2"

	"github.com/parlour/parlour/card"
)

// Shuffle rearranges cards in place, as the nth shuffle of the game with that
// seed. Every order is equally likely, and the result is frozen: Fisher–Yates
// from the last card down, over ChaCha8 keyed by the seed and n.
func Shuffle[C card.Card](cards []C, seed Seed, n uint64) {
	if len(cards) < 2 {
		return
	}
	var stream rand.ChaCha8
	stream.Seed(seed.key(forShuffling, n))
	for i := len(cards) - 1; i > 0; i-- {
		j := uniform(&stream, uint64(i)+1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}

// uniform returns a number below n without bias, by Lemire's method. It is
// written out because math/rand/v2 may change how it does this.
func uniform(stream *rand.ChaCha8, n uint64) uint64 {
	for {
		if hi, lo := bits.Mul64(stream.Uint64(), n); lo >= n || lo >= -n%n {
			return hi
		}
	}
}

// Shuffled returns a pile of the given cards, as the nth shuffle of the game
// with that seed.
func Shuffled[C card.Card](cards card.Set[C], seed Seed, n uint64) Pile[C] {
	var room [card.Limit]C
	list := cards.AppendCards(room[:0])
	Shuffle(list, seed, n)
	return PileOf(list...)
}

// Stacked returns the pack ready for a game's first deal. The cards of order
// lie on top, its first card uppermost, and the rest lie beneath as shuffle 0.
// If order repeats a card or has one from outside the pack, the error is an
// [*OrderError].
func Stacked[C card.Card](pack card.Set[C], order []C, seed Seed) (Pile[C], error) {
	rest := pack
	for _, c := range order {
		if !rest.Has(c) {
			return Pile[C]{}, &OrderError[C]{Card: c, Repeated: pack.Has(c)}
		}
		rest = rest.Without(c)
	}
	var room [card.Limit]C
	cards := rest.AppendCards(room[:0])
	Shuffle(cards, seed, 0)
	for i := len(order) - 1; i >= 0; i-- {
		cards = append(cards, order[i])
	}
	return PileOf(cards...), nil
}

// An OrderError says why a pack cannot be stacked.
type OrderError[C card.Card] struct {
	Card     C
	Repeated bool // the card is listed twice; otherwise it is not in the pack
}

// Error names the card and the fault.
func (e *OrderError[C]) Error() string {
	if e.Repeated {
		return fmt.Sprintf("order lists %v twice", e.Card)
	}
	return fmt.Sprintf("order lists %v, which is not in the pack", e.Card)
}
