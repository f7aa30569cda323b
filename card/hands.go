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
	// A card is in digits[i] if bit i of its holder's number plus one is set.
	digits [4]Set[C]
}

// code returns the number that marks the cards of holder, or 0 for nobody.
func code(holder int) uint64 {
	if uint(holder) >= MaxHolders {
		return 0
	}
	return uint64(holder) + 1
}

// Of returns the cards that holder has.
func (h *Hands[H, C]) Of(holder H) Set[C] {
	n := code(int(holder))
	if n == 0 {
		return Set[C]{}
	}
	// Each mask is all ones where the holder's bit is clear, to invert that digit.
	d, m0, m1, m2, m3 := &h.digits, n&1-1, n>>1&1-1, n>>2&1-1, n>>3-1
	return Set[C]{
		lo: (d[0].lo ^ m0) & (d[1].lo ^ m1) & (d[2].lo ^ m2) & (d[3].lo ^ m3),
		hi: (d[0].hi ^ m0) & (d[1].hi ^ m1) & (d[2].hi ^ m2) & (d[3].hi ^ m3),
	}
}

// Held returns the cards that have a holder.
func (h *Hands[H, C]) Held() Set[C] {
	d := &h.digits
	return Set[C]{d[0].lo | d[1].lo | d[2].lo | d[3].lo, d[0].hi | d[1].hi | d[2].hi | d[3].hi}
}

// Holder returns who has c, or -1 if nobody does.
func (h *Hands[H, C]) Holder(c C) H {
	d, n := &h.digits, uint64(0)
	if c < 64 {
		n = d[0].lo>>c&1 | d[1].lo>>c&1<<1 | d[2].lo>>c&1<<2 | d[3].lo>>c&1<<3
	} else {
		c -= 64
		n = d[0].hi>>c&1 | d[1].hi>>c&1<<1 | d[2].hi>>c&1<<2 | d[3].hi>>c&1<<3
	}
	return H(n) - 1
}

// Give hands c to holder, taking it from whoever had it.
func (h *Hands[H, C]) Give(holder H, c C) { h.GiveAll(holder, Set[C]{}.With(c)) }

// GiveAll hands cards to holder, taking them from whoever had them.
func (h *Hands[H, C]) GiveAll(holder H, cards Set[C]) {
	n := code(int(holder))
	for i := range h.digits {
		d, mask := &h.digits[i], -(n & 1)
		d.lo = d.lo&^cards.lo | cards.lo&mask
		d.hi = d.hi&^cards.hi | cards.hi&mask
		n >>= 1
	}
}

// Remove takes c from whoever had it.
func (h *Hands[H, C]) Remove(c C) { h.Give(-1, c) }

// Keep takes away every card that is not in cards.
func (h *Hands[H, C]) Keep(cards Set[C]) {
	for i := range h.digits {
		h.digits[i] = h.digits[i].Intersect(cards)
	}
}
