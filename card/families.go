package card

import (
	"fmt"
	"iter"
)

// Families divides a pack into the sets that players collect, as in Happy
// Families or Go Fish. A card may be in no family, like a joker. Families never
// changes once made, and the zero value has none.
type Families[C Card] struct {
	// sets[0] stays empty: it is the family of the cards that have none.
	sets   [Limit + 1]Set[C]
	number [256]uint8
	count  int
	pack   Set[C]
	// begun[i][b] is the families begun by a hand whose ith byte is b, so that
	// Wanted takes eight cards at a step.
	begun [][256]Set[C]
}

// NewFamilies returns the given families, numbered from 0 in that order.
// It is an error for one to be empty, or for two to share a card.
func NewFamilies[C Card](sets ...Set[C]) (*Families[C], error) {
	f := new(Families[C])
	for i, set := range sets {
		if set.IsEmpty() {
			return nil, fmt.Errorf("family %d is empty", i)
		}
		if f.pack.Overlaps(set) {
			return nil, fmt.Errorf("card %v is in two families", f.pack.Intersect(set).First())
		}
		f.count++
		f.sets[f.count] = set
		f.pack = f.pack.Union(set)
		for c := range set.All() {
			f.number[c] = uint8(f.count)
			f.index(c, set)
		}
	}
	return f, nil
}

func (f *Families[C]) index(c C, family Set[C]) {
	for len(f.begun) <= int(c/8) {
		f.begun = append(f.begun, [256]Set[C]{})
	}
	row := &f.begun[c/8]
	for b := range row {
		if b>>(c%8)&1 != 0 {
			row[b] = row[b].Union(family)
		}
	}
}

// MustFamilies is like [NewFamilies], but panics on an error.
// It is for a pack that is written in the program.
func MustFamilies[C Card](sets ...Set[C]) *Families[C] {
	f, err := NewFamilies(sets...)
	if err != nil {
		panic(err)
	}
	return f
}

// Len returns the number of families.
func (f *Families[C]) Len() int { return f.count }

// Pack returns every card that is in a family.
func (f *Families[C]) Pack() Set[C] { return f.pack }

// Of returns the family of c, which is empty if it has none.
func (f *Families[C]) Of(c C) Set[C] { return f.sets[f.number[c]] }

// Index returns the number of the family of c, or -1 if it has none.
func (f *Families[C]) Index(c C) int { return int(f.number[c]) - 1 }

// Begun yields each whole family that has a card in hand.
func (f *Families[C]) Begun(hand Set[C]) iter.Seq[Set[C]] {
	return func(yield func(Set[C]) bool) {
		for rest := hand.Intersect(f.pack); !rest.IsEmpty(); {
			family := f.Of(rest.First())
			rest = rest.Minus(family)
			if !yield(family) {
				return
			}
		}
	}
}

// Wanted returns the cards that hand lacks of the families that it has begun.
func (f *Families[C]) Wanted(hand Set[C]) Set[C] {
	var begun Set[C]
	lo, hi := hand.lo, hand.hi
	for i := range f.begun {
		begun = begun.Union(f.begun[i][uint8(lo)])
		lo, hi = lo>>8|hi<<56, hi>>8
	}
	return begun.Minus(hand)
}

// Complete returns the cards of hand that make up whole families.
func (f *Families[C]) Complete(hand Set[C]) Set[C] {
	var complete Set[C]
	for family := range f.Begun(hand) {
		if hand.Contains(family) {
			complete = complete.Union(family)
		}
	}
	return complete
}
