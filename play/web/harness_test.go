package web

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// A site is a server with no network, on synctest's clock.
type site struct {
	t      *testing.T
	config Config
	server *Server
}

var games = parlour.Games()

// withSite starts a server on a store in memory, unless an option gives it a folder.
func withSite(t *testing.T, test func(*testing.T, *site), options ...func(*Config)) {
	cryptotest.SetGlobalRandom(t, 1) // the same deals in every run
	synctest.Test(t, func(t *testing.T) {
		config := Config{Games: games, Logger: slog.New(slog.NewTextHandler(t.Output(), nil))}
		for _, option := range options {
			option(&config)
		}
		if config.Store == nil && config.Folder == "" {
			config.Store = new(table.MemoryStore)
		}
		test(t, (&site{t: t, config: config}).another())
	})
}

// another starts another server on the same store.
func (s *site) another() *site {
	other := &site{t: s.t, config: s.config}
	other.start()
	s.t.Cleanup(func() { require.NoError(s.t, other.server.Close()) })
	return other
}

func (s *site) start() {
	var err error
	s.server, err = New(s.config)
	require.NoError(s.t, err)
	synctest.Wait()
}

func (s *site) restart() {
	require.NoError(s.t, s.server.Close())
	s.start()
}

// logs lists all that is stored.
func (s *site) logs() []string {
	names, err := s.server.store.List(s.t.Context(), "", time.Time{})
	require.NoError(s.t, err)
	return names
}

func (s *site) serve(req *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.server.ServeHTTP(w, req)
	return w
}

func (s *site) get(path string) *httptest.ResponseRecorder {
	return s.serve(httptest.NewRequest(http.MethodGet, path, nil))
}

func decoded[T any](t *testing.T, w *httptest.ResponseRecorder) (body T) {
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &body), w.Body.String())
	return body
}

// A visitor is a browser at one table.
type visitor struct {
	*site
	id, token string
}

type answer struct {
	Status  int    `json:"-"`
	ID      string `json:"id"`
	Error   string `json:"error"`
	Lockout int    `json:"lockout"`
}

var accepted = answer{Status: http.StatusOK}

func refused(status int, reason play.Reason) answer {
	return answer{Status: status, Error: words.In("en")[string(reason)]}
}

func (v *visitor) request(ctx context.Context, method, route, body string) *http.Request {
	path := strings.TrimSuffix("/api/tables/"+v.id, "/") + route
	req := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body))
	if v.token != "" {
		req.AddCookie(&http.Cookie{Name: roomCookie, Value: v.token})
	}
	return req
}

func (v *visitor) send(method, route, body string) answer {
	w := v.serve(v.request(v.t.Context(), method, route, body))
	for _, cookie := range w.Result().Cookies() {
		v.token = cookie.Value
	}
	got := decoded[answer](v.t, w)
	got.Status = w.Code
	return got
}

func (v *visitor) post(route, body string) answer { return v.send(http.MethodPost, route, body) }

func (s *site) stranger() *visitor { return &visitor{site: s} }

// host opens a table. Each of the others is a bot, or "" for a friend.
func (s *site) host(game string, others ...string) *visitor {
	return s.hostPlan(plan{Game: game, Name: "North", Others: others})
}

func (s *site) hostPlan(p plan) *visitor {
	body, err := json.Marshal(p)
	require.NoError(s.t, err)
	v := s.stranger()
	got := v.post("", string(body))
	require.Equal(s.t, http.StatusCreated, got.Status, got.Error)
	v.id = got.ID
	return v
}

func (v *visitor) spectator() *visitor { return &visitor{site: v.site, id: v.id} }

// at is the same browser, talking to another server.
func (v *visitor) at(s *site) *visitor { return &visitor{s, v.id, v.token} }

func (v *visitor) friend(name string) *visitor {
	friend := v.spectator()
	got := friend.post("/join", `{"name":"`+name+`"}`)
	require.Equal(v.t, http.StatusCreated, got.Status, got.Error)
	return friend
}

func (v *visitor) room() *room {
	r, err := v.server.findRoom(v.t.Context(), v.id)
	require.NoError(v.t, err)
	return r
}

// match is the truth, which no browser sees.
func (v *visitor) match() (m match.Match) {
	require.NoError(v.t, v.room().atTable(v.t.Context(), func(t *table.Table) error {
		m = t.Match()
		return nil
	}))
	return m
}

func (v *visitor) move(text string) answer {
	body, err := json.Marshal(moveRequest{Deal: v.room().Deal, Seen: v.match().Len(), Move: text})
	require.NoError(v.t, err)
	return v.post("/moves", string(body))
}

// poll gets an update without being present.
func (v *visitor) poll(query string) update {
	w := v.serve(v.request(v.t.Context(), http.MethodGet, "/update"+query, ""))
	require.Equal(v.t, http.StatusOK, w.Code, w.Body.String())
	return decoded[update](v.t, w)
}

// A page is an open stream of updates.
type page struct {
	t     *testing.T
	got   *streamRecorder
	close context.CancelFunc
}

// A streamRecorder can be read while the handler still has it.
type streamRecorder struct {
	*httptest.ResponseRecorder
	sync.Mutex
}

func (r *streamRecorder) Write(text []byte) (int, error) {
	r.Lock()
	defer r.Unlock()
	return r.ResponseRecorder.Write(text)
}

func (r *streamRecorder) WriteString(text string) (int, error) { return r.Write([]byte(text)) }

func (v *visitor) open(query string) page {
	ctx, cancel := context.WithCancel(v.t.Context())
	p := page{v.t, &streamRecorder{ResponseRecorder: httptest.NewRecorder()}, cancel}
	go v.server.ServeHTTP(p.got, v.request(ctx, http.MethodGet, "/updates"+query, ""))
	synctest.Wait()
	return p
}

// text returns all that the page has been sent.
func (p page) text() string {
	synctest.Wait()
	p.got.Lock()
	defer p.got.Unlock()
	return p.got.Body.String()
}

func (p page) updates() (updates []update) {
	for line := range strings.Lines(p.text()) {
		if text, ok := strings.CutPrefix(line, "data: "); ok && text != "{}\n" {
			var u update
			require.NoError(p.t, json.Unmarshal([]byte(text), &u))
			updates = append(updates, u)
		}
	}
	return updates
}

func (p page) last() update {
	updates := p.updates()
	require.NotEmpty(p.t, updates, p.text())
	return updates[len(updates)-1]
}

func narration(events []play.Event) (lines []string) {
	for _, event := range events {
		lines = append(lines, event.Text.Text)
	}
	return lines
}
