package browsertest

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
)

// A wire joins one browser to the server. It records what the API answers, can
// fail in several ways, and keeps its address when the server restarts.
type wire struct {
	*httptest.Server
	server *server
	silent atomic.Bool // nothing gets through, and nothing says so

	mu        sync.Mutex
	refused   string // requests whose path ends so never arrive
	unheard   string // requests whose path ends so arrive, but their answers do not
	responses []*bytes.Buffer
}

func newWire(s *server) *wire {
	w := &wire{server: s}
	w.Server = httptest.NewServer(w)
	s.t.Cleanup(func() {
		_ = w.Config.Close() // which ends the streams, for which Close would wait
		w.Close()
	})
	return w
}

func (w *wire) ServeHTTP(out http.ResponseWriter, req *http.Request) {
	w.mu.Lock()
	matches := func(end string) bool { return end != "" && strings.HasSuffix(req.URL.Path, end) }
	refused, unheard, copied := matches(w.refused), matches(w.unheard), new(bytes.Buffer)
	if strings.Contains(req.URL.Path, "/api/tables") {
		w.responses = append(w.responses, copied)
	}
	w.mu.Unlock()

	switch handler := w.server.current.Load(); {
	case refused || w.silent.Load():
		panic(http.ErrAbortHandler)
	case unheard:
		handler.ServeHTTP(httptest.NewRecorder(), req)
		panic(http.ErrAbortHandler)
	default:
		handler.ServeHTTP(tap{out, w, copied}, req)
	}
}

func (w *wire) fail(refused, unheard string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.refused, w.unheard = refused, unheard
}

func (w *wire) refuse(end string)     { w.fail(end, "") }
func (w *wire) loseAnswer(end string) { w.fail("", end) }

func (w *wire) cut() {
	w.silent.Store(true)
	w.CloseClientConnections()
}

func (w *wire) mend() {
	w.fail("", "")
	w.silent.Store(false)
}

// messages returns each whole answer and update that the browser has been sent.
func (w *wire) messages() (lines []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, response := range w.responses {
		for line := range strings.Lines(response.String()) {
			if strings.HasSuffix(line, "}\n") {
				lines = append(lines, strings.TrimPrefix(line, "data: "))
			}
		}
	}
	return lines
}

// A tap copies a response as it is written.
type tap struct {
	http.ResponseWriter
	wire   *wire
	copied *bytes.Buffer
}

func (t tap) Unwrap() http.ResponseWriter { return t.ResponseWriter }

func (t tap) Write(p []byte) (int, error) {
	if t.wire.silent.Load() {
		return len(p), nil
	}
	t.wire.mu.Lock()
	t.copied.Write(p)
	t.wire.mu.Unlock()
	return t.ResponseWriter.Write(p)
}
