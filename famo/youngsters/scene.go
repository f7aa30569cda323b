package youngsters

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/internal/drawing"
	"github.com/parlour/parlour/play"
)

// Scene describes the table as this seat sees it.
func (v View) Scene() play.Scene {
	scene := play.NewScene(name, v.Seat(), v.actors(), v.Result())
	faceUp := play.SeatsOf(v.Seat())
	if v.phase == GameOver {
		faceUp = play.AllSeats(v.players)
	}
	scene.Zones = append([]play.Zone{
		play.ClosedZone(play.Stock, play.Pile, v.stockSize),
		play.OpenZone(play.Aside, play.Row, famo.Joker.Face()),
	}, v.cards.Zones(famo.Card.Face, faceUp)...)
	scene.Groups = v.cards.Groups(famo.Card.Face)
	if v.actors().Has(v.Seat()) {
		scene.Prompt = play.Say(prompts[v.phase])
	}
	for _, m := range v.Legal() {
		if m.kind == MoveDraw {
			scene.Moves = append(scene.Moves, drawing.DrawChoice(m))
		} else {
			scene.Moves = append(scene.Moves, asking.Choice(m, m.Target(), m.card))
		}
	}
	return scene
}

var prompts = map[Phase]string{
	Drawing: "famo-youngsters.prompt.draw",
	Asking:  "ask.prompt",
}
