package kingdoms

import (
	"github.com/parlour/parlour/internal/setup"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const name = "kingdoms"

var playersOption = setup.Players(minPlayers, maxPlayers)

// Rules returns the game "kingdoms", for packages match and playtest.
func Rules() match.Rules[Config, State, Move, View] {
	return match.Rules[Config, State, Move, View]{
		Name: name, MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: setup.Options(playersOption, setup.Series, setup.Rounds.Option(),
			match.Option{Name: "autoAnswer", Kind: match.Flag, Default: "false", Help: play.Say("kingdoms.option.auto-answer")}),
		Words: Words(), Start: Start, ParseMove: ParseMove,
		Bots: map[string]play.Bot[View, Move]{"forgetful": Forgetful, "sensible": Sensible, "expert": Expert},
	}
}
