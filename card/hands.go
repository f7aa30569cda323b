package card

// MaxHolders is the number of holders that [Hands] tells apart.
const MaxHolders = 15

// Hands records who holds each card. Holders, of type H, are numbered from 0 to
// [MaxHolders]-1; any other number holds nothing. A card has one holder at most,
// so no mistake can put it in two hands.
//
// The zero Hands holds no cards. It is a comparable value of 64 bytes however
// many play, and assignment makes an independent copy.
type Hands[H ~int, C Card] struct {
	// words[0] is for the cards below 64, and words[1] for the rest.
	words [2]digits
}

// digits spells out a code for each of 64 cards: bit c of digits[i] is bit i of
// card c's code, which is its holder's number plus one, or 0 for nobody.
type digits [4]uint64

// spelt has the digits of 64 cards that all have the same code.
var spelt = func() (table [MaxHolders + 1]digits) {
	for code := range table {
		for i := range table[code] {
			table[code][i] = -uint64(code >> i & 1)
		}
	}
	return table
}()

func digitsOf(holder int) *digits {
	if uint(holder) >= MaxHolders {
		return &spelt[0]
	}
	return &spelt[holder+1]
}

// unlike returns the cards whose codes differ between d and e.
func (d *digits) unlike(e *digits) uint64 {
	return (d[0] ^ e[0]) | (d[1] ^ e[1]) | (d[2] ^ e[2]) | (d[3] ^ e[3])
}

// copyFrom gives the cards the codes that they have in e.
func (d *digits) copyFrom(e *digits, cards uint64) {
	d[0] ^= (d[0] ^ e[0]) & cards
	d[1] ^= (d[1] ^ e[1]) & cards
	d[2] ^= (d[2] ^ e[2]) & cards
	d[3] ^= (d[3] ^ e[3]) & cards
}

// Of returns the cards that holder has.
func (h *Hands[H, C]) Of(holder H) Set[C] {
	if uint(holder) >= MaxHolders {
		return Set[C]{}
	}
	own := &spelt[holder+1]
	return Set[C]{^h.words[0].unlike(own), ^h.words[1].unlike(own)}
}

// Held returns the cards that have a holder.
func (h *Hands[H, C]) Held() Set[C] {
	return Set[C]{h.words[0].unlike(&spelt[0]), h.words[1].unlike(&spelt[0])}
}

// Holder returns who has c, or -1 if nobody does.
func (h *Hands[H, C]) Holder(c C) H {
	if c >= Limit {
		return -1
	}
	d, bit := &h.words[c/64], c%64
	return H(d[0]>>bit&1|d[1]>>bit&1<<1|d[2]>>bit&1<<2|d[3]>>bit&1<<3) - 1
}

// Give hands c to holder, taking it from whoever had it.
func (h *Hands[H, C]) Give(holder H, c C) {
	if c < Limit {
		h.words[c/64].copyFrom(digitsOf(int(holder)), 1<<(c%64))
	}
}

// GiveAll hands cards to holder, taking them from whoever had them.
func (h *Hands[H, C]) GiveAll(holder H, cards Set[C]) {
	h.words[0].copyFrom(digitsOf(int(holder)), cards.lo)
	h.words[1].copyFrom(digitsOf(int(holder)), cards.hi)
}

// Remove takes c from whoever had it.
func (h *Hands[H, C]) Remove(c C) { h.Give(-1, c) }

// Keep takes away every card that is not in cards.
func (h *Hands[H, C]) Keep(cards Set[C]) { h.GiveAll(-1, Set[C]{^cards.lo, ^cards.hi}) }
