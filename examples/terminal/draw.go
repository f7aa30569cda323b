package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parlour/parlour/play"
)

// drawTable lays out the shared zones, then each player, then the viewer's own hand.
func (s *sitting) drawTable() []string {
	scene := s.latest.Scene
	heading := []string{s.narrator.Say(scene.Title)}
	lines := []string{"", s.term.paint(bold, "── "+heading[0]+" "+strings.Repeat("─", max(screenWidth-width(heading[0])-4, 0)))}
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
	lines = append(lines, "")
	lines = append(lines, s.drawPlayers()...)
	if hand, ok := scene.Zone(play.Hand.Of(s.seat)); ok && hand.Count > 0 {
		lines = append(append(lines, "", s.term.paint(bold, "Your hand")), s.drawHand(hand)...)
	}
	return append(lines, "")
}

// drawPlayers gives each player a row, with a column for each of their zones.
// Cards that do not fit there go on lines of their own.
func (s *sitting) drawPlayers() []string {
	scene := s.latest.Scene
	headings := []string{"", "Score"}
	rows := make([][]string, len(scene.Scores))
	details := make([][]string, len(rows))
	for i, score := range scene.Scores {
		rows[i] = []string{s.player(play.Seat(i)), fmt.Sprint(score)}
	}
	for _, zone := range scene.Zones {
		if zone.Owner == play.Spectator {
			continue
		}
		if zone.Owner == 0 {
			headings = append(headings, s.narrator.Say(zone.Title))
		}
		kind, _ := zone.ID.Split()
		cell := count(zone.Count)
		switch shown := zone.Open && zone.Count > 0 && zone.ID != play.Hand.Of(s.seat); {
		case shown && zone.Layout == play.Pile:
			cell = s.contents(zone)[0]
		case shown && (kind == play.Hand || zone.Layout == play.Row):
			details[zone.Owner] = append(details[zone.Owner], flow("      ", ", ", s.contents(zone)...)...)
		case shown:
			cell = strings.Join(s.contents(zone), ", ")
		}
		rows[zone.Owner] = append(rows[zone.Owner], cell)
	}

	widths := make([]int, len(headings))
	for _, row := range append(rows, headings) {
		for i := range widths {
			widths[i] = max(widths[i], width(row[i])+2)
		}
	}
	draw := func(row []string) []string {
		start := ""
		for i, cell := range row[:len(row)-1] {
			start += pad(cell, widths[i])
		}
		return flow(start, ", ", strings.Split(row[len(row)-1], ", ")...)
	}
	lines := []string{s.term.paint(dim, draw(headings)[0])}
	for i, row := range rows {
		lines = slices.Concat(lines, draw(row), details[i])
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
	for _, badge := range scene.Badges {
		if badge.Seat == seat {
			name += " " + s.term.paint(bold, "["+s.narrator.Say(badge.Text)+"]")
		}
	}
	return fmt.Sprintf("%s %2d %s", mark, seat, name)
}

// drawHand has a line for each set being collected, with what is missing from it.
func (s *sitting) drawHand(hand play.Zone) (lines []string) {
	groups, rest := s.latest.Scene.Groups, hand.Cards
	margin := 0
	for _, group := range groups {
		margin = max(margin, width(s.narrator.Say(group.Title))+4)
	}
	for _, group := range groups {
		var items []string
		for _, face := range hand.Cards {
			if face.Group == group.ID {
				items = append(items, s.title(face))
			}
		}
		for i, face := range group.Missing {
			item := s.narrator.Say(face.Title)
			if i == 0 {
				item = "(missing " + item
			}
			if i == len(group.Missing)-1 {
				item += ")"
			}
			items = append(items, s.term.paint(dim, item))
		}
		lines = append(lines, flow(pad("  "+s.narrator.Say(group.Title), margin), ", ", items...)...)
		rest = slices.DeleteFunc(slices.Clone(rest), func(f play.Face) bool { return f.Group == group.ID })
	}
	if len(rest) > 0 {
		lines = append(lines, flow("  ", ", ", s.cards(rest)...)...)
	}
	return lines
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

func (s *sitting) heaps(faces []play.Face) (heaps []string) {
	for len(faces) > 0 {
		first, before := faces[0], len(faces)
		faces = slices.DeleteFunc(slices.Clone(faces), func(f play.Face) bool { return f.Group == first.Group })
		name := cmp.Or(s.narrator.Say(first.Caption), s.narrator.Say(first.Title))
		heaps = append(heaps, s.tint(first, fmt.Sprintf("%s ×%d", name, before-len(faces))))
	}
	return heaps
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
	question := s.narrator.Say(s.latest.Scene.Prompt)
	if ordinary := s.ordinaryMoves(); len(ordinary) == 1 {
		question += " (Enter: " + s.narrator.Say(ordinary[0].Label) + ")"
	}
	if len(s.picked) > 0 {
		question = s.pickTitle(s.picked[len(s.picked)-1]) + ": choose one, or type back."
	}
	var labels []string
	for _, o := range s.offers() {
		labels = append(labels, o.label)
	}
	lines := paragraph("", question)
	for i, line := range lines {
		lines[i] = s.term.paint(bold, line)
	}
	return append(lines, columns(labels)...)
}
