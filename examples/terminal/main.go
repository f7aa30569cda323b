// Terminal plays any of the seven games against bots. It knows no rule of any of
// them: all that it shows and offers comes from scenes and events.
//
// Run it with no flags for a menu, or with -help for the flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	term := newConsole(ctx, os.Stdin, os.Stdout)
	term.adapt(isTerminal(os.Stdin), isTerminal(os.Stdout), os.Getenv)
	err := run(ctx, term, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "terminal:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, term *console, args []string) error {
	err := setUpAndPlay(ctx, term, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case errors.Is(err, io.EOF), errors.Is(err, context.Canceled):
		term.print("", "Goodbye.")
		return nil
	}
	return err
}

func setUpAndPlay(ctx context.Context, term *console, args []string) error {
	s, err := parseFlags(args, term.out)
	if err != nil {
		return err
	}
	if s.game == "" && s.load == "" {
		if err := s.menu(ctx, term); err != nil {
			return err
		}
	}
	m, err := s.match()
	if err != nil {
		return err
	}
	game, err := newSitting(term, s, m)
	if err != nil {
		return err
	}
	return game.play(ctx, m)
}
