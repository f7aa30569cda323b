package card

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parlour/parlour/internal/spelling"
)

// Names gives each card of a pack its names, and finds a card by what a person
// typed. Names never changes once made, and the zero value knows no card.
type Names[C Card] struct {
	ids, titles [256]string
	byKey       map[string]C
	keys        []string // sorted, so that a suggestion does not vary
}

// NewNames returns the names of a pack. Each card has its title, as printed,
// followed by any other names that it answers to. Its ID is made from the
// title: "H.M.S. Victory" becomes "hms-victory", and "Malmö" becomes "malmo".
//
// It is an error for a card to have no name, or for two to answer to the same.
func NewNames[C Card](names map[C][]string) (*Names[C], error) {
	n := &Names[C]{byKey: make(map[string]C)}
	for c, list := range names {
		if len(list) == 0 {
			return nil, fmt.Errorf("card %d has no name", uint8(c))
		}
		n.ids[c], n.titles[c] = spelling.Slug(list[0]), list[0]
		for _, name := range list {
			key := spelling.Key(name)
			if key == "" {
				return nil, fmt.Errorf("name %q has no letter or digit", name)
			}
			if other, taken := n.byKey[key]; taken && other != c {
				return nil, fmt.Errorf("two cards answer to %q", name)
			}
			n.byKey[key] = c
			n.keys = append(n.keys, key)
		}
	}
	slices.Sort(n.keys)
	return n, nil
}

// MustNames is like [NewNames], but panics on an error.
// It is for a pack that is written in the program.
func MustNames[C Card](names map[C][]string) *Names[C] {
	n, err := NewNames(names)
	if err != nil {
		panic(err)
	}
	return n
}

// Has reports whether c has a name.
func (n *Names[C]) Has(c C) bool { return n.ids[c] != "" }

// ID returns the name of c in moves and files, such as "hms-victory".
// A card without a name gives a text such as "card(200)".
func (n *Names[C]) ID(c C) string {
	if !n.Has(c) {
		return "card(" + strconv.Itoa(int(c)) + ")"
	}
	return n.ids[c]
}

// Title returns the name of c for display, such as "H.M.S. Victory".
// A card without a name gives the same as [Names.ID].
func (n *Names[C]) Title(c C) string {
	if !n.Has(c) {
		return n.ID(c)
	}
	return n.titles[c]
}

// Marshal returns the ID of c, or an error if it has none.
// It serves a card type's MarshalText method.
func (n *Names[C]) Marshal(c C) ([]byte, error) {
	if !n.Has(c) {
		return nil, &UnknownError{Name: n.ID(c)}
	}
	return []byte(n.ids[c]), nil
}

// Unmarshal sets *c to the card named by text, or leaves it and returns an error.
// It serves a card type's UnmarshalText method.
func (n *Names[C]) Unmarshal(c *C, text []byte) error {
	parsed, err := n.Parse(string(text))
	if err == nil {
		*c = parsed
	}
	return err
}

// Parse returns the card with the given name, forgiving letter case, spaces,
// punctuation and accents. Its error is an [*UnknownError].
func (n *Names[C]) Parse(name string) (C, error) {
	key := spelling.Key(name)
	if c, ok := n.byKey[key]; ok {
		return c, nil
	}
	err := &UnknownError{Name: spelling.Clip(name)}
	if nearest, ok := spelling.Nearest(key, n.keys); ok {
		err.Nearest = n.ID(n.byKey[nearest])
	}
	return 0, err
}

// An UnknownError says that no card has a name.
type UnknownError struct {
	Name    string // as typed, cut short if it was long
	Nearest string // the ID of the card with the most similar name, if any
}

// Error quotes the name, and suggests the nearest.
func (e *UnknownError) Error() string {
	if e.Nearest == "" {
		return fmt.Sprintf("unknown card %q", e.Name)
	}
	return fmt.Sprintf("unknown card %q; did you mean %q?", e.Name, e.Nearest)
}
