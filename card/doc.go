// Package card holds what any card game needs to talk about its cards: a [Set]
// of them, who holds which ([Hands]), the sets that players collect
// ([Families]), and a forgiving look-up by name ([Names]).
//
// A game declares its own card type, a small integer, and numbers its cards
// from 1, so that the zero value is no card.
package card

// Card is the constraint on a game's card type.
type Card interface{ ~uint8 }

// Limit is one more than the highest card that a [Set] can hold.
const Limit = 128
