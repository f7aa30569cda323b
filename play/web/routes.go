package web

import (
	"embed"
	"net/http"

	"github.com/parlour/parlour/play"
)

//go:embed static
var static embed.FS

const tokenCookie = "seat"

func (h *house) routes() http.Handler {
	page := func(w http.ResponseWriter, req *http.Request) { http.ServeFileFS(w, req, static, "static/index.html") }
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", page)
	mux.HandleFunc("GET /tables/{id}", page)
	mux.Handle("GET /static/", http.FileServerFS(static))
	mux.HandleFunc("GET /api/games", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, h.games) })
	mux.Handle("POST /api/tables", handler(h.host))
	mux.Handle("GET /api/tables/{id}", h.inRoom(knock))
	mux.Handle("GET /api/tables/{id}/updates", h.inRoom(streamUpdates))
	mux.Handle("POST /api/tables/{id}/join", h.inRoom(join))
	mux.Handle("POST /api/tables/{id}/fill", h.inRoom(seated((*room).fill)))
	mux.Handle("POST /api/tables/{id}/moves", h.inRoom(seated((*room).move)))
	mux.Handle("POST /api/tables/{id}/rest", h.inRoom(seated((*room).rest)))
	mux.Handle("POST /api/tables/{id}/rematch", h.inRoom(seated((*room).rematch)))

	guarded := http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(mux, maxBody))
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		guarded.ServeHTTP(w, req)
	})
}

// A welcome says where a visitor is.
type welcome struct {
	ID string `json:"id"`
}

func (h *house) host(w http.ResponseWriter, req *http.Request) error {
	asked, err := decode[plan](req)
	if err != nil {
		return err
	}
	r, token, err := h.openRoom(asked)
	if err != nil {
		return err
	}
	grant(w, r, token)
	return nil
}

func join(w http.ResponseWriter, req *http.Request, r *room, seat play.Seat) error {
	asked, err := decode[struct{ Name string }](req)
	if err != nil {
		return err
	}
	if seat != play.Spectator {
		return refuse(http.StatusConflict, "You already have a seat at this table.")
	}
	var token string
	if err := r.change(func(p *party) (err error) { token, err = p.seatPerson(asked.Name); return err }); err != nil {
		return err
	}
	grant(w, r, token)
	return nil
}

// grant hands over a seat's token, in a cookie that goes back to that room alone.
func grant(w http.ResponseWriter, r *room, token string) {
	const year = 365 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{
		Name: tokenCookie, Value: token, Path: "/api/tables/" + r.id,
		MaxAge: year, HttpOnly: true, SameSite: http.SameSiteStrictMode,
	})
	reply(w, http.StatusCreated, welcome{r.id})
}

// knock gets the refusal that a stream would get, which an EventSource cannot read.
func knock(w http.ResponseWriter, _ *http.Request, r *room, seat play.Seat) error {
	if err := r.pages.enter(seat); err != nil {
		return err
	}
	r.pages.leave(seat)
	reply(w, http.StatusOK, welcome{r.id})
	return nil
}

// A roomHandler serves a visitor to a room, who may be a spectator.
type roomHandler func(http.ResponseWriter, *http.Request, *room, play.Seat) error

// inRoom finds the room and the visitor's seat. A seat only ever comes from a token.
func (h *house) inRoom(serve roomHandler) handler {
	return func(w http.ResponseWriter, req *http.Request) error {
		r, err := h.room(req.PathValue("id"))
		if err != nil {
			return err
		}
		now, err := r.sitting()
		if err != nil {
			return err
		}
		seat := play.Spectator
		if cookie, err := req.Cookie(tokenCookie); err == nil {
			seat = now.seatOf(cookie.Value)
		}
		return serve(w, req, r, seat)
	}
}

// seated serves something that only a player may do.
func seated[Body any](act func(*room, play.Seat, Body) error) roomHandler {
	return func(w http.ResponseWriter, req *http.Request, r *room, seat play.Seat) error {
		if seat == play.Spectator {
			return errNotSeated
		}
		body, err := decode[Body](req)
		if err != nil {
			return err
		}
		if err := act(r, seat, body); err != nil {
			return err
		}
		reply(w, http.StatusOK, struct{}{})
		return nil
	}
}
