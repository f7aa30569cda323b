package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/arena"
	"github.com/parlour/parlour/play/playtest"
)

func TestContract(t *testing.T) {
	if err := playtest.Check(rules); err != nil {
		t.Fatal(err)
	}
}

func TestOwnRules(t *testing.T) {
	err := playtest.Check(rules, playtest.Plan[Config, State, Move, View]{Games: 4, Invariant: func(s State) error {
		for seat := range play.Seat(s.players) {
			switch hand := s.hands.Of(seat); {
			case !books.Complete(hand).IsEmpty():
				return fmt.Errorf("seat %d has not laid a book", seat)
			case hand.IsEmpty() && !s.stock.IsEmpty():
				return fmt.Errorf("seat %d has no card, and has not drawn", seat)
			case hand.Minus(s.shown).Overlaps(s.lacks[seat]):
				return fmt.Errorf("seat %d hides a card that it is said to lack", seat)
			}
		}
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
}

// dealt returns a game of two in which seat 0 has three Aces, Twos, Threes and a Four,
// seat 1 has the last Ace, a Two, Fives and Sixes, and next tops the stock.
func dealt(t *testing.T, next Card) State {
	s, _, err := start(Config{Players: 2, Order: []Card{1, 4, 2, 7, 3, 17, 5, 18, 6, 21, 9, 22, 13, 23, next}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnAsk(t *testing.T) {
	for _, test := range []struct {
		move string
		next Card
		turn play.Seat
		told string
	}{
		{"ask 1 2", 52, 0, "Seat 1 hands over 2 of Hearts."},
		{"ask 1 ace", 52, 0, "Seat 1 hands over Ace of Spades. Seat 0 lays a book: Ace of Clubs, Ace of Diamonds, Ace of Hearts and Ace of Spades."},
		{"ask 1 three", 52, 1, "Seat 1 says “Go fish!” Seat 0 draws a card."},
		{"ask 1 three", 10, 0, "Seat 1 says “Go fish!” Seat 0 fishes out 3 of Diamonds. What luck!"},
	} {
		m, err := parseMove(0, test.move)
		if err != nil {
			t.Fatal(err)
		}
		s, events, err := dealt(t, test.next).Step(m)
		if err != nil {
			t.Fatal(err)
		}
		told := strings.Join(play.Narrator{Words: words}.Lines(events.For(play.Spectator))[1:], " ")
		if s.turn != test.turn || told != test.told {
			t.Errorf("after %q it is seat %d's turn, and the story is %q", test.move, s.turn, told)
		}
	}
}

func TestHandsAreSevenForUpToThreePlayersAndOtherwiseFive(t *testing.T) {
	for players, want := range map[int]int{2: 38, 3: 31, 4: 32, 5: 27} {
		if s, _, _ := start(Config{Players: players}); s.stock.Len() != want {
			t.Errorf("%d players leave a stock of %d, not %d", players, s.stock.Len(), want)
		}
	}
}

func TestAGuessHonoursWhatWasAskedAndDenied(t *testing.T) {
	s, err := dealt(t, 52).Apply(Move{0, 1, 3})
	if err != nil {
		t.Fatal(err)
	}
	threes := card.Range[Card](9, 12)
	for seed := range deck.Seed(100) {
		guess := s.View(play.Spectator).Guess(seed.Rand())
		if !guess.hands.Of(0).Overlaps(threes) || guess.hands.Of(1).Overlaps(threes) {
			t.Fatalf("the guess deals %v and %v", guess.hands.Of(0), guess.hands.Of(1))
		}
	}
}

func TestSensibleBeatsRandom(t *testing.T) {
	report, err := arena.RunNamed(t.Context(), arena.Config{Games: 60}, rules.Game(), nil, "sensible", "random", "random", "random")
	if err != nil {
		t.Fatal(err)
	}
	if standing := report.ByBot()[0]; standing.Low <= standing.Fair {
		t.Error(report)
	}
}

func TestTheGameIsShort(t *testing.T) {
	names, _ := filepath.Glob("*.go")
	lines := 0
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(name, "_test.go") {
			lines += strings.Count(string(text), "\n")
		}
	}
	if lines > 400 {
		t.Errorf("the game has %d lines, and the manual says under 400", lines)
	}
}
