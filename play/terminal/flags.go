package terminal

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// settings are what the flags and the menu decide.
type settings struct {
	games []match.Game // in the player's language
	voice voice
	flags *flag.FlagSet

	game, load       string
	options          map[string]string // as typed
	name, people     string
	bots             string
	seat             int
	pause, reaction  time.Duration
	language, folder string
	help             bool
}

// parseFlags returns settings that have a voice even if it fails.
func parseFlags(games []match.Game, args []string) (*settings, error) {
	s := &settings{games: slices.Clone(games), options: map[string]string{}, flags: flag.NewFlagSet("", flag.ContinueOnError)}
	s.defineFlags()
	unparsed := s.flags.Parse(args)
	if err := s.translate(); err != nil {
		return s, err
	}
	switch {
	case s.help || errors.Is(unparsed, flag.ErrHelp):
		s.help = true
	case unparsed != nil:
		return s, refusal("flags.bad", play.TextArg("cause", unparsed.Error()))
	case s.flags.NArg() > 0:
		return s, refusal("flags.extra", play.QuoteArg("text", s.flags.Arg(0)))
	case s.load != "" && (s.game != "" || len(s.options) > 0):
		return s, refusal("flags.load")
	case s.pause < 0 || s.reaction <= 0:
		return s, refusal("flags.pace")
	case s.given("name") && s.given("people"):
		return s, refusal("flags.people")
	}
	return s, nil
}

// defineFlags leaves the help for later, as the language is one of the flags.
func (s *settings) defineFlags() {
	s.flags.SetOutput(io.Discard) // the caller reports the error, once
	s.flags.BoolVar(&s.help, "help", false, "")
	s.flags.StringVar(&s.game, "game", "", "")
	s.flags.StringVar(&s.load, "load", "", "")
	s.flags.StringVar(&s.name, "name", "", "")
	s.flags.StringVar(&s.people, "people", "", "")
	s.flags.IntVar(&s.seat, "seat", 0, "")
	s.flags.StringVar(&s.bots, "bots", "", "")
	s.flags.DurationVar(&s.pause, "pause", 800*time.Millisecond, "")
	s.flags.DurationVar(&s.reaction, "reaction", 3*time.Second, "")
	s.flags.StringVar(&s.language, "lang", "", "")
	s.flags.StringVar(&s.folder, "words", "", "")

	own := map[string]bool{}
	s.flags.VisitAll(func(f *flag.Flag) { own[f.Name] = true })
	for _, game := range s.games {
		for _, option := range game.Options {
			name := option.Name
			if own[name] {
				name = "option." + name
			}
			if s.flags.Lookup(name) == nil {
				s.flags.Var(&optionFlag{option, game.Name, s.options}, name, "")
			}
		}
	}
}

// An optionFlag keeps what was typed for an option until the game is known.
type optionFlag struct {
	match.Option
	game  string // the first that has it
	typed map[string]string
}

func (f *optionFlag) String() string   { return "" }
func (f *optionFlag) IsBoolFlag() bool { return f.Kind == match.Flag }

func (f *optionFlag) Set(text string) error {
	f.typed[f.Name] = text
	return nil
}

func (s *settings) given(name string) (given bool) {
	s.flags.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	return given
}

// translate puts the games, and this package's words, into the player's language.
func (s *settings) translate() error {
	wanted := cmp.Or(s.language, environmentLanguage(), s.games[0].Words.Language())
	s.voice.Words = words.With(play.Translations()).In(wanted)
	var more play.Phrasebook
	if s.folder != "" {
		var err error
		more, err = play.ReadPhrasebook(os.DirFS(s.folder))
		if err != nil {
			return fileError(s.folder, err)
		}
	}
	all := words
	for i, game := range s.games {
		s.games[i] = game.With(words.With(game.Translations(), more)).In(wanted)
		all = all.With(s.games[i].Translations())
	}
	s.voice.Words = all.In(wanted)
	if s.language != "" && s.voice.Words.Language() == "en" && !strings.HasPrefix(strings.ToLower(s.language), "en") {
		return refusal("flags.language", play.QuoteArg("text", s.language), play.TextArg("languages", strings.Join(all.Languages(), ", ")))
	}
	return nil
}

// environmentLanguage follows gettext, where LANGUAGE is a list that counts unless the locale is C.
func environmentLanguage() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return locale
	}
	return cmp.Or(strings.ReplaceAll(os.Getenv("LANGUAGE"), ":", ","), locale)
}

func (s *settings) usage() []string {
	p := page{width: usualWidth - 1}
	lines := append(p.paragraph("", s.voice.say("usage")), "")
	s.flags.VisitAll(func(f *flag.Flag) {
		lines = append(lines, p.paragraph(pad("  -"+f.Name+" ", 15), s.flagHelp(f))...)
	})
	return lines
}

func (s *settings) flagHelp(f *flag.Flag) string {
	option, ok := f.Value.(*optionFlag)
	if !ok {
		var games, bots []string
		for _, game := range s.games {
			games = append(games, game.Name)
			if len(game.Bots) > len(bots) {
				bots = game.Bots
			}
		}
		return s.voice.say("flag."+f.Name, play.TextArg("default", f.DefValue),
			play.TextArg("games", strings.Join(games, ", ")), play.TextArg("bots", strings.Join(bots, ", ")))
	}
	game, _ := match.Find(option.game, s.games...)
	help := play.Narrator{Words: game.Words}.Say(option.Help)
	switch option.Kind {
	case match.Choice:
		help += " (" + strings.Join(option.Choices, ", ") + ")"
	case match.Cards:
		help += " " + s.voice.say("flag.list")
	}
	return help
}

func (s *settings) match() (match.Match, error) {
	if s.load != "" {
		return s.resume()
	}
	game, err := match.Find(s.game, s.games...)
	if err != nil {
		return match.Match{}, err
	}
	config, err := s.config(game)
	if err != nil {
		return match.Match{}, err
	}
	return game.New(config)
}

// config turns the options into JSON. The game checks their names and values.
func (s *settings) config(game match.Game) ([]byte, error) {
	values := map[string]any{}
	if usual, err := strconv.Atoi(optionOf(game, "players").Default); err == nil && len(s.names()) > usual {
		values["players"] = min(len(s.names()), game.MaxPlayers)
	}
	for name, text := range s.options {
		value, err := optionValue(optionOf(game, name), text)
		if err != nil {
			return nil, err
		}
		values[name] = value
	}
	return json.Marshal(values)
}

// optionOf returns the zero Option if the game has none of that name.
func optionOf(game match.Game, name string) match.Option {
	for _, option := range game.Options {
		if option.Name == name {
			return option
		}
	}
	return match.Option{}
}

func optionValue(option match.Option, text string) (value any, err error) {
	switch option.Kind {
	case match.Number:
		value, err = strconv.Atoi(text)
	case match.Flag:
		value, err = strconv.ParseBool(text)
	case match.Cards:
		value = strings.Split(text, ",")
	default:
		value = text
	}
	if err != nil {
		return nil, refusal("flags."+string(option.Kind), play.TextArg("flag", option.Name), play.QuoteArg("text", text))
	}
	return value, nil
}

func (s *settings) resume() (match.Match, error) {
	file, err := os.Open(s.load)
	if err != nil {
		return match.Match{}, fileError(s.load, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	m, err := match.Load(file, s.games...)
	if err != nil {
		return m, fileError(s.load, err)
	}
	return m, nil
}

// A pathError says which file is at fault, in words that [play.Narrator.Explain] can translate.
type pathError struct {
	key, path string
	cause     error
}

func fileError(path string, cause error) error { return &pathError{"terminal.file", path, cause} }

func (e *pathError) Error() string { return e.path + ": " + e.cause.Error() }

func (e *pathError) Phrase() play.Phrase { return play.Say(e.key, play.TextArg("file", e.path)) }

// Unwrap leaves out the system's own mention of the path, which may be a temporary one.
func (e *pathError) Unwrap() error {
	switch failed, ok := errors.AsType[*fs.PathError](e.cause); {
	case errors.Is(e.cause, fs.ErrNotExist):
		return refusal("file.missing")
	case errors.Is(e.cause, fs.ErrPermission):
		return refusal("file.forbidden")
	case ok:
		return failed.Err
	}
	return e.cause
}
