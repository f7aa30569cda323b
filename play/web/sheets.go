package web

import (
	"crypto/rand"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strings"

	tags "golang.org/x/text/language"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// A sheet has three rows of three cards, which touch so that one cut serves two.
// Lengths are in millimetres, and sheets.html has them too.
const (
	cardWidth, cardHeight = 63, 88
	cardsAcross           = 3
	markRoom              = 5 // round the cards; Letter paper has less than 8 to spare
)

var (
	//go:embed words/print
	printWordFiles embed.FS
	printWords     = play.EmbedPhrasebook(printWordFiles)

	//go:embed sheets.html
	sheetsHTML     string
	sheetsTemplate = template.Must(template.New("sheets").Parse(sheetsHTML))
)

// letterRegions are where paper is Letter as a rule, and not A4.
var letterRegions = strings.Fields("US CA MX CL CO CR GT PA PH PR SV VE")

// usesLetter reports whether to offer Letter paper first. paper is "a4",
// "letter", or empty to go by the region that the language names, if any.
func usesLetter(paper, tag string) bool {
	if paper != "" {
		return strings.EqualFold(paper, "letter")
	}
	region, confidence := tags.Make(tag).Region()
	return confidence == tags.Exact && slices.Contains(letterRegions, region.String())
}

// cuttingMarks returns an SVG path of the marks at both ends of every cut.
func cuttingMarks() string {
	const width, height, length = cardsAcross * cardWidth, cardsAcross * cardHeight, markRoom - 1
	var path strings.Builder
	for i := range cardsAcross + 1 {
		x, y := i*cardWidth, i*cardHeight
		fmt.Fprintf(&path, "M%d -1v-%dM%[1]d %[3]dv%[2]d", x, length, height+1)
		fmt.Fprintf(&path, "M-1 %dh-%dM%d %[1]dh%[2]d", y, length, width+1)
	}
	return path.String()
}

// writeSheets replies with a page that prints the faces as cards to cut out.
func writeSheets(w http.ResponseWriter, game match.Game, faces []play.Face, paper string) {
	tag := game.Words.Language()
	narrator := play.Narrator{Words: printWords.In(tag).With(game.Words)}
	cards := make([]template.HTML, len(faces))
	for i, face := range faces {
		cards[i] = template.HTML(game.SVG(face, play.FullCard)) //nolint:gosec // SVG escapes all that a face says
	}
	sheets := slices.Collect(slices.Chunk(cards, cardsAcross*cardsAcross))
	say := func(key string) string {
		return narrator.Say(play.Say(key, play.PhraseArg("game", game.Title), play.NumberArg("cards", len(cards)), play.NumberArg("sheets", len(sheets))))
	}
	page := struct {
		Language, Nonce, Marks               string
		Title, Summary, Advice, Paper, Print string
		Letter                               bool
		Sheets                               [][]template.HTML
	}{
		Language: tag, Nonce: rand.Text(), Marks: cuttingMarks(),
		Title: say("print.title"), Summary: say("print.summary"), Advice: say("print.advice"),
		Paper: say("print.paper"), Print: say("print.print"),
		Letter: usesLetter(paper, tag), Sheets: sheets,
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; style-src 'nonce-%s'; script-src 'nonce-%[1]s'; frame-ancestors 'none'", page.Nonce))
	_ = sheetsTemplate.Execute(w, page) // it fails only if the reader has gone
}
