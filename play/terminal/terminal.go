// Package terminal is a card table for any game, at a keyboard. It knows no
// rules: all that it shows and offers comes from scenes and events.
//
// On a terminal it fills the screen, with line editing and history, and several
// people can take turns at it. With its input or output piped it prints one line
// after another, and reads each line of input when a person's turn comes.
package terminal

import (
	"context"
	"embed"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// A Config says what to play, and where. Only Games is needed.
type Config struct {
	// Games are the games on offer. If there are several, the flag -game or a
	// menu chooses one. Each of their options is a flag.
	Games []match.Game
	// Args are the flags, without the program's name; -help lists them.
	// Nil means the program's own.
	Args []string
	In   io.Reader // nil means standard input
	Out  io.Writer // nil means standard output
}

//go:embed words
var wordFiles embed.FS

var words = play.EmbedPhrasebook(wordFiles)

// Run plays one game. It returns nil when the game ends, the player leaves, the
// input runs out or ctx is done, and otherwise an error in the player's language.
//
// The language is that of the flag -lang, or else of LANGUAGE, LC_ALL,
// LC_MESSAGES or LANG. A game's own translations may overlay this package's
// words, whose keys begin with "terminal.". NO_COLOR and TERM=dumb are heeded.
//
// A read cannot be interrupted, so Run may leave one waiting on In.
func Run(ctx context.Context, config Config) error {
	if config.Args == nil && len(os.Args) > 0 {
		config.Args = os.Args[1:]
	}
	if config.In == nil {
		config.In = os.Stdin
	}
	if config.Out == nil {
		config.Out = os.Stdout
	}
	return run(ctx, config, deviceOf(config.In, config.Out))
}

func run(ctx context.Context, config Config, device device) error {
	if len(config.Games) == 0 {
		return errors.New("the terminal's Config has no Games")
	}
	s, err := parseFlags(config.Games, config.Args)
	if err != nil {
		return s.voice.explained(err)
	}
	if s.help {
		newConsole(config.Out, device).leave(s.usage()...)
		return nil
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c := newConsole(config.Out, device)
	if err := c.open(ctx, config.In); err != nil {
		return err
	}
	var last []string
	defer func() { c.leave(last...) }() // even if a game panics
	last, err = setUpAndPlay(ctx, c, s)
	if errors.Is(err, io.EOF) || ctx.Err() != nil {
		last = append(last, "", s.voice.say("goodbye"))
		return nil
	}
	return s.voice.explained(err)
}

// setUpAndPlay returns the lines that are to stay on the screen.
func setUpAndPlay(ctx context.Context, c *console, s *settings) ([]string, error) {
	if err := s.complete(ctx, c); err != nil {
		return nil, err
	}
	m, err := s.match()
	if err != nil {
		return nil, err
	}
	game, err := newSitting(c, s, m)
	if err != nil {
		return nil, err
	}
	err = game.play(ctx, m)
	return game.parting(), err
}

// A voice is a narrator that has this package's words.
type voice struct{ play.Narrator }

func (v voice) say(key string, args ...play.Arg) string {
	return v.Say(play.Say("terminal."+key, args...))
}

// explained returns an error that wraps err, and reads as v would put it, with a line for each problem.
func (v voice) explained(err error) error {
	if err == nil {
		return nil
	}
	var lines []string
	for _, problem := range match.Problems(err) {
		lines = append(lines, v.Explain(problem))
	}
	return &explainedError{strings.Join(lines, "\n"), err}
}

type explainedError struct {
	text  string
	cause error
}

func (e *explainedError) Error() string { return e.text }
func (e *explainedError) Unwrap() error { return e.cause }

func refusal(key string, args ...play.Arg) error {
	return words.Error(play.Reason("terminal."+key), args...)
}

func outOfRange(least, most int) error {
	return refusal("range", play.NumberArg("min", least), play.NumberArg("max", most))
}
