package table

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// draftName matches what [ReplaceFile] writes first, and what the web table of
// the first release did.
var draftName = regexp.MustCompile(`^(\.parlour-|[a-z2-7]{16}\.draft)[0-9]+$`)

// ReplaceFile makes data the content of the file at path, which only its owner
// may then read. A crash or a full disk leaves the old content or the new, whole.
// A crash may also leave a draft in the folder, for [RemoveDrafts].
func ReplaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // or the link itself would be replaced
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".parlour-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error says more
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// RemoveDrafts removes what a crash in [ReplaceFile] left in a folder. Call it as
// a program starts: a ReplaceFile under way there would fail, and change nothing.
func RemoveDrafts(folder string) error {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		if !file.Type().IsRegular() || !draftName.MatchString(file.Name()) {
			continue
		}
		if failed := os.Remove(filepath.Join(folder, file.Name())); !errors.Is(failed, fs.ErrNotExist) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// syncFolder makes a file's name outlast a power cut, where the system can.
// Windows, for one, cannot sync a folder.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
