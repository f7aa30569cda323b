package web

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// A room is a party and the table that it plays at. It outlasts rematches and restarts.
type room struct {
	id    string
	game  match.Game
	data  folder
	pace  table.Config
	pages pages

	mu     sync.Mutex
	now    sitting
	closed bool
	// lockedUntil is when each seat may next make a call.
	lockedUntil [play.MaxSeats]time.Time
}

// A sitting is a room between two changes to its party. It is never modified.
type sitting struct {
	party
	table *table.Table    // nil until the first deal
	lasts context.Context // done once the party has changed, or the room has closed
	end   context.CancelFunc
}

func newRoom(id string, game match.Game, data folder, pace table.Config) *room {
	return &room{id: id, game: game, data: data, pace: pace, now: newSitting(party{}, nil)}
}

func newSitting(p party, t *table.Table) sitting {
	lasts, end := context.WithCancel(context.Background())
	return sitting{p, t, lasts, end}
}

func (r *room) sitting() (sitting, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return sitting{}, errNoRoom
	}
	return r.now, nil
}

func (r *room) resume(p party) error {
	r.now = newSitting(p, nil)
	if p.Deal == 0 {
		return nil
	}
	t, err := table.Open(r.data.journal(r.id, p.Deal), r.config(p), r.game)
	if err != nil {
		return err
	}
	if seats := t.Match().Players(); seats != len(p.Players) {
		return errors.Join(fmt.Errorf("%d players for %d seats", len(p.Players), seats), t.Close())
	}
	r.now.table = t
	return nil
}

// change edits a copy of the party, deals if that is due, and saves it.
// If any of that fails, the room stays as it was.
func (r *room) change(edit func(*party) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return errNoRoom
	}
	old, p, t := r.now, r.now.party, r.now.table
	p.Players = slices.Clone(p.Players)
	err := edit(&p)
	if err != nil {
		return err
	}
	if p.Deal == 0 && p.freeSeat() < 0 {
		p.Deal = 1
	}
	if p.Deal != old.Deal {
		if t, err = r.deal(p); err != nil {
			return err
		}
	}
	if err := r.data.save(r.id, p); err != nil {
		if t != old.table {
			r.clearAway(t, p.Deal)
		}
		return err
	}
	r.now = newSitting(p, t)
	old.end()
	if t != old.table {
		r.clearAway(old.table, old.Deal)
	}
	return r.now.seatBots()
}

func (s sitting) seatBots() (err error) {
	for seat, each := range s.Players {
		if s.table != nil {
			err = errors.Join(err, s.table.SetBot(play.Seat(seat), each.Bot))
		}
	}
	return err
}

func (r *room) deal(p party) (*table.Table, error) {
	m, err := p.newMatch(r.game)
	if err != nil {
		return nil, err
	}
	config := r.config(p)
	r.remove(config.Journal) // a crash in mid-deal leaves one that nobody has seen
	return table.New(m, config)
}

func (r *room) config(p party) table.Config {
	config := r.pace
	config.Journal = r.data.journal(r.id, p.Deal)
	_, config.Bots = p.namesAndBots()
	return config
}

// close stops the game, and keeps its files.
func (r *room) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	r.pages.expiry.Stop()
	r.now.end()
	r.stop(r.now.table)
}

// discard closes the room, and deletes its files.
func (r *room) discard() {
	r.close()
	r.remove(r.data.party(r.id))
	r.remove(r.data.journal(r.id, r.now.Deal))
}

func (r *room) clearAway(t *table.Table, deal int) {
	r.stop(t)
	r.remove(r.data.journal(r.id, deal))
}

func (r *room) stop(t *table.Table) {
	if t == nil {
		return
	}
	if err := t.Close(); err != nil {
		slog.Warn("cannot close a table", "table", r.id, "error", err)
	}
}

func (r *room) remove(path string) {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		slog.Warn("cannot delete a file", "table", r.id, "error", err)
	}
}
