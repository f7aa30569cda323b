package drawing

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
)

// The largest table of this kind is Pool's.
const (
	maxSeats  = 10
	maxHidden = 5
)

// A View is what one seat can know of a [Table].
type View[C Card] struct {
	Hands     card.Hands[play.Seat, C] // only the viewer's cards, and those in Known
	Known     card.Set[C]
	Unseen    card.Set[C] // the cards in the stock or hidden in hands
	Discards  deck.Pile[C]
	StockSize int

	lots       lots
	stockLot   uint8
	hidden     [maxSeats]uint8            // how many cards of each hand are unseen
	hiddenLots [maxSeats][maxHidden]uint8 // their lots, sorted, since their order would tell
}

// Look fills v with what seat can know of t, whose cards are pack.
func (v *View[C]) Look(t *Table[C], pack card.Set[C], seat play.Seat) {
	seen := t.Known.Union(t.Hands.Of(seat))
	hidden := t.Hands.Held().Minus(seen)
	v.Hands, v.Known, v.Discards, v.lots = t.Hands, t.Known, t.Discards, t.lots
	v.Hands.Keep(seen)
	v.Unseen = pack.Minus(seen).Minus(t.Discards.Set())
	v.StockSize, v.stockLot = t.Stock.Len(), t.lots.of(uint8(t.Stock.Top()))
	for c := range hidden.All() {
		holder, lot := t.Hands.Holder(c), t.lots.of(uint8(c))
		sorted, i := &v.hiddenLots[holder], v.hidden[holder]
		for ; i > 0 && sorted[i-1] > lot; i-- {
			sorted[i] = sorted[i-1]
		}
		sorted[i] = lot
		v.hidden[holder]++
	}
}

// Hidden returns how many of a seat's cards the viewer cannot name.
func (v *View[C]) Hidden(seat play.Seat) int { return int(play.OfSeat(v.hidden[:], seat)) }

// HiddenUnshuffled returns how many of a seat's hidden cards no refill brought back.
func (v *View[C]) HiddenUnshuffled(seat play.Seat) (n int) {
	for n < v.Hidden(seat) && v.hiddenLots[seat][n] == 0 {
		n++
	}
	return n
}

// Unshuffled returns those of the cards that are unseen, and that no refill brought back.
func (v *View[C]) Unshuffled(cards card.Set[C]) card.Set[C] {
	return inLot(v.Unseen.Intersect(cards), v.lots, 0)
}

// Drawable returns the cards that may be in the stock.
func (v *View[C]) Drawable() card.Set[C] {
	if v.StockSize == 0 {
		return card.Set[C]{}
	}
	return inLot(v.Unseen, v.lots, v.stockLot)
}

// Guess returns a table that gives this view, with a new seed. If a game knows
// more, each seat gets at least quota[seat] of the favoured cards from lot 0.
func (v *View[C]) Guess(r *rand.Rand, favoured card.Set[C], quota []uint8) Table[C] {
	t := Table[C]{Hands: v.Hands, Known: v.Known, Discards: v.Discards, lots: v.lots, seed: deck.Seed(r.Uint64()), shuffles: 1}
	left := v.Unseen
	deal := func(seat int, from card.Set[C], lot uint8) {
		c := inLot(from, v.lots, lot).Random(r)
		t.Hands.Give(play.Seat(seat), c)
		left = left.Without(c)
	}
	var dealt [maxSeats]uint8
	for seat, n := range quota {
		for ; dealt[seat] < min(n, v.hidden[seat]); dealt[seat]++ {
			deal(seat, left.Intersect(favoured), 0)
		}
	}
	for seat, n := range v.hidden {
		for _, lot := range v.hiddenLots[seat][dealt[seat]:n] {
			deal(seat, left, lot)
		}
	}
	t.Stock = deck.Shuffled(left, t.seed, 0)
	return t
}
