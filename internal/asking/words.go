package asking

import (
	"embed"

	"github.com/parlour/parlour/play"
)

//go:embed words
var wordFiles embed.FS

var words = play.EmbedPhrasebook(wordFiles)

// Translations returns the words that the asking games share.
func Translations() play.Phrasebook { return words }
