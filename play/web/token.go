package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// A token holds a seat. It is the secret in a player's cookies and private link.
type token string

// tokenText finds a token at the start of a text, such as a link that was pasted before a full stop.
var tokenText = regexp.MustCompile(`^[A-Z2-7]*`)

// hash is all that is stored of a token, so that neither the store nor the time
// that a comparison takes can give one away.
func (t token) hash() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(t))) }

// A requestKey is a client's own secret, which makes a request safe to repeat:
// the same key gives the same room and the same token.
type requestKey string

const minKey = 16

// resolved checks k, and makes a key up for a client that has sent none.
func (k requestKey) resolved() (requestKey, error) {
	if k != "" && len(k) < minKey {
		return "", words.Error(errKey, limitArg(minKey))
	}
	return cmp.Or(k, requestKey(rand.Text())), nil
}

func (k requestKey) room(plan []byte) string {
	return strings.ToLower(k.derive("room", string(plan))[:16])
}

func (k requestKey) token(room string) token { return token(k.derive("token", room)[:26]) }

func (k requestKey) derive(purpose, subject string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", k, purpose, subject))
	return base32.StdEncoding.EncodeToString(sum[:])
}

// A token travels in two cookies. The one called "seat" goes to its room alone.
// The one called "seat-ID" goes to the whole site: it lets the front page list a
// player's games, and it arrives even if a proxy has hidden the path's prefix.
const (
	roomCookie = "seat"
	siteCookie = "seat-"
)

// tokens returns what the browser offers for a seat in a room.
func (x *exchange) tokens(room string) (tokens []token) {
	for _, cookie := range append(x.req.CookiesNamed(siteCookie+room), x.req.CookiesNamed(roomCookie)...) {
		tokens = append(tokens, token(cookie.Value))
	}
	return tokens
}

func (x *exchange) grant(room string, t token) {
	const year = 365 * 24 * 60 * 60
	x.setCookie(roomCookie, "/api/tables/"+room, t, year)
	x.setCookie(siteCookie+room, "/", t, year)
	if rooms := x.rooms(); len(rooms) >= maxListed && rooms[maxListed-1] != room {
		x.forget(rooms[maxListed-1])
	}
}

// maxListed is how many site cookies a browser keeps. A proxy limits the size of a header.
const maxListed = 100

// rooms returns those for which the browser has a site cookie, the latest first.
func (x *exchange) rooms() (ids []string) {
	for _, cookie := range slices.Backward(x.req.Cookies()) {
		if id, ok := strings.CutPrefix(cookie.Name, siteCookie); ok && len(ids) < maxListed && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (x *exchange) forget(room string) { x.setCookie(siteCookie+room, "/", "", -1) }

func (x *exchange) setCookie(name, path string, t token, maxAge int) {
	prefix, found := strings.CutSuffix(askedPath(x.req), x.req.URL.EscapedPath())
	if found && strings.HasPrefix(prefix, "/") {
		path = prefix + path
	}
	http.SetCookie(x.w, &http.Cookie{
		Name: name, Value: string(t), Path: path, MaxAge: maxAge,
		Secure: overTLS(x.req), HttpOnly: true, SameSite: http.SameSiteStrictMode,
	})
}

// overTLS reports whether the browser is using TLS. A proxy may not say, but the
// browser names the page that it is on. A liar can spoil only its own cookie.
func overTLS(req *http.Request) bool {
	page := cmp.Or(req.Header.Get("Origin"), req.Referer())
	return req.TLS != nil || strings.HasPrefix(page, "https:") || req.Header.Get("X-Forwarded-Proto") == "https" ||
		strings.Contains(req.Header.Get("Forwarded"), "proto=https")
}
