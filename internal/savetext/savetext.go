// Package savetext splits a saved match into lines, however an editor or a
// person wrote them.
package savetext

import (
	"bytes"
	"encoding/binary"
	"iter"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Decode returns data as UTF-8 without a byte-order mark. A mark may announce
// UTF-16, which is what Windows PowerShell redirects to.
func Decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		order = binary.BigEndian
	default:
		return strings.TrimPrefix(string(data), "\uFEFF")
	}
	units := make([]uint16, 0, len(data)/2)
	for data = data[2:]; len(data) >= 2; data = data[2:] {
		units = append(units, order.Uint16(data))
	}
	return string(utf16.Decode(units))
}

// A Line is one line of a save, in trimmed parts.
type Line struct {
	Number  int    // from 1
	Bytes   int    // as it stood, without its ending
	Keyword string // the first word; empty if the line is blank or only a comment
	Rest    string
	Comment string // what follows #
}

// String returns the line without its comment.
func (l Line) String() string { return strings.TrimSpace(l.Keyword + " " + l.Rest) }

// Lines yields every line of text. A line ends at LF, CR LF or CR.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for number := 1; text != ""; number++ {
			end := 0
			for end < len(text) && text[end] != '\n' && text[end] != '\r' {
				end++
			}
			if !yield(split(number, text[:end])) {
				return
			}
			text = strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
		}
	}
}

func split(number int, text string) Line {
	line := Line{Number: number, Bytes: len(text)}
	if strings.Contains(text, "#") {
		for i := range unquoted(text) {
			if text[i] == '#' {
				text, line.Comment = text[:i], strings.TrimSpace(text[i+1:])
				break
			}
		}
	}
	line.Keyword = strings.TrimSpace(text)
	if end := strings.IndexFunc(line.Keyword, func(r rune) bool { return unicode.IsSpace(r) || r == '{' }); end > 0 {
		line.Keyword, line.Rest = line.Keyword[:end], strings.TrimSpace(line.Keyword[end:])
	}
	return line
}

// LowerLiterals turns TRUE into true, and likewise all else outside JSON strings.
func LowerLiterals(json string) string {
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
