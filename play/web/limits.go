package web

import (
	"fmt"
	"net/http"
	"time"
)

const (
	maxBody       = 4 << 10 // bytes in a request
	maxName       = 24      // characters
	maxRooms      = 200
	maxSpectators = 32  // pages watching one room
	maxPages      = 8   // pages open on one seat
	maxCatchUp    = 100 // moves narrated to a page that has just connected

	abandonedAfter = 24 * time.Hour   // with no page open
	patience       = 15 * time.Second // for a request to arrive, or an update to be taken
	lockout        = time.Second      // after a wrong call
)

// A refusal is an error that is fit for a player to read.
type refusal struct {
	status  int
	Message string `json:"error"`
	Lockout int64  `json:"lockout,omitempty"` // milliseconds until the seat may call again
}

func (r refusal) Error() string { return r.Message }

func refuse(status int, format string, args ...any) refusal {
	return refusal{status: status, Message: fmt.Sprintf(format, args...)}
}

var (
	errNoRoom    = refuse(http.StatusNotFound, "There is no such table. It may have expired.")
	errNotSeated = refuse(http.StatusForbidden, "You have no seat at this table.")
	errNotDealt  = refuse(http.StatusConflict, "The game has not begun.")
)
