package play

import "fmt"

// A BotPanic is the error for a bot that panicked while it was choosing a move.
// It is for the programmer, and not for the players.
type BotPanic struct {
	Seat  Seat
	Value string // what it panicked with
	Stack string // where, as [runtime/debug.Stack] gives it
}

// Error gives the value. The errors that wrap it say which bot it was.
func (p *BotPanic) Error() string { return fmt.Sprint("it panicked: ", p.Value) }
