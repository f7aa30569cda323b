// Package table runs a live match among people and bots, and settles what
// happens between the moves: races, retries, lost connections, players who walk
// away, and crashes. It has no network code.
//
// [New] seats the players at a [Table]. Each player or spectator follows it
// through a [Subscription], and players send each [Move] to [Table.Play].
package table

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// A Table is a match in progress, made by [New] or [Open]. It is safe for
// concurrent use. It does not know who is calling: a front-end must make sure
// that people speak and subscribe for their own seats only.
//
// The zero Table is closed.
type Table struct {
	config Config
	// now is read without the lock, so that nobody who watches can hold up a
	// move, or be held up by the disk.
	now atomic.Pointer[moment]

	mu      sync.Mutex // held to replace now, and guards what follows
	journal *journal   // nil if there is none
	clocks  []clock    // by seat
	running sync.WaitGroup
}

// A moment is all that can be seen of a table. It never changes once published.
type moment struct {
	match   match.Match
	remarks []Remark
	bots    []string // by seat
	stall   error    // why a bot's move failed
	closed  bool
	passed  chan struct{} // closed when a later moment is published
}

// A Move is a player's move, with the scene that it was made from.
type Move struct {
	Seat play.Seat `json:"seat"`
	Text string    `json:"text"`
	// Seen is the [Update.Moves] of the scene that the player was looking at.
	Seen int `json:"seen"`
	// Remark is what the player says, if the move's [play.Choice] has a Remark.
	// It may be empty, and has at most [MaxRemark] characters.
	Remark string `json:"remark,omitempty"`
}

// New starts a table at which m goes on. The caller must close it.
func New(m match.Match, config Config) (*Table, error) {
	config, err := config.resolved(m)
	if err != nil {
		return nil, err
	}
	var log *journal
	if config.Journal != "" {
		if log, err = createJournal(config.Journal, m); err != nil {
			return nil, journalError(err)
		}
	}
	return start(m, nil, config, log), nil
}

// Open resumes the table whose journal is at path, and goes on appending to it.
// Every move that was acknowledged is there. A last line that has no newline was
// torn by a crash, and is dropped. If Open fails, the file is left as it was.
//
// A journal holds the match and the remarks, so config must name the bots again.
// Its Journal is ignored.
func Open(path string, config Config, games ...match.Game) (*Table, error) {
	log, m, remarks, err := openJournal(path, games)
	if err != nil {
		return nil, fmt.Errorf("opening the journal: %w", err)
	}
	if config, err = config.resolved(m); err != nil {
		_ = log.file.Close() // nothing was written
		return nil, err
	}
	return start(m, remarks, config, log), nil
}

func start(m match.Match, remarks []Remark, config Config, log *journal) *Table {
	t := &Table{config: config, journal: log, clocks: make([]clock, m.Players())}
	t.now.Store(&moment{match: m, remarks: remarks, bots: config.Bots, passed: make(chan struct{})})
	t.mu.Lock()
	defer t.mu.Unlock()
	t.windClocks()
	return t
}

// present returns the latest moment. A table that was never started is closed.
func (t *Table) present() *moment {
	if now := t.now.Load(); now != nil {
		return now
	}
	return &moment{closed: true}
}

// Match returns the match as it stands. It can show any hand, and is not for the players.
func (t *Table) Match() match.Match { return t.present().match }

// Err says why a bot's move could not be played, such as a full disk, or returns
// nil. The bot tries again each second, and the next move clears the error.
func (t *Table) Err() error { return t.present().stall }

// Play plays a person's move. When it returns nil the move is in the journal,
// and otherwise nothing has changed.
//
// A move made from an older scene is played if it is still legal and its seat
// has not moved since. If that seat's next move was this very one, it has been
// sent twice, and Play returns nil without playing it again. A move that came
// too late gets [ErrStale], and one that was wrong anyway gets the game's refusal.
func (t *Table) Play(move Move) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.present()
	if err := now.checkSeat(move.Seat); err != nil {
		return err
	}
	seen, err := now.match.At(move.Seen)
	if err != nil {
		return err
	}
	parsed, err := now.match.ParseMove(move.Seat, move.Text)
	if err != nil {
		return err
	}
	since := now.match.Moves(move.Seen)
	own := slices.IndexFunc(since, func(m match.Move) bool { return m.Seat == move.Seat })
	switch {
	case own >= 0 && since[own] == parsed:
		return nil
	case own >= 0:
		return english.Error(ErrStale)
	case now.bots[move.Seat] != "":
		return english.Error(ErrBotSeat)
	}

	next, err := now.match.Play(parsed.Seat, parsed.Text)
	if err != nil {
		if _, then := seen.Play(parsed.Seat, parsed.Text); then != nil {
			return then
		}
		return english.Error(ErrStale)
	}
	remark, err := checkRemark(now.match, parsed, move.Remark)
	if err != nil {
		return err
	}
	return t.commit(next, parsed, remark)
}

// commit records the move that led to next, and only then lets anyone see it.
func (t *Table) commit(next match.Match, move match.Move, remark string) error {
	if t.journal != nil {
		if err := t.journal.append(move, remark); err != nil {
			return journalError(err)
		}
	}
	t.publish(func(m *moment) {
		m.match, m.stall = next, nil
		if remark != "" {
			// Earlier moments never look past their own length.
			m.remarks = append(m.remarks, Remark{Move: next.Len(), Seat: move.Seat, Text: remark})
		}
	})
	t.windClocks()
	return nil
}

// SetBot has the named bot take a seat over, or with "" gives it to a person.
func (t *Table) SetBot(seat play.Seat, name string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.present()
	if err := now.checkSeat(seat); err != nil {
		return err
	}
	if err := checkBots(now.match, name); err != nil || now.bots[seat] == name {
		return err
	}
	t.publish(func(m *moment) {
		m.bots = slices.Clone(m.bots)
		m.bots[seat] = name
	})
	t.clocks[seat].call = ""
	t.windClock(seat)
	return nil
}

// Close stops the bots, waits for them, and closes the journal. Subscribers get
// what they have not yet seen, and then [ErrClosed]. Closing again does nothing.
func (t *Table) Close() error {
	defer t.running.Wait() // without the lock, which a bot may be waiting for
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.present().closed {
		return nil
	}
	t.publish(func(m *moment) { m.closed = true })
	for i := range t.clocks {
		t.clocks[i].stop()
	}
	if t.journal != nil {
		return journalError(t.journal.close())
	}
	return nil
}

// publish replaces the present moment with a changed copy, and wakes the subscribers.
func (t *Table) publish(change func(*moment)) {
	past := t.present()
	next := *past
	next.passed = make(chan struct{})
	change(&next)
	t.now.Store(&next)
	close(past.passed)
}

func (m *moment) checkSeat(seat play.Seat) error {
	switch {
	case m.closed:
		return english.Error(ErrClosed)
	case !m.hasSeat(seat):
		return english.Error(play.ErrNoSuchSeat)
	}
	return nil
}

func (m *moment) hasSeat(seat play.Seat) bool { return play.AllSeats(len(m.bots)).Has(seat) }
