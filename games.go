package parlour

import (
	"io"
	"sync"

	"github.com/parlour/parlour/famo/pool"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/famo/youngsters"
	"github.com/parlour/parlour/famondo"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/kingdoms/president"
	"github.com/parlour/parlour/kingdoms/quartets"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// games is never handed out, as its slices and maps could then be changed.
var games = sync.OnceValue(Games)

// Games returns the eight games, each with its name, players, options and bots.
func Games() []match.Game {
	return []match.Game{
		pool.Rules().Game(),
		youngsters.Rules().Game(),
		snap.Rules().Game(),
		kingdoms.Rules().Game(),
		president.Rules().Game(),
		famondo.Rules().Game(),
		famondo.SimpleRules().Game(),
		quartets.Rules().Game(),
	}
}

// Languages returns the tags of the languages that the games speak, "en" first.
// [match.Game.In] picks one.
func Languages() []string {
	var all play.Phrasebook
	for _, game := range games() {
		all = all.With(game.Translations())
	}
	return all.Languages()
}

// New starts a match of the named game. config is a JSON object of options, and
// may be empty. With no seed, the match gets a random one.
func New(name string, config []byte) (match.Match, error) {
	game, err := match.Find(name, games()...)
	if err != nil {
		return match.Match{}, err
	}
	return game.New(config)
}

// Load reads a saved match of any of the eight games, as [match.Load] does.
func Load(r io.Reader) (match.Match, error) { return match.Load(r, games()...) }
