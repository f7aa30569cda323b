package snap

import (
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

// Scene describes the table as this seat sees it. Its words never announce a
// match, and its Calls list every set, so that players must spot one themselves.
func (v View) Scene() play.Scene {
	scene := play.NewScene(name, v.Seat(), v.actors(), v.Result())
	if v.players == 0 {
		return scene
	}
	scene.Turn = v.turn
	if left, limited := v.FlipsLeft(); limited {
		scene.Notes = []play.Phrase{play.Say("famo-snap.note.flips", play.NumberArg("count", left))}
	}
	scene.Zones = append(scene.Zones, play.OpenZone(play.Aside, play.Row, famo.Joker.Face()))
	for seat := range play.Seat(v.players) {
		stock := play.ClosedZone(play.Stock.Of(seat), play.Pile, len(v.piles.faceDown(seat)))
		table := play.OpenZone(play.Table.Of(seat), play.Pile, play.Faces(v.piles.faceUp(seat)...)...)
		stock.Title, table.Title = play.Say("famo-snap.zone.stock"), play.Say("famo-snap.zone.table")
		scene.Zones = append(scene.Zones, stock, table)
		if len(v.piles.owned(seat)) == 0 {
			scene.Badges = append(scene.Badges, play.Badge{Seat: seat, Text: play.Say("famo-snap.badge.out")})
		}
	}
	if scene.Over {
		return scene
	}

	scene.Prompt = v.prompt()
	for _, m := range v.Legal() {
		scene.Moves = append(scene.Moves, choice(m))
	}
	if v.seat != play.Spectator {
		for set := range famo.Families().Begun(pack) {
			scene.Calls = append(scene.Calls, choice(Snap(v.seat, set.First())))
		}
	}
	return scene
}

func (v *View) prompt() play.Phrase {
	if v.seat == v.turn {
		return play.Say("famo-snap.prompt.flip")
	}
	return play.Say("famo-snap.prompt.wait", play.SeatArg("seat", v.turn))
}

func choice(m Move) play.Choice {
	if m.kind == MoveFlip {
		return play.NewChoice(m, play.Say("famo-snap.move.flip"), play.Pick{Zone: play.Stock.Of(m.Seat())}).WithButton()
	}
	call := play.NewChoice(m, play.Say("famo-snap.move.snap", play.CardArg("card", m.card)))
	call.Race, call.Face = true, new(m.card.Face())
	return call
}
