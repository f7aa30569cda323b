package youngsters_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/youngsters"
)

func Example() {
	state, err := youngsters.New(youngsters.Config{Players: 3, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	r := deck.Seed(7).Rand()
	for !state.Over() {
		// A bot, like a player, sees only its own view.
		view := state.View(state.Actors().First())
		if state, err = state.Apply(youngsters.Sensible(context.Background(), view, r)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("sets:", state.Result().Scores, "winners:", state.Result().Winners)
	// Output:
	// sets: [4 3 4] winners: [0 2]
}
