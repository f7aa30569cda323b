// Quickstart plays a game of FAMO Pool between three bots, and names the winner.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/bot"
)

func main() {
	game, err := pool.New(pool.Config{Players: 3, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}

	// A move gives a new state, and leaves the old one as it was.
	drawn, err := pool.Apply(game, pool.Draw(0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Seat 0 was dealt", game.View(0).Hand())
	fmt.Println("It draws, and holds", drawn.View(0).Hand())

	// Bots see only their own seat's view.
	end, err := play.Run(context.Background(), drawn, pool.Sensible, pool.Sensible, bot.Random)
	if err != nil {
		log.Fatal(err)
	}
	winner := end.Result().Winners[0]
	fmt.Println("Seat", winner, "wins with", end.View(winner).Hand())
}
