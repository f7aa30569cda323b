package president

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

// Why a move is refused, besides the reasons of package play.
const (
	ErrMustName    play.Reason = "illegal.kingdoms-president.must-name"     // only [Name] can be played
	ErrMustOffer   play.Reason = "illegal.kingdoms-president.must-offer"    // only [Offer] or [Pass]
	ErrMustTell    play.Reason = "illegal.kingdoms-president.must-tell"     // only [Tell] or [Pass]
	ErrMustJudge   play.Reason = "illegal.kingdoms-president.must-judge"    // only [Accept] or [Reject]
	ErrNotAKingdom play.Reason = "illegal.kingdoms-president.not-a-kingdom" // the card named is a Town, or of another series
	ErrMadeUp      play.Reason = "illegal.kingdoms-president.made-up"       // the Kingdom's set is on the table already
)

// deal gives the President the Kingdom cards, and the others the Towns and their counters.
func (s *State) deal(towns deck.Pile[kingdoms.Card], log *play.Events) {
	s.phase, s.turn, s.pool = Naming, s.president, s.stake
	s.known, s.holders = entriesOf(s.series.Kingdoms()), s.competitors()
	s.hands.GiveAll(s.president, s.known)
	for seat := s.president; !towns.IsEmpty(); {
		var town kingdoms.Card
		town, towns = towns.Draw()
		seat = s.holders.From(seat + 1)
		s.hands.Give(seat, entries[town])
		s.counters[seat] = purse
	}
	if log != nil {
		s.logDeal(log)
	}
}

func (p *public) competitors() play.Seats { return play.AllSeats(p.players).Without(p.president) }

func (p *public) actors() play.Seats {
	switch p.phase {
	case Naming, Judging:
		return play.Seats{}.With(p.president)
	case Offering, Telling:
		return play.Seats{}.With(p.turn)
	default:
		return play.Seats{}
	}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, hand card.Set[entry]) []Move {
	if !p.actors().Has(seat) {
		return moves
	}
	switch p.phase {
	case Naming:
		for kingdom := range hand.All() {
			moves = append(moves, Name(seat, kingdom.card()))
		}
		return moves
	case Offering:
		for town := range hand.All() {
			moves = append(moves, Offer(seat, town.card()))
		}
		return append(moves, Pass(seat))
	case Telling:
		return append(moves, Tell(seat), Pass(seat))
	default:
		return append(moves, Accept(seat), Reject(seat))
	}
}

// check says why a move is refused. It is given no hand but the mover's.
func (p *public) check(m Move, hand card.Set[entry]) error {
	switch actors := p.actors(); {
	case !actors.Has(m.Seat()):
		return referee.OutOfTurn(p.players, actors, m.Seat())
	case m.kind == 0:
		return english.Error(play.ErrNoSuchMove)
	case p.phase == Naming && m.kind != MoveName:
		return english.Error(ErrMustName)
	case p.phase == Offering && m.kind != MoveOffer && m.kind != MovePass:
		return english.Error(ErrMustOffer, stage.Named(p.named))
	case p.phase == Telling && m.kind != MoveTell && m.kind != MovePass:
		return english.Error(ErrMustTell, stage.Named(p.town))
	case p.phase == Judging && m.kind != MoveAccept && m.kind != MoveReject:
		return english.Error(ErrMustJudge, stage.Named(p.town))
	case m.kind == MoveName && !p.series.Kingdoms().Has(m.card):
		return english.Error(ErrNotAKingdom, stage.Named(m.card))
	case m.kind == MoveName && p.table.Has(m.card):
		return english.Error(ErrMadeUp, stage.Named(m.card))
	case m.kind == MoveOffer && !hand.Has(entries[m.card]):
		return english.Error(play.ErrNotHeld, stage.Named(m.card))
	}
	return nil
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *play.Events) error {
	if err := s.check(m, s.hands.Of(m.Seat())); err != nil {
		return err
	}
	if log != nil {
		s.logMove(log, m)
	}
	switch m.kind {
	case MoveName:
		s.named = m.card
		s.askNext(log)
	case MoveOffer:
		if s.named.Set().Has(m.card) {
			s.layTown(m.card, log)
		} else {
			s.returnTown(m.card, log)
		}
	case MoveTell:
		s.phase = Judging
	case MoveAccept:
		s.reward(log)
		s.askNext(log)
	case MovePass, MoveReject:
		s.askNext(log)
	}
	return nil
}

// layTown takes a right Town, and with the last of them the Kingdom card.
func (s *State) layTown(town kingdoms.Card, log *play.Events) {
	s.lay(s.turn, town, log)
	if s.hands.Of(s.turn).IsEmpty() {
		s.holders = s.holders.Without(s.turn)
	}
	s.reward(log)
	if s.table.With(s.named).Contains(s.named.Set()) {
		s.lay(s.president, s.named, log)
	}
	s.phase, s.town = Telling, town
}

func (s *State) lay(seat play.Seat, c kingdoms.Card, log *play.Events) {
	s.hands.Remove(entries[c])
	s.known, s.table = s.known.Without(entries[c]), s.table.With(c)
	if log != nil {
		s.logLay(log, seat, c)
	}
}

// returnTown leaves a wrong Town with its holder, once all have seen it.
func (s *State) returnTown(town kingdoms.Card, log *play.Events) {
	s.known, s.mistakes = s.known.With(entries[town]), s.mistakes.with(town, s.named)
	if log != nil {
		s.logWrong(log, town)
	}
	s.forfeit(log)
	s.askNext(log)
}

// reward pays the seat asked a counter, unless the pool is empty.
func (p *public) reward(log *play.Events) {
	paid := min(p.pool, 1)
	p.pool, p.counters[p.turn] = p.pool-paid, p.counters[p.turn]+paid
	p.logPayment(log, paid, "kingdoms-president.event.reward", "kingdoms-president.event.empty-pool")
}

// forfeit has the seat asked pay a counter, unless its purse is empty.
func (p *public) forfeit(log *play.Events) {
	paid := min(p.counters[p.turn], 1)
	p.pool, p.counters[p.turn] = p.pool+paid, p.counters[p.turn]-paid
	p.logPayment(log, paid, "kingdoms-president.event.forfeit", "kingdoms-president.event.empty-purse")
}

// askNext turns to the next seat that holds Towns. The asking stops when the set
// is made up, or when it comes round to the President.
func (p *public) askNext(log *play.Events) {
	p.phase, p.town = Offering, 0
	p.turn = p.holders.With(p.president).From(p.turn + 1)
	if p.turn != p.president && !p.table.Has(p.named) {
		return
	}
	p.phase, p.turn, p.named = Naming, p.president, 0
	if p.holders.IsEmpty() {
		p.phase = GameOver
		if log != nil {
			stage.Ended(log, p.result())
		}
	}
}

func (p *public) result() play.Result {
	result := play.NewResult(referee.Ints(p.counters[:p.players]), false)
	if p.phase == GameOver {
		// With no counters the President leads only in a tie with everyone.
		result.Winners = play.Leaders(result.Scores).Without(p.president).List()
	}
	return result
}
