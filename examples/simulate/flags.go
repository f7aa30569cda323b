package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/arena"
	"github.com/parlour/parlour/play/match"
)

const usage = `Simulate plays many games among bots, and reports who won.

  simulate -game famo-pool -bots sensible,random   one sensible against three random
  simulate -game famondo -players 6                what each of six seats is worth
  simulate -merge a.json b.json                    join runs saved with -format json

Flags:
`

// settings is what the command line asks for.
type settings struct {
	game, bots, options string
	players             *int // nil leaves it to the options
	arena               arena.Config
	write               func(io.Writer, arena.Report) error
	list, merge         bool
	files               []string
}

var formats = map[string]func(io.Writer, arena.Report) error{"table": writeTable, "csv": writeCSV, "json": writeJSON}

func parseFlags(args []string, help io.Writer) (s settings, err error) {
	flags := flag.NewFlagSet("simulate", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&s.game, "game", "famo-pool", "the game's `name`")
	flags.StringVar(&s.bots, "bots", "sensible", "bots' `names`, with commas; the last fills any seats left")
	players := flags.Int("players", 4, "the `number` of seats")
	flags.StringVar(&s.options, "options", "", "the game's options as `JSON`, such as '{\"rounds\":3}'")
	flags.IntVar(&s.arena.Games, "games", arena.DefaultGames, "the `number` of games")
	flags.TextVar(&s.arena.Seed, "seed", s.arena.Seed, "the `seed` of the first game; the others count up from it")
	flags.IntVar(&s.arena.Workers, "workers", 0, "the `number` of games at once (default one for each core)")
	flags.IntVar(&s.arena.MaxMoves, "max-moves", play.DefaultMaxMoves, "cut a game off at this `number` of moves")
	format := flags.String("format", "table", "the `form` of the report: table, csv or json")
	flags.BoolVar(&s.list, "list", false, "list the games, with their bots and options")
	flags.BoolVar(&s.merge, "merge", false, "join the JSON reports named after the flags")

	if err := flags.Parse(args); err != nil {
		if errors.Is(err, flag.ErrHelp) {
			flags.SetOutput(help)
			_, _ = io.WriteString(help, usage)
			flags.PrintDefaults()
		}
		return s, fmt.Errorf("%w; try -help", err)
	}
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "players" {
			s.players = players
		}
		if s.merge && f.Name != "merge" && f.Name != "format" {
			err = fmt.Errorf("-merge plays no games, so it takes no -%s", f.Name)
		}
	})
	s.write, s.files = formats[*format], flags.Args()
	switch {
	case s.write == nil:
		return s, fmt.Errorf("there is no format %q; the formats are table, csv and json", *format)
	case s.arena.Games < 1:
		return s, fmt.Errorf("-games is %d, and must be at least 1", s.arena.Games)
	case s.merge && len(s.files) == 0:
		return s, errors.New("-merge needs the names of JSON reports")
	case !s.merge && len(s.files) > 0:
		return s, fmt.Errorf("unexpected %q; try -help", s.files[0])
	}
	return s, err
}

// table returns the game's options, and a bot for each seat. The options always
// name the players, so that two ways of asking for one table can be merged.
func (s settings) table(game match.Game) (options []byte, bots []string, err error) {
	trial, err := game.New([]byte(s.options))
	values := map[string]json.RawMessage{}
	if s.options != "" && (json.Unmarshal([]byte(s.options), &values) != nil || values == nil) {
		return nil, nil, errors.New(`-options must be one JSON object, such as '{"rounds":3}'`)
	}
	players := trial.Players()
	switch {
	case s.players != nil && values["players"] != nil:
		return nil, nil, errors.New("give the players in -players or in -options, not in both")
	case s.players != nil:
		players = *s.players
	case err != nil:
		return nil, nil, err
	}
	if players < game.MinPlayers || players > game.MaxPlayers {
		return nil, nil, fmt.Errorf("%s is for %d to %d players, not %d", game.Name, game.MinPlayers, game.MaxPlayers, players)
	}
	values["players"] = json.RawMessage(strconv.Itoa(players))

	for name := range strings.SplitSeq(s.bots, ",") {
		bots = append(bots, strings.ToLower(strings.TrimSpace(name)))
	}
	if len(bots) > players {
		return nil, nil, fmt.Errorf("there are %d bots for %d seats; set -players", len(bots), players)
	}
	for len(bots) < players {
		bots = append(bots, bots[len(bots)-1])
	}
	options, err = json.Marshal(values)
	return options, bots, err
}
