package snap

import (
	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

// The numbers are those of the rules of Snap in docs/famo.md.

// Why a call is refused. It costs the caller nothing (rule 5).
const (
	ErrNotASet     play.Reason = "illegal.famo-snap.not-a-set"    // the card named is not a character
	ErrNoMatch     play.Reason = "illegal.famo-snap.no-match"     // the call is wrong, or too late
	ErrOthersMatch play.Reason = "illegal.famo-snap.others-match" // the match is between other players
)

// pack is the cards in play: all but the Joker (rule 1).
var pack = famo.Families().Pack()

// deal shares out the stock into face-down piles (rule 1).
func (s *State) deal(stock deck.Pile[famo.Card], log *facts) {
	s.phase, s.flipsLeft, s.unseen = Flipping, s.flips, play.AllSeats(s.players)
	s.piles = dealPiles(stock, s.players, s.turn)
	log.Note(dealt, s.turn)
}

// check says why a move is refused (rules 2 to 5). It needs no card that is face down.
func (p *public) check(m Move) error {
	switch seat := m.Seat(); {
	case p.phase != Flipping || !play.AllSeats(p.players).Has(seat):
		return play.OutOfTurn(seat, p.actors(), p.players)
	case m.kind == MoveFlip && seat != p.turn:
		return words.Error(play.ErrNotYourTurn)
	case m.kind == MoveFlip:
		return nil
	case m.kind != MoveSnap:
		return words.Error(play.ErrNoSuchMove)
	case !m.card.IsCharacter():
		return words.Error(ErrNotASet, play.CardArg("card", m.card))
	}
	switch owners := p.showing(m.card); {
	case owners.Len() < 2:
		return words.Error(ErrNoMatch, play.CardArg("card", m.card))
	case !owners.Has(m.Seat()):
		return words.Error(ErrOthersMatch, play.CardArg("card", m.card))
	}
	return nil
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *facts) error {
	if err := s.check(m); err != nil {
		return err
	}
	if m.kind == MoveFlip {
		s.flip(log)
	} else {
		s.claim(m.Seat(), m.card, log)
	}
	return nil
}

// flip turns up the mover's next card (rule 2), which may hide a match (rule 4).
func (s *State) flip(log *facts) {
	if len(s.piles.faceDown(s.turn)) == 0 {
		s.turnOver(log)
	}
	c := s.piles.flip(s.turn)
	log.NoteCard(flipped, s.turn, c)
	s.tops[s.turn] = c.Character()
	if len(s.piles.shuffled(s.turn)) == 0 {
		s.unseen = s.unseen.Without(s.turn)
	}

	if s.flips > 0 {
		s.flipsLeft--
	}
	if s.outOfFlips() {
		s.end(log)
		return
	}
	s.turn, s.callers = s.ownerFrom(s.turn.Left(s.players)), s.matching()
}

// turnOver shuffles the mover's face-up pile to make a face-down one (rule 2).
func (s *State) turnOver(log *facts) {
	s.piles.turnOver(s.turn)
	deck.Shuffle(s.piles.faceDown(s.turn), s.seed, uint64(s.shuffles))
	s.shuffles++
	log.Note(turnedOver, s.turn)
}

// claim puts the face-up piles that show a set under the caller's face-down pile,
// from seat 0 up (rule 3). The turn stays where it is, if that seat has cards left (rule 4).
func (s *State) claim(caller play.Seat, character famo.Card, log *facts) {
	losers := s.showing(character)
	for seat := range losers.All() {
		s.piles.slideUnder(seat, caller)
		s.tops[seat] = 0
	}
	log.NoteCard(claimed, caller, character)

	if !s.setIsShared() {
		s.end(log)
		return
	}
	s.turn, s.callers = s.ownerFrom(s.turn), s.callers.Minus(losers)
}

func (s *State) end(log *facts) {
	log.Note(ended, s.turn)
	s.phase, s.turn, s.callers = GameOver, play.Spectator, play.Seats{}
}

// ownerFrom returns the first seat that owns cards, clockwise from seat itself.
func (s *State) ownerFrom(seat play.Seat) play.Seat {
	for len(s.piles.owned(seat)) == 0 {
		seat = seat.Left(s.players)
	}
	return seat
}

// showing returns the seats whose top card is of a character's set.
func (p *public) showing(character famo.Card) (seats play.Seats) {
	for seat, top := range p.tops[:p.players] {
		if top == character {
			seats = seats.With(play.Seat(seat))
		}
	}
	return seats
}

// matching returns the seats whose top card is of the same set as another's (rule 3).
func (p *public) matching() (seats play.Seats) {
	var once, twice card.Set[famo.Card]
	for _, top := range p.tops[:p.players] {
		set := card.Set[famo.Card]{}.With(top)
		once, twice = once.Union(set), twice.Union(once.Intersect(set))
	}
	for character := range twice.Without(0).All() {
		seats = seats.Union(p.showing(character))
	}
	return seats
}

// setIsShared reports whether a set has two owners, so that a match can still show (rule 6).
func (s *State) setIsShared() bool {
	for seat := range play.Seat(s.players) {
		if !wholeSets(s.piles.owned(seat)) {
			return true
		}
	}
	return false
}

// wholeSets reports whether cards has all four of each set that it has begun.
func wholeSets(cards []famo.Card) bool {
	return len(cards)%famo.SetSize == 0 && famo.Families().Wanted(card.SetOf(cards...)).IsEmpty()
}

// outOfFlips reports whether an agreed number of flips has been made (rule 6).
func (p *public) outOfFlips() bool { return p.flips > 0 && p.flipsLeft == 0 }

func (p *public) result(piles *piles) play.Result {
	owned := make([]int, p.players)
	for seat := range owned {
		owned[seat] = len(piles.owned(play.Seat(seat)))
	}
	return play.NewResult(owned, p.phase == GameOver)
}
