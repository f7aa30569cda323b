package president

import (
	"github.com/parlour/parlour/internal/setup"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const name = "kingdoms-president"

var (
	playersOption = setup.Players(minPlayers, maxPlayers)
	poolOption    = setup.Number{Name: "pool", Max: maxPool, Help: "kingdoms-president.option.pool"}
)

// Rules returns the game "kingdoms-president", for packages match and playtest.
func Rules() match.Rules[Config, State, Move, View] {
	pool := poolOption.Option()
	pool.Default = "" // it varies with the series
	return match.Rules[Config, State, Move, View]{
		Name: name, MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: setup.Options(playersOption, setup.Series, pool),
		Words:   Words(), Start: Start, ParseMove: ParseMove,
		Bots: map[string]play.Bot[View, Move]{"forgetful": Forgetful, "sensible": Sensible, "expert": Expert},
	}
}
