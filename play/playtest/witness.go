package playtest

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/parlour/parlour/play"
)

// A witness remembers what one viewer has been told since the cards were last
// gathered. It knows the game only by its moves and events, and so is a check
// on the game's own idea of what a seat may know.
type witness struct {
	heard   map[string]bool // cards, the groups that they are in, and the words of moves
	shown   map[string]bool // cards that were shown where they lay
	onTable int             // how many cards are in the zones
}

func (w *witness) hear(move string, events []play.Event) {
	if w.heard == nil {
		w.heard, w.shown = map[string]bool{}, map[string]bool{}
	}
	for word := range strings.FieldsSeq(move) {
		w.heard[word] = true
	}
	for _, event := range events {
		for _, face := range event.Cards {
			w.heard[face.ID], w.heard[face.Group] = true, true
		}
		switch {
		case event.Count == 0:
		case event.From == event.To:
			for _, face := range event.Cards {
				w.shown[face.ID] = true
			}
		case event.From == "":
			w.onTable += event.Count
		case event.To == "":
			if w.onTable -= event.Count; w.onTable == 0 {
				clear(w.heard)
				clear(w.shown)
			}
		}
	}
}

// A pack has every card that any seat has been shown, in any game.
type pack struct {
	ids     []string
	has     map[string]bool
	byTitle map[string][]string // IDs by the key of their title, which cards may share
}

func newPack() pack { return pack{has: map[string]bool{}, byTitle: map[string][]string{}} }

func (p *pack) learn(events []play.Event) {
	for _, event := range events {
		for _, face := range event.Cards {
			if p.has[face.ID] {
				continue
			}
			p.ids, p.has[face.ID] = append(p.ids, face.ID), true
			if key := face.Title.Key; key != "" {
				p.byTitle[key] = append(p.byTitle[key], face.ID)
			}
		}
	}
}

// checkNamed checks that a viewer's events name only cards that it has a right
// to: those that it knew of, that the move names, that it can see before or
// after, or that are shown on purpose.
func (p *pack) checkNamed(w *witness, move string, before play.Scene, events []play.Event, after play.Scene) error {
	granted := openCards(before, after)
	for word := range strings.FieldsSeq(move) {
		granted[word] = true
	}
	known := func(id string) bool { return granted[id] || w.heard[id] }
	isOpen := func(id play.ZoneID) bool {
		old, _ := before.Zone(id)
		now, _ := after.Zone(id)
		return old.Open || now.Open
	}
	for _, event := range events {
		inSight := event.Kind == play.EventShow || event.Count > 0 && (isOpen(event.From) || isOpen(event.To))
		for _, face := range event.Cards {
			if !inSight && !known(face.ID) {
				return fmt.Errorf("the event %q shows the hidden card %s", event.Kind, face.ID)
			}
			granted[face.ID], granted[face.Group] = true, true
		}
		if id := p.hiddenIn(event.Text, known); id != "" {
			return fmt.Errorf("the text of the event %q names the hidden card %s", event.Kind, id)
		}
	}
	return nil
}

// hiddenIn returns a card that phrase names and that is not known, if there is one.
func (p *pack) hiddenIn(phrase play.Phrase, known func(string) bool) string {
	if ids := p.byTitle[phrase.Key]; len(ids) > 0 && !slices.ContainsFunc(ids, known) {
		return ids[0]
	}
	if p.has[phrase.Text] && !known(phrase.Text) {
		return phrase.Text
	}
	for _, arg := range phrase.Args {
		for _, part := range arg.Phrases {
			if id := p.hiddenIn(part, known); id != "" {
				return id
			}
		}
	}
	return ""
}

// checkPrinted checks that logging events names no card hidden from the spectator.
func (p *pack) checkPrinted(events play.Events, spectator *witness) error {
	separates := func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(printed(events), separates) {
		if p.has[word] && !spectator.heard[word] {
			return fmt.Errorf("printing the events shows the hidden card %s", word)
		}
	}
	return nil
}

// printed returns value in all the ways that it tends to reach a log.
func printed[T any](value T) string { return fmt.Sprintf("%[1]v %+[1]v %#[1]v", value) }

// checkOpenZones checks that a viewer sees only the zones that it may.
func (t *trial[C, S, M, V]) checkOpenZones(seat play.Seat, w *witness, scene play.Scene) error {
	for _, zone := range scene.Zones {
		kind, owner := zone.ID.Split()
		private := kind == play.Stock || kind == play.Hand && owner != seat
		allowed := !private || !slices.ContainsFunc(zone.Cards, func(f play.Face) bool { return !w.shown[f.ID] })
		if t.plan.MaySee != nil {
			allowed = t.plan.MaySee(t.state(), seat, zone.ID)
		}
		if len(zone.Cards) > 0 && !allowed {
			return as(seat, fmt.Errorf("zone %s is open", zone.ID))
		}
	}
	return nil
}
