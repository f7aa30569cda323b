package card_test

import (
	"fmt"

	"github.com/parlour/parlour/card"
)

// A game declares its own card type, and numbers its cards from 1.
type Relative uint8

const (
	MrBun Relative = iota + 1
	MrsBun
	MissBun
	MrChip
	MrsChip
	MissChip
)

var relatives = card.MustNames(map[Relative][]string{
	MrBun: {"Mr Bun", "The Baker"}, MrsBun: {"Mrs Bun"}, MissBun: {"Miss Bun"},
	MrChip: {"Mr Chip", "The Carpenter"}, MrsChip: {"Mrs Chip"}, MissChip: {"Miss Chip"},
})

func (r Relative) String() string { return relatives.ID(r) }

func Example() {
	families := card.MustFamilies(card.Range(MrBun, MissBun), card.Range(MrChip, MissChip))

	hand := card.SetOf(MrBun, MissBun, MrsChip)
	fmt.Println("wanted:", families.Wanted(hand))
	fmt.Println("complete:", families.Complete(hand.With(MrsBun)))
	// Output:
	// wanted: [mrs-bun mr-chip miss-chip]
	// complete: [mr-bun mrs-bun miss-bun]
}

func ExampleHands() {
	var hands card.Hands[int, Relative]
	hands.GiveAll(0, card.SetOf(MrBun, MrChip))
	hands.Give(1, MrChip) // this takes it from holder 0

	fmt.Println(hands.Of(0), hands.Of(1), hands.Holder(MissBun))
	// Output: [mr-bun] [mr-chip] -1
}

func ExampleNames_Parse() {
	fmt.Println(relatives.Parse("MRS. BUN"))
	fmt.Println(relatives.Parse("the baker"))
	_, err := relatives.Parse("Miss Chop")
	fmt.Println(err)
	// Output:
	// mrs-bun <nil>
	// mr-bun <nil>
	// unknown card "Miss Chop"; did you mean "miss-chip"?
}
