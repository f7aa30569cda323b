package snap

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/snapshot"
)

// A View is all that one seat can know of a game, and nothing else. In Snap
// every seat knows the same. A View is immutable and comparable.
type View struct {
	public
	seat play.Seat
	// Among a seat's shuffled cards, those never seen are zero, and those seen
	// before are sorted.
	piles piles
}

// View returns what a seat can know. Any seat not playing sees what is public.
func (s State) View(seat play.Seat) View {
	if s.players == 0 {
		return View{}
	}
	v := View{s.public, seat.OrSpectator(s.players), s.piles}
	for owner := range play.Seat(s.players) {
		if shuffled := v.piles.shuffled(owner); v.unseen.Has(owner) {
			clear(shuffled)
		} else {
			card.SetOf(shuffled...).AppendCards(shuffled[:0])
		}
	}
	return v
}

// String describes on one line what this seat sees.
func (v View) String() string { return v.Scene().Summary() }

// MarshalJSON returns the JSON of [View.Scene], which is safe to send to this
// seat.
func (v View) MarshalJSON() ([]byte, error) { return json.Marshal(v.Scene()) }

// UnmarshalJSON always fails. Read the JSON of a View into a [play.Scene].
func (v *View) UnmarshalJSON(data []byte) error { return snapshot.RefuseView(data) }

// Seat returns whose view this is, or [play.Spectator].
func (v View) Seat() play.Seat { return v.seat.OrSpectator(v.players) }

// Players returns the number of seats.
func (v View) Players() int { return v.players }

// Actors returns the same as [State.Actors].
func (v View) Actors() play.Seats { return v.actors() }

// Result returns the same as [State.Result].
func (v View) Result() play.Result { return v.result(&v.piles) }

// Legal returns this seat's moves.
func (v View) Legal() []Move { return v.appendLegal(nil, v.seat) }

// NumLegal returns how many moves this seat has, without listing them.
func (v View) NumLegal() int { return v.numLegal(v.seat) }

// LegalAt returns Legal()[i] without listing the others, or the zero Move if there is none.
func (v View) LegalAt(i int) Move { return v.legalAt(i, v.seat) }

// Phase returns what kind of move is due.
func (v View) Phase() Phase { return v.phase }

// Turn returns whose flip it is, or [play.Spectator] once the game is over.
func (v View) Turn() play.Seat { return v.turn.OrSpectator(v.players) }

// Callers returns the seats that may call a match now.
func (v View) Callers() play.Seats { return v.callers }

// FlipsLeft returns how many more flips end the game, if it has such a limit.
func (v View) FlipsLeft() (flips int, limited bool) { return int(v.flipsLeft), v.flips > 0 }

// Table returns a seat's face-up pile. Only its top card counts as showing.
func (v View) Table(seat play.Seat) deck.Pile[famo.Card] {
	return deck.PileOf(v.cardsOf(seat, v.piles.faceUp)...)
}

// StockSize returns how many face-down cards a seat has.
func (v View) StockSize(seat play.Seat) int { return len(v.cardsOf(seat, v.piles.faceDown)) }

// Holds returns the cards that a seat is known to own, face up or face down:
// all but those that have not been flipped since the deal.
func (v View) Holds(seat play.Seat) card.Set[famo.Card] {
	return card.SetOf(v.cardsOf(seat, v.piles.owned)...).Intersect(pack)
}

// Claimed returns the bottom of a seat's face-down pile, whose order everyone
// knows from seeing it claimed.
func (v View) Claimed(seat play.Seat) deck.Pile[famo.Card] {
	return deck.PileOf(reversed(v.cardsOf(seat, v.piles.claimed))...)
}

// cardsOf gives a seat that is not playing no cards.
func (p *public) cardsOf(seat play.Seat, pile func(play.Seat) []famo.Card) []famo.Card {
	if !play.AllSeats(p.players).Has(seat) {
		return nil
	}
	return pile(seat)
}

// Guess returns a state that gives this same view, with the hidden cards
// arranged at random and a new seed.
func (v View) Guess(r *rand.Rand) State {
	if v.players == 0 {
		return State{}
	}
	r = deck.Chance(r)
	s := State{public: v.public, seed: deck.Seed(r.Uint64()), shuffles: 1, piles: v.piles}
	unseen := pack.Minus(v.piles.cards())
	// How the game stands tells everyone whether some set has two owners.
	if v.phase == GameOver && !v.outOfFlips() {
		s.dealWholeSets(unseen, r)
	} else {
		s.dealShared(unseen, r)
	}
	for seat := range play.Seat(s.players) {
		shuffle(s.piles.shuffled(seat), r)
	}
	return s
}

// dealShared hands out the unseen cards so that some set has two owners.
// The true deal is such a one, and then at least half of all deals are.
func (s *State) dealShared(unseen card.Set[famo.Card], r *rand.Rand) {
	cards := unseen.Cards()
	for ok := false; !ok; ok = s.setIsShared() {
		shuffle(cards, r)
		rest := cards
		for seat := range s.unseen.All() {
			rest = rest[copy(s.piles.shuffled(seat), rest):]
		}
	}
}

// dealWholeSets hands out the unseen cards so that no set has two owners. Each
// seat gets the rest of the sets that it has shown, and fills up with other sets.
func (s *State) dealWholeSets(unseen card.Set[famo.Card], r *rand.Rand) {
	sets := famo.Families()
	unshown := sets.Complete(unseen)
	for seat := range s.unseen.All() {
		cards, places := sets.Wanted(card.SetOf(s.piles.owned(seat)...)), s.piles.shuffled(seat)
		for cards.Len() < len(places) {
			set := unshown.Random(r).Set()
			cards, unshown = cards.Union(set), unshown.Minus(set)
		}
		cards.AppendCards(places[:0])
	}
}

func shuffle(cards []famo.Card, r *rand.Rand) {
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
}
