package president

import (
	"github.com/parlour/parlour/kingdoms"
	"github.com/parlour/parlour/play"
)

// Fact returns one short fact about a Town, for a bot or a front-end to relate.
// It does not name the Town's country. Any other card gives the zero phrase.
// The facts are model-written, in every language.
func Fact(town kingdoms.Card) play.Phrase {
	if !kingdoms.Both.Towns().Has(town) {
		return play.Phrase{}
	}
	return play.Say("kingdoms-president.fact." + town.String())
}
