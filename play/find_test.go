package play_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/play"
)

var askingInFrench = play.Catalogue{
	"language": "fr", "ask": "Demander {card@the} à {target}",
	"london": "Londres", "sword": "Épée", "sword@the": "l’Épée", "sword@gender": "f", "christiania@typed": "Oslo",
	"christiania": "Christiania", "move.draw@typed": "tirer",
}

func faceOf(id, title string) play.Face {
	return play.Face{ID: id, Title: play.Phrase{Key: id, Text: title}}
}

// askingScene lets seat 0 draw, or ask seats 1 and 2 for any of the missing cards.
func askingScene(held []play.Face, missing ...play.Face) play.Scene {
	scene := play.Scene{
		Zones:  []play.Zone{play.OpenZone(play.Hand.Of(0), play.Row, held...)},
		Groups: []play.Group{{Missing: missing}},
		Moves:  []play.Choice{{Text: "draw", Label: play.Say("move.draw")}},
	}
	for _, target := range []play.Seat{1, 2} {
		for _, face := range missing {
			scene.Moves = append(scene.Moves, play.Choice{
				Text:  fmt.Sprintf("ask %d %s", target, face.ID),
				Label: play.Say("ask", play.SeatArg("target", target), play.PhraseArg("card", face.Title)),
				Picks: []play.Pick{{Card: face.ID}, {Seat: &target}},
			})
		}
	}
	return scene
}

func assertFinds(t *testing.T, narrator play.Narrator, scene play.Scene, cases map[string]string) {
	t.Helper()
	for typed, want := range cases {
		var texts []string
		for _, choice := range narrator.Find(scene, typed) {
			texts = append(texts, choice.Text)
		}
		assert.Equal(t, want, strings.Join(texts, "; "), "%.60q", typed)
	}
}

func askingNarrator(names ...string) play.Narrator {
	return play.Narrator{Words: play.Catalogue{"ask": "Ask {target} for {card}"}, Names: names}
}

func TestFindTakesWhatPeopleType(t *testing.T) {
	scene := askingScene([]play.Face{faceOf("bow", "Bow")},
		faceOf("london", "London"), faceOf("lyons", "Lyons"), faceOf("york", "York"), faceOf("new-york", "New York"),
		faceOf("florence", "Florence"), faceOf("bowls", "Bowls"), faceOf("ha-noi", "Hà Nội"))
	assertFinds(t, askingNarrator("Ann", "Ben", "Florence"), scene, map[string]string{
		"ask 1 london": "ask 1 london", "ask ben lon": "ask 1 london", "Ask Ben for London.": "ask 1 london",
		"ask @1 london": "ask 1 london", "Ask 1, london": "ask 1 london", "ＡＳＫ　１、“London”！": "ask 1 london",
		"london ben": "ask 1 london", "\u200fask ١ london": "ask 1 london", "dr": "draw", "draw a card": "draw",
		"ask ben l":    "ask 1 london; ask 1 lyons",
		"london":       "ask 1 london; ask 2 london",
		"ask ben york": "ask 1 york", "ask ben new y": "ask 1 new-york", "ask ben newyork": "ask 1 new-york",
		"ask ben ha noi": "ask 1 ha-noi", "ask ben f": "ask 1 florence",
		"ask ben florence": "ask 1 florence", "ask florence florence": "ask 2 florence", "ask florence york": "ask 2 york",
		"ask ben bowl": "ask 1 bowls", "ask ben bow": "",
		"ask ann london": "", "ask ben paris": "", "ask ben london york": "", "ask -1 london": "", "": "", "?": "", "\xff": "",
		strings.Repeat("a ", 40): "", strings.Repeat("ask ", 1<<20): "",
	})
}

func TestFindSpeaksTheNarratorsLanguage(t *testing.T) {
	scene := askingScene(nil, faceOf("london", ""), faceOf("sword", ""), faceOf("christiania", ""))
	words := askingInFrench.With(play.Catalogue{"move.draw": "Piocher une carte"})
	assertFinds(t, play.Narrator{Words: words, Names: []string{"Anne", "Ben", "Marie-Zoé"}}, scene, map[string]string{
		"piocher": "draw", "pioche": "draw", "tire": "draw", "draw": "draw",
		"demander ben londres": "ask 1 london", "demande Londres a Ben": "ask 1 london", "demander à 1 londres": "ask 1 london",
		"demander l'epee à zoe": "ask 2 sword", "ask marie zoé sword": "ask 2 sword", "demander ben l": "ask 1 london", "ben l'ép": "ask 1 sword",
		"ben oslo": "ask 1 christiania",
	})
}

func TestFindServesAUsersOwnTitles(t *testing.T) {
	literal := func(id, title, family string) play.Face {
		return play.Face{ID: id, Title: play.Phrase{Text: title}, Caption: play.Phrase{Text: family}}
	}
	scene := askingScene([]play.Face{literal("ma", "ma", "")},
		literal("bun-father", "Father", "Bun"), literal("chip-father", "Father", "Chip"),
		literal("1", "1", ""), literal("2", "2", ""), literal("12", "12", ""), literal("-2", "-2", ""), literal("for", "for", ""),
		literal("ふた", "ふた", ""), literal("ぶた", "ぶた", ""), literal("4♥", "4♥", ""), literal("4♠", "4♠", ""),
		literal("má", "má", ""), literal("mà", "mà", ""), literal("東京都", "東京都", ""))
	assertFinds(t, askingNarrator("Ann", "Ben", "דנה"), scene, map[string]string{
		"ask ben father": "ask 1 bun-father; ask 1 chip-father", "ask ben chip father": "ask 1 chip-father", "ask ben father bun": "ask 1 bun-father",
		"Ask 1 2": "ask 1 2", "ask 2, 1": "ask 2 1", "ask 1 for 2": "ask 1 2", "ask ben 1": "ask 1 1", "ask ben 12": "ask 1 12", "ask ben −2": "ask 1 -2",
		"ask ben for": "ask 1 for", "ask ben for for": "ask 1 for",
		"ben ふ\u3099た": "ask 1 ぶた", "ask \u2068דנה\u2069 4 ♠": "ask 2 4♠", "ask ben 4♦": "", "ben 京都": "ask 1 東京都",
		"ask ben MÀ": "ask 1 mà", "ask ben ma": "",
	})
}

func TestFindLetsWordsOfATitleBeLeftOut(t *testing.T) {
	var scene play.Scene
	words := play.Catalogue{"play": "Play {card@the}"}
	for _, c := range [][2]string{
		{"jd", "Jack of Diamonds"}, {"jc", "Jack of Clubs"}, {"3d", "3 of Diamonds"}, {"33d", "33 of Diamonds"},
		{"jdb", "Jack of Diamondsback"}, {"p3", "Parent d’Europe 3"},
	} {
		words[c[0]], words[c[0]+"@the"] = c[1], "the "+c[1]
		scene.Moves = append(scene.Moves, play.Choice{Text: "play " + c[0], Label: play.Say("play", play.PhraseArg("card", play.Say(c[0])))})
	}
	assertFinds(t, play.Narrator{Words: words}, scene, map[string]string{
		"jack diam": "play jd; play jdb", "jack diamonds": "play jd", "play jack cl": "play jc", "play the jack clubs": "play jc",
		"3 diam": "play 3d", "parent europe 3": "play p3", "par d'eur 3": "play p3", "parent 3": "play p3",
		"clubs jack": "", "3 clubs": "", "jack jack": "", "3 3 diam": "", "parent 2": "", "the": "",
	})
}

func TestFindKeepsTheOrderThatTellsMovesApart(t *testing.T) {
	say := func(text string) play.Phrase { return play.Phrase{Text: text} }
	scene := play.Scene{Moves: []play.Choice{
		{Text: "move 1 2", Label: say("Shift pile 1 to 2")},
		{Text: "play wolf", Label: play.Say("play", play.TextArg("card", "Loup"))},
		{Text: "play wolf for panda", Label: play.Say("swap", play.TextArg("card", "Loup"), play.TextArg("old", "Panda"))},
	}}
	narrator := play.Narrator{Words: play.Catalogue{"play": "Jouer {card}", "swap": "Jouer {card} contre {old}"}}
	assertFinds(t, narrator, scene, map[string]string{
		"shift 1 2": "move 1 2", "move 2 1": "", "move 1 1": "",
		"jou loup": "play wolf", "loup": "play wolf; play wolf for panda", "loup panda": "play wolf for panda",
	})
}
