package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parlour/parlour/play"
)

// A density says how tightly the table is packed.
type density int

const (
	roomy    density = iota
	tight            // no empty lines, and the shared zones side by side
	tighter          // the players side by side too, or with their cards beside them
	tightest         // no captions, and of each set in the hand only what it lacks
)

// A painter draws a scene as lines of text.
type painter struct {
	page
	voice
	scene   play.Scene
	bots    []string
	density density
	numbers map[string]string // of missing cards that stand in for the menu
}

// table lays out the shared zones, then each player, then the viewer's own hand.
func (p painter) table() []string {
	var gap []string
	if p.density == roomy {
		gap = []string{""}
	}
	players := p.playerRows
	if p.density >= tighter {
		players = p.playerList
	}
	lines := slices.Concat(gap, p.heading(), p.sharedZones(), players())
	if hand := p.hand(); len(hand) > 0 {
		lines = slices.Concat(lines, gap, hand)
	}
	lines = append(lines, p.goals()...)
	if p.density > roomy {
		gap = []string{p.paint(dim, strings.Repeat("─", p.width))}
	}
	return append(lines, gap...)
}

func (p painter) heading() []string {
	var notes []string
	for _, note := range p.scene.Notes {
		notes = append(notes, p.Say(note))
	}
	for _, role := range p.scene.Roles {
		if !role.IfBot.IsZero() && p.bots[role.Seat] != "" {
			notes = append(notes, p.Say(role.IfBot))
		}
	}
	if p.density >= tighter && len(notes) == 0 {
		return nil
	}
	var lines []string
	if p.density < tighter {
		lines = p.paragraph("── ", p.Say(p.scene.Title))
		last := &lines[len(lines)-1]
		*last += strings.TrimRight(" "+strings.Repeat("─", max(p.width-width(*last)-1, 0)), " ")
		lines = p.paintAll(bold, lines)
	}
	if len(notes) > 0 {
		lines = append(lines, p.paragraph("", strings.Join(notes, " · "))...)
	}
	return lines
}

func (p painter) sharedZones() (lines []string) {
	for _, zone := range p.scene.Zones {
		if zone.Owner != play.Spectator {
			continue
		}
		drawn := p.flow(p.label(zone.Title), ", ", p.contents(zone)...)
		if last := len(lines) - 1; p.density > roomy && last >= 0 && len(drawn) == 1 && width(lines[last]+" · "+drawn[0]) <= p.width {
			lines[last] += " · " + drawn[0]
			continue
		}
		lines = append(lines, drawn...)
	}
	return lines
}

func (p painter) label(title play.Phrase) string {
	return p.say("label", play.PhraseArg("title", title)) + " "
}

func (p painter) zonesOf(seat play.Seat) []play.Zone {
	return slices.DeleteFunc(slices.Clone(p.scene.Zones), func(z play.Zone) bool { return z.Owner != seat })
}

// spread reports whether a player's zone shows enough cards to need lines of its own.
func (p painter) spread(zone play.Zone) bool {
	return zone.Open && zone.Count > 0 && zone.Layout != play.Pile && zone.ID != play.Hand.Of(p.scene.Seat)
}

// summary puts a player's zone in a few words.
func (p painter) summary(zone play.Zone) string {
	if zone.Open && zone.Count > 0 && zone.Layout == play.Pile {
		return p.cards(zone.Cards[len(zone.Cards)-1:])[0]
	}
	return p.count(zone.Count)
}

// playerRows gives each player a row, with a column for each kind of zone.
// Cards that lie side by side go in the last column if they are sets, or else below.
func (p painter) playerRows() (lines []string) {
	kinds, headings := []play.ZoneID{"name", "score"}, []string{"", p.say("score")}
	for _, zone := range p.scene.Zones {
		if kind, _ := zone.ID.Split(); zone.Owner != play.Spectator && !slices.Contains(kinds[2:], kind) {
			kinds, headings = append(kinds, kind), append(headings, p.Say(zone.Title))
		}
	}
	last := len(headings) - 1
	rows, ends, below := [][]string{headings[:last]}, [][]string{headings[last:]}, [][]string{nil}
	for seat := range play.AllSeats(len(p.scene.Scores)).All() {
		row := append([]string{p.player(seat), p.score(seat)}, make([]string, last-1)...)
		var sets, under []string
		for _, zone := range p.zonesOf(seat) {
			kind, _ := zone.ID.Split()
			column := 2 + slices.Index(kinds[2:], kind)
			row[column] = p.summary(zone)
			switch {
			case p.spread(zone) && zone.Layout == play.Sets && column == last:
				sets = p.contents(zone)
			case p.spread(zone):
				under = append(under, p.flow("       ", ", ", p.contents(zone)...)...)
			}
		}
		if sets == nil {
			sets = row[last:]
		}
		rows, ends, below = append(rows, row[:last]), append(ends, p.withBadges(seat, sets)), append(below, under)
	}

	starts := make([]string, len(rows))
	for column := range last {
		for i, row := range rows {
			starts[i] += row[column]
		}
		margin := widest(starts) + 2
		for i := range starts {
			starts[i] = pad(starts[i], margin)
		}
	}
	for i, start := range starts {
		row := p.flow(start, ", ", ends[i]...)
		if width(start)+widest(ends[i]) <= p.width && len(ends[i]) == 1 {
			row = []string{start + ends[i][0]}
		}
		if i == 0 {
			row = p.paintAll(dim, row)
		}
		lines = slices.Concat(lines, row, below[i])
	}
	return lines
}

// playerList sets the players side by side, but gives a line to one with a row of cards.
// The viewer comes last, beside their hand.
func (p painter) playerList() (lines []string) {
	var brief []string
	flush := func() {
		if len(brief) > 0 {
			lines = append(lines, p.flow("", "   ", brief...)...)
		}
		brief = nil
	}
	for i := range p.scene.Scores {
		seat := (p.scene.Seat + 1 + play.Seat(i)) % play.Seat(len(p.scene.Scores))
		var summaries, cards []string
		for _, zone := range p.zonesOf(seat) {
			switch {
			case p.spread(zone) && zone.Layout == play.Row:
				cards = append(cards, p.contents(zone)...)
			case zone.Count > 0 && zone.Layout != play.Sets:
				summaries = append(summaries, p.summary(zone))
			}
		}
		start := strings.TrimSpace(p.player(seat)) + " ★" + p.score(seat)
		if summaries != nil {
			start += " (" + strings.Join(summaries, ", ") + ")"
		}
		start = p.withBadges(seat, []string{start})[0]
		if cards == nil {
			brief = append(brief, start)
			continue
		}
		flush()
		cards[0] = start + " " + cards[0]
		lines = append(lines, p.hanging(cards)...)
	}
	flush()
	return lines
}

// hanging sets a list with all its lines but the first indented a little.
func (p painter) hanging(items []string) []string {
	lines := p.flow("  ", ", ", items...)
	lines[0] = strings.TrimLeft(lines[0], " ")
	return lines
}

func (p painter) player(seat play.Seat) string {
	mark, name := " ", p.Name(seat)
	if seat == p.scene.Turn {
		mark = "▸"
	}
	if seat == p.scene.Seat {
		name = p.paint(bold, name) + " " + p.say("you")
	}
	return fmt.Sprintf("%s %2d %s", mark, seat, name)
}

func (p painter) score(seat play.Seat) string {
	if !slices.Contains(p.scene.Ranking(), seat) {
		return "-"
	}
	return strconv.Itoa(p.scene.Scores[seat])
}

// withBadges puts a player's badges after the last of some items.
func (p painter) withBadges(seat play.Seat, items []string) []string {
	for _, badge := range p.scene.Badges {
		if badge.Seat == seat {
			items[len(items)-1] += " " + p.paint(bold, "["+p.Say(badge.Text)+"]")
		}
	}
	return items
}

// hand has a line for each set being collected, with the cards that it needs.
func (p painter) hand() (lines []string) {
	hand, _ := p.scene.Zone(play.Hand.Of(p.scene.Seat))
	if len(hand.Cards) == 0 {
		return nil
	}
	heading, rest := p.paint(bold, p.say("hand")), slices.Clone(hand.Cards)
	groups := slices.DeleteFunc(slices.Clone(p.scene.Groups), func(g play.Group) bool { return g.Zone != "" })
	if len(groups) == 0 && p.density > roomy {
		return p.flow(heading+"  ", ", ", p.cards(rest)...)
	}
	margin := 0
	for _, group := range groups {
		margin = min(max(margin, width(p.Say(group.Title))+4), p.width/3)
	}
	var packed []string
	for _, group := range groups {
		inGroup := func(f play.Face) bool { return f.Group == group.ID }
		var held []string
		for _, face := range rest {
			if inGroup(face) {
				held = append(held, p.title(face))
			}
		}
		rest = slices.DeleteFunc(rest, inGroup)
		needs := p.needs(group)
		if p.density == tightest && len(needs) > 0 {
			needs[0] = p.paint(bold, p.Say(group.Title)) + " " + needs[0]
			packed = append(packed, needs...)
			continue
		}
		for _, line := range p.flow(pad("  "+p.Say(group.Title)+" ", margin), ", ", append(held, needs...)...) {
			lines = append(lines, strings.Replace(line, ", "+p.say("needs"), "; "+p.say("needs"), 1))
		}
	}
	if rest := append(packed, p.cards(rest)...); len(rest) > 0 {
		lines = append(lines, p.flow("  ", ", ", rest...)...)
	}
	return append([]string{heading}, lines...)
}

func (p painter) needs(group play.Group) (items []string) {
	for _, face := range group.Missing {
		items = append(items, p.numbers[face.ID]+p.paint(dim, p.Say(face.Title)))
	}
	if len(items) > 0 {
		items[0] = p.say("needs") + " " + items[0]
	}
	return items
}

// goals says what the viewer lacks of whatever is not a set in the hand.
func (p painter) goals() []string {
	var goals []string
	for _, group := range p.scene.Groups {
		if group.Zone != "" {
			progress := fmt.Sprintf("%s %d/%d ", p.Say(group.Title), group.Size-len(group.Missing), group.Size)
			goals = append(goals, strings.TrimSpace(progress+strings.Join(p.needs(group), ", ")))
		}
	}
	if goals == nil {
		return nil
	}
	return p.flow("", " · ", goals...)
}

// legend names the faces that need no explaining on one line, and then explains the others.
func (p painter) legend() (lines []string) {
	var plain, titles, notes []string
	for _, face := range p.scene.Legend {
		if face.Note.IsZero() {
			plain = append(plain, p.title(face))
		} else {
			titles, notes = append(titles, p.title(face)), append(notes, p.Say(face.Note))
		}
	}
	if plain != nil {
		lines = p.flow("  ", ", ", plain...)
	}
	for i, title := range titles {
		lines = append(lines, p.paragraph("  "+pad(title, widest(titles)+2), notes[i])...)
	}
	return lines
}

// contents describes a zone as a list of at least one item.
func (p painter) contents(zone play.Zone) []string {
	switch {
	case len(zone.Cards) == 0:
		return []string{p.count(zone.Count)}
	case zone.Layout == play.Pile && zone.Count > 1:
		return []string{p.summary(zone) + " " + p.paint(dim, p.say("on-more", play.NumberArg("count", zone.Count-1)))}
	case zone.Layout == play.Sets:
		return p.heaps(zone)
	}
	return p.cards(zone.Cards)
}

// heaps lets a set's name stand for its cards, unless one of them can be picked.
// The name is that of the card that heads the set, or else, for a set that a
// player has laid, the caption that its cards share.
func (p painter) heaps(zone play.Zone) (items []string) {
	var done []string
	for _, face := range zone.Cards {
		if face.Group == "" {
			items = append(items, p.title(face))
			continue
		}
		if slices.Contains(done, face.Group) {
			continue
		}
		done = append(done, face.Group)
		heap := slices.DeleteFunc(slices.Clone(zone.Cards), func(f play.Face) bool { return f.Group != face.Group })
		head := slices.IndexFunc(heap, func(f play.Face) bool { return f.ID == f.Group })
		otherCaption := func(f play.Face) bool { return f.Caption.IsZero() || p.Say(f.Caption) != p.Say(face.Caption) }
		switch {
		case slices.ContainsFunc(heap, p.canPick):
			items = append(items, p.cards(heap)...)
		case head >= 0:
			items = append(items, p.title(heap[head]))
		case zone.Owner != play.Spectator && !slices.ContainsFunc(heap, otherCaption):
			items = append(items, p.tint(face, p.Say(face.Caption)))
		default:
			for _, face := range heap {
				items = append(items, p.title(face))
			}
		}
	}
	return items
}

func (p painter) canPick(face play.Face) bool {
	return slices.ContainsFunc(p.scene.Moves, func(c play.Choice) bool { return slices.Contains(c.Picks, play.Pick{Card: face.ID}) })
}

func (p painter) cards(faces []play.Face) []string {
	titles := make([]string, len(faces))
	for i, face := range faces {
		titles[i] = p.Say(face.Title)
		if caption := p.Say(face.Caption); caption != "" && p.density < tightest && !strings.Contains(titles[i], caption) {
			titles[i] += " (" + caption + ")"
		}
		titles[i] = p.tint(face, titles[i])
	}
	return titles
}

func (p painter) title(face play.Face) string { return p.tint(face, p.Say(face.Title)) }

func (p painter) tint(face play.Face, text string) string {
	if face.Colour < 1 {
		return text
	}
	return p.paint(palette[(face.Colour-1)%len(palette)], text)
}

func (p painter) count(cards int) string {
	if cards == 0 {
		return "-"
	}
	return p.say("cards", play.NumberArg("count", cards))
}

// pick names a thing to click.
func (p painter) pick(pick play.Pick) string {
	if pick.Seat != nil {
		return p.Name(*pick.Seat)
	}
	if zone, ok := p.scene.Zone(pick.Zone); ok {
		return p.Say(zone.Title)
	}
	var faces []play.Face
	for _, zone := range p.scene.Zones {
		faces = append(faces, zone.Cards...)
	}
	for _, group := range p.scene.Groups {
		faces = append(faces, group.Missing...)
	}
	if i := slices.IndexFunc(faces, func(f play.Face) bool { return f.ID == pick.Card }); i >= 0 {
		return p.cards(faces[i : i+1])[0]
	}
	return play.Printable(pick.Card)
}
