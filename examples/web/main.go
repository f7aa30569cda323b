// Web serves all seven games to browsers, for friends and bots to play together.
//
//	go run ./examples/web
//
// A [house] holds the rooms, and a [room] adds names and tokens to a live
// [table.Table]. The page draws scenes and events, and knows no rules.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/parlour/parlour/play/table"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the `address` to listen on; :8080 lets other devices in")
	data := flag.String("data", defaultFolder(), "the `folder` that keeps games in progress")
	var pace table.Config
	flag.DurationVar(&pace.Pause, "pause", table.DefaultPause, "how long a bot takes over a move")
	flag.DurationVar(&pace.Reaction, "reaction", table.DefaultReaction, "how long a sensible bot takes to call Snap")
	flag.DurationVar(&pace.TurnTimer, "timer", 0, "how long to wait for a person before moving for them (default for ever)")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := serve(ctx, os.Stdout, *addr, folder(*data), pace)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func defaultFolder() string {
	cache, _ := os.UserCacheDir() // if there is none, the working folder will do
	return filepath.Join(cache, "parlour-tables")
}

// serve runs the server until ctx ends.
func serve(ctx context.Context, out io.Writer, addr string, data folder, pace table.Config) error {
	if min(pace.Pause, pace.Reaction) <= 0 || pace.TurnTimer < 0 {
		return errors.New("-pause and -reaction must be above zero, and -timer cannot be below it")
	}
	// Listen first, so that a second copy stops before it touches the first one's games.
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	h, err := openHouse(data, pace)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer h.close()

	server := &http.Server{Handler: h.routes(), ReadTimeout: patience, IdleTimeout: time.Minute}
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
