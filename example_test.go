package parlour_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
)

// One loop plays any game: it knows no rules, and picks from what the scene offers.
func Example() {
	match, err := parlour.New("famo-youngsters", []byte(`{"players": 2, "seed": 7}`))
	if err != nil {
		log.Fatal(err)
	}
	for !match.Over() {
		seat := match.Actors().First()
		choices := match.Scene(seat).Moves
		if match, err = match.Play(seat, choices[0].Text); err != nil {
			log.Fatal(err)
		}
	}

	narrator := play.Narrator{Words: match.Game().Words, Names: []string{"North", "South"}}
	for _, line := range narrator.Lines(match.LastEvents(play.Spectator)) {
		fmt.Println(line)
	}
	// Output:
	// North asks South for H.M.S. Victory.
	// South hands H.M.S. Victory to North.
	// North lays a set face down.
	// North wins the game!
}

func ExampleLoad() {
	match, err := parlour.Load(strings.NewReader(`
		parlour 1
		game FAMO Pool
		config {"players": 2, "seed": 7, "order": ["H.M.S. Victory"]}

		0 Draw
		0 discard H.M.S. Victory  # a mistake?
	`))
	if err != nil {
		log.Fatal(err)
	}
	if err := match.Save(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// parlour 1
	// game famo-pool
	// config {"players":2,"seed":"7","order":["hms-victory"]}
	// 0 draw
	// 0 discard hms-victory # a mistake?
}
