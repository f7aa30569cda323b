package deck

import (
	"fmt"
	"math/rand/v2"

	"github.com/parlour/parlour/card"
)

// A dealer has a row of places, one for each card that reached a hand unseen:
// hand by hand, each in the order of its draws, and then the stock. A clue is a
// limit on what some places may hold:
//
//	Lacks(ann, x).ThenDrew(1)      Ann's places:  [not x] [not x] [any]
//	HoldsAny(ann, y).ThenDrew(1)                  [ y in either ] [any]
//
// To deal is to match cards with places.
type dealer[H ~int, C card.Card] struct {
	r          *rand.Rand
	unseen     card.Set[C]
	pack       card.Set[C] // the unseen cards, and the shown ones that took up a place
	families   card.Families[C]
	likelihood func(H, card.Set[C]) float64

	hands      [card.MaxHolders + 1]hand[C]
	stockStart int // the stock's first place
	places     int

	allowed [card.Limit]card.Set[C] // by place
	holder  [card.Limit]uint8       // by place
	cards   [card.Limit]C           // by place
	placeOf [card.Limit]uint8       // by card

	free    card.Set[C] // the cards with no place
	untried card.Set[C] // the cards that the present search may still move
}

// stockHolder holds the stock, of which no clue speaks.
const stockHolder = card.MaxHolders

type hand[C card.Card] struct {
	cards      card.Set[C] // the known ones, and the unseen ones dealt so far
	known      card.Set[C]
	shown      card.Set[C]
	needed     card.Set[C] // the cards that any of its needs names
	start, end int         // its places
	lastNeed   int         // counted from 1
	dated      bool        // its places differ
	likelihood float64
}

// A need is a HoldsAny clue: one of a hand's places before end has one of the cards.
type need[C card.Card] struct {
	cards       card.Set[C]
	holder, end uint8
	previous    int32 // the same hand's need before this one, counted from 1
}

func misfit(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrNoDeal, fmt.Sprintf(format, args...))
}

// layOut makes the places, or says why the numbers do not add up.
func (d *dealer[H, C]) layOut(k *Knowledge[H, C]) error {
	if len(k.Sizes) > card.MaxHolders {
		return misfit("there are %d hands, and the most is %d", len(k.Sizes), card.MaxHolders)
	}
	if err := d.findShown(k); err != nil {
		return err
	}
	strays, left := k.Known.Held(), k.Unseen.Len()
	if strays.Overlaps(k.Unseen) {
		return misfit("card %v is both known and unseen", strays.Intersect(k.Unseen).First())
	}
	for holder, size := range k.Sizes {
		known := k.Known.Of(H(holder))
		switch {
		case size < known.Len():
			return misfit("hand %d has size %d, but %d known cards", holder, size, known.Len())
		case size-known.Len() > left:
			return misfit("the hands need more than the %d unseen cards", k.Unseen.Len())
		case !k.NoneComplete.Complete(known).IsEmpty():
			return misfit("hand %d is known to hold a complete family", holder)
		}
		hidden, h := size-known.Len(), &d.hands[holder]
		h.known = known
		d.addPlaces(holder, hidden+h.shown.Len())
		strays, left = strays.Minus(known), left-hidden
	}
	if !strays.IsEmpty() {
		return misfit("card %v is known to be in a hand that has no size", strays.First())
	}
	d.stockStart = d.places
	d.addPlaces(stockHolder, left)
	return nil
}

func (d *dealer[H, C]) findShown(k *Knowledge[H, C]) error {
	d.pack = k.Unseen
	for _, clue := range k.Clues {
		if clue.kind != 0 && (clue.holder < 0 || int(clue.holder) >= len(k.Sizes)) {
			return misfit("a clue is about hand %d, which has no size", int(clue.holder))
		}
		if clue.kind != showed {
			continue
		}
		if d.pack.Overlaps(clue.cards) {
			return misfit("card %v was shown, but is unseen or was shown twice", d.pack.Intersect(clue.cards).First())
		}
		h := &d.hands[clue.holder]
		h.shown, h.dated = h.shown.Union(clue.cards), true
		d.pack = d.pack.Union(clue.cards)
	}
	return nil
}

func (d *dealer[H, C]) addPlaces(holder, n int) {
	h := &d.hands[holder]
	h.start, h.end = d.places, d.places+n
	d.places = h.end
	for p := h.start; p < h.end; p++ {
		d.holder[p], d.allowed[p] = uint8(holder), d.unseen
	}
}

// before returns the end of the places that the hand had filled at a clue's time.
func (h *hand[C]) before(drawn int32) int { return max(h.start, h.end-int(drawn)) }

// study narrows the places by the clues, and appends the needs that remain.
func (d *dealer[H, C]) study(k *Knowledge[H, C], needs []need[C]) []need[C] {
	for _, clue := range k.Clues {
		if clue.kind == showed {
			h := &d.hands[clue.holder]
			for p := h.start; p < h.before(clue.drawn); p++ {
				d.allowed[p] = d.allowed[p].Union(clue.cards)
			}
		}
	}
	for _, clue := range k.Clues {
		if clue.kind != lacks && clue.kind != holdsAny {
			continue
		}
		h := &d.hands[clue.holder]
		end := h.before(clue.drawn)
		h.dated = h.dated || end < h.end
		if clue.kind == lacks {
			d.forbid(h, end, clue.cards)
		} else if !h.known.Minus(h.shown).Overlaps(clue.cards) {
			cards := clue.cards.Intersect(d.unseen.Union(h.shown))
			needs = append(needs, need[C]{cards, uint8(clue.holder), uint8(end), int32(h.lastNeed)})
			h.lastNeed, h.needed = len(needs), h.needed.Union(cards)
		}
	}
	for i := range needs {
		d.settle(&needs[i])
	}
	return needs
}

// settle keeps a card out of every other place, if it alone can meet a need.
// That leaves the search one choice fewer to get wrong.
func (d *dealer[H, C]) settle(n *need[C]) {
	h := &d.hands[n.holder]
	if !h.dated {
		return
	}
	var possible card.Set[C]
	for _, allowed := range d.allowed[h.start:n.end] {
		possible = possible.Union(allowed.Intersect(n.cards))
	}
	if possible.Len() != 1 {
		return
	}
	for p := range d.places {
		if p < h.start || p >= int(n.end) {
			d.allowed[p] = d.allowed[p].Minus(possible)
		}
	}
}

// forbid keeps cards out of a hand's places before end. A card that the hand
// had shown by then was lacking because it had gone, and so is let be.
func (d *dealer[H, C]) forbid(h *hand[C], end int, cards card.Set[C]) {
	var later card.Set[C]
	for p := end; p < h.end && !h.shown.IsEmpty(); p++ {
		later = later.Union(d.allowed[p])
	}
	cards = cards.Minus(h.shown.Minus(later))
	for p := h.start; p < end; p++ {
		d.allowed[p] = d.allowed[p].Minus(cards)
	}
}
