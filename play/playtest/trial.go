package playtest

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// A trial is one game. It is first played with the quick checks, and then some
// of its steps get the costly ones, when all of its cards and moves are known.
type trial[C any, S play.State[S, M, V], M play.Move, V play.View[S, M]] struct {
	*suite[C, S, M, V]
	plan    Plan[C, S, M, V]
	r       *rand.Rand
	options []byte // the config, as JSON
	players int
	verbs   map[string]bool // the first words of the moves so far
	steps   []step[S, M]    // the deal, and then each move
	at      int             // the step that is being checked
}

// A step is a move and what came of it. The deal has only after and events.
type step[S, M any] struct {
	before, after S
	move          M
	events        play.Events
}

func (s *suite[C, S, M, V]) run(plan Plan[C, S, M, V], seed deck.Seed) {
	t := &trial[C, S, M, V]{suite: s, plan: plan, r: seed.Rand(), verbs: map[string]bool{}}
	if !t.check(topicRules, func() error { return t.deal(seed) }) {
		return
	}
	for {
		var move M
		state, over := t.state(), false
		if !t.check(topicRules, func() (err error) { move, over, err = t.choose(state); return err }) {
			return
		}
		if over {
			t.review()
			return
		}
		t.steps, t.at = append(t.steps, step[S, M]{before: state, move: move}), t.at+1
		if !t.checkStep() {
			return
		}
	}
}

// checkStep completes the last step, and reports whether play can go on.
func (t *trial[C, S, M, V]) checkStep() bool {
	// Fingerprints are slow, so only some moves get one, and each verb's first.
	verb, _, _ := strings.Cut(t.moveText(), " ")
	if t.verbs[verb] && t.at%64 != 0 {
		return t.check(topicRules, t.advance)
	}
	t.verbs[verb] = true
	parent := t.steps[t.at].before
	was := fingerprint(parent)
	advanced := t.check(topicRules, t.advance)
	return t.check(topicImmutability, func() error { return unchanged(parent, was, "the move") }) && advanced
}

func (t *trial[C, S, M, V]) check(topic string, check func() error) bool {
	return t.try(topic, func() string { return t.save(t.at) }, check)
}

// state returns the state after the step that is being checked.
func (t *trial[C, S, M, V]) state() S { return t.steps[t.at].after }

// save is not written by a match, which a broken game may defeat.
func (t *trial[C, S, M, V]) save(moves int) string {
	if t.options == nil {
		return ""
	}
	made := make([]match.Move, moves)
	for i := range made {
		// Package fmt survives a String method that panics.
		move := t.steps[i+1].move
		made[i] = match.Move{Seat: move.Seat(), Text: fmt.Sprint(move)}
	}
	return match.SaveText(t.rules.Name, t.options, made)
}

func (t *trial[C, S, M, V]) deal(seed deck.Seed) error {
	config, err := t.config(t.plan, seed)
	if err == nil {
		t.options, err = json.Marshal(config)
	}
	if err != nil {
		return fmt.Errorf("the config does not suit JSON: %w", err)
	}
	state, events, err := t.rules.Start(config)
	if err != nil {
		return fmt.Errorf("the config is refused: %w", err)
	}
	t.steps, t.players = []step[S, M]{{after: state, events: events}}, len(state.Result().Scores)
	if t.players < t.rules.MinPlayers || t.players > t.rules.MaxPlayers {
		return fmt.Errorf("there are %d scores, in a game for %d to %d players", t.players, t.rules.MinPlayers, t.rules.MaxPlayers)
	}
	return nil
}

// choose checks a state, and picks the next move unless the game is over.
func (t *trial[C, S, M, V]) choose(state S) (move M, over bool, err error) {
	if err := t.checkState(state); err != nil || state.Over() {
		return move, true, err
	}
	if t.at == t.plan.MaxMoves {
		return move, false, fmt.Errorf("the game does not end: %w (%d)", play.ErrMoveLimit, t.at)
	}
	seat := play.Quickest(state.Actors(), t.r)
	legal := state.Legal(seat)
	// Half of the first moves are random, and ever fewer of the later ones.
	if t.plan.Bot == nil || t.r.IntN(100+t.at) < 50 {
		return pick(t.r, legal), false, nil
	}
	if move = t.plan.Bot(context.Background(), state.View(seat), t.r); !slices.Contains(legal, move) {
		return move, false, fmt.Errorf("the bot in seat %d chose %q, which is not legal", seat, move)
	}
	return move, false, nil
}

// advance makes the move of the last step.
func (t *trial[C, S, M, V]) advance() (err error) {
	last := &t.steps[t.at]
	last.after, last.events, err = accepted[S, M, V](last.before, last.move)
	t.repertoire.add(last.move.String())
	return err
}

// review gives a sample of the steps the costly checks.
func (t *trial[C, S, M, V]) review() {
	chosen := map[int]bool{0: true, len(t.steps) - 1: true}
	for _, i := range t.r.Perm(len(t.steps))[:min(t.plan.Samples, len(t.steps))] {
		chosen[i] = true
	}
	told := make([][][]play.Event, len(t.steps))
	for i, step := range t.steps {
		for _, seat := range t.viewers() {
			told[i] = append(told[i], step.events.For(seat))
			t.pack.learn(told[i][seat+1])
		}
		if outline := outline(told[i][0]); !t.sampled[outline] {
			t.sampled[outline], chosen[i] = true, true
		}
	}

	witnesses := make([]witness, t.players+1)
	for t.at = range t.steps {
		if chosen[t.at] {
			t.examine(witnesses, told[t.at])
		} else {
			for i := range witnesses {
				witnesses[i].hear(t.moveText(), told[t.at][i])
			}
		}
	}
	t.check(topicSaving, t.checkMatch)
	t.check(topicSecrecy, t.checkOtherDeals)
}

// examine gives one step the costly checks. Its arguments have an entry for each viewer.
func (t *trial[C, S, M, V]) examine(witnesses []witness, told [][]play.Event) {
	step, sample := t.steps[t.at], t.someViewers(told[0])
	for i, seat := range t.viewers() {
		w := &witnesses[i]
		if !slices.Contains(sample, seat) {
			w.hear(t.moveText(), told[i])
			continue
		}
		if t.at > 0 {
			// Twins are made before the move, so that they can then make it too.
			t.at--
			t.examineTwins(seat, w, step.move)
			t.at++
		}
		t.examineSight(seat, w, told[i])
		if t.at == 0 || t.at == len(t.steps)-1 {
			t.examineTwins(seat, w)
		}
	}
	t.check(topicSecrecy, func() error { return t.pack.checkPrinted(step.events, &witnesses[0]) })
	t.check(topicRules, t.checkMoves)
	t.check(topicWords, t.checkRefusalWords)
	t.check(topicCards, t.checkCards)
	t.check(topicSaving, t.checkEncodings)
	t.check(topicImmutability, t.checkSharing)
}

// examineSight checks what one seat is shown of the step, and has its witness hear it.
func (t *trial[C, S, M, V]) examineSight(seat play.Seat, w *witness, events []play.Event) {
	var before, after play.Scene
	drawn := t.check(topicScenes, func() error {
		if t.at > 0 {
			before = t.steps[t.at].before.View(seat).Scene()
		}
		after = t.state().View(seat).Scene()
		return t.checkScene(seat, after)
	})
	if drawn {
		t.check(topicEvents, func() error { return as(seat, checkExact(before, events, after)) })
		t.check(topicWords, func() error { return wording{t.game.Words}.sight(after, events) })
		t.check(topicSecrecy, func() error { return as(seat, t.pack.checkNamed(w, t.moveText(), before, events, after)) })
	}
	w.hear(t.moveText(), events)
	t.check(topicSecrecy, func() error { return t.checkOpenZones(seat, w, after) })
}

func (t *trial[C, S, M, V]) moveText() string {
	if t.at == 0 {
		return ""
	}
	return fmt.Sprint(t.steps[t.at].move)
}

// viewers returns the spectator, and then each seat.
func (t *trial[C, S, M, V]) viewers() []play.Seat {
	return append([]play.Seat{play.Spectator}, play.AllSeats(t.players).List()...)
}

// someViewers returns the spectator, the mover, and one more seat, which half
// the time is one that the events concern.
func (t *trial[C, S, M, V]) someViewers(events []play.Event) []play.Seat {
	mover, others := t.state().Actors().First(), play.AllSeats(t.players)
	if t.at > 0 {
		mover = t.steps[t.at].move.Seat()
	}
	var concerned play.Seats
	for _, event := range events {
		concerned = concerned.Union(play.SeatsOf(event.Seats...))
	}
	if concerned = concerned.Without(mover); !concerned.IsEmpty() && t.r.IntN(2) == 0 {
		others = concerned
	}
	return []play.Seat{play.Spectator, mover, play.Quickest(others.Without(mover), t.r)}
}

// outline says what sort of step caused the events.
func outline(events []play.Event) string {
	parts := make([]string, len(events))
	for i, event := range events {
		parts[i] = string(event.Kind) + "/" + event.Text.Key
	}
	return strings.Join(slices.Compact(parts), " ")
}

func pick[T any](r *rand.Rand, list []T) T { return list[r.IntN(len(list))] }

// as says whom a fault concerns, if there is one.
func as(seat play.Seat, err error) error {
	switch {
	case err == nil:
		return nil
	case seat == play.Spectator:
		return fmt.Errorf("for the spectator, %w", err)
	}
	return fmt.Errorf("for seat %d, %w", seat, err)
}
