package table

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"

	"github.com/gofrs/flock"
)

// ErrLocked says that a journal or a folder is already open, here or in another process.
var ErrLocked = errors.New("it is already in use")

// lock takes the lock on a file that exists. The system lets go of it if the process dies.
func lock(path string) (unlock func() error, err error) {
	held := flock.New(path, flock.SetFlag(os.O_RDWR))
	if runtime.GOOS == "windows" { // where nobody can read a locked file
		held = flock.New(path + ".lock")
	}
	switch locked, err := held.TryLock(); {
	case errors.Is(err, errors.ErrUnsupported): // as in WebAssembly; an appendFile still notices a second writer
		return func() error { return nil }, nil
	case err != nil:
		return nil, err
	case !locked:
		return nil, ErrLocked
	}
	return held.Unlock, nil
}

// An appendFile grows by whole writes, each on the disk before it is acknowledged.
type appendFile struct {
	path string
	file file
	size int64 // of what was acknowledged
	torn bool  // the file may hold more than that
}

// file is the part of [os.File] that an appendFile uses, so that tests can make it fail.
type file interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Sync() error
	Truncate(size int64) error
}

// write puts all of text on the disk, or else takes back what it wrote.
func (f *appendFile) write(text []byte) error {
	if err := f.mend(); err != nil {
		return err
	}
	if err := f.check(f.size); err != nil {
		return err
	}
	size := f.size + int64(len(text))
	_, err := f.file.WriteAt(text, f.size)
	if err == nil {
		err = f.file.Sync()
	}
	if err == nil {
		err = f.check(size) // it may have gone during the sync
	}
	if err != nil {
		f.torn = true
		return errors.Join(err, f.mend())
	}
	f.size = size
	return nil
}

// check makes sure that the path still leads to this file, and that it has that size.
func (f *appendFile) check(size int64) error {
	open, err := f.file.Stat()
	if err != nil {
		return err
	}
	named, err := os.Stat(f.path)
	switch {
	case err != nil:
		return err
	case !os.SameFile(open, named):
		return fmt.Errorf("%s has been replaced", f.path)
	case open.Size() != size:
		return fmt.Errorf("something else has written to %s", f.path)
	}
	return nil
}

// mend cuts off whatever was not acknowledged.
func (f *appendFile) mend() error {
	if !f.torn {
		return nil
	}
	err := f.file.Truncate(f.size)
	if err == nil {
		err = f.file.Sync()
	}
	f.torn = err != nil
	return err
}
