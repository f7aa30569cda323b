package notation_test

import (
	"fmt"

	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/notation"
)

type swap struct {
	seat, with play.Seat
	card       famo.Card
}

func (s swap) Seat() play.Seat { return s.seat }
func (s swap) String() string  { return fmt.Sprintf("swap %v with %d", s.card, s.with) }

func Example() {
	words := famo.PackWords().With(play.Catalogue{"swaps.moves": "swap CARD with SEAT"})
	parseMove := func(seat play.Seat, text string) (swap, error) {
		in := notation.NewReader(words, "swaps.moves", seat, text)
		in.Expect("swap")
		c := notation.Name(in, famo.ParseCard, "with")
		in.Expect("with")
		return notation.Finish(in, swap{seat, in.Seat(), c})
	}

	fmt.Println(parseMove(0, "Swap H.M.S. Victory with @2"))
	_, err := parseMove(0, "swap lmap with 2")
	fmt.Println(err)
	_, err = parseMove(0, "pass")
	fmt.Println(err)
	// Output:
	// swap hms-victory with 2 <nil>
	// nothing here is called "lmap"; did you mean "lamp"?
	// cannot read "pass" as a move; the moves are swap CARD with SEAT
}
