package storetest

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play/table"
)

func TestAFolderIsAStore(t *testing.T) {
	store, err := table.OpenFolder(t.TempDir())
	require.NoError(t, err)
	assert.NoError(t, TestStore(t.Context(), store))
	names, err := store.List(t.Context(), "", never)
	require.NoError(t, err)
	assert.Empty(t, names)
	require.NoError(t, store.Close())
}

// A faultyStore has the one fault that it names.
type faultyStore struct {
	table.MemoryStore
	fault string
}

func (s *faultyStore) Append(ctx context.Context, name string, after int, due time.Time, records ...string) error {
	log, _ := s.MemoryStore.Read(ctx, name, 0)
	switch {
	case s.fault == "ignores the position":
		after = log.Len
	case s.fault == "checks, and then writes" && log.Len == after:
		time.Sleep(time.Millisecond)
		log, _ = s.MemoryStore.Read(ctx, name, 0)
		after = log.Len
	case s.fault == "keeps whole seconds":
		due = due.Truncate(time.Second)
	case s.fault == "never clears Due" && due.IsZero():
		due = log.Due
	case s.fault == "trims" && len(records) > 1:
		records[1] = strings.TrimSpace(records[1])
	}
	err := s.MemoryStore.Append(ctx, name, after, due, records...)
	if s.fault == "has its own error" && err != nil {
		return errors.New("duplicate key")
	}
	return err
}

func (s *faultyStore) Read(ctx context.Context, name string, after int) (table.Log, error) {
	log, err := s.MemoryStore.Read(ctx, name, after)
	if s.fault == "counts only what it read" {
		log.Len = len(log.Records)
	}
	return log, err
}

func (s *faultyStore) Delete(ctx context.Context, name string, length int) error {
	if log, _ := s.MemoryStore.Read(ctx, name, 0); s.fault == "always deletes" {
		length = log.Len
	}
	return s.MemoryStore.Delete(ctx, name, length)
}

func (s *faultyStore) List(ctx context.Context, prefix string, dueBy time.Time) ([]string, error) {
	if s.fault == "ignores the prefix" {
		prefix = ""
	}
	names, err := s.MemoryStore.List(ctx, prefix, dueBy)
	if s.fault == "does not sort" {
		slices.Reverse(names)
	}
	return names, err
}

func (s *faultyStore) Lens(ctx context.Context, names []string) (lens []int, _ error) {
	for _, name := range names {
		if log, _ := s.MemoryStore.Read(ctx, name, 0); log.Len > 0 || s.fault != "leaves out empty logs" {
			lens = append(lens, log.Len)
		}
	}
	return lens, nil
}

func (s *faultyStore) Notify(ctx context.Context, changed func(string, int)) {
	s.MemoryStore.Notify(ctx, func(name string, length int) {
		if s.fault != "is silent" && (s.fault != "loses the first notices" || length > 10) {
			changed(name, length)
		}
	})
}

func TestEachFaultIsFound(t *testing.T) {
	for fault, want := range map[string]string{
		"ignores the position":     "conflicts: Append of 1 records after 1 returned <nil>",
		"has its own error":        "returned duplicate key, want the log has changed",
		"checks, and then writes":  "racing to append: ",
		"keeps whole seconds":      "due times: Read after 1 has Due",
		"never clears Due":         "due times: Read after 0 has Due",
		"trims":                    "records: Read after 0 has the records",
		"counts only what it read": "reading: Read after 1 has Len 5, want 6",
		"always deletes":           "deleting: Delete at length 0 returned <nil>",
		"ignores the prefix":       "listing: List",
		"does not sort":            "listing: List",
		"leaves out empty logs":    "BatchReader: the lengths are [2 1 2]",
		"is silent":                "Notifier: it told of no append",
	} {
		synctest.Test(t, func(t *testing.T) {
			store := &faultyStore{fault: fault}
			require.NoError(t, store.Append(t.Context(), "table.mine", 0, never, "keep me"))
			assert.ErrorContains(t, TestStore(t.Context(), store), want, fault)
			log, _ := store.Read(t.Context(), "table.mine", 0)
			assert.Equal(t, []string{"keep me"}, log.Records, fault)
		})
	}
}

func TestConnectionsMustAgreeButMayLoseNotices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		assert.Error(t, TestStore(t.Context(), new(table.MemoryStore), new(table.MemoryStore)))
		store := &faultyStore{fault: "loses the first notices"}
		assert.NoError(t, TestStore(t.Context(), store, store))
	})
}
