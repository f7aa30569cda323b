package asking

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// The kinds of event of an ask.
const (
	EventAsk    play.EventKind = "ask"
	EventGive   play.EventKind = "give"
	EventRefuse play.EventKind = "refuse"
)

// Words returns the English that the asking games share.
func Words() play.Catalogue {
	return play.Catalogue{
		"ask.event.ask":  "{seat} asks {target} for {card}.",
		"ask.event.give": "{seat} hands {cards} to {target}.",
		"ask.move":       "Ask {target} for {card}",
		"ask.prompt":     "Your turn: choose a card that you need, and whom to ask for it.",
		"ask.zone.sets":  "Sets",

		string(ErrAskSelf):     "You cannot ask yourself.",
		string(ErrEmptyHand):   "{target} has no cards to ask for.",
		string(ErrOwnCard):     "You already hold {card}.",
		string(ErrSetNotBegun): "To ask for {card}, you must hold a card of the same set.",
	}
}

// spoken returns an event in which seat speaks of c to target.
func spoken[C stage.Card](kind play.EventKind, key string, seat, target play.Seat, c C) play.Event {
	event := stage.At(stage.Told(kind, key, seat, stage.Named(c)), target)
	event.Cards = play.Faces(c)
	return event
}

// Refused returns the event of a refusal. Its text may use {seat}, {target} and {card}.
func Refused[C stage.Card](key string, refuser, asker play.Seat, c C) play.Event {
	return spoken(EventRefuse, key, refuser, asker, c)
}

// Laying returns the event of one set being laid. Its text may use {seat} and {set}.
func Laying[C stage.Card](key string, seat play.Seat, set card.Set[C]) play.Event {
	event := stage.Moved(play.EventLay, "", seat, play.Hand.Of(seat), play.Table.Of(seat), set.Cards()...)
	event.Text = play.Say(key, stage.Who(seat), stage.Titles("set", set.First()))
	return event
}

// Choice puts an ask on offer: a click on the missing card, then on the player.
func Choice[M play.Move, C stage.Card](move M, target play.Seat, c C) play.Choice {
	return stage.Choice(move, play.Say("ask.move", stage.Whom(target), stage.Named(c)), stage.PickCard(c), stage.PickSeat(target))
}

// Zones returns each seat's hand and sets. The sets of the seats in open lie face up.
func (v *View[C, B]) Zones(open play.Seats) (zones []play.Zone) {
	for seat := range play.AllSeats(v.players).All() {
		sets := stage.Zone(play.Table.Of(seat), play.Sets, open.Has(seat), v.LaidSize(seat), v.Sets(seat).Cards())
		sets.Title = play.Say("ask.zone.sets")
		zones = append(zones, stage.Zone(play.Hand.Of(seat), play.Row, seat == v.Seat, v.HandSize(seat), v.Hand(seat).Cards()), sets)
	}
	return zones
}

// Groups returns the sets that the viewer has begun.
func (v *View[C, B]) Groups() (groups []play.Group) {
	if v.players == 0 {
		return nil
	}
	hand := v.Hand(v.Seat)
	for family := range v.Families.Begun(hand) {
		head := family.First().Face()
		groups = append(groups, play.Group{ID: head.Group, Title: head.Title, Missing: play.Faces(family.Minus(hand).Cards()...)})
	}
	return groups
}
