package arena_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/play/arena"
)

// A bot of your own is a function from a view to a move.
func Example() {
	stubborn := func(_ context.Context, view pool.View, _ *rand.Rand) pool.Move {
		return view.Legal()[0]
	}
	deal := func(seed deck.Seed) (pool.State, error) {
		return pool.New(pool.Config{Players: 2, Seed: seed})
	}
	report, err := arena.Run(context.Background(), arena.Config{Games: 50}, deal,
		arena.Enter("stubborn", stubborn), arena.Enter("sensible", pool.Sensible))
	if err != nil {
		log.Fatal(err)
	}
	for _, bot := range report.ByBot() {
		fmt.Println(bot.Name, "is clearly better than fair:", bot.Low > bot.Fair)
	}
	// Output:
	// stubborn is clearly better than fair: false
	// sensible is clearly better than fair: true
}

func ExampleMerge() {
	var reports []arena.Report
	for _, first := range []deck.Seed{0, 20} {
		config := arena.Config{Games: 20, Seed: first}
		report, err := arena.RunNamed(context.Background(), config, pool.Rules().Game(), []byte(`{"players": 3}`), "sensible")
		if err != nil {
			log.Fatal(err)
		}
		reports = append(reports, report)
	}
	both, err := arena.Merge(reports...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(both.Game, both.Games(), both.Seeds)

	_, err = arena.Merge(both, reports[1])
	fmt.Println(err)
	// Output:
	// famo-pool {"players":3} 40 [0 to 39]
	// a game would be counted twice: the one with seed 20
}
