package storetest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parlour/parlour/play/table"
)

var (
	never time.Time
	noon  = time.Date(2100, time.January, 2, 12, 0, 0, int(123*time.Millisecond), time.FixedZone("", 3600))
	later = noon.Add(time.Millisecond)
)

func checkEmpty(t *trial) {
	t.read("a", 0, never)
	t.read("a", 3, never)
	t.append(nil, "a", 0, noon)
	t.read("a", 0, never)
	t.list("", never)
	t.delete(nil, "a", 0)
}

func checkReading(t *trial) {
	t.append(nil, "a", 0, never, "one", "two", "three")
	t.append(nil, "a", 3, never, "four")
	t.append(nil, "a", 4, never, "four", "five")
	for _, after := range []int{0, 0, 1, 2, 3, 4, 5, 6, 7, math.MaxInt32} {
		t.read("a", after, never, "one", "two", "three", "four", "four", "five")
	}
	var many []string
	for i := range 12 { // the tenth sorts before the second as text
		many = append(many, fmt.Sprint(i))
		t.append(nil, "b", i, never, many[i])
	}
	t.read("b", 0, never, many...)
}

func checkRecords(t *trial) {
	records := []string{
		"", " spaced\t ", `'"\%,{}`, "NULL", "#! 2030-01-02T15:04:05Z", "#!!", "é ふた 🃏\u2028",
		strings.Repeat("long", 20_000), "",
	}
	name := strings.Repeat("n", 100-len(t.prefix))
	t.append(nil, name, 0, never, records...)
	t.append(nil, name, len(records), never, "")
	t.read(name, 0, never, append(records, "")...)
}

func checkConflicts(t *trial) {
	t.append(table.ErrConflict, "a", 1, noon, "early")
	t.append(nil, "a", 0, noon, "one", "two")
	for _, after := range []int{0, 1, 3} {
		t.append(table.ErrConflict, "a", after, later, "one", "two")
		t.append(table.ErrConflict, "a", after, later)
	}
	t.read("a", 0, noon, "one", "two")
}

func checkDue(t *trial) {
	t.append(nil, "a", 0, later, "one")
	t.read("a", 1, later, "one")
	t.append(nil, "a", 1, noon)
	t.read("a", 0, noon, "one")
	t.append(nil, "a", 1, later)
	t.list("", noon)
	t.append(nil, "a", 1, never, "two")
	t.read("a", 0, never, "one", "two")
	t.list("", later)
}

func checkList(t *trial) {
	t.append(nil, "b", 0, noon, "one")
	t.append(nil, "ab", 0, later, "one")
	t.append(nil, "a_c", 0, noon, "one")
	t.append(nil, "a-d", 0, never, "one")
	t.append(nil, "a", 0, later, "one")
	t.list("", never, "a", "a-d", "a_c", "ab", "b")
	t.list("a", never, "a", "a-d", "a_c", "ab")
	t.list("a_", never, "a_c")
	t.list("", noon.Add(-time.Millisecond))
	t.list("", noon, "a_c", "b")
	t.list("a", later, "a", "a_c", "ab")
}

func checkDelete(t *trial) {
	t.append(nil, "a", 0, noon, "one", "two")
	t.append(nil, "ab", 0, noon, "other")
	for _, length := range []int{0, 1, 3} {
		t.delete(table.ErrConflict, "a", length)
	}
	t.read("a", 0, noon, "one", "two")
	t.delete(nil, "a", 2)
	t.read("a", 0, never)
	t.list("", noon, "ab")
	t.delete(table.ErrConflict, "a", 2)
	t.append(table.ErrConflict, "a", 2, never, "three")
	t.append(nil, "a", 0, never, "anew")
	t.read("a", 0, never, "anew")
	t.read("ab", 0, noon, "other")
	t.delete(nil, "ab", 1)
}

// checkRace has several writers try for each position, while they also read.
func checkRace(t *trial) {
	const rounds, writers = 20, 8
	var history []string
	for round := range rounds {
		after := len(history)
		var wrote, read [writers]error
		var racing sync.WaitGroup
		for i := range writers {
			store := t.store()
			racing.Go(func() {
				wrote[i] = store.Append(t.ctx, t.prefix+"a", after, never, pair(round, i)...)
				log, err := store.Read(t.ctx, t.prefix+"a", after)
				read[i] = err
				if err == nil && (log.Len != after+2 || len(log.Records) != 2) {
					read[i] = fmt.Errorf("a Read after %d has Len %d and %d records, when two more were there", after, log.Len, len(log.Records))
				}
			})
		}
		racing.Wait()
		for i, err := range wrote {
			if err == nil {
				history = append(history, pair(round, i)...)
			} else {
				t.expect("an Append that lost", err, table.ErrConflict)
			}
		}
		if won := (len(history) - after) / 2; won != 1 {
			t.fail(fmt.Errorf("%d appends after %d succeeded, want 1", won, after))
		}
		t.fail(errors.Join(read[:]...))
	}
	t.read("a", 0, never, history...)
}

func pair(round, writer int) []string {
	return []string{fmt.Sprint("round ", round), fmt.Sprint("writer ", writer)}
}

func checkLens(t *trial) {
	batch, ok := t.stores[0].(table.BatchReader)
	if !ok {
		return
	}
	t.append(nil, "a", 0, never, "one")
	t.append(nil, "c", 0, never, "one", "two")
	lens, err := batch.Lens(t.ctx, []string{t.prefix + "c", t.prefix + "b", t.prefix + "a", t.prefix + "c"})
	t.expect("Lens", err, nil)
	if want := []int{2, 0, 1, 2}; !slices.Equal(lens, want) {
		t.fail(fmt.Errorf("the lengths are %v, want %v", lens, want))
	}
}

// checkNotify allows for lost calls: it wants to hear of any one of many appends.
func checkNotify(t *trial) {
	const patience, tries = 10 * time.Second, 100
	notifier, ok := t.stores[0].(table.Notifier)
	if !ok {
		return
	}
	ctx, cancel := context.WithCancel(t.ctx)
	defer cancel()
	heard, done := make(chan int, 2*tries), make(chan struct{})
	go func() {
		defer close(done)
		notifier.Notify(ctx, func(name string, length int) {
			if name == t.prefix+"a" && len(heard) < tries {
				heard <- length
			}
		})
	}()

	for try, length := 0, 0; length == 0 && t.err == nil; try++ {
		t.append(nil, "a", 2*try, never, "one", "two")
		select {
		case length = <-heard:
			if length == 0 || length%2 != 0 || length > 2*try+2 {
				t.fail(fmt.Errorf("it told of the length %d, which the log never had", length))
			}
		case <-time.After(patience / tries):
			if try == tries {
				t.fail(fmt.Errorf("it told of no append in %v", patience))
			}
		}
	}
	cancel()
	select {
	case <-done:
	case <-time.After(patience):
		t.fail(errors.New("it went on after its context had ended"))
	}
}
