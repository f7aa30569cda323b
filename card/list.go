package card

import (
	"encoding/json"
	"fmt"
)

// A List is a slice of cards that is always an array in JSON. A plain slice is
// one only if the card type has a MarshalText method, and is otherwise base64.
type List[C Card] []C

// MarshalJSON returns an array of the cards, each as its own type writes it.
func (l List[C]) MarshalJSON() ([]byte, error) {
	items := make([]*C, len(l))
	for i := range l {
		items[i] = &l[i]
	}
	return json.Marshal(items)
}

// UnmarshalJSON reads an array of cards. An error, or null, leaves l unchanged.
func (l *List[C]) UnmarshalJSON(data []byte) error {
	var items []*C
	if err := json.Unmarshal(data, &items); err != nil || items == nil {
		return err
	}
	cards := make(List[C], len(items))
	for i, item := range items {
		if item == nil {
			return fmt.Errorf("item %d of the list is null, and not a card", i)
		}
		cards[i] = *item
	}
	*l = cards
	return nil
}
