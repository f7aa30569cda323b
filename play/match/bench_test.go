package match_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/parlour/parlour/play/match"
)

// atEachLength runs a benchmark on a long match of Pool, and on one ten times as long.
func atEachLength(b *testing.B, benchmark func(*testing.B, match.Match)) {
	for _, moves := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("moves=", moves), func(b *testing.B) {
			b.ReportAllocs()
			benchmark(b, endless(b, moves))
		})
	}
}

// BenchmarkPlay times one more move. What that costs depends on its place in a
// page of the history, so it goes through whole pages.
func BenchmarkPlay(b *testing.B) {
	atEachLength(b, func(b *testing.B, long match.Match) {
		for m := long; b.Loop(); {
			if m = passTheJoker(b, m); m.Len() == long.Len()+1024 {
				m = long
			}
		}
	})
}

func BenchmarkSave(b *testing.B) {
	atEachLength(b, func(b *testing.B, m match.Match) {
		for b.Loop() {
			if err := m.Save(io.Discard); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	atEachLength(b, func(b *testing.B, m match.Match) {
		text := save(b, m)
		for b.Loop() {
			if _, err := load(text); err != nil {
				b.Fatal(err)
			}
		}
	})
}
