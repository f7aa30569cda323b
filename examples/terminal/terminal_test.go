package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

const (
	// Seat 0 wins by drawing the Chariot and discarding the Lamp.
	easyPool = "-game famo-pool -players 2 -seed 1 -order boadicea,key,lamp,bow,joker,oars,sword,web,apple,chariot"
	// The first two flips match.
	easySnap = "-game famo-snap -players 2 -seed 1 -order boadicea,chariot"
)

// script runs the program with lines piped in, on a fake clock.
func script(t *testing.T, args string, lines ...string) (screen string, err error) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		in := strings.NewReader(strings.Join(lines, "\n"))
		err = run(t.Context(), newConsole(t.Context(), in, &out), strings.Fields(args))
		screen = out.String()
	})
	return screen, err
}

func mustScript(t *testing.T, args string, lines ...string) string {
	t.Helper()
	screen, err := script(t, args, lines...)
	require.NoError(t, err)
	return screen
}

// person runs the program for someone at a terminal, who types whenever they like.
func person(t *testing.T, args string, act func(typeLine func(string), interrupt func())) (screen string) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		in, keyboard := io.Pipe()
		var out strings.Builder
		term := newConsole(ctx, in, &out)
		term.adapt(true, true, func(string) string { return "" })
		done := make(chan error)
		go func() { done <- run(ctx, term, strings.Fields(args)) }()
		synctest.Wait()
		act(func(line string) {
			_, _ = io.WriteString(keyboard, line+"\n")
			synctest.Wait()
		}, interrupt)
		synctest.Wait()
		require.NoError(t, keyboard.Close())
		require.NoError(t, <-done)
		interrupt()
		screen = out.String()
	})
	return screen
}

func TestWaysToMakeAMove(t *testing.T) {
	for _, lines := range [][]string{
		{"1", "4"}, {"draw", "discard lamp"}, {"  DRAW\r", "Discard the Lamp", "lamp"}, {"draw", "9", "", "l", "discard key", "lam"},
	} {
		screen := mustScript(t, easyPool, lines...)
		assert.Contains(t, screen, "Player wins the game!", lines)
		assert.NotContains(t, screen, "\x1b")
	}
}

func TestMistakesAreExplained(t *testing.T) {
	screen := mustScript(t, easyPool, "undo", "discard lamp", "7", "draw", "discard lmap", "\x1b[2J")
	for _, want := range []string{
		"You have no move to take back.", "Begin your turn by drawing", "Choose a number from 1 to 2.", `did you mean "lamp"?`, "Goodbye.",
	} {
		assert.Contains(t, screen, want)
	}
	assert.NotContains(t, screen, "\x1b")
}

func TestALongListOfMovesIsOfferedAPickAtATime(t *testing.T) {
	const args = "-game kingdoms -seed 1 -order bristol,london"
	for _, lines := range [][]string{{"2", "1"}, {"york", "back", "london", "ada"}, {"ask Ada London"}, {"ask 1 london"}} {
		assert.Contains(t, mustScript(t, args, lines...), "Ada hands London to Player.", lines)
	}
}

func TestTheMenu(t *testing.T) {
	screen := mustScript(t, "", "99", "chess", "famondo", "7", "3", "x", "f", "help")
	for _, want := range []string{
		"Choose a number from 1 to 8.", `There is no game "chess"`, "Choose a number from 2 to 6.", "Type one of those names", "── FAMONDO", "2 Ben", "undo  Take back",
	} {
		assert.Contains(t, screen, want)
	}
	assert.NotContains(t, screen, "Cleo")
}

func TestHintAndUndo(t *testing.T) {
	screen := mustScript(t, easyPool, "draw", "discard joker", "undo", "hint", "discard lamp")
	assert.Contains(t, screen, "You take back “discard joker”.")
	assert.Contains(t, screen, "Hint: Discard Lamp")
	assert.Contains(t, screen, "Player wins the game!")
}

func TestSaveAndResume(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("famo-pool-1.txt", []byte("precious"), 0o600))
	screen := mustScript(t, easyPool, "save famo-pool-1.txt", "save nowhere/game.txt", "save", "draw", "save")
	assert.Contains(t, screen, "There is already a file")
	assert.Contains(t, screen, "Cannot save to")
	kept, err := os.ReadFile("famo-pool-1.txt")
	require.NoError(t, err)
	assert.Equal(t, "precious", string(kept))
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, files, 2)

	assert.Contains(t, mustScript(t, "-load famo-pool-2.txt", "lamp"), "Player wins the game!")
	screen = mustScript(t, "", "8", "famo-pool-1.txt", "famo-pool-2.txt", "", "lamp")
	assert.Contains(t, screen, "line 1")
	assert.Contains(t, screen, "Player wins the game!")
}

func TestAFactIsTypedAndHeard(t *testing.T) {
	t.Chdir(t.TempDir())
	const save = "parlour 1\ngame kingdoms-president\nconfig {\"seed\":1,\"order\":[\"lisbon\"]}\n3 name portugal\n0 offer lisbon\n"
	require.NoError(t, os.WriteFile("game.txt", []byte(save), 0o600))
	assert.Contains(t, mustScript(t, "-load game.txt", "tell", "It has trams."), "Player: “It has trams.”")
	assert.Contains(t, mustScript(t, "-load game.txt -seat 3 -bots expert"), "Ada: “")
}

func TestBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-game chess":                     `no game "chess"`,
		"-game famondo -players 9":        "must be from 2 to 6",
		"-game famondo -players many":     "must be a whole number",
		"-game famondo -series both":      `no option "series"`,
		"-game famondo -seat 4":           "must be from 0 to 3",
		"-game famondo -bots genius":      `no bot "genius"`,
		"-game famondo -bots random,":     "2 bots for 3 opponents",
		"-game famondo -pause -1s":        "cannot be negative",
		"-game famondo -name=":            "-name must have",
		"-game famondo -load game.txt":    "goes without them",
		"-load no-such-file.txt":          "no-such-file.txt",
		"famondo":                         "name a game with -game",
		"-game kingdoms -autoAnswer=sure": "true or false",
	} {
		screen, err := script(t, args)
		assert.ErrorContains(t, err, want, args)
		assert.Empty(t, screen, args)
	}
	assert.Contains(t, mustScript(t, "-help"), "-autoAnswer")

	_, err := script(t, easyPool, strings.Repeat("x", 1<<17))
	assert.ErrorIs(t, err, bufio.ErrTooLong)
}

func TestSnapIsARace(t *testing.T) {
	for wait, winner := range map[time.Duration]string{2 * time.Second: "Player", 4 * time.Second: "Ada"} {
		screen := person(t, easySnap+" -pause 1s -reaction 3s", func(typeLine func(string), _ func()) {
			typeLine("")
			time.Sleep(time.Second + wait)
			typeLine("boad")
		})
		assert.Contains(t, screen, winner+" calls “Snap Boadicea!”")
		assert.Equal(t, winner == "Player", !strings.Contains(screen, "Ada calls"))
	}
}

func TestTheScreenDoesNotAnnounceAMatch(t *testing.T) {
	// Bow and Apple are of one set and Oars is not, so only those words may differ.
	const args = "-game famo-snap -players 2 -seed 1 -order bow,"
	matching, other := mustScript(t, args+"apple", "flip", "quit"), mustScript(t, args+"oars", "flip", "quit")
	assert.Equal(t, matching, strings.NewReplacer("Oars", "Apple", "(Grace Darling)", "(William Tell)").Replace(other))
}

func TestCtrlCLeavesCleanly(t *testing.T) {
	for _, args := range []string{"", easyPool, "-game famondo -seat -1"} {
		screen := person(t, args, func(_ func(string), interrupt func()) { interrupt() })
		assert.True(t, strings.HasSuffix(screen, "Goodbye.\n"), args)
	}
}

func TestColourNeedsATerminalThatWantsIt(t *testing.T) {
	for _, test := range []struct {
		terminal bool
		env      map[string]string
		want     string
	}{
		{true, nil, "\x1b[1mx\x1b[0m"},
		{false, nil, "x"},
		{true, map[string]string{"NO_COLOR": "1"}, "x"},
		{true, map[string]string{"TERM": "dumb"}, "x"},
	} {
		var term console
		term.adapt(true, test.terminal, func(name string) string { return test.env[name] })
		assert.Equal(t, test.want, term.paint(bold, "x"), test)
	}
}

func TestALaidSetGoesByItsName(t *testing.T) {
	assert.Regexp(t, `Player \(you\) +1 +\d+ cards +Portugal\n`, mustScript(t, "-game kingdoms -seed 1 -order "+
		"lisbon,london,paris,madrid,oporto,york,rouen,seville,coimbra,oxford,nantes,granada,portugal"))
}

func TestARoundsLastTableIsShownBeforeABotDealsTheNext(t *testing.T) {
	assert.Regexp(t, `(?s)\[Famo!\].*Round 2 begins`, mustScript(t, easyPool+" -rounds 2", "draw", "lamp"))
}

func TestTheNullDeviceIsNoTerminal(t *testing.T) {
	null, err := os.Open(os.DevNull)
	require.NoError(t, err)
	assert.False(t, isTerminal(null))
	require.NoError(t, null.Close())
}

func TestBotsCanBeWatchedToTheEnd(t *testing.T) {
	for _, game := range parlour.Games() {
		args := fmt.Sprintf("-game %s -players %d -seat -1", game.Name, game.MinPlayers)
		assert.Regexp(t, "wins the game!|share the win!", mustScript(t, args), game.Name)
	}
}

// The bots choose the moves, and the test finds each in the menu of the seat that makes it.
func TestEveryGameFitsTheScreenAndOffersItsMoves(t *testing.T) {
	for _, game := range parlour.Games() {
		t.Run(game.Name, func(t *testing.T) {
			m, err := game.New(fmt.Appendf(nil, `{"players":%d,"seed":3}`, game.MaxPlayers))
			require.NoError(t, err)
			s, err := newSitting(&console{colour: true}, &settings{name: strings.Repeat("W", maxName)}, m)
			require.NoError(t, err)
			for !m.Over() && m.Len() < 400 {
				s.seat = m.Actors().First()
				text, err := m.Suggest(t.Context(), s.seat, usualBot, deck.Seed(m.Len()))
				require.NoError(t, err)
				if m.Len()%17 == 0 {
					s.latest, s.picked = table.Update{Moves: m.Len(), Scene: m.Scene(s.seat), Events: m.Events(s.seat, m.Len()-1)}, nil
					findInMenu(t, s, text)
				}
				m, err = m.Play(s.seat, text)
				require.NoError(t, err)
			}
		})
	}
}

func findInMenu(t *testing.T, s *sitting, text string) {
	for {
		for _, line := range slices.Concat(s.narration(s.latest), s.drawTable(), s.drawMoves()) {
			require.LessOrEqual(t, width(line), screenWidth, unpainted(line))
		}
		if s.racing() && !s.choiceOf(text).Race {
			byEnter, err := s.interpret("")
			require.NoError(t, err)
			require.Equal(t, text, byEnter)
			return
		}
		offers := s.offers()
		i := slices.IndexFunc(offers, func(o offer) bool {
			return slices.ContainsFunc(o.moves, func(c play.Choice) bool { return c.Text == text })
		})
		require.GreaterOrEqual(t, i, 0, text)
		if s.choose(offers[i]) == text {
			return
		}
	}
}
