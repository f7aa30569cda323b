package deck_test

import (
	"fmt"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
)

func Example() {
	type Card uint8
	pack := card.Range[Card](1, 13)

	stock := deck.Shuffled(pack, 7, 0)        // the first shuffle of the game with seed 7
	hands, stock := deck.Deal(stock, 6, 0, 1) // six cards, to holders 0 and 1 in turn
	top, stock := stock.Draw()

	fmt.Println(hands.Of(0), hands.Of(1), top, stock)
	// Output: [1 5 13] [6 8 10] 4 [3 9 2 11 12 7]
}

func ExampleStacked() {
	type Card uint8
	pack := card.Range[Card](1, 13)

	stock, err := deck.Stacked(pack, []Card{12, 3}, deck.RandomSeed())
	fmt.Println(stock.Top(), stock.Len(), err)

	_, err = deck.Stacked(pack, []Card{12, 12}, deck.RandomSeed())
	fmt.Println(err)
	// Output:
	// 12 13 <nil>
	// order lists 12 twice
}
