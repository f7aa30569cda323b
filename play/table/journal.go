package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"

	"github.com/parlour/parlour/internal/savetext"
	"github.com/parlour/parlour/play/match"
)

// A journal is a saved match that grows by a line for each move.
// A remark follows its move as a comment.
type journal struct {
	file file
	size int64 // of the lines that were acknowledged
	torn bool  // the file may hold more than that
}

// file is the part of [os.File] that a journal uses, so that tests can make it fail.
type file interface {
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Sync() error
	Truncate(size int64) error
}

func createJournal(path string, m match.Match) (*journal, error) {
	var text bytes.Buffer
	if err := m.Save(&text); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	j := &journal{file: f}
	if err := j.write(text.Bytes()); err != nil {
		return nil, errors.Join(err, f.Close(), os.Remove(path))
	}
	syncFolder(filepath.Dir(path))
	return j, nil
}

// syncFolder makes a new file's name outlast a power cut, where the system can.
// Windows, for one, cannot sync a folder.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func openJournal(path string, games []match.Game) (_ *journal, m match.Match, _ []Remark, err error) {
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, m, nil, err
	}
	defer func() {
		if err != nil {
			_ = f.Close() // nothing was written
		}
	}()
	data, err := io.ReadAll(io.LimitReader(f, match.MaxBytes+1))
	if err != nil {
		return nil, m, nil, err
	}
	whole := data
	if len(data) <= match.MaxBytes { // or else Load refuses it
		whole = data[:bytes.LastIndexByte(data, '\n')+1]
	}
	if m, err = match.Load(bytes.NewReader(whole), games...); err != nil {
		return nil, m, nil, fmt.Errorf("%s: %w", path, err)
	}
	if !utf8.Valid(whole) {
		return nil, m, nil, fmt.Errorf("%s: %w: it must be in UTF-8 to be added to", path, match.ErrBadSave)
	}
	j := &journal{file: f, size: int64(len(whole)), torn: len(whole) < len(data)}
	return j, m, readRemarks(savetext.Decode(whole), m), nil
}

// readRemarks finds the remarks in the text that m was loaded from. Any other
// comment is someone's note, and not for the players.
func readRemarks(text string, m match.Match) (remarks []Remark) {
	const headerLines = 3
	moves := m.Moves(0)
	at, _ := m.At(0)
	number := -headerLines
	for line := range savetext.Lines(text) {
		if line.Keyword == "" {
			continue
		}
		if number++; number < 1 {
			continue
		}
		move := moves[number-1]
		if said, _ := checkRemark(at, move, line.Comment); said != "" {
			remarks = append(remarks, Remark{Move: number, Seat: move.Seat, Text: said})
		}
		at, _ = at.Play(move.Seat, move.Text) // it was accepted when m was loaded
	}
	return remarks
}

func (j *journal) append(move match.Move, remark string) error {
	line := move.String()
	if remark != "" {
		line += " # " + remark
	}
	if len(line) > match.MaxLineBytes || j.size+int64(len(line)) >= match.MaxBytes {
		return fmt.Errorf("%w: the journal would be too large to load", match.ErrTooLarge)
	}
	return j.write([]byte(line + "\n"))
}

// write puts all of text on the disk, or else takes back what it wrote.
func (j *journal) write(text []byte) error {
	if err := j.mend(); err != nil {
		return err
	}
	info, err := j.file.Stat()
	if err != nil {
		return err
	}
	if info.Size() != j.size {
		return fmt.Errorf("something else has written to %s", info.Name())
	}
	if _, err = j.file.WriteAt(text, j.size); err == nil {
		err = j.file.Sync()
	}
	if err != nil {
		j.torn = true
		return errors.Join(err, j.mend())
	}
	j.size += int64(len(text))
	return nil
}

// mend cuts off whatever was not acknowledged.
func (j *journal) mend() error {
	if !j.torn {
		return nil
	}
	err := j.file.Truncate(j.size)
	if err == nil {
		err = j.file.Sync()
	}
	j.torn = err != nil
	return err
}

func (j *journal) close() error { return errors.Join(j.mend(), j.file.Close()) }
