package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/bot"
)

// A View holds no secret, so nothing that is made from it can leak one.
type View struct {
	public
	seat      play.Seat
	hands     card.Hands[play.Seat, Card] // the viewer's cards, and the shown ones
	sizes     [maxPlayers]int
	stockSize int
}

func (s State) View(seat play.Seat) View {
	v := View{public: s.public, seat: seat.OrSpectator(s.players), hands: s.hands, stockSize: s.stock.Len()}
	v.hands.Keep(s.shown.Union(s.hands.Of(v.seat)))
	for other := range s.players {
		v.sizes[other] = s.hands.Of(play.Seat(other)).Len()
	}
	return v
}

// check says why a move is refused.
func (v View) check(m Move) error {
	switch {
	case !v.Actors().Has(m.seat):
		return play.OutOfTurn(m.seat, v.Actors(), v.players)
	case m.target == m.seat:
		return words.Error(play.ErrAskSelf)
	case play.OfSeat(v.sizes[:], m.target) == 0:
		return words.Error(play.ErrEmptyHand, play.SeatArg("target", m.target))
	case !v.hands.Of(m.seat).Overlaps(m.rank.book()):
		return words.Error(play.ErrSetNotBegun, play.CardArg("card", m.rank))
	}
	return nil
}

func (v View) Legal() (moves []Move) {
	for book := range books.Begun(v.hands.Of(v.seat)) {
		for target := range play.Seat(v.players) {
			if m := (Move{v.seat, target, book.First().rank()}); v.check(m) == nil {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

func (v View) Scene() play.Scene {
	scene := play.NewScene("go-fish", v.seat, v.Actors(), v.Result())
	scene.Zones = append(scene.Zones, play.ClosedZone(play.Stock, play.Pile, v.stockSize))
	for seat := range play.Seat(v.players) {
		hand := play.ClosedZone(play.Hand.Of(seat), play.Row, v.sizes[seat])
		scene.Zones = append(scene.Zones, hand.OpenIf(seat == v.seat, play.Faces(v.hands.Of(seat).Cards()...)...),
			play.OpenZone(play.Table.Of(seat), play.Sets, play.Faces(v.laid.Of(seat).Cards()...)...))
	}
	for book := range books.Begun(v.hands.Of(v.seat)) {
		rank := book.First().rank().Face()
		more := play.Face{ID: rank.ID, Group: rank.ID, Title: play.Say("go-fish.more", play.CardArg("card", rank))}
		scene.Groups = append(scene.Groups, play.Group{ID: rank.ID, Title: rank.Title, Missing: []play.Face{more}, Size: book.Len()})
	}
	for _, m := range v.Legal() {
		label := play.Say("go-fish.move", play.SeatArg("target", m.target), play.CardArg("card", m.rank))
		scene.Moves = append(scene.Moves, play.NewChoice(m, label, play.Pick{Card: m.rank.Face().ID}, play.Pick{Seat: &m.target}))
		scene.Prompt = play.Say("go-fish.prompt")
	}
	return scene
}

// Guess invents a state that fits all that this seat has seen.
func (v View) Guess(r *rand.Rand) State {
	inPlay := pack.Minus(v.laid.Held())
	known := deck.Knowledge[play.Seat, Card]{Unseen: inPlay.Minus(v.hands.Held()), Sizes: v.sizes[:], Known: v.hands, NoneComplete: books}
	for seat := range play.Seat(v.players) {
		known.Clues = append(known.Clues, deck.Lacks(seat, v.lacks[seat]))
		for book := range books.Begun(v.wants[seat].Intersect(inPlay)) {
			known.Clues = append(known.Clues, deck.HoldsAny(seat, book))
		}
	}
	hands, stock, _ := deck.Guess(known, r) // the true deal fits, so there is one
	return State{v.public, hands, stock}
}

// sensible asks whoever has asked for one of its ranks, or else anyone who may have one.
func sensible(ctx context.Context, v View, r *rand.Rand) Move {
	sure := slices.DeleteFunc(v.Legal(), func(m Move) bool { return !v.wants[m.target].Overlaps(m.rank.book()) })
	hopeful := slices.DeleteFunc(v.Legal(), func(m Move) bool { return v.lacks[m.target].Overlaps(m.rank.book()) })
	switch {
	case len(sure) > 0:
		return sure[0]
	case len(hopeful) > 0:
		return hopeful[r.IntN(len(hopeful))]
	}
	return bot.Random(ctx, v, r)
}
