package terminal

import (
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/parlour/parlour/play"
)

// editLines is like readLines for a raw terminal, and also passes on each line as it is typed.
//
// Package term does the editing, but would draw every character one column wide.
// So its drawing is dropped, and a NUL after the keys makes it report the line.
func (h *history) editLines(in io.Reader, send func(input) bool) error {
	editor := term.NewTerminal(keyboard{in, io.Discard}, "")
	editor.History = h
	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key == 0 {
			send(input{line: line, cursor: cursor})
		}
		return "", 0, false
	}
	for {
		line, err := editor.ReadLine()
		if err != nil && err != term.ErrPasteIndicator { //nolint:errorlint // it is never wrapped
			return err
		}
		if !send(input{line: line, entered: true}) {
			return io.EOF
		}
	}
}

type keyboard struct {
	in io.Reader
	io.Writer
}

// Read adds a NUL to what has been typed, unless that would split a key or a line's end.
func (k keyboard) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, io.ErrShortBuffer
	}
	n, err := k.in.Read(p[:max(len(p)-1, 1)])
	keys := string(p[:n])
	last, _ := utf8.DecodeLastRuneInString(keys)
	if n < len(p) && last != utf8.RuneError && !strings.HasSuffix(strings.TrimRight(keys, "[;0123456789"), "\x1b") {
		p[n] = 0
		n++
	}
	return n, err
}

// window returns as much of the line on each side of the cursor as fits in so many columns.
func (in input) window(columns int) (before, after string) {
	before, after = play.Printable(in.line[:in.cursor]), play.Printable(in.line[in.cursor:])
	for over := width(before) - columns; over > 0 && before != ""; {
		r, size := utf8.DecodeRuneInString(before)
		before = before[size:]
		over -= runeWidth(r)
	}
	after, _ = cutAt(after, columns-width(before))
	return before, after
}

// A history has the lines that each person typed, and recalls only those of the
// one at the keyboard: a refused move can tell what its player holds.
type history struct {
	mu     sync.Mutex
	person play.Seat
	lines  map[play.Seat][]string
}

func (h *history) handTo(person play.Seat) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.person = person
}

func (h *history) Add(line string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.lines == nil {
		h.lines = map[play.Seat][]string{}
	}
	if strings.TrimSpace(line) != "" {
		h.lines[h.person] = append(h.lines[h.person], line)
	}
}

func (h *history) Len() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.lines[h.person])
}

func (h *history) At(back int) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	lines := h.lines[h.person]
	if back >= len(lines) { // the keyboard changed hands after Len
		return ""
	}
	return lines[len(lines)-1-back]
}
