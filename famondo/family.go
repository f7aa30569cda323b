package famondo

import (
	"math/bits"

	"github.com/parlour/parlour/card"
)

// A shape is all that matters of some cards for a family: which continents they
// have in each role. Each role has a row of five bits, one for each continent.
type shape uint16

const (
	parentRow shape = (1<<continents - 1) << (continents * iota)
	childRow
	animalRow

	// everyRow, multiplied by one row of continents, repeats it in all three.
	everyRow = 1 | 1<<continents | 1<<(2*continents)
)

// shapes has the one bit of each Continent card.
var shapes = func() (shapes [256]shape) {
	for c := range continentCards.All() {
		shapes[c] = 1 << (uint8(c.Role()-Parent)*continents + uint8(c.Continent()-Europe))
	}
	return shapes
}()

func shapeOf(cards card.Set[Card]) (s shape) {
	for c := range cards.All() {
		s |= shapes[c]
	}
	return s
}

func (s shape) count() int { return bits.OnesCount16(uint16(s)) }

// continents returns one row, with each continent that s has in any role.
func (s shape) continents() shape { return (s | s>>continents | s>>(2*continents)) & parentRow }

// isFamily reports whether the cards in play, five at most, are a family (rule 6).
func (p *public) isFamily(inPlay card.Set[Card]) bool {
	for _, cards := range &byContinent {
		if !inPlay.Overlaps(cards) {
			return false
		}
	}
	return p.simplified || inPlay.Overlaps(parents) && inPlay.Overlaps(children) && inPlay.Overlaps(animals)
}

var (
	parents, children, animals = parentRow.cards(), childRow.cards(), animalRow.cards()

	byContinent = func() (cards [continents]card.Set[Card]) {
		for i := range cards {
			cards[i] = shape(everyRow << i).cards()
		}
		return cards
	}()
)

// lack returns how many more cards s needs before a family can be picked from
// it, and which cards would each bring that number down.
func (p *public) lack(s shape) (need int, wanted shape) {
	missing := parentRow &^ s.continents()
	need, wanted = missing.count(), missing*everyRow
	if p.simplified {
		return need, wanted
	}
	// Each role needs a continent of its own. By Hall's marriage theorem that is
	// so once every group of roles is found in as many continents as it has roles.
	for _, group := range &roleGroups {
		found := (s & group.rows).continents()
		switch short, helps := group.roles-found.count(), group.rows&^(found*everyRow); {
		case short > need:
			need, wanted = short, helps
		case short == need:
			wanted &= helps
		}
	}
	return need, wanted
}

var roleGroups = [...]struct {
	rows  shape
	roles int
}{
	{parentRow, 1}, {childRow, 1}, {animalRow, 1},
	{parentRow | childRow, 2}, {parentRow | animalRow, 2}, {childRow | animalRow, 2},
}

// need returns how many cards must join these before they hold a family.
func (p *public) need(cards card.Set[Card]) int {
	need, _ := p.lack(shapeOf(cards))
	return need
}

// cards returns every card that has a shape within s.
func (s shape) cards() (cards card.Set[Card]) {
	for role := range rowCards {
		cards = cards.Union(rowCards[role][s>>(role*continents)&parentRow])
	}
	return cards
}

// rowCards has, for each role and each row of continents, all such cards.
var rowCards = func() (cards [roles][parentRow + 1]card.Set[Card]) {
	for c := range continentCards.All() {
		byRow := &cards[c.Role()-Parent]
		for row := range parentRow + 1 {
			if row&shapes[c].continents() != 0 {
				byRow[row] = byRow[row].With(c)
			}
		}
	}
	return cards
}()
