package web

import (
	"slices"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// menu returns the games, with their words filled in and only the options that
// a player may set. Whoever chose the seed or the order would know every hand.
func menu(games []match.Game) []match.Game {
	games = slices.Clone(games)
	for i := range games {
		game, narrator := &games[i], play.Narrator{Words: games[i].Words}
		game.Title.Text, game.Help.Text = narrator.Say(game.Title), narrator.Say(game.Help)
		game.Options = slices.DeleteFunc(slices.Clone(game.Options), func(o match.Option) bool {
			return o.Kind == match.Seed || o.Kind == match.Cards || o.Name == "players"
		})
		for j, option := range game.Options {
			game.Options[j].Help.Text = narrator.Say(option.Help)
		}
	}
	return games
}
