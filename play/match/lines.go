package match

import (
	"iter"
	"strings"
	"unicode"
)

// A line is one line of a save, however an editor or a person wrote it, in trimmed parts.
type line struct {
	number  int    // from 1
	bytes   int    // as it stood, without its ending
	keyword string // the first word; empty if the line is blank or only a comment
	rest    string
	comment string // from the # on
}

// String returns the line without its comment.
func (l line) String() string { return strings.TrimSpace(l.keyword + " " + l.rest) }

// lines yields every line of text. A line ends at LF, CR LF or CR.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number := 1; text != ""; number++ {
			end := 0
			for end < len(text) && text[end] != '\n' && text[end] != '\r' {
				end++
			}
			next := splitLine(text[:end])
			next.number = number
			if !yield(next) {
				return
			}
			text = strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
		}
	}
}

func splitLine(text string) line {
	l := line{bytes: len(text)}
	if strings.Contains(text, "#") {
		for i := range unquoted(text) {
			if text[i] == '#' {
				text, l.comment = text[:i], strings.TrimSpace(text[i:])
				break
			}
		}
	}
	l.keyword = strings.TrimSpace(text)
	if end := strings.IndexFunc(l.keyword, func(r rune) bool { return unicode.IsSpace(r) || r == '{' }); end > 0 {
		l.keyword, l.rest = l.keyword[:end], strings.TrimSpace(l.keyword[end:])
	}
	return l
}

// lowerLiterals turns TRUE into true, and likewise all else outside JSON strings.
func lowerLiterals(json string) string {
	lowered := []byte(json)
	for i := range unquoted(json) {
		if 'A' <= json[i] && json[i] <= 'Z' {
			lowered[i] += 'a' - 'A'
		}
	}
	return string(lowered)
}

// unquoted yields the index of each byte of text that is outside a JSON string.
func unquoted(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		quoted := false
		for i := 0; i < len(text); i++ {
			switch {
			case text[i] == '"':
				quoted = !quoted
			case quoted && text[i] == '\\':
				i++
			case !quoted && !yield(i):
				return
			}
		}
	}
}
