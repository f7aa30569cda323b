package pool_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/play"
)

func Example() {
	state, err := pool.New(pool.Config{Players: 3, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("seat 0 holds", state.View(0).Hand())

	// A refusal names the rule that stands in the way.
	_, err = pool.Apply(state, pool.Discard(0, famo.Joker))
	fmt.Println(err)

	if state, err = play.Run(context.Background(), state, pool.Sensible); err != nil {
		log.Fatal(err)
	}
	view := state.View(play.Spectator)
	fmt.Println("seat", view.Caller(), "calls Famo with", view.Holds(view.Caller()))
	// Output:
	// seat 0 holds [sword walter-raleigh cloak web]
	// begin your turn by drawing or taking a card
	// seat 0 calls Famo with [walter-raleigh cloak ruffle joker]
}
