package browsertest

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync"
	"sync/atomic"
)

// A wire joins one browser to the server. It records what the API answers, can
// be cut, and keeps its address when the server restarts.
type wire struct {
	*httptest.Server
	down atomic.Bool

	mu        sync.Mutex
	responses []*bytes.Buffer
}

func newWire(s *server) *wire {
	w := &wire{}
	drop := func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	proxy := &httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.SetURL(s.url.Load()) },
		ModifyResponse: w.record,
		ErrorHandler:   drop,
		ErrorLog:       log.New(io.Discard, "", 0),
	}
	w.Server = httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, req *http.Request) {
		if w.down.Load() {
			drop(out, req, nil)
		}
		proxy.ServeHTTP(out, req)
	}))
	s.t.Cleanup(func() {
		w.cut()
		w.Close()
	})
	return w
}

func (w *wire) cut() {
	w.down.Store(true)
	w.CloseClientConnections()
}

func (w *wire) mend() { w.down.Store(false) }

func (w *wire) record(response *http.Response) error {
	if strings.HasPrefix(response.Request.URL.Path, "/api/tables") {
		w.mu.Lock()
		defer w.mu.Unlock()
		body := tap{response.Body, &w.mu, new(bytes.Buffer)}
		w.responses, response.Body = append(w.responses, body.copied), body
	}
	return nil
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

// A tap copies a body as it is read.
type tap struct {
	io.ReadCloser
	mu     *sync.Mutex
	copied *bytes.Buffer
}

func (t tap) Read(p []byte) (int, error) {
	n, err := t.ReadCloser.Read(p)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.copied.Write(p[:n])
	return n, err
}
