package famondo

import (
	"cmp"

	"github.com/parlour/parlour/internal/drawing"
	"github.com/parlour/parlour/play"
)

// The kinds of event that this game adds.
const (
	EventAttack    play.EventKind = "attack"    // an attack card is played on a seat
	EventUmbrella  play.EventKind = "umbrella"  // an Umbrella cancels the attack
	EventStrike    play.EventKind = "strike"    // the attack succeeds; an adopted card moves with it
	EventSkip      play.EventKind = "skip"      // a seat's turn is skipped
	EventFamondo   play.EventKind = "famondo"   // a seat has made a family
	EventCancelled play.EventKind = "cancelled" // a seat no longer has one
)

// facts is what the rules say has happened.
type facts = play.Facts[happening, Card]

type happening uint8

const (
	gathered happening = iota
	dealt
	refilled
	drew
	took
	laid
	gaveUp // a card in play, to make room
	attacked
	defended
	struck
	swept
	familyChecked // the seat's cards in play have changed
	discarded
	skipped
	scored
	ended
)

// tell turns the facts of a move into its events.
func tell(log facts, before, after *State, m Move) (events play.Events) {
	attack := cmp.Or(before.attack, m) // the one being answered, or else this one
	for _, fact := range log {
		seat, c := fact.Seat, fact.Card
		switch hand, table := play.Hand.Of(seat), play.Table.Of(seat); fact.What {
		case gathered:
			events.AddGather(func(seat play.Seat) play.Scene { return before.View(seat).Scene() })
		case dealt:
			after.tellDeal(&events)
		case refilled:
			events.AddReshuffle(before.cards.Refilling(0)...)
		case drew:
			events.AddDraw(seat, c.Face())
		case took:
			events.Add(drawing.Took(seat, c))
		case laid:
			events.Add(laying(seat, c))
		case gaveUp:
			events.Add(play.Moved(play.EventDiscard, table, play.Discard, c).By(seat).Saying("famondo.event.replaced"))
		case attacked:
			event := play.Moved(EventAttack, hand, play.Discard, c).By(seat, attack.Target())
			event.Text = attackPhrase("famondo.event.", attack)
			events.Add(event)
		case defended:
			events.Add(play.Moved(EventUmbrella, hand, play.Discard, c).By(seat, attack.Seat()).Saying("famondo.event.umbrella"))
		case struck:
			events.Add(striking(attack))
		case swept:
			events.Add(play.Moved(play.EventDiscard, table, play.Discard, c).By(seat).Saying("famondo.event.swept"))
		case familyChecked:
			tellFamily(&events, seat, before.isFamily(before.inPlay[seat]), after.isFamily(after.inPlay[seat]))
		case discarded:
			events.Add(drawing.Discarded(seat, c))
		case skipped:
			events.Add(play.Event{Kind: EventSkip}.By(seat).Saying("famondo.event.skip"))
		case scored:
			events.Add(play.Event{Kind: play.EventScore, Seats: after.families().List(), Text: sayOf("famondo.event.score", after.families())})
		case ended:
			events.AddOver(after.result())
		}
	}
	return events
}

func (s *State) tellDeal(events *play.Events) {
	events.AddRound(int(s.round), s.starter)
	events.Add(play.Event{Kind: play.EventDeal, To: play.Stock, Count: s.pack.Len()})
	for _, seat := range s.playing.Clockwise(s.starter) {
		events.AddDeal(seat, play.Stock, play.Faces(s.cards.Hands.Of(seat).Cards()...)...)
		if table := s.inPlay[seat]; !table.IsEmpty() {
			events.Add(laying(seat, table.Cards()...))
		}
	}
}

// tellFamily announces a family that is made, or cancels one that is broken.
func tellFamily(events *play.Events, seat play.Seat, had, has bool) {
	switch {
	case has && !had:
		events.Add(play.Event{Kind: EventFamondo}.By(seat).Saying("famondo.event.famondo"))
	case had && !has:
		events.Add(play.Event{Kind: EventCancelled}.By(seat).Saying("famondo.event.cancelled"))
	}
}

func laying(seat play.Seat, cards ...Card) play.Event {
	return play.Moved(play.EventLay, play.Hand.Of(seat), play.Table.Of(seat), cards...).By(seat).Saying("famondo.event.lay")
}

func striking(attack Move) play.Event {
	event := play.Event{Kind: EventStrike}
	if attack.kind == MoveAdopt {
		event = play.Moved(EventStrike, play.Table.Of(attack.Target()), play.Table.Of(attack.Seat()), attack.taking)
	}
	return event.By(attack.Seat(), attack.Target()).Saying("famondo.event.struck." + attack.card.Special().String())
}

// attackPhrase words an attack, under the key prefix+"broom" or the like.
func attackPhrase(prefix string, attack Move) play.Phrase {
	key := prefix + attack.card.Special().String()
	args := []play.Arg{play.SeatArg("seat", attack.Seat()), play.SeatArg("target", attack.Target()), play.CardArg("card", attack.card)}
	if attack.kind == MoveAdopt {
		args = append(args, play.CardArg("taking", attack.taking))
	}
	if attack.old != 0 {
		key, args = key+"-for", append(args, play.CardArg("old", attack.old))
	}
	return play.Say(key, args...)
}

// sayOf returns a phrase about some {seats}.
func sayOf(key string, seats play.Seats) play.Phrase {
	return play.Say(key, play.SeatArg("seats", seats.List()...))
}
