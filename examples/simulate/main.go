// Simulate plays many games among bots, and reports who won, what each seat was
// worth, and how long the games lasted.
//
//	go run ./examples/simulate -game famo-pool -bots sensible,random -games 10000
//
// Ctrl-C stops a run, and reports the games played so far. Runs over separate
// seeds, saved with -format json, can be joined with -merge.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play/arena"
	"github.com/parlour/parlour/play/match"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var screen io.Writer
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		screen = os.Stderr
	}
	err := run(ctx, os.Args[1:], os.Stdout, screen)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "simulate:", err)
		os.Exit(1)
	}
}

// run writes its results to out, and shows progress on screen unless that is nil.
func run(ctx context.Context, args []string, out, screen io.Writer) error {
	s, err := parseFlags(args, out)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case err != nil:
		return err
	case s.list:
		return writeGames(out, parlour.Games())
	case s.merge:
		report, err := mergeFiles(s.files)
		if err != nil {
			return err
		}
		return s.write(out, report)
	}

	report, err := simulate(ctx, s, screen)
	if errors.Is(err, context.Canceled) {
		return errors.Join(s.write(out, report), fmt.Errorf("stopped after %d of %d games", report.Games(), s.arena.Games))
	}
	if err != nil {
		return err
	}
	return s.write(out, report)
}

func simulate(ctx context.Context, s settings, screen io.Writer) (arena.Report, error) {
	game, err := match.Find(s.game, parlour.Games()...)
	if err != nil {
		return arena.Report{}, err
	}
	options, bots, err := s.table(game)
	if err != nil {
		return arena.Report{}, err
	}
	if screen != nil {
		progress := newProgress(screen)
		defer progress.erase()
		s.arena.Progress = progress.show
	}
	return arena.RunNamed(ctx, s.arena, game, options, bots...)
}
