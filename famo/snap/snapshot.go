package snap

import (
	"encoding/json"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/snapshot"
)

type stateJSON struct {
	snapshot.Header
	Flips     int           `json:"flips"`
	FlipsLeft int           `json:"flipsLeft"`
	Turn      play.Seat     `json:"turn"`
	Phase     string        `json:"phase"`
	Seed      deck.Seed     `json:"seed"`
	Shuffles  uint32        `json:"shuffles"`
	Stocks    [][]famo.Card `json:"stocks"`  // each with its top card last
	Tables    [][]famo.Card `json:"tables"`  // likewise
	Claimed   []int         `json:"claimed"` // how many cards at the bottom of each stock are in a known order
	Unseen    []play.Seat   `json:"unseen"`  // whose cards above those have never been flipped
}

// MarshalJSON returns a versioned snapshot, with every secret. The zero State is null.
func (s State) MarshalJSON() ([]byte, error) {
	if s.players == 0 {
		return json.Marshal(nil)
	}
	j := stateJSON{
		Header: snapshot.NewHeader(name, s.players),
		Flips:  int(s.flips), FlipsLeft: int(s.flipsLeft), Turn: s.turn, Phase: s.phase.String(),
		Seed: s.seed, Shuffles: s.shuffles, Unseen: s.unseen.List(),
	}
	for seat := range play.Seat(s.players) {
		j.Stocks = append(j.Stocks, reversed(s.piles.faceDown(seat)))
		j.Tables = append(j.Tables, s.piles.faceUp(seat))
		j.Claimed = append(j.Claimed, len(s.piles.claimed(seat)))
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads and validates a snapshot. Its error matches
// [play.ErrBadSnapshot] or [play.ErrNewerFormat], and leaves s unchanged.
func (s *State) UnmarshalJSON(data []byte) error { return snapshot.Read(s, data, restore, name) }

func restore(j *stateJSON, a *snapshot.Audit) (s State) {
	s.players = a.Players(minPlayers, maxPlayers)
	s.flips = int32(a.Number("flips", j.Flips, 0, maxFlips))
	s.flipsLeft = int32(a.Number("flipsLeft", j.FlipsLeft, 0, int(s.flips)))
	s.phase, s.turn = Phase(a.Phase(j.Phase, phaseNames)), j.Turn
	s.seed, s.shuffles, s.unseen = j.Seed, j.Shuffles, a.Seats("unseen", j.Unseen)

	stocks, tables := snapshot.EachSeat(a, "stocks", j.Stocks), snapshot.EachSeat(a, "tables", j.Tables)
	census := snapshot.NewCensus(a, pack)
	for seat := range s.players {
		census.Set(stocks[seat])
		census.Set(tables[seat])
	}
	if !census.Close() {
		return s
	}

	for seat, claimed := range snapshot.EachSeat(a, "claimed", j.Claimed) {
		stock := reversed(stocks[seat])
		shuffled := len(stock) - a.Number("an entry of claimed", claimed, 0, len(stock))
		a.Require(shuffled > 0 || !s.unseen.Has(play.Seat(seat)), "a seat in unseen has no card left from the deal")
		s.piles.put(play.Seat(seat), tables[seat], stock[:shuffled], stock[shuffled:])
		s.tops[seat] = deck.PileOf(tables[seat]...).Top().Character()
	}
	if s.phase == Flipping {
		s.callers = s.matching()
	}
	s.audit(a)
	return s
}

func (s *State) audit(a *snapshot.Audit) {
	mostDealt := (packSize + s.players - 1) / s.players
	for seat := range s.unseen.All() {
		a.Require(len(s.piles.faceUp(seat))+len(s.piles.shuffled(seat)) <= mostDealt, "a seat in unseen has more cards from the deal than it was dealt")
	}

	shared := s.setIsShared()
	a.Require(shared || !s.outOfFlips(), "the last flip came after every set had one owner")
	if shared && !s.outOfFlips() {
		a.Require(s.phase == Flipping, "the game is over, but a match can still show")
		a.Require(len(s.piles.owned(a.Seat("turn", s.turn))) > 0, "the seat due to flip has no cards")
	} else {
		a.Require(s.phase == GameOver, "the game should be over")
		a.Require(s.turn == play.Spectator, "the game is over, so turn must be -1")
	}
}
