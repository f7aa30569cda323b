package web

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/parlour/parlour/play"
)

// expireRooms deletes the rooms that nobody visits, until ctx ends.
func (s *Server) expireRooms(ctx context.Context) {
	for started := time.Now(); ; {
		if err := s.sweep(ctx, started); err != nil {
			s.logFailure("cannot expire tables", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(min(s.config.Expiry, time.Minute)):
		}
	}
}

// sweep looks at each room that is due, and deletes the leases that no room can need.
func (s *Server) sweep(ctx context.Context, started time.Time) error {
	if err := s.countRooms(ctx); err != nil {
		return err
	}
	due, err := s.store.List(ctx, roomPrefix, time.Now())
	for _, name := range due {
		r := &room{server: s, id: strings.TrimPrefix(name, roomPrefix)}
		err = errors.Join(err, unlessBeaten(r.expire(ctx, started)))
	}
	stale, unlisted := s.store.List(ctx, leasePrefix, time.Now().Add(-s.config.Expiry))
	for _, name := range stale {
		err = errors.Join(err, unlessBeaten(s.store.Delete(ctx, name, 1)))
	}
	return errors.Join(err, unlisted)
}

// expire deletes the room, or if it has been visited, puts that off.
func (r *room) expire(ctx context.Context, started time.Time) error {
	s := r.server
	if err := r.refresh(ctx); err != nil && !r.Expired {
		if errors.Is(err, errNoTable) {
			return nil
		}
		return err
	}
	var visited time.Time
	if r.due.Before(started) {
		visited = started // no server was running, or it would be gone, so nobody could visit
	}
	for seat := play.Spectator; int(seat) < len(r.Players); seat++ {
		until, err := r.presence(seat).until(ctx, s.store)
		if err != nil {
			return err
		}
		if until.After(visited) {
			visited = until
		}
	}
	if due := visited.Add(s.config.Expiry); due.After(time.Now()) && !r.Expired {
		return s.store.Append(ctx, r.logName(), r.length, due)
	}

	// The mark comes first, so that a rematch cannot slip in once the table has gone.
	next := r.party
	next.Expired = true
	if err := r.store(ctx, next); err != nil {
		return err
	}
	if err := r.deleteTable(ctx, r.Table); err != nil {
		return err
	}
	return s.store.Delete(ctx, r.logName(), r.length)
}

func (s *Server) countRooms(ctx context.Context) error {
	names, err := s.store.List(ctx, roomPrefix, time.Time{})
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rooms = len(names)
	return nil
}
