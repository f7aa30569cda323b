package playtest

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/parlour/parlour/play/learn"
)

// checkEncoding checks a game's encoding at every move, as the mover sees it,
// and at the end as everyone does.
func (t *trial[C, S, M, V]) checkEncoding() error {
	t.at = 0
	encoding, err := t.plan.Encoding(t.dealtBy)
	if err != nil {
		return err
	}
	layout := encoding.Layout()
	if err := t.checkLayoutIsFixed(layout); err != nil {
		return err
	}
	observation, mask := make([]float32, layout.Size), make([]bool, layout.Moves)
	for t.at = range t.steps {
		seats := t.state().Actors().List()
		if t.at == 0 || t.state().Over() {
			seats = t.viewers()
		}
		for _, seat := range seats {
			view := t.state().View(seat)
			// learn.New refuses two numbers for a move, and Mask a legal move with none.
			if err := errors.Join(checkObservation(encoding, observation, view), encoding.Mask(mask, view)); err != nil {
				return as(seat, err)
			}
		}
	}
	return nil
}

// checkLayoutIsFixed checks that the deal has no say in the layout.
func (t *trial[C, S, M, V]) checkLayoutIsFixed(layout learn.Layout) error {
	config, err := t.otherConfig()
	if err != nil {
		return err
	}
	other, err := t.plan.Encoding(config)
	if err == nil && !reflect.DeepEqual(other.Layout(), layout) {
		return errors.New("another seed gives another layout")
	}
	return err
}

func checkObservation[V, M any](encoding *learn.Encoding[V, M], observation []float32, view V) error {
	if err := encoding.Observe(observation, view); err != nil {
		return err
	}
	for _, part := range encoding.Layout().Parts {
		if slices.ContainsFunc(part.Of(observation), func(x float32) bool { return !(math.Abs(float64(x)) <= math.MaxFloat32) }) {
			return fmt.Errorf("the part %q has a number that is not finite", part.Name)
		}
	}
	return nil
}
