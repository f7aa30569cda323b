package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

// shortList is the most moves that are listed at once. More are offered a pick at a time.
const shortList = 8

// An offer is a numbered line of the menu: one move, or all that share their next pick.
type offer struct {
	label string
	moves []play.Choice
}

// offers lists the calls in a game of races, whether or not they would be right,
// and otherwise the moves that begin with what has been picked.
func (s *sitting) offers() (offers []offer) {
	depth, moves := len(s.picked), s.latest.Scene.Calls
	if !s.racing() {
		moves = slices.DeleteFunc(s.ordinaryMoves(), func(c play.Choice) bool {
			return len(c.Picks) < depth || !slices.EqualFunc(c.Picks[:depth], s.picked, samePick)
		})
	}
	for _, move := range moves {
		i := -1
		if len(moves) > shortList && len(move.Picks) > depth && !s.racing() {
			i = slices.IndexFunc(offers, func(o offer) bool {
				return len(o.moves[0].Picks) > depth && samePick(o.moves[0].Picks[depth], move.Picks[depth])
			})
		}
		if i < 0 {
			offers = append(offers, offer{s.narrator.Say(move.Label), []play.Choice{move}})
			continue
		}
		offers[i] = offer{s.pickTitle(move.Picks[depth]) + "…", append(offers[i].moves, move)}
	}
	return offers
}

func samePick(a, b play.Pick) bool {
	if a.Seat != nil && b.Seat != nil {
		return *a.Seat == *b.Seat
	}
	return a == b
}

func (s *sitting) pickTitle(pick play.Pick) string {
	scene := s.latest.Scene
	if pick.Seat != nil {
		return s.narrator.Name(*pick.Seat)
	}
	if zone, ok := scene.Zone(pick.Zone); ok {
		return s.narrator.Say(zone.Title)
	}
	var faces []play.Face
	for _, zone := range scene.Zones {
		faces = append(faces, zone.Cards...)
	}
	for _, group := range scene.Groups {
		faces = append(faces, group.Missing...)
	}
	if i := slices.IndexFunc(faces, func(f play.Face) bool { return f.ID == pick.Card }); i >= 0 {
		return s.title(faces[i])
	}
	return pick.Card
}

// move plays what line stands for, or takes a step through the menu.
func (s *sitting) move(ctx context.Context, line string) (moved bool, err error) {
	text, err := s.interpret(line)
	if err != nil || text == "" {
		return false, err
	}
	move := table.Move{Seat: s.seat, Text: text, Seen: s.latest.Moves}
	if suggestion := s.choiceOf(text).Remark; !suggestion.IsZero() {
		s.term.say("What do you say? Enter alone says: “" + s.narrator.Say(suggestion) + "”")
		if move.Remark, err = s.term.ask(ctx, ">"); err != nil {
			return false, err
		}
		move.Remark = cmp.Or(move.Remark, s.narrator.Say(suggestion))
	}
	err = s.table.Play(move)
	return err == nil, err
}

// interpret returns a move in its standard spelling, or "" if line is not yet one.
func (s *sitting) interpret(line string) (string, error) {
	offers, ordinary := s.offers(), s.ordinaryMoves()
	n, notNumber := strconv.Atoi(line)
	switch {
	case s.seat == play.Spectator:
		return "", errors.New("you are only watching")
	case line == "" && len(ordinary) == 1:
		return ordinary[0].Text, nil
	case line == "" && len(ordinary) > 0:
		return "", errors.New("type a move or its number, or help")
	case line == "" || len(offers) == 0:
		return "", s.game.Words.Error(play.ErrNotYourTurn)
	case notNumber == nil && (n < 1 || n > len(offers)):
		return "", fmt.Errorf("choose a number from 1 to %d", len(offers))
	case notNumber == nil:
		return s.choose(offers[n-1]), nil
	}

	m := s.table.Match()
	move, err := m.ParseMove(s.seat, line)
	if err != nil {
		move, err = m.ParseMove(s.seat, s.withSeatNumbers(line))
	}
	if err == nil {
		return move.Text, nil
	}
	// Part of a label will do, if no other has it: "lamp", or "turpin".
	offers = slices.DeleteFunc(offers, func(o offer) bool { return !mentions(o.label, line) })
	if len(offers) == 1 {
		return s.choose(offers[0]), nil
	}
	return "", err
}

func (s *sitting) choose(o offer) string {
	if len(o.moves) == 1 {
		return o.moves[0].Text
	}
	s.picked = o.moves[0].Picks[:len(s.picked)+1]
	return ""
}

// mentions reports whether some word of label begins with text.
// One letter is more likely a slip than a move.
func mentions(label, text string) bool {
	return len(text) > 1 && strings.Contains(" "+strings.ToLower(unpainted(label)), " "+strings.ToLower(text))
}

// withSeatNumbers turns "ask ben for lamp" into "ask 1 for lamp".
func (s *sitting) withSeatNumbers(line string) string {
	words := strings.Fields(line)
	for i, word := range words {
		if seat := slices.IndexFunc(s.narrator.Names, func(name string) bool { return strings.EqualFold(name, word) }); seat >= 0 {
			words[i] = strconv.Itoa(seat)
		}
	}
	return strings.Join(words, " ")
}

func (s *sitting) choiceOf(text string) play.Choice {
	for _, choice := range s.latest.Scene.Moves {
		if choice.Text == text {
			return choice
		}
	}
	return play.Choice{}
}
