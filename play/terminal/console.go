package terminal

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/parlour/parlour/play"
)

// A device says what the input and the output can do.
type device struct {
	typed      bool // a person is typing, and not a script
	fullScreen bool // and the cursor can be moved too
	colour     bool
	// These are set if fullScreen is.
	size    func() (width, height int, err error)
	makeRaw func() (restore func(), err error)
}

func deviceOf(in io.Reader, out io.Writer) device {
	keyboard, typed := terminalOf(in)
	screen, shown := terminalOf(out)
	d := abilities(typed, shown)
	d.size = func() (int, int, error) { return term.GetSize(screen) }
	d.makeRaw = func() (func(), error) {
		before, err := term.MakeRaw(keyboard)
		return func() { _ = term.Restore(keyboard, before) }, err
	}
	return d
}

func terminalOf(stream any) (descriptor int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

func abilities(inIsTerminal, outIsTerminal bool) device {
	escapes := outIsTerminal && os.Getenv("TERM") != "dumb"
	return device{typed: inIsTerminal, fullScreen: inIsTerminal && escapes, colour: escapes && os.Getenv("NO_COLOR") == ""}
}

const (
	usualWidth, usualHeight = 80, 24
	usualPrompt             = "> "

	// The alternate screen has no scrollback in which to find another's hand.
	enterScreen, leaveScreen = "\x1b[?1049h", "\x1b[?1049l"
	cursorHome               = "\x1b[H"
	eraseLine, eraseBelow    = "\x1b[K", "\x1b[J"
)

// A console is the keyboard and the screen, either of which may be a pipe.
type console struct {
	device
	out     io.Writer
	inputs  chan input // closed at the end of input
	readErr error      // why; read it only after that

	// On a full screen:
	restore func()
	history history
	frame   []string // all that is above the prompt
	prompt  string
	typing  input
}

// An input is a line that has been entered, or one that is still being typed.
type input struct {
	line    string
	cursor  int // in bytes
	entered bool
}

func newConsole(out io.Writer, d device) *console {
	return &console{device: d, out: out, inputs: make(chan input), readErr: io.EOF}
}

// open starts reading, and takes over the screen if it can.
func (c *console) open(ctx context.Context, in io.Reader) error {
	read := readLines
	if c.fullScreen {
		restore, err := c.makeRaw()
		if err != nil {
			return fmt.Errorf("setting up the terminal: %w", err)
		}
		c.restore, read = restore, c.history.editLines
		c.write(enterScreen)
	}
	go func() {
		defer close(c.inputs)
		c.readErr = read(in, func(next input) bool {
			select {
			case c.inputs <- next:
				return true
			case <-ctx.Done():
				return false
			}
		})
	}()
	return nil
}

// readLines passes on lines until send refuses one, and returns why they ended.
func readLines(in io.Reader, send func(input) bool) error {
	scanner := bufio.NewScanner(in)
	for scanner.Scan() {
		if !send(input{line: strings.TrimPrefix(scanner.Text(), "\uFEFF"), entered: true}) {
			break
		}
	}
	if err := scanner.Err(); err != nil {
		return fmt.Errorf("reading the input: %w", err)
	}
	return io.EOF
}

// leave gives the screen back as it was, and prints the last lines there.
func (c *console) leave(last ...string) {
	if c.restore != nil {
		c.write(cursorHome + eraseBelow + leaveScreen)
		c.restore()
	}
	c.fullScreen = false
	c.print(last...)
}

// page returns the room for text. It leaves out the last column, where a
// character makes some terminals wrap, and the line of the prompt.
func (c *console) page() page {
	width, height := usualWidth, usualHeight
	if c.fullScreen {
		if w, h, err := c.size(); err == nil && w > 0 {
			width, height = max(w, 20), max(h, 6)
		}
	}
	return page{width: width - 1, height: height - 1, colour: c.colour}
}

// write ignores errors, as there is nowhere left to report a broken screen.
func (c *console) write(text string) { _, _ = io.WriteString(c.out, text) }

// print adds lines below the others. A full screen shows them with the next prompt.
func (c *console) print(lines ...string) {
	if c.fullScreen {
		c.frame = append(c.frame, lines...)
		return
	}
	for _, line := range lines {
		c.write(line + "\n")
	}
}

func (c *console) say(text string) { c.print(c.page().paragraph("", text)...) }

// clear takes all that was printed out of a person's sight.
func (c *console) clear() {
	c.frame = nil
	if c.typed && !c.fullScreen {
		c.write(strings.Repeat("\n", 3*usualHeight))
	}
}

func (c *console) showPrompt(prompt string) {
	if !c.fullScreen {
		c.write(prompt)
		return
	}
	c.prompt = prompt
	c.repaint()
}

// repaint writes over the whole screen at once, so that it does not flicker.
func (c *console) repaint() {
	page := c.page()
	var text strings.Builder
	text.WriteString(cursorHome)
	for _, line := range c.frame[max(len(c.frame)-page.height, 0):] {
		text.WriteString(line + eraseLine + "\r\n")
	}
	before, after := c.typing.window(page.width - width(c.prompt))
	fmt.Fprintf(&text, "%s%s%s%s\x1b[%dG", c.prompt, before, after, eraseBelow, width(c.prompt+before)+1)
	c.write(text.String())
}

// accept shows an input, and returns its line once that has been entered.
func (c *console) accept(in input) (line string, entered bool) {
	if !in.entered {
		c.typing = in
		return "", false
	}
	c.typing = input{}
	line = strings.TrimSpace(in.line)
	if !c.typed {
		c.print(play.Printable(line))
	}
	return line, true
}

// ask waits for the answer to a question, which may be empty.
func (c *console) ask(ctx context.Context, question string) (string, error) {
	prompt := question + " "
	if c.fullScreen || question == "" {
		prompt = usualPrompt
	}
	if c.fullScreen && question != "" {
		c.say(question)
	}
	c.showPrompt(prompt)
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case in, ok := <-c.inputs:
			if !ok {
				return "", c.readErr
			}
			line, entered := c.accept(in)
			if !entered {
				c.repaint()
				continue
			}
			if c.fullScreen {
				c.print(c.page().paragraph(prompt, play.Printable(line))...)
			}
			return line, nil
		}
	}
}
