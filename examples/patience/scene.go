package main

import (
	"math/rand/v2"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/famo"
	"github.com/parlour/parlour/play"
)

var english = famo.PackWords().With(play.Catalogue{
	"gallery.title":         "Gallery",
	"gallery.help":          "Each card that you discard makes room for another. Hang five whole sets to win, before the draw pile runs out.",
	"gallery.draw":          "You turn up {cards}.",
	"gallery.discard":       "You discard {cards}.",
	"gallery.lay":           "You hang {cards}.",
	"zone.aside":            "Gallery",
	"prompt.wait":           "Choose a card to discard.",
	"event.over":            "You win!",
	string(play.ErrNotHeld): "{card} is not on the table.",
})

func (v view) Legal() []move { return v.AppendLegal(nil, v.seat) }

func (v view) Guess(r *rand.Rand) state {
	v.seat = player
	return state{v, deck.Shuffled(v.unseen, deck.Seed(r.Uint64()), 0)}
}

func (v view) Scene() play.Scene {
	scene := play.NewScene("gallery", v.seat, v.Actors(), v.Result())
	scene.Zones = []play.Zone{
		play.ClosedZone(play.Stock, play.Pile, v.unseen.Len()),
		play.OpenZone(play.Aside, play.Sets, play.Faces(v.hung.Cards()...)...),
		play.OpenZone(play.Discard, play.Row, play.Faces(v.discards.Cards()...)...),
		play.OpenZone(play.Table, play.Sets, play.Faces(v.table.Cards()...)...),
	}
	for _, m := range v.Legal() {
		label := play.Say("move.discard", play.CardArg("card", m.card))
		scene.Moves = append(scene.Moves, play.NewChoice(m, label, play.Pick{Card: m.card.String()}))
	}
	return scene
}
