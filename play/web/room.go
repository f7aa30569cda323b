package web

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// roomPrefix begins the name of each room's log. The log's first record is the
// party, each later one is a new seating, and it is due when the room may expire.
const roomPrefix = "room."

// A room is a party and the table that it plays at, as one request has read them
// from the store. It outlasts rematches and restarts.
type room struct {
	server *Server
	id     string
	length int       // of its log
	due    time.Time // of its log, as last read
	party
}

func (s *Server) findRoom(ctx context.Context, id string) (*room, error) {
	if roomID.FindString(id) != id {
		return nil, words.Error(errNoTable)
	}
	r := &room{server: s, id: id}
	return r, r.refresh(ctx)
}

func (r *room) logName() string { return roomPrefix + r.id }

// refresh reads what has changed.
func (r *room) refresh(ctx context.Context) error {
	log, err := r.server.store.Read(ctx, r.logName(), r.length)
	if err != nil {
		return err
	}
	for i, record := range log.Records {
		if i > 0 && i < len(log.Records)-1 {
			continue // each seating replaces the last
		}
		r.seating = seating{}
		if err := json.Unmarshal([]byte(record), &r.party); err != nil {
			return fmt.Errorf("reading the log %s: %w", r.logName(), err)
		}
	}
	r.length, r.due = log.Len, log.Due
	if log.Len == 0 || r.Expired {
		return words.Error(errNoTable)
	}
	return nil
}

// change edits a copy of the party, deals if that is due, and stores it. If
// another change came first, it edits again. What edit refuses is not stored.
func (r *room) change(ctx context.Context, edit func(*party) error) error {
	for {
		next := r.party
		next.Players = slices.Clone(next.Players)
		if err := edit(&next); err != nil {
			return err
		}
		if next.Deal == r.Deal && slices.Equal(next.Players, r.Players) {
			return nil
		}
		if err := r.advance(ctx, next); !errors.Is(err, table.ErrConflict) {
			return err
		}
		if err := r.refresh(ctx); err != nil {
			return err
		}
	}
}

// advance stores the next party. A new deal's table is made first, under an ID of
// its own, so that a room never lacks its table, and rival deals cannot mix.
func (r *room) advance(ctx context.Context, next party) error {
	if next.Deal == 0 && next.freeSeat() == play.Spectator {
		next.Deal = 1
	}
	if next.Deal == r.Deal {
		return r.store(ctx, next)
	}
	game, err := match.Find(next.Game, r.server.config.Games...)
	if err != nil {
		return err
	}
	m, err := next.newMatch(game)
	if err != nil {
		return err
	}
	next.Table = fmt.Sprintf("%s.%d.%s", r.id, next.Deal, strings.ToLower(rand.Text()[:8]))
	if err := r.server.startTable(ctx, next.seating, m); err != nil {
		return err
	}
	unwanted := r.Table
	err = r.store(ctx, next)
	if errors.Is(err, table.ErrConflict) {
		unwanted = next.Table
	} else if err != nil {
		return err // either table may be the room's
	}
	if err := r.deleteTable(ctx, unwanted); err != nil {
		r.server.logFailure("cannot delete a table", err)
	}
	return err
}

func (r *room) deleteTable(ctx context.Context, id string) error {
	if id == "" {
		return nil
	}
	return r.server.host.Delete(ctx, id)
}

// store appends next to the log, unless that has changed since it was read.
func (r *room) store(ctx context.Context, next party) error {
	record, err := json.Marshal(next.seating)
	if r.length == 0 {
		record, err = json.Marshal(next)
	}
	if err != nil {
		return err
	}
	due := time.Now().Add(r.server.config.Expiry)
	if err := r.server.host.Append(ctx, r.logName(), r.length, due, string(record)); err != nil {
		return err
	}
	r.party, r.length = next, r.length+1
	return nil
}

// strayExpiry is how much longer than a room a table is kept with no move. A
// room deletes its own table, so this is for one that a crash left without a room.
const strayExpiry = 30 * 24 * time.Hour

func (s *Server) startTable(ctx context.Context, seats seating, m match.Match) error {
	config := table.Config{
		Pause: s.config.Pause, Reaction: s.config.Reaction, TurnTimer: s.config.TurnTimer,
		HoldResults: true, Expiry: max(s.config.Expiry, s.config.Expiry+strayExpiry),
	}
	for _, each := range seats.Players {
		config.Bots = append(config.Bots, each.Bot)
	}
	t, err := s.host.Create(ctx, seats.Table, m, config)
	if err != nil {
		return err
	}
	return t.Close()
}

// openTable returns the table of the latest deal. The caller must close it.
func (r *room) openTable(ctx context.Context) (*table.Table, error) {
	for r.Deal > 0 {
		id := r.Table
		t, err := r.server.host.Open(ctx, id)
		if !errors.Is(err, table.ErrNoTable) {
			return t, asOutage(err)
		}
		// A rematch may just have replaced it.
		if err := r.refresh(ctx); err != nil {
			return nil, err
		}
		if r.Table == id {
			return nil, words.Error(errNoTable)
		}
	}
	return nil, words.Error(errNotDealt)
}

// atTable lends use the table of the latest deal.
func (r *room) atTable(ctx context.Context, use func(*table.Table) error) error {
	t, err := r.openTable(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = t.Close() }() // it only lets go
	return use(t)
}

// glance returns the table as a seat sees it now, with no events.
func glance(ctx context.Context, t *table.Table, seat play.Seat) (table.Update, error) {
	subscription, err := t.Resume(seat, t.Match().Len())
	if err != nil {
		return table.Update{}, err
	}
	return subscription.Next(ctx)
}
