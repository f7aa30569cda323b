package snap

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// A View is all that one seat can know of a game, and nothing else. In Snap
// every seat knows the same. A View is immutable and comparable.
type View struct {
	public
	seat play.Seat
	// Among a seat's shuffled cards, those never seen are zero, and those seen
	// before are sorted.
	cards row
}

// View returns what a seat can know. Any seat not playing sees what is public.
func (s State) View(seat play.Seat) View {
	if s.players == 0 {
		return View{}
	}
	v := View{s.public, referee.Viewer(seat, s.players), s.cards}
	for owner := range play.Seat(s.players) {
		if shuffled := v.cards.shuffled(&v.piles[owner]); v.unseen.Has(owner) {
			clear(shuffled)
		} else {
			card.SetOf(shuffled...).AppendCards(shuffled[:0])
		}
	}
	return v
}

// String describes on one line what this seat sees.
func (v View) String() string { return stage.Describe(v.Scene()) }

// MarshalJSON returns the JSON of [View.Scene], which is safe to send to this
// seat. A View cannot be read back from it.
func (v View) MarshalJSON() ([]byte, error) { return json.Marshal(v.Scene()) }

// Seat returns whose view this is, or [play.Spectator].
func (v View) Seat() play.Seat { return referee.Viewer(v.seat, v.players) }

// Players returns the number of seats.
func (v View) Players() int { return v.players }

// Actors returns the same as [State.Actors].
func (v View) Actors() play.Seats { return v.actors() }

// Result returns the same as [State.Result].
func (v View) Result() play.Result { return v.result() }

// Legal returns this seat's moves.
func (v View) Legal() []Move { return v.appendLegal(nil, v.seat) }

// Phase returns what kind of move is due.
func (v View) Phase() Phase { return v.phase }

// Turn returns whose flip it is, or [play.Spectator] once the game is over.
func (v View) Turn() play.Seat { return referee.Viewer(v.turn, v.players) }

// Callers returns the seats that may call a match now.
func (v View) Callers() play.Seats { return v.callers }

// FlipsLeft returns how many more flips end the game, if it has such a limit.
func (v View) FlipsLeft() (flips int, limited bool) { return int(v.flipsLeft), v.flips > 0 }

// Table returns a seat's face-up pile. Only its top card counts as showing.
func (v View) Table(seat play.Seat) deck.Pile[famo.Card] {
	return deck.PileOf(v.cards.faceUp(v.pilesOf(seat))...)
}

// StockSize returns how many face-down cards a seat has.
func (v View) StockSize(seat play.Seat) int { return v.pilesOf(seat).faceDown() }

// Holds returns the cards that a seat is known to own, face up or face down:
// all but those that have not been flipped since the deal.
func (v View) Holds(seat play.Seat) card.Set[famo.Card] {
	return card.SetOf(v.cards.owned(v.pilesOf(seat))...).Intersect(pack)
}

// Claimed returns the bottom of a seat's face-down pile, whose order everyone
// knows from seeing it claimed.
func (v View) Claimed(seat play.Seat) deck.Pile[famo.Card] {
	return deck.PileOf(reversed(v.cards.claimed(v.pilesOf(seat)))...)
}

// pilesOf gives a seat that is not playing empty piles.
func (p *public) pilesOf(seat play.Seat) *piles {
	if !play.AllSeats(p.players).Has(seat) {
		return &piles{}
	}
	return &p.piles[seat]
}

// reversed turns face-down cards from the order of a row, top first, to that of
// a pile, top last, or back again.
func reversed(cards []famo.Card) []famo.Card {
	cards = append([]famo.Card{}, cards...)
	slices.Reverse(cards)
	return cards
}

// Guess returns a state that gives this same view, with the hidden cards
// arranged at random and a new seed.
func (v View) Guess(r *rand.Rand) State {
	if v.players == 0 {
		return State{}
	}
	r = referee.Chance(r)
	s := State{public: v.public, seed: deck.Seed(r.Uint64()), shuffles: 1, cards: v.cards}
	unseen := pack.Minus(card.SetOf(v.cards[:]...))
	// How the game stands tells everyone whether some set has two owners.
	if v.phase == GameOver && !v.outOfFlips() {
		s.dealWholeSets(unseen, r)
	} else {
		s.dealShared(unseen, r)
	}
	for seat := range s.players {
		shuffle(s.cards.shuffled(&s.piles[seat]), r)
	}
	return s
}

// dealShared hands out the unseen cards so that some set has two owners.
// The true deal is such a one, and then at least half of all deals are.
func (s *State) dealShared(unseen card.Set[famo.Card], r *rand.Rand) {
	var room row
	cards := unseen.AppendCards(room[:0])
	for ok := false; !ok; ok = s.setIsShared() {
		shuffle(cards, r)
		rest := cards
		for seat := range s.unseen.All() {
			rest = rest[copy(s.cards.shuffled(&s.piles[seat]), rest):]
		}
	}
}

// dealWholeSets hands out the unseen cards so that no set has two owners. Each
// seat gets the rest of the sets that it has shown, and fills up with other sets.
func (s *State) dealWholeSets(unseen card.Set[famo.Card], r *rand.Rand) {
	sets := famo.Families()
	unshown := sets.Complete(unseen)
	for seat := range s.unseen.All() {
		own := &s.piles[seat]
		cards, places := sets.Wanted(card.SetOf(s.cards.owned(own)...)), s.cards.shuffled(own)
		for cards.Len() < len(places) {
			set := referee.Pick(unshown, r).Set()
			cards, unshown = cards.Union(set), unshown.Minus(set)
		}
		cards.AppendCards(places[:0])
	}
}

func shuffle(cards []famo.Card, r *rand.Rand) {
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
}
