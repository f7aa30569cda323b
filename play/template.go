package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A node is one piece of a parsed template.
type node struct {
	kind     nodeKind
	text     string // as it is written
	arg      string
	form     string // the "the" of {card@the}
	branches []branch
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

// A branch is one wording of a pair, a plural or a select.
type branch struct {
	label string
	at    int // where in the template the label begins
	body  []node
}

// formMark joins a key, or an argument's name, to one of its forms.
const formMark = "@"

const maxNesting = 16

// parseTemplate returns nodes that can be rendered even if there is an error:
// from the fault on, they are the template as it is written.
func parseTemplate(template string) ([]node, error) {
	p := parser{template: template}
	var nodes []node
	for p.at < len(template) {
		start := p.at
		next, err := p.node("{", "")
		if err != nil {
			return append(nodes, node{text: template[start:]}), err
		}
		nodes = append(nodes, next)
	}
	return nodes, nil
}

type parser struct {
	template  string
	at, depth int
}

var errUnclosed = errors.New("a { is never closed")

func (p *parser) rest() string { return p.template[p.at:] }

// node takes a placeholder, or text up to one of the special characters.
// counted is the argument that # stands for.
func (p *parser) node(special, counted string) (node, error) {
	rest := p.rest()
	end := strings.IndexAny(rest, special)
	switch {
	case end < 0:
		p.at = len(p.template)
		return node{text: rest}, nil
	case end > 0:
		p.at += end
		return node{text: rest[:end]}, nil
	case rest[0] == '#':
		p.at++
		return node{kind: countNode, text: "#", arg: counted}, nil
	}
	return p.placeholder(counted)
}

func (p *parser) placeholder(counted string) (node, error) {
	start := p.at
	inside, _, closed := strings.Cut(p.rest()[1:], "}")
	if !closed {
		return node{}, errUnclosed
	}
	name, afterName, _ := strings.Cut(inside, ",")
	keyword, afterKeyword, _ := strings.Cut(afterName, ",")
	n := node{kind: valueNode}
	switch strings.TrimSpace(keyword) {
	case "plural":
		n.kind, counted = pluralNode, strings.TrimSpace(name)
	case "select":
		n.kind = selectNode
	}
	if n.kind == valueNode || strings.Contains(name, "|") {
		p.at += len("{") + len(inside) + len("}")
		return simplePlaceholder(p.template[start:p.at], inside), nil
	}

	p.at += len("{") + len(inside) - len(afterKeyword)
	n.arg, n.form, _ = strings.Cut(strings.TrimSpace(name), formMark)
	var err error
	n.branches, err = p.branches(counted)
	n.text = p.template[start:p.at]
	return n, err
}

func simplePlaceholder(text, inside string) node {
	name, wordings, isPair := strings.Cut(inside, "|")
	if !isPair {
		arg, form, _ := strings.Cut(name, formMark)
		return node{kind: valueNode, text: text, arg: arg, form: form}
	}
	one, many, _ := strings.Cut(wordings, "|")
	return node{kind: pairNode, text: text, arg: name, branches: []branch{
		{label: "=1", body: []node{{text: one}}},
		{label: "other", body: []node{{text: many}}},
	}}
}

// branches takes each "label {wording}", and the brace that closes them all.
func (p *parser) branches(counted string) (branches []branch, err error) {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxNesting {
		return nil, fmt.Errorf("choices are nested more than %d deep", maxNesting)
	}
	for {
		end := strings.IndexAny(p.rest(), "{}")
		if end < 0 {
			return nil, errUnclosed
		}
		before, brace := p.rest()[:end], p.rest()[end]
		b := branch{label: strings.TrimSpace(before)}
		b.at = p.at + strings.Index(before, b.label)
		p.at += end + 1
		if brace == '}' && b.label == "" {
			return branches, nil
		}
		if brace == '}' || len(strings.Fields(b.label)) != 1 {
			return nil, fmt.Errorf("expected one label and its {wording}, but found %.60q", b.label)
		}
		if b.body, err = p.body(counted); err != nil {
			return nil, err
		}
		branches = append(branches, b)
	}
}

// body takes a branch's wording, and its closing brace.
func (p *parser) body(counted string) (nodes []node, err error) {
	special := "{}"
	if counted != "" {
		special = "{}#"
	}
	for !strings.HasPrefix(p.rest(), "}") {
		if p.rest() == "" {
			return nil, errUnclosed
		}
		next, err := p.node(special, counted)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, next)
	}
	p.at++
	return nodes, nil
}

// branch returns the wording with the first of the labels that n has.
func (n node) branch(labels ...string) ([]node, bool) {
	for _, label := range labels {
		if i := slices.IndexFunc(n.branches, func(b branch) bool { return b.label == label }); i >= 0 {
			return n.branches[i].body, true
		}
	}
	return nil, false
}

// flattened returns nodes with all that are nested in them, whichever is chosen.
func flattened(nodes []node) (all []node) {
	for _, n := range nodes {
		all = append(all, n)
		for _, b := range n.branches {
			all = append(all, flattened(b.body)...)
		}
	}
	return all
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
	nodes, _ := parseTemplate(template)
	var places []int
	for _, n := range flattened(nodes) {
		for _, b := range n.branches {
			if n.kind == pluralNode && b.label == "one" {
				places = append(places, b.at)
			}
		}
	}
	text := []byte(template)
	for _, at := range places {
		copy(text[at:], "=1 ")
	}
	return string(text)
}
