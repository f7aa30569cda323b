package famondo

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/play"
)

// deal opens a round: three cards each, of which the Continent cards go into play.
func (s *State) deal(log *play.Events) {
	s.round++
	s.turn, s.phase = s.starter, Drawing

	var room [maxPlayers]play.Seat
	seats := referee.Clockwise(room[:0], s.playing, s.starter)
	s.cards.Hands, s.cards.Stock = deck.Deal(s.cards.Stock, dealSize*len(seats), seats...)
	s.cards.Known = s.cards.Hands.Held().Minus(specials)
	for seat := range play.AllSeats(s.players).All() {
		dealt := s.cards.Hands.Of(seat)
		s.inPlay[seat], s.kept[seat] = dealt.Minus(specials), uint8(dealt.Intersect(specials).Len())
	}
	if log != nil {
		s.logDeal(log)
	}
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *play.Events) error {
	if err := s.check(m, s.hand(m.Seat()), s.cards.Discards.Top()); err != nil {
		return err
	}
	switch m.kind {
	case MoveDraw:
		if s.cards.Stock.IsEmpty() {
			s.cards.Refill(0, log)
		}
		s.cards.Draw(s.turn, log)
		s.phase = Playing
	case MoveTake:
		s.cards.Take(s.turn, log)
		s.phase = Playing
	case MovePlay, MoveReplace:
		if s.phase == Answering {
			s.defend(m, log)
		} else {
			s.lay(m, log)
		}
	case MoveAttack, MoveAdopt:
		s.launch(m, log)
	case MoveAllow:
		s.strike(log)
	case MoveDiscard:
		if s.phase == Sweeping {
			s.sweep(m, log)
		} else {
			s.spend(m, log)
			s.endTurn(log)
		}
	case MoveEnd:
		s.endTurn(log)
	case MoveNext:
		s.nextRound(log)
	}
	return nil
}

// lay puts the turn's Continent card in play. In the simplified game that is the whole turn.
func (s *State) lay(m Move, log *play.Events) {
	if log != nil {
		logLay(log, m)
	}
	s.cards.Known, s.laid = s.cards.Known.With(m.card), true
	s.rearrange(s.turn, m.card, m.old, log)
	switch {
	case !s.simplified:
	case s.isFamily(s.inPlay[s.turn]):
		s.endRound(log)
	default:
		s.endTurn(log)
	}
}

// rearrange adds one card to a seat's cards in play and discards another.
// Either may be the zero card.
func (s *State) rearrange(seat play.Seat, gained, lost Card, log *play.Events) {
	table := s.inPlay[seat]
	if gained != 0 {
		table = table.With(gained)
	}
	if lost != 0 {
		table = table.Without(lost)
		s.cards.Discard(lost)
	}
	s.setTable(seat, table, log)
}

// setTable announces a family that is made, or cancels one that is broken.
func (s *State) setTable(seat play.Seat, table card.Set[Card], log *play.Events) {
	if log != nil {
		logFamily(log, seat, s.isFamily(s.inPlay[seat]), s.isFamily(table))
	}
	s.inPlay[seat] = table
}

// spend discards the card of a move from the mover's hand.
func (s *State) spend(m Move, log *play.Events) {
	// For all that the others can tell, this was one of the Specials kept at the deal.
	if kept := &s.kept[m.seat]; *kept > 0 && s.cards.Unshuffled(specials).Has(m.card) {
		*kept--
	}
	s.cards.Discard(m.card)
	if log != nil {
		s.logSpend(log, m)
	}
}

// launch plays an attack. Its target is asked to answer, unless it has no hand.
func (s *State) launch(m Move, log *play.Events) {
	s.spend(m, log)
	s.attack, s.attacked, s.phase = m, true, Answering
	if s.hand(m.Target()).IsEmpty() {
		s.strike(log)
	}
}

// defend cancels the attack with an Umbrella.
func (s *State) defend(m Move, log *play.Events) {
	s.spend(m, log)
	s.resume()
}

// strike carries out an attack that was not cancelled.
func (s *State) strike(log *play.Events) {
	attack, target := s.attack, s.attack.Target()
	if log != nil {
		logStrike(log, attack)
	}
	switch attack.card.Special() {
	case Broom:
		s.phase = Sweeping
		return
	case Overslept:
		s.skipping = s.skipping.With(target)
	default:
		s.cards.Hands.Give(s.turn, attack.taking)
		s.setTable(target, s.inPlay[target].Without(attack.taking), log)
		s.rearrange(s.turn, attack.taking, attack.old, log)
	}
	s.resume()
}

// sweep discards the card in play that a Broom's target has picked.
func (s *State) sweep(m Move, log *play.Events) {
	if log != nil {
		logSweep(log, m)
	}
	s.rearrange(m.Seat(), 0, m.card, log)
	s.resume()
}

// resume hands the turn back to the attacker.
func (p *public) resume() { p.attack, p.phase = Move{}, Playing }

// endTurn passes play to the left, over any seat that is due to skip. Whenever
// it comes round to the starter, a family ends the round.
func (s *State) endTurn(log *play.Events) {
	s.phase, s.laid, s.attacked = Drawing, false, false
	for {
		s.turn = s.playing.From(s.turn + 1)
		if s.turn == s.starter && !s.families().IsEmpty() {
			s.endRound(log)
			return
		}
		if !s.skipping.Has(s.turn) {
			return
		}
		s.skipping = s.skipping.Without(s.turn)
		if log != nil {
			logSkip(log, s.turn)
		}
	}
}

func (p *public) families() (seats play.Seats) {
	for seat := range p.playing.All() {
		if p.isFamily(p.inPlay[seat]) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// endRound scores a point for each family.
func (s *State) endRound(log *play.Events) {
	for seat := range s.families().All() {
		s.wins[seat]++
	}
	s.turn, s.laid, s.skipping = s.starter, false, play.Seats{}
	s.phase = s.phaseAfterRound()
	if log != nil {
		s.logScores(log)
	}
}

func (p *public) phaseAfterRound() Phase {
	if p.round < int32(p.rounds) || p.decider && p.round < lastRound && p.leaders().Len() > 1 {
		return RoundOver
	}
	return GameOver
}

func (p *public) leaders() play.Seats { return play.Leaders(referee.Ints(p.wins[:p.players])) }

// nextPlaying returns who plays in the next round: everyone, or the leaders in a decider.
func (p *public) nextPlaying() play.Seats {
	if p.round < int32(p.rounds) {
		return play.AllSeats(p.players)
	}
	return p.leaders()
}

func (p *public) nextStarter() play.Seat { return p.nextPlaying().From(p.starter + 1) }

func (s *State) nextRound(log *play.Events) {
	if log != nil {
		s.logGather(log)
	}
	s.cards.Gather(s.pack)
	s.starter, s.playing = s.nextStarter(), s.nextPlaying()
	s.deal(log)
}

func (p *public) result() play.Result {
	return play.NewResult(referee.Ints(p.wins[:p.players]), p.phase == GameOver)
}
