package table

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// retryAfter is how long a bot waits after its move has failed.
const retryAfter = time.Second

// A clock times the move that a bot will make for one seat.
type clock struct {
	cancel context.CancelFunc
	// call is the race that the bot has its eye on, and callAt when it will
	// react. They outlast other moves, or brisk play would never let it call.
	call   string
	callAt time.Time
}

func (c *clock) stop() {
	if c.cancel != nil {
		c.cancel()
	}
}

// A plan says when a bot moves. The times are fixed before it thinks, so they
// can depend on neither its cards nor its thoughts.
type plan struct {
	match  match.Match
	seat   play.Seat
	moves  []play.Choice // those of the seat's scene
	bot    string
	turnAt time.Time // for an ordinary move
	callAt time.Time // for a move marked Race
}

func (t *Table) windClocks() {
	for seat := range t.clocks {
		t.windClock(play.Seat(seat))
	}
}

// windClock drops what was planned for seat, and plans afresh.
func (t *Table) windClock(seat play.Seat) {
	now, started, c := t.present(), time.Now(), &t.clocks[seat]
	c.stop()
	isBot := now.bots[seat] != ""
	if !now.match.Actors().Has(seat) || !isBot && t.config.TurnTimer == 0 {
		*c = clock{}
		return
	}

	moves := now.match.Scene(seat).Moves
	p := plan{match: now.match, seat: seat, moves: moves}
	if isBot {
		p.bot, p.turnAt = now.bots[seat], started.Add(t.config.Pause)
		p.callAt = p.turnAt
		if i := slices.IndexFunc(moves, func(m play.Choice) bool { return m.Race }); i < 0 {
			c.call = ""
		} else {
			if c.call != moves[i].Text {
				c.call, c.callAt = moves[i].Text, started.Add(reaction(p.bot, t.config.Reaction))
			}
			p.callAt = c.callAt
		}
	} else {
		if !slices.ContainsFunc(moves, func(m play.Choice) bool { return !m.Race }) {
			return // the table is not waiting for this seat
		}
		p.bot, p.turnAt = t.config.StandIn, started.Add(t.config.TurnTimer)
		p.callAt = p.turnAt
	}

	ctx, cancel := context.WithCancel(context.Background())
	c.cancel = cancel
	t.running.Go(func() {
		for !t.carryOut(ctx, p) {
			p.turnAt = time.Now().Add(retryAfter)
			p.callAt = p.turnAt
		}
	})
}

// reaction varies at random, so that of equal bots no seat is always the quickest.
func reaction(bot string, usual time.Duration) time.Duration {
	switch bot {
	case "expert":
		usual /= 2
	case "forgetful":
		usual *= 2
	}
	return usual - usual/4 + rand.N(max(usual/2, 1))
}

// carryOut makes the planned move unless ctx ends, and reports false if it failed.
func (t *Table) carryOut(ctx context.Context, p plan) bool {
	text, err := t.think(ctx, p)
	choice, due := choiceOf(p.moves, text), p.turnAt
	if choice.Race {
		due = p.callAt
	}
	remark := t.botRemark(p.match, choice)
	sleepUntil(ctx, due)

	t.mu.Lock()
	defer t.mu.Unlock()
	if ctx.Err() != nil { // every change cancels it, so otherwise p.match still stands
		return true
	}
	var next match.Match
	if err == nil {
		next, err = p.match.Play(p.seat, text)
	}
	if err == nil {
		err = t.commit(next, match.Move{Seat: p.seat, Text: text}, remark)
	}
	if err != nil {
		t.publish(func(m *moment) { m.stall = fmt.Errorf("the %s bot in seat %d: %w", p.bot, p.seat, err) })
	}
	return err == nil
}

// think has the bot choose in the last pause before its move may be due, and
// stops it with a quarter of that time to spare.
func (t *Table) think(ctx context.Context, p plan) (string, error) {
	due := p.turnAt
	if p.callAt.Before(due) {
		due = p.callAt
	}
	if sleepUntil(ctx, due.Add(-t.config.Pause)); ctx.Err() != nil {
		return "", ctx.Err()
	}
	if t.config.Pause != NoPause {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(due)/4*3)
		defer cancel()
	}
	// A fresh seed, as one derived from the game's would tie the bot to the cards.
	return p.match.Suggest(ctx, p.seat, p.bot, deck.RandomSeed())
}

func sleepUntil(ctx context.Context, when time.Time) {
	select {
	case <-time.After(time.Until(when)):
	case <-ctx.Done():
	}
}
