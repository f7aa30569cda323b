package quartets

import (
	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

// Scene describes the table as this seat sees it.
func (v View) Scene() play.Scene {
	scene := play.NewScene(name, v.Seat(), v.actors(), v.Result())
	if v.players == 0 {
		return scene
	}
	scene.Zones = append(scene.Zones, play.ClosedZone(play.Stock, play.Pile, v.stockSize))
	scene.Zones = append(scene.Zones, v.cards.Zones(v.pack.Face, play.AllSeats(v.players))...)
	scene.Groups = v.cards.Groups(v.pack.Face)
	if v.actors().Has(v.Seat()) {
		scene.Prompt = play.Say("ask.prompt")
	}
	for _, m := range v.Legal() {
		scene.Moves = append(scene.Moves, asking.Choice(m, m.Target(), v.pack.spoken(v.pack.contents().byID[m.card])))
	}
	return scene
}
