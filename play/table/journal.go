package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/parlour/parlour/play/match"
)

// A journal is a saved match that grows by a line for each move, and is locked while it is open.
type journal struct {
	appendFile
	unlock func() error
}

// lockJournal opens the file as if it were empty.
func lockJournal(path string, flag int) (*journal, error) {
	path, err := filepath.Abs(path) // the program may change its working folder
	if err != nil {
		return nil, err
	}
	f, err := os.OpenFile(path, os.O_RDWR|flag, 0o600)
	if err != nil {
		return nil, err
	}
	unlock, err := lock(path)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.Close())
	}
	return &journal{appendFile{path: path, file: f}, unlock}, nil
}

func createJournal(path string, m match.Match) (*journal, error) {
	text, err := saveOf(m)
	if err != nil {
		return nil, err
	}
	j, err := lockJournal(path, os.O_CREATE|os.O_EXCL)
	if err != nil {
		return nil, err
	}
	if err := j.write(text); err != nil {
		return nil, errors.Join(err, j.close(), os.Remove(path))
	}
	syncFolder(filepath.Dir(path))
	return j, nil
}

// openJournal changes the file only once it has loaded, and config suits it.
func openJournal(path string, config Config, games []match.Game) (*journal, *state, error) {
	j, err := lockJournal(path, 0)
	if err != nil {
		return nil, nil, err
	}
	data, err := io.ReadAll(io.NewSectionReader(j.file, 0, match.MaxBytes+1))
	if err != nil {
		return nil, nil, errors.Join(err, j.close())
	}
	m, err := match.LoadJournal(bytes.NewReader(data), games...)
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("%s: %w", path, err), j.close())
	}
	s, err := config.begin(m)
	if err != nil {
		return nil, nil, errors.Join(err, j.close())
	}

	whole := data[:bytes.LastIndexAny(data, "\r\n")+1]
	if canGrow(whole, m, games) {
		j.size, j.torn = int64(len(whole)), len(whole) < len(data)
		return j, s, nil
	}
	j, err = j.rewrite(m)
	return j, s, err
}

// canGrow reports whether text has all of m, and would load with more lines after
// it. UTF-16 would not.
func canGrow(text []byte, m match.Match, games []match.Game) bool {
	const line = "# more\n"
	want, _ := m.LoadMore(bytes.NewBufferString(line)) // a comment is always in order
	got, _ := match.Load(io.MultiReader(bytes.NewReader(text), bytes.NewBufferString(line)), games...)
	wantText, _ := saveOf(want)
	gotText, err := saveOf(got)
	return err == nil && bytes.Equal(gotText, wantText)
}

// rewrite closes j, and returns a journal in its place that holds the save of m.
func (j *journal) rewrite(m match.Match) (*journal, error) {
	text, err := saveOf(m)
	err = errors.Join(err, j.file.Close()) // Windows cannot replace an open file
	if err == nil {
		err = ReplaceFile(j.path, text)
	}
	if err := errors.Join(err, j.unlock()); err != nil {
		return nil, err
	}
	next, err := lockJournal(j.path, 0)
	if err != nil {
		return nil, err
	}
	next.size = int64(len(text))
	return next, nil
}

func saveOf(m match.Match) ([]byte, error) {
	var text bytes.Buffer
	err := m.Save(&text)
	return text.Bytes(), err
}

// append writes the moves of m after the first since, if there are any.
func (j *journal) append(m match.Match, since int) error {
	var text bytes.Buffer
	if err := m.SaveSince(&text, since); err != nil || text.Len() == 0 {
		return err
	}
	if j.size+int64(text.Len()) > match.MaxBytes {
		return fmt.Errorf("%w: the journal would be too large to load", match.ErrTooLarge)
	}
	return j.write(text.Bytes())
}

func (j *journal) close() error { return errors.Join(j.mend(), j.file.Close(), j.unlock()) }
