package card

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
)

// Families divides a pack into the sets that players collect, as in Happy
// Families or Go Fish. A card may be in no family, like a joker. Families never
// changes once made, and is as cheap to copy as a pointer. The zero value has none.
type Families[C Card] struct {
	// The pointer is hidden so that nobody can overwrite a game's families.
	tables *familyTables[C]
}

type familyTables[C Card] struct {
	// sets[0] stays empty: it is the family of the cards that have none.
	sets   [Limit + 1]Set[C]
	number [256]uint8
	count  int
	pack   Set[C]
	// begun[0] is for the cards below 64, and begun[1] for the rest, if there are any.
	begun [2]*byteTables[C]
}

// byteTables[i][b] is the families begun by 64 cards whose ith byte is b, so that
// Wanted takes eight cards at a step.
type byteTables[C Card] [8][256]Set[C]

func (t *byteTables[C]) begunBy(word uint64) (lo, hi uint64) {
	a, b, c, d := &t[0][uint8(word)], &t[1][uint8(word>>8)], &t[2][uint8(word>>16)], &t[3][uint8(word>>24)]
	e, f, g, h := &t[4][uint8(word>>32)], &t[5][uint8(word>>40)], &t[6][uint8(word>>48)], &t[7][word>>56]
	return a.lo | b.lo | c.lo | d.lo | e.lo | f.lo | g.lo | h.lo, a.hi | b.hi | c.hi | d.hi | e.hi | f.hi | g.hi | h.hi
}

// NewFamilies returns the given families, numbered from 0 in that order.
// It is an error for one to be empty, or for two to share a card.
func NewFamilies[C Card](sets ...Set[C]) (Families[C], error) {
	f := new(familyTables[C])
	for i, set := range sets {
		if set.IsEmpty() {
			return Families[C]{}, fmt.Errorf("family %d is empty", i)
		}
		if f.pack.Overlaps(set) {
			return Families[C]{}, fmt.Errorf("card %v is in two families", f.pack.Intersect(set).First())
		}
		f.count++
		f.sets[f.count] = set
		f.pack = f.pack.Union(set)
		for c := range set.All() {
			f.number[c] = uint8(f.count)
			f.index(c, set)
		}
	}
	return Families[C]{f}, nil
}

func (f *familyTables[C]) index(c C, family Set[C]) {
	if f.begun[c/64] == nil {
		f.begun[c/64] = new(byteTables[C])
	}
	row := &f.begun[c/64][c%64/8]
	for b := range row {
		if b>>(c%8)&1 != 0 {
			row[b] = row[b].Union(family)
		}
	}
}

// MustFamilies is like [NewFamilies], but panics on an error.
// It is for a pack that is written in the program.
func MustFamilies[C Card](sets ...Set[C]) Families[C] {
	f, err := NewFamilies(sets...)
	if err != nil {
		panic(err)
	}
	return f
}

// GroupBy divides cards into families by a key that those of a family share,
// such as their rank. The families are numbered in the order of their lowest cards.
func GroupBy[C Card, K comparable](cards Set[C], key func(C) K) Families[C] {
	var sets []Set[C]
	for c := range cards.All() {
		i := slices.IndexFunc(sets, func(set Set[C]) bool { return key(set.First()) == key(c) })
		if i < 0 {
			sets = append(sets, SetOf(c))
		} else {
			sets[i] = sets[i].With(c)
		}
	}
	return MustFamilies(sets...) // none is empty, and no card is in two
}

// Len returns the number of families.
func (f Families[C]) Len() int {
	if f.tables == nil {
		return 0
	}
	return f.tables.count
}

// Pack returns every card that is in a family.
func (f Families[C]) Pack() Set[C] {
	if f.tables == nil {
		return Set[C]{}
	}
	return f.tables.pack
}

// Of returns the family of c, which is empty if it has none.
func (f Families[C]) Of(c C) Set[C] {
	if f.tables == nil {
		return Set[C]{}
	}
	return f.tables.sets[f.tables.number[c]]
}

// Index returns the number of the family of c, or -1 if it has none.
func (f Families[C]) Index(c C) int {
	if f.tables == nil {
		return -1
	}
	return int(f.tables.number[c]) - 1
}

// Begun yields each whole family that has a card in hand.
func (f Families[C]) Begun(hand Set[C]) iter.Seq[Set[C]] {
	return func(yield func(Set[C]) bool) {
		for rest := hand.Intersect(f.Pack()); !rest.IsEmpty(); {
			family := f.Of(rest.First())
			rest = rest.Minus(family)
			if !yield(family) {
				return
			}
		}
	}
}

// Wanted returns the cards that hand lacks of the families that it has begun.
func (f Families[C]) Wanted(hand Set[C]) Set[C] {
	var begun Set[C]
	hand = hand.Intersect(f.Pack())
	if hand.lo != 0 {
		begun.lo, begun.hi = f.tables.begun[0].begunBy(hand.lo)
	}
	if hand.hi != 0 {
		lo, hi := f.tables.begun[1].begunBy(hand.hi)
		begun = begun.Union(Set[C]{lo, hi})
	}
	return begun.Minus(hand)
}

// Complete returns the cards of hand that make up whole families.
func (f Families[C]) Complete(hand Set[C]) Set[C] {
	var complete Set[C]
	for family := range f.Begun(hand) {
		if hand.Contains(family) {
			complete = complete.Union(family)
		}
	}
	return complete
}

// MarshalJSON returns an array of the families in order, each an array of cards.
func (f Families[C]) MarshalJSON() ([]byte, error) {
	if f.tables == nil {
		return []byte("[]"), nil
	}
	return json.Marshal(f.tables.sets[1 : 1+f.tables.count])
}

// UnmarshalJSON reads what MarshalJSON writes. An error, or null, leaves f unchanged.
func (f *Families[C]) UnmarshalJSON(data []byte) error {
	var sets []Set[C]
	if err := json.Unmarshal(data, &sets); err != nil || sets == nil {
		return err
	}
	read, err := NewFamilies(sets...)
	if err == nil {
		*f = read
	}
	return err
}
