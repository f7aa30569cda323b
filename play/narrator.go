package play

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Narrator turns phrases into text. The text is plain: it has no markup, and
// control characters in names are dropped, but a web page must still escape it.
type Narrator struct {
	Words Catalogue // a game's own, or a translation of it
	Names []string  // by seat; one that is missing reads "Seat 2"

	listener Seats      // empty, or the seat that is called "you"
	spare    Phrasebook // for keys that Words lacks
}

// For returns a narrator that speaks to the player in seat, and so says "You
// draw a card". Without it, or for a [Spectator], everyone goes by their name.
func (n Narrator) For(seat Seat) Narrator {
	n.listener = Seats{}.With(seat)
	return n
}

// Say renders p. A key with no template renders as p.Text, or else as itself.
func (n Narrator) Say(p Phrase) string {
	template, ok := n.template(p.Key)
	switch {
	case ok:
		return n.fill(template, p.Args)
	case p.Text != "":
		return Printable(p.Text)
	}
	return Printable(p.Key)
}

// Lines narrates events, a line for each, and passes over those that go without saying.
func (n Narrator) Lines(events []Event) []string {
	var lines []string
	for _, event := range events {
		if !event.Text.IsZero() {
			lines = append(lines, n.Say(event.Text))
		}
	}
	return lines
}

// Explain renders err for a player: an [*Error] from the catalogue, and any
// other as it stands. Text wrapped round an Error is in no catalogue, and is
// left out. To be heard, a wrapping error has a method
//
//	Phrase() play.Phrase
//
// whose template may use {cause} for the explanation of what it wraps.
func (n Narrator) Explain(err error) string {
	if err == nil {
		return ""
	}
	worded, ok := errors.AsType[wordedError](err)
	if !ok {
		return Printable(err.Error())
	}
	phrase := worded.Phrase()
	if own, ok := worded.(*Error); ok {
		n.spare = own.book.With(NewPhrasebook(own.words))
	} else {
		cause := TextArg("cause", n.Explain(errors.Unwrap(worded)))
		phrase.Args = append(slices.Clip(phrase.Args), cause)
	}
	return n.Say(phrase)
}

type wordedError interface {
	error
	Phrase() Phrase
}

// Name returns what the player in seat is called.
func (n Narrator) Name(seat Seat) string {
	if seat < 0 {
		return n.Say(Say("spectator"))
	}
	if int(seat) < len(n.Names) && n.Names[seat] != "" {
		return Printable(n.Names[seat])
	}
	return n.Say(Say("seat", NumberArg("number", int(seat))))
}

// Scene returns a copy of scene with the Text of every phrase filled in, for a
// client that has no catalogue.
func (n Narrator) Scene(scene Scene) Scene { return scene.reworded(n.filled) }

// Events returns a copy of events with the Text of every phrase filled in.
func (n Narrator) Events(events []Event) []Event {
	return mapped(events, func(e Event) Event { return e.reworded(n.filled) })
}

func (n Narrator) filled(p Phrase) Phrase {
	p = p.clone()
	p.Text = n.Say(p)
	return p
}

func (n Narrator) template(key string) (string, bool) {
	if template, ok := n.Words[key]; ok {
		return template, true
	}
	return common.With(n.spare).lookUp(n.Words.Language(), key)
}

// fill makes one pass over template, so that braces in a name stay text.
func (n Narrator) fill(template string, args []Arg) string {
	var text strings.Builder
	for {
		before, rest, _ := strings.Cut(template, "{")
		placeholder, after, ok := strings.Cut(rest, "}")
		if !ok {
			return text.String() + template
		}
		text.WriteString(before)
		text.WriteString(n.expand(placeholder, args))
		template = after
	}
}

func (n Narrator) expand(placeholder string, args []Arg) string {
	name, forms, chooses := strings.Cut(placeholder, "|")
	for _, arg := range args {
		if arg.Name != name {
			continue
		}
		if !chooses {
			return n.argument(arg)
		}
		one, many, _ := strings.Cut(forms, "|")
		if arg.Number != nil && *arg.Number == 1 || len(arg.Seats)+len(arg.Phrases) == 1 {
			return one
		}
		return many
	}
	return "{" + placeholder + "}"
}

func (n Narrator) argument(arg Arg) string {
	if arg.Number != nil {
		return strconv.Itoa(*arg.Number)
	}
	var items []string
	for _, seat := range arg.Seats {
		items = append(items, n.Name(seat))
	}
	for _, phrase := range arg.Phrases {
		items = append(items, n.Say(phrase))
	}
	return n.list(items)
}

func (n Narrator) list(items []string) string {
	if len(items) == 0 {
		return ""
	}
	list := items[0]
	for i, item := range items[1:] {
		key := "list.more"
		if i == len(items)-2 {
			key = "list.last"
		}
		list = n.Say(Say(key, TextArg("list", list), TextArg("item", item)))
	}
	return list
}

// Printable returns text without the characters that could move a terminal's
// cursor or turn a line round. A [Narrator] does this to names and literal text.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}
