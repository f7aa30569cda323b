package president

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/kingdoms"
)

// mistakes remembers the wrong offers, with a bit for each Kingdom and Town.
// A string keeps a State small and comparable. It is empty until the first one.
type mistakes string

const allKingdoms = 18

func place(town, kingdom kingdoms.Card) (index int, bit byte) {
	n := kingdoms.Families().Index(kingdom)*card.Limit + int(town)
	return n / 8, 1 << (n % 8)
}

func (m mistakes) has(town, kingdom kingdoms.Card) bool {
	index, bit := place(town, kingdom)
	return m != "" && m[index]&bit != 0
}

func (m mistakes) with(town, kingdom kingdoms.Card) mistakes {
	if m.has(town, kingdom) {
		return m
	}
	var bits [allKingdoms * card.Limit / 8]byte
	copy(bits[:], m)
	index, bit := place(town, kingdom)
	bits[index] |= bit
	return mistakes(bits[:])
}

// ruledOut returns the Kingdoms for which a Town has been wrongly offered.
func (p *public) ruledOut(town kingdoms.Card) (wrong card.Set[kingdoms.Card]) {
	if !p.series.Towns().Has(town) {
		return wrong
	}
	for kingdom := range p.series.Kingdoms().All() {
		if p.mistakes.has(town, kingdom) {
			wrong = wrong.With(kingdom)
		}
	}
	return wrong
}
