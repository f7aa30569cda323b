package deck

import "math/rand/v2"

// Chance returns r, or an unpredictable generator if r is nil.
// With it, a bot or a view's Guess can take nil for "any".
func Chance(r *rand.Rand) *rand.Rand {
	if r == nil {
		return RandomSeed().Rand()
	}
	return r
}
