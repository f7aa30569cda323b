package web

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/parlour/parlour/play/table"
)

// RegisterFlags defines -addr, -data, -pause, -reaction and -timer, which set c's fields.
func (c *Config) RegisterFlags(flags *flag.FlagSet) {
	cache, _ := os.UserCacheDir() // if there is none, the working folder will do
	flags.StringVar(&c.Addr, "addr", "127.0.0.1:8080", "the `address` to listen on; :8080 lets other devices in")
	flags.StringVar(&c.Folder, "data", filepath.Join(cache, "parlour-tables"), "the `folder` that keeps games in progress")
	flags.DurationVar(&c.Pause, "pause", table.DefaultPause, "how long a bot takes over a move")
	flags.DurationVar(&c.Reaction, "reaction", table.DefaultReaction, "how long a sensible bot takes to call Snap")
	flags.DurationVar(&c.TurnTimer, "timer", 0, "how long to wait for a person before moving for them (default for ever)")
}

// Run serves on config.Addr until ctx ends, and tells out where to point a browser.
func Run(ctx context.Context, config Config, out io.Writer) error {
	if min(config.Pause, config.Reaction) <= 0 || config.TurnTimer < 0 {
		return errors.New("-pause and -reaction must be above zero, and -timer cannot be below it")
	}
	listener, err := net.Listen("tcp", config.Addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	site, err := New(config)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer func() { _ = site.Close() }()

	server := &http.Server{Handler: site, ReadTimeout: patience, IdleTimeout: time.Minute}
	// There is nothing to drain: every move is on disk, and the pages reconnect.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	for _, url := range urls(listener.Addr().(*net.TCPAddr)) {
		_, _ = fmt.Fprintln(out, "Parlour is open at", url)
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// urls says where a browser can reach addr.
func urls(addr *net.TCPAddr) []string {
	if !addr.IP.IsUnspecified() {
		return []string{"http://" + addr.String()}
	}
	found := []string{fmt.Sprintf("http://localhost:%d", addr.Port)}
	interfaces, _ := net.InterfaceAddrs() // without them, localhost still works
	for _, each := range interfaces {
		if network, ok := each.(*net.IPNet); ok && network.IP.To4() != nil && !network.IP.IsLoopback() {
			found = append(found, fmt.Sprintf("http://%s:%d", network.IP, addr.Port))
		}
	}
	return found
}
