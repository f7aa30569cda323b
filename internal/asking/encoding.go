package asking

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
)

// AllAsks lists every ask of each target in turn, for the numbering of moves.
func AllAsks[C card.Card, M any](targets []play.Seat, pack card.Set[C], ask func(target play.Seat, c C) M) (moves []M) {
	for _, target := range targets {
		for c := range pack.All() {
			moves = append(moves, ask(target, c))
		}
	}
	return moves
}

// WriteSeat adds the parts of an encoding that say what is known of one seat.
func (v *View[C, B]) WriteSeat(w *learn.Writer, pack card.Set[C], seat play.Seat) {
	heads := v.heads(pack.Has) // a card to stand for each set
	learn.Cards(w, "holds", pack, v.Hand(seat))
	learn.Cards(w, "lacks", pack, v.Lacks(seat))
	learn.Cards(w, "collects", heads, v.Collects(seat))
	learn.Cards(w, "chose", heads, v.Chose(seat))
	learn.Cards(w, "passed-over", heads, v.PassedOver(seat))
	learn.Cards(w, "laid", heads, v.Sets(seat).Intersect(heads))
	w.Count("hand-size", v.HandSize(seat), pack.Len())
	w.Count("laid-size", v.LaidSize(seat), pack.Len())
}

// WriteShown adds those of the viewer's cards that everyone knows it to hold.
func (v *View[C, B]) WriteShown(w *learn.Writer, pack card.Set[C]) {
	learn.Cards(w, "shown", pack, v.Shown(v.Seat))
}

// WriteDates adds what the draws have left of the notes on a seat: for each card,
// the share of its hand that could be that card; and for each set that it was seen
// to begin, 1 if that was since its last draw, 1/2 after one more, and so on.
func (v *DrawView[C]) WriteDates(w *learn.Writer, pack card.Set[C], seat play.Seat) {
	places, handSize := w.Part("places", pack.Len()), max(v.HandSize(seat), 1)
	for c := range pack.All() {
		places[0] = float32(v.Places(seat, c)) / float32(handSize)
		places = places[1:]
	}
	begun := w.Part("begun", v.Families.Len())
	for family, at := range v.begunAt[seat][:len(begun)] {
		if at > 0 {
			begun[family] = 1 / float32(1+v.now[seat]-at)
		}
	}
}
