package play

import (
	"cmp"
	"slices"
)

// A Scene is one seat's picture of the table, in one shape for every game. It is
// enough to draw a game and offer its moves without knowing its rules.
//
// A game needs only [NewScene], Zones and Moves. The rest is polish.
type Scene struct {
	Game    string `json:"game"`
	Title   Phrase `json:"title"`
	Seat    Seat   `json:"seat"`   // whose picture this is, or Spectator
	Actors  []Seat `json:"actors"` // all who may move; showing them would give a race away
	Turn    Seat   `json:"turn"`   // whom the table waits for, races aside, or Spectator
	Over    bool   `json:"over"`
	Scores  []int  `json:"scores"`
	Winners []Seat `json:"winners"`
	// RoundOver is set, for every viewer, while the table shows the result of a
	// round that is not the last. The next move clears the cards away.
	RoundOver bool `json:"roundOver,omitempty"`

	Prompt Phrase   `json:"prompt"`           // what this seat should do, or is waiting for
	Notes  []Phrase `json:"notes,omitempty"`  // how things stand: the round, the pool
	Badges []Badge  `json:"badges,omitempty"` // how each player stands
	Roles  []Role   `json:"roles,omitempty"`  // the seats that play a part of their own
	Zones  []Zone   `json:"zones"`
	Groups []Group  `json:"groups,omitempty"` // what this seat is collecting
	// Legend goes with the game's help: a face for each kind of card worth
	// knowing, explained by its Note if it has one.
	Legend []Face `json:"legend,omitempty"`

	Moves []Choice `json:"moves"` // this seat's legal moves; [Scene.Menu] arranges them
	// Calls are all the moves that players race to make, legal now or not.
	// Offer these, and hide the Moves marked Race, to let players spot them.
	Calls []Choice `json:"calls,omitempty"`
}

// A Badge marks a player: the President, or someone due to skip a turn.
type Badge struct {
	Seat Seat   `json:"seat"`
	Text Phrase `json:"text"`
}

// A Role is a part that one seat plays from the deal to the end, such as the
// President's. It follows from the options and never from the seed, so a person
// chooses it by taking that seat.
type Role struct {
	Seat     Seat   `json:"seat"`
	Title    Phrase `json:"title"`
	Unranked bool   `json:"unranked,omitempty"` // it does not compete: show it no score and no place
	// IfBot is to be shown while a bot has the seat: what a bot cannot do in this part.
	IfBot Phrase `json:"ifBot,omitzero"`
}

// A Group is something that the viewer is collecting. As a rule it is a set begun
// in the hand, and the cards there whose [Face.Group] is its ID belong to it.
type Group struct {
	ID      string `json:"id"`
	Title   Phrase `json:"title"`
	Missing []Face `json:"missing"` // what the viewer still lacks
	// Zone and Size are set for a goal that is not a set of the pack, such as one
	// card of each continent. It is met in Zone and has Size parts, and each of
	// Missing stands for any card of a kind. A set in the hand needs a Size only
	// if Missing does not list all that it lacks.
	Zone ZoneID `json:"zone,omitempty"`
	Size int    `json:"size,omitempty"`
}

// A Choice is a move on offer.
type Choice struct {
	Text  string `json:"text"` // what to play
	Label Phrase `json:"label"`
	// Picks are the things to click, in order. One move's picks may begin
	// another's. A move with none needs a button.
	Picks []Pick `json:"picks,omitempty"`
	// Prompts say what to do next: the first after one pick, the second after
	// two. They reach a front-end through the [Menu], which has plainer ones
	// for a game that gives none.
	Prompts []Phrase `json:"-"`
	// Button asks for a button although the move has picks, as an answer should have.
	Button bool `json:"button,omitempty"`
	// Costly marks a move that is seldom meant, such as one that forfeits a set.
	// It must never look like the obvious one, nor be what Enter alone plays.
	Costly bool  `json:"costly,omitempty"`
	Race   bool  `json:"race,omitempty"` // it is one of the scene's Calls
	Face   *Face `json:"face,omitempty"` // a picture for its button, such as the set that a call names
	// Remark is set if the player says something aloud with this move.
	// It is a suggestion of what to say.
	Remark Phrase `json:"remark,omitzero"`
	// NeedsRemark tells a front-end not to play the move with an empty remark.
	NeedsRemark bool `json:"needsRemark,omitempty"`
}

// WithButton returns c with Button set.
func (c Choice) WithButton() Choice {
	c.Button = true
	return c
}

// WithPrompts returns c with those Prompts.
func (c Choice) WithPrompts(prompts ...Phrase) Choice {
	c.Prompts = prompts
	return c
}

// A Pick is one thing to click. Exactly one field is set.
type Pick struct {
	Card string `json:"card,omitempty"` // a Face.ID in an open zone, or missing from a Group
	Zone ZoneID `json:"zone,omitempty"`
	Seat *Seat  `json:"seat,omitempty"`
}

// Equal reports whether p and q are the same thing to click. Unlike ==, it
// compares seats by their values.
func (p Pick) Equal(q Pick) bool {
	if p.Seat != nil && q.Seat != nil {
		return *p.Seat == *q.Seat
	}
	return p == q
}

// NewScene returns a scene that has no zones or moves yet. Its title has the key
// game+".title". Its prompt names the winners, or else says whose turn it is.
func NewScene(game string, viewer Seat, actors Seats, result Result) Scene {
	scene := Scene{
		Game: game, Title: Say(game + ".title"), Seat: viewer,
		Actors: actors.List(), Turn: actors.First(), Over: actors.IsEmpty(),
		Scores: append([]int{}, result.Scores...), Winners: append([]Seat{}, result.Winners...),
		Zones: []Zone{}, Moves: []Choice{},
	}
	switch {
	case !scene.Over:
		scene.Prompt = Say("prompt.wait", SeatArg("seats", actors.List()...))
	case len(result.Winners) > 0:
		scene.Prompt = Say("event.over", SeatArg("seats", slices.Clone(result.Winners)...))
	default:
		scene.Prompt = Say(string(ErrGameOver))
	}
	return scene
}

// Zone returns the zone with that ID, if the scene has it.
func (s Scene) Zone(id ZoneID) (Zone, bool) {
	i := slices.IndexFunc(s.Zones, func(z Zone) bool { return z.ID == id })
	if i < 0 {
		return Zone{}, false
	}
	return s.Zones[i], true
}

// Ranking returns the seats that compete: the winners, and then the others from
// the highest score down.
func (s Scene) Ranking() []Seat {
	seats := AllSeats(len(s.Scores))
	for _, role := range s.Roles {
		if role.Unranked {
			seats = seats.Without(role.Seat)
		}
	}
	winners := SeatsOf(s.Winners...)
	ranking := seats.List()
	slices.SortStableFunc(ranking, func(a, b Seat) int {
		switch {
		case winners.Has(a) == winners.Has(b):
			return cmp.Compare(s.Scores[b], s.Scores[a])
		case winners.Has(a):
			return -1
		}
		return 1
	})
	return ranking
}

// reworded returns a copy of s with word applied to each of its phrases.
func (s Scene) reworded(word func(Phrase) Phrase) Scene {
	choice := func(c Choice) Choice {
		c.Label, c.Remark = word(c.Label), word(c.Remark)
		if c.Face != nil {
			c.Face = new(c.Face.reworded(word))
		}
		return c
	}
	s.Title, s.Prompt, s.Notes = word(s.Title), word(s.Prompt), mapped(s.Notes, word)
	s.Moves, s.Calls = mapped(s.Moves, choice), mapped(s.Calls, choice)
	s.Badges = mapped(s.Badges, func(b Badge) Badge { return Badge{b.Seat, word(b.Text)} })
	s.Roles = mapped(s.Roles, func(r Role) Role {
		r.Title, r.IfBot = word(r.Title), word(r.IfBot)
		return r
	})
	s.Legend = rewordedFaces(s.Legend, word)
	s.Zones = mapped(s.Zones, func(z Zone) Zone {
		z.Title, z.Cards = word(z.Title), rewordedFaces(z.Cards, word)
		return z
	})
	s.Groups = mapped(s.Groups, func(g Group) Group {
		g.Title, g.Missing = word(g.Title), rewordedFaces(g.Missing, word)
		return g
	})
	return s
}
