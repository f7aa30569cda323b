package famondo

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// due is who may move. It is a small part of its own so that asking for it
// copies no more: a method of State itself would copy the whole state.
type due struct{ seats play.Seats }

// Actors returns the one seat that may move, or none once the game is over.
// During an attack that seat is the target.
func (d due) Actors() play.Seats { return d.seats }

// Over reports whether the game has ended.
func (d due) Over() bool { return d.seats.IsEmpty() }

func (p *public) actors() play.Seats { return p.seats }

// findActor settles who is due, once the rest of the state has changed.
func (s *State) findActor() {
	actor := play.Spectator
	switch s.phase {
	case Drawing, Playing:
		actor = s.turn
	case Answering, Sweeping:
		actor = s.attack.target.Seat()
	case RoundOver:
		actor = s.nextStarter()
	}
	s.due, s.actorHand, s.topDiscard = due{play.Seats{}.With(actor)}, s.hand(actor), s.cards.Discards.Top()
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
			case p.canAttack(c, target):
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

// canAttack reports whether a Broom or an Overslept can be played on an opponent.
func (p *public) canAttack(c Card, target play.Seat) bool {
	return brooms.Has(c) && !p.inPlay[target].IsEmpty() || oversleeps.Has(c) && !p.skipping.Has(target)
}
