package drawing

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
)

// WritePiles adds the parts of an encoding that are about no one seat.
func (v *View[C]) WritePiles(w *learn.Writer, pack card.Set[C]) {
	learn.Pile(w, "discards", pack, v.Discards)
	learn.Cards(w, "drawable", pack, v.Drawable())
	learn.Cards(w, "shown", pack, v.Known)
	w.Count("stock", v.StockSize, pack.Len())
}

// WriteChances adds how likely each unseen card is to be in a seat's hand: the
// share of its lot that the seat holds.
func (v *View[C]) WriteChances(w *learn.Writer, pack card.Set[C], seat play.Seat) {
	var held, unseen [card.Limit]float32 // by lot
	for _, lot := range v.hiddenLots[seat][:v.hidden[seat]] {
		held[lot]++
	}
	for c := range v.Unseen.All() {
		unseen[v.lots.of(uint8(c))]++
	}
	chances := w.Part("chances", pack.Len())
	for c := range pack.All() {
		if lot := v.lots.of(uint8(c)); v.Unseen.Has(c) {
			chances[0] = held[lot] / unseen[lot]
		}
		chances = chances[1:]
	}
}
