package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// The times of a [Config].
const (
	DefaultPause    = time.Second
	DefaultReaction = 2 * time.Second

	// NoPause lets bots move as soon as they have thought. How long that takes
	// may hint at their cards.
	NoPause time.Duration = -1
)

// A Config says who plays at a table, and at what pace.
// The zero Config seats only people, waits for them for ever, and keeps no journal.
type Config struct {
	// Bots names the bot in each seat. A seat with "", or past the end, is a person's.
	Bots []string

	// Pause is how long a bot takes over a move, whatever it holds. It thinks
	// during the pause, and a search is cut short to end within it.
	// 0 means [DefaultPause].
	Pause time.Duration

	// Reaction is how long "sensible" takes to make a move marked Race, give or
	// take a quarter at random. "expert" takes half of that, and "forgetful"
	// twice. 0 means [DefaultReaction].
	Reaction time.Duration

	// TurnTimer is how long the table waits for a person before StandIn makes
	// one move for them. It does not run for races. 0 means for ever.
	TurnTimer time.Duration

	// StandIn names the bot that moves when the turn timer runs out. By default
	// it is "sensible", or "random" in a game without that one.
	StandIn string

	// Journal is the path of a new file, in the save format, that gets each move
	// before it is acknowledged. It holds the seed, so only its owner may read
	// it. An existing file is never overwritten: [Open] resumes one.
	Journal string

	// Words overlays the game's English in the remarks that bots make.
	Words play.Catalogue
}

// resolved checks c against m, and returns a copy with its defaults filled in.
func (c Config) resolved(m match.Match) (Config, error) {
	switch {
	case m.Players() == 0:
		return c, english.Error(play.ErrNotStarted)
	case len(c.Bots) > m.Players():
		return c, badConfig(fmt.Sprintf("Bots has %d seats, but the match has %d", len(c.Bots), m.Players()))
	case c.Pause < 0 && c.Pause != NoPause:
		return c, badConfig("Pause is negative")
	case c.Reaction < 0:
		return c, badConfig("Reaction is negative")
	case c.TurnTimer < 0:
		return c, badConfig("TurnTimer is negative")
	}
	c.Bots = slices.Concat(c.Bots, make([]string, m.Players()-len(c.Bots)))
	c.Pause, c.Reaction = cmp.Or(c.Pause, DefaultPause), cmp.Or(c.Reaction, DefaultReaction)
	c.Words = c.Words.With()
	if c.StandIn == "" {
		if c.StandIn = "sensible"; checkBots(m, c.StandIn) != nil {
			c.StandIn = "random"
		}
	}
	return c, cmp.Or(checkBots(m, c.Bots...), checkBots(m, c.StandIn))
}

// checkBots gets the match's own refusal of an unknown bot. A spectator has no
// move, so no bot is set thinking.
func checkBots(m match.Match, names ...string) error {
	for _, name := range names {
		if name == "" {
			continue
		}
		if _, err := m.Suggest(context.Background(), play.Spectator, name, 0); errors.Is(err, match.ErrUnknownBot) {
			return err
		}
	}
	return nil
}
