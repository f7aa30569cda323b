package main

import (
	"fmt"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

const player play.Seat = 0

const (
	room = 14 // how many cards the table holds
	goal = 5  // how many sets win
)

var pack = famo.Families().Pack()

type config struct {
	Seed deck.Seed `json:"seed"`
}

// A state is a view and its one secret, the order of the stock.
type state struct {
	view
	stock deck.Pile[famo.Card]
}

func start(c config) (s state, events play.Events, err error) {
	s.unseen, s.stock = pack, deck.Shuffled(pack, c.Seed, 0)
	events.Add(play.Event{Kind: play.EventDeal, To: play.Stock, Count: pack.Len()})
	s.fill(&events)
	return s, events, nil
}

// fill turns up cards until the table is full, and hangs each set that is completed.
func (s *state) fill(events *play.Events) {
	for s.table.Len() < room && !s.Over() {
		var c famo.Card
		c, s.stock = s.stock.Draw()
		s.unseen, s.table = s.unseen.Without(c), s.table.With(c)
		events.Add(play.Moved(play.EventDraw, play.Stock, play.Table, c).Saying("gallery.draw"))
		if set := c.Set(); s.table.Contains(set) {
			s.table, s.hung = s.table.Minus(set), s.hung.Union(set)
			events.Add(play.Moved(play.EventLay, play.Table, play.Aside, set.Cards()...).Saying("gallery.lay"))
		}
	}
}

// A move discards a card, which makes room for the next.
type move struct {
	seat play.Seat
	card famo.Card
}

func (m move) Seat() play.Seat { return m.seat }
func (m move) String() string  { return m.card.String() }

func parseMove(seat play.Seat, text string) (move, error) {
	c, err := famo.ParseCard(text)
	return move{seat, c}, err
}

func (s state) Step(m move) (_ state, events play.Events, err error) {
	switch {
	case !s.Actors().Has(m.seat):
		err = play.OutOfTurn(m.seat, s.Actors(), 1)
	case !s.table.Has(m.card):
		err = english.Error(play.ErrNotHeld, play.CardArg("card", m.card))
	default:
		s.table, s.discards = s.table.Without(m.card), s.discards.With(m.card)
		events.Add(play.Moved(play.EventDiscard, play.Table, play.Discard, m.card).Saying("gallery.discard"))
		s.fill(&events)
	}
	return s, events, err
}

func (s state) Apply(m move) (state, error) {
	s, _, err := s.Step(m)
	return s, err
}

func (s state) Legal(seat play.Seat) []move { return s.AppendLegal(nil, seat) }

func (s state) View(seat play.Seat) view {
	s.seat = seat.OrSpectator(1)
	return s.view
}

// Format prints only what is public, so that a log cannot show the stock.
func (s state) Format(f fmt.State, _ rune) { _, _ = fmt.Fprint(f, "gallery ", s.table) }

// A view is all that is public, so its methods cannot depend on a secret.
type view struct {
	unseen, table, hung, discards card.Set[famo.Card]
	seat                          play.Seat // whose view it is
}

func (v view) sets() int  { return v.hung.Len() / famo.SetSize }
func (v view) Over() bool { return v.unseen.IsEmpty() || v.sets() == goal }

func (v view) Actors() play.Seats {
	if v.Over() {
		return play.Seats{}
	}
	return play.SeatsOf(player)
}

func (v view) Result() play.Result { return play.NewResult([]int{v.sets()}, v.sets() == goal) }

func (v view) AppendLegal(moves []move, seat play.Seat) []move {
	if v.Actors().Has(seat) {
		for c := range v.table.All() {
			moves = append(moves, move{seat, c})
		}
	}
	return moves
}
