package asking

import (
	"github.com/parlour/parlour/play"
	"github.com/parlour/parlour/play/snapshot"
)

// Dates is the JSON form of what a [DrawTable] adds to its [Snapshot]. A date
// is how many cards the seat had taken unseen.
type Dates struct {
	Now    []int   `json:"now"` // by seat
	Lacked []Dated `json:"lacked"`
	Begun  []Dated `json:"begun"` // each set as its first card
	Shown  []Dated `json:"shown"`
}

// Dated is something that was learnt of a seat and a card.
type Dated struct {
	Seat    play.Seat `json:"seat"`
	Card    string    `json:"card"`
	At      int       `json:"at"`
	BegunAt int       `json:"begunAt,omitempty"` // of a card shown
}

// Dates returns the JSON form of t's dates, with the cards named by id.
func (t *DrawTable[C]) Dates(players int, id func(C) string) Dates {
	f := Dates{Now: play.Scores(t.now[:players]), Lacked: []Dated{}, Begun: []Dated{}, Shown: []Dated{}}
	for seat := range play.AllSeats(players).All() {
		for c := range t.Families.Pack().All() {
			if at := t.lackedAt[seat][c]; at > 0 {
				f.Lacked = append(f.Lacked, Dated{Seat: seat, Card: id(c), At: int(at)})
			}
			if at := t.begunAt[seat][t.Families.Index(c)]; at > 0 && c == t.Families.Of(c).First() {
				f.Begun = append(f.Begun, Dated{Seat: seat, Card: id(c), At: int(at)})
			}
			if shown := t.shown[c]; shown.at > 0 && play.Seat(shown.seat) == seat {
				f.Shown = append(f.Shown, Dated{Seat: seat, Card: id(c), At: int(shown.at), BegunAt: int(shown.begunAt)})
			}
		}
	}
	return f
}

// RestoreDates adds the dates to a table that is otherwise restored and sound.
// parse returns a card of the pack, whatever it is given.
func (t *DrawTable[C]) RestoreDates(f *Dates, a *snapshot.Audit, players int, parse func(string) C) {
	snapshot.Counts(a, "now", t.now[:], f.Now, 0, t.Families.Pack().Len())
	read := func(d Dated) (play.Seat, C, date) {
		seat := a.Seat("a date's seat", d.Seat)
		return seat, parse(d.Card), date(a.Number("a date", d.At, 1, int(t.now[seat])))
	}
	for _, d := range f.Shown {
		seat, c, at := read(d)
		a.Require(t.Known.Has(c) && t.shown[c].at == 0, "a card is shown twice, or is shown and not known")
		t.shown[c] = showing{uint8(seat), at, date(a.Number("begunAt", d.BegunAt, 0, int(at)))}
	}
	for _, d := range f.Lacked {
		seat, c, at := read(d)
		a.Require(t.lackedAt[seat][c] == 0, "a lack is dated twice")
		a.Require(!t.Known.Has(c) || play.Seat(t.shown[c].seat) == seat && at < t.shown[c].at, "a known card was lacked, and not drawn since")
		t.lackedAt[seat][c] = at
	}
	for _, d := range f.Begun {
		seat, c, at := read(d)
		a.Require(t.begunAt[seat][t.Families.Index(c)] == 0, "a begun set is dated twice")
		t.begunAt[seat][t.Families.Index(c)] = at
	}
	for seat := range play.AllSeats(players).All() {
		t.auditDates(a, seat)
	}
}

func (t *DrawTable[C]) auditDates(a *snapshot.Audit, seat play.Seat) {
	now := t.now[seat]
	taken := t.Hand(seat).Minus(t.Known).Union(t.shownBy(seat, t.Known, 0))
	a.Require(int(now) == taken.Len() && (now > 0 || !t.Holding.Has(seat)), "now is not the count of the cards that a seat hides or has shown")
	for c := range t.Families.Pack().All() {
		lacksNow := now > 0 && t.lackedAt[seat][c] == now
		a.Require(lacksNow == t.lacking(c).Has(seat), "lacks does not agree with the dates")
		a.Require((t.begunAt[seat][t.Families.Index(c)] > 0) == t.begun(c).Has(seat), "begun does not agree with the dates")
	}
}
