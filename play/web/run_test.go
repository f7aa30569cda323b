package web

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play/table"
)

func serve(ctx context.Context, out io.Writer, addr string, data folder, pace table.Config) error {
	return Run(ctx, Config{Addr: addr, Folder: string(data), Pause: pace.Pause, Reaction: pace.Reaction}, out)
}

var anyPace = table.Config{Pause: time.Second, Reaction: time.Second}

func TestServePrintsItsURLAndStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	stopped := make(chan error, 1)
	go func() {
		stopped <- serve(ctx, out, "127.0.0.1:0", folder(filepath.Join(t.TempDir(), "new")), anyPace)
		_ = out.Close()
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	assert.Regexp(t, `^Parlour is open at http://127\.0\.0\.1:[1-9]\d*\n$`, line)
	stop()
	assert.NoError(t, <-stopped)
}

func TestServeExplainsBadFlags(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	assert.ErrorContains(t, serve(t.Context(), io.Discard, "127.0.0.1:0", folder(file), anyPace), "-data")
	assert.ErrorContains(t, serve(t.Context(), io.Discard, "no-port", folder(file), anyPace), "-addr")
	assert.ErrorContains(t, serve(t.Context(), io.Discard, "127.0.0.1:0", folder(file), table.Config{}), "-pause")
}

func TestAnAddressForAllInterfacesIsPrintedAsOneToVisit(t *testing.T) {
	assert.Equal(t, "http://localhost:8080", urls(&net.TCPAddr{IP: net.IPv6zero, Port: 8080})[0])
}

func TestThePageIsEmbedded(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		for path, want := range map[string]string{
			"/": "text/html", "/tables/any": "text/html", "/api/games": "application/json",
			"/static/js/main.js": "javascript", "/static/css/cards.css": "text/css",
		} {
			w := httptest.NewRecorder()
			s.house.routes().ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
			assert.Equal(t, http.StatusOK, w.Code, path)
			assert.Contains(t, w.Header().Get("Content-Type"), want, path)
			assert.Contains(t, w.Header().Get("Content-Security-Policy"), "default-src 'self'", path)
		}
	})
}
