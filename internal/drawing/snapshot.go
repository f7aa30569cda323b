package drawing

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/snapshot"
)

// A Snapshot is the JSON form of a [Table].
type Snapshot[C Card] struct {
	Seed     deck.Seed               `json:"seed"`
	Shuffles uint32                  `json:"shuffles"`
	Stock    []C                     `json:"stock"`
	Discard  []C                     `json:"discard"`
	Hands    [][]C                   `json:"hands"`
	Known    []C                     `json:"known"`
	Lots     snapshot.ByCard[C, int] `json:"lots"` // but for the cards in lot 0
}

// Snapshot returns the JSON form of t, leaving out of the hands the cards that
// the game lists elsewhere.
func (t *Table[C]) Snapshot(players int, elsewhere card.Set[C]) Snapshot[C] {
	form := Snapshot[C]{
		Seed:     t.seed,
		Shuffles: t.shuffles,
		Stock:    t.Stock.Cards(),
		Discard:  t.Discards.Cards(),
		Hands:    snapshot.BySeat(players, func(seat play.Seat) card.Set[C] { return t.Hands.Of(seat).Minus(elsewhere) }),
		Known:    t.Known.Minus(elsewhere).Cards(),
		Lots:     map[C]int{},
	}
	for c, lot := range []byte(t.lots) {
		if lot != 0 {
			form.Lots[C(c)] = int(lot)
		}
	}
	return form
}

// Restore builds the table, and counts its cards in the census.
func (f *Snapshot[C]) Restore(a *snapshot.Audit, census *snapshot.Census[C], pack card.Set[C]) Table[C] {
	t := Table[C]{Stock: census.Pile(f.Stock), Discards: census.Pile(f.Discard), Known: card.SetOf(f.Known...)}
	t.seed, t.shuffles = f.Seed, f.Shuffles
	held := census.Deal(&t.Hands, "hands", f.Hands)
	a.Require(held.Contains(t.Known), "a known card is in no hand")

	if len(f.Lots) > 0 {
		var numbers [card.Limit]byte
		for c, lot := range f.Lots {
			if a.Require(pack.Has(c) && 0 < lot && lot < card.Limit, "lots has a card or a number out of range") {
				numbers[c] = byte(lot)
			}
		}
		t.lots = lots(numbers[:])
	}
	stock := t.Stock.Set()
	a.Require(inLot(stock, t.lots, t.lots.of(uint8(t.Stock.Top()))) == stock, "the stock is not all of one lot")
	return t
}
