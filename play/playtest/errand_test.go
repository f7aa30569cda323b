package playtest_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// Errand is the frame of many small games. Each seat is dealt three of twenty
// cards, and then in turn does the game's one deed, for six turns. The cards left
// in a hand are its score.

const (
	errandSeats = 4
	errandTurns = 6
	tricks      = play.ZoneID("tricks") // face down
)

var errandPack = card.Range[suit](1, 20)

// rank makes five ranks of four.
func (c suit) rank() int { return int(c) % 5 }

// A deed is what one game of Errand lets a player do.
type deed struct {
	moves func(v errandView) []string // a single "go" if nil
	do    func(s *errand, words []string, log *play.Events)
	deal  func(event play.Event, seat play.Seat, log *play.Events) // in secret if nil
	guess func(s *errand, viewer play.Seat)                        // spoils a guess
}

type errandConfig struct {
	Players int       `json:"players,omitempty"`
	Hand    int       `json:"hand,omitempty"`
	First   play.Seat `json:"first,omitempty"`
	Seed    deck.Seed `json:"seed"`
}

// errandPublic has exported fields, and so does errand, for the sake of snapshots.
type errandPublic struct {
	Deed                string
	Players, TurnsLeft  int
	Turn                play.Seat
	Sizes, Scores       [errandSeats]int
	Table, Gathered     cards
	StockSize, TrickLen int
	Known               [errandSeats]cards // what all remember each seat to hold
	Leak                suit               `json:",omitempty"`
}

// cards is a set that JSON lists by name.
type cards struct{ card.Set[suit] }

func (c cards) MarshalJSON() ([]byte, error) { return json.Marshal(c.Cards()) }

func (c *cards) UnmarshalJSON(data []byte) error {
	var list []suit
	err := json.Unmarshal(data, &list)
	c.Set = card.SetOf(list...)
	return err
}

type errand struct {
	errandPublic
	Hands   [errandSeats]cards
	Stock   cards
	Peeking [errandSeats]bool // whether each seat sees its neighbour's hand
	Seed    deck.Seed         `json:"seed"`
}

type errandView struct {
	errandPublic
	seat         play.Seat
	hand, peeked card.Set[suit]
	peeking      [errandSeats]bool
}

func errandRules(name string) match.Rules[errandConfig, errand, move, errandView] {
	words := play.Catalogue{"errand.title": "Errand", "errand.help": "Do it.", "errand.say": "{text}", "zone.tricks": "Tricks"}
	for c := range errandPack.All() {
		words["card."+c.String()] = c.String()
	}
	help := play.Say("errand.help")
	return match.Rules[errandConfig, errand, move, errandView]{
		Name: "errand", MinPlayers: 3, MaxPlayers: errandSeats, Words: words,
		Options: []match.Option{
			{Name: "players", Kind: match.Number, Min: 3, Max: errandSeats, Help: help},
			{Name: "hand", Kind: match.Number, Min: 3, Max: 4, Help: help},
			{Name: "first", Kind: match.Number, Max: errandSeats - 1, Help: help},
		},
		Start:     func(c errandConfig) (errand, play.Events, error) { return startErrand(name, c) },
		ParseMove: func(seat play.Seat, text string) (move, error) { return move{seat, text}, nil },
	}
}

func startErrand(name string, c errandConfig) (s errand, log play.Events, err error) {
	s.errandPublic = errandPublic{Deed: name, Players: cmp.Or(c.Players, 3), TurnsLeft: errandTurns, Turn: c.First}
	hand := cmp.Or(c.Hand, 3)
	if s.Players < 3 || s.Players > errandSeats || hand < 3 || hand > 4 || !play.AllSeats(s.Players).Has(c.First) {
		return errand{}, log, play.ErrBadConfig
	}
	s.Stock, s.Seed = cards{errandPack}, c.Seed
	log.Add(play.Event{Kind: play.EventDeal, To: play.Stock, Count: errandPack.Len()})
	for seat := range play.Seat(s.Players) {
		for range hand {
			event := s.draw(seat)
			event.Kind = play.EventDeal
			if deal := deeds[name].deal; deal != nil {
				deal(event, seat, &log)
			} else {
				log.AddSecret(event, seat, play.Phrase{})
			}
		}
	}
	s.count()
	return s, log, nil
}

// blind returns one of the cards by chance.
func (s *errand) blind(from cards) suit {
	s.Seed = s.Seed.Derive(1)
	return from.At(s.Seed.Rand().IntN(from.Len()))
}

func (s *errand) draw(seat play.Seat) play.Event {
	c := s.blind(s.Stock)
	s.Stock.Set, s.Hands[seat].Set = s.Stock.Without(c), s.Hands[seat].With(c)
	return play.Event{Kind: play.EventDraw, From: play.Stock, To: play.Hand.Of(seat), Count: 1, Cards: play.Faces(c)}
}

func (s *errand) hand(from, to play.Seat, given ...suit) play.Event {
	set := card.SetOf(given...)
	s.Hands[from].Set, s.Hands[to].Set = s.Hands[from].Minus(set), s.Hands[to].Union(set)
	return play.Event{Kind: "give", From: play.Hand.Of(from), To: play.Hand.Of(to), Count: len(given), Cards: play.Faces(given...)}
}

func (s *errand) count() {
	s.StockSize = s.Stock.Len()
	for seat, hand := range s.Hands {
		s.Sizes[seat] = hand.Len()
		if s.Over() && !hand.IsEmpty() {
			s.Scores[seat] = int(hand.At(0))
		}
	}
}

func (p errandPublic) left(seat play.Seat) play.Seat { return (seat + 1) % play.Seat(p.Players) }
func (p errandPublic) Over() bool                    { return p.TurnsLeft == 0 }
func (p errandPublic) Result() play.Result           { return play.NewResult(p.Scores[:p.Players], p.Over()) }

func (p errandPublic) Actors() play.Seats {
	if p.Over() {
		return play.Seats{}
	}
	return play.SeatsOf(p.Turn)
}

func (s errand) Legal(seat play.Seat) []move { return s.View(seat).Legal() }

func (s errand) AppendLegal(dst []move, seat play.Seat) []move { return append(dst, s.Legal(seat)...) }

func (s errand) Apply(m move) (errand, error) {
	next, _, err := s.Step(m)
	return next, err
}

func (s errand) Step(m move) (_ errand, log play.Events, err error) {
	if !slices.Contains(s.Legal(m.seat), m) {
		return s, log, play.Catalogue{}.Error(play.ErrIllegalMove)
	}
	deeds[s.Deed].do(&s, strings.Fields(m.text), &log)
	s.Turn = s.left(s.Turn)
	s.TurnsLeft--
	s.count()
	return s, log, nil
}

func (errand) Format(fmt.State, rune) {}

// UnmarshalJSON lets playtest rearrange the hidden cards. Like a newcomer's, it checks nothing.
func (s *errand) UnmarshalJSON(data []byte) error {
	type plain errand
	return json.Unmarshal(data, (*plain)(s))
}

func (s errand) View(seat play.Seat) errandView {
	v := errandView{errandPublic: s.errandPublic, seat: play.Spectator, peeking: s.Peeking}
	if play.AllSeats(s.Players).Has(seat) {
		v.seat, v.hand = seat, s.Hands[seat].Set
		if s.Peeking[seat] {
			v.peeked = s.Hands[s.left(seat)].Set
		}
	}
	return v
}

func (v errandView) Legal() (legal []move) {
	if !v.Actors().Has(v.seat) {
		return nil
	}
	texts := []string{"go"}
	if moves := deeds[v.Deed].moves; moves != nil && !v.hand.IsEmpty() {
		texts = moves(v)
	}
	for _, text := range texts {
		legal = append(legal, move{v.seat, text})
	}
	return legal
}

func (v errandView) Guess(r *rand.Rand) errand {
	s := errand{errandPublic: v.errandPublic, Hands: v.Known, Peeking: v.peeking, Seed: deck.Seed(r.Uint64())}
	if play.AllSeats(v.Players).Has(v.seat) {
		s.Hands[v.seat].Set = v.hand
		s.Hands[v.left(v.seat)].Set = v.Known[v.left(v.seat)].Union(v.peeked)
	}
	s.Stock.Set = errandPack.Minus(v.Table.Set).Minus(v.Gathered.Set)
	for _, hand := range s.Hands {
		s.Stock.Set = s.Stock.Minus(hand.Set)
	}
	for seat := range play.Seat(v.Players) {
		for s.Hands[seat].Len() < v.Sizes[seat] {
			s.draw(seat)
		}
	}
	if spoil := deeds[v.Deed].guess; spoil != nil {
		spoil(&s, v.seat)
	}
	return s
}

func (v errandView) Scene() play.Scene {
	open := func(id play.ZoneID, set card.Set[suit]) play.Zone {
		return play.OpenZone(id, play.Row, play.Faces(set.Cards()...)...)
	}
	scene := play.NewScene("errand", v.seat, v.Actors(), v.Result())
	scene.Zones = []play.Zone{
		play.ClosedZone(play.Stock, play.Pile, v.StockSize), play.ClosedZone(tricks, play.Pile, v.TrickLen), open(play.Table, v.Table.Set),
	}
	for seat := range play.Seat(v.Players) {
		zone := play.ClosedZone(play.Hand.Of(seat), play.Row, v.Sizes[seat])
		if seat == v.seat {
			zone = open(zone.ID, v.hand)
		} else if !v.peeked.IsEmpty() && seat == v.left(v.seat) {
			zone = open(zone.ID, v.peeked)
		}
		scene.Zones = append(scene.Zones, zone)
	}
	for _, m := range v.Legal() {
		scene.Moves = append(scene.Moves, play.Choice{Text: m.text, Label: play.Say("errand.say", play.TextArg("text", m.text))})
	}
	return scene
}
