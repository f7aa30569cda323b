package president

import (
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

// The kinds of event that only this game has. A right Town is a [play.EventLay],
// and a wrong one a [play.EventShow].
const (
	EventName   play.EventKind = "name"   // the President names a Kingdom
	EventPass   play.EventKind = "pass"   // a player offers no Town, or relates no fact
	EventTell   play.EventKind = "tell"   // a player relates a fact
	EventAccept play.EventKind = "accept" // the President accepts it
	EventReject play.EventKind = "reject" // the President rejects it
)

func (s *State) logDeal(log *play.Events) {
	log.AddSecret(stage.Moved(play.EventDeal, presides, s.president, "", play.Hand.Of(s.president), s.known.Cards()...),
		s.president, play.Say(presides, stage.Who(s.president)))
	for _, seat := range referee.Clockwise(nil, s.competitors(), s.president) {
		stage.Dealt(log, seat, "", s.hands.Of(seat).Cards())
	}
	log.Add(play.Event{Kind: play.EventScore, Text: play.Say("kingdoms-president.event.stake",
		play.NumberArg("purse", purse), play.NumberArg("count", int(s.pool)))})
}

const presides = "kingdoms-president.event.presides"

// logMove tells what the mover says, before the move is made.
func (p *public) logMove(log *play.Events, m Move) {
	say := func(kind play.EventKind, key string, about kingdoms.Card) play.Event {
		event := stage.Told(kind, key, m.Seat(), stage.Named(about))
		event.Cards = play.Faces(about)
		return event
	}
	switch {
	case m.kind == MoveName:
		log.Add(say(EventName, "kingdoms-president.event.name", m.card))
	case m.kind == MovePass && p.phase == Offering:
		log.Add(stage.Told(EventPass, "kingdoms-president.event.pass", m.Seat()))
	case m.kind == MovePass:
		log.Add(say(EventPass, "kingdoms-president.event.no-fact", p.town))
	case m.kind == MoveTell:
		log.Add(say(EventTell, "kingdoms-president.event.tell", p.town))
	case m.kind == MoveAccept:
		log.Add(stage.At(say(EventAccept, "kingdoms-president.event.accept", p.town), p.turn))
	case m.kind == MoveReject:
		log.Add(stage.At(say(EventReject, "kingdoms-president.event.reject", p.town), p.turn))
	}
}

func (p *public) logLay(log *play.Events, seat play.Seat, c kingdoms.Card) {
	key := "kingdoms-president.event.right"
	if c.IsKingdom() {
		key = "kingdoms-president.event.made-up"
	}
	log.Add(stage.With(stage.Moved(play.EventLay, key, seat, play.Hand.Of(seat), play.Table, c), stage.Titles("kingdom", p.named)))
}

// logWrong shows the Town's plain face, and does not say where it does lie.
func (p *public) logWrong(log *play.Events, town kingdoms.Card) {
	hand := play.Hand.Of(p.turn)
	shown := stage.Moved(play.EventShow, "kingdoms-president.event.wrong", p.turn, hand, hand, entries[town])
	log.Add(stage.With(shown, stage.Titles("kingdom", p.named)))
}

func (p *public) logPayment(log *play.Events, paid uint16, key, unpaidKey string) {
	if log == nil {
		return
	}
	if paid == 0 {
		key = unpaidKey
	}
	log.Add(stage.Told(play.EventScore, key, p.turn))
}
