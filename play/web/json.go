package web

import (
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
)

// A handler answers a request, or returns an error to be sent as a refusal.
type handler func(http.ResponseWriter, *http.Request) error

func (serve handler) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	if err := serve(w, req); err != nil {
		refused := refusalFor(err)
		reply(w, refused.status, refused)
	}
}

// refusalFor passes on the library's errors, which are written for players and
// hold no secrets. Anything else goes to the log alone.
func refusalFor(err error) refusal {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused
	}
	status := http.StatusBadRequest
	switch _, worded := errors.AsType[*play.Error](err); {
	case !worded || errors.Is(err, table.ErrJournal):
		slog.Error("cannot serve a request", "error", err)
		return refuse(http.StatusInternalServerError, "The server could not record that, so nothing has changed.")
	case errors.Is(err, table.ErrStale), errors.Is(err, table.ErrBotSeat), errors.Is(err, table.ErrClosed):
		status = http.StatusConflict
	}
	return refuse(status, "%s", play.Narrator{}.Explain(err))
}

func decode[Body any](req *http.Request) (body Body, err error) {
	decoder := json.NewDecoder(req.Body)
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&body); err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			return body, nil
		} else if err == nil {
			err = errors.New("it goes on after its JSON")
		}
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return body, refuse(http.StatusRequestEntityTooLarge, "A request can have at most %d bytes.", maxBody)
	}
	return body, refuse(http.StatusBadRequest, "Cannot read the request: %v.", err)
}

func reply[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the browser has gone
}
