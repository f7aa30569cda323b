package playtest

import (
	"slices"
	"strings"

	"github.com/parlour/parlour/play"
)

// An account is what every viewer is told of one step.
type account struct {
	mover  play.Seat      // the spectator, at the deal
	words  []string       // of the move
	events [][]play.Event // the spectator's, and then each seat's
}

func (a account) toldTo(seat play.Seat) []play.Event { return a.events[seat+1] }

// withheld returns the cards of the event at i that some viewer is shown, and seat is not.
func (a account) withheld(seat play.Seat, i int) []play.Face {
	if len(a.toldTo(seat)[i].Cards) > 0 {
		return nil
	}
	for _, events := range a.events {
		if i < len(events) && len(events[i].Cards) > 0 {
			return events[i].Cards
		}
	}
	return nil
}

// playedFaceDown returns the cards that the move names, and that leave the
// mover's own zones unseen by seat.
func (a account) playedFaceDown(seat play.Seat) (ids []string) {
	for i, event := range a.toldTo(seat) {
		if event.Count == 0 || len(event.Cards) > 0 || seat == a.mover || owner(event.From) != a.mover {
			continue
		}
		for _, face := range a.withheld(seat, i) {
			if slices.Contains(a.words, face.ID) {
				ids = append(ids, face.ID)
			}
		}
	}
	return ids
}

// spoken returns the words of the move that seat may hear. A card that is played
// face down and named again, as in a claim, is heard once.
func (a account) spoken(seat play.Seat) []string {
	words := a.words
	for _, id := range a.playedFaceDown(seat) {
		if i := slices.Index(words, id); i >= 0 {
			words = slices.Concat(words[:i], words[i+1:])
		}
	}
	return words
}

// outline says what sort of step it was.
func (a account) outline() string {
	var parts []string
	for _, event := range a.toldTo(play.Spectator) {
		part := string(event.Kind) + "/" + event.Text.Key
		if len(event.Cards) > 0 {
			part += "/shown"
		}
		parts = append(parts, part)
	}
	return strings.Join(slices.Compact(parts), " ")
}

// owner returns the seat whose zone it is, or else the spectator.
func owner(zone play.ZoneID) play.Seat {
	_, seat := zone.Split()
	return seat
}
