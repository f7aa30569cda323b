package match

import "github.com/parlour/parlour/play"

// Faces lists the cards of the pack that a match with this config would use, in
// the pack's order. It refuses what [Game.New] would. A game whose [Rules] have
// no Pack lists none.
func (g Game) Faces(config []byte) ([]play.Face, error) {
	options, err := g.parseOptions(config)
	if err != nil {
		return nil, err
	}
	return g.engine.faces(options)
}

// SVG draws a face in g's words and with g's pictures, as [play.Narrator.SVG] does.
// To show a card at a table, pass the scene's own face, since that may hide
// something that the pack's would tell.
func (g Game) SVG(face play.Face, detail play.Detail) string {
	var picture play.Picture
	if g.engine != nil {
		picture = g.engine.picture(face)
	}
	return play.Narrator{Words: g.Words}.SVG(face, picture, detail)
}

func (t *typed[C, S, M, V]) faces(options optionValues) ([]play.Face, error) {
	_, _, config, err := t.deal(options)
	if err != nil || t.Pack == nil {
		return nil, err
	}
	return t.Pack(config), nil
}

func (t *typed[C, S, M, V]) picture(face play.Face) play.Picture {
	if t.Picture == nil {
		return play.Picture{}
	}
	return t.Picture(face)
}
