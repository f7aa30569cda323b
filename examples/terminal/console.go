package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlour/parlour/play"
)

const (
	screenWidth = 79 // a character in the 80th column makes some terminals wrap
	prompt      = "> "
)

// A console is the keyboard and the screen, either of which may be a pipe.
type console struct {
	out     io.Writer
	lines   <-chan string // closed at the end of input
	readErr error         // why; read it only after that
	typed   bool          // a person is typing, and the terminal echoes it
	redraws bool          // the cursor can be moved
	colour  bool
}

func newConsole(ctx context.Context, in io.Reader, out io.Writer) *console {
	lines := make(chan string)
	c := &console{out: out, lines: lines, readErr: io.EOF}
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(in)
		for scanner.Scan() {
			select {
			case lines <- strings.TrimSpace(strings.TrimPrefix(scanner.Text(), "\uFEFF")):
			case <-ctx.Done():
				return
			}
		}
		if err := scanner.Err(); err != nil {
			c.readErr = fmt.Errorf("reading the input: %w", err)
		}
	}()
	return c
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	null, _ := os.Stat(os.DevNull) // which is a character device too
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

func (c *console) adapt(inIsTerminal, outIsTerminal bool, getenv func(string) string) {
	escapes := outIsTerminal && getenv("TERM") != "dumb"
	c.typed, c.redraws, c.colour = inIsTerminal, inIsTerminal && escapes, escapes && getenv("NO_COLOR") == ""
}

// write ignores errors, as there is nowhere left to report a broken screen.
func (c *console) write(text string) { _, _ = io.WriteString(c.out, text) }

func (c *console) print(lines ...string) {
	for _, line := range lines {
		c.write(line + "\n")
	}
}

func (c *console) say(text string) { c.print(paragraph("", text)...) }

// echo ends the prompt's line for input that no terminal has shown.
func (c *console) echo(line string) {
	if !c.typed {
		c.print(play.Printable(line))
	}
}

func (c *console) ask(ctx context.Context, question string) (string, error) {
	c.write(question + " ")
	select {
	case line, ok := <-c.lines:
		if !ok {
			return "", c.readErr
		}
		c.echo(line)
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// repaint replaces the lines just above the cursor, and leaves it, and whatever
// has been typed so far, where they are. It works upwards, so that a window too
// short for them does not scroll.
func (c *console) repaint(lines []string) {
	text := "\x1b7"
	for _, line := range slices.Backward(lines) {
		text += "\x1b[F" + line + "\x1b[K"
	}
	c.write(text + "\x1b8")
}

// erase clears the cursor's line, and that many above it.
func (c *console) erase(above int) { c.write("\r" + strings.Repeat("\x1b[A", above) + "\x1b[J") }

// A style is the parameters of an ANSI graphic rendition.
type style string

const (
	bold style = "1"
	dim  style = "2"
)

// palette has a colour for each set, all legible on dark and on light.
var palette = []style{
	"38;5;160", "38;5;33", "38;5;34", "38;5;172", "38;5;135", "38;5;37",
	"38;5;205", "38;5;100", "38;5;63", "38;5;130", "38;5;66",
}

func (c *console) paint(s style, text string) string {
	if !c.colour || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

var painted = regexp.MustCompile("\x1b\\[[0-9;]*m")

func unpainted(text string) string { return painted.ReplaceAllString(text, "") }

func width(text string) int { return utf8.RuneCountInString(unpainted(text)) }

func pad(text string, to int) string { return text + strings.Repeat(" ", max(to-width(text), 0)) }

// flow sets items after a heading, on as many lines as they need.
// No item is broken.
func flow(heading, gap string, items ...string) []string {
	lines := []string{heading}
	for i, item := range items {
		last := &lines[len(lines)-1]
		switch {
		case i == 0:
			*last += item
		case width(*last+gap+item+strings.TrimSpace(gap)) <= screenWidth:
			*last += gap + item
		default:
			*last += strings.TrimSpace(gap)
			lines = append(lines, pad("", width(heading))+item)
		}
	}
	return lines
}

func paragraph(heading, text string) []string { return flow(heading, " ", strings.Fields(text)...) }

// columns numbers items from 1, down as many columns as fit.
func columns(items []string) (lines []string) {
	number := func(i int) string { return fmt.Sprintf("%3d  ", i+1) }
	for rows := 1; rows < len(items); rows++ {
		lines = make([]string, rows)
		margin := 0
		for i, item := range items {
			if i > 0 && i%rows == 0 {
				margin = widest(lines) + 1
			}
			lines[i%rows] = pad(lines[i%rows], margin) + number(i) + item
		}
		if widest(lines) <= screenWidth {
			return lines
		}
	}
	lines = nil
	for i, item := range items {
		lines = append(lines, paragraph(number(i), item)...)
	}
	return lines
}

func widest(lines []string) (most int) {
	for _, line := range lines {
		most = max(most, width(line))
	}
	return most
}
