package table

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/play"
)

const (
	benchTables   = 1000
	benchMoves    = 80 // at each table
	maxTableBytes = 200_000
)

// BenchmarkThousandTables plays two-player Pool at 1,000 tables at once. Each
// player is a subscriber that moves from its own scenes. The delay runs from
// just before Play until a subscriber holds an update with that move.
//
// In "flat-out" players move at once, so the delay is mostly the queue for a
// core. In "paced" each table makes four moves a second.
func BenchmarkThousandTables(b *testing.B) {
	for _, pace := range []struct {
		name  string
		think time.Duration
	}{{"flat-out", 0}, {"paced", 250 * time.Millisecond}} {
		b.Run(pace.name, func(b *testing.B) {
			var delays []time.Duration
			var playing time.Duration
			var perTable float64
			for b.Loop() {
				took, bytes, late := playHall(b, pace.think)
				playing, perTable, delays = playing+took, max(perTable, bytes), append(delays, late...)
			}
			assert.LessOrEqual(b, perTable, float64(maxTableBytes))
			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(perTable/1000, "KB/table")
			b.ReportMetric(float64(b.N*benchTables*benchMoves)/playing.Seconds(), "moves/s")
			b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

// A benchTable is a table with what its two players record.
type benchTable struct {
	*Table
	sent   [benchMoves]atomic.Int64 // when each move was made, from the start
	delays [2][benchMoves]time.Duration
	events [2]int
}

func playHall(b *testing.B, think time.Duration) (took time.Duration, bytesPerTable float64, delays []time.Duration) {
	tables := make([]benchTable, benchTables)
	before := liveBytes()
	for i := range tables {
		var err error
		tables[i].Table, err = New(position(b, "famo-pool", fmt.Sprintf(`{"players":2,"rounds":99,"seed":%d}`, i)), Config{})
		if err != nil {
			b.Fatal(err)
		}
	}

	var playing, seated sync.WaitGroup
	start := time.Now()
	for i := range tables {
		for seat := range play.Seat(2) {
			s := subscribe(b, tables[i].Table, seat, 0)
			playing.Add(1)
			seated.Go(func() {
				time.Sleep(think * time.Duration(i) / benchTables) // so that tables do not move in step
				tables[i].play(b, s, start, think)
				playing.Done()
				_, err := s.Next(b.Context()) // stay subscribed while memory is measured
				assert.ErrorIs(b, err, ErrClosed)
			})
		}
	}
	playing.Wait()
	took, bytesPerTable = time.Since(start), (liveBytes()-before)/benchTables

	for i := range tables {
		table := &tables[i]
		assert.NoError(b, table.Close())
		for seat, got := range table.events {
			assert.Len(b, table.Match().Events(play.Seat(seat), 0), got, "an update was lost or repeated")
			delays = append(delays, table.delays[seat][:]...)
		}
	}
	seated.Wait()
	return took, bytesPerTable, delays
}

func (t *benchTable) play(b *testing.B, s *Subscription, start time.Time, think time.Duration) {
	for seen := 0; seen < benchMoves; {
		update, err := s.Next(b.Context())
		if !assert.NoError(b, err) {
			return
		}
		for ; seen < update.Moves; seen++ {
			t.delays[s.seat][seen] = time.Since(start) - time.Duration(t.sent[seen].Load())
		}
		t.events[s.seat] += len(update.Events)
		if moves := update.Scene.Moves; len(moves) > 0 && seen < benchMoves {
			time.Sleep(think)
			t.sent[seen].Store(int64(time.Since(start)))
			assert.NoError(b, t.Play(Move{Seat: s.seat, Text: moves[seen/2%len(moves)].Text, Seen: seen}))
		}
	}
}

// liveBytes counts goroutines' stacks as well as the heap.
func liveBytes() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc + stats.StackInuse)
}
