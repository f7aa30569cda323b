package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A node is one piece of a template. Its strings are parts of the template, which
// is read in place at each use: there is no tree to build, and none to keep.
type node struct {
	kind     nodeKind
	text     string // as it is written
	arg      string
	form     string // the "the" of {card@the}
	wordings string // of a pair, "one|many"; of a plural or a select, "label {body} …}"
}

type nodeKind uint8

const (
	textNode   nodeKind = iota
	valueNode           // {name}
	countNode           // # within a plural
	pairNode            // {name|one|many}
	pluralNode          // {name, plural, ...}
	selectNode          // {name, select, ...}
)

// A branch is one wording of a plural or a select.
type branch struct {
	label string
	body  string // a template
}

// formMark joins a key, or an argument's name, to one of its forms.
const formMark = "@"

const maxNesting = 16

var (
	errUnclosed = errors.New("a { is never closed")
	errTooDeep  = fmt.Errorf("choices are nested more than %d deep", maxNesting)
)

// firstNode returns the piece that a template begins with. Within a plural,
// counted is the argument that # stands for. If there is a fault, the node can
// still be rendered: it is all of the template, as text.
func firstNode(template, counted string) (node, error) {
	end := 0
	for end < len(template) && template[end] != '{' && (template[end] != '#' || counted == "") {
		end++
	}
	switch {
	case end > 0:
		return node{text: template[:end]}, nil
	case template[0] == '#':
		return node{kind: countNode, text: "#", arg: counted}, nil
	}
	return placeholder(template)
}

func placeholder(template string) (node, error) {
	inside, _, closed := strings.Cut(template[1:], "}")
	if !closed {
		return node{text: template}, errUnclosed
	}
	n := node{kind: valueNode, text: template[:len("{")+len(inside)+len("}")]}
	name, afterName, _ := strings.Cut(inside, ",")
	keyword, afterKeyword, _ := strings.Cut(afterName, ",")
	switch strings.TrimSpace(keyword) {
	case "plural":
		n.kind = pluralNode
	case "select":
		n.kind = selectNode
	}
	if n.kind == valueNode || strings.Contains(name, "|") {
		return simplePlaceholder(n.text, inside), nil
	}

	start := len("{") + len(inside) - len(afterKeyword)
	for rest := template[start:]; ; {
		b, after, err := cutBranch(rest)
		if err != nil {
			return node{text: template}, err
		}
		if b.label == "" {
			n.text = template[:len(template)-len(after)]
			break
		}
		rest = after
	}
	n.arg, n.form, _ = strings.Cut(strings.TrimSpace(name), formMark)
	n.wordings = n.text[start:]
	return n, nil
}

func simplePlaceholder(text, inside string) node {
	name, wordings, isPair := strings.Cut(inside, "|")
	if isPair {
		return node{kind: pairNode, text: text, arg: name, wordings: wordings}
	}
	arg, form, _ := strings.Cut(name, formMark)
	return node{kind: valueNode, text: text, arg: arg, form: form}
}

// cutBranch takes "label {body}" from the start of text. At the brace that closes
// a plural or a select, it takes that, and returns a branch with no label.
func cutBranch(text string) (b branch, rest string, err error) {
	open := 0
	for open < len(text) && text[open] != '{' && text[open] != '}' {
		open++
	}
	if open == len(text) {
		return branch{}, "", errUnclosed
	}
	label, rest := strings.TrimSpace(text[:open]), text[open+1:]
	if text[open] == '}' && label == "" {
		return branch{}, rest, nil
	}
	if text[open] == '}' || label == "" || strings.ContainsFunc(label, unicode.IsSpace) {
		return branch{}, "", fmt.Errorf("expected one label and its {wording}, but found %.60q", label)
	}
	end, err := closingBrace(rest)
	if err != nil {
		return branch{}, "", err
	}
	return branch{label, rest[:end]}, rest[end+1:], nil
}

// closingBrace returns the index of the first } that closes nothing in text.
func closingBrace(text string) (int, error) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
			if depth >= 2*maxNesting { // a choice opens one brace, and its branch another
				return 0, errTooDeep
			}
		case '}':
			if depth == 0 {
				return i, nil
			}
			depth--
		}
	}
	return 0, errUnclosed
}

// branches yields the branches of a plural or a select.
func (n node) branches(yield func(branch) bool) {
	if n.kind != pluralNode && n.kind != selectNode {
		return
	}
	b, rest, _ := cutBranch(n.wordings) // firstNode has found them sound
	for b.label != "" && yield(b) {
		b, rest, _ = cutBranch(rest)
	}
}

// branch returns the body with the first of the labels that n has.
func (n node) branch(labels ...string) (body string, found bool) {
	for b := range n.branches {
		if i := slices.Index(labels, b.label); i >= 0 {
			body, found, labels = b.body, true, labels[:i]
		}
		if len(labels) == 0 {
			break
		}
	}
	return body, found
}

// counts returns the argument that # stands for in n's branches, given the one
// that it stands for around n.
func (n node) counts(counted string) string {
	if n.kind == pluralNode {
		return n.arg
	}
	return counted
}

// allNodes returns the nodes of template and of all its branches, as far as the first fault.
func allNodes(template, counted string) (all []node, err error) {
	for template != "" {
		n, err := firstNode(template, counted)
		if err != nil {
			return all, err
		}
		all, template = append(all, n), template[len(n.text):]
		for b := range n.branches {
			nested, err := allNodes(b.body, n.counts(counted))
			all = append(all, nested...)
			if err != nil {
				return all, err
			}
		}
	}
	return all, nil
}

var pluralLabels = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one",
	plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// pluralLabel returns CLDR's name for the form that count takes in a language.
func pluralLabel(tag language.Tag, count int) string {
	const large = 10_000_000 // the rules look at no higher digit, but know that there is one
	if count <= -large || count >= large {
		count = large + max(count%large, -(count%large))
	}
	return pluralLabels[plural.Cardinal.MatchPlural(tag, max(count, -count), 0, 0, 0, 0)]
}

func exactLabel(count int) string { return "=" + strconv.Itoa(count) }

// portable rewrites an English template to count rightly under the plural rules
// of any language: its "one" becomes "=1".
func portable(template string) string {
	if !strings.Contains(template, "plural") {
		return template
	}
	var text strings.Builder
	for template != "" {
		n, _ := firstNode(template, "")
		template = template[len(n.text):]
		if n.kind != pluralNode && n.kind != selectNode {
			text.WriteString(n.text)
			continue
		}
		text.WriteString(strings.TrimSuffix(n.text, n.wordings))
		for b := range n.branches {
			if n.kind == pluralNode && b.label == "one" {
				b.label = exactLabel(1)
			}
			text.WriteString(" " + b.label + " {" + portable(b.body) + "}")
		}
		text.WriteString("}")
	}
	return text.String()
}
