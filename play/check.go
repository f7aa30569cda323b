package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
)

// Check reports all that is wrong with c as a translation of source, a line for
// each fault: missing and unknown keys, broken templates, wrong placeholders,
// and plurals that lack a form that the language needs. The forms of a title,
// such as "famo.lamp@the", are each language's own affair.
func (c Catalogue) Check(source Catalogue) error {
	var faults []error
	tag, err := language.Parse(c.Language())
	if err != nil {
		faults = append(faults, fmt.Errorf(`%s: %.60q is not a tag such as "pt-BR"`, languageKey, c.Language()))
	}
	keys := slices.Concat(slices.Collect(maps.Keys(source)), slices.Collect(maps.Keys(c)))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		for _, fault := range c.faultsOf(key, source, tag) {
			faults = append(faults, fmt.Errorf("%s: %s", Printable(key), Printable(fault)))
		}
	}
	return errors.Join(faults...)
}

func (c Catalogue) faultsOf(key string, source Catalogue, tag language.Tag) (faults []string) {
	plainKey, _, isForm := strings.Cut(key, formMark)
	original, known := source[plainKey]
	switch {
	case key == languageKey || key == creditKey:
		return nil
	case !known:
		return []string{"the source has no such key"}
	case c[key] == "" && (isForm || original == ""):
		return nil
	case c[key] == "":
		return []string{"is missing"}
	}
	nodes, err := allNodes(c[key], "")
	if err != nil {
		return []string{err.Error()}
	}
	originalNodes, _ := allNodes(original, "")
	for _, n := range nodes {
		if n.kind != textNode && !uses(originalNodes, n.arg) {
			faults = append(faults, fmt.Sprintf("there is no placeholder {%.60s}", n.arg))
		}
		faults = append(faults, n.faults(tag)...)
	}
	for _, n := range originalNodes {
		if (n.kind == valueNode || n.kind == countNode) && !isForm && !uses(nodes, n.arg) {
			faults = append(faults, fmt.Sprintf("lacks the placeholder {%s}", n.arg))
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

func uses(nodes []node, arg string) bool {
	return slices.ContainsFunc(nodes, func(n node) bool { return n.kind != textNode && n.arg == arg })
}

// faults returns what is wrong with n itself, in a language.
func (n node) faults(tag language.Tag) (faults []string) {
	switch n.kind {
	case textNode:
		if strings.Contains(n.text, "}") {
			faults = append(faults, "a } closes nothing")
		}
	case pairNode:
		if !countsAsEnglish(tag) {
			faults = append(faults, fmt.Sprintf("{%s|…|…} counts as English does: use {%[1]s, plural, …}", n.arg))
		}
	case pluralNode:
		faults = append(n.labelFaults(), n.pluralFaults(tag)...)
	case selectNode:
		faults = n.labelFaults()
	}
	return faults
}

func (n node) labelFaults() (faults []string) {
	if _, ok := n.branch("other"); !ok {
		faults = append(faults, fmt.Sprintf(`{%s} lacks "other"`, n.arg))
	}
	seen := map[string]bool{}
	for b := range n.branches {
		if seen[b.label] {
			faults = append(faults, fmt.Sprintf("{%s} has %.60q twice", n.arg, b.label))
		}
		seen[b.label] = true
	}
	return faults
}

// Counting this far meets every plural form that a card game can need.
const highestCount = 200

func (n node) pluralFaults(tag language.Tag) (faults []string) {
	for b := range n.branches {
		count, _ := strconv.Atoi(strings.TrimPrefix(b.label, "="))
		if b.label != exactLabel(count) && !slices.Contains(pluralLabels[:], b.label) {
			faults = append(faults, fmt.Sprintf("{%s} has %.60q, which is no plural form", n.arg, b.label))
		}
	}
	reported := map[string]bool{"other": true}
	for count := range highestCount {
		label := pluralLabel(tag, count)
		if _, ok := n.branch(exactLabel(count), label); !ok && !reported[label] {
			faults = append(faults, fmt.Sprintf("{%s} lacks %q, which the language needs for %d", n.arg, label, count))
			reported[label] = true
		}
	}
	return faults
}

// countsAsEnglish reports whether no number but 1 has a form of its own.
func countsAsEnglish(tag language.Tag) bool {
	for count := range highestCount {
		if count != 1 && pluralLabel(tag, count) != "other" {
			return false
		}
	}
	return true
}

// Check runs [Catalogue.Check] on each language of b, against its English. A
// regional catalogue, such as "fr-CA", may lack what the broader one has.
func (b Phrasebook) Check() error {
	var faults []error
	for _, p := range b.parts {
		if _, err := p.read(); err != nil {
			faults = append(faults, err)
		}
	}
	if faults != nil {
		return errors.Join(faults...)
	}
	source := b.only(english)
	for _, tag := range b.Languages() {
		c := b.only(lineage(tag)...)
		c[languageKey] = tag
		if err := c.Check(source); err != nil {
			faults = append(faults, fmt.Errorf("in %s:\n%w", tag, err))
		}
	}
	return errors.Join(faults...)
}
