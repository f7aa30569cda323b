package postgres

import (
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/table"
	"github.com/parlour/parlour/play/table/postgres/internal/testdb"
)

const (
	benchPool    = 4   // connections for each of the two hosts
	benchMovers  = 256 // moves under way at once, flat out
	benchSeconds = 5   // for each part
)

// BenchmarkLiveTables plays two-player Pool with one seat on each of two hosts. A
// move counts once it has been committed, and the other host's subscriber has its
// update. The parts are: pgbench's one-row inserts on as many connections as both
// pools have; moves flat out; and moves at a tenth of that rate, for their delay.
func BenchmarkLiveTables(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			url := testdb.URL(b)
			pooled := fmt.Sprint(url, "&pool_max_conns=", benchPool)
			hosts := [2]*table.Host{hostOn(b, pooled), hostOn(b, pooled)}
			empty := liveBytes()
			pairs := dealPairs(b, hosts, count)

			inserts := pgbench(b, url)
			rate := flatOut(b, pairs)
			delays := paced(b, pairs, rate/10)
			live := liveBytes()
			for i := range pairs {
				require.NoError(b, pairs[i].tables[0].Close())
				require.NoError(b, pairs[i].tables[1].Close())
			}
			time.Sleep(2 * time.Second) // for the hosts to forget them

			b.ReportMetric(0, "ns/op")
			b.ReportMetric(inserts, "inserts/s")
			b.ReportMetric(rate, "moves/s")
			b.ReportMetric(rate/inserts, "moves/insert")
			b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric((live-empty)/float64(2*count), "B/open-table")
			b.ReportMetric((liveBytes()-empty)/float64(2*count), "B/idle-table")
		})
	}
}

// A pair is one table, as each of its two seats has it on their own host.
type pair struct {
	mu     sync.Mutex
	tables [2]*table.Table
	feeds  [2]*table.Subscription
}

func dealPairs(b *testing.B, hosts [2]*table.Host, count int) []pair {
	pairs := make([]pair, count)
	var dealers sync.WaitGroup
	for first := range benchMovers {
		dealers.Go(func() {
			for i := first; i < count; i += benchMovers {
				assert.NoError(b, pairs[i].deal(b, hosts, i))
			}
		})
	}
	dealers.Wait()
	require.False(b, b.Failed())
	return pairs
}

func (p *pair) deal(b *testing.B, hosts [2]*table.Host, number int) error {
	m, err := parlour.New("famo-pool", fmt.Appendf(nil, `{"players":2,"rounds":99,"seed":%d}`, number))
	if err != nil {
		return err
	}
	id := strconv.Itoa(number)
	p.tables[0], err = hosts[0].Create(b.Context(), id, m, table.Config{Expiry: time.Hour})
	if err != nil {
		return err
	}
	p.tables[1], err = hosts[1].Open(b.Context(), id)
	if err != nil {
		return err
	}
	for seat := range play.Seat(2) {
		p.feeds[seat], err = p.tables[seat].Subscribe(seat, 0)
		if err != nil {
			return err
		}
	}
	return nil
}

// move makes a move on one host, and waits for it on the other.
func (p *pair) move(b *testing.B) {
	p.mu.Lock()
	defer p.mu.Unlock()
	m := p.tables[0].Match()
	seat := m.Actors().First()
	legal := m.Legal(seat)
	err := p.tables[seat].Play(table.Move{Seat: seat, Text: legal[m.Len()/2%len(legal)], Seen: m.Len()})
	for update := (table.Update{}); err == nil && update.Moves <= m.Len(); {
		update, err = p.feeds[1-seat].Next(b.Context())
	}
	assert.NoError(b, err)
}

// flatOut returns the moves made in a second.
func flatOut(b *testing.B, pairs []pair) float64 {
	var moves atomic.Int64
	var movers sync.WaitGroup
	start := time.Now()
	for range benchMovers {
		movers.Go(func() {
			for time.Since(start) < benchSeconds*time.Second {
				pairs[int(moves.Add(1))%len(pairs)].move(b)
			}
		})
	}
	movers.Wait()
	return float64(moves.Load()) / time.Since(start).Seconds()
}

// paced returns the delays in order. Each runs from when its move was due to be
// made, so that a slow one cannot hide those behind it.
func paced(b *testing.B, pairs []pair, perSecond float64) []time.Duration {
	delays := make([]time.Duration, int(perSecond*benchSeconds))
	var movers sync.WaitGroup
	start := time.Now()
	for i := range delays {
		due := start.Add(time.Duration(float64(i) / perSecond * float64(time.Second)))
		time.Sleep(time.Until(due))
		movers.Go(func() {
			pairs[i%len(pairs)].move(b)
			delays[i] = time.Since(due)
		})
	}
	movers.Wait()
	slices.Sort(delays)
	return delays
}

// pgbench returns the rows that it inserted in a second.
func pgbench(b *testing.B, url string) float64 {
	testdb.Exec(b, url, `CREATE TABLE inserts (id bigserial PRIMARY KEY, move text)`)
	run := exec.CommandContext(b.Context(), "pgbench", "--no-vacuum", "--protocol=prepared", "--jobs=2", "--file=-",
		fmt.Sprint("--client=", 2*benchPool), fmt.Sprint("--time=", benchSeconds), url)
	run.Stdin = strings.NewReader(`INSERT INTO inserts (move) VALUES ('0 draw');`)
	out, err := run.CombinedOutput()
	require.NoError(b, err, "%s", out)
	found := regexp.MustCompile(`tps = ([0-9.]+)`).FindSubmatch(out)
	require.NotNil(b, found, "%s", out)
	rate, err := strconv.ParseFloat(string(found[1]), 64)
	require.NoError(b, err)
	return rate
}

func liveBytes() float64 {
	runtime.GC()
	runtime.GC() // the first leaves what is in a sync.Pool
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
