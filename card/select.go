package card

import "math/bits"

// selectBit returns the place of the set bit of word that has i set bits below
// it. There must be one. A loop over the bits would be shorter, but its length
// is as random as i, and the processor would guess it wrong on most calls.
func selectBit(word uint64, i int) int {
	const (
		lows  = 0x0101010101010101 // the lowest bit of each byte
		highs = lows << 7
	)
	// Count the bits of each byte, and then of each byte with all those below it.
	counts := word - word>>1&(lows*0x55)
	counts = counts&(lows*0x33) + counts>>2&(lows*0x33)
	counts = (counts + counts>>4) & (lows * 0x0f)
	totals := counts * lows

	// A byte lies wholly below the bit if its total is at most i.
	below := bits.OnesCount64(((uint64(i)*lows|highs)-totals)&highs) * 8
	i -= int(uint8(totals << 8 >> (below & 63)))
	return below + int(bitPlaces[uint8(word>>(below&63))][i&7])
}

// bitPlaces lists the places of the set bits of each byte, from the lowest up.
var bitPlaces = func() (places [256][8]uint8) {
	for b := range places {
		for i, rest := 0, uint8(b); rest != 0; i, rest = i+1, rest&(rest-1) {
			places[b][i] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return places
}()
