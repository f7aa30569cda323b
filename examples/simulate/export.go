package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/arena"
)

// writeJSON writes the sums, which -merge reads, and what follows from them.
func writeJSON(w io.Writer, report arena.Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		arena.Report
		MeanMoves float64          `json:"meanMoves"`
		ByBot     []arena.Standing `json:"byBot"`
		BySeat    []arena.Standing `json:"bySeat"`
	}{report, report.MeanMoves(), report.ByBot(), report.BySeat()})
}

// writeCSV repeats the run's figures in every row, so that rows of many runs can share a sheet.
func writeCSV(w io.Writer, report arena.Report) error {
	rows := [][]string{{
		"game", "by", "name", "seats", "share", "low", "high", "fair", "mean_score",
		"finished", "cut_off", "mean_moves", "shortest", "longest",
	}}
	add := func(by string, standings []arena.Standing) {
		for _, s := range standings {
			rows = append(rows, []string{
				cell(report.Game), by, cell(s.Name), strconv.Itoa(s.Seats),
				decimal(s.Share), decimal(s.Low), decimal(s.High), decimal(s.Fair), decimal(s.MeanScore),
				fmt.Sprint(report.Finished), fmt.Sprint(report.CutOff),
				decimal(report.MeanMoves()), strconv.Itoa(report.Shortest), strconv.Itoa(report.Longest),
			})
		}
	}
	add("bot", report.ByBot())
	add("seat", report.BySeat())
	return csv.NewWriter(w).WriteAll(rows)
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }

// cell keeps a spreadsheet from reading text as a formula.
func cell(text string) string {
	if text = play.Printable(text); strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}
