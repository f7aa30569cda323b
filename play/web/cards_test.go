package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
)

func TestAFaceIsDrawnFromItsAddress(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		for i, listed := range decoded[[]listing](t, s.get("/api/games")) {
			require.Len(t, listed.Cover, 3, listed.Name)
			for _, face := range listed.Cover {
				query := url.Values{
					"id": {face.ID}, "kind": {face.Kind}, "group": {face.Group}, "colour": {strconv.Itoa(face.Colour)},
					"mark": {face.Mark}, "sign": {face.Sign}, "title": {face.Title.Text}, "caption": {face.Caption.Text},
				}
				w := s.get("/api/games/" + listed.Name + "/face?" + query.Encode())
				assert.Equal(t, "image/svg+xml; charset=utf-8", w.Header().Get("Content-Type"))
				assert.Equal(t, games[i].SVG(face, play.SmallCard), w.Body.String())
			}
		}
		assert.NotContains(t, s.get("/api/games/famo-pool/face?colour=-7&title=%3Cscript%3E").Body.String(), "<script")
		assert.Equal(t, http.StatusRequestEntityTooLarge, s.get("/api/games/famo-pool/face?title="+strings.Repeat("a", 5000)).Code)
	})
}

func TestAGamesOwnPackCanBePrinted(t *testing.T) {
	withSite(t, func(t *testing.T, s *site) {
		pack, err := games[0].Faces([]byte(`{"players":2}`))
		require.NoError(t, err)
		req := httptest.NewRequest(http.MethodGet, "/api/games/famo-pool/print", nil)
		assert.Equal(t, len(pack), strings.Count(s.serve(req).Body.String(), `viewBox="0 0 630 880"`))
		assert.Regexp(t, `value="a4"[^>]*checked`, s.serve(req).Body.String())
		req.Header.Set("Accept-Language", "en-US,en;q=0.9")
		assert.Regexp(t, `value="letter"[^>]*checked`, s.serve(req).Body.String())
		assert.Equal(t, http.StatusNotFound, s.get("/api/games/famo-pool/packs/pack").Code)
	})
}
