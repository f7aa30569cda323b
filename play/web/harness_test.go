package web

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
	"github.com/parlour/parlour/play/table"
)

// A site is a server with no network, on synctest's clock.
type site struct {
	t     *testing.T
	data  folder
	pace  table.Config
	house *house
}

func withSite(t *testing.T, test func(*testing.T, *site)) {
	synctest.Test(t, func(t *testing.T) {
		s := &site{t: t, data: folder(t.TempDir())}
		s.start()
		t.Cleanup(func() { s.house.close() })
		test(t, s)
	})
}

func (s *site) start() {
	var err error
	s.house, err = openHouse(parlour.Games(), s.data, s.pace)
	require.NoError(s.t, err)
}

func (s *site) restart() {
	s.house.close()
	s.start()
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

func (v *visitor) request(ctx context.Context, method, route, body string) *http.Request {
	path := strings.TrimSuffix("/api/tables/"+v.id, "/") + route
	req := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body))
	if v.token != "" {
		req.AddCookie(&http.Cookie{Name: tokenCookie, Value: v.token})
	}
	return req
}

func (v *visitor) send(method, route, body string) answer {
	w := httptest.NewRecorder()
	v.house.routes().ServeHTTP(w, v.request(v.t.Context(), method, route, body))
	for _, cookie := range w.Result().Cookies() {
		v.token = cookie.Value
	}
	got := answer{Status: w.Code}
	require.NoError(v.t, json.Unmarshal(w.Body.Bytes(), &got), w.Body.String())
	return got
}

func (v *visitor) post(route, body string) answer { return v.send(http.MethodPost, route, body) }

func (s *site) stranger() *visitor { return &visitor{site: s} }

// host opens a table. Each of the others is a bot, or "" for a friend.
func (s *site) host(game string, others ...string) *visitor {
	body, err := json.Marshal(plan{Game: game, Name: "North", Others: others})
	require.NoError(s.t, err)
	v := s.stranger()
	got := v.post("", string(body))
	require.Equal(s.t, http.StatusCreated, got.Status, got.Error)
	v.id = got.ID
	return v
}

func (v *visitor) spectator() *visitor { return &visitor{site: v.site, id: v.id} }

func (v *visitor) friend(name string) *visitor {
	friend := v.spectator()
	got := friend.post("/join", `{"name":"`+name+`"}`)
	require.Equal(v.t, http.StatusCreated, got.Status, got.Error)
	return friend
}

func (v *visitor) sitting() sitting {
	r, err := v.house.room(v.id)
	require.NoError(v.t, err)
	now, err := r.sitting()
	require.NoError(v.t, err)
	return now
}

// match is the truth, which no browser sees.
func (v *visitor) match() match.Match { return v.sitting().table.Match() }

func (v *visitor) move(text string) answer {
	body, err := json.Marshal(moveRequest{Deal: v.sitting().Deal, Seen: v.match().Len(), Move: text})
	require.NoError(v.t, err)
	return v.post("/moves", string(body))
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

func (v *visitor) open(query string) page {
	ctx, cancel := context.WithCancel(v.t.Context())
	p := page{v.t, &streamRecorder{ResponseRecorder: httptest.NewRecorder()}, cancel}
	go v.house.routes().ServeHTTP(p.got, v.request(ctx, http.MethodGet, "/updates"+query, ""))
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
		if text, ok := strings.CutPrefix(line, "data: "); ok {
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
