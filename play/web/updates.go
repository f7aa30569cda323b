package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

// An update is all that a page is ever told about its room.
type update struct {
	Game    string    `json:"game"`
	Deal    int       `json:"deal"`
	Seat    play.Seat `json:"seat"`
	Players []player  `json:"players"` // without their keys

	*table.Update // nil until the first deal
}

// A bookmark is how far a page has followed its room.
type bookmark struct{ deal, moves int }

// streamUpdates sends a seat's updates as server-sent events, until the page closes.
func streamUpdates(w http.ResponseWriter, req *http.Request, r *room, seat play.Seat) error {
	if err := r.pages.enter(seat); err != nil {
		return err
	}
	defer r.pages.leave(seat)

	var mark bookmark // what is missing or unreadable counts as 0, the very beginning
	mark.deal, _ = strconv.Atoi(req.FormValue("deal"))
	mark.moves, _ = strconv.Atoi(req.FormValue("seen"))

	w.Header().Set("Content-Type", "text/event-stream")
	stream := http.NewResponseController(w)
	send := func(u update) error {
		text, err := json.Marshal(u)
		if err != nil {
			return err
		}
		_ = stream.SetWriteDeadline(time.Now().Add(patience)) // on a dead connection, the write fails too
		if _, err := fmt.Fprintf(w, "data: %s\n\n", text); err != nil {
			return err
		}
		return stream.Flush()
	}
	for req.Context().Err() == nil {
		now, err := r.sitting()
		if err != nil || r.follow(req.Context(), now, seat, &mark, send) != nil {
			break // it is too late for a refusal: the page will reconnect, and get one then
		}
	}
	return nil
}

// follow sends updates until ctx or the sitting ends.
func (r *room) follow(ctx context.Context, now sitting, seat play.Seat, mark *bookmark, send func(update) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(now.lasts, cancel)()

	u := update{Game: now.Game, Deal: now.Deal, Seat: seat}
	for _, each := range now.Players {
		u.Players = append(u.Players, player{Name: each.Name, Bot: each.Bot})
	}
	if now.table == nil {
		if err := send(u); err != nil {
			return err
		}
		<-ctx.Done()
		return nil
	}

	made := now.table.Match().Len()
	if mark.deal != now.Deal || mark.moves > made {
		*mark = bookmark{deal: now.Deal}
	}
	subscription, err := now.table.Subscribe(seat, max(mark.moves, made-maxCatchUp, 0))
	if err != nil {
		return err
	}
	narrator := r.narrator(now.party)
	for {
		next, err := subscription.Next(ctx)
		if err != nil {
			<-ctx.Done() // a table is closed only after its sitting has ended
			return nil
		}
		next.Scene, next.Events = narrator.Scene(unannounced(next.Scene)), narrator.Events(next.Events)
		u.Update, mark.moves = &next, next.Moves
		if err := send(u); err != nil {
			return err
		}
	}
}

// unannounced leaves out what would tell a player that there is a race to be won.
func unannounced(scene play.Scene) play.Scene {
	scene.Actors = nil
	scene.Moves = slices.DeleteFunc(scene.Moves, func(move play.Choice) bool { return move.Race })
	return scene
}

func (r *room) narrator(p party) play.Narrator {
	names, _ := p.namesAndBots()
	return play.Narrator{Words: r.game.Words, Names: names}
}
