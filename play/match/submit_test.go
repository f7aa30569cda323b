package match_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

func TestSubmitSettlesRetriesAndRaces(t *testing.T) {
	// After two flips both seats may snap, and seat 0 has.
	m, err := match.Load(strings.NewReader(`parlour 1
game famo-snap
config {"players":3,"seed":1,"order":["boadicea","chariot","lamp"]}
0 flip
1 flip
0 snap boadicea`), snap.Rules().Game())
	require.NoError(t, err)

	for name, test := range map[string]struct {
		sent   match.Submission
		played int
		err    error
	}{
		"up to date":           {match.Submission{Seat: 2, Text: "flip", Seen: 3}, 1, nil},
		"late but still legal": {match.Submission{Seat: 2, Text: "flip", Seen: 2}, 1, nil},
		"sent twice":           {match.Submission{Seat: 0, Text: "SNAP Boadicea", Seen: 2}, 0, nil},
		"sent twice, long ago": {match.Submission{Seat: 0, Text: "flip", Seen: 0}, 0, nil},
		"its seat has moved":   {match.Submission{Seat: 0, Text: "flip", Seen: 2}, 0, match.ErrStale},
		"beaten":               {match.Submission{Seat: 1, Text: "snap boadicea", Seen: 2}, 0, match.ErrStale},
		"wrong anyway":         {match.Submission{Seat: 1, Text: "snap guy-fawkes", Seen: 2}, 0, snap.ErrNoMatch},
		"from the future":      {match.Submission{Seat: 2, Text: "flip", Seen: 4}, 0, match.ErrOutOfRange},
		"no move":              {match.Submission{Seat: 2, Text: "flop", Seen: 3}, 0, play.ErrBadText},
		"takes no remark":      {match.Submission{Seat: 2, Text: "flip", Seen: 3, Remark: "hello"}, 0, match.ErrBadRemark},
	} {
		next, err := m.Submit(test.sent)
		assert.ErrorIs(t, err, test.err, name)
		assert.Equal(t, m.Len()+test.played, next.Len(), name)
	}
	_, err = match.Match{}.Submit(match.Submission{Text: "flip"})
	assert.ErrorIs(t, err, play.ErrNotStarted)
}

const factDue = `parlour 1
game kingdoms-president
config {"seed":"1","order":["lisbon"]}
3 name portugal
0 offer lisbon # a private note
`

func TestARemarkIsOneHarmlessLineThatSurvivesASave(t *testing.T) {
	m := loaded(t, factDue)
	tell := match.Submission{Text: "TELL", Seen: 2, Remark: strings.Repeat("é", match.MaxRemark+1)}
	_, err := m.Submit(tell)
	assert.EqualError(t, err, "a remark can have at most 280 characters")

	tell.Remark = " Tram #28 is\r\n3 accept \x1b \"the\tone\u202e\xff "
	m, err = m.Submit(tell)
	require.NoError(t, err)
	const said = "Tram #28 is 3 accept \"the one\ufffd"
	assert.Equal(t, factDue+"0 tell # "+said+"\n", save(t, m))

	m, err = m.Play(3, "accept")
	require.NoError(t, err)
	for _, m := range []match.Match{m, loaded(t, save(t, m)), at(t, m, 3)} {
		assert.Equal(t, []match.Remark{{Move: 3, Seat: 0, Text: said}}, m.Remarks(0))
		assert.Len(t, m.Remarks(2), 1)
		assert.Empty(t, m.Remarks(3))
	}
	assert.Empty(t, at(t, m, 2).Remarks(0), "it is undone with its move")
}

func TestOtherCommentsAreNoRemarks(t *testing.T) {
	for _, rest := range []string{"0 tell\n# below\n", "0 tell #\n", "0 tell # " + strings.Repeat("a", match.MaxRemark+1) + "\n"} {
		m := loaded(t, factDue+rest)
		assert.Empty(t, m.Remarks(0))
		assert.Equal(t, factDue+rest, save(t, m))
	}
}

func TestMoveEventsNeverRepeatTheDeal(t *testing.T) {
	m := loaded(t, clean)
	deal := at(t, m, 0).Events(0, 0)
	require.NotEmpty(t, deal)
	assert.Empty(t, at(t, m, 0).MoveEvents(0, 0))
	assert.Equal(t, m.Events(0, 0), append(deal, m.MoveEvents(0, 0)...))
	assert.Equal(t, m.Events(0, 1), m.MoveEvents(0, 1))
}
