package table

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A MemoryStore is a [Store] and a [Notifier] that lasts as long as its process.
// The zero MemoryStore is empty, and ready to use.
type MemoryStore struct {
	mu        sync.Mutex
	logs      map[string]Log
	listeners []*func(name string, length int)
}

// Read implements [Store].
func (s *MemoryStore) Read(_ context.Context, name string, after int) (Log, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	log := s.logs[name]
	log.Records = slices.Clone(skip(log.Records, after))
	return log, nil
}

// Append implements [Store].
func (s *MemoryStore) Append(_ context.Context, name string, after int, due time.Time, records ...string) error {
	if err := CheckAppend(name, records...); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.logs[name].Len != after {
		return ErrConflict
	}
	s.put(name, Log{Records: append(s.logs[name].Records, records...), Len: after + len(records), Due: due})
	return nil
}

// Delete implements [Store].
func (s *MemoryStore) Delete(_ context.Context, name string, length int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.logs[name].Len != length {
		return ErrConflict
	}
	s.put(name, Log{})
	return nil
}

func (s *MemoryStore) put(name string, log Log) {
	if log.Len != s.logs[name].Len {
		for _, changed := range s.listeners {
			(*changed)(name, log.Len)
		}
	}
	if log.Len == 0 {
		delete(s.logs, name)
		return
	}
	if s.logs == nil {
		s.logs = map[string]Log{}
	}
	s.logs[name] = log
}

// List implements [Store].
func (s *MemoryStore) List(_ context.Context, prefix string, dueBy time.Time) ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for name, log := range s.logs {
		if listed(name, log.Due, prefix, dueBy) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}

// Notify implements [Notifier].
func (s *MemoryStore) Notify(ctx context.Context, changed func(name string, length int)) {
	s.mu.Lock()
	s.listeners = append(s.listeners, &changed)
	s.mu.Unlock()
	changed("", 0)

	<-ctx.Done()
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.listeners, &changed)
	s.listeners = slices.Delete(s.listeners, i, i+1)
}
