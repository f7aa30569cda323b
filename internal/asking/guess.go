package asking

import (
	"math/rand/v2"

	"github.com/parlour/parlour/card"
	"github.com/parlour/parlour/internal/referee"
	"github.com/parlour/parlour/internal/stage"
	"github.com/parlour/parlour/play"
)

// stockSeat stands for the undealt cards, which take whatever no hand does.
const stockSeat play.Seat = maxSeats

// Guess returns a table that gives this view, and the cards that it leaves undealt.
//
// Dealing at random until a deal fits would take for ever in a tight endgame.
// Instead this is a flow problem: each card goes to a random seat with room for
// it, and if there is none, others move along an augmenting path to make room.
// Random swaps then even out the bias of that order.
func (v *View[C, B]) Guess(r *rand.Rand) (t Table[C, B], stock card.Set[C]) {
	t = v.Table
	d := dealer[C]{r: r, families: v.Families, unseen: v.layFaceDown(&t, r)}

	d.room[stockSeat] = d.unseen.Len()
	for seat, n := range v.hidden[:v.players] {
		d.hands[seat], d.room[seat] = v.Hand(play.Seat(seat)), int(n)
		d.room[stockSeat] -= int(n)
	}
	takers := v.mysterious()
	if d.room[stockSeat] > 0 {
		takers = takers.With(stockSeat)
	}
	for c := range d.unseen.All() {
		d.allowed[c], d.holder[c] = takers.Minus(v.lacking[c]), nobody
	}
	for i, seats := range v.begun {
		d.begun[i] = seats.Without(v.Seat)
	}

	d.deal()
	for seat := range v.players {
		t.Owners.GiveAll(play.Seat(seat), d.hands[seat])
	}
	return t, d.hands[stockSeat]
}

// layFaceDown picks the sets that others laid unseen, and returns the unseen
// cards that are left. Any set that nobody has asked about will do as well as another.
func (v *View[C, B]) layFaceDown(t *Table[C, B], r *rand.Rand) (rest card.Set[C]) {
	rest = v.unseen
	if v.faceDown == [maxSeats]uint8{} {
		return rest
	}
	var heads card.Set[C]
	for family := range v.Families.Begun(v.unseen) {
		if v.unseen.Contains(family) && !v.askedAbout(family) {
			heads = heads.With(family.First())
		}
	}
	for seat, n := range v.faceDown {
		for left := int(n); left > 0; {
			head := referee.Pick(heads, r)
			family := v.Families.Of(head)
			t.Owners.GiveAll(play.Seat(seat), family)
			t.Laid, rest, heads = t.Laid.Union(family), rest.Minus(family), heads.Without(head)
			left -= family.Len()
		}
	}
	return rest
}

func (t *Table[C, B]) askedAbout(family card.Set[C]) bool {
	seats := t.begun[t.Families.Index(family.First())]
	for c := range family.All() {
		seats = seats.Union(t.lacking[c])
	}
	return !seats.IsEmpty()
}

const nobody = -1

// A dealer shares out the unseen cards, so that each hand is the right size, has
// no card that it was seen to lack, has a card of each set that it has begun, and
// has no complete set, which would have been laid.
type dealer[C stage.Card] struct {
	r        *rand.Rand
	families card.Families[C]
	unseen   card.Set[C]
	allowed  [card.Limit]play.Seats
	begun    [maxFamilies]play.Seats

	holder [card.Limit]int8
	hands  [maxSeats + 1]card.Set[C] // with the known cards
	room   [maxSeats + 1]int

	// What the search for one augmenting path has visited.
	triedSeats play.Seats
	triedSets  [maxFamilies]play.Seats
}

func (d *dealer[C]) deal() {
	for family := range d.families.Begun(d.unseen) {
		for seat := range d.begun[d.families.Index(family.First())].All() {
			untried := family.Intersect(d.unseen)
			d.claim(seat, &untried)
		}
	}
	var room [card.Limit]C
	cards := d.unseen.AppendCards(room[:0])
	for _, c := range cards {
		if d.holder[c] == nobody && !d.drop(c) {
			d.triedSeats, d.triedSets = play.Seats{}, [maxFamilies]play.Seats{}
			d.place(c)
		}
	}
	for range swapsPerCard * len(cards) {
		pair := d.r.Uint64()
		d.swap(cards[pair>>32*uint64(len(cards))>>32], cards[pair&(1<<32-1)*uint64(len(cards))>>32])
	}
}

// swapsPerCard trades evenness for speed; docs/bots.md has the measurements.
const swapsPerCard = 4

func (d *dealer[C]) move(c C, to play.Seat) {
	if from := d.holder[c]; from != nobody {
		d.hands[from] = d.hands[from].Without(c)
		d.room[from]++
	}
	d.holder[c], d.hands[to] = int8(to), d.hands[to].With(c)
	d.room[to]--
}

// claim finds seat a card among the untried of one set, if need be by finding
// another for the seat that has claimed it.
func (d *dealer[C]) claim(seat play.Seat, untried *card.Set[C]) bool {
	for rest := *untried; !rest.IsEmpty(); rest = rest.Intersect(*untried) {
		c := referee.Pick(rest, d.r)
		if rest = rest.Without(c); !d.allowed[c].Has(seat) {
			continue
		}
		*untried = untried.Without(c)
		if d.holder[c] == nobody || d.claim(play.Seat(d.holder[c]), untried) {
			d.move(c, seat)
			return true
		}
	}
	return false
}

// completes reports whether c would complete a set in hand, which is seat's.
func (d *dealer[C]) completes(seat play.Seat, hand card.Set[C], c C) bool {
	return seat != stockSeat && hand.With(c).Contains(d.families.Of(c))
}

// needs reports whether hand, which is seat's, has lost its only unseen card
// of a set that it has begun: the set of c.
func (d *dealer[C]) needs(seat play.Seat, hand card.Set[C], c C) bool {
	return d.begun[d.families.Index(c)].Has(seat) && !hand.Intersect(d.unseen).Overlaps(d.families.Of(c))
}

// drop puts c in a random free place that will take it, if there is one.
func (d *dealer[C]) drop(c C) bool {
	var takers play.Seats
	places := 0
	for seat := range d.allowed[c].All() {
		if d.room[seat] > 0 && !d.completes(seat, d.hands[seat], c) {
			takers, places = takers.With(seat), places+d.room[seat]
		}
	}
	if places == 0 {
		return false
	}
	place := d.r.IntN(places)
	for seat := range takers.All() {
		if place -= d.room[seat]; place < 0 {
			d.move(c, seat)
			break
		}
	}
	return true
}

// place moves c to another seat, which may first pass on one of its own cards.
func (d *dealer[C]) place(c C) bool {
	set, start := d.families.Index(c), play.Seat(d.r.IntN(len(d.hands)))
	for {
		seat := d.allowed[c].Minus(d.triedSets[set]).From(start)
		if seat == play.Spectator {
			return false
		}
		d.triedSets[set] = d.triedSets[set].With(seat)
		if !d.completes(seat, d.hands[seat], c) && d.makeRoom(seat) || d.passOn(seat, d.families.Of(c)) {
			d.move(c, seat)
			return true
		}
	}
}

// makeRoom frees a place in a hand, by passing on a card that it can spare.
func (d *dealer[C]) makeRoom(seat play.Seat) bool {
	if d.triedSeats.Has(seat) {
		return false
	}
	if d.triedSeats = d.triedSeats.With(seat); d.room[seat] > 0 {
		return true
	}
	movable := d.hands[seat].Intersect(d.unseen)
	for family := range d.families.Begun(movable) {
		c := movable.Intersect(family).First()
		tried := &d.triedSets[d.families.Index(c)]
		if tried.Has(seat) || d.needs(seat, d.hands[seat].Without(c), c) {
			continue
		}
		if *tried = tried.With(seat); d.passOn(seat, family) {
			return true
		}
	}
	return false
}

// passOn moves one of a seat's unseen cards of a set elsewhere.
func (d *dealer[C]) passOn(seat play.Seat, family card.Set[C]) bool {
	for c := range d.hands[seat].Intersect(d.unseen).Intersect(family).All() {
		if d.place(c) {
			return true
		}
	}
	return false
}

// swap exchanges two cards between their holders, if the deal still fits.
func (d *dealer[C]) swap(a, b C) {
	p, q := play.Seat(d.holder[a]), play.Seat(d.holder[b])
	if p == q || !d.allowed[a].Has(q) || !d.allowed[b].Has(p) {
		return
	}
	ps, qs := d.hands[p].Without(a).With(b), d.hands[q].Without(b).With(a)
	if d.completes(p, ps, b) || d.completes(q, qs, a) || d.needs(p, ps, a) || d.needs(q, qs, b) {
		return
	}
	d.hands[p], d.hands[q], d.holder[a], d.holder[b] = ps, qs, int8(q), int8(p)
}
