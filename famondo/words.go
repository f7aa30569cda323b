package famondo

import (
	"embed"

	"github.com/parlour/parlour/play"
)

//go:embed words
var wordFiles embed.FS

var words = play.Translations().With(play.EmbedPhrasebook(wordFiles))

// Words returns a copy of the English for all the phrases and errors of both forms of the game.
// The game's Rules have them in other languages too.
func Words() play.Catalogue { return words.In("en") }
