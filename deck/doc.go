// Package deck holds piles of cards, and shuffles and deals them. [Guess] deals
// the cards that a player cannot see, in keeping with what it knows.
//
// A [Pile] is an immutable value. A shuffle is decided by a [Seed] and by its
// number in the game, so a game keeps those two integers and no generator, and
// a seed gives the same cards on every platform and in every release.
package deck
