// Package jsonlist writes and reads lists of cards as JSON arrays. Left to
// itself, encoding/json would take a slice of one-byte values for base64.
package jsonlist

import (
	"encoding/json"
	"fmt"
)

// Marshal returns an array of the cards, each as its own type writes it.
func Marshal[C ~uint8](cards []C) ([]byte, error) {
	items := make([]*C, len(cards))
	for i := range cards {
		items[i] = &cards[i]
	}
	return json.Marshal(items)
}

// Unmarshal reads what Marshal wrote. It returns nil only for null or an error.
func Unmarshal[C ~uint8](data []byte) ([]C, error) {
	var items []*C
	if err := json.Unmarshal(data, &items); err != nil || items == nil {
		return nil, err
	}
	cards := make([]C, len(items))
	for i, item := range items {
		if item == nil {
			return nil, fmt.Errorf("item %d of the list is null, and not a card", i)
		}
		cards[i] = *item
	}
	return cards, nil
}
