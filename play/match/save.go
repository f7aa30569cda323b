package match

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/parlour/parlour/internal/savetext"
	"github.com/parlour/parlour/play"
)

const (
	formatVersion = 1
	headerLines   = 3
)

// Save writes the match as text that [Load] reads: three lines of header, then
// a line for each move, so that it can grow by appending. It always has the
// seed, and so is not for the players' eyes.
func (m Match) Save(w io.Writer) error {
	if m.at == nil {
		return english.Error(play.ErrNotStarted)
	}
	// A bufio.Writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	_, _ = out.WriteString(m.at.header())
	for _, move := range m.Moves(0) {
		_, _ = out.WriteString(move.String() + "\n")
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("saving the match: %w", err)
	}
	return nil
}

// Load reads a saved match of one of the given games, and replays it. It
// forgives what editors and people do to text: any line ending, a byte-order
// mark, blank lines, # comments, tabs, letter case and printed card names.
//
// A fault in the text is a [*LineError]. Text from a later release matches
// [play.ErrNewerFormat], and text past a limit [ErrTooLarge].
func Load(r io.Reader, games ...Game) (Match, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Match{}, fmt.Errorf("loading the match: %w", err)
	}
	if len(data) > MaxBytes {
		return Match{}, tooLarge("save", MaxBytes)
	}
	text := savetext.Decode(data)
	if err := checkLimits(text); err != nil {
		return Match{}, err
	}

	in, last := loader{games: games}, 1
	for line := range savetext.Lines(text) {
		if last = line.Number; line.Keyword == "" {
			continue
		}
		if err := in.read(line); err != nil {
			return Match{}, &LineError{line.Number, err}
		}
	}
	if in.lines < headerLines {
		return Match{}, &LineError{last, english.Error(ErrBadSave+".short", in.expected())}
	}
	return in.match, nil
}

// checkLimits runs before any move is played, so that a refusal is quick.
func checkLimits(text string) error {
	lines := 0
	for line := range savetext.Lines(text) {
		if line.Bytes > MaxLineBytes {
			return &LineError{line.Number, tooLarge("line", MaxLineBytes)}
		}
		if line.Keyword != "" {
			lines++
		}
		if lines > headerLines+MaxMoves {
			return &LineError{line.Number, tooLarge("moves", MaxMoves)}
		}
	}
	return nil
}

// A loader builds a match from the lines of a save that are not blank.
type loader struct {
	games []Game
	lines int
	game  Game
	match Match
}

func (l *loader) expected() play.Arg {
	forms := [...]string{`"parlour 1"`, `"game NAME"`, `"config {…}"`, `"SEAT MOVE"`}
	return play.TextArg("expected", forms[min(l.lines, headerLines)])
}

func (l *loader) read(line savetext.Line) (err error) {
	switch {
	case l.lines == 0 && sameName(line.Keyword, "parlour"):
		err = l.readVersion(line)
	case l.lines == 1 && sameName(line.Keyword, "game"):
		l.game, err = Find(line.Rest, l.games...)
	case l.lines == 2 && sameName(line.Keyword, "config"):
		err = l.readConfig(line)
	case l.lines >= headerLines:
		err = l.readMove(line)
	default:
		err = l.unexpected(line)
	}
	l.lines++
	return err
}

func (l *loader) unexpected(line savetext.Line) error {
	return english.Error(ErrBadSave, l.expected(), quoted(line.String()))
}

func (l *loader) readVersion(line savetext.Line) error {
	version, err := strconv.Atoi(line.Rest)
	switch {
	case err != nil || version < 1:
		return l.unexpected(line)
	case version > formatVersion:
		return english.Error(play.ErrNewerFormat, play.NumberArg("version", version), play.NumberArg("known", formatVersion))
	}
	return nil
}

func (l *loader) readConfig(line savetext.Line) error {
	options, err := l.game.parseOptions([]byte(savetext.LowerLiterals(line.Rest)))
	if err != nil {
		return err
	}
	if !options.hasSeed() {
		return english.Error(ErrBadSave + ".seed")
	}
	l.match.at, err = l.game.engine.begin(options)
	return err
}

func (l *loader) readMove(line savetext.Line) error {
	seat, err := strconv.Atoi(line.Keyword)
	if err != nil {
		return l.unexpected(line)
	}
	l.match, err = l.match.Play(play.Seat(seat), line.Rest)
	return err
}
