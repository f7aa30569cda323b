// Package spelling compares names the way people type them.
package spelling

import (
	"strconv"
	"strings"
	"unicode"
)

// unaccented maps each accented Latin letter, in lower case, to its plain form.
var unaccented = func() map[rune]string {
	table := make(map[rune]string)
	for plain, accented := range map[string]string{
		"a": "àáâãäåāăą", "ae": "æ", "c": "çćĉċč", "d": "ďđð", "e": "èéêëēĕėęě",
		"g": "ĝğġģ", "h": "ĥħ", "i": "ìíîïĩīĭįı", "j": "ĵ", "k": "ķ", "l": "ĺļľŀł",
		"n": "ñńņň", "o": "òóôõöøōŏő", "oe": "œ", "r": "ŕŗř", "s": "śŝşšș", "ss": "ß",
		"t": "ţťŧț", "th": "þ", "u": "ùúûüũūŭůűų", "w": "ŵ", "y": "ýÿŷ", "z": "źżž",
	} {
		for _, letter := range accented {
			table[letter] = plain
		}
	}
	return table
}()

// Key reduces a name to its letters and digits, in lower case and without accents.
func Key(name string) string {
	var key strings.Builder
	key.Grow(len(name))
	for _, r := range name {
		r = unicode.ToLower(r)
		if r > unicode.MaxASCII && unaccented[r] != "" {
			key.WriteString(unaccented[r])
		} else if unicode.IsLetter(r) || unicode.IsDigit(r) {
			key.WriteRune(r)
		}
	}
	return key.String()
}

// Slug joins the keys of a title's words with hyphens.
func Slug(title string) string {
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(title, "-", " ")) {
		if key := Key(word); key != "" {
			words = append(words, key)
		}
	}
	return strings.Join(words, "-")
}

// longest is the most runes of a name that are compared or quoted.
const longest = 60

// Clip shortens text to a length fit to quote in an error.
func Clip(text string) string {
	runes := 0
	for i := range text {
		if runes == longest {
			return text[:i] + "…"
		}
		runes++
	}
	return text
}

// Quote returns text clipped and in quotation marks, with control characters escaped.
func Quote(text string) string { return strconv.Quote(Clip(text)) }

// Nearest returns the first of the candidates that is most like typed: one that
// begins with it, or else the one that the fewest edits reach.
func Nearest(typed string, candidates []string) (nearest string, ok bool) {
	if typed == "" {
		return "", false
	}
	letters, least := []rune(Clip(typed)), 0
	for _, candidate := range candidates {
		edits := 0
		if !strings.HasPrefix(candidate, typed) {
			edits = distance(letters, []rune(candidate))
		}
		if len(letters) > 3 && strings.HasSuffix(candidate, typed) {
			edits = min(edits, 1) // a surname alone
		}
		if !ok || edits < least {
			nearest, least, ok = candidate, edits, true
		}
	}
	return nearest, ok
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b []rune) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, above, row = above, row, older
		row[0] = i + 1
		for j := range b {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
