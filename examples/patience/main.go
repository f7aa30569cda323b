// Patience plays Gallery, a game for one with the FAMO cards.
package main

import (
	"bufio"
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

var rules = match.Rules[config, state, move, view]{
	Name: "gallery", MinPlayers: 1, MaxPlayers: 1, Words: english, Start: start, ParseMove: parseMove,
}

func main() {
	file := flag.String("save", "", "resume from this `file` if it exists, and save to it after each move")
	flag.Parse()
	if err := run(os.Stdin, os.Stdout, *file); err != nil {
		log.Fatal(err)
	}
}

func run(in io.Reader, out io.Writer, file string) error {
	m, err := rules.Game().New(nil)
	if saved, readErr := os.ReadFile(file); !os.IsNotExist(readErr) {
		m, err = match.Load(bytes.NewReader(saved), rules.Game())
		err = cmp.Or(readErr, err)
	}
	narrator, lines := play.Narrator{Words: english}, bufio.NewScanner(in)
	for text := narrator.Say(m.Game().Help); err == nil; {
		if _, err = fmt.Fprint(out, text, draw(narrator.Scene(m.Scene(player)))); m.Over() || !lines.Scan() {
			return cmp.Or(err, lines.Err())
		}
		next, refusal := m.Play(player, lines.Text())
		text = narrator.Explain(refusal)
		for _, event := range next.Events(player, m.Len()) {
			if event.Move > 0 { // the deal was shown as a scene
				text += narrator.Say(event.Text) + " "
			}
		}
		if m = next; file != "" {
			var saved bytes.Buffer
			err = cmp.Or(m.Save(&saved), os.WriteFile(file, saved.Bytes(), 0o600))
		}
	}
	return err
}

func draw(scene play.Scene) (text string) {
	for _, zone := range scene.Zones {
		text += fmt.Sprintf("\n%s (%d)", zone.Title.Text, zone.Count)
		for i, face := range zone.Cards {
			if i == 0 || face.Group != zone.Cards[i-1].Group {
				text += fmt.Sprintf("\n%4s:", face.Mark)
			}
			text += " " + face.ID
		}
	}
	return text + "\n" + scene.Prompt.Text + "\n"
}
