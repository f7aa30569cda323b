package match

import (
	"slices"
	"strings"
)

// beforeHeader is the place of the comments that open a save.
const beforeHeader = -headerLines

// A note holds the comments between one line of a save and the next. A match's
// notes are an immutable list from the last one back, and nil if there are none.
type note struct {
	before *note
	// place is the number of the move that the note follows. The header's
	// lines are -2, -1 and 0.
	place int
	// text is written between that line and its ending, as in " # one\n# two".
	text   string
	remark Remark // what the first comment is, if the players heard it
	total  int    // the bytes of this text and of all before it
}

func (n *note) add(place int, text string, remark Remark) *note {
	return &note{before: n, place: place, text: text, remark: remark, total: n.size() + len(text)}
}

func (n *note) size() int {
	if n == nil {
		return 0
	}
	return n.total
}

// until returns the notes that are left when the moves after place are undone.
func (n *note) until(place int) *note {
	for n != nil && n.place > place {
		n = n.before
	}
	return n
}

// after returns the notes that until drops, in order.
func (n *note) after(place int) []*note {
	var later []*note
	for ; n != nil && n.place > place; n = n.before {
		later = append(later, n)
	}
	slices.Reverse(later)
	return later
}

// preamble returns the whole lines of comment above the header.
func (n *note) preamble() string {
	first := n.until(beforeHeader)
	if first == nil {
		return ""
	}
	return strings.TrimPrefix(first.text, "\n") + "\n"
}

// fitsAfter reports whether a comment can be read back from the end of a line.
// A line that leaves a quotation open would swallow it.
func fitsAfter(text, comment string) bool {
	whole := splitLine(text + " " + comment)
	return whole.bytes <= MaxLineBytes && whole.comment == comment
}
