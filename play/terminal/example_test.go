package terminal_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/terminal"
)

// A program needs only Games. This one is played by a script, with a stacked pack.
func ExampleRun() {
	var screen strings.Builder
	err := terminal.Run(context.Background(), terminal.Config{
		Games: []match.Game{pool.Rules().Game()},
		Args:  strings.Fields("-name Ann -lang en -players 2 -order boadicea,key,lamp,bow,joker,oars,sword,web,apple,chariot"),
		In:    strings.NewReader("draw\ndiscard lamp\n"),
		Out:   &screen,
	})
	if err != nil {
		log.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(screen.String()), "\n")
	fmt.Println(lines[len(lines)-1])
	// Output: Ann wins the game!
}
