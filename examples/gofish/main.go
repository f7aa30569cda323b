// Gofish is Go Fish for 2 to 5 players, written as any user would write a game.
//
//	go run ./examples/gofish       # in the terminal
//	go run ./examples/gofish web   # in a browser
package main

import (
	"context"
	"log"
	"os"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/terminal"
	"github.com/parlour/parlour/play/web"
)

var rules = match.Rules[Config, State, Move, View]{
	Name: "go-fish", MinPlayers: minPlayers, MaxPlayers: maxPlayers,
	Options: []match.Option{playersOption, match.FirstOption(maxPlayers), match.OrderOption()},
	Words:   words, Start: start, ParseMove: parseMove,
	Bots: map[string]play.Bot[View, Move]{"sensible": sensible},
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
