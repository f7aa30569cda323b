package youngsters

import (
	"github.com/parlour/parlour/internal/setup"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const name = "famo-youngsters"

var playersOption = setup.Players(minPlayers, maxPlayers)

// Rules returns the game "famo-youngsters", for packages match and playtest.
func Rules() match.Rules[Config, State, Move, View] {
	return match.Rules[Config, State, Move, View]{
		Name: name, MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: setup.Options(playersOption),
		Words:   Words(), Start: Start, ParseMove: ParseMove,
		Bots: map[string]play.Bot[View, Move]{"forgetful": Forgetful, "sensible": Sensible, "expert": Expert},
	}
}
