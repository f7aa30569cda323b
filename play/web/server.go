// Package web serves any game to browsers, for friends and bots to play together.
package web

import (
	"net/http"
	"time"

	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// A Config sets up a [Server].
type Config struct {
	Games                      []match.Game
	Addr                       string // where [Run] listens
	Folder                     string // where games are kept
	Pause, Reaction, TurnTimer time.Duration
}

// A Server is the browser table.
type Server struct {
	house   *house
	handler http.Handler
}

// New resumes the games that are kept, and returns a server for them and for new ones.
func New(config Config) (*Server, error) {
	pace := table.Config{Pause: config.Pause, Reaction: config.Reaction, TurnTimer: config.TurnTimer}
	h, err := openHouse(config.Games, folder(config.Folder), pace)
	if err != nil {
		return nil, err
	}
	return &Server{h, h.routes()}, nil
}

// ServeHTTP serves the page and its API.
func (s *Server) ServeHTTP(w http.ResponseWriter, req *http.Request) { s.handler.ServeHTTP(w, req) }

// Close stops every game, and keeps it.
func (s *Server) Close() error {
	s.house.close()
	return nil
}
