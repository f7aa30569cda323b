package playtest_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/learn"
	"github.com/parlour/parlour/play/playtest"
)

func (v view) Seat() play.Seat { return v.seat }
func (view) Players() int      { return 2 }

// duelEncoding is a user's encoding, which a flaw may break.
func duelEncoding(f flaw) func(config) (*learn.Encoding[view, move], error) {
	return func(c config) (*learn.Encoding[view, move], error) {
		state, _, _ := duelRules("").Start(c)
		texts := []string{"draw", "attack", "allow", "discard c1", "discard c2", "discard c3"}
		switch f {
		case "leaves out a move":
			texts = texts[:2]
		case "numbers a move twice":
			texts = append(texts, "draw")
		}
		return learn.New(state.View(0), learn.Spec[view, move]{
			Moves: func(seat play.Seat, _ []play.Seat) (moves []move) {
				for _, text := range texts {
					moves = append(moves, move{seat, text})
				}
				return moves
			},
			Write: func(w learn.Writer, v view) learn.Writer {
				learn.Cards(&w, "hand", duelPack, v.hand)
				switch {
				case f == "grows with the hand":
					w.Part("cards", v.hand.Len())
				case f == "drops a part" && v.stockSize > 5:
					w.Flag("early", true)
				case f == "depends on the deal":
					w.Part("luck", int(state.stock.Top()))
				case f == "divides by zero":
					w.Part("odds", 1)[0] = float32(math.Inf(1))
				}
				return w
			},
		})
	}
}

func TestAnEncodingIsChecked(t *testing.T) {
	assert.NoError(t, playtest.Check(duelRules(""), plan{Games: 2, Encoding: duelEncoding("")}))
	for flaw, want := range map[flaw]string{
		"leaves out a move":    "the legal move allow has no number",
		"numbers a move twice": `has "draw" twice`,
		"grows with the hand":  `"cards" is not in the layout at this place, or has changed its size`,
		"drops a part":         "the view fills 10 numbers, but the layout has 11",
		"depends on the deal":  "another seed gives another layout",
		"divides by zero":      `"odds" has a number that is not finite`,
	} {
		found := failures(t, playtest.Check(duelRules(""), plan{Games: 2, Encoding: duelEncoding(flaw)}))
		assert.ErrorContains(t, found["learning"], want, flaw)
	}
}
