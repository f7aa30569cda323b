package web

import (
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

// The bodies of the requests that a seated player can make.
type (
	moveRequest struct {
		Deal   int    `json:"deal"`
		Seen   int    `json:"seen"`
		Move   string `json:"move"`
		Remark string `json:"remark"`
	}
	restRequest struct {
		Resting bool `json:"resting"`
	}
	rematchRequest struct {
		Deal int `json:"deal"` // the one that has ended
	}
)

// move plays for seat. The table settles races and retries.
func (r *room) move(seat play.Seat, asked moveRequest) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.now.table
	switch {
	case t == nil:
		return errNotDealt
	case asked.Deal != r.now.Deal:
		return refuse(http.StatusConflict, "That move was meant for another game.")
	}

	// Without a lockout, trying every call would beat spotting the right one.
	call := isCall(t, seat, asked.Move)
	if wait := time.Until(r.lockedUntil[seat]); call && wait > 0 {
		return lockedOut("Wait a moment after a wrong call.", wait)
	}
	err := t.Play(table.Move{Seat: seat, Text: asked.Move, Seen: asked.Seen, Remark: asked.Remark})
	if !errors.Is(err, play.ErrIllegalMove) {
		return err
	}
	why := r.narrator(r.now.party).Explain(err)
	if !call {
		return refuse(http.StatusConflict, "%s", why)
	}
	r.lockedUntil[seat] = time.Now().Add(lockout)
	return lockedOut(why, lockout)
}

func isCall(t *table.Table, seat play.Seat, text string) bool {
	m := t.Match()
	move, err := m.ParseMove(seat, text)
	return err == nil && slices.ContainsFunc(m.Scene(seat).Calls, func(c play.Choice) bool { return c.Text == move.Text })
}

func lockedOut(why string, wait time.Duration) refusal {
	return refusal{status: http.StatusConflict, Message: why, Lockout: wait.Milliseconds()}
}

// fill gives the free seats to bots, which starts the game.
func (r *room) fill(play.Seat, struct{}) error {
	return r.change(func(p *party) error {
		for seat := p.freeSeat(); seat >= 0; seat = p.freeSeat() {
			p.seatBot(seat, standIn)
		}
		return nil
	})
}

// rest lends the player's seat to a bot, or takes it back.
func (r *room) rest(seat play.Seat, asked restRequest) error {
	return r.change(func(p *party) error {
		if p.Players[seat].Bot = ""; asked.Resting {
			p.Players[seat].Bot = standIn
		}
		return nil
	})
}

// rematch deals again, once however many players ask.
func (r *room) rematch(_ play.Seat, asked rematchRequest) error {
	return r.change(func(p *party) error {
		switch {
		case p.Deal == 0:
			return errNotDealt
		case asked.Deal != p.Deal:
			return nil
		case !r.now.table.Match().Over():
			return refuse(http.StatusConflict, "This game is not over yet.")
		}
		p.Deal++
		for seat, each := range p.Players {
			if each.Key != "" {
				p.Players[seat].Bot = "" // or the new game could be over before they are back
			}
		}
		return nil
	})
}
