package famondo

import (
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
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

func (s *State) logDeal(log *play.Events) {
	stage.RoundBegan(log, int(s.round), s.starter)
	stage.PutDown(log, play.Stock, s.pack.Len())
	for _, seat := range referee.Clockwise(nil, s.playing, s.starter) {
		stage.Dealt(log, seat, play.Stock, s.cards.Hands.Of(seat).Cards())
		if table := s.inPlay[seat]; !table.IsEmpty() {
			log.Add(stage.Moved(play.EventLay, "famondo.event.lay", seat, play.Hand.Of(seat), play.Table.Of(seat), table.Cards()...))
		}
	}
}

func logLay(log *play.Events, m Move) {
	seat := m.Seat()
	log.Add(stage.Moved(play.EventLay, "famondo.event.lay", seat, play.Hand.Of(seat), play.Table.Of(seat), m.card))
	logRoomMade(log, m)
}

func logRoomMade(log *play.Events, m Move) {
	if m.old != 0 {
		log.Add(stage.Moved(play.EventDiscard, "famondo.event.replaced", m.Seat(), play.Table.Of(m.Seat()), play.Discard, m.old))
	}
}

func (s *State) logSpend(log *play.Events, m Move) {
	spent := func(kind play.EventKind, key string) play.Event {
		return stage.Moved(kind, key, m.Seat(), play.Hand.Of(m.Seat()), play.Discard, m.card)
	}
	switch m.kind {
	case MoveDiscard:
		log.Add(spent(play.EventDiscard, "event.discard"))
	case MovePlay:
		log.Add(stage.At(spent(EventUmbrella, "famondo.event.umbrella"), s.turn))
	default:
		event := stage.At(spent(EventAttack, ""), m.Target())
		event.Text = attackPhrase("famondo.event.", m)
		log.Add(event)
	}
}

// attackPhrase words an attack, under the key prefix+"broom" or the like.
func attackPhrase(prefix string, attack Move) play.Phrase {
	phrase := play.Say(prefix+attack.card.Special().String(), stage.Who(attack.Seat()), stage.Whom(attack.Target()), stage.Named(attack.card))
	if attack.kind == MoveAdopt {
		phrase.Args = append(phrase.Args, stage.Titles("taking", attack.taking))
	}
	if attack.old != 0 {
		phrase.Key, phrase.Args = phrase.Key+"-for", append(phrase.Args, stage.Titles("old", attack.old))
	}
	return phrase
}

func logStrike(log *play.Events, attack Move) {
	seat, target := attack.Seat(), attack.Target()
	key := "famondo.event.struck." + attack.card.Special().String()
	if attack.kind != MoveAdopt {
		log.Add(stage.At(stage.Told(EventStrike, key, seat), target))
		return
	}
	log.Add(stage.At(stage.Moved(EventStrike, key, seat, play.Table.Of(target), play.Table.Of(seat), attack.taking), target))
	logRoomMade(log, attack)
}

func logSweep(log *play.Events, m Move) {
	log.Add(stage.Moved(play.EventDiscard, "famondo.event.swept", m.Seat(), play.Table.Of(m.Seat()), play.Discard, m.card))
}

func logFamily(log *play.Events, seat play.Seat, had, has bool) {
	switch {
	case has && !had:
		log.Add(stage.Told(EventFamondo, "famondo.event.famondo", seat))
	case had && !has:
		log.Add(stage.Told(EventCancelled, "famondo.event.cancelled", seat))
	}
}

func logSkip(log *play.Events, seat play.Seat) {
	log.Add(stage.Told(EventSkip, "famondo.event.skip", seat))
}

func (s *State) logScores(log *play.Events) {
	log.Add(play.Event{Kind: play.EventScore, Seats: s.families().List(), Text: sayOf("famondo.event.score", s.families())})
	if s.phase == GameOver {
		stage.Ended(log, s.result())
	}
}

// sayOf returns a phrase about some {seats}.
func sayOf(key string, seats play.Seats) play.Phrase {
	return play.Say(key, play.SeatArg("seats", seats.List()...))
}

func (s *State) logGather(log *play.Events) {
	stage.Gathered(log, func(seat play.Seat) play.Scene { return s.View(seat).Scene() })
}
