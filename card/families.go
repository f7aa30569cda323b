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
		}
	}
	return f, nil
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
	// Looking at every family is quicker than Begun, as no step waits for the last.
	var begun Set[C]
	for _, family := range f.sets[1 : 1+f.count] {
		if with := begun.Union(family); hand.Overlaps(family) {
			begun = with
		}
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
