package main

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// A progress is one line of a terminal, redrawn as games end.
type progress struct {
	screen       io.Writer
	start, drawn time.Time
}

const (
	redrawEvery   = 100 * time.Millisecond
	progressWidth = 64
)

func newProgress(screen io.Writer) *progress { return &progress{screen: screen, start: time.Now()} }

func (p *progress) show(done, games int) {
	if time.Since(p.drawn) < redrawEvery {
		return
	}
	p.drawn = time.Now()
	share := float64(done) / float64(games)
	line := fmt.Sprintf("[%-*s] %d of %d", barWidth, bar(share), done, games)
	// Any sooner, and the estimate would be wild.
	if spent := p.drawn.Sub(p.start); spent >= time.Second {
		left := time.Duration(float64(spent) * (1 - share) / share)
		line += fmt.Sprintf(", %v left", left.Round(time.Second))
	}
	_, _ = fmt.Fprintf(p.screen, "\r%-*.*s", progressWidth, progressWidth, line)
}

// erase also covers the ^C that a terminal echoes after the line.
func (p *progress) erase() {
	_, _ = fmt.Fprintf(p.screen, "\r%s\r", strings.Repeat(" ", progressWidth+len("^C")))
}
