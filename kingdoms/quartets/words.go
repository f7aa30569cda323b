package quartets

import (
	"embed"

	"github.com/parlour/parlour/internal/asking"
	"github.com/parlour/parlour/play"
)

//go:embed words
var wordFiles embed.FS

var words = play.Translations().With(asking.Translations(), play.EmbedPhrasebook(wordFiles))

// Words returns a copy of the English for all this game's phrases and errors.
// The game's Rules have them in other languages too.
func Words() play.Catalogue { return words.In("en") }
