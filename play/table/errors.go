package table

import (
	"fmt"

	"github.com/parlour/parlour/play"
)

// Why a table refuses something, besides the reasons of the game and of package match.
const (
	ErrStale     play.Reason = "table.stale"    // the move came too late, or its seat has moved since
	ErrBotSeat   play.Reason = "table.bot-seat" // a bot holds the seat
	ErrBadRemark play.Reason = "table.remark"   // the remark is too long, or the move takes none
	ErrJournal   play.Reason = "table.journal"  // the journal could not be written
	ErrClosed    play.Reason = "table.closed"   // the table has been closed
)

// Words returns a copy of the English for this package's errors, to translate.
func Words() play.Catalogue { return english.With() }

var english = play.Catalogue{
	string(ErrStale):               "Too late: the game has moved on.",
	string(ErrBotSeat):             "A bot is playing this seat.",
	string(ErrBadRemark):           "Nothing is said with that move.",
	string(ErrBadRemark) + ".long": "A remark can have at most {limit} characters.",
	string(ErrJournal):             "The game could not be recorded.",
	string(ErrClosed):              "The table is closed.",
}

func badConfig(cause string) error {
	return english.Error(play.ErrBadConfig, play.TextArg("cause", cause))
}

// journalError keeps the cause, which names a file, out of what a narrator tells players.
func journalError(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", english.Error(ErrJournal), cause)
}
