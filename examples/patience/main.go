// Patience plays Gallery, a game for one with the FAMO cards.
//
//	go run ./examples/patience                  # in the terminal
//	go run ./examples/patience -save game.txt   # resumes if the file exists, and saves after each move
//	go run ./examples/patience web              # in a browser
package main

import (
	"context"
	"log"
	"os"

	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/terminal"
	"github.com/parlour/parlour/play/web"
)

var rules = match.Rules[config, state, move, view]{
	Name: "gallery", MinPlayers: 1, MaxPlayers: 1, Words: english, Start: start, ParseMove: parseMove, Picture: famo.Picture,
}

func main() {
	ctx, games := context.Background(), []match.Game{rules.Game()}
	if len(os.Args) == 2 && os.Args[1] == "web" {
		log.Fatal(web.Run(ctx, web.Config{Games: games}, os.Stdout))
	}
	if err := terminal.Run(ctx, terminal.Config{Games: games}); err != nil {
		log.Fatal(err)
	}
}
