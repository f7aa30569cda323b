package play

// A Fact is one thing that happened in a move, in a game's own terms: what it
// was, a constant of type K, and the seat and card that it concerns.
type Fact[K, C any] struct {
	What K
	Seat Seat
	Card C
}

// Facts lets one set of rules serve both Apply and Step. The rules note what
// happens, and know nothing of zones or words. Apply gives them a nil *Facts,
// which notes nothing and costs next to nothing. Step gives them an empty one,
// and afterwards tells each fact as an [Event].
type Facts[K, C any] []Fact[K, C]

// Note records something that a seat did, or that befell it.
func (f *Facts[K, C]) Note(what K, seat Seat) {
	if f != nil {
		*f = append(*f, Fact[K, C]{What: what, Seat: seat})
	}
}

// NoteCard is like [Facts.Note], for a fact about a card.
func (f *Facts[K, C]) NoteCard(what K, seat Seat, c C) {
	if f != nil {
		*f = append(*f, Fact[K, C]{what, seat, c})
	}
}
