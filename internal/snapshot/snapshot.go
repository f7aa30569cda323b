// Package snapshot reads the JSON of a state strictly, and helps to validate it.
package snapshot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/parlour/parlour/internal/spelling"
	"github.com/parlour/parlour/play"
)

const (
	version = 1
	// maxBytes leaves room for the largest snapshot, generously indented.
	maxBytes = 1 << 20
)

// Null is the JSON of a zero state.
const Null = "null"

// A Header opens every snapshot.
type Header struct {
	Game    string `json:"game"`
	Version int    `json:"version"`
	Players int    `json:"players"`
}

// NewHeader returns the header for this release.
func NewHeader(game string, players int) Header { return Header{game, version, players} }

// Read sets *state from a snapshot of one of the games, or leaves it and returns
// an error. restore builds the state from its JSON form J, and reports to the
// audit. By convention, null changes nothing.
func Read[S, J any](state *S, data []byte, restore func(*J, *Audit) S, games ...string) error {
	if string(bytes.TrimSpace(data)) == Null {
		return nil
	}
	form, err := decode[J](data, games)
	if err != nil {
		return err
	}
	var audit Audit
	restored := restore(form, &audit)
	if audit.Failed() {
		return invalid("%s", audit.fault)
	}
	*state = restored
	return nil
}

func invalid[T any](format string, detail T) error {
	return play.Catalogue(nil).Error(play.ErrBadSnapshot, play.TextArg("cause", fmt.Sprintf(format, detail)))
}

func decode[J any](data []byte, games []string) (*J, error) {
	if len(data) > maxBytes {
		return nil, invalid("it has over %d bytes", maxBytes)
	}
	// The version comes first, as a later one may have changed all the rest.
	var header struct {
		Game    string
		Version int
	}
	switch err := json.Unmarshal(data, &header); {
	case err != nil:
		return nil, invalid("%v", err)
	case header.Version > version:
		return nil, play.Catalogue(nil).Error(play.ErrNewerFormat, play.NumberArg("version", header.Version), play.NumberArg("known", version))
	case header.Version < 1:
		return nil, invalid("its version is %d", header.Version)
	case !slices.Contains(games, header.Game):
		return nil, invalid("it is of another game, %s", spelling.Quote(header.Game))
	}

	form := new(J)
	if err := checkKeys(data, form); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(form); err != nil {
		return nil, invalid("%v", err)
	}
	return form, nil
}

// checkKeys makes sure that no field is taken for zero just because it is missing.
func checkKeys[J any](data []byte, empty *J) error {
	var required, present map[string]json.RawMessage
	blank, err := json.Marshal(empty)
	if err == nil {
		err = json.Unmarshal(blank, &required)
	}
	if err == nil {
		err = json.Unmarshal(data, &present)
	}
	if err != nil {
		return invalid("%v", err)
	}
	for _, key := range slices.Sorted(maps.Keys(required)) {
		if present[key] == nil || string(present[key]) == Null {
			return invalid("it has no %q", key)
		}
	}
	return nil
}
