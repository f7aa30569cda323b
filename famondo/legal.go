package famondo

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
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
