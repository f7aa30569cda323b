package parlour_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// after returns a game of ours after some moves, each as in a save.
func after(t *testing.T, game, config string, moves ...string) match.Match {
	t.Helper()
	m, err := parlour.Load(strings.NewReader("parlour 1\ngame " + game + "\nconfig " + config + "\n" + strings.Join(moves, "\n")))
	require.NoError(t, err)
	return m
}

// offered returns the prompt and the buttons that some picked cards lead to. A costly move ends in "!".
func offered(t *testing.T, m match.Match, seat play.Seat, cards ...string) (prompt string, buttons []string) {
	t.Helper()
	scene := m.Scene(seat)
	menu := play.Narrator{Words: m.Game().Words}.Menu(scene)
	for _, id := range cards {
		var found bool
		menu, found = menu.After(play.Pick{Card: id})
		require.True(t, found, id)
	}
	for _, i := range menu.Buttons {
		buttons = append(buttons, scene.Moves[i].Text+map[bool]string{true: "!"}[scene.Moves[i].Costly])
	}
	return menu.Prompt.Text, buttons
}

func TestTheHonestAnswerIsAButtonAndTheCostlyOneIsMarked(t *testing.T) {
	const kingdoms = `{"seed":1,"order":["bristol","london","york"]}`
	_, buttons := offered(t, after(t, "kingdoms", kingdoms, "0 ask 1 london"), 1)
	assert.Equal(t, []string{"give", "refuse!"}, buttons)
	_, buttons = offered(t, after(t, "kingdoms", kingdoms, "0 ask 1 york"), 1)
	assert.Equal(t, []string{"refuse"}, buttons)

	const famondo = `{"players":2,"seed":1,"order":["overslept-1","umbrella-1","wolf","umbrella-2","lion","panda","koala"]}`
	_, buttons = offered(t, after(t, "famondo", famondo, "0 draw", "0 play overslept-1 on 1"), 1)
	assert.Equal(t, []string{"play umbrella-1", "allow!"}, buttons)
}

func TestFamondoSaysWhatToPickAndWhatIsLacking(t *testing.T) {
	m := after(t, "famondo", `{"players":2,"seed":1,"order":["adoption-1","tiger","wolf","bison","lion","panda","koala"]}`, "0 draw")
	prompt, _ := offered(t, m, 0, "adoption-1")
	assert.Contains(t, prompt, "Choose the card to adopt")

	var lacking []string
	scene := play.Narrator{Words: m.Game().Words}.Scene(m.Scene(0))
	for _, goal := range scene.Groups {
		for _, face := range goal.Missing {
			lacking = append(lacking, face.Title.Text)
		}
	}
	assert.Equal(t, []string{"Asia", "Oceania", "Americas", "Parent", "Child"}, lacking)
	require.Len(t, scene.Legend, 9)
	assert.Contains(t, scene.Legend[8].Note.Text, "the attack fails")
	assert.Empty(t, m.Scene(play.Spectator).Groups)
}

func TestThePresidentIsARoleThatIsNotRanked(t *testing.T) {
	scene := after(t, "kingdoms-president", `{"seed":1,"first":1}`).Scene(play.Spectator)
	require.Len(t, scene.Roles, 1)
	assert.Equal(t, play.Seat(0), scene.Roles[0].Seat)
	assert.Equal(t, []play.Seat{1, 2, 3}, scene.Ranking())
}

func TestEveryCallShowsItsSet(t *testing.T) {
	calls := after(t, "famo-snap", `{"seed":1}`).Scene(0).Calls
	require.Len(t, calls, 11)
	for _, call := range calls {
		assert.Equal(t, call.Text, "snap "+call.Face.Group)
	}
}

func TestARoundIsOverExactlyWhenTheNextIsToBeDealt(t *testing.T) {
	for _, name := range []string{"famo-pool", "kingdoms", "famondo", "famondo-simple"} {
		m := after(t, name, `{"seed":1,"rounds":2}`)
		for over := false; !over; {
			seat := m.Actors().First()
			over = slices.Contains(m.Legal(seat), "next")
			require.Equal(t, over, m.Scene(play.Spectator).RoundOver, name)
			move, err := m.Suggest(t.Context(), seat, "sensible", 1)
			require.NoError(t, err)
			m, err = m.Play(seat, move)
			require.NoError(t, err)
		}
		assert.False(t, m.Scene(0).RoundOver, name)
	}
}

func TestEveryGameListsAndDrawsItsPack(t *testing.T) {
	for _, game := range parlour.Games() {
		m, err := game.New(nil)
		require.NoError(t, err)
		dealt := 0
		for _, zone := range m.Scene(0).Zones {
			dealt += zone.Count
		}
		faces, err := game.Faces(nil)
		require.NoError(t, err)
		require.Len(t, faces, dealt, game.Name)
		for _, face := range faces {
			svg := game.SVG(face, play.FullCard)
			assert.True(t, strings.Contains(svg, "<path") || face.Sign != "", "%s has no picture", face.ID)
			if game.Name == "kingdoms-president" && face.Kind == "town" {
				assert.Equal(t, play.Face{ID: face.ID, Title: face.Title, Kind: "town"}, face, "a Town gives no clue")
			}
		}
		_, err = game.Faces([]byte(`{"players":99}`))
		assert.ErrorIs(t, err, play.ErrBadConfig)
	}

	kingdoms, err := match.Find("kingdoms", parlour.Games()...)
	require.NoError(t, err)
	faces, err := kingdoms.Faces([]byte(`{"series":"both"}`))
	require.NoError(t, err)
	require.Len(t, faces, 111)
	assert.Contains(t, kingdoms.In("fr").SVG(faces[1], play.SmallCard), ">Londres<")
	assert.Contains(t, kingdoms.SVG(faces[1], play.FullCard), ">Oxford<")
}
