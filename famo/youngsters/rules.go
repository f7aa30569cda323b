package youngsters

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// pack leaves the Joker aside, as every set must be completed.
var pack = famo.Families().Pack()

func (p *public) actors() play.Seats {
	if p.phase == Drawing || p.phase == Asking {
		return play.Seats{}.With(p.turn)
	}
	return play.Seats{}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, cards *table) []Move {
	switch {
	case !p.actors().Has(seat):
		return moves
	case p.phase == Drawing:
		return append(moves, Draw(seat))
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
	case m.kind == MoveDraw && s.phase != Drawing:
		return english.Error(ErrStockEmpty)
	case m.kind == MoveAsk && s.phase != Asking:
		return english.Error(ErrStillDrawing)
	case m.kind == MoveAsk:
		return s.cards.Check(english, s.players, s.turn, m.Target(), m.card)
	}
	return nil
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *play.Events) error {
	if err := s.check(m); err != nil {
		return err
	}
	if m.kind == MoveDraw {
		s.draw(log)
	} else {
		s.ask(m.Target(), m.card, log)
	}

	switch {
	case s.phase == Drawing:
	case s.cards.Holding.IsEmpty():
		s.finish(log)
	default:
		// A seat with no cards is passed over.
		s.turn = s.cards.Holding.From(s.turn)
	}
	return nil
}

func (s *State) draw(log *play.Events) {
	var c famo.Card
	c, s.stock = s.stock.Draw()
	stage.Drew(log, s.turn, c)
	s.logLaid(log, s.cards.Gain(s.turn, c))
	s.turn = s.turn.Left(s.players)
	if s.stock.IsEmpty() {
		s.phase = Asking
	}
}

// ask leaves the turn with an asker who gets the card, and otherwise passes it left.
func (s *State) ask(target play.Seat, c famo.Card, log *play.Events) {
	s.cards.Ask(s.turn, target, c, log)
	if s.cards.Owners.Holder(c) == target {
		s.logLaid(log, s.cards.HandOver(target, s.turn, c, log))
		return
	}
	s.cards.Lacks(target, c)
	if log != nil {
		s.logRefusal(log, target, c)
	}
	s.turn = s.turn.Left(s.players)
}

// finish turns all the sets face up.
func (s *State) finish(log *play.Events) {
	s.phase, s.turn = GameOver, 0
	s.cards.Show(pack)
	if log != nil {
		s.logFinish(log)
	}
}

func (s *State) laidSize(seat play.Seat) int { return s.cards.Sets(seat).Len() }

func (p *public) result(laidSize func(play.Seat) int) play.Result {
	sets := make([]int, p.players)
	for seat := range sets {
		sets[seat] = laidSize(play.Seat(seat)) / famo.SetSize
	}
	return play.NewResult(sets, p.phase == GameOver)
}
