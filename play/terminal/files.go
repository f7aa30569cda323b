package terminal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// save replaces no file but this game's own.
func (s *sitting) save(path string) error {
	if path == "" {
		path = s.file
	}
	for n := 1; path == ""; n++ {
		if name := fmt.Sprintf("%s-%d.txt", s.game.Name, n); !exists(name) {
			path = name
		}
	}
	if exists(path) && filepath.Clean(path) != filepath.Clean(s.file) {
		return refusal("save.exists", play.TextArg("file", path))
	}
	if err := writeSave(path, s.table.Match()); err != nil {
		return err
	}
	s.file, s.saved = path, true
	s.reply = s.savedMessage()
	return nil
}

// keep saves the game as it stands, if it is to be saved after every move.
// A failure does not end the game, which can still be saved elsewhere.
func (s *sitting) keep() {
	if s.kept == "" {
		return
	}
	if err := writeSave(s.kept, s.match); err != nil {
		s.reply = s.voice.sentence(err)
		s.console.say(s.reply)
	}
}

func writeSave(path string, m match.Match) error {
	var text bytes.Buffer
	if err := m.Save(&text); err != nil {
		return err
	}
	if err := table.ReplaceFile(path, text.Bytes()); err != nil {
		return &pathError{"terminal.save.failed", path, err}
	}
	return nil
}

func (s *sitting) savedMessage() string {
	return s.voice.say("saved", play.TextArg("flags", fmt.Sprintf("-load %q%s", s.file, s.resume)))
}

// seatingFlags returns the flags, each after a space, that seat the same people again.
func (s *settings) seatingFlags() (flags string) {
	if s.seat != 0 {
		flags += fmt.Sprintf(" -seat %d", s.seat)
	}
	if names := s.names(); len(names) > 1 {
		flags += fmt.Sprintf(" -people %q", strings.Join(names, ","))
	}
	return flags
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readFile names the file in each problem that read finds.
func readFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err == nil {
		value, err = read(file)
		_ = file.Close() // it was only read
	}
	var problems []error
	for _, problem := range match.Problems(err) {
		problems = append(problems, fileError(path, problem))
	}
	return value, errors.Join(problems...)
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
	case errors.Is(e.cause, syscall.EISDIR):
		return refusal("file.folder")
	case ok:
		return failed.Err
	}
	return e.cause
}
