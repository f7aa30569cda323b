package playtest

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/parlour/parlour/play"
)

const (
	// replays is how many twins make a move, to learn what its events depend on.
	replays = 24
	// anyCard is how many different cards the replays must turn up for "whatever
	// it is" to be fair: more than a rank has.
	anyCard = 5
)

// faceDownKinds are the events that hide their cards by custom. If one shows
// them, the game has likely called Add where it meant AddSecret.
var faceDownKinds = []play.EventKind{play.EventDeal, play.EventDraw, play.EventGather, play.EventShuffle}

// A sight is what one viewer sees of one step.
type sight struct {
	account
	seat          play.Seat
	before, after play.Scene
}

// isOpen reports whether the viewer sees a zone, before the step or after it.
func (s sight) isOpen(id play.ZoneID) bool {
	old, _ := s.before.Zone(id)
	now, _ := s.after.Zone(id)
	return old.Open || now.Open
}

// checkTelling checks that a viewer's events name only cards that it has a right
// to: those that it knew of, that the move names aloud, that it can see before
// or after, or that are shown on purpose.
func (t *trial[C, S, M, V]) checkTelling(s sight, w *witness) error {
	events := s.toldTo(s.seat)
	granted := openCards(s.before, s.after)
	for _, word := range s.spoken(s.seat) {
		granted[word] = true
	}
	for _, event := range events {
		if event.Kind == play.EventShow && t.plan.MayLearn == nil {
			grant(granted, event.Cards)
		}
	}
	known := func(id string) bool { return granted[id] || w.heard[id] }

	for i, event := range events {
		inSight := event.Count > 0 && (s.isOpen(event.From) || s.isOpen(event.To))
		hidden := slices.IndexFunc(event.Cards, func(face play.Face) bool { return !known(face.ID) })
		if hidden >= 0 && !inSight {
			if err := t.checkShown(s, i, event.Cards[hidden].ID); err != nil {
				return err
			}
		}
		grant(granted, event.Cards)
		if id := t.givenAway(s, i, known); id != "" {
			return fmt.Errorf("the text of the event %q names the hidden card %s", event.Kind, id)
		}
	}
	return nil
}

func grant(granted map[string]bool, faces []play.Face) {
	for _, face := range faces {
		granted[face.ID], granted[face.Group] = true, true
	}
}

// checkShown decides whether the event at i means to show a hidden card.
func (t *trial[C, S, M, V]) checkShown(s sight, i int, id string) error {
	event := s.toldTo(s.seat)[i]
	leak := fmt.Errorf("the event %q shows the hidden card %s", event.Kind, id)
	var meant bool
	switch {
	case t.plan.MayLearn != nil:
		meant = t.plan.MayLearn(t.state(), s.seat, event)
	case len(s.toldTo(play.Spectator)[i].Cards) == 0:
		// It is a secret, which those who take part may share.
		meant = slices.Contains(append([]play.Seat{s.mover, owner(event.From), owner(event.To)}, event.Seats...), s.seat)
	case event.Count == 0:
		meant = !t.dependsOnSecrets(s.seat, event)
	case slices.Contains(faceDownKinds, event.Kind):
		t.weighFaceUp(s, event, id, leak)
		return nil
	default:
		meant = true
	}
	if meant {
		return nil
	}
	return leak
}

// weighFaceUp judges a deal or a draw that everyone sees. A game may show a card
// because of what it is, as Go Fish does. One that shows it whatever it is, and
// then forgets it, is suspected until some such event is seen to do otherwise.
func (t *trial[C, S, M, V]) weighFaceUp(s sight, event play.Event, id string, leak error) {
	habit := string(event.Kind) + "/" + event.Text.Key
	if t.isCleared(habit) || t.isRemembered(id, event.To) {
		return
	}
	tellings := append(t.replay(s.mover, play.Spectator), s.toldTo(play.Spectator))
	shown := map[string]bool{}
	for _, other := range slices.Concat(tellings...) {
		if other.Kind != event.Kind || other.From != event.From || other.To != event.To || other.Count == 0 {
			continue
		}
		if len(other.Cards) == 0 {
			t.clear(habit)
			return
		}
		for _, face := range other.Cards {
			shown[face.ID] = true
		}
	}
	if len(shown) >= anyCard {
		advice := fmt.Errorf("%w, whatever it is: use AddSecret, or add an EventShow if the rules show it", leak)
		t.suspect(habit, &Failure{Topic: topicSecrecy, Err: as(s.seat, advice), Save: t.save(t.at)})
	}
}

// isRemembered reports whether the spectator's guesses keep a card in a seat's zone.
func (t *trial[C, S, M, V]) isRemembered(id string, zone play.ZoneID) bool {
	view := t.state().View(play.Spectator)
	for range replays {
		guessed, _ := view.Guess(t.r).View(owner(zone)).Scene().Zone(zone)
		if !slices.ContainsFunc(guessed.Cards, func(face play.Face) bool { return face.ID == id }) {
			return false
		}
	}
	return true
}

// replay makes the step's move in guesser's guesses, or deals from other seeds,
// and returns what viewer is told each time.
func (t *trial[C, S, M, V]) replay(guesser, viewer play.Seat) (tellings [][]play.Event) {
	again := t.redeal
	if step := t.steps[t.at]; t.at > 0 {
		again = func() (S, play.Events, error) { return step.before.View(guesser).Guess(t.r).Step(step.move) }
	}
	for range replays {
		if _, events, err := again(); err == nil {
			tellings = append(tellings, events.For(viewer))
		}
	}
	return tellings
}

// dependsOnSecrets reports whether an event would speak of other cards if those
// hidden from seat lay otherwise. If not, it only repeats the move or the rules.
func (t *trial[C, S, M, V]) dependsOnSecrets(seat play.Seat, event play.Event) bool {
	isLike := func(e play.Event) bool { return e.Kind == event.Kind && e.Text.Key == event.Text.Key }
	isSame := func(e play.Event) bool { return isLike(e) && maps.Equal(t.pack.spokenOf(e), t.pack.spokenOf(event)) }
	return slices.ContainsFunc(t.replay(seat, seat), func(events []play.Event) bool {
		return slices.ContainsFunc(events, isLike) && !slices.ContainsFunc(events, isSame)
	})
}

// givenAway returns a hidden card that the text of the event at i tells of, if there is one.
func (t *trial[C, S, M, V]) givenAway(s sight, i int, known func(string) bool) string {
	event := s.toldTo(s.seat)[i]
	id := t.pack.hiddenIn(event.Text, known)
	for _, face := range s.withheld(s.seat, i) {
		if !known(face.ID) && mentions(event.Text, face) {
			id = face.ID
		}
	}
	if id == "" || slices.Contains(s.playedFaceDown(s.seat), id) || t.dependsOnSecrets(s.seat, event) {
		return id
	}
	return ""
}

func mentions(text play.Phrase, face play.Face) bool {
	for part := range parts(text) {
		if part.Text == face.ID || reflect.DeepEqual(part, face.Title) {
			return true
		}
	}
	return false
}
