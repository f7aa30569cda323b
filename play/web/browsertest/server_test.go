package browsertest

import (
	"bufio"
	"bytes"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play/match"
)

var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "parlour-web")
	if err == nil {
		binary = filepath.Join(folder, "web.exe") // Windows needs the suffix, and nothing else minds it
		build := exec.Command("go", "build", "-o", binary, ".")
		build.Dir, build.Stderr = "../../../examples/web", os.Stderr
		err = build.Run()
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, "building the server:", err)
	}
	_ = os.RemoveAll(folder)
	os.Exit(code)
}

// A server is the real program, run in an empty folder.
type server struct {
	t       *testing.T
	folder  string
	process *exec.Cmd
	url     atomic.Pointer[url.URL]
}

func newServer(t *testing.T) *server {
	s := &server{t: t, folder: t.TempDir()}
	s.start()
	t.Cleanup(s.kill)
	return s
}

func (s *server) start() {
	// Bots are quick, but leave every race to the browser, however slow that is.
	s.process = exec.Command(binary, "-addr=127.0.0.1:0", "-data=tables", "-pause=2ms", "-reaction=1h")
	s.process.Dir, s.process.Stderr = s.folder, os.Stderr
	out, err := s.process.StdoutPipe()
	require.NoError(s.t, err)
	require.NoError(s.t, s.process.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(s.t, err)
	address, err := url.Parse(strings.TrimSpace(strings.TrimPrefix(line, "Parlour is open at")))
	require.NoError(s.t, err)
	s.url.Store(address)
}

// kill gives the server no chance to tidy up.
func (s *server) kill() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

// truth reads the journal of the server's only game, which holds all its secrets.
func (s *server) truth() match.Match {
	journals, err := filepath.Glob(filepath.Join(s.folder, "tables", "*.parlour"))
	require.NoError(s.t, err)
	require.NotEmpty(s.t, journals)
	text, err := os.ReadFile(journals[len(journals)-1])
	require.NoError(s.t, err)
	wholeLines := text[:bytes.LastIndexByte(text, '\n')+1]
	m, err := parlour.Load(bytes.NewReader(wholeLines))
	require.NoError(s.t, err)
	return m
}
