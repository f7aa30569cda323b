package snap_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/famo/snap"
	"github.com/parlour/parlour/play"
)

func Example() {
	game, err := snap.New(snap.Config{Players: 3, Seed: 1, Order: []famo.Card{famo.Mask, famo.Pistol}})
	if err != nil {
		log.Fatal(err)
	}

	// Two of Dick Turpin's clues come up, and both their owners call.
	for _, move := range []snap.Move{
		snap.Flip(0), snap.Flip(1),
		snap.Snap(1, famo.DickTurpin), snap.Snap(0, famo.DickTurpin),
	} {
		if game, err = snap.Apply(game, move); err != nil {
			fmt.Println("Too late:", err)
		}
	}
	fmt.Println("Cards owned:", game.Result().Scores)

	if game, err = play.Run(context.Background(), game, snap.Sensible); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Winners:", game.Result().Winners)
	// Output:
	// Too late: no two top cards are of the Dick Turpin set
	// Cards owned: [14 16 14]
	// Winners: [1]
}
