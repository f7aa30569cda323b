package famo

import (
	"embed"

	"github.com/parlour/parlour/play"
)

//go:embed words
var wordFiles embed.FS

var words = play.EmbedPhrasebook(wordFiles)

// PackWords returns the English titles of the cards, under the keys that their
// faces use. The catalogue of each game includes it.
func PackWords() play.Catalogue { return words.In("en") }

// PackTranslations returns the same as [PackWords], in every language.
func PackTranslations() play.Phrasebook { return words }
