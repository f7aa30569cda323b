// Package stage builds the parts of scenes and events that games have in common.
package stage

import (
	"fmt"
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// Card is a card that can be shown.
type Card interface {
	card.Card
	Face() play.Face
}

// Titles returns an argument that lists the titles of cards.
func Titles[C Card](name string, cards ...C) play.Arg {
	titles := make([]play.Phrase, len(cards))
	for i, c := range cards {
		titles[i] = c.Face().Title
	}
	return play.PhraseArg(name, titles...)
}

// Named returns the argument {card}.
func Named[C Card](c C) play.Arg { return Titles("card", c) }

// Who returns the argument {seat}.
func Who(seat play.Seat) play.Arg { return play.SeatArg("seat", seat) }

// Whom returns the argument {target}.
func Whom(seat play.Seat) play.Arg { return play.SeatArg("target", seat) }

// Zone returns a zone that lists its cards if it is open, and else counts them.
func Zone[C Card](id play.ZoneID, layout play.Layout, open bool, count int, cards []C) play.Zone {
	if !open {
		return play.ClosedZone(id, layout, count)
	}
	return play.OpenZone(id, layout, play.Faces(cards...)...)
}

// Choice puts a move on offer.
func Choice[M play.Move](move M, label play.Phrase, picks ...play.Pick) play.Choice {
	return play.Choice{Text: move.String(), Label: label, Picks: picks}
}

// PickCard is a click on c.
func PickCard[C Card](c C) play.Pick { return play.Pick{Card: c.Face().ID} }

// PickSeat is a click on a player.
func PickSeat(seat play.Seat) play.Pick { return play.Pick{Seat: &seat} }

// RoundNote says which round it is, unless it is the only one.
func RoundNote(round, rounds int) []play.Phrase {
	if rounds <= 1 {
		return nil
	}
	return []play.Phrase{play.Say("note.round", play.NumberArg("round", round), play.NumberArg("rounds", rounds))}
}

// Describe puts a scene on one line, which is how a state prints.
func Describe(scene play.Scene) string {
	if len(scene.Scores) == 0 {
		return "no game"
	}
	var text strings.Builder
	if scene.Over {
		fmt.Fprintf(&text, "%s, won by %v, scores %v", scene.Game, scene.Winners, scene.Scores)
	} else {
		fmt.Fprintf(&text, "%s, %v to move, scores %v", scene.Game, scene.Actors, scene.Scores)
	}
	for _, zone := range scene.Zones {
		if !zone.Open {
			fmt.Fprintf(&text, ", %s (%d)", zone.ID, zone.Count)
			continue
		}
		ids := make([]string, len(zone.Cards))
		for i, face := range zone.Cards {
			ids[i] = face.ID
		}
		fmt.Fprintf(&text, ", %s %v", zone.ID, ids)
	}
	return text.String()
}

// Print writes a state's text whatever the verb, so that %#v cannot show its fields.
func Print(f fmt.State, text string) { _, _ = f.Write([]byte(text)) }

// Name returns the name of a phase or another such constant, or else its number.
func Name[N ~uint8](n N, names []string) string {
	if int(n) < len(names) {
		return names[n]
	}
	return fmt.Sprint(uint8(n))
}
