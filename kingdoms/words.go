package kingdoms

import (
	"embed"

	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

//go:embed words/*.json
var wordFiles embed.FS

var words = play.Translations().With(packWords, asking.Translations(), play.EmbedPhrasebook(wordFiles))

// Words returns a copy of the English for all this game's phrases and errors.
// The game's Rules have them in other languages too.
func Words() play.Catalogue { return words.In("en") }

//go:embed words/pack
var packWordFiles embed.FS

var packWords = play.EmbedPhrasebook(packWordFiles)

// PackWords returns the English for the cards' faces and for the option "series".
// [Words] includes it.
func PackWords() play.Catalogue { return packWords.In("en") }

// PackTranslations returns the same as [PackWords], in every language.
func PackTranslations() play.Phrasebook { return packWords }
