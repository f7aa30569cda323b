package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A folder keeps two files for each room: its party, and its table's journal.
type folder string

const partySuffix = ".party.json"

func (f folder) party(id string) string { return filepath.Join(string(f), id+partySuffix) }

func (f folder) journal(id string, deal int) string {
	return filepath.Join(string(f), fmt.Sprintf("%s.%d.parlour", id, deal))
}

// rooms lists the IDs of the rooms kept, and makes the folder if need be.
func (f folder) rooms() (ids []string, err error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(string(f))
	for _, file := range files {
		if id, ok := strings.CutSuffix(file.Name(), partySuffix); ok {
			ids = append(ids, id)
		}
	}
	return ids, err
}

func (f folder) load(id string) (p party, err error) {
	text, err := os.ReadFile(f.party(id))
	if err == nil {
		err = json.Unmarshal(text, &p)
	}
	return p, err
}

// save replaces the party's file in one step, so that a crash leaves the old or the new.
func (f folder) save(id string, p party) error {
	draft, err := os.CreateTemp(string(f), id+".draft")
	if err != nil {
		return err
	}
	err = errors.Join(json.NewEncoder(draft).Encode(p), draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), f.party(id))
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}
