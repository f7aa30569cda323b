package stage

import "github.com/parlour/parlour/play"

// The functions that take a log do nothing if it is nil. That is how Apply
// shares the rules with Step, and builds no events.

// Told returns an event in which nothing moves. Its text may use {seat}.
func Told(kind play.EventKind, key string, seat play.Seat, args ...play.Arg) play.Event {
	return play.Event{Kind: kind, Seats: []play.Seat{seat}, Text: play.Say(key, append(args, Who(seat))...)}
}

// Moved returns an event in which cards move. Its text may use {seat} and
// {cards}; with no key, it has none.
func Moved[C Card](kind play.EventKind, key string, seat play.Seat, from, to play.ZoneID, cards ...C) play.Event {
	event := play.Event{Kind: kind, Seats: []play.Seat{seat}, From: from, To: to, Count: len(cards), Cards: play.Faces(cards...)}
	if key != "" {
		event.Text = play.Say(key, Who(seat), Titles("cards", cards...))
	}
	return event
}

// With adds arguments to an event's text.
func With(event play.Event, args ...play.Arg) play.Event {
	event.Text.Args = append(event.Text.Args, args...)
	return event
}

// At adds the seat that an event is aimed at. Its text may then use {target}.
func At(event play.Event, target play.Seat) play.Event {
	event.Seats = append(event.Seats, target)
	return With(event, Whom(target))
}

// PutOut logs cards that the dealer lays down for all to see.
func PutOut[C Card](log *play.Events, to play.ZoneID, cards ...C) {
	if log != nil {
		log.Add(play.Event{Kind: play.EventDeal, To: to, Count: len(cards), Cards: play.Faces(cards...)})
	}
}

// PutDown logs cards that the dealer lays face down.
func PutDown(log *play.Events, to play.ZoneID, count int) {
	if log != nil {
		log.Add(play.Event{Kind: play.EventDeal, To: to, Count: count})
	}
}

// Dealt logs the hand that seat is dealt.
func Dealt[C Card](log *play.Events, seat play.Seat, from play.ZoneID, cards []C) {
	log.AddSecret(Moved(play.EventDeal, "event.deal", seat, from, play.Hand.Of(seat), cards...),
		seat, play.Say("event.deal-hidden", Who(seat), play.NumberArg("count", len(cards))))
}

// Drew logs a card drawn from the stock.
func Drew[C Card](log *play.Events, seat play.Seat, c C) {
	if log != nil {
		log.AddSecret(Moved(play.EventDraw, "event.draw", seat, play.Stock, play.Hand.Of(seat), c),
			seat, play.Say("event.draw-hidden", Who(seat)))
	}
}

// Gathered logs that every zone is cleared. sceneOf gives the scenes beforehand.
func Gathered(log *play.Events, sceneOf func(play.Seat) play.Scene) {
	for _, zone := range sceneOf(play.Spectator).Zones {
		if zone.Count == 0 {
			continue
		}
		event := play.Event{Kind: play.EventGather, From: zone.ID, Count: zone.Count}
		if zone.Open {
			event.Cards = zone.Cards
		} else if own, _ := sceneOf(zone.Owner).Zone(zone.ID); own.Open {
			event.Cards = own.Cards
			log.AddSecret(event, zone.Owner, play.Phrase{})
			continue
		}
		log.Add(event)
	}
}

// RoundBegan logs the start of a round.
func RoundBegan(log *play.Events, round int, starter play.Seat) {
	log.Add(Told(play.EventRound, "event.round", starter, play.NumberArg("round", round)))
}

// Ended logs the end of the game.
func Ended(log *play.Events, result play.Result) {
	log.Add(play.Event{Kind: play.EventOver, Seats: result.Winners, Text: play.Say("event.over", play.SeatArg("seats", result.Winners...))})
}
