package learn

import (
	"fmt"
	"slices"
	"strings"
)

// A Layout describes an [Encoding]. Keep its JSON with trained weights, to tell
// later whether they still fit.
type Layout struct {
	Game    string `json:"game"`
	Version int    `json:"version"`
	Players int    `json:"players"`
	Moves   int    `json:"moves"` // how many move numbers there are
	Size    int    `json:"size"`  // how many numbers a view takes
	Parts   []Part `json:"parts"` // in order, with no gaps
}

// A Part is a run of numbers in an observation.
type Part struct {
	Name string `json:"name"`
	// Seat is whom the part is about, counted from the viewer, or [Shared].
	Seat   int `json:"seat"`
	Offset int `json:"offset"`
	Size   int `json:"size"`
}

// Shared is the Seat of a part that is about no one seat.
const Shared = -1

// Of returns the part's numbers in an observation, or nil if that is too short.
func (p Part) Of(observation []float32) []float32 {
	if p.Offset < 0 || p.Size < 0 || p.Size > len(observation)-p.Offset {
		return nil
	}
	return observation[p.Offset:][:p.Size:p.Size]
}

// Part returns the part with that name and seat, if there is one.
func (l Layout) Part(name string, seat int) (Part, bool) {
	i := slices.IndexFunc(l.Parts, func(p Part) bool { return p.Name == name && p.Seat == seat })
	if i < 0 {
		return Part{}, false
	}
	return l.Parts[i], true
}

// String lists the parts, a line for each, with their offsets and sizes.
func (l Layout) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, version %d, %d players: %d moves, %d numbers\n", l.Game, l.Version, l.Players, l.Moves, l.Size)
	for _, part := range l.Parts {
		name := part.Name
		if part.Seat != Shared {
			name = fmt.Sprint(name, ":", part.Seat)
		}
		fmt.Fprintf(&text, "%5d %4d %s\n", part.Offset, part.Size, name)
	}
	return text.String()
}
