package web

import (
	"cmp"
	"strconv"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// serveFace draws the face that the query describes. It does not look the card
// up, since a scene's face may hide something that the pack's would tell.
func (s *Server) serveFace(x *exchange) error {
	if len(x.req.URL.RawQuery) > s.config.MaxBody {
		return words.Error(errTooLarge, limitArg(s.config.MaxBody))
	}
	game, err := x.findGame(x.req.PathValue("game"))
	if err != nil {
		return err
	}
	query := x.req.URL.Query()
	colour, _ := strconv.Atoi(query.Get("colour")) // plain, if it is left out
	face := play.Face{
		ID: query.Get("id"), Kind: query.Get("kind"), Group: query.Get("group"),
		Colour: colour, Mark: query.Get("mark"), Sign: query.Get("sign"),
		Title: play.Phrase{Text: query.Get("title")}, Caption: play.Phrase{Text: query.Get("caption")},
	}
	x.w.Header().Set("Cache-Control", "public, max-age=86400")
	x.w.Header().Set("Vary", "Accept-Language")
	return serveDocument(x, "image/svg+xml", game.SVG(face, cmp.Or(play.Detail(query.Get("detail")), play.SmallCard)))
}

// narrated returns the faces with their words filled in.
func narrated(n play.Narrator, faces ...play.Face) []play.Face {
	return n.Scene(play.Scene{Legend: faces}).Legend
}

func smallestParty(game match.Game) party {
	return party{Options: options{}, seating: seating{Players: make([]player, max(game.MinPlayers, 1))}}
}

// faces returns the pack that the party plays with.
func (p *party) faces(game match.Game) ([]play.Face, error) {
	config, err := p.config(game)
	if err != nil {
		return nil, err
	}
	return game.Faces(config)
}
