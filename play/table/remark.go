package table

import (
	"fmt"
	"strings"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// MaxRemark is the most characters in a remark.
const MaxRemark = match.MaxRemark

// A Remark is what a player said aloud with a move, such as a fact about a Town.
// Everyone hears it.
type Remark = match.Remark

// Retell returns a remark in the narrator's language if it is the one that the
// game suggested, as every bot's is. Any other is returned as it was said.
func (t *Table) Retell(remark Remark, narrator play.Narrator) Remark {
	m := t.Match()
	if remark.Move < 1 || remark.Move > m.Len() {
		return remark
	}
	move := m.Moves(remark.Move - 1)[0]
	before, _ := m.At(remark.Move - 1) // it is in range
	choice := choiceOf(before.Scene(move.Seat).Moves, move.Text)
	if remark.Text != "" && remark.Text == t.live.botRemark(m, choice) {
		remark.Text = asRemark(narrator.Say(choice.Remark))
	}
	return remark
}

// botRemark returns what a bot says with a move: the game's suggestion, if any.
func (t *liveTable) botRemark(m match.Match, choice play.Choice) string {
	if choice.Remark.IsZero() {
		return ""
	}
	return asRemark(play.Narrator{Words: m.Game().Words.With(t.words)}.Say(choice.Remark))
}

func asRemark(text string) string {
	oneLine := strings.Join(strings.Fields(text), " ")
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxRemark, play.Printable(oneLine)))
}
