package famondo

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/policy"
)

// A survey is what the expert notes of the table, before it looks at each move.
// Any change to its features calls for new weights.
type survey struct {
	*outlook
	usual Move // what Sensible would play

	toPlay, toFind int             // the cards that the mover's family lacks: in play, and at all
	needs          [maxPlayers]int // the cards that each rival's family lacks in play
	adoptable      card.Set[Card]

	earlier, later   rivals // those who have moved in this lap, and those who have not
	families, nearly int    // how many rivals have a family, and lack one card
	finishing        shape  // the cards that would complete a rival's family
	nextNeed         int    // of the next player, counting its known hand
	nextWants        shape

	// Hidden cards are mostly Specials. These are the odds on what one is.
	umbrellaOdds, attackOdds float32
}

type rivals struct {
	need   int // the least of any
	hidden int // the unseen cards in their hands
}

func (o *outlook) survey(usual Move) survey {
	s := survey{outlook: o, usual: usual, toPlay: o.need(o.mine), toFind: o.need(o.mine.Union(o.hand))}
	s.earlier.need, s.later.need = familySize, familySize
	next := o.playing.Minus(o.skipping).From(o.seat + 1)
	for seat := range o.playing.Without(o.seat).All() {
		s.needs[seat] = o.need(o.inPlay[seat])
		s.adoptable = s.adoptable.Union(o.inPlay[seat])
		group := &s.earlier
		if o.place(seat) > o.place(o.seat) {
			group = &s.later
		}
		group.need = min(group.need, s.needs[seat])
		group.hidden += o.cards.Hidden(seat)

		need, wanted := o.lack(shapeOf(o.cards.Hands.Of(seat)))
		if s.needs[seat] == 0 {
			s.families++
		} else if need <= 1 {
			s.nearly++
		}
		if need == 1 {
			s.finishing |= wanted
		}
		if seat == next && need > 0 {
			s.nextNeed, s.nextWants = need, wanted
		}
	}
	unseen := o.cards.Unseen.Intersect(specials)
	s.umbrellaOdds = policy.Share(unseen.Intersect(umbrellas).Len(), unseen.Len())
	s.attackOdds = policy.Share(unseen.Intersect(brooms.Union(adoptions)).Len(), unseen.Len())
	return s
}

// An outcome is how a move leaves the cards, if no Umbrella stops it.
type outcome struct {
	table, hand card.Set[Card] // the mover's
	top         Card           // of the discards, if that is known
	special     Special        // that is played, or allowed
}

func (s *survey) outcomeOf(m Move) outcome {
	after := outcome{table: s.mine, hand: s.hand.Without(m.card), top: m.card}
	switch m.kind {
	case MoveTake:
		after.hand = s.hand.With(s.cards.Discards.Top())
	case MoveDraw, MoveEnd:
		after.top = s.cards.Discards.Top()
	case MovePlay:
		if s.phase == Playing {
			after.table, after.top = s.mine.With(m.card), s.cards.Discards.Top()
		}
	case MoveReplace:
		after.table, after.top = s.mine.With(m.card).Without(m.old), m.old
	case MoveDiscard:
		after.table = s.mine.Without(m.card)
	case MoveAttack:
		after.special = m.card.Special()
	case MoveAdopt:
		after.table, after.top, after.special = s.mine.With(m.taking).Without(m.old), m.old, Adoption
	case MoveAllow:
		after.table, after.special = s.mine.Without(s.attack.taking), s.attack.card.Special()
	}
	return after
}

// describe returns what the policy is told of a move.
func (s *survey) describe(m Move) (f policy.Features) {
	flag, share := policy.Flag, policy.Share
	after := s.outcomeOf(m)
	table, hand := after.table, after.hand

	toPlay, playable := s.lack(shapeOf(table))
	if m.kind == MoveAllow && after.special == Broom && !s.hasSpare(table, toPlay) {
		toPlay++
	}
	held := shapeOf(table.Union(hand))
	toFind, wanted := s.lack(held)
	var useful card.Set[Card]
	if toFind > 0 {
		useful = wanted.cards()
	}
	luck := share(3*useful.Intersect(s.drawable).Len(), s.drawable.Len())
	canAdopt := hand.Overlaps(adoptions) && useful.Overlaps(s.adoptable)
	feeds := s.nextWants&shapes[after.top] != 0
	count := func(cards card.Set[Card]) float32 { return float32(hand.Intersect(cards).Len()) }

	filled := copy(f[:], []float32{
		// The kind of move.
		flag(m == s.usual), flag(m.kind == MoveDraw), flag(m.kind == MoveTake), flag(m.kind == MoveReplace),
		flag(m.kind == MoveEnd || m.kind == MoveDiscard), flag(m.kind == MoveAllow), flag(s.phase == Answering),
		flag(after.special == Broom), flag(after.special == Overslept), flag(after.special == Adoption),
		flag(s.hand.Len() > maxHand), flag(s.laid), flag(s.attacked),
		// How near it leaves the family.
		float32(s.toPlay - toPlay), flag(toPlay == 0), flag(toPlay == 1), flag(toPlay == 2),
		float32(s.toFind - toFind), flag(toFind == 0), flag(toFind == 1), flag(toFind == 2), float32(toPlay - toFind),
		flag(toFind == 1) * luck, flag(toFind > 1) * luck, flag(toPlay > 0) * share(playable.count(), familySize),
		flag(canAdopt), flag(canAdopt && toFind == 1), flag(s.hasSpare(table, toPlay)),
		share(table.Len()-4, 2), share(held.count()-4, 2), float32(held.roles() - roles),
		// What stays in hand.
		min(count(umbrellas), 1), flag(count(umbrellas) > 1), count(brooms), count(oversleeps), count(adoptions),
		count(continentCards) / 2, flag(hand.Len() >= maxHand), flag(m.kind == MoveEnd && !s.laid && toPlay > toFind),
		// What it leaves for the others.
		flag(feeds), flag(feeds && s.nextNeed == 1), flag(s.finishing&shapes[after.top] != 0), flag(s.finishing&shapeOf(table) != 0),
		// The race.
		share(2*s.place(s.seat)-s.players+1, s.players-1), flag(s.earlier.need == 0), flag(s.later.need == 0),
		flag(s.earlier.need == 1), flag(s.later.need == 1), share(s.nearly, 2),
		s.attackOdds * share(s.later.hidden, 2), s.attackOdds * share(s.earlier.hidden, 2),
	})
	if m.kind == MoveAttack || m.kind == MoveAdopt {
		s.describeAttack(f[filled:], m)
	}
	return f
}

func (s *survey) describeAttack(f []float32, m Move) {
	flag, share := policy.Flag, policy.Share
	target := m.Target()
	table, need, hidden := s.inPlay[target], s.needs[target], s.cards.Hidden(target)
	harms := s.need(table.Without(m.taking)) > need || brooms.Has(m.card) && !s.hasSpare(table, need)
	copy(f, []float32{
		1, flag(need == 0), flag(need == 1), flag(need == 2), flag(harms), flag(harms && need == 0 && s.families == 1),
		flag(s.place(target) > s.place(s.seat)), share(2*s.place(target)-s.players+1, s.players-1),
		flag(hidden == 0), share(hidden, maxHand), s.umbrellaOdds * float32(hidden),
		flag(s.skipping.Has(target)), flag(s.need(s.cards.Hands.Of(target)) < need),
	})
}

// roles returns how many of the three roles s has.
func (s shape) roles() (n int) {
	for _, row := range [...]shape{parentRow, childRow, animalRow} {
		if s&row != 0 {
			n++
		}
	}
	return n
}
