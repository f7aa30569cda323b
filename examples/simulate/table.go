package main

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/arena"
	"github.com/parlour/parlour/play/match"
)

const barWidth = 20

// bar draws a share from 0 to 1 in at most barWidth columns, to an eighth of one.
func bar(share float64) string {
	eighths := int(math.Round(share * barWidth * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func writeTable(w io.Writer, report arena.Report) error {
	var b strings.Builder
	fmt.Fprintf(&b, "Game     %s\n", play.Printable(report.Game))
	fmt.Fprintf(&b, "Seeds    %s\n", seedList(report.Seeds))
	fmt.Fprintf(&b, "Games    %d finished, %d cut off at %d moves\n", report.Finished, report.CutOff, report.MaxMoves)
	if report.Finished > 0 {
		fmt.Fprintf(&b, "Moves    %.1f on average, from %d to %d\n", report.MeanMoves(), report.Shortest, report.Longest)
		writeStandings(&b, "By bot", report.ByBot())
		writeStandings(&b, "By seat", report.BySeat())
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func writeStandings(b *strings.Builder, title string, standings []arena.Standing) {
	fmt.Fprintf(b, "\n%-14s %7s %15s %7s %7s\n", title, "Wins", "95% interval", "Fair", "Score")
	for _, s := range standings {
		name := play.Printable(s.Name)
		if s.Seats > 1 {
			name = fmt.Sprintf("%s ×%d", name, s.Seats)
		}
		interval := fmt.Sprintf("%.1f–%.1f%%", 100*s.Low, 100*s.High)
		row := fmt.Sprintf("%-14s %6.1f%% %15s %6.1f%% %7.2f  %s", name, 100*s.Share, interval, 100*s.Fair, s.MeanScore, bar(s.Share))
		b.WriteString(strings.TrimRight(row, " ") + "\n")
	}
}

func seedList(ranges []arena.SeedRange) string {
	if len(ranges) == 0 {
		return "none"
	}
	texts := make([]string, len(ranges))
	for i, r := range ranges {
		texts[i] = r.String()
	}
	return strings.Join(texts, ", ")
}

func writeGames(w io.Writer, games []match.Game) error {
	var b strings.Builder
	for _, game := range games {
		var options []string
		for _, option := range game.Options {
			options = append(options, option.Name)
		}
		fmt.Fprintf(&b, "%s, for %d to %d players\n", game.Name, game.MinPlayers, game.MaxPlayers)
		fmt.Fprintf(&b, "  bots:    %s\n  options: %s\n", strings.Join(game.Bots, ", "), strings.Join(options, ", "))
	}
	_, err := io.WriteString(w, b.String())
	return err
}
