package playtest

import (
	"fmt"

	"github.com/parlour/parlour/play"
)

// A viewPicker is [play.Picker] for a view.
type viewPicker[M any] interface {
	NumLegal() int
	LegalAt(int) M
}

// checkSelections checks all that a state and its view select, in range and just out of it.
func checkSelections[S play.State[S, M, V], M play.Move, V any](state S, seat play.Seat) error {
	legal := state.Legal(seat)
	if err := checkSelection(state, seat, legal, -1, len(legal)); err != nil {
		return err
	}
	if view, selects := any(state.View(seat)).(viewPicker[M]); selects {
		if err := agree(legal, view.NumLegal(), view.LegalAt, -1, len(legal)); err != nil {
			return as(seat, fmt.Errorf("the view's %w", err))
		}
	}
	return nil
}

// checkSelection checks what a state selects at the indexes from first to last.
func checkSelection[S any, M play.Move](state S, seat play.Seat, legal []M, first, last int) error {
	selector, selects := any(state).(play.Picker[M])
	if !selects {
		return nil
	}
	at := func(i int) M { return selector.LegalAt(seat, i) }
	return as(seat, agree(legal, selector.NumLegal(seat), at, first, last))
}

func agree[M play.Move](legal []M, count int, at func(int) M, first, last int) error {
	if count != len(legal) {
		return fmt.Errorf("NumLegal is %d, but Legal lists %d moves", count, len(legal))
	}
	for i := first; i <= last; i++ {
		var want M
		if 0 <= i && i < len(legal) {
			want = legal[i]
		}
		if got := at(i); got != want {
			return fmt.Errorf("LegalAt(%d) is %q, but should be %q", i, got, want)
		}
	}
	return nil
}
