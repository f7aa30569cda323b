package table

import (
	"strings"
	"unicode/utf8"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// MaxRemark is the most characters in a remark.
const MaxRemark = 280

// A Remark is what a player said aloud with a move, such as a fact about a Town.
// Everyone hears it.
type Remark struct {
	Move int       `json:"move"` // the number of the move, as in [play.Event]
	Seat play.Seat `json:"seat"`
	Text string    `json:"text"` // one line with no control characters; a web page must still escape it
}

// checkRemark returns what is said with a legal move, made fit to show.
func checkRemark(m match.Match, move match.Move, text string) (string, error) {
	if utf8.RuneCountInString(text) > MaxRemark {
		return "", english.Error(ErrBadRemark+".long", play.NumberArg("limit", MaxRemark))
	}
	text = oneLine(text)
	if text != "" && choiceOf(m.Scene(move.Seat).Moves, move.Text).Remark.IsZero() {
		return "", english.Error(ErrBadRemark)
	}
	return text, nil
}

// oneLine leaves nothing that could end a line of the journal or steer a terminal.
func oneLine(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = play.Printable(word)
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// botRemark returns what a bot says with a move: the game's suggestion, if any.
func (t *Table) botRemark(m match.Match, choice play.Choice) string {
	if choice.Remark.IsZero() {
		return ""
	}
	said := []rune(oneLine(play.Narrator{Words: m.Game().Words.With(t.config.Words)}.Say(choice.Remark)))
	return strings.TrimSpace(string(said[:min(len(said), MaxRemark)]))
}

// choiceOf returns the move with that text, or else the zero Choice.
func choiceOf(moves []play.Choice, text string) play.Choice {
	for _, choice := range moves {
		if choice.Text == text {
			return choice
		}
	}
	return play.Choice{}
}
