// Package play holds what all games share, and what is needed to write one.
//
// A game is a [State], an immutable value that a [Move] turns into the next.
// Each [Seat] sees it through a [View], which holds what that seat can know and
// nothing else. A [Bot] picks a move from a view, and [Run] plays bots to the end.
//
// For front-ends, a [Scene] describes any game's table and an [Event] what just
// happened on it. Their words, and those of every [Error], are each a [Phrase]
// that a [Narrator] renders from a [Catalogue].
//
// A game builds its events with [Moved], [Mentioned] and the methods of [Events],
// and its scenes with [NewScene], [OpenZone], [ClosedZone] and [NewChoice].
package play
