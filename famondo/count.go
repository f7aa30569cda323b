package famondo

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/play"
)

// numLegal counts what appendLegal lists.
func (p *public) numLegal(seat play.Seat, hand card.Set[Card], topDiscard Card) int {
	switch {
	case !p.actors().Has(seat):
		return 0
	case p.phase == Playing:
		return p.numLays(hand) + p.numAttacks(hand) + p.numClosings(hand)
	case p.phase == Drawing && continentCards.Has(topDiscard):
		return 2
	case p.phase == Answering:
		return hand.Intersect(umbrellas).Len() + 1
	case p.phase == Sweeping:
		return p.inPlay[seat].Len()
	}
	return 1
}

// legalAt picks from what appendLegal lists.
func (p *public) legalAt(i int, seat play.Seat, hand card.Set[Card], topDiscard Card) Move {
	switch {
	case i < 0 || !p.actors().Has(seat):
		return Move{}
	case p.phase == Playing:
		return p.turnMoveAt(i, hand)
	case p.phase == Drawing && i < p.numLegal(seat, hand, topDiscard):
		return [...]Move{Draw(seat), Take(seat)}[i]
	}
	// Any other phase has few moves, and the most are a Broom's.
	var room [familySize]Move
	if moves := p.appendLegal(room[:0], seat, hand, topDiscard); i < len(moves) {
		return moves[i]
	}
	return Move{}
}

// turnMoveAt skips whole blocks of moves: the lays, the attacks, and the ways to close the turn.
func (p *public) turnMoveAt(i int, hand card.Set[Card]) Move {
	lays := p.numLays(hand)
	if i < lays {
		return p.layAt(i, hand.Minus(specials))
	}
	i -= lays
	attackCount := p.numAttacks(hand)
	if i < attackCount {
		return p.attackAt(i, hand.Intersect(attacks))
	}
	i -= attackCount
	switch {
	case i >= p.numClosings(hand):
		return Move{}
	case hand.Len() > p.handLimit():
		return Discard(p.turn, hand.At(i))
	}
	return End(p.turn)
}

// waysToLay is how many moves a Continent card has: one for each card that it
// can replace, and one more if there is room beside them.
func (p *public) waysToLay() int { return min(p.inPlay[p.turn].Len()+1, familySize) }

func (p *public) numLays(hand card.Set[Card]) int {
	if p.laid {
		return 0
	}
	return hand.Minus(specials).Len() * p.waysToLay()
}

func (p *public) layAt(i int, cards card.Set[Card]) Move {
	table, ways := p.inPlay[p.turn], p.waysToLay()
	c, old := cards.At(i/ways), i%ways-(ways-table.Len())
	if old < 0 {
		return Play(p.turn, c)
	}
	return Replace(p.turn, c, table.At(old))
}

// waysToAttack is how many moves an attack card has against one opponent.
func (p *public) waysToAttack(c Card, target play.Seat) int {
	switch {
	case adoptions.Has(c):
		return p.inPlay[target].Len() * p.waysToMakeRoom()
	case p.canAttack(c, target):
		return 1
	}
	return 0
}

func (p *public) numAttacks(hand card.Set[Card]) int {
	if p.attacked || !hand.Overlaps(attacks) {
		return 0
	}
	return p.countAttacks(hand)
}

func (p *public) countAttacks(hand card.Set[Card]) int {
	opponents := p.playing.Without(p.turn)
	adoptable, sweepable := 0, 0
	for target := range opponents.All() {
		inPlay := p.inPlay[target].Len()
		adoptable, sweepable = adoptable+inPlay, sweepable+min(inPlay, 1)
	}
	return hand.Intersect(adoptions).Len()*adoptable*p.waysToMakeRoom() +
		hand.Intersect(brooms).Len()*sweepable +
		hand.Intersect(oversleeps).Len()*opponents.Minus(p.skipping).Len()
}

// waysToMakeRoom is how many moves an Adoption of one card has.
func (p *public) waysToMakeRoom() int {
	if p.inPlay[p.turn].Len() == familySize {
		return familySize
	}
	return 1
}

func (p *public) attackAt(i int, cards card.Set[Card]) Move {
	for c := range cards.All() {
		for target := range p.playing.Without(p.turn).All() {
			switch ways, table := p.waysToAttack(c, target), p.inPlay[p.turn]; {
			case i >= ways:
				i -= ways
			case !adoptions.Has(c):
				return Attack(p.turn, c, target)
			case table.Len() < familySize:
				return Adopt(p.turn, c, target, p.inPlay[target].At(i))
			default:
				return AdoptFor(p.turn, c, target, p.inPlay[target].At(i/familySize), table.At(i%familySize))
			}
		}
	}
	return Move{}
}

func (p *public) numClosings(hand card.Set[Card]) int {
	if hand.Len() > p.handLimit() {
		return hand.Len()
	}
	return 1
}
