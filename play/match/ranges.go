package match

import (
	"encoding/json"
	"math"
	"strings"
)

// checkRanges holds the options of a new game to what its Rules declare, before
// the game's own code meets them. A value of the wrong type is left for decoding
// to refuse, and a zero one for the game to give its default.
//
// Load does not call it: a save that an earlier release made must go on loading.
func (g Game) checkRanges(values optionValues) error {
	var setup Setup
	for _, option := range g.Options {
		var number int
		if option.Kind != Number || json.Unmarshal(values[strings.ToLower(option.Name)], &number) != nil {
			continue
		}
		setup.Number(option.bounded(), number)
		if option.Name == "players" {
			setup.Number(g.playersOption(), number)
		}
	}
	return setup.Err()
}

// checkPlayers catches a number of seats that comes of a default, or of an option by another name.
func (g Game) checkPlayers(players int) error {
	var setup Setup
	limits := g.playersOption()
	setup.within(limits.Name, players, limits.Min, limits.Max)
	return setup.Err()
}

func (g Game) playersOption() Option {
	return Option{Name: "players", Min: g.MinPlayers, Max: g.MaxPlayers}.bounded()
}

// bounded returns o with the widest bounds in place of those that it does not set.
func (o Option) bounded() Option {
	switch {
	case o.Min == 0 && o.Max == 0:
		o.Min, o.Max = math.MinInt, math.MaxInt
	case o.Min > 0 && o.Max == 0:
		o.Max = math.MaxInt
	}
	return o
}
