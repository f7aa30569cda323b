package learn

import (
	"fmt"
	"iter"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
)

// A Writer takes the parts of one view, in order, for [Spec.Write]. [New] runs
// that once to learn the layout, and every later view must give the same parts.
// A fault is kept, and returned by New or [Encoding.Observe].
type Writer struct {
	layout   *Layout
	planning bool // the parts are being added to the layout
	dst      []float32
	viewer   play.Seat

	at, parts int // how many numbers and parts are written
	seat      int // within EachSeat, the seat counted from the viewer, plus 1
	err       error
}

// Part adds a part of any kind, and returns its numbers to be filled. They are all 0.
func (w *Writer) Part(name string, size int) []float32 {
	part := Part{Name: name, Seat: w.seat - 1, Offset: w.at, Size: size}
	switch {
	case w.layout == nil || size < 0:
		w.fail("the part %q has a negative size, or its Writer is not an encoding's", name)
		return nil
	case w.planning:
		w.plan(part)
	case w.parts >= len(w.layout.Parts) || w.layout.Parts[w.parts] != part:
		w.fail("the part %q is not in the layout at this place, or has changed its size", name)
	}
	w.at += size
	w.parts++
	if w.planning || w.err != nil {
		return make([]float32, size)
	}
	return part.Of(w.dst)
}

func (w *Writer) plan(part Part) {
	if _, twice := w.layout.Part(part.Name, part.Seat); twice {
		w.fail("there are two parts named %q", part.Name)
	}
	w.layout.Parts = append(w.layout.Parts, part)
	w.layout.Size += part.Size
}

func (w *Writer) fail(format, name string) {
	if w.err == nil {
		w.err = fmt.Errorf(format, name)
	}
}

func (w *Writer) players() int {
	if w.layout == nil {
		return 0
	}
	return w.layout.Players
}

// EachSeat yields the viewer's seat, and then the others round to the left.
// The parts that are added meanwhile are about that seat.
func (w *Writer) EachSeat() iter.Seq[play.Seat] {
	return func(yield func(play.Seat) bool) {
		for w.seat = 1; w.seat <= w.players(); w.seat++ {
			if !yield((w.viewer + play.Seat(w.seat-1)) % play.Seat(w.players())) {
				break
			}
		}
		w.seat = 0
	}
}

// Flag adds one number: 1 for true, and 0 for false.
func (w *Writer) Flag(name string, value bool) {
	if value {
		w.Count(name, 1, 1)
	} else {
		w.Count(name, 0, 1)
	}
}

// Count adds one number: the count divided by scale, which should be about its most.
func (w *Writer) Count(name string, count, scale int) {
	if numbers := w.Part(name, 1); numbers != nil {
		numbers[0] = float32(count) / float32(max(scale, 1))
	}
}

// OneOf adds n numbers, with a 1 at index i. For any other i, all are 0.
func (w *Writer) OneOf(name string, i, n int) {
	if numbers := w.Part(name, n); 0 <= i && i < len(numbers) {
		numbers[i] = 1
	}
}

// Cards adds a number for each card of the pack, from the lowest up: 1 if it is
// among cards, and otherwise 0. The zero card is none, and is passed over.
func Cards[C card.Card](w *Writer, name string, pack, cards card.Set[C]) {
	numbers := cardPart(w, name, pack, cards)
	if numbers == nil || cards.IsEmpty() {
		return
	}
	for c := range pack.All() {
		if cards.Has(c) {
			numbers[0] = 1
		}
		numbers = numbers[1:]
	}
}

// Pile is [Cards] for cards in order: the top one is 1, the next 1/2, then 1/3.
func Pile[C card.Card](w *Writer, name string, pack card.Set[C], pile deck.Pile[C]) {
	numbers := cardPart(w, name, pack, pile.Set())
	if numbers == nil {
		return
	}
	depth := pile.Len()
	for c := range pile.All() {
		if pack.Has(c) {
			numbers[pack.Intersect(card.Range(0, c)).Len()-1] = 1 / float32(depth)
		}
		depth--
	}
}

func cardPart[C card.Card](w *Writer, name string, pack, cards card.Set[C]) []float32 {
	if !pack.Contains(cards.Without(0)) {
		w.fail("the part %q has a card that is not in its pack", name)
	}
	return w.Part(name, pack.Len())
}
