// Package parlour is a library of three family card games in seven forms, and
// this package starts any of them by name:
//
//	famo-pool           package famo/pool
//	famo-youngsters     package famo/youngsters
//	famo-snap           package famo/snap
//	kingdoms            package kingdoms
//	kingdoms-president  package kingdoms/president
//	famondo             package famondo
//	famondo-simple      package famondo
//
// There are two ways in. To work with one game, import its package: a game is
// an immutable State, advanced by a pure Apply(state, move), and each seat sees
// it through a typed View. To serve every game with one loop, use [New] and
// [Load]: a [match.Match] is played by text, and describes itself in scenes and
// events that need no knowledge of the rules.
//
// Package play holds what all games share. Below it are bots (play/bot), many
// games at once (play/arena), live games (play/table), and the checks that any
// game must pass (play/playtest). Packages card and deck are for writing a game
// of your own, which then gets all of these.
package parlour
