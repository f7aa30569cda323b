package famondo

import (
	"github.com/parlour/parlour/internal/setup"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

const (
	fullName   = "famondo"
	simpleName = "famondo-simple"
)

func (p *public) name() string {
	if p.simplified {
		return simpleName
	}
	return fullName
}

var (
	playersOption  = setup.Players(minPlayers, maxPlayers)
	parentsOption  = copiesOption("parents")
	childrenOption = copiesOption("children")
	animalsOption  = copiesOption("animals")
)

func copiesOption(name string) setup.Number {
	return setup.Number{Name: name, Min: 1, Max: maxCopies, Default: usualCopies, Help: "famondo.option." + name}
}

// Rules returns the game "famondo", for packages match and playtest.
// Its Start deals the full game, whatever [Config.Simplified] says.
func Rules() match.Rules[Config, State, Move, View] { return rulesOf(fullName) }

// SimpleRules returns the game "famondo-simple", for packages match and playtest.
// Its Start deals the simplified game, whatever [Config.Simplified] says.
func SimpleRules() match.Rules[Config, State, Move, View] { return rulesOf(simpleName) }

func rulesOf(name string) match.Rules[Config, State, Move, View] {
	decider := match.Option{Name: "decider", Kind: match.Flag, Help: play.Say("famondo.option.decider"), Default: "false"}
	return match.Rules[Config, State, Move, View]{
		Name: name, MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: setup.Options(playersOption, setup.Rounds.Option(), decider,
			parentsOption.Option(), childrenOption.Option(), animalsOption.Option()),
		Words: Words(), ParseMove: ParseMove,
		Start: func(config Config) (State, play.Events, error) {
			config.Simplified = name == simpleName
			return Start(config)
		},
		Bots: map[string]play.Bot[View, Move]{"forgetful": Forgetful, "sensible": Sensible, "expert": Expert},
	}
}
