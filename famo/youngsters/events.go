package youngsters

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// The kinds of event of an ask.
const (
	EventAsk    play.EventKind = "ask"    // a card is asked for
	EventGive   play.EventKind = "give"   // it is handed over
	EventRefuse play.EventKind = "refuse" // "No Famo"
)

// logLaid does nothing without a log or a set.
func (s *State) logLaid(log *play.Events, set card.Set[famo.Card]) {
	if log != nil && !set.IsEmpty() {
		log.AddSecret(asking.Laying("famo-youngsters.event.lay", s.turn, set),
			s.turn, play.Say("famo-youngsters.event.lay-hidden", stage.Who(s.turn)))
	}
}

func (s *State) logRefusal(log *play.Events, refuser play.Seat, c famo.Card) {
	log.Add(asking.Refused("famo-youngsters.event.refuse", refuser, s.turn, c))
}

func (s *State) logFinish(log *play.Events) {
	for seat := range play.AllSeats(s.players).All() {
		if sets, zone := s.cards.Sets(seat), play.Table.Of(seat); !sets.IsEmpty() {
			log.Add(stage.Moved(play.EventShow, "", seat, zone, zone, sets.Cards()...))
		}
	}
	stage.Ended(log, s.Result())
}
