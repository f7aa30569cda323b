package web

import (
	"net/http"
	"sync"
	"time"

	"github.com/parlour/parlour/play"
)

// pages counts the pages that are open on a room, and times how long there have been none.
type pages struct {
	mu     sync.Mutex
	open   map[play.Seat]int
	expiry *time.Timer
}

// whenAbandoned must be called before the other methods.
func (p *pages) whenAbandoned(expire func()) {
	p.open, p.expiry = map[play.Seat]int{}, time.AfterFunc(abandonedAfter, expire)
}

// enter counts a page in. Each seat has a limit of its own, so that spectators
// cannot crowd the players out.
func (p *pages) enter(seat play.Seat) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case seat == play.Spectator && p.open[seat] >= maxSpectators:
		return refuse(http.StatusTooManyRequests, "This table already has %d spectators.", maxSpectators)
	case seat != play.Spectator && p.open[seat] >= maxPages:
		return refuse(http.StatusTooManyRequests, "Your seat is already open in %d pages. Close one of them.", maxPages)
	}
	p.open[seat]++
	p.expiry.Stop()
	return nil
}

func (p *pages) leave(seat play.Seat) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.open[seat]--; p.open[seat] == 0 {
		delete(p.open, seat)
	}
	if len(p.open) == 0 {
		p.expiry.Reset(abandonedAfter)
	}
}
