package terminal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

// shortList is the most moves that are listed at once. More are offered a pick at a time.
const shortList = 8

// A menu is the moves that the player is choosing among.
type menu struct {
	play.Menu
	choices  []play.Choice // what its indexes refer to
	question play.Phrase   // set once the moves have been narrowed
}

func menuOf(scene play.Scene) menu { return menu{Menu: scene.Menu(), choices: scene.Moves} }

// which returns a menu of the moves that fit what was typed, from the first pick at which they differ.
func which(fits []play.Choice) menu {
	for i := range fits {
		fits[i].Race = false // or the menu would leave it out
	}
	m := menuOf(play.Scene{Moves: fits})
	for len(m.Next) == 1 && len(m.Next[0].Moves) == len(m.Moves) {
		m.Menu = m.Next[0]
	}
	m.question = play.Say("terminal.which")
	return m
}

func (m menu) moves() []play.Choice {
	moves := make([]play.Choice, len(m.Moves))
	for i, move := range m.Moves {
		moves[i] = m.choices[move]
	}
	return moves
}

// An offer is a numbered line of the menu: one move, or all that share their next pick.
type offer struct {
	label string
	move  play.Choice // the first, if there are several
	more  *play.Menu
}

// offers lists the calls in a game of races, whether or not they would be right,
// and otherwise the menu.
func (s *sitting) offers() (offers []offer) {
	if s.racing() && s.menu.question.IsZero() {
		for _, call := range s.scene.Calls {
			offers = append(offers, s.offerOf(call))
		}
		if _, byEnter := s.onlyMove(); byEnter {
			return offers
		}
	}
	branches := map[int]*play.Menu{}
	for i, next := range s.menu.Next {
		if len(s.menu.Moves) > shortList && len(next.Moves) > 1 {
			for _, move := range next.Moves {
				branches[move] = &s.menu.Next[i]
			}
		}
	}
	for _, i := range s.menu.Moves {
		switch branch := branches[i]; {
		case branch == nil:
			offers = append(offers, s.offerOf(s.menu.choices[i]))
		case branch.Moves[0] == i:
			offers = append(offers, offer{s.painter().pick(branch.Pick) + "…", s.menu.choices[i], branch})
		}
	}
	return s.toldApart(offers)
}

// toldApart adds the first pick to labels that are alike, as for the Fathers of two families.
func (s *sitting) toldApart(offers []offer) []offer {
	uses := map[string]int{}
	for _, o := range offers {
		uses[o.label]++
	}
	for i, o := range offers {
		if uses[o.label] > 1 && o.more == nil && len(o.move.Picks) > 0 {
			offers[i].label += " – " + s.painter().pick(o.move.Picks[0])
		}
	}
	return offers
}

func (s *sitting) offerOf(move play.Choice) offer {
	label := s.voice.Say(move.Label)
	if move.Race && move.Face != nil && s.console.fullScreen { // shorter, to leave each player a row
		label = s.painter().title(*move.Face)
	}
	if move.Costly {
		label = s.console.page().paint(dim, label+" (!)")
	}
	return offer{label: label, move: move}
}

// onlyMove returns the move that Enter alone plays, if there is one.
func (s *sitting) onlyMove() (play.Choice, bool) {
	if len(s.menu.Moves) != 1 || s.menu.moves()[0].Costly {
		return play.Choice{}, false
	}
	return s.menu.moves()[0], true
}

// numbersInHand gives each missing card its number in the menu, if the menu is
// a long one of nothing else. The hand can then stand in for it.
func (s *sitting) numbersInHand() map[string]string {
	if len(s.menu.Next) <= shortList || !s.menu.question.IsZero() || s.racing() {
		return nil
	}
	missing, numbers := map[string]bool{}, map[string]string{}
	for _, group := range s.scene.Groups {
		for _, face := range group.Missing {
			missing[face.ID] = true
		}
	}
	for i, o := range s.offers() {
		if len(o.move.Picks) == 0 || !missing[o.move.Picks[0].Card] {
			return nil
		}
		numbers[o.move.Picks[0].Card] = s.console.page().paint(bold, strconv.Itoa(i+1)) + " "
	}
	return numbers
}

// move plays what line stands for, or takes a step through the menu.
func (s *sitting) move(ctx context.Context, line string) error {
	seat, line := s.caller(line)
	choice, err := s.interpret(seat, line)
	if err != nil || choice.Text == "" {
		return err
	}
	move := table.Move{Seat: seat, Text: choice.Text, Seen: s.match.Len()}
	if !choice.Remark.IsZero() {
		move.Remark, err = s.askRemark(ctx, choice)
	}
	if err == nil && s.holding() {
		err = s.goOn()
	}
	if err == nil {
		err = s.table.Play(move)
	}
	if err == nil {
		s.acted[seat] = move.Seen
	}
	return err
}

// caller returns who makes a move. In a race, anyone at the keyboard may put their name first.
func (s *sitting) caller(line string) (play.Seat, string) {
	if !s.racing() || s.people.Len() == 1 {
		return s.scene.Seat, line
	}
	typed := strings.Fields(line)
	for length := len(typed) - 1; length > 0; length-- {
		name := card.Fold(strings.Join(typed[:length], " "))
		for seat := range s.people.All() {
			if name == card.Fold(s.voice.Names[seat]) {
				return seat, strings.Join(typed[length:], " ")
			}
		}
	}
	return s.scene.Seat, line
}

// askRemark offers a person the game's suggestion only if they ask, since the point is to think of one.
func (s *sitting) askRemark(ctx context.Context, choice play.Choice) (string, error) {
	suggestion := s.voice.Say(choice.Remark)
	if choice.NeedsRemark && s.console.typed {
		s.console.say(s.voice.say("remark.ask"))
		said, err := s.console.ask(ctx, "")
		switch {
		case err == nil && strings.TrimSpace(play.Printable(said)) == "":
			return "", refusal("remark.empty")
		case said != "?":
			return said, err
		}
	}
	s.console.say(s.voice.say("remark.suggest", play.TextArg("text", suggestion)))
	said, err := s.console.ask(ctx, "")
	return cmp.Or(said, suggestion), err
}

// interpret returns the move that line means, which may be illegal, or the zero
// Choice if line has only narrowed the menu.
func (s *sitting) interpret(seat play.Seat, line string) (play.Choice, error) {
	offers := s.offers()
	only, byEnter := s.onlyMove()
	n, isNumber := number(line)
	switch {
	case s.people.IsEmpty():
		return play.Choice{}, refusal("watching")
	case line == "" && byEnter:
		return only, nil
	case line == "" && s.hasMove():
		return play.Choice{}, refusal("type-a-move")
	case line == "" || len(offers) == 0:
		return play.Choice{}, s.game.Words.Error(play.ErrNotYourTurn)
	case isNumber && n >= 1 && n <= len(offers):
		return s.choose(offers[n-1]), nil
	}

	// A move in its own text means itself, even if it is illegal and another begins so.
	exact, err := s.match.ParseMove(seat, line)
	if choice := s.choiceOf(exact.Text); err == nil && choice.Text != "" {
		return choice, nil
	}
	fits := s.find(line)
	switch {
	case len(fits) > 1 && !isNumber:
		s.menu = which(fits)
		return play.Choice{}, nil
	case err == nil:
		return play.Choice{Text: exact.Text}, nil
	case isNumber:
		return play.Choice{}, outOfRange(1, len(offers))
	case len(fits) == 1:
		return fits[0], nil
	}
	return s.misfit(seat, line)
}

// find looks first among the moves on offer. It looks among all the calls, so as not to tell which is right.
func (s *sitting) find(line string) []play.Choice {
	scene := s.scene
	for _, moves := range [][]play.Choice{s.menu.moves(), menuOf(s.scene).moves()} {
		scene.Moves = slices.Concat(moves, s.scene.Calls)
		if fits := s.voice.Find(scene, line); len(fits) > 0 {
			return fits
		}
	}
	return nil
}

// misfit explains a line that fits no legal move. If the game can read it once
// names are seat numbers, the game's own refusal is the clearest.
func (s *sitting) misfit(seat play.Seat, line string) (play.Choice, error) {
	typed := strings.Fields(line)
	for i, word := range typed {
		if named := slices.IndexFunc(s.voice.Names, func(name string) bool { return card.Fold(name) == card.Fold(word) }); named >= 0 && i > 0 {
			typed[i] = strconv.Itoa(named)
			break
		}
	}
	move, err := s.match.ParseMove(seat, strings.Join(typed, " "))
	unknown, _ := errors.AsType[*card.UnknownError](err)
	if err == nil || errors.Is(err, play.ErrUnknownName) || unknown != nil && unknown.Nearest != "" {
		return play.Choice{Text: move.Text}, err
	}
	return play.Choice{}, refusal("no-fit", play.QuoteArg("text", line))
}

func (s *sitting) choose(o offer) play.Choice {
	if o.more == nil {
		return o.move
	}
	s.menu.Menu = *o.more
	s.menu.question = o.more.Prompt
	return play.Choice{}
}

// choiceOf returns the legal move with that text, or else the zero Choice.
func (s *sitting) choiceOf(text string) play.Choice {
	for _, choice := range s.scene.Moves {
		if choice.Text == text {
			return choice
		}
	}
	return play.Choice{}
}

// number reads wide digits too, as a Chinese or Japanese keyboard types them.
func number(text string) (int, bool) {
	n, err := strconv.Atoi(norm.NFKC.String(text))
	return n, err == nil
}
