// Package storetest checks an implementation of [table.Store].
package storetest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlour/parlour/play/table"
)

// TestStore checks that a store keeps the contract of [table.Store], and those of
// [table.Notifier] and [table.BatchReader] if it has their methods. It returns all
// that it found wrong, joined, or nil.
//
// Give it further connections to the same data as others, and it checks that all
// agree, as several servers need. The store need not be empty: TestStore uses
// names of its own, and deletes its logs afterwards. It cannot check that what was
// acknowledged outlasts a crash.
func TestStore(ctx context.Context, store table.Store, others ...table.Store) error {
	var errs []error
	for _, check := range []struct {
		name string
		run  func(*trial)
	}{
		{"an empty log", checkEmpty},
		{"reading", checkReading},
		{"records", checkRecords},
		{"conflicts", checkConflicts},
		{"due times", checkDue},
		{"listing", checkList},
		{"deleting", checkDelete},
		{"racing to append", checkRace},
		{"BatchReader", checkLens},
		{"Notifier", checkNotify},
	} {
		t := &trial{
			ctx: ctx, stores: append([]table.Store{store}, others...),
			prefix: "storetest-" + strings.ToLower(rand.Text()) + ".",
		}
		check.run(t)
		t.cleanUp()
		if t.err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", check.name, t.err))
		}
	}
	return errors.Join(errs...)
}

// A trial is one check. It keeps only the first fault, as the rest follow from it.
type trial struct {
	ctx    context.Context
	stores []table.Store
	calls  int
	prefix string // of all its names
	err    error
}

// store returns each connection in turn.
func (t *trial) store() table.Store {
	t.calls++
	return t.stores[t.calls%len(t.stores)]
}

func (t *trial) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *trial) expect(call string, got, want error) {
	if !errors.Is(got, want) {
		t.fail(fmt.Errorf("%s returned %v, want %v", call, got, want)) //nolint:errorlint // either may be nil
	}
}

func (t *trial) append(want error, name string, after int, due time.Time, records ...string) {
	err := t.store().Append(t.ctx, t.prefix+name, after, due, slices.Clone(records)...)
	t.expect(fmt.Sprintf("Append of %d records after %d", len(records), after), err, want)
}

func (t *trial) delete(want error, name string, length int) {
	t.expect(fmt.Sprintf("Delete at length %d", length), t.store().Delete(t.ctx, t.prefix+name, length), want)
}

// read expects the log to have all of records, and to return those after the first after.
func (t *trial) read(name string, after int, due time.Time, records ...string) {
	call := fmt.Sprintf("Read after %d", after)
	log, err := t.store().Read(t.ctx, t.prefix+name, after)
	t.expect(call, err, nil)
	switch want := records[min(after, len(records)):]; {
	case log.Len != len(records):
		t.fail(fmt.Errorf("%s has Len %d, want %d", call, log.Len, len(records)))
	case !slices.Equal(log.Records, want):
		t.fail(fmt.Errorf("%s has the records %.30q, want %.30q", call, log.Records, want))
	case !log.Due.Equal(due):
		t.fail(fmt.Errorf("%s has Due %v, want %v", call, log.Due, due))
	}
	clear(log.Records) // they are the caller's own
}

func (t *trial) list(prefix string, dueBy time.Time, want ...string) {
	call := fmt.Sprintf("List of %q due by %v", prefix, dueBy)
	names, err := t.store().List(t.ctx, t.prefix+prefix, dueBy)
	t.expect(call, err, nil)
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, t.prefix)
	}
	if !slices.Equal(names, want) {
		t.fail(fmt.Errorf("%s has %q, want %q", call, names, want))
	}
}

func (t *trial) cleanUp() {
	names, err := t.store().List(t.ctx, t.prefix, never)
	t.expect("List", err, nil)
	for _, name := range names {
		if !strings.HasPrefix(name, t.prefix) {
			continue // a faulty List must not cost anyone their games
		}
		log, err := t.store().Read(t.ctx, name, 0)
		t.expect("Read", err, nil)
		t.expect("Delete", t.store().Delete(t.ctx, name, log.Len), nil)
	}
}
