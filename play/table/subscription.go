package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlour/parlour/play"
)

// An Update is the table as one seat now sees it, and all that it saw happen
// since the update before. Its memory is the caller's own.
type Update struct {
	// Moves is how many moves have been made. It is the Seen of a [Move] made
	// from this scene, and where to subscribe from after a break.
	Moves   int          `json:"moves"`
	Scene   play.Scene   `json:"scene"`
	Events  []play.Event `json:"events"`
	Remarks []Remark     `json:"remarks,omitempty"`
	Bots    []string     `json:"bots"`              // by seat; "" is a person
	Stalled bool         `json:"stalled,omitempty"` // a bot cannot move: see [Table.Err]
}

// A Subscription follows a table from one seat, for one goroutine at a time.
// It is only a bookmark in the match's history: the table keeps nothing for it,
// so it needs no closing, and loses nothing however slowly it is read.
type Subscription struct {
	table *Table
	seat  play.Seat
	moves int
	last  *moment // that of the last update; nil before the first
}

// Subscribe follows the table from a seat, or as [play.Spectator], with all that
// happened after the first since moves. With since 0 that includes the deal,
// whose events have Move 0.
func (t *Table) Subscribe(seat play.Seat, since int) (*Subscription, error) {
	now := t.present()
	if seat != play.Spectator && !now.hasSeat(seat) {
		return nil, english.Error(play.ErrNoSuchSeat)
	}
	if _, err := now.match.At(since); err != nil {
		return nil, err
	}
	return &Subscription{table: t, seat: seat, moves: since}, nil
}

// Next returns the first update at once, and after that waits for a change:
// one update may cover several moves. It returns [ErrClosed] when a closed table
// has no more to tell, or ctx's error, after which it can be called again.
func (s *Subscription) Next(ctx context.Context) (Update, error) {
	if s.table == nil {
		return Update{}, english.Error(ErrClosed)
	}
	for ctx.Err() == nil {
		now := s.table.present()
		if s.last == nil || now.differs(s.last) {
			return s.advance(now), nil
		}
		if now.closed {
			return Update{}, english.Error(ErrClosed)
		}
		select {
		case <-now.passed:
		case <-ctx.Done():
		}
	}
	return Update{}, ctx.Err()
}

func (m *moment) differs(from *moment) bool {
	return m.match.Len() != from.match.Len() || !slices.Equal(m.bots, from.bots) || (m.stall == nil) != (from.stall == nil)
}

func (s *Subscription) advance(now *moment) Update {
	events := now.match.Events(s.seat, s.moves)
	if s.last != nil {
		events = slices.DeleteFunc(events, func(e play.Event) bool { return e.Move == 0 }) // the deal is told once
	}
	heard, _ := slices.BinarySearchFunc(now.remarks, s.moves+1, func(r Remark, move int) int { return cmp.Compare(r.Move, move) })
	s.moves, s.last = now.match.Len(), now
	return Update{
		Moves: s.moves, Scene: now.match.Scene(s.seat), Events: events,
		Remarks: append([]Remark(nil), now.remarks[heard:]...), Bots: slices.Clone(now.bots), Stalled: now.stall != nil,
	}
}
