package pool

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/internal/drawing"
	"github.com/parlour/parlour/play"
)

// Scene describes the table as this seat sees it.
func (v View) Scene() play.Scene {
	scene := play.NewScene(name, v.Seat(), v.actors(), v.result())
	scene.Notes = append(play.RoundNotes(v.Round(), v.Rounds()), play.Say("famo-pool.note.pool", play.NumberArg("count", v.pool())))
	scene.RoundOver, scene.Zones, scene.Groups = v.phase == RoundOver, v.cards.Zones(), v.groups()
	for seat := range play.AllSeats(v.players).All() {
		open := seat == v.seat || seat == v.caller()
		scene.Zones = append(scene.Zones, play.ClosedZone(play.Hand.Of(seat), play.Row, v.HandSize(seat)).OpenIf(open, play.Faces(v.Holds(seat).Cards()...)...))
	}
	if v.caller() != play.Spectator {
		scene.Badges = []play.Badge{{Seat: v.caller(), Text: play.Say("famo-pool.badge.famo")}}
	}
	if v.actors().Has(v.seat) {
		scene.Prompt = play.Say(prompts[v.phase])
	}
	for _, m := range v.Legal() {
		scene.Moves = append(scene.Moves, v.choice(m))
	}
	return scene
}

// groups leaves out a set of which the hand has one card, as that is no plan yet.
func (v *View) groups() (groups []play.Group) {
	hand := v.Hand()
	for set := range famo.Families().Begun(hand) {
		if set.Intersect(hand).Len() > 1 {
			head := set.First().Face()
			groups = append(groups, play.Group{ID: head.Group, Title: head.Title, Missing: play.Faces(set.Minus(hand).Cards()...)})
		}
	}
	return groups
}

var prompts = map[Phase]string{
	Drawing:    "famo-pool.prompt.draw",
	Discarding: "famo-pool.prompt.discard",
	RoundOver:  "prompt.next",
}

func (v *View) choice(m Move) play.Choice {
	switch m.kind {
	case MoveDraw:
		return drawing.DrawChoice(m)
	case MoveTake:
		return drawing.TakeChoice(m, v.cards.Discards.Top())
	case MoveDiscard:
		return play.NewChoice(m, play.Say("move.discard", play.CardArg("card", m.card)), play.Pick{Card: m.card.String()})
	default:
		return play.NewChoice(m, play.Say("move.next"))
	}
}
