package play_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlour/parlour/play"
)

var anySeat = rapid.Map(
	rapid.OneOf(rapid.IntRange(-1, play.MaxSeats), rapid.SampledFrom([]int{math.MinInt, 64, 256, math.MaxInt})),
	func(n int) play.Seat { return play.Seat(n) })

func seatsWhere(in func(play.Seat) bool) []play.Seat {
	seats := []play.Seat{}
	for seat := range play.Seat(play.MaxSeats) {
		if in(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func TestSeatsBehaveAsASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		given, one := rapid.SliceOf(anySeat).Draw(t, "seats"), anySeat.Draw(t, "seat")
		in := func(s play.Seat) bool { return slices.Contains(given, s) }
		seats, want := play.SeatsOf(given...), seatsWhere(in)

		require.Equal(t, want, seats.List())
		require.Equal(t, len(want), seats.Len())
		require.Equal(t, len(want) == 0, seats.IsEmpty())
		require.Equal(t, slices.Contains(want, one), seats.Has(one))
		require.Equal(t, seatsWhere(func(s play.Seat) bool { return in(s) || s == one }), seats.With(one).List())
		require.Equal(t, seatsWhere(func(s play.Seat) bool { return in(s) && s != one }), seats.Without(one).List())

		want = append(want, play.Spectator)
		require.Equal(t, want[0], seats.First())
		for i, seat := range want {
			require.Equal(t, seat, seats.At(i))
		}
		require.Equal(t, play.Spectator, seats.At(-1))
		require.Equal(t, play.Spectator, seats.At(math.MaxInt))
		onward := seatsWhere(func(s play.Seat) bool { return in(s) && s >= one })
		require.Equal(t, append(onward, want...)[0], seats.From(one))
	})
}

func TestSeatsCombine(t *testing.T) {
	a, b := play.SeatsOf(0, 1, 15), play.SeatsOf(1, 2)
	assert.Equal(t, "[0 1 2 15]", a.Union(b).String())
	assert.Equal(t, "[1]", a.Intersect(b).String())
	assert.Equal(t, "[0 15]", a.Minus(b).String())
}

func TestAllSeats(t *testing.T) {
	for _, players := range []int{math.MinInt, -1, 0, 1, 4, 15, 16, 17, math.MaxInt} {
		assert.Equal(t, seatsWhere(func(s play.Seat) bool { return int(s) < players }), play.AllSeats(players).List())
	}
}

func TestLeftIsTheNextSeatUp(t *testing.T) {
	assert.Equal(t, play.Seat(2), play.Seat(1).Left(3))
	assert.Equal(t, play.Seat(0), play.Seat(2).Left(3))
}

func TestAllWithTheTopScoreWinOnceTheGameIsOver(t *testing.T) {
	scores := []int{-2, -1, -3, -1}
	assert.Equal(t, play.Result{Scores: scores, Winners: []play.Seat{1, 3}}, play.NewResult(scores, true))
	assert.Equal(t, play.Result{Scores: scores, Winners: []play.Seat{}}, play.NewResult(scores, false))
	assert.Zero(t, play.Leaders(nil))
}

func TestSeatsAreAJSONArray(t *testing.T) {
	seats := play.SeatsOf(3, 0)
	text, err := json.Marshal(seats)
	assert.NoError(t, err)
	assert.Equal(t, "[0,3]", string(text))

	var read play.Seats
	assert.NoError(t, json.Unmarshal(text, &read))
	assert.NoError(t, json.Unmarshal([]byte("null"), &read))
	assert.Error(t, json.Unmarshal([]byte("[1,16]"), &read))
	assert.Error(t, json.Unmarshal([]byte("[-1]"), &read))
	assert.Equal(t, seats, read)
}

func TestGoingRoundTheTable(t *testing.T) {
	assert.Equal(t, []play.Seat{4, 0, 2}, play.SeatsOf(0, 2, 4).Clockwise(3))
	assert.Empty(t, play.Seats{}.Clockwise(0))
	assert.Equal(t, []play.Seat{3, 0}, []play.Seat{play.Seat(0).Right(4), play.Seat(1).Right(4)})
	assert.Equal(t, []play.Seat{3, play.Spectator}, []play.Seat{play.Seat(3).OrSpectator(4), play.Seat(4).OrSpectator(4)})
	assert.Equal(t, []int{0, 7, 0}, []int{play.OfSeat([]int{7}, -1), play.OfSeat([]int{7}, 0), play.OfSeat([]int{7}, 1)})
}
