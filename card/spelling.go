package card

import "github.com/parlour/parlour/internal/spelling"

// Fold reduces a name to what counts when a person types it: names that differ
// only in letter case, accents, spaces and punctuation fold to the same text.
func Fold(name string) string { return spelling.Key(name) }

// Nearest returns the one of names that typed is most like, if any is near.
func Nearest(typed string, names []string) (nearest string, ok bool) {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = Fold(name)
	}
	key, ok := spelling.Nearest(Fold(typed), keys)
	for i := range keys {
		if ok && keys[i] == key {
			return names[i], true
		}
	}
	return "", false
}
