package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlour/parlour/play"
)

// drawTable lays out the shared zones, then each player, then the viewer's own hand.
func (s *sitting) drawTable() []string {
	scene := s.latest.Scene
	heading := "── " + s.narrator.Say(scene.Title) + " "
	lines := []string{"", s.term.paint(bold, heading+strings.Repeat("─", max(screenWidth-width(heading), 0)))}
	var notes []string
	for _, note := range scene.Notes {
		notes = append(notes, s.narrator.Say(note))
	}
	if len(notes) > 0 {
		lines = append(lines, paragraph("", strings.Join(notes, " · "))...)
	}
	for _, zone := range scene.Zones {
		if zone.Owner == play.Spectator {
			lines = append(lines, flow(s.narrator.Say(zone.Title)+": ", ", ", s.contents(zone)...)...)
		}
	}
	lines = append(lines, s.drawPlayers()...)
	if hand, ok := scene.Zone(play.Hand.Of(s.seat)); ok && hand.Count > 0 {
		lines = append(append(lines, "", s.term.paint(bold, "Your hand")), s.drawHand(hand)...)
	}
	return append(lines, "")
}

// drawPlayers gives each player a row, with a column for each of their zones.
// Cards that lie side by side go on lines of their own.
func (s *sitting) drawPlayers() []string {
	scene := s.latest.Scene
	headings := []string{"", "Score"}
	rows := make([][]string, len(scene.Scores))
	below := make([][]string, len(rows))
	for i, score := range scene.Scores {
		rows[i] = []string{s.player(play.Seat(i)), strconv.Itoa(score)}
	}
	for _, zone := range scene.Zones {
		if zone.Owner == play.Spectator {
			continue
		}
		if zone.Owner == 0 {
			headings = append(headings, s.narrator.Say(zone.Title))
		}
		cell := count(zone.Count)
		switch {
		case !zone.Open || zone.Count == 0 || zone.ID == play.Hand.Of(s.seat):
		case zone.Layout == play.Row:
			below[zone.Owner] = append(below[zone.Owner], flow("       ", ", ", s.contents(zone)...)...)
		case zone.Layout == play.Pile:
			cell = s.cards(zone.Cards)[zone.Count-1]
		default:
			cell = strings.Join(s.contents(zone), ", ")
		}
		rows[zone.Owner] = append(rows[zone.Owner], cell)
	}
	for _, badge := range scene.Badges {
		rows[badge.Seat] = append(rows[badge.Seat], s.term.paint(bold, "["+s.narrator.Say(badge.Text)+"]"))
	}

	// All columns but the last are aligned. That one wraps, with the badges after it.
	widths := make([]int, len(headings)-1)
	for _, row := range append(rows, headings) {
		for i := range widths {
			widths[i] = max(widths[i], width(row[i])+2)
		}
	}
	draw := func(row []string) []string {
		start := ""
		for i, width := range widths {
			start += pad(row[i], width)
		}
		return flow(start, " ", slices.Concat(strings.Split(strings.ReplaceAll(row[len(widths)], ", ", ",\n"), "\n"), row[len(headings):])...)
	}
	lines := []string{s.term.paint(dim, draw(headings)[0])}
	for i, row := range rows {
		lines = slices.Concat(lines, draw(row), below[i])
	}
	return lines
}

func (s *sitting) player(seat play.Seat) string {
	scene, mark, name := s.latest.Scene, " ", s.narrator.Name(seat)
	if seat == scene.Turn {
		mark = "▸"
	}
	if seat == s.seat {
		name = s.term.paint(bold, name) + " (you)"
	}
	return fmt.Sprintf("%s %2d %s", mark, seat, name)
}

// drawHand has a line for each set being collected, with the cards that it needs.
func (s *sitting) drawHand(hand play.Zone) (lines []string) {
	groups, rest, numbers := s.latest.Scene.Groups, slices.Clone(hand.Cards), s.numbersInHand()
	margin := 0
	for _, group := range groups {
		margin = max(margin, width(s.narrator.Say(group.Title))+4)
	}
	for _, group := range groups {
		inGroup := func(f play.Face) bool { return f.Group == group.ID }
		var items []string
		for _, face := range rest {
			if inGroup(face) {
				items = append(items, s.title(face))
			}
		}
		for i, face := range group.Missing {
			item := numbers[face.ID] + s.term.paint(dim, s.narrator.Say(face.Title))
			if i == 0 {
				item = "needs: " + item
			}
			items = append(items, item)
		}
		for _, line := range flow(pad("  "+s.narrator.Say(group.Title), margin), ", ", items...) {
			lines = append(lines, strings.Replace(line, ", needs:", "; needs:", 1))
		}
		rest = slices.DeleteFunc(rest, inGroup)
	}
	if len(rest) > 0 {
		lines = append(lines, flow("  ", ", ", s.cards(rest)...)...)
	}
	return lines
}

// numbersInHand gives each missing card its number in the menu, if the menu is
// a long one of nothing else. The hand can then stand in for it.
func (s *sitting) numbersInHand() map[string]string {
	offers, numbers := s.offers(), map[string]string{}
	if len(offers) <= shortList || len(s.picked) > 0 {
		return nil
	}
	for i, o := range offers {
		picks := o.moves[0].Picks
		missing := func(g play.Group) bool {
			return slices.ContainsFunc(g.Missing, func(f play.Face) bool { return f.ID == picks[0].Card })
		}
		if len(picks) == 0 || !slices.ContainsFunc(s.latest.Scene.Groups, missing) {
			return nil
		}
		numbers[picks[0].Card] = s.term.paint(bold, strconv.Itoa(i+1)) + " "
	}
	return numbers
}

// contents describes a zone as a list of at least one item.
func (s *sitting) contents(zone play.Zone) []string {
	switch {
	case !zone.Open || zone.Count == 0:
		return []string{count(zone.Count)}
	case zone.Layout == play.Pile && zone.Count > 1:
		return []string{s.cards(zone.Cards)[zone.Count-1] + s.term.paint(dim, fmt.Sprintf(" on %d more", zone.Count-1))}
	case zone.Layout == play.Sets:
		return s.heaps(zone.Cards)
	}
	return s.cards(zone.Cards)
}

// heaps lets the card that a set is named after stand for all of its heap.
func (s *sitting) heaps(faces []play.Face) (items []string) {
	for _, face := range faces {
		if face.ID == face.Group || !slices.ContainsFunc(faces, func(f play.Face) bool { return f.ID == face.Group }) {
			items = append(items, s.title(face))
		}
	}
	return items
}

func (s *sitting) cards(faces []play.Face) []string {
	titles := make([]string, len(faces))
	for i, face := range faces {
		titles[i] = s.narrator.Say(face.Title)
		if caption := s.narrator.Say(face.Caption); caption != "" && !strings.Contains(titles[i], caption) {
			titles[i] += " (" + caption + ")"
		}
		titles[i] = s.tint(face, titles[i])
	}
	return titles
}

func (s *sitting) title(face play.Face) string { return s.tint(face, s.narrator.Say(face.Title)) }

func (s *sitting) tint(face play.Face, text string) string {
	if face.Colour < 1 {
		return text
	}
	return s.term.paint(palette[(face.Colour-1)%len(palette)], text)
}

func count(cards int) string {
	switch cards {
	case 0:
		return "-"
	case 1:
		return "1 card"
	}
	return fmt.Sprintf("%d cards", cards)
}

// drawMoves gives the prompt and the numbered moves.
func (s *sitting) drawMoves() []string {
	question, offers := s.narrator.Say(s.latest.Scene.Prompt), s.offers()
	switch ordinary := s.ordinaryMoves(); {
	case len(s.picked) > 0:
		question = unpainted(s.pickTitle(s.picked[len(s.picked)-1])) + ": choose one, or type back."
	case s.numbersInHand() != nil:
		question, offers = question+" Type its number or name.", nil
	case len(ordinary) == 1 && s.racing():
		question += " [Enter]"
	case len(ordinary) == 1:
		question, offers = question+" [Enter: "+offers[0].label+"]", nil
	}
	lines := paragraph("", question)
	for i, line := range lines {
		lines[i] = s.term.paint(bold, line)
	}
	var labels []string
	for _, o := range offers {
		labels = append(labels, o.label)
	}
	return append(lines, columns(labels)...)
}
