package kingdoms_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

func Example() {
	state, err := kingdoms.New(kingdoms.Config{Series: kingdoms.Eastern, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	if state, err = play.Run(context.Background(), state, kingdoms.Sensible); err != nil {
		log.Fatal(err)
	}
	view := state.View(play.Spectator)
	for _, seat := range state.Result().Winners {
		fmt.Println("seat", seat, "wins with", view.Table(seat).Intersect(view.Series().Kingdoms()))
	}
	// Output:
	// seat 0 wins with [italy denmark greece]
	// seat 2 wins with [russia germany austria]
}

func ExampleParseCard() {
	town, err := kingdoms.ParseCard("Oslo")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(town.Title(), "is in", town.Kingdom().Title(), town.Set())
	// Output: Christiania is in Norway [norway christiania bergen trondheim]
}
