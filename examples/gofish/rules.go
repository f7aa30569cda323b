package main

import (
	"fmt"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/notation"
)

const minPlayers, maxPlayers = 2, 5

var playersOption = match.NumberOption("players", minPlayers, maxPlayers, 4)

type Config struct {
	Players int       `json:"players,omitempty"`
	Seed    deck.Seed `json:"seed"`
	First   play.Seat `json:"first,omitempty"`
	Order   []Card    `json:"order,omitempty"`
}

// A State is what everyone knows, and the secrets.
type State struct {
	public
	hands card.Hands[play.Seat, Card]
	stock deck.Pile[Card]
}

type public struct {
	players      int
	turn         play.Seat
	laid         card.Hands[play.Seat, Card]
	shown        card.Set[Card]             // cards whose holder everyone has seen
	wants, lacks [maxPlayers]card.Set[Card] // the books that a seat has asked for, and been found without
}

// A Move asks target for all its cards of a rank.
type Move struct {
	seat, target play.Seat
	rank         Rank
}

func (m Move) Seat() play.Seat { return m.seat }
func (m Move) String() string  { return fmt.Sprintf("ask %d %s", m.target, rankNames.ID(m.rank)) }

func parseMove(seat play.Seat, text string) (Move, error) {
	in := notation.NewReader(words, "go-fish.moves", seat, text)
	in.Expect("ask")
	return notation.Finish(in, Move{seat, in.Seat(), notation.Name(in, rankNames.Parse)})
}

func start(config Config) (s State, events play.Events, err error) {
	setup := match.Setup{Words: words}
	s.players = setup.Number(playersOption, config.Players)
	s.turn = setup.First(config.First, s.players)
	s.stock = match.Stack(&setup, pack, config.Order, config.Seed)
	if setup.Err() != nil {
		return State{}, events, setup.Err()
	}
	each, seats := 5, play.AllSeats(s.players).Clockwise(s.turn)
	if s.players <= 3 {
		each = 7
	}
	events.Add(play.Event{Kind: play.EventDeal, To: play.Stock, Count: pack.Len()})
	s.hands, s.stock = deck.Deal(s.stock, each*s.players, seats...)
	for _, seat := range seats {
		events.AddDeal(seat, play.Stock, play.Faces(s.hands.Of(seat).Cards()...)...)
		s.settle(seat, &events)
	}
	return s, events, nil
}

// Step plays a move on its own copy of the state, and tells what happened.
func (s State) Step(m Move) (_ State, events play.Events, err error) {
	if err := s.View(m.seat).check(m); err != nil {
		return s, events, err
	}
	book := m.rank.book()
	events.Add(play.Mentioned(play.EventAsk, m.rank).By(m.seat, m.target).Saying("go-fish.ask"))
	s.wants[m.seat] = s.wants[m.seat].Union(book)
	s.wants[m.target], s.lacks[m.target] = s.wants[m.target].Minus(book), s.lacks[m.target].Union(book)

	if won := s.hands.Of(m.target).Intersect(book); !won.IsEmpty() {
		s.show(m.seat, won)
		events.Add(play.Moved(play.EventGive, play.Hand.Of(m.target), play.Hand.Of(m.seat), won.Cards()...).By(m.target).Saying("go-fish.give"))
		s.settle(m.target, &events)
	} else {
		events.Add(play.Event{Kind: play.EventRefuse}.By(m.target).Saying("go-fish.refuse"))
		s.fish(book, &events)
	}
	s.settle(m.seat, &events)

	for !s.Over() && s.hands.Of(s.turn).IsEmpty() {
		s.turn = s.turn.Left(s.players)
	}
	if s.Over() {
		events.AddOver(s.Result())
	}
	return s, events, nil
}

// fish draws after a miss. Only a card of the book asked for keeps the turn.
func (s *State) fish(book card.Set[Card], events *play.Events) {
	c, rest := s.stock.Draw()
	if !book.Has(c) {
		s.draw(s.turn, events)
		s.turn = s.turn.Left(s.players)
		return
	}
	s.stock = rest
	s.show(s.turn, card.SetOf(c))
	events.Add(play.Moved(play.EventDraw, play.Stock, play.Hand.Of(s.turn), c).By(s.turn).Saying("go-fish.lucky"))
}

// show gives cards to a seat in sight of everyone.
func (s *State) show(seat play.Seat, cards card.Set[Card]) {
	s.hands.GiveAll(seat, cards)
	s.shown = s.shown.Union(cards)
}

// draw gives a seat a card unseen, if there is one. After that it may hold anything.
func (s *State) draw(seat play.Seat, events *play.Events) {
	if c, rest := s.stock.Draw(); c != 0 {
		s.hands.Give(seat, c)
		s.stock, s.lacks[seat] = rest, card.Set[Card]{}
		events.AddDraw(seat, c.Face())
	}
}

// settle lays a seat's book if it has one, and draws for it if its hand is then empty.
func (s *State) settle(seat play.Seat, events *play.Events) {
	if book := books.Complete(s.hands.Of(seat)); !book.IsEmpty() {
		s.hands.Keep(pack.Minus(book))
		s.laid.GiveAll(seat, book)
		events.Add(play.Moved(play.EventLay, play.Hand.Of(seat), play.Table.Of(seat), book.Cards()...).By(seat).Saying("go-fish.lay"))
	}
	if s.hands.Of(seat).IsEmpty() {
		s.draw(seat, events)
	}
}

func (s State) Apply(m Move) (State, error) {
	next, _, err := s.Step(m)
	return next, err
}

func (s State) Legal(seat play.Seat) []Move { return s.View(seat).Legal() }

func (s State) AppendLegal(dst []Move, seat play.Seat) []Move { return append(dst, s.Legal(seat)...) }

// Format prints what a spectator sees, so that a log cannot show a hand.
func (s State) Format(f fmt.State, _ rune) {
	_, _ = fmt.Fprint(f, s.View(play.Spectator).Scene().Summary())
}

func (p public) Over() bool { return p.players == 0 || p.laid.Held() == pack }

func (p public) Actors() play.Seats {
	if p.Over() {
		return play.Seats{}
	}
	return play.SeatsOf(p.turn)
}

func (p public) Result() play.Result {
	scores := make([]int, p.players)
	for seat := range scores {
		scores[seat] = p.laid.Of(play.Seat(seat)).Len() / 4
	}
	return play.NewResult(scores, p.Over())
}
