package snap

import (
	"github.com/parlour/parlour/internal/setup"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const name = "famo-snap"

var (
	playersOption = setup.Players(minPlayers, maxPlayers)
	flipsOption   = setup.Number{Name: "flips", Max: maxFlips, Help: "famo-snap.option.flips"}
)

// Rules returns the game "famo-snap", for packages match and playtest.
func Rules() match.Rules[Config, State, Move, View] {
	return match.Rules[Config, State, Move, View]{
		Name: name, MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: setup.Options(playersOption, flipsOption.Option()),
		Words:   Words(), Start: Start, ParseMove: ParseMove,
		Bots: map[string]play.Bot[View, Move]{"forgetful": Forgetful, "sensible": Sensible, "expert": Expert},
	}
}
