package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/match"
)

// standIn is the bot that fills a free seat, or plays for someone who asks.
const standIn = "sensible"

var botNames = []string{
	"Robin", "Wren", "Magpie", "Finch", "Heron", "Puffin", "Owl", "Swift",
	"Lark", "Kestrel", "Dove", "Jay", "Curlew", "Teal", "Egret", "Avocet",
}

// A party is who is playing what: all that a room keeps besides its journal.
type party struct {
	Game    string                     `json:"game"`
	Options map[string]json.RawMessage `json:"options"`
	Players []player                   `json:"players"` // by seat
	Deal    int                        `json:"deal"`    // 0 until every seat is taken, then 1, and more with each rematch
}

// A player is a person, a bot, or a person for whom a bot is playing.
// The zero player is a free seat.
type player struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"`
	Key  string `json:"key,omitempty"` // the hash of a person's token
}

// A plan is what the host asks for in the lobby.
type plan struct {
	Game    string                     `json:"game"`
	Options map[string]json.RawMessage `json:"options"`
	Name    string                     `json:"name"`
	Others  []string                   `json:"others"` // for each seat after the host's, a bot, or "" for a friend
}

// newParty checks a plan, and returns the host's token too.
func newParty(game match.Game, asked plan) (p party, token string, err error) {
	p = party{Game: game.Name, Options: asked.Options, Players: make([]player, 1+len(asked.Others))}
	for name := range p.Options {
		if !slices.ContainsFunc(game.Options, func(o match.Option) bool { return o.Name == name }) {
			return p, "", refuse(http.StatusBadRequest, "The option %q cannot be set here.", name)
		}
	}
	if _, err := p.newMatch(game); err != nil {
		return p, "", err
	}
	if token, err = p.seatPerson(asked.Name); err != nil {
		return p, "", err
	}
	for i, bot := range asked.Others {
		switch {
		case slices.Contains(game.Bots, bot):
			p.seatBot(i+1, bot)
		case bot != "":
			return p, "", refuse(http.StatusBadRequest, "There is no bot %q; the bots are %s.", bot, strings.Join(game.Bots, ", "))
		}
	}
	return p, token, nil
}

// newMatch deals with a random seed. Each rematch starts one seat further left.
func (p *party) newMatch(game match.Game) (match.Match, error) {
	options := map[string]json.RawMessage{"players": json.RawMessage(strconv.Itoa(len(p.Players)))}
	maps.Copy(options, p.Options)
	if p.Deal > 1 {
		first, _ := strconv.Atoi(string(options["first"])) // 0 if it was left out
		options["first"] = json.RawMessage(strconv.Itoa((first + p.Deal - 1) % len(p.Players)))
	}
	config, err := json.Marshal(options)
	if err != nil {
		return match.Match{}, err
	}
	return game.New(config)
}

// seatPerson gives someone the first free seat, and returns the token that holds it.
func (p *party) seatPerson(name string) (token string, err error) {
	name = strings.TrimSpace(play.Printable(name))
	switch seat := p.freeSeat(); {
	case seat < 0:
		return "", refuse(http.StatusConflict, "Every seat is taken, but you may watch.")
	case name == "" || utf8.RuneCountInString(name) > maxName:
		return "", refuse(http.StatusBadRequest, "A name must have from 1 to %d characters.", maxName)
	case p.hasName(name):
		return "", refuse(http.StatusConflict, "Someone here is already called %s.", name)
	default:
		token = rand.Text()
		p.Players[seat] = player{Name: name, Key: keyOf(token)}
		return token, nil
	}
}

func (p *party) seatBot(seat int, bot string) {
	unused := slices.IndexFunc(botNames, func(name string) bool { return !p.hasName(name) })
	p.Players[seat] = player{Name: botNames[unused], Bot: bot}
}

// freeSeat returns the first free seat, or -1.
func (p *party) freeSeat() int { return slices.Index(p.Players, player{}) }

func (p *party) hasName(name string) bool {
	return slices.ContainsFunc(p.Players, func(each player) bool { return strings.EqualFold(each.Name, name) })
}

// seatOf returns the seat that a token holds, or else [play.Spectator].
func (p *party) seatOf(token string) play.Seat {
	key := keyOf(token)
	if seat := slices.IndexFunc(p.Players, func(each player) bool { return each.Key == key }); seat >= 0 {
		return play.Seat(seat)
	}
	return play.Spectator
}

// keyOf hashes a token, so that neither the data folder nor the time that a
// comparison takes can give one away.
func keyOf(token string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(token))) }

func (p *party) namesAndBots() (names, bots []string) {
	for _, each := range p.Players {
		names, bots = append(names, each.Name), append(bots, each.Bot)
	}
	return names, bots
}
