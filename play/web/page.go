package web

import (
	"embed"
	"html/template"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/parlour/parlour/play"
)

//go:embed static
var static embed.FS

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(static, "static/index.html"))
})

// pageData is what index.html is given.
type pageData struct {
	Base     string // the way from the page to the site's root
	Language string
	Words    play.Catalogue
}

func servePage(x *exchange) error {
	x.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	data := pageData{wayToRoot(x.req), x.edition.words.Language(), x.edition.page}
	_ = pageTemplate().Execute(x.w, data) // it fails only if the browser has gone
	return nil
}

// roomID finds a room's ID at the start of a text.
var roomID = regexp.MustCompile(`^[a-z0-9]{0,32}`)

// serveTablePage forgives what a message adds to a pasted invitation, such as a full stop.
func serveTablePage(x *exchange) error {
	rest := x.req.PathValue("rest")
	id, base := roomID.FindString(strings.ToLower(rest)), wayToRoot(x.req)
	switch id {
	case "":
		redirect(x.w, x.req, base)
	case rest:
		return servePage(x)
	default:
		redirect(x.w, x.req, base+"tables/"+id)
	}
	return nil
}

// serveDocument sends text that may be opened on its own, and so can run nothing.
func serveDocument(x *exchange, contentType, text string) error {
	x.w.Header().Set("Content-Type", contentType+"; charset=utf-8")
	x.w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
	x.w.WriteHeader(http.StatusOK)
	_, _ = x.w.Write([]byte(text)) // it fails only if the browser has gone
	return nil
}
