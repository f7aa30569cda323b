package parlour_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/deck"
	"github.com/parlour/parlour/play"
)

var (
	latinLetter = regexp.MustCompile(`\p{Latin}`)
	placeholder = regexp.MustCompile(`\{[^|}]*|\p{Latin}+`) // or else a word
)

// inGreek translates a catalogue into a language that has one word, so that any
// Latin letter that is left did not come from the catalogue.
func inGreek(words play.Catalogue) play.Catalogue {
	greek := play.Catalogue{}
	for key, template := range words {
		greek[key] = placeholder.ReplaceAllStringFunc(template, func(text string) string {
			if strings.HasPrefix(text, "{") {
				return text
			}
			return "λόγος"
		})
	}
	return greek
}

// phrasesIn finds the phrases by reflection, so that none can be overlooked.
func phrasesIn(v reflect.Value) (phrases []play.Phrase) {
	switch {
	case v.Type() == reflect.TypeFor[play.Phrase]():
		return []play.Phrase{v.Interface().(play.Phrase)}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			phrases = append(phrases, phrasesIn(v.Index(i))...)
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			phrases = append(phrases, phrasesIn(v.Field(i))...)
		}
	}
	return phrases
}

func TestSecondCatalogueReplacesEveryWord(t *testing.T) {
	eachForm(t, func(t *testing.T, f form) {
		greek := play.Narrator{Words: inGreek(f.game().Words)}
		replaced := map[string]bool{}
		require.Regexp(t, latinLetter, play.Narrator{Words: f.game().Words}.Say(f.game().Title))
		check := func(key, text string) {
			if !replaced[text] && latinLetter.MatchString(text) {
				t.Fatalf("%s is not all replaced: %s", key, text)
			}
			replaced[text] = true
		}
		checkAll := func(v reflect.Value) {
			for _, phrase := range phrasesIn(v) {
				check(phrase.Key, greek.Say(phrase))
			}
		}
		checkAll(reflect.ValueOf([]play.Phrase{f.game().Title, f.game().Help}))
		checkAll(reflect.ValueOf(f.game().Options))

		m, r, refusals := loadFrozen(t, f).match, deck.Seed(1).Rand(), 0
		checkAll(reflect.ValueOf(m.Events(0, 0)))
		moves := m.Moves(0)
		for number := m.Len(); number >= 0; number -= 1 + r.IntN(4) {
			then := rewound(t, m, number)
			actor := play.Quickest(then.Actors(), r)
			checkAll(reflect.ValueOf(then.Scene(actor)))
			checkAll(reflect.ValueOf(then.Scene(play.Spectator).Prompt))
			for _, seat := range []play.Seat{actor, actor, actor, play.Seat(r.IntN(m.Players() + 1))} {
				if _, err := then.Play(seat, moves[r.IntN(len(moves))].Text); err != nil {
					check(err.Error(), greek.Explain(err))
					refusals++
				}
			}
		}
		assert.Greater(t, refusals, 20)
		assert.Greater(t, len(replaced), 20)
	})
}
