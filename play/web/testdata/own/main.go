// .ci/install builds this in a module of its own, with the rules of examples/gofish.
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/web"
)

var rules = match.Rules[Config, State, Move, View]{
	Name: "go-fish", MinPlayers: minPlayers, MaxPlayers: maxPlayers, Options: []match.Option{playersOption},
	Words: words, Start: start, ParseMove: parseMove,
	Bots: map[string]play.Bot[View, Move]{"sensible": sensible},
}

func main() {
	config := web.Config{Games: append(parlour.Games(), rules.Game())}
	config.RegisterFlags(flag.CommandLine)
	flag.Parse()
	log.Fatal(web.Run(context.Background(), config, os.Stdout))
}
