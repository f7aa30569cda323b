// Package web serves any game to browsers, for friends and bots to play together.
// Its page draws scenes and events, and knows no rules.
//
// A [Server] is an [http.Handler], and [Run] is a whole program round one. It
// keeps all that it knows in a [table.Store], so that it can be stopped at any
// moment, and several can share the work.
package web

import (
	"context"
	"net/http"
	"sync"

	"github.com/parlour/parlour/play/table"
)

// A Server serves the page and its API. It is made by [New].
type Server struct {
	config   Config
	store    table.Store
	folder   *table.FolderStore // the store, if the server opened it
	host     *table.Host
	editions editions
	handler  http.Handler

	open    context.Context // ends at Close
	stop    context.CancelFunc
	running sync.WaitGroup // the requests, and the expiry of rooms

	mu        sync.Mutex
	audiences map[string]*audience // by room, while a request is using one
	rooms     int                  // in the store, as last counted and with those opened here since
}

// New returns a server, which carries on the games in its store. The caller must close it.
func New(config Config) (*Server, error) {
	s, err := newServer(config)
	if err != nil {
		return nil, err
	}
	if s.folder != nil {
		if err := s.upgradeFolder(s.open); err != nil {
			_ = s.Close() // the first error says more
			return nil, err
		}
	}
	s.running.Go(func() { s.expireRooms(s.open) })
	return s, nil
}

func newServer(config Config) (*Server, error) {
	config, err := config.resolved()
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, store: config.Store, editions: newEditions(config), audiences: map[string]*audience{}}
	switch {
	case s.store != nil:
	case config.Folder == "":
		s.store = new(table.MemoryStore)
	default:
		s.folder, err = table.OpenFolder(config.Folder)
		if err != nil {
			return nil, folderError{err}
		}
		s.store = s.folder
	}
	s.open, s.stop = context.WithCancel(context.Background())
	s.host = table.NewHost(table.HostConfig{Store: s.store, Games: config.Games, Logger: config.Logger})
	s.handler = s.routes()
	return s, nil
}

// A folderError says that Config.Folder cannot be used.
type folderError struct{ error }

func (e folderError) Unwrap() error { return e.error }

// Close ends the streams of updates, waits for the requests under way, stops the
// bots and unlocks the folder. The games are kept. Later requests get status 503.
//
// Call it before [http.Server.Shutdown], which would wait for the streams.
func (s *Server) Close() error {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.running.Wait()
	if err := s.host.Close(); err != nil || s.folder == nil {
		return err
	}
	return s.folder.Close()
}

// admit counts a request in, unless the server is closed.
func (s *Server) admit() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open.Err() != nil {
		return false
	}
	s.running.Add(1)
	return true
}
