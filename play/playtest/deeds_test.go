package playtest_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/playtest"
)

type errandPlan = playtest.Plan[errandConfig, errand, move, errandView]

var silence play.Phrase

func naming(c suit) play.Phrase {
	return play.Say("errand.say", play.PhraseArg("text", c.Face().Title))
}

func cardNamed(word string) (c suit) {
	_ = c.UnmarshalText([]byte(word)) // it is from a legal move
	return c
}

func eachHeldCard(v errandView) (moves []string) {
	for c := range v.hand.All() {
		moves = append(moves, "play "+c.String())
	}
	return moves
}

func eachHeldRank(v errandView) (moves []string) {
	for c := range v.hand.All() {
		moves = append(moves, fmt.Sprint("ask ", c.rank()))
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

// fish asks the next seat for a rank, and after a miss draws, and has tell report it.
func fish(tell func(draw play.Event, seat play.Seat, lucky bool, log *play.Events)) deed {
	return deed{moves: eachHeldRank, do: func(s *errand, words []string, log *play.Events) {
		rank, _ := strconv.Atoi(words[len(words)-1])
		target := s.left(s.Turn)
		if catch := slices.DeleteFunc(s.Hands[target].Cards(), func(c suit) bool { return c.rank() != rank }); len(catch) > 0 {
			log.Add(s.hand(target, s.Turn, catch...))
		} else if !s.Stock.IsEmpty() {
			draw := s.draw(s.Turn)
			tell(draw, s.Turn, cardNamed(draw.Cards[0].ID).rank() == rank, log)
		}
	}}
}

// drawing draws a card, and has tell report it.
func drawing(tell func(s *errand, draw play.Event, log *play.Events)) deed {
	return deed{do: func(s *errand, _ []string, log *play.Events) {
		if !s.Stock.IsEmpty() {
			tell(s, s.draw(s.Turn), log)
		}
	}}
}

// passing passes a chosen card to the left, and has tell report it.
func passing(tell func(s *errand, c suit, pass play.Event, log *play.Events)) deed {
	return deed{moves: eachHeldCard, do: func(s *errand, words []string, log *play.Events) {
		c := cardNamed(words[1])
		tell(s, c, s.hand(s.Turn, s.left(s.Turn), c), log)
	}}
}

// picking takes a card from the left by chance, and has tell report it.
func picking(tell func(s *errand, pick play.Event, log *play.Events)) deed {
	return deed{do: func(s *errand, _ []string, log *play.Events) {
		from := s.left(s.Turn)
		tell(s, s.hand(from, s.Turn, s.blind(s.Hands[from])), log)
	}}
}

// peeking looks at the hand on the left. The event is told to the seat that many places on.
func peeking(kind play.EventKind, staysOpen bool, toldTo int) deed {
	return deed{do: func(s *errand, _ []string, log *play.Events) {
		zone, seen := play.Hand.Of(s.left(s.Turn)), s.Hands[s.left(s.Turn)].Cards()
		s.Peeking[s.Turn] = staysOpen
		event := play.Event{Kind: kind, From: zone, To: zone, Count: len(seen), Cards: play.Faces(seen...)}
		log.AddSecret(event, (s.Turn+play.Seat(toldTo))%play.Seat(s.Players), silence)
	}}
}

// tricking plays a card to the table, and when three lie there turns over all but the last few.
func tricking(to play.ZoneID, leaving, losing int) deed {
	return deed{moves: eachHeldCard, do: func(s *errand, words []string, log *play.Events) {
		c := cardNamed(words[1])
		s.Hands[s.Turn].Set, s.Table.Set = s.Hands[s.Turn].Without(c), s.Table.With(c)
		log.Add(play.Event{Kind: play.EventLay, From: play.Hand.Of(s.Turn), To: play.Table, Count: 1, Cards: play.Faces(c)})
		if s.Table.Len() < 3 {
			return
		}
		trick := card.SetOf(s.Table.Cards()[leaving:]...)
		s.Table.Set, s.Gathered.Set = s.Table.Minus(trick), s.Gathered.Union(trick)
		if to == tricks {
			s.TrickLen += trick.Len() - losing
		}
		log.Add(play.Event{Kind: play.EventGather, From: play.Table, To: to, Count: trick.Len()})
	}}
}

// deeds is filled by init, as the deeds and the game refer to each other.
var deeds = map[string]deed{}

func init() {
	for name, deed := range soundDeeds {
		deeds[name] = deed
	}
	for name, fault := range faultyDeeds {
		deeds[name] = fault.deed
	}
}

var soundDeeds = map[string]deed{
	"a rank is given face up, and a lucky draw is shown": fish(func(draw play.Event, seat play.Seat, lucky bool, log *play.Events) {
		if lucky {
			log.Add(draw)
		} else {
			log.AddSecret(draw, seat, silence)
		}
	}),
	"a draw is made in secret, and then shown": drawing(func(s *errand, draw play.Event, log *play.Events) {
		log.AddSecret(draw, s.Turn, silence)
		log.Add(play.Event{Kind: play.EventShow, From: draw.To, To: draw.To, Count: 1, Cards: draw.Cards})
	}),
	"a draw is made in the open, and pointed out": drawing(func(_ *errand, draw play.Event, log *play.Events) {
		log.Add(draw)
		log.Add(play.Event{Kind: play.EventShow, Cards: draw.Cards})
	}),
	"a draw is shown and remembered": drawing(func(s *errand, draw play.Event, log *play.Events) {
		s.Known[s.Turn].Set = s.Known[s.Turn].With(cardNamed(draw.Cards[0].ID))
		log.Add(draw)
	}),
	"a card is turned up and taken": drawing(func(_ *errand, draw play.Event, log *play.Events) {
		draw.Kind = "turn-up"
		log.Add(draw)
	}),
	"the rules name a card that nobody has seen": drawing(func(s *errand, draw play.Event, log *play.Events) {
		log.Add(play.Event{Kind: "wish", Text: naming(7), Cards: play.Faces[suit](8)})
		log.AddSecret(draw, s.Turn, silence)
	}),
	"a card is passed face down": passing(func(s *errand, _ suit, pass play.Event, log *play.Events) {
		log.AddSecret(pass, s.left(s.Turn), silence)
	}),
	"a card is passed face down, by way of the dealer": passing(func(s *errand, _ suit, pass play.Event, log *play.Events) {
		given, received := pass, pass
		given.To, received.From = "", ""
		log.AddSecret(given, s.Turn, silence)
		log.AddSecret(received, s.left(s.Turn), silence)
	}),
	"a card is picked blind": picking(func(s *errand, pick play.Event, log *play.Events) {
		log.AddSecretAmong(pick, play.SeatsOf(s.Turn, s.left(s.Turn)), silence)
	}),
	"a card is picked blind, and only the picker is told": picking(func(s *errand, pick play.Event, log *play.Events) {
		log.AddSecret(pick, s.Turn, silence)
	}),
	"a card is picked and shown":        picking(func(_ *errand, pick play.Event, log *play.Events) { log.Add(pick) }),
	"a hand is glanced at":              peeking("peek", false, 0),
	"a hand is peeked at, and stays so": peeking(play.EventShow, true, 0),
	"a trick is gathered face down":     tricking(tricks, 0, 0),
	"part of a trick is turned over":    tricking(tricks, 1, 0),
	"a trick goes back to the dealer":   tricking("", 0, 0),
}

var faultyDeeds = map[string]struct {
	deed deed
	want string
}{
	"every draw after a miss is shown": {
		fish(func(draw play.Event, _ play.Seat, _ bool, log *play.Events) { log.Add(draw) }),
		`the event "draw" shows the hidden card`,
	},
	"the hands are dealt in the open": {
		deed{
			do:   func(*errand, []string, *play.Events) {},
			deal: func(event play.Event, _ play.Seat, log *play.Events) { log.Add(event) },
		},
		`the event "deal" shows the hidden card`,
	},
	"a draw is told to the wrong seat": {
		drawing(func(s *errand, draw play.Event, log *play.Events) { log.AddSecret(draw, s.left(s.Turn), silence) }),
		"secrecy: for seat",
	},
	"a pass is narrated to all": {
		passing(func(s *errand, c suit, pass play.Event, log *play.Events) {
			log.AddSecret(pass, s.left(s.Turn), naming(c))
		}),
		`the text of the event "give" names the hidden card`,
	},
	"a pass stays in every view": {
		passing(func(s *errand, c suit, pass play.Event, log *play.Events) {
			s.Leak = c
			log.AddSecret(pass, s.left(s.Turn), silence)
		}),
		"is played face down, but playing",
	},
	"a blind pick stays in every view": {
		picking(func(s *errand, pick play.Event, log *play.Events) {
			s.Leak = cardNamed(pick.Cards[0].ID)
			log.AddSecret(pick, s.Turn, silence)
		}),
		"changes the view",
	},
	"a card arrives untold": {
		passing(func(s *errand, _ suit, pass play.Event, log *play.Events) { log.AddSecret(pass, s.Turn, silence) }),
		"events: for seat",
	},
	"a guess loses a hidden card": {
		deed{do: func(*errand, []string, *play.Events) {}, guess: func(s *errand, viewer play.Seat) {
			hand := &s.Hands[s.left(viewer)]
			hand.Set = hand.Without(hand.First())
		}},
		"in a guess, for seat 0, the zones hold 19 cards",
	},
	"a peek is told to a bystander":  {peeking("peek", false, 2), `the event "peek" shows the hidden card`},
	"a card falls out of each trick": {tricking(tricks, 0, 1), "and held 20 at the deal"},
}

func TestEachOrdinaryGamePassesWithNoPlan(t *testing.T) {
	for name := range soundDeeds {
		t.Run(name, func(t *testing.T) { assert.NoError(t, playtest.Check(errandRules(name))) })
	}
}

func TestTheSameGamesFailOnceBroken(t *testing.T) {
	for name, fault := range faultyDeeds {
		t.Run(name, func(t *testing.T) {
			assert.ErrorContains(t, playtest.Check(errandRules(name), errandPlan{Games: 2}), fault.want)
		})
	}
}

func TestMayLearnTellsABlindPickFromAnOpenOne(t *testing.T) {
	onlyTheTwo := errandPlan{Games: 2, MayLearn: func(_ errand, viewer play.Seat, event play.Event) bool {
		return event.From == play.Hand.Of(viewer) || event.To == play.Hand.Of(viewer)
	}}
	assert.NoError(t, playtest.Check(errandRules("a card is picked blind"), onlyTheTwo))
	assert.ErrorContains(t, playtest.Check(errandRules("a card is picked and shown"), onlyTheTwo), `the event "give" shows the hidden card`)
}

func TestTheEndsOfEachRangeAreTried(t *testing.T) {
	usual := errandPlan{Games: 1, Config: func(seed deck.Seed) errandConfig { return errandConfig{Seed: seed} }}
	for want, isFaulty := range map[string]func(errandConfig) bool{
		`"players":4`: func(c errandConfig) bool { return c.Players == 4 },
		`"hand":3`:    func(c errandConfig) bool { return c.Hand == 3 },
		`"hand":4`:    func(c errandConfig) bool { return c.Hand == 4 },
		`"first":3`:   func(c errandConfig) bool { return c.First == 3 && c.Players == 4 },
	} {
		rules := errandRules("a hand is glanced at")
		start := rules.Start
		rules.Start = func(c errandConfig) (errand, play.Events, error) {
			s, events, err := start(c)
			if isFaulty(c) {
				s.Deed = "unknown, so that its first move panics"
			}
			return s, events, err
		}
		assert.Contains(t, failures(t, playtest.Check(rules, usual))["rules"].Save, want)
	}

	rules := errandRules("a hand is glanced at")
	rules.Options[1].Max = 5
	assert.ErrorContains(t, playtest.Check(rules, usual), "options: hand = 5 is offered, but always refused")
}

func TestAFaultThatTheBotAvoidsIsFound(t *testing.T) {
	deeds["rare"] = deed{
		moves: func(errandView) []string { return []string{"wait", "stray"} },
		do: func(s *errand, words []string, _ *play.Events) {
			if words[0] == "stray" {
				s.Leak++
			}
			if s.Leak == errandTurns-1 {
				panic("far from the path")
			}
		},
	}
	waits := func(_ context.Context, v errandView, _ *rand.Rand) move { return move{v.seat, "wait"} }
	assert.NoError(t, playtest.Check(errandRules("rare"), errandPlan{Games: 6, Bot: waits}))
	assert.ErrorContains(t, playtest.Check(errandRules("rare"), errandPlan{Bot: waits}), "panic: far from the path")
}
