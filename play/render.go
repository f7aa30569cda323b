package play

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/bidi"
)

// A segment is some of a template's own text, or a place for an argument.
type segment struct {
	text string
	arg  *Arg
	form string
}

// segments makes all the choices in template. Arguments are filled in afterwards,
// so that braces in a name stay text.
func (n Narrator) segments(template string, args []Arg) []segment {
	return n.appendSegments(nil, template, "", args)
}

// Room for this many segments is enough for most sentences, and stays on the stack.
const usualSegments = 8

func (n Narrator) fill(template string, args []Arg) string {
	return n.join(n.appendSegments(make([]segment, 0, usualSegments), template, "", args))
}

func (n Narrator) appendSegments(segments []segment, template, counted string, args []Arg) []segment {
	for template != "" {
		node, _ := firstNode(template, counted) // a fault shows in the text, and Check names it
		template = template[len(node.text):]
		i := slices.IndexFunc(args, func(arg Arg) bool { return arg.Name == node.arg })
		switch {
		case node.kind == textNode || i < 0:
			segments = append(segments, segment{text: node.text})
		case node.kind == valueNode:
			segments = append(segments, segment{arg: &args[i], form: node.form})
		case node.kind == countNode:
			segments = append(segments, segment{arg: new(NumberArg(node.arg, args[i].count()))})
		case node.kind == pairNode:
			segments = append(segments, segment{text: oneOrMany(node, args[i].count())})
		default:
			if body, ok := n.choose(node, args[i]); ok {
				segments = n.appendSegments(segments, body, node.counts(counted), args)
			} else {
				segments = append(segments, segment{text: node.text})
			}
		}
	}
	return segments
}

func oneOrMany(pair node, count int) string {
	one, many, _ := strings.Cut(pair.wordings, "|")
	if count == 1 {
		return one
	}
	return many
}

// choose returns the body that a plural or a select has for arg.
func (n Narrator) choose(choice node, arg Arg) (string, bool) {
	if choice.kind == selectNode {
		return choice.branch(n.selector(arg, choice.form), "other")
	}
	count := arg.count()
	return choice.branch(exactLabel(count), pluralLabel(language.Make(n.Words.Language()), count), "other")
}

// selector returns the label that arg has in a select.
func (n Narrator) selector(arg Arg, form string) string {
	switch {
	case arg.Number != nil:
		return strconv.Itoa(*arg.Number)
	case arg.count() != 1:
		return ""
	case len(arg.Seats) == 1 && n.listener.Has(arg.Seats[0]):
		return "you"
	case len(arg.Seats) == 1:
		return ""
	case form != "":
		label, _ := n.template(arg.Phrases[0].Key + formMark + form)
		return label
	case arg.Phrases[0].Key != "":
		return arg.Phrases[0].Key
	}
	return arg.Phrases[0].Text
}

// count returns the argument's number, or else the length of its list.
func (a Arg) count() int {
	if a.Number != nil {
		return *a.Number
	}
	return len(a.Seats) + len(a.Phrases)
}

func (n Narrator) join(segments []segment) string {
	texts := make([]string, 0, usualSegments)
	for _, s := range segments {
		if s.arg != nil {
			s.text = n.argument(*s.arg, s.form)
		}
		texts = append(texts, s.text)
	}
	return strings.Join(texts, "")
}

func (n Narrator) argument(arg Arg, form string) string {
	if arg.Number != nil {
		return strconv.Itoa(*arg.Number)
	}
	var items []string
	for _, seat := range arg.Seats {
		items = append(items, isolated(n.Name(seat)))
	}
	for _, phrase := range arg.Phrases {
		text := n.sayForm(phrase, form)
		if phrase.Key == "" {
			text = isolated(text)
		}
		items = append(items, text)
	}
	return n.list(items)
}

// sayForm renders p in a form such as "the", or plainly if it has no such form.
func (n Narrator) sayForm(p Phrase, form string) string {
	if form != "" && p.Key != "" {
		if _, ok := n.template(p.Key + formMark + form); ok {
			p.Key += formMark + form
		}
	}
	return n.Say(p)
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
		// The items are rendered already, and must keep their isolates.
		template, _ := n.template(key)
		parts := strings.Split(template, "{list}")
		for j := range parts {
			parts[j] = strings.ReplaceAll(parts[j], "{item}", item)
		}
		list = strings.Join(parts, list)
	}
	return list
}

// isolated keeps right-to-left text from changing places with its neighbours.
func isolated(text string) string {
	rightToLeft := func(r rune) bool {
		if r <= unicode.MaxLatin1 {
			return false
		}
		properties, _ := bidi.LookupRune(r)
		return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
	}
	if !strings.ContainsFunc(text, rightToLeft) {
		return text
	}
	return "\u2068" + text + "\u2069"
}
