package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// settings are what the flags and the menu decide.
type settings struct {
	game, load      string
	options         map[string]json.RawMessage
	name, bots      string
	seat            int
	pause, reaction time.Duration
}

const usualBot = "sensible"

func parseFlags(args []string, out io.Writer) (*settings, error) {
	s := &settings{options: map[string]json.RawMessage{}}
	flags := flag.NewFlagSet("terminal", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // main reports the error, once
	flags.StringVar(&s.load, "load", "", "Resume the game saved in this `file`.")
	flags.StringVar(&s.name, "name", "Player", "Your name.")
	flags.IntVar(&s.seat, "seat", 0, "Your seat, or -1 to watch the bots.")
	flags.StringVar(&s.bots, "bots", usualBot, "Your opponents: random, forgetful, sensible or expert.\nOne for all, or one for each with commas between.")
	flags.DurationVar(&s.pause, "pause", 800*time.Millisecond, "How long a bot takes over a move; 0 for no wait.")
	flags.DurationVar(&s.reaction, "reaction", 3*time.Second, "How long a sensible bot takes to call Snap.")
	s.addGameFlags(flags)

	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		_, _ = io.WriteString(out, "Play a card game against bots. With no -game or -load, there is a menu.\n\n")
		flags.SetOutput(out)
		flags.PrintDefaults()
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w; -help lists the flags", err)
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected %q; name a game with -game, or a saved one with -load", flags.Arg(0))
	case s.load != "" && (s.game != "" || len(s.options) > 0):
		return nil, errors.New("a saved game has its own name and options, so -load goes without them")
	case s.pause < 0 || s.reaction <= 0:
		return nil, errors.New("-pause cannot be negative, and -reaction must be above 0")
	}
	return s, nil
}

// addGameFlags adds -game, and a flag for each option that any game has.
func (s *settings) addGameFlags(flags *flag.FlagSet) {
	var names []string
	for _, game := range parlour.Games() {
		names = append(names, game.Name)
		for _, option := range game.Options {
			if flags.Lookup(option.Name) != nil {
				continue
			}
			help := play.Narrator{Words: game.Words}.Say(option.Help)
			if len(option.Choices) > 0 {
				help += " (" + strings.Join(option.Choices, ", ") + ")"
			}
			if option.Kind == match.Cards {
				help += " Put commas between them."
			}
			set := func(text string) error { return s.set(option, text) }
			if help = wrapHelp(help); option.Kind == match.Flag {
				flags.BoolFunc(option.Name, help, set)
			} else {
				flags.Func(option.Name, help, set)
			}
		}
	}
	flags.StringVar(&s.game, "game", "", wrapHelp("The game's `name`: "+strings.Join(names, ", ")+"."))
}

// wrapHelp leaves room for the indent that package flag adds.
func wrapHelp(help string) string {
	const indent = "        "
	return strings.ReplaceAll(strings.Join(paragraph(indent, help), "\n"), indent, "")
}

// set turns what was typed for an option into JSON. The game checks the value.
func (s *settings) set(option match.Option, text string) (err error) {
	switch option.Kind {
	case match.Number:
		n, err := strconv.Atoi(text)
		if err != nil {
			return errors.New("it must be a whole number")
		}
		s.options[option.Name] = []byte(strconv.Itoa(n))
	case match.Flag:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("it must be true or false")
		}
		s.options[option.Name] = []byte(strconv.FormatBool(on))
	case match.Cards:
		s.options[option.Name], err = json.Marshal(strings.Split(text, ","))
	default:
		s.options[option.Name], err = json.Marshal(text)
	}
	return err
}

func (s *settings) match() (match.Match, error) {
	if s.load == "" {
		config, err := json.Marshal(s.options)
		if err != nil {
			return match.Match{}, err
		}
		return parlour.New(s.game, config)
	}
	f, err := os.Open(s.load)
	if err != nil {
		return match.Match{}, err
	}
	defer func() { _ = f.Close() }() // it was only read
	m, err := parlour.Load(f)
	if err != nil {
		return m, fmt.Errorf("%s: %w", s.load, err)
	}
	return m, nil
}

// menu asks for the game, the number of players and the bots, or for a saved game.
func (s *settings) menu(ctx context.Context, term *console) error {
	games := parlour.Games()
	term.print(term.paint(bold, "Parlour"), "")
	for i, game := range games {
		title := play.Narrator{Words: game.Words}.Say(game.Title)
		term.print(fmt.Sprintf("%3d  %s %d to %d players", i+1, pad(title, 44), game.MinPlayers, game.MaxPlayers))
	}
	term.print(fmt.Sprintf("%3d  Resume a saved game", len(games)+1), "")

	var game match.Game
	err := insist(ctx, term, "Which game?", "1", func(answer string) (err error) {
		switch n, notNumber := strconv.Atoi(answer); {
		case notNumber != nil:
			game, err = match.Find(answer, games...)
		case n < 1 || n > len(games)+1:
			err = fmt.Errorf("choose a number from 1 to %d", len(games)+1)
		case n <= len(games):
			game = games[n-1]
		}
		return err
	})
	if err != nil {
		return err
	}
	if s.game = game.Name; s.game == "" {
		err = insist(ctx, term, "Which file?", "", func(answer string) error {
			if s.load = answer; answer == "" {
				return errors.New("type the name of the file")
			}
			m, err := s.match()
			game = m.Game()
			return err
		})
	} else if s.options["players"] == nil {
		err = s.askPlayers(ctx, term, game)
	}
	if err != nil {
		return err
	}
	return insist(ctx, term, "Which bots: "+strings.Join(game.Bots, ", ")+"?", s.bots, func(answer string) error {
		if answer == s.bots {
			return nil
		}
		i := slices.IndexFunc(game.Bots, func(bot string) bool { return strings.HasPrefix(bot, strings.ToLower(answer)) })
		if i < 0 {
			return errors.New("type one of those names, or its first letter")
		}
		s.bots = game.Bots[i]
		return nil
	})
}

func (s *settings) askPlayers(ctx context.Context, term *console, game match.Game) error {
	option := game.Options[slices.IndexFunc(game.Options, func(o match.Option) bool { return o.Name == "players" })]
	question := fmt.Sprintf("How many players, with you (%d to %d)?", game.MinPlayers, game.MaxPlayers)
	return insist(ctx, term, question, option.Default, func(answer string) error {
		if n, err := strconv.Atoi(answer); err != nil || n < game.MinPlayers || n > game.MaxPlayers {
			return fmt.Errorf("choose a number from %d to %d", game.MinPlayers, game.MaxPlayers)
		}
		return s.set(option, answer)
	})
}

// insist asks until accept takes the answer. An empty one means usual.
func insist(ctx context.Context, term *console, question, usual string, accept func(string) error) error {
	if usual != "" {
		question += " [" + usual + "]"
	}
	for {
		answer, err := term.ask(ctx, question)
		switch {
		case err != nil:
			return err
		case answer == "":
			answer = usual
		case strings.EqualFold(answer, "quit"), strings.EqualFold(answer, "q"):
			return io.EOF
		}
		if err = accept(answer); err == nil {
			return nil
		}
		term.say(explain(play.Narrator{}, err))
	}
}
