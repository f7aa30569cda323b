package table

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/internal/abandon"
	"github.com/parlour/parlour/play/match"
)

const (
	// retryAfter is how long a bot waits after its move has failed.
	retryAfter = time.Second
	// stallAfter is how late a bot's answer may be before it shows as stalled.
	stallAfter = time.Second
	// longThought is when a bot's answer is due if there is no pause to set a limit.
	longThought = 5 * time.Second
)

// A lateAnswer is the stall of a bot that is still thinking.
type lateAnswer struct{}

func (lateAnswer) Error() string { return "it has not chosen a move in time" }
func (lateAnswer) Unwrap() error { return context.DeadlineExceeded }

// A clock carries out one plan. It has no goroutine until the bot begins to think.
type clock struct {
	plan   plan
	match  match.Match
	ctx    context.Context // ends when the plan is dropped
	cancel context.CancelFunc
	timer  *time.Timer
	stall  error
}

// setClocks leaves a clock running for each plan of s if this process drives, and no other.
func (t *liveTable) setClocks(s *state) {
	var plans []plan
	if t.driving {
		plans = s.schedule()
	}
	t.clocks = slices.DeleteFunc(t.clocks, func(c *clock) bool {
		if slices.Contains(plans, c.plan) && c.match.Len() == s.match.Len() {
			return false
		}
		c.cancel()
		c.timer.Stop()
		return true
	})
	for _, p := range plans {
		if slices.ContainsFunc(t.clocks, func(c *clock) bool { return c.plan == p }) {
			continue
		}
		c := &clock{plan: p, match: s.match}
		c.ctx, c.cancel = context.WithCancel(context.Background())
		t.clocks = append(t.clocks, c)
		t.start(c, p, s.settings.Pause)
	}
}

// start has the bot think in the last pause before its move may be due.
func (t *liveTable) start(c *clock, p plan, pause time.Duration) {
	c.timer = time.AfterFunc(time.Until(p.soonest())-pause, func() {
		_ = t.locked(c.ctx, func() error { // if it cannot be had, the plan has been dropped
			if c.ctx.Err() == nil {
				t.thinking.Go(func() { t.carryOut(c, p, pause) })
			}
			return nil
		})
	})
}

// carryOut makes the planned move unless the plan is dropped, or else plans to try again.
func (t *liveTable) carryOut(c *clock, p plan, pause time.Duration) {
	text, err := t.think(c, p, pause)
	choice, due := choiceOf(c.match.Scene(p.Seat).Moves, text), p.TurnAt
	if choice.Race && p.Call != "" {
		due = p.CallAt
	}
	move := match.Submission{Seat: p.Seat, Text: text, Seen: c.match.Len(), Remark: t.botRemark(c.match, choice)}
	sleepUntil(c.ctx, due)
	if c.ctx.Err() != nil {
		return
	}
	if err == nil {
		err = t.change(func(s *state) (*state, error) {
			if c.ctx.Err() != nil { // otherwise c.match still stands
				return nil, nil
			}
			m, err := s.match.Submit(move)
			if err != nil {
				return nil, err
			}
			return s.moved(m, p.Timer), nil
		})
	}
	if err != nil {
		t.stall(c, err, func() { t.start(c, p.notBefore(time.Now().Add(retryAfter)), pause) })
	}
}

// think has the bot choose, and stops it with a quarter of its time to spare.
func (t *liveTable) think(c *clock, p plan, pause time.Duration) (text string, err error) {
	ctx, allowed := c.ctx, longThought
	if pause != NoPause {
		allowed = max(time.Until(p.soonest()), 0)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, allowed/4*3)
		defer cancel()
	}
	watchdog := time.AfterFunc(allowed+stallAfter, func() { t.stall(c, lateAnswer{}, func() {}) })
	defer watchdog.Stop()
	defer func() {
		if value := recover(); value != nil {
			err = &play.BotPanic{Seat: p.Seat, Value: fmt.Sprint(value), Stack: string(debug.Stack())}
		}
	}()
	// A fresh seed, as one derived from the game's would tie the bot to the cards.
	return c.match.Suggest(ctx, p.Seat, p.Bot, deck.RandomSeed())
}

// stall shows why a clock's move has not been made, and calls then with the lock
// held. It does neither if the plan has been dropped.
func (t *liveTable) stall(c *clock, cause error, then func()) {
	_ = t.locked(c.ctx, func() error {
		if c.ctx.Err() != nil {
			return nil
		}
		err := fmt.Errorf("the %s bot in seat %d: %w", c.plan.Bot, c.plan.Seat, cause)
		if c.stall == nil && t.host != nil {
			t.host.logStall(t.name, err)
		}
		c.stall = err
		t.publish(func(s *snapshot) { s.stall = t.stalls() })
		then()
		return nil
	})
}

// stalls returns why bots cannot move, or nil.
func (t *liveTable) stalls() error {
	var errs []error
	for _, c := range t.clocks {
		errs = append(errs, c.stall)
	}
	return errors.Join(errs...)
}

func sleepUntil(ctx context.Context, when time.Time) {
	select {
	case <-time.After(time.Until(when)):
	case <-ctx.Done():
	}
}

// waitBriefly waits for bots to stop, but not for one that ignores its context.
func waitBriefly(bots *sync.WaitGroup) {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	abandon.After(ended, func(context.Context) { bots.Wait() })
}
