package play

import (
	"fmt"
	"strings"
)

// NewChoice puts a move on offer. With no picks, it needs a button.
func NewChoice[M Move](move M, label Phrase, picks ...Pick) Choice {
	return Choice{Text: move.String(), Label: label, Picks: picks}
}

// OpenIf returns z with its cards listed if the viewer sees them, and otherwise z:
//
//	play.ClosedZone(play.Hand.Of(seat), play.Row, size).OpenIf(seat == viewer, faces...)
func (z Zone) OpenIf(seen bool, cards ...Face) Zone {
	if seen {
		z.Open, z.Cards = true, append([]Face{}, cards...)
	}
	return z
}

// RoundNotes returns a scene's note of which round it is, or none if there is only one.
func RoundNotes(round, rounds int) []Phrase {
	if rounds <= 1 {
		return nil
	}
	return []Phrase{Say("note.round", NumberArg("round", round), NumberArg("rounds", rounds))}
}

// Summary puts the scene on one line, for a log or a failing test. A state
// that prints as the spectator's summary cannot leak.
func (s Scene) Summary() string {
	if len(s.Scores) == 0 {
		return "no game"
	}
	var text strings.Builder
	if s.Over {
		fmt.Fprintf(&text, "%s, won by %v, scores %v", s.Game, s.Winners, s.Scores)
	} else {
		fmt.Fprintf(&text, "%s, %v to move, scores %v", s.Game, s.Actors, s.Scores)
	}
	for _, zone := range s.Zones {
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
