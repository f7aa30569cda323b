package web

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"
)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(pattern string, limit int, serve handler) { mux.Handle(pattern, s.handle(limit, serve)) }
	small, large := s.config.MaxBody, s.config.MaxUpload

	mux.Handle("GET /static/", http.FileServerFS(static))
	route("GET /{$}", small, servePage)
	route("GET /tables", small, serveTablePage)
	route("GET /tables/{rest...}", small, serveTablePage)

	route("GET /api/words", small, s.serveWords)
	route("GET /api/games", small, serveMenu)
	route("GET /api/games/{game}/face", small, s.serveFace)
	route("GET /api/games/{game}/packs/{option}", small, serveExample)
	route("POST /api/games/{game}/packs/{option}", large, servePreview)
	route("GET /api/games/{game}/print", small, serveSheets)
	route(printOwnPack, large, serveSheets)

	route("GET /api/tables", small, s.serveUnfinished)
	route("POST /api/tables", large, s.create)
	route("GET /api/tables/{id}", small, s.inRoom((*visit).probe))
	route("GET /api/tables/{id}/update", small, s.inRoom((*visit).poll))
	route("GET /api/tables/{id}/updates", small, s.inRoom((*visit).stream))
	route("GET /api/tables/{id}/link", small, s.inRoom((*visit).link))
	route("GET /api/tables/{id}/print", small, s.inRoom((*visit).sheets))
	route("POST /api/tables/{id}/join", small, s.inRoom((*visit).join))
	route("POST /api/tables/{id}/claim", small, s.inRoom((*visit).claim))
	route("POST /api/tables/{id}/here", small, s.inRoom((*visit).here))
	route("POST /api/tables/{id}/fill", small, s.inRoom(seated((*visit).fill)))
	route("POST /api/tables/{id}/moves", small, s.inRoom(seated((*visit).move)))
	route("POST /api/tables/{id}/rest", small, s.inRoom(seated((*visit).rest)))
	route("POST /api/tables/{id}/replace", small, s.inRoom(seated((*visit).replace)))
	route("POST /api/tables/{id}/ready", small, s.inRoom(seated((*visit).ready)))
	route("POST /api/tables/{id}/rematch", small, s.inRoom(seated((*visit).rematch)))
	route("/api/", small, noRoute(mux))
	route("/api", small, noRoute(mux))
	return mux
}

// noRoute refuses in JSON what mux would refuse in plain text.
func noRoute(mux *http.ServeMux) handler {
	return func(x *exchange) error {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			other := *x.req
			other.Method = method
			if _, pattern := mux.Handler(&other); strings.HasPrefix(pattern, method) {
				x.w.Header().Add("Allow", method)
			}
		}
		if x.w.Header().Get("Allow") != "" {
			return words.Error(errMethod)
		}
		return words.Error(errNoRoute)
	}
}

// ServeHTTP serves the page and its API. Every link and redirect is relative, so
// the server can be mounted under any path.
func (s *Server) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	if !s.admit() {
		s.handle(0, func(*exchange) error { return words.Error(errUnavailable) }).ServeHTTP(w, req)
		return
	}
	defer s.running.Done()
	ctx, cancel := context.WithCancel(req.Context())
	defer cancel()
	defer context.AfterFunc(s.open, cancel)()

	// Close waits for each request, so a stalled connection must not last for ever.
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(time.Minute))
	if req.ContentLength != 0 {
		_ = control.SetReadDeadline(time.Now().Add(patience))
	}

	req = req.Clone(ctx)
	if prefix := s.config.Prefix; strings.HasPrefix(req.URL.Path+"/", prefix+"/") {
		req.URL.Path, req.URL.RawPath = req.URL.Path[len(prefix):], ""
	}
	if asked := askedPath(req); req.URL.Path == "" && !strings.HasSuffix(asked, "/") {
		redirect(w, req, "./"+asked[strings.LastIndex(asked, "/")+1:]+"/")
		return
	}
	req.URL.Path = "/" + strings.TrimPrefix(req.URL.Path, "/")
	if clean := path.Clean(req.URL.Path); clean != req.URL.Path && clean+"/" != req.URL.Path {
		redirect(w, req, wayToRoot(req)+strings.TrimPrefix((&url.URL{Path: clean}).EscapedPath(), "/")) // the mux would lose a prefix
		return
	}
	s.handler.ServeHTTP(w, req)
}

// wayToRoot returns the site's root, relative to the request.
func wayToRoot(req *http.Request) string {
	return cmp.Or(strings.Repeat("../", strings.Count(req.URL.Path, "/")-1), "./")
}

// askedPath returns the path that reached this program, with any prefix.
func askedPath(req *http.Request) string {
	asked, _, _ := strings.Cut(req.RequestURI, "?")
	return asked
}

// redirect leaves its target relative, which [http.Redirect] would not.
func redirect(w http.ResponseWriter, req *http.Request, to string) {
	if req.URL.RawQuery != "" {
		to += "?" + req.URL.RawQuery
	}
	w.Header().Set("Location", to)
	w.WriteHeader(http.StatusTemporaryRedirect)
}

// printOwnPack changes nothing, and comes from a form, which cannot add a header.
const printOwnPack = "POST /api/games/{game}/print"

var crossOrigin = sync.OnceValue(func() *http.CrossOriginProtection {
	protection := http.NewCrossOriginProtection()
	protection.AddInsecureBypassPattern(printOwnPack)
	return protection
})

// fromAnotherSite reports whether another site's page has sent a request that
// would change something.
func fromAnotherSite(req *http.Request) bool {
	// Over plain HTTP a browser sends only Origin, which differs from the Host that
	// a proxy sends. Another site could add this header only with our leave.
	if req.Header.Get("Sec-Fetch-Site") == "" && req.Header.Get("X-Requested-With") != "" {
		return false
	}
	return crossOrigin().Check(req) != nil
}
