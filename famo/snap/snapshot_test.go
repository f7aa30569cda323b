package snap_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

func TestBadSnapshotsAreRefused(t *testing.T) {
	for cause, tamper := range map[string]func(*snapshot){
		"players is 11":              func(j *snapshot) { j.Players = 11 },
		"stocks must have one entry": func(j *snapshot) { j.Players = 3 },
		"flips is 100001":            func(j *snapshot) { j.Flips = 100_001 },
		"flipsLeft is 1":             func(j *snapshot) { j.FlipsLeft = 1 },
		"there is no phase":          func(j *snapshot) { j.Phase = "none" },
		"turn is 2":                  func(j *snapshot) { j.Turn = 2 },
		"lamp appears twice":         func(j *snapshot) { j.Stocks[0] = append(j.Stocks[0], famo.Lamp) },
		"boadicea is missing":        func(j *snapshot) { j.Tables[0] = j.Tables[0][1:] },
		"joker does not belong":      func(j *snapshot) { j.Tables[0][0] = famo.Joker },
		"an entry of claimed is 3":   func(j *snapshot) { j.Claimed[0] = 3 },
		"claimed must have one":      func(j *snapshot) { j.Claimed = []int{0} },
		"a seat in unseen is 2":      func(j *snapshot) { j.Unseen = []play.Seat{2} },
		"no card left from the deal": func(j *snapshot) { j.Claimed[0] = 2 },
		"than it was dealt":          func(j *snapshot) { j.Claimed[1] = 0 },
		"a match can still show":     func(j *snapshot) { j.Phase = "game-over" },
		"should be over":             func(j *snapshot) { j.Flips = 5 },
		"game should be over":        func(j *snapshot) { j.Stocks = endgame(t, true).Stocks },
		"turn must be -1":            func(j *snapshot) { j.Flips, j.Phase = 5, "game-over" },
		"the last flip came after":   func(j *snapshot) { *j = endgame(t, true); j.Flips = 5 },
		"due to flip has no cards": func(j *snapshot) {
			j.Players, j.Turn, j.Unseen = 3, 2, []play.Seat{}
			j.Stocks, j.Tables, j.Claimed = append(j.Stocks, cards{}), append(j.Tables, cards{}), append(j.Claimed, 0)
		},
	} {
		j := endgame(t, false)
		tamper(&j)
		s, err := j.state()
		assert.ErrorIs(t, err, play.ErrBadSnapshot, cause)
		assert.ErrorContains(t, err, cause)
		assert.Zero(t, s)
	}
}
