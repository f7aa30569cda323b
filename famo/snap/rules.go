package snap

import (
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// Why a call is refused. It costs the caller nothing.
const (
	ErrNotASet     play.Reason = "illegal.famo-snap.not-a-set"    // the card named is not a character
	ErrNoMatch     play.Reason = "illegal.famo-snap.no-match"     // the call is wrong, or too late
	ErrOthersMatch play.Reason = "illegal.famo-snap.others-match" // the match is between other players
)

// deal shares out the stock face down. Each seat will flip its first card first.
func (s *State) deal(stock deck.Pile[famo.Card], log *play.Events) {
	s.phase, s.flipsLeft, s.unseen = Flipping, s.flips, play.AllSeats(s.players)

	var dealt [maxPlayers]row
	var counts [maxPlayers]int
	for seat := s.turn; !stock.IsEmpty(); seat = seat.Left(s.players) {
		dealt[seat][counts[seat]], stock = stock.Draw()
		counts[seat]++
	}
	var start uint8
	for seat := range s.players {
		s.piles[seat] = s.cards.put(start, nil, dealt[seat][:counts[seat]], nil)
		start = s.piles[seat].end
	}
	if log != nil {
		s.logDeal(log)
	}
}

func (p *public) actors() play.Seats {
	if p.phase != Flipping {
		return play.Seats{}
	}
	return p.callers.With(p.turn)
}

func (p *public) appendLegal(moves []Move, seat play.Seat) []Move {
	if p.phase == Flipping && seat == p.turn {
		moves = append(moves, Flip(seat))
	}
	if p.callers.Has(seat) {
		moves = append(moves, Snap(seat, p.piles[seat].showing))
	}
	return moves
}

// check says why a move is refused. It needs no card that is face down.
func (p *public) check(m Move) error {
	switch seat := m.Seat(); {
	case p.phase != Flipping || !play.AllSeats(p.players).Has(seat):
		return referee.OutOfTurn(p.players, p.actors(), seat)
	case m.kind == MoveFlip && seat != p.turn:
		return english.Error(play.ErrNotYourTurn)
	case m.kind == MoveFlip:
		return nil
	case m.kind != MoveSnap:
		return english.Error(play.ErrNoSuchMove)
	case !m.card.IsCharacter():
		return english.Error(ErrNotASet, stage.Named(m.card))
	}
	switch owners := p.showing(m.card); {
	case owners.Len() < 2:
		return english.Error(ErrNoMatch, stage.Named(m.card))
	case !owners.Has(m.Seat()):
		return english.Error(ErrOthersMatch, stage.Named(m.card))
	}
	return nil
}

// advance makes a move in place, or changes nothing and refuses it.
func (s *State) advance(m Move, log *play.Events) error {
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

func (s *State) flip(log *play.Events) {
	own := &s.piles[s.turn]
	if own.faceDown() == 0 {
		s.turnOver(own, log)
	}
	c := s.cards[own.next]
	own.next++
	own.showing = c.Character()
	if own.next >= own.settled {
		own.settled, s.unseen = own.next, s.unseen.Without(s.turn)
	}
	if log != nil {
		s.logFlip(log, c)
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

// turnOver shuffles a face-up pile to make a face-down one.
func (s *State) turnOver(own *piles, log *play.Events) {
	if log != nil {
		s.logShuffle(log)
	}
	deck.Shuffle(s.cards.owned(own), s.seed, uint64(s.shuffles))
	s.shuffles++
	own.next = own.start
}

// claim puts the face-up piles that show a set under the claimant's face-down
// pile, from seat 0 up.
func (s *State) claim(claimant play.Seat, character famo.Card, log *play.Events) {
	losers := s.showing(character)
	if log != nil {
		s.logClaim(log, claimant, character, losers)
	}
	old := s.cards
	var room row
	winnings := room[:copy(room[:], old.claimed(&s.piles[claimant]))]
	for seat := range losers.All() {
		winnings = append(winnings, old.faceUp(&s.piles[seat])...)
	}

	var start uint8
	for seat := range play.Seat(s.players) {
		own := &s.piles[seat]
		faceUp, claimed := old.faceUp(own), old.claimed(own)
		if losers.Has(seat) {
			faceUp = nil
		}
		if seat == claimant {
			claimed = winnings
		}
		*own = s.cards.put(start, faceUp, old.shuffled(own), claimed)
		start = own.end
	}

	if !s.setIsShared() {
		s.end(log)
		return
	}
	s.turn, s.callers = s.ownerFrom(s.turn), s.callers.Minus(losers)
}

func (s *State) end(log *play.Events) {
	s.phase, s.turn, s.callers = GameOver, play.Spectator, play.Seats{}
	if log != nil {
		s.logEnd(log)
	}
}

// ownerFrom returns the first seat that owns cards, clockwise from seat itself.
func (p *public) ownerFrom(seat play.Seat) play.Seat {
	for p.piles[seat].owned() == 0 {
		seat = seat.Left(p.players)
	}
	return seat
}

// showing returns the seats whose top card is of a character's set.
func (p *public) showing(character famo.Card) (seats play.Seats) {
	for seat := range play.Seat(p.players) {
		if p.piles[seat].showing == character {
			seats = seats.With(seat)
		}
	}
	return seats
}

// matching returns the seats whose top card is of the same set as another's.
func (p *public) matching() (seats play.Seats) {
	for seat := range play.Seat(p.players) {
		for other := range seat {
			if set := p.piles[seat].showing; set == p.piles[other].showing && set != 0 {
				seats = seats.With(seat).With(other)
			}
		}
	}
	return seats
}

// setIsShared reports whether a set has two owners, so that a match can still show.
func (s *State) setIsShared() bool {
	for seat := range s.players {
		if !wholeSets(s.cards.owned(&s.piles[seat])) {
			return true
		}
	}
	return false
}

func (p *public) outOfFlips() bool { return p.flips > 0 && p.flipsLeft == 0 }

func (p *public) result() play.Result {
	owned := make([]int, p.players)
	for seat := range owned {
		owned[seat] = p.piles[seat].owned()
	}
	return play.NewResult(owned, p.phase == GameOver)
}
