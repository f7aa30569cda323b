package web

import (
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// A house is all the rooms of one server.
type house struct {
	games []match.Game
	data  folder
	pace  table.Config

	mu    sync.Mutex
	rooms map[string]*room
}

// openHouse resumes the games kept in data. One that cannot be read is logged and left as it is.
func openHouse(games []match.Game, data folder, pace table.Config) (*house, error) {
	h := &house{games: menu(games), data: data, pace: pace, rooms: map[string]*room{}}
	ids, err := data.rooms()
	if err != nil {
		return nil, fmt.Errorf("%w (choose another folder with -data)", err)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, id := range ids {
		if err := h.resume(id); err != nil {
			slog.Warn("cannot resume a table", "file", data.party(id), "error", err)
		}
	}
	return h, nil
}

func (h *house) resume(id string) error {
	p, err := h.data.load(id)
	if err != nil {
		return err
	}
	game, err := match.Find(p.Game, h.games...)
	if err != nil {
		return err
	}
	r := newRoom(id, game, h.data, h.pace)
	if err := r.resume(p); err != nil {
		return err
	}
	h.add(r)
	return nil
}

// openRoom carries out a plan, and returns the host's token too.
func (h *house) openRoom(asked plan) (_ *room, token string, _ error) {
	game, err := match.Find(asked.Game, h.games...)
	if err != nil {
		return nil, "", err
	}
	first, token, err := newParty(game, asked)
	if err != nil {
		return nil, "", err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.rooms) >= maxRooms {
		return nil, "", refuse(http.StatusServiceUnavailable, "All %d tables are in use. Try again later.", maxRooms)
	}
	r := newRoom(strings.ToLower(rand.Text()[:16]), game, h.data, h.pace)
	if err := r.change(func(p *party) error { *p = first; return nil }); err != nil {
		return nil, "", err
	}
	h.add(r)
	return r, token, nil
}

func (h *house) add(r *room) {
	h.rooms[r.id] = r
	r.pages.whenAbandoned(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.rooms[r.id] == r {
			delete(h.rooms, r.id)
			r.discard()
		}
	})
}

func (h *house) room(id string) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r := h.rooms[id]; r != nil {
		return r, nil
	}
	return nil, errNoRoom
}

// close stops every game, and keeps its files.
func (h *house) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		r.close()
	}
	clear(h.rooms)
}
