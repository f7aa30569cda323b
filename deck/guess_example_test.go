package deck_test

import (
	"fmt"
	"log"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
)

// A game of Go Fish with three ranks, as seat 0 sees it.
func ExampleGuess() {
	type Card uint8
	aces, twos, threes := card.Range[Card](1, 4), card.Range[Card](5, 8), card.Range[Card](9, 12)
	ranks := card.MustFamilies(aces, twos, threes)
	mine := card.SetOf[Card](1, 5, 9)

	k := deck.Knowledge[int, Card]{
		Unseen:       ranks.Pack().Minus(mine),
		Sizes:        []int{3, 4, 2},
		NoneComplete: ranks,
		Clues: []deck.Clue[int, Card]{
			deck.HoldsAny(2, twos),          // seat 2 asked for twos
			deck.Lacks(2, aces),             // and was asked for aces in vain
			deck.Lacks(1, twos).ThenDrew(1), // seat 1 had no twos, but has drawn since
		},
	}
	k.Known.GiveAll(0, mine)

	hands, stock, err := deck.Guess(k, deck.RandomSeed().Rand())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hands.Of(0), hands.Of(1).Len(), hands.Of(2).Len(), stock.Len())
	fmt.Println(hands.Of(2).Overlaps(twos), hands.Of(2).Overlaps(aces), hands.Of(1).Intersect(twos).Len() <= 1)
	// Output:
	// [1 5 9] 4 2 3
	// true false true
}
