package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play/match"
)

const hintTime = 2 * time.Second

var commands = []struct{ name, help string }{
	{"help", "The rules in brief, and this list."},
	{"look", "Draw the table again."},
	{"hint", "Ask the expert bot, which sees only what you do."},
	{"undo", "Take back your last move, and all that followed it."},
	{"save", "Save the game; “save FILE” chooses the file."},
	{"quit", "Leave, as Ctrl-C and Ctrl-D do too."},
}

func commandNames() string {
	var names []string
	for _, command := range commands {
		names = append(names, command.name)
	}
	return strings.Join(names, ", ")
}

// A rewind is the error that leaves a table for an earlier moment of its match.
type rewind struct{ to match.Match }

func (r rewind) Error() string { return "going back to " + r.to.String() }

// obey acts on a line of input, and reports whether it made a move.
// It returns only the errors that end the table.
func (s *sitting) obey(ctx context.Context, line string) (moved bool, err error) {
	repainting := s.painted > 0
	if repainting {
		s.term.erase(s.painted + 1)
	}
	s.asking, s.painted = false, 0

	var reply string
	redraw := s.showPrompt
	switch word, rest, _ := strings.Cut(line, " "); strings.ToLower(word) {
	case "quit", "exit", "q":
		return false, io.EOF
	case "help", "?":
		s.help()
		repainting = false // the table would push the help off the screen
	case "look", "back":
		s.picked, redraw = nil, s.showTable
	case "hint":
		reply, err = s.hint(ctx)
	case "save":
		reply, err = s.save(strings.TrimSpace(rest))
	case "undo":
		if back, ok := s.undo(); ok {
			return false, back
		}
		reply = "You have no move to take back."
	default:
		steps := len(s.picked)
		if moved, err = s.move(ctx, line); len(s.picked) != steps {
			redraw = s.showMoves
		}
	}

	switch {
	case errors.Is(err, io.EOF), errors.Is(err, context.Canceled):
		return false, err
	case err != nil:
		reply = explain(s.narrator, err)
	}
	var lines []string
	if reply != "" {
		lines = paragraph("", reply)
	}
	switch {
	case repainting:
		s.showRace(lines)
	case !moved:
		s.term.print(lines...)
		redraw()
	}
	return moved, nil
}

func (s *sitting) help() {
	s.term.say(s.narrator.Say(s.game.Help))
	s.term.print("")
	how := "Type a move's number, or the move itself, with names or seat numbers for players. " +
		"Enter alone plays your move when you have only one."
	if moves := s.ordinaryMoves(); len(moves) > 0 {
		how += fmt.Sprintf(" Just now, you could type “%s”.", moves[len(moves)-1].Text)
	}
	s.term.say(how)
	s.term.print("")
	for _, command := range commands {
		s.term.print(paragraph("  "+command.name+"  ", command.help)...)
	}
}

func (s *sitting) hint(ctx context.Context) (string, error) {
	if len(s.latest.Scene.Moves) == 0 {
		return "You have no move just now.", nil
	}
	m, err := s.table.Match().At(s.latest.Moves)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, hintTime)
	defer cancel()
	text, err := m.Suggest(ctx, s.seat, "expert", deck.RandomSeed())
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Hint: %s (type “%s”).", s.narrator.Say(s.choiceOf(text).Label), text), nil
}

func (s *sitting) undo() (rewind, bool) {
	m := s.table.Match()
	for i, move := range slices.Backward(m.Moves(0)) {
		if move.Seat == s.seat {
			s.term.say(fmt.Sprintf("You take back “%s”.", move.Text))
			s.news = nil
			before, err := m.At(i)
			return rewind{before}, err == nil
		}
	}
	return rewind{}, false
}

// save replaces no file but this game's own.
func (s *sitting) save(path string) (string, error) {
	if path == "" {
		path = s.file
	}
	for n := 1; path == ""; n++ {
		if name := fmt.Sprintf("%s-%d.txt", s.game.Name, n); !exists(name) {
			path = name
		}
	}
	if exists(path) && filepath.Clean(path) != filepath.Clean(s.file) {
		return "", fmt.Errorf("there is already a file %q; choose another name", path)
	}
	var text bytes.Buffer
	if err := s.table.Match().Save(&text); err != nil {
		return "", err
	}
	if err := replaceFile(path, text.Bytes()); err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err // its path is the temporary one
		}
		return "", fmt.Errorf("cannot save to %q: %w", path, err)
	}
	s.file = path
	resume := fmt.Sprintf("-load %q", path)
	if s.seat != 0 {
		resume += fmt.Sprintf(" -seat %d", s.seat)
	}
	return "Saved. Resume from the menu, or with " + resume, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// replaceFile leaves the old content whole if the new cannot be written.
func replaceFile(path string, data []byte) error {
	f, err := os.CreateTemp(filepath.Dir(path), ".parlour-*")
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name()) // the first error says more
	}
	return err
}
