package snapshot_test

import (
	"encoding/json"
	"fmt"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/snapshot"
)

// A State is a game with the four cards of one set.
type State struct {
	players int
	turn    play.Seat
	hands   card.Hands[play.Seat, famo.Card]
	stock   deck.Pile[famo.Card]
}

type stateJSON struct {
	snapshot.Header
	Turn   play.Seat                       `json:"turn"`
	Hands  [][]famo.Card                   `json:"hands"`
	Stock  []famo.Card                     `json:"stock"`
	Tokens snapshot.ByCard[famo.Card, int] `json:"tokens,omitempty"`
}

func (s State) MarshalJSON() ([]byte, error) {
	return json.Marshal(stateJSON{
		Header: snapshot.NewHeader("tiny", s.players),
		Turn:   s.turn, Hands: snapshot.BySeat(s.players, s.hands.Of), Stock: s.stock.Cards(),
	})
}

func (s *State) UnmarshalJSON(data []byte) error { return snapshot.Read(s, data, restore, "tiny") }

func restore(j *stateJSON, audit *snapshot.Audit) (s State) {
	s.players = audit.Players(2, 3)
	s.turn = audit.Seat("turn", j.Turn)
	census := snapshot.NewCensus(audit, famo.Boadicea.Set())
	census.Deal(&s.hands, "hands", j.Hands)
	s.stock = census.Pile(j.Stock)
	census.Close()
	return s
}

func Example() {
	state := State{players: 2}
	state.hands, state.stock = deck.Deal(deck.PileOf(famo.Boadicea.Set().Cards()...), 2, play.Seat(0), 1)
	data, _ := json.Marshal(state)
	fmt.Println(string(data))

	var read State
	fmt.Println(json.Unmarshal(data, &read), read == state)
	fmt.Println(json.Unmarshal([]byte(`{"game":"tiny","version":1,"players":2,"turn":0,"hands":[[],[]],"stock":[]}`), &read))
	// Output:
	// {"game":"tiny","version":1,"players":2,"turn":0,"hands":[["chariot"],["horses"]],"stock":["boadicea","sword"]}
	// <nil> true
	// the snapshot is not valid: boadicea is missing
}
