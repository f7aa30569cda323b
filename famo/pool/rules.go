package pool

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// deal opens a round: four cards each, and one turned up.
func (s *State) deal(log *play.Events) {
	s.round++
	s.turn, s.phase, s.played = s.starter, Drawing, play.Seats{}

	var room [maxPlayers]play.Seat
	seats := referee.Clockwise(room[:0], play.AllSeats(s.players), s.starter)
	s.cards.Hands, s.cards.Stock = deck.Deal(s.cards.Stock, handSize*s.players, seats...)
	var turnedUp famo.Card
	turnedUp, s.cards.Stock = s.cards.Stock.Draw()
	s.cards.Discards = deck.PileOf(turnedUp)
	if log != nil {
		s.logDeal(log)
	}
}

func (p *public) actors() play.Seats {
	switch p.phase {
	case Drawing, Discarding:
		return play.Seats{}.With(p.turn)
	case RoundOver:
		return play.Seats{}.With(p.starter.Left(p.players))
	default:
		return play.Seats{}
	}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, hand card.Set[famo.Card]) []Move {
	if !p.actors().Has(seat) {
		return moves
	}
	switch p.phase {
	case Drawing:
		return append(moves, Draw(seat), Take(seat))
	case Discarding:
		for c := range hand.All() {
			moves = append(moves, Discard(seat, c))
		}
		return moves
	default:
		return append(moves, Next(seat))
	}
}

// check says why a move is refused. It is given no hand but the mover's.
func (p *public) check(m Move, hand card.Set[famo.Card]) error {
	switch actors := p.actors(); {
	case !actors.Has(m.Seat()):
		return referee.OutOfTurn(p.players, actors, m.Seat())
	case m.kind == 0:
		return english.Error(play.ErrNoSuchMove)
	case p.phase == RoundOver && m.kind != MoveNext:
		return english.Error(play.ErrRoundOver)
	case p.phase != RoundOver && m.kind == MoveNext:
		return english.Error(play.ErrMidRound)
	case p.phase == Drawing && m.kind == MoveDiscard:
		return english.Error(play.ErrDrawFirst)
	case p.phase == Discarding && m.kind != MoveDiscard:
		return english.Error(play.ErrDrawn)
	case m.kind == MoveDiscard && !hand.Has(m.card):
		return english.Error(play.ErrNotHeld, stage.Named(m.card))
	}
	return nil
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *play.Events) error {
	hand := s.cards.Hands.Of(m.Seat())
	if err := s.check(m, hand); err != nil {
		return err
	}
	switch m.kind {
	case MoveDraw:
		if s.cards.Stock.IsEmpty() {
			s.cards.Refill(1, log)
		}
		s.cards.Draw(s.turn, log)
		s.phase = Discarding
	case MoveTake:
		s.taken = s.cards.Take(s.turn, log)
		s.phase = Discarding
	case MoveDiscard:
		s.discard(m.card, hand.Without(m.card), log)
	case MoveNext:
		s.nextRound(log)
	}
	return nil
}

func (s *State) discard(c famo.Card, kept card.Set[famo.Card], log *play.Events) {
	s.cards.Discard(c)
	s.taken, s.played = 0, s.played.With(s.turn)
	if log != nil {
		s.logDiscard(log, c)
	}
	if isFamo(kept) {
		s.callFamo(kept, log)
	} else {
		s.turn, s.phase = s.turn.Left(s.players), Drawing
	}
}

// isFamo reports whether four cards are one set, with the Joker for any of them.
func isFamo(kept card.Set[famo.Card]) bool {
	return kept.First().Set().With(famo.Joker).Contains(kept)
}

func (s *State) callFamo(hand card.Set[famo.Card], log *play.Events) {
	s.cards.Known = s.cards.Known.Union(hand)
	s.wins[s.turn]++
	s.phase = RoundOver
	if s.round == s.rounds {
		s.phase = GameOver
	}
	if log != nil {
		s.logFamo(log)
	}
}

func (s *State) nextRound(log *play.Events) {
	if log != nil {
		s.logGather(log)
	}
	s.cards.Gather(famo.Pack())
	s.starter = s.starter.Left(s.players)
	s.deal(log)
}

// pool returns the counters at stake: one from each player, until they are won.
func (p *public) pool() int {
	if p.caller() != play.Spectator {
		return 0
	}
	return p.players
}

func (p *public) caller() play.Seat {
	if p.phase == RoundOver || p.phase == GameOver {
		return p.turn
	}
	return play.Spectator
}

// result counts each purse: a counter for each round still to deal, and the pools won.
func (p *public) result() play.Result {
	counters := make([]int, p.players)
	for seat := range counters {
		counters[seat] = int(p.rounds-p.round) + int(p.wins[seat])*p.players
	}
	return play.NewResult(counters, p.phase == GameOver)
}
