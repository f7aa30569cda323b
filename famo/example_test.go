package famo_test

import (
	"fmt"
	"log"

	"github.com/parlour/parlour/famo"
)

func Example() {
	c, err := famo.ParseCard("h.m.s. victory")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Title(), "is a clue to", c.Character().Title())
	fmt.Println(c.Set())

	_, err = famo.ParseCard("Nelson")
	fmt.Println(err)
	// Output:
	// H.M.S. Victory is a clue to Admiral Nelson
	// [admiral-nelson ships-cannon telescope hms-victory]
	// unknown card "Nelson"; did you mean "admiral-nelson"?
}
