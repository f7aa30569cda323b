package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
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
	players             int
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
	flags.IntVar(&s.players, "players", 4, "the `number` of seats")
	flags.StringVar(&s.options, "options", "{}", "the game's other options as `JSON`, such as '{\"rounds\":3}'")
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
	case !strings.HasPrefix(strings.TrimSpace(s.options), "{"):
		return s, errors.New(`-options must be one JSON object, such as '{"rounds":3}'`)
	case strings.Contains(strings.ToLower(s.options), `"players"`):
		return s, errors.New("give the players in -players, not in -options")
	case s.merge && len(s.files) == 0:
		return s, errors.New("-merge needs the names of JSON reports")
	case !s.merge && len(s.files) > 0:
		return s, fmt.Errorf("unexpected %q; try -help", s.files[0])
	}
	return s, err
}

// table returns the game's options, and a bot for each seat.
func (s settings) table(game match.Game) (options []byte, bots []string, err error) {
	if s.players < game.MinPlayers || s.players > game.MaxPlayers {
		return nil, nil, fmt.Errorf("%s is for %d to %d players, not %d", game.Name, game.MinPlayers, game.MaxPlayers, s.players)
	}
	for name := range strings.SplitSeq(s.bots, ",") {
		bots = append(bots, strings.ToLower(strings.TrimSpace(name)))
	}
	if len(bots) > s.players {
		return nil, nil, fmt.Errorf("there are %d bots for %d seats; set -players", len(bots), s.players)
	}
	for len(bots) < s.players {
		bots = append(bots, bots[len(bots)-1])
	}
	return withPlayers(s.options, s.players), bots, nil
}

// withPlayers adds to a JSON object as text, and so leaves any fault in it,
// such as a key given twice, for the game to explain.
func withPlayers(options string, players int) []byte {
	rest := strings.TrimPrefix(strings.TrimSpace(options), "{")
	if strings.TrimSpace(rest) != "}" {
		rest = "," + rest
	}
	return fmt.Appendf(nil, `{"players":%d%s`, players, rest)
}
