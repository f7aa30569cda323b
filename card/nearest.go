package card

import "strings"

// longest is the most runes of a typed name that are compared or quoted.
const longest = 60

func clipped(text string) string {
	runes := 0
	for i := range text {
		if runes == longest {
			return text[:i] + "…"
		}
		runes++
	}
	return text
}

// Nearest returns the first of names that typed is most like: one that begins
// or ends with it, or that differs by a slip in no more than one letter in
// three. It never suggests a far one.
func Nearest(typed string, names []string) (nearest string, ok bool) {
	typed = Fold(clipped(typed))
	letters := []rune(typed)
	if len(letters) == 0 {
		return "", false
	}
	fewest := min(len(letters)/3, 3) + 1
	for _, name := range names {
		folded, slips := Fold(name), 0
		if folded == typed {
			return name, true
		}
		if !strings.HasPrefix(folded, typed) {
			slips = distance(letters, []rune(folded))
		}
		if len(letters) > 3 && strings.HasSuffix(folded, typed) {
			slips = min(slips, 1) // a surname alone
		}
		if slips < fewest {
			nearest, fewest, ok = name, slips, true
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
