package play

import "slices"

// A Scene is one seat's picture of the table, in one shape for every game. It is
// enough to draw a game and offer its moves without knowing its rules.
type Scene struct {
	Game    string `json:"game"`
	Title   Phrase `json:"title"`
	Seat    Seat   `json:"seat"`   // whose picture this is, or Spectator
	Actors  []Seat `json:"actors"` // all who may move; showing them would give a race away
	Turn    Seat   `json:"turn"`   // whom the table waits for, races aside, or Spectator
	Over    bool   `json:"over"`
	Scores  []int  `json:"scores"`
	Winners []Seat `json:"winners"`

	Prompt Phrase   `json:"prompt"`           // what this seat should do, or is waiting for
	Notes  []Phrase `json:"notes,omitempty"`  // how things stand: the round, the pool
	Badges []Badge  `json:"badges,omitempty"` // how each player stands
	Zones  []Zone   `json:"zones"`
	Groups []Group  `json:"groups,omitempty"` // the sets that this seat is collecting

	Moves []Choice `json:"moves"` // this seat's legal moves
	// Calls are all the moves that players race to make, legal now or not.
	// Offer these, and hide the Moves marked Race, to let players spot them.
	Calls []Choice `json:"calls,omitempty"`
}

// A Badge marks a player: the President, or someone due to skip a turn.
type Badge struct {
	Seat Seat   `json:"seat"`
	Text Phrase `json:"text"`
}

// A Group is a set that the viewer has begun.
type Group struct {
	ID      string `json:"id"` // the Group of its cards
	Title   Phrase `json:"title"`
	Missing []Face `json:"missing"` // its cards that the viewer lacks
}

// A Choice is a move on offer.
type Choice struct {
	Text  string `json:"text"` // what to play
	Label Phrase `json:"label"`
	// Picks are the things to click, in order. One move's picks may begin
	// another's. A move with none needs a button.
	Picks []Pick `json:"picks,omitempty"`
	Race  bool   `json:"race,omitempty"` // it is one of the scene's Calls
	// Remark is set if the player says something aloud with this move.
	// It is a suggestion of what to say.
	Remark Phrase `json:"remark,omitzero"`
}

// A Pick is one thing to click. Exactly one field is set.
type Pick struct {
	Card string `json:"card,omitempty"` // a Face.ID in an open zone, or missing from a Group
	Zone ZoneID `json:"zone,omitempty"`
	Seat *Seat  `json:"seat,omitempty"`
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

// reworded returns a copy of s with word applied to each of its phrases.
func (s Scene) reworded(word func(Phrase) Phrase) Scene {
	choice := func(c Choice) Choice {
		c.Label, c.Remark = word(c.Label), word(c.Remark)
		return c
	}
	s.Title, s.Prompt, s.Notes = word(s.Title), word(s.Prompt), mapped(s.Notes, word)
	s.Moves, s.Calls = mapped(s.Moves, choice), mapped(s.Calls, choice)
	s.Badges = mapped(s.Badges, func(b Badge) Badge { return Badge{b.Seat, word(b.Text)} })
	s.Zones = mapped(s.Zones, func(z Zone) Zone {
		z.Title, z.Cards = word(z.Title), rewordedFaces(z.Cards, word)
		return z
	})
	s.Groups = mapped(s.Groups, func(g Group) Group {
		return Group{g.ID, word(g.Title), rewordedFaces(g.Missing, word)}
	})
	return s
}
