package play

import (
	"fmt"
	"slices"
	"strconv"
)

// A Phrase is words for people, not yet in any language: the key of a template
// in a [Catalogue], and the arguments that fill it in.
type Phrase struct {
	Key  string `json:"key,omitempty"`
	Args []Arg  `json:"args,omitempty"`
	// Text is the phrase rendered, where a [Narrator] has filled it in.
	// In a phrase without a key, it is literal text that is never translated.
	Text string `json:"text,omitempty"`
}

// An Arg fills the placeholder {Name} of a template with a number, or with a
// list of seats, or with a list of phrases.
type Arg struct {
	Name    string   `json:"name"`
	Number  *int     `json:"number,omitempty"`
	Seats   []Seat   `json:"seats,omitempty"`
	Phrases []Phrase `json:"phrases,omitempty"`
}

// Say returns the phrase with that key and arguments.
func Say(key string, args ...Arg) Phrase { return Phrase{Key: key, Args: args} }

// NumberArg returns an argument that renders as n, and can choose a plural.
func NumberArg(name string, n int) Arg { return Arg{Name: name, Number: &n} }

// SeatArg returns an argument that renders as the players' names.
func SeatArg(name string, seats ...Seat) Arg { return Arg{Name: name, Seats: seats} }

// PhraseArg returns an argument that renders as other phrases, such as the titles of cards.
func PhraseArg(name string, phrases ...Phrase) Arg { return Arg{Name: name, Phrases: phrases} }

// TextArg returns an argument that renders as text itself, in every language.
func TextArg(name, text string) Arg { return PhraseArg(name, Phrase{Text: text}) }

// QuoteArg returns an argument that renders as text that a person typed: cut
// short if it is long, with control characters escaped, and in the quotation
// marks of the language.
func QuoteArg(name, text string) Arg {
	if start := fmt.Sprintf("%.60s", text); start != text {
		text = start + "…"
	}
	quoted := strconv.Quote(text)
	inside := TextArg("text", quoted[1:len(quoted)-1])
	return PhraseArg(name, Phrase{Key: "quote", Args: []Arg{inside}, Text: quoted})
}

// IsZero reports whether p says nothing.
func (p Phrase) IsZero() bool { return p.Key == "" && p.Text == "" }

// clone returns a copy of p that shares no memory with it.
func (p Phrase) clone() Phrase {
	p.Args = mapped(p.Args, func(arg Arg) Arg {
		if arg.Number != nil {
			arg.Number = new(*arg.Number)
		}
		arg.Seats, arg.Phrases = slices.Clone(arg.Seats), mapped(arg.Phrases, Phrase.clone)
		return arg
	})
	return p
}

// mapped returns a new slice of f's results, which is nil only if list is.
func mapped[T any](list []T, f func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = f(list[i])
	}
	return list
}
