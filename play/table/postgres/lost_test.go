package postgres

import (
	"bytes"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play/table"
	"github.com/parlour/parlour/play/table/postgres/internal/testdb"
)

// A lossyProxy stands between a store and the test's database.
type lossyProxy struct {
	url     string
	replies atomic.Int32 // how many more replies to an append it loses, with their connection
}

func startProxy(t *testing.T, url string) *lossyProxy {
	config, err := pgconn.ParseConfig(url)
	require.NoError(t, err)
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })

	proxy := &lossyProxy{url: "postgres://" + config.User + "@" + listener.Addr().String() + "/" + config.Database + "?sslmode=disable"}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server, err := net.Dial(network, address)
			if !assert.NoError(t, err) {
				return
			}
			go relay(server, client, func([]byte) bool { return true })
			go relay(client, server, func(reply []byte) bool {
				return !bytes.Contains(reply, []byte("INSERT 0 1")) || proxy.replies.Add(-1) < 0
			})
		}
	}()
	return proxy
}

func relay(to, from net.Conn, passes func([]byte) bool) {
	_, _ = io.Copy(filter{to, passes}, from)
	_, _ = to.Close(), from.Close()
}

type filter struct {
	io.Writer
	passes func([]byte) bool
}

func (f filter) Write(data []byte) (int, error) {
	if !f.passes(data) {
		return 0, errors.New("lost")
	}
	return f.Writer.Write(data)
}

func TestACommitWhoseReplyIsLostIsPlayedOnce(t *testing.T) {
	url := testdb.URL(t)
	proxy := startProxy(t, url)
	here := deal(t, hostOn(t, proxy.url), "one", "famo-pool", table.Config{})
	for seen := range 4 {
		proxy.replies.Store(1)
		seat := here.Match().Actors().First()
		require.NoError(t, here.Play(table.Move{Seat: seat, Text: here.Match().Legal(seat)[0], Seen: seen}))
		require.Zero(t, proxy.replies.Load(), "the reply was not lost")
	}
	there, err := hostOn(t, url).Open(t.Context(), "one")
	require.NoError(t, err)
	assert.Len(t, there.Match().Moves(0), 4)
	assert.Equal(t, here.Match().Moves(0), there.Match().Moves(0))
}
