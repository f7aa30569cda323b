package famondo

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// Why a move is refused, beside the reasons of package play.
const (
	ErrNothingToTake play.Reason = "illegal.famondo.nothing-to-take" // no Continent card tops the discard pile
	ErrSecondCard    play.Reason = "illegal.famondo.second-card"     // the turn has had its Continent card
	ErrSecondAttack  play.Reason = "illegal.famondo.second-attack"   // the turn has had its attack
	ErrTableFull     play.Reason = "illegal.famondo.table-full"      // with five in play, one must be given up
	ErrTableNotFull  play.Reason = "illegal.famondo.table-not-full"  // an Adoption gives up a card only with five in play
	ErrNotInPlay     play.Reason = "illegal.famondo.not-in-play"     // the card is not in play in front of that seat
	ErrMisplayed     play.Reason = "illegal.famondo.misplayed"       // the card is not played in that way
	ErrNotOpponent   play.Reason = "illegal.famondo.not-opponent"    // the target is the mover, or not in this round
	ErrNothingInPlay play.Reason = "illegal.famondo.nothing-in-play" // a Broom's target has no card in play
	ErrAsleep        play.Reason = "illegal.famondo.asleep"          // an Overslept's target is already due to skip
	ErrNoAttack      play.Reason = "illegal.famondo.no-attack"       // there is no attack to answer
	ErrMustAnswer    play.Reason = "illegal.famondo.must-answer"     // only an Umbrella or "allow" can be played
	ErrMustSweep     play.Reason = "illegal.famondo.must-sweep"      // a Broom's target must discard from play
	ErrMustDiscard   play.Reason = "illegal.famondo.must-discard"    // the hand is over its limit, so the turn cannot end
	ErrNoDiscard     play.Reason = "illegal.famondo.no-discard"      // the hand is within its limit, so nothing is discarded
)

func (p *public) actors() play.Seats {
	switch p.phase {
	case Drawing, Playing:
		return play.Seats{}.With(p.turn)
	case Answering, Sweeping:
		return play.Seats{}.With(p.attack.target.Seat())
	case RoundOver:
		return play.Seats{}.With(p.nextStarter())
	default:
		return play.Seats{}
	}
}

func (p *public) appendLegal(moves []Move, seat play.Seat, hand card.Set[Card], topDiscard Card) []Move {
	if !p.actors().Has(seat) {
		return moves
	}
	switch p.phase {
	case Drawing:
		if continentCards.Has(topDiscard) {
			return append(moves, Draw(seat), Take(seat))
		}
		return append(moves, Draw(seat))
	case Playing:
		if !p.laid {
			moves = p.appendLays(moves, hand.Minus(specials))
		}
		if !p.attacked {
			moves = p.appendAttacks(moves, hand.Intersect(attacks))
		}
		if hand.Len() > p.handLimit() {
			return appendDiscards(moves, seat, hand)
		}
		return append(moves, End(seat))
	case Answering:
		for c := range hand.Intersect(umbrellas).All() {
			moves = append(moves, Play(seat, c))
		}
		return append(moves, Allow(seat))
	case Sweeping:
		return appendDiscards(moves, seat, p.inPlay[seat])
	default:
		return append(moves, Next(seat))
	}
}

func appendDiscards(moves []Move, seat play.Seat, cards card.Set[Card]) []Move {
	for c := range cards.All() {
		moves = append(moves, Discard(seat, c))
	}
	return moves
}

func (p *public) appendLays(moves []Move, cards card.Set[Card]) []Move {
	seat, table := p.turn, p.inPlay[p.turn]
	for c := range cards.All() {
		if table.Len() < familySize {
			moves = append(moves, Play(seat, c))
		}
		for old := range table.All() {
			moves = append(moves, Replace(seat, c, old))
		}
	}
	return moves
}

func (p *public) appendAttacks(moves []Move, cards card.Set[Card]) []Move {
	for c := range cards.All() {
		for target := range p.playing.Without(p.turn).All() {
			switch {
			case adoptions.Has(c):
				moves = p.appendAdoptions(moves, c, target)
			case brooms.Has(c) && !p.inPlay[target].IsEmpty(), oversleeps.Has(c) && !p.skipping.Has(target):
				moves = append(moves, Attack(p.turn, c, target))
			}
		}
	}
	return moves
}

func (p *public) appendAdoptions(moves []Move, c Card, target play.Seat) []Move {
	seat, table := p.turn, p.inPlay[p.turn]
	for taking := range p.inPlay[target].All() {
		if table.Len() < familySize {
			moves = append(moves, Adopt(seat, c, target, taking))
			continue
		}
		for old := range table.All() {
			moves = append(moves, AdoptFor(seat, c, target, taking, old))
		}
	}
	return moves
}

// check says why a move is refused. It is given no hand but the mover's.
func (p *public) check(m Move, hand card.Set[Card], topDiscard Card) error {
	switch actors := p.actors(); {
	case !actors.Has(m.Seat()):
		return referee.OutOfTurn(p.players, actors, m.Seat())
	case m.kind == 0, p.simplified && (m.kind == MoveAttack || m.kind == MoveAdopt || m.kind == MoveAllow || m.kind == MoveEnd):
		return english.Error(play.ErrNoSuchMove)
	case p.phase != RoundOver && m.kind == MoveNext:
		return english.Error(play.ErrMidRound)
	}
	switch p.phase {
	case Drawing:
		return checkOpening(m, topDiscard)
	case Playing:
		return p.checkTurn(m, hand)
	case Answering:
		return checkAnswer(m, hand)
	case Sweeping:
		if m.kind != MoveDiscard {
			return english.Error(ErrMustSweep)
		}
		return p.checkInPlay(m.Seat(), m.card)
	default:
		return require(m.kind == MoveNext, play.ErrRoundOver)
	}
}

func require(ok bool, otherwise play.Reason) error {
	if ok {
		return nil
	}
	return english.Error(otherwise)
}

func checkOpening(m Move, topDiscard Card) error {
	if m.kind == MoveTake {
		return require(continentCards.Has(topDiscard), ErrNothingToTake)
	}
	return require(m.kind == MoveDraw, play.ErrDrawFirst)
}

func (p *public) checkTurn(m Move, hand card.Set[Card]) error {
	switch {
	case m.kind == MoveDraw || m.kind == MoveTake:
		return english.Error(play.ErrDrawn)
	case m.kind == MoveAllow:
		return english.Error(ErrNoAttack)
	case m.kind == MoveEnd:
		return require(hand.Len() <= p.handLimit(), ErrMustDiscard)
	case !hand.Has(m.card):
		return english.Error(play.ErrNotHeld, stage.Named(m.card))
	case m.kind == MoveDiscard:
		return require(hand.Len() > p.handLimit(), ErrNoDiscard)
	case umbrellas.Has(m.card):
		return english.Error(ErrNoAttack)
	case continentCards.Has(m.card):
		return p.checkLay(m)
	case p.attacked:
		return english.Error(ErrSecondAttack)
	}
	return p.checkAttack(m)
}

func (p *public) checkLay(m Move) error {
	switch {
	case m.kind != MovePlay && m.kind != MoveReplace:
		return misplayed(m.card)
	case p.laid:
		return english.Error(ErrSecondCard)
	case m.kind == MoveReplace:
		return p.checkInPlay(p.turn, m.old)
	}
	return require(p.inPlay[p.turn].Len() < familySize, ErrTableFull)
}

func (p *public) checkAttack(m Move) error {
	target, special := m.Target(), m.card.Special()
	switch {
	case special == Adoption && m.kind != MoveAdopt, special != Adoption && m.kind != MoveAttack:
		return misplayed(m.card)
	case target == p.turn || !p.playing.Has(target):
		return english.Error(ErrNotOpponent)
	case special == Broom && p.inPlay[target].IsEmpty():
		return english.Error(ErrNothingInPlay, stage.Whom(target))
	case special == Overslept && p.skipping.Has(target):
		return english.Error(ErrAsleep, stage.Whom(target))
	case special != Adoption:
		return nil
	case !p.inPlay[target].Has(m.taking):
		return p.checkInPlay(target, m.taking)
	case p.inPlay[p.turn].Len() < familySize:
		return require(m.old == 0, ErrTableNotFull)
	case m.old == 0:
		return english.Error(ErrTableFull)
	}
	return p.checkInPlay(p.turn, m.old)
}

func checkAnswer(m Move, hand card.Set[Card]) error {
	switch {
	case m.kind == MoveAllow:
		return nil
	case m.kind != MovePlay || !umbrellas.Has(m.card):
		return english.Error(ErrMustAnswer)
	case !hand.Has(m.card):
		return english.Error(play.ErrNotHeld, stage.Named(m.card))
	}
	return nil
}

func (p *public) checkInPlay(seat play.Seat, c Card) error {
	if p.inPlay[seat].Has(c) {
		return nil
	}
	return english.Error(ErrNotInPlay, stage.Who(seat), stage.Named(c))
}

// misplayed says how c is played instead.
func misplayed(c Card) error {
	how := "continent"
	if c.Special() != 0 {
		how = c.Special().String()
	}
	return english.Error(ErrMisplayed, stage.Named(c), play.PhraseArg("how", play.Say("famondo.how."+how)))
}
