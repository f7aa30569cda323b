package deck

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
)

// A Seed decides every shuffle of a game. Whoever knows it knows all the cards,
// so keep it from the players. 0 is a seed like any other.
//
// In JSON a Seed is written as a string, since JavaScript rounds large numbers,
// and read from a string or a number.
type Seed uint64

// RandomSeed returns a seed that nobody can predict.
func RandomSeed() Seed {
	var bytes [8]byte
	_, _ = cryptorand.Read(bytes[:]) // it never fails
	return Seed(binary.LittleEndian.Uint64(bytes[:]))
}

// ParseSeed reads a seed written in decimal.
func ParseSeed(text string) (Seed, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("seed %.60q is not a whole number from 0 to 18446744073709551615", text)
	}
	return Seed(n), nil
}

// String returns the seed in decimal.
func (s Seed) String() string { return strconv.FormatUint(uint64(s), 10) }

// MarshalText returns the seed in decimal.
func (s Seed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a seed as [ParseSeed] does.
func (s *Seed) UnmarshalText(text []byte) error {
	parsed, err := ParseSeed(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}

// UnmarshalJSON reads a string or a number. By convention, null changes nothing.
func (s *Seed) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data) // not a string, so it must be a number
	}
	return s.UnmarshalText([]byte(text))
}

// What a seed's streams are for. These are part of the key, and so are frozen.
const (
	forShuffling byte = iota
	forDeriving
)

func (s Seed) key(purpose byte, n uint64) (key [32]byte) {
	binary.LittleEndian.PutUint64(key[0:], uint64(s))
	binary.LittleEndian.PutUint64(key[8:], n)
	key[16] = purpose
	return key
}

// Derive returns the nth of a series of seeds that are independent of each
// other, and of the shuffles that s decides.
func (s Seed) Derive(n uint64) Seed {
	var stream rand.ChaCha8
	stream.Seed(s.key(forDeriving, n))
	return Seed(stream.Uint64())
}

// Rand returns a new, quick generator decided by s, such as a bot needs.
func (s Seed) Rand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.Derive(0)), 0))
}
