package kingdoms

import (
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// maxForfeits is where a round's count stops, so that no score can overflow.
const maxForfeits = 20_000_000

// deal opens a round: all cards are dealt, and complete sets laid.
func (s *State) deal(shuffled deck.Pile[Card], log *play.Events) {
	s.round++
	s.turn, s.cards = s.starter, table{Families: families}

	var room [maxPlayers]play.Seat
	seats := referee.Clockwise(room[:0], play.AllSeats(s.players), s.starter)
	s.cards.Owners, _ = deck.Deal(shuffled, shuffled.Len(), seats...)
	for _, seat := range seats {
		s.cards.Lay(seat, families.Complete(s.cards.Hand(seat)))
	}
	s.cards.Show(s.cards.Laid)
	if log != nil {
		s.logDeal(log)
	}
	s.goOn(log)
}

func (p *public) actors() play.Seats {
	switch p.phase {
	case Asking, RoundOver:
		return play.Seats{}.With(p.turn)
	case Answering:
		return play.Seats{}.With(p.pending.target.Seat())
	default:
		return play.Seats{}
	}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, cards *table) []Move {
	switch {
	case !p.actors().Has(seat):
		return moves
	case p.phase == RoundOver:
		return append(moves, Next(seat))
	case p.phase == Answering && cards.Hand(seat).Has(p.pending.card):
		return append(moves, Give(seat), Refuse(seat))
	case p.phase == Answering:
		return append(moves, Refuse(seat))
	}
	return asks.Append(moves, seat, cards.Holding, cards.Wanted(seat))
}

var asks = asking.NewAsks(Ask)

// check says why a move is refused. It looks at no hand but the mover's.
func (s *State) check(m Move) error {
	switch actors := s.actors(); {
	case !actors.Has(m.Seat()):
		return referee.OutOfTurn(s.players, actors, m.Seat())
	case m.kind == 0:
		return english.Error(play.ErrNoSuchMove)
	case s.phase == RoundOver && m.kind != MoveNext:
		return english.Error(play.ErrRoundOver)
	case s.phase != RoundOver && m.kind == MoveNext:
		return english.Error(play.ErrMidRound)
	case s.phase == Answering && m.kind == MoveAsk:
		return english.Error(ErrMustAnswer, stage.Named(s.pending.card))
	case s.phase == Asking && m.kind != MoveAsk:
		return english.Error(ErrNotAsked)
	case m.kind == MoveAsk:
		return s.cards.Check(english, s.players, s.turn, m.Target(), m.card)
	case m.kind == MoveGive && !s.cards.Hand(m.Seat()).Has(s.pending.card):
		return english.Error(play.ErrNotHeld, stage.Named(s.pending.card))
	}
	return nil
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *play.Events) error {
	if err := s.check(m); err != nil {
		return err
	}
	switch m.kind {
	case MoveAsk:
		s.cards.Ask(s.turn, m.Target(), m.card, log)
		s.phase, s.pending = Answering, m
		if s.autoAnswer {
			s.answer(false, log)
		}
	case MoveGive, MoveRefuse:
		s.answer(m.kind == MoveRefuse, log)
	case MoveNext:
		s.nextRound(log)
	}
	return nil
}

// answer settles the pending ask. A card that is held changes hands even if it is denied.
func (s *State) answer(denied bool, log *play.Events) {
	target, c := s.pending.Target(), s.pending.card
	s.pending = Move{}
	if s.cards.Owners.Holder(c) != target {
		s.cards.Lacks(target, c)
		s.logRefusal(log, target, c)
		s.turn, s.phase = target, Asking
		return
	}
	if denied {
		s.forfeits[target] = min(s.forfeits[target]+1, maxForfeits)
		s.logWithholding(log, target, c)
	}
	s.logLaid(log, s.turn, s.cards.HandOver(target, s.turn, c, log))
	s.goOn(log)
}

// goOn finds who asks next, or ends the round if all sets are laid.
func (s *State) goOn(log *play.Events) {
	if !s.cards.Holding.IsEmpty() {
		s.turn, s.phase = s.cards.Holding.From(s.turn), Asking
		return
	}
	s.turn, s.phase = s.roundWinners(&s.cards).From(s.starter), RoundOver
	if s.round == s.rounds {
		s.phase = GameOver
	}
	if log != nil {
		s.logRoundEnd(log)
	}
}

func (s *State) nextRound(log *play.Events) {
	if log != nil {
		s.logGather(log)
	}
	for seat := range play.AllSeats(s.players).All() {
		s.earlier[seat] += int32(s.roundScore(&s.cards, seat))
	}
	s.starter, s.forfeits = s.turn, [maxPlayers]int32{}
	s.deal(deck.Shuffled(s.series.Pack(), s.seed, uint64(s.round)), log)
}

func (p *public) roundScore(cards *table, seat play.Seat) int {
	return cards.Sets(seat).Intersect(kingdomCards).Len() - int(p.forfeits[seat])
}

func (p *public) roundWinners(cards *table) play.Seats {
	var scores [maxPlayers]int
	for seat := range play.AllSeats(p.players).All() {
		scores[seat] = p.roundScore(cards, seat)
	}
	return play.Leaders(scores[:p.players])
}

func (p *public) result(cards *table) play.Result {
	scores := referee.Ints(p.earlier[:p.players])
	for seat := range scores {
		scores[seat] += p.roundScore(cards, play.Seat(seat))
	}
	return play.NewResult(scores, p.phase == GameOver)
}
