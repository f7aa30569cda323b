package match

import "github.com/parlour/parlour/play"

// In returns g with its Words in the language that best suits a tag or a whole
// Accept-Language value, as [play.Phrasebook.In] chooses it. The matches that
// it starts keep the language. Their moves and saves are the same in all.
func (g Game) In(language string) Game { return g.translated(play.Phrasebook{}, language) }

// With returns g with more translations, which overlay its own: a language that
// was read at run time, say.
func (g Game) With(more play.Phrasebook) Game { return g.translated(more, g.Words.Language()) }

// Translations returns the game's words in every language that it has.
func (g Game) Translations() play.Phrasebook {
	if g.engine == nil {
		return play.Phrasebook{}
	}
	return g.engine.translations()
}

func (g Game) translated(more play.Phrasebook, language string) Game {
	if g.engine != nil {
		g.engine = g.engine.translated(more, language)
		g.Words = g.engine.describe().Words
	}
	return g
}

func (t *typed[C, S, M, V]) translations() play.Phrasebook { return t.Translations }

func (t *typed[C, S, M, V]) translated(more play.Phrasebook, language string) engine {
	translated := *t
	translated.Translations = t.Translations.With(more)
	translated.Words = translated.Translations.In(language)
	return &translated
}
