package speed

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour"
	"github.com/parlour/parlour/deck"
)

// An op is a game of four players, in which an expert in seat 0 meets sensible bots.
func BenchmarkExpert(b *testing.B) {
	for _, game := range parlour.Games() {
		b.Run(game.Name, func(b *testing.B) {
			var thoughts []time.Duration
			for seed := deck.Seed(0); b.Loop(); seed++ {
				m, err := game.New([]byte(`{"seed":` + seed.String() + `}`))
				for err == nil && !m.Over() {
					seat, bot := m.Actors().First(), "sensible"
					if seat == 0 && len(m.Legal(seat)) > 1 {
						bot = "expert"
					}
					var move string
					start := time.Now()
					move, err = m.Suggest(b.Context(), seat, bot, seed.Derive(uint64(m.Len())))
					require.NoError(b, err)
					if bot == "expert" {
						thoughts = append(thoughts, time.Since(start))
					}
					m, err = m.Play(seat, move)
				}
				require.NoError(b, err)
			}
			var total time.Duration
			for _, took := range thoughts {
				total += took
			}
			b.ReportMetric(total.Seconds()*1000/float64(len(thoughts)), "ms/choice")
			b.ReportMetric(slices.Max(thoughts).Seconds()*1000, "ms/slowest")
		})
	}
}
