package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// asProgram makes the test binary run main, so that the servers are real processes.
const asProgram = "PARLOUR_TEST_RUN_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	m.Run()
}

func program(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "GORACE=halt_on_error=1")
	return cmd
}

// A server is a process that can be killed and started again.
type server struct {
	t        *testing.T
	database string
	process  *exec.Cmd
	url      atomic.Pointer[string] // nil while it is down
}

func (s *server) start() {
	s.process = program(context.Background(), "-database", s.database, "-addr=127.0.0.1:0", "-pause=20ms")
	s.process.Stderr = s.t.Output()
	out, err := s.process.StdoutPipe()
	require.NoError(s.t, err)
	require.NoError(s.t, s.process.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(s.t, err)
	s.url.Store(new(strings.TrimSpace(strings.TrimPrefix(line, "Parlour is open at"))))
}

// kill is kill -9.
func (s *server) kill() {
	if s.url.Swap(nil) == nil {
		return
	}
	require.NoError(s.t, s.process.Process.Kill())
	require.ErrorContains(s.t, s.process.Wait(), "killed", "the server had stopped by itself")
}

// A cluster sends each request to any of its servers.
type cluster struct {
	servers []*server
	retries atomic.Int64
}

func newCluster(t *testing.T, database string, size int) *cluster {
	c := &cluster{}
	for range size {
		s := &server{t: t, database: database}
		s.start()
		t.Cleanup(s.kill)
		c.servers = append(c.servers, s)
	}
	return c
}

// A seat is a place at a table, and the cookie that holds it.
type seat struct {
	*cluster
	id, cookie string
}

var errTryAgain = errors.New("no server answered")

// ask repeats a request until it is answered, as the page does. With no body it is a GET.
func (s *seat) ask(ctx context.Context, route string, body, answer any) error {
	for ctx.Err() == nil {
		if err := s.askOnce(ctx, route, body, answer); !errors.Is(err, errTryAgain) {
			return err
		}
		s.retries.Add(1)
		time.Sleep(50 * time.Millisecond)
	}
	return fmt.Errorf("table %s%s: %w", s.id, route, ctx.Err())
}

func (s *seat) askOnce(ctx context.Context, route string, body, answer any) error {
	resp, err := s.send(ctx, route, body)
	if err != nil {
		return errTryAgain
	}
	defer func() { _ = resp.Body.Close() }()
	var text json.RawMessage
	if json.NewDecoder(resp.Body).Decode(&text) != nil || resp.StatusCode == http.StatusServiceUnavailable {
		return errTryAgain
	}
	if resp.StatusCode >= 300 {
		return fmt.Errorf("table %s%s %v: %s", s.id, route, body, text)
	}
	for _, cookie := range resp.Cookies() {
		s.cookie = cookie.Value
	}
	return json.Unmarshal(text, answer)
}

func (s *seat) send(ctx context.Context, route string, body any) (*http.Response, error) {
	url := s.servers[rand.N(len(s.servers))].url.Load()
	if url == nil {
		return nil, errTryAgain
	}
	method, text := http.MethodGet, new(bytes.Buffer)
	if body != nil {
		method = http.MethodPost
		if err := json.NewEncoder(text).Encode(body); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(*url+"/api/tables/"+s.id, "/")+route, text)
	if err != nil {
		return nil, err
	}
	req.AddCookie(&http.Cookie{Name: "seat", Value: s.cookie})
	return http.DefaultClient.Do(req)
}
