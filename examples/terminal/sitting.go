package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

const (
	maxName   = 12
	newsLines = 3 // of narration, on a table that is repainted
)

var botNames = [play.MaxSeats]string{
	"Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivy", "Jo", "Kit", "Lev", "Mia", "Ned", "Ola", "Pip",
}

// A sitting is one person's game against the bots.
type sitting struct {
	term     *console
	game     match.Game
	narrator play.Narrator
	seat     play.Seat
	config   table.Config
	file     string // where this game was last saved or loaded

	table   *table.Table
	latest  table.Update
	picked  []play.Pick // the steps taken so far through a long list of moves
	news    []string    // the latest narration
	painted int         // the height of the table above the prompt, if it can be repainted
	asking  bool        // the prompt is showing
}

func newSitting(term *console, s *settings, m match.Match) (*sitting, error) {
	seat, name, game := play.Seat(s.seat), strings.TrimSpace(play.Printable(s.name)), m.Game()
	opponents := play.AllSeats(m.Players()).Without(seat).List()
	bots := strings.Split(strings.ToLower(s.bots), ",")
	switch {
	case seat < play.Spectator || int(seat) >= m.Players():
		return nil, fmt.Errorf("-seat is %d, but must be from 0 to %d, or -1 to watch", seat, m.Players()-1)
	case name == "" || utf8.RuneCountInString(name) > maxName:
		return nil, fmt.Errorf("-name must have from 1 to %d characters", maxName)
	case len(bots) != 1 && len(bots) != len(opponents):
		return nil, fmt.Errorf("-bots names %d bots for %d opponents: give one for each, or one for all", len(bots), len(opponents))
	}

	config := table.Config{Bots: make([]string, m.Players()), Pause: cmp.Or(s.pause, table.NoPause), Reaction: s.reaction}
	names := slices.Repeat([]string{name}, m.Players())
	spare := slices.DeleteFunc(slices.Clone(botNames[:]), func(bot string) bool { return strings.EqualFold(bot, name) })
	for i, opponent := range opponents {
		names[opponent], config.Bots[opponent] = spare[i], cmp.Or(strings.TrimSpace(bots[i%len(bots)]), usualBot)
	}
	return &sitting{
		term: term, game: game, narrator: play.Narrator{Words: game.Words, Names: names},
		seat: seat, config: config, file: s.load,
	}, nil
}

// play runs the game to its end. An undo moves it to a new table.
func (s *sitting) play(ctx context.Context, m match.Match) error {
	for first := true; ; first = false {
		var err error
		if s.table, err = table.New(m, s.config); err != nil {
			return err
		}
		if first {
			s.welcome()
		}
		err = errors.Join(s.follow(ctx, m.Len()), s.table.Close())
		back, undone := errors.AsType[rewind](err)
		if !undone {
			return err
		}
		m = back.to
	}
}

func (s *sitting) welcome() {
	how := "Type a move or its number. Also: " + commandNames() + "."
	if s.seat == play.Spectator {
		how = "You are watching. Type look to see the table, or quit."
	}
	s.term.print("", s.term.paint(bold, s.narrator.Say(s.game.Title)))
	s.term.say(s.narrator.Say(s.game.Help))
	s.term.print("", s.term.paint(dim, how), "")
}

// follow shows what happens at the table, and acts on what is typed.
func (s *sitting) follow(ctx context.Context, since int) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.latest = table.Update{}
	updates, err := s.subscribe(ctx, since)
	if err != nil {
		return err
	}
	for behind := true; ; {
		// A script's next line waits for its turn, and anyone's for the last move to show.
		var lines <-chan string
		if !behind && (s.term.typed || s.myTurn()) {
			lines = s.term.lines
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case update := <-updates:
			if behind = false; update.Stalled {
				return s.table.Err()
			}
			if s.show(update); update.Scene.Over {
				return nil
			}
		case line, ok := <-lines:
			if !ok {
				return s.term.readErr
			}
			s.term.echo(line)
			if behind, err = s.obey(ctx, line); err != nil {
				return err
			}
		}
	}
}

func (s *sitting) subscribe(ctx context.Context, since int) (<-chan table.Update, error) {
	subscription, err := s.table.Subscribe(s.seat, since)
	if err != nil {
		return nil, err
	}
	updates := make(chan table.Update)
	go func() {
		for {
			update, err := subscription.Next(ctx)
			if err != nil {
				return
			}
			select {
			case updates <- update:
			case <-ctx.Done():
			}
		}
	}()
	return updates, nil
}

// myTurn ignores races: a player has to spot those without help.
func (s *sitting) myTurn() bool { return len(s.ordinaryMoves()) > 0 }

func (s *sitting) ordinaryMoves() []play.Choice {
	return slices.DeleteFunc(slices.Clone(s.latest.Scene.Moves), func(c play.Choice) bool { return c.Race })
}

func (s *sitting) racing() bool { return len(s.latest.Scene.Calls) > 0 }

// show narrates an update, and draws the table if the player needs it.
func (s *sitting) show(update table.Update) {
	first := s.latest.Bots == nil
	s.latest, s.picked = update, nil
	narration := s.narration(update)
	if s.racing() && s.term.redraws {
		s.showRace(narration)
		return
	}
	s.clearPrompt()
	s.term.print(narration...)
	switch moves := s.ordinaryMoves(); {
	case len(moves) == 1 && !first && !s.racing() && !s.roundOver():
		s.showMoves() // there is nothing to weigh up, so leave the narration in sight
	case len(moves) > 0, s.racing(), s.roundOver():
		s.showTable()
	}
}

// roundOver reports whether a round's last table is there to be looked at.
// A bot may be the one to deal the next, so the player's own moves cannot tell.
func (s *sitting) roundOver() bool {
	m, err := s.table.Match().At(s.latest.Moves)
	return err == nil && (m.Over() || slices.Contains(m.Legal(s.latest.Scene.Turn), "next"))
}

func (s *sitting) showTable() {
	s.term.print(s.drawTable()...)
	s.showMoves()
}

func (s *sitting) showMoves() {
	s.term.print(s.drawMoves()...)
	s.showPrompt()
}

func (s *sitting) showPrompt() {
	if s.asking = s.myTurn() || s.racing(); s.asking {
		s.term.write(prompt)
	}
}

func (s *sitting) clearPrompt() {
	switch {
	case s.asking && s.term.redraws:
		s.term.erase(s.painted)
	case s.asking:
		s.term.print("")
	}
	s.asking, s.painted = false, 0
}

// showRace keeps the table in one place, so that the eye can rest on it, and a
// bot's move does not break into a call that is half typed.
func (s *sitting) showRace(narration []string) {
	s.news = slices.Concat(make([]string, newsLines), s.news, narration)
	s.news = s.news[len(s.news)-newsLines:]
	lines := slices.DeleteFunc(s.drawTable(), func(line string) bool { return line == "" }) // ten players must fit
	for _, line := range s.news {
		lines = append(lines, s.term.paint(dim, line))
	}
	lines = append(lines, s.drawMoves()...)
	if len(lines) == s.painted {
		s.term.repaint(lines)
		return
	}
	s.clearPrompt()
	s.term.print(lines...)
	s.showPrompt()
	s.painted = len(lines)
}

// narration puts each remark after the events of its move.
func (s *sitting) narration(update table.Update) (lines []string) {
	remarks := update.Remarks
	hear := func(before int) {
		for ; len(remarks) > 0 && remarks[0].Move < before; remarks = remarks[1:] {
			lines = append(lines, paragraph("  "+s.narrator.Name(remarks[0].Seat)+": ", "“"+remarks[0].Text+"”")...)
		}
	}
	for _, event := range update.Events {
		if hear(event.Move); !event.Text.IsZero() {
			lines = append(lines, paragraph("", s.narrator.Say(event.Text))...)
		}
	}
	hear(update.Moves + 1)
	return lines
}

// explain words any error as a sentence.
func explain(narrator play.Narrator, err error) string {
	text := narrator.Explain(err)
	if _, located := errors.AsType[*match.LineError](err); located {
		text = play.Printable(err.Error())
	}
	first, size := utf8.DecodeRuneInString(text)
	if !strings.HasSuffix(text, "?") {
		text = strings.TrimSuffix(text, ".") + "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
