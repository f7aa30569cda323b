// Package policy is a small neural network that rates moves, and its training.
//
// Every product here is converted before it is added. That keeps the compiler
// from fusing the two, which would round differently on some processors.
package policy

import (
	"encoding/binary"
	"fmt"
)

const (
	inputs = 64
	units  = 24
)

// Features describe one move, in numbers of about -1 to 1. Those unused stay 0.
// The first should say how good the move looks, as training starts by following it.
type Features [inputs]float32

// A Chooser returns the index of one of the moves, of which there must be some.
type Chooser func(moves []Features) int

// A Network has one hidden layer of rectified units.
type Network struct {
	// layers has the units' weights for each input, then their biases, and then
	// the weight of each unit in the rating.
	layers [inputs + 2]layer
}

type layer [units]float32

const (
	biases  = inputs
	outputs = inputs + 1
)

// MustLoad reads the weights that [Network.Bytes] wrote. It is for an embedded file.
func MustLoad(weights []byte) *Network {
	n := new(Network)
	if _, err := binary.Decode(weights, binary.LittleEndian, &n.layers); err != nil {
		panic(fmt.Errorf("reading a policy's weights: %w", err))
	}
	return n
}

// Bytes returns the weights, as little-endian float32 numbers.
func (n *Network) Bytes() []byte {
	weights, _ := binary.Append(nil, binary.LittleEndian, &n.layers) // an array of numbers cannot fail
	return weights
}

// Best is a [Chooser] that returns the first of the moves with the top rating.
func (n *Network) Best(moves []Features) (best int) {
	var top float32
	for i := range moves {
		if rating := n.Rate(&moves[i]); i == 0 || rating > top {
			best, top = i, rating
		}
	}
	return best
}

// Rate returns how good a move is. Only differences between ratings mean anything.
func (n *Network) Rate(move *Features) float32 {
	var hidden layer
	return n.rate(move, &hidden)
}

// rate returns the rating of a move, and leaves the units' values in hidden.
func (n *Network) rate(move *Features, hidden *layer) (rating float32) {
	*hidden = n.layers[biases]
	for i, x := range move {
		if x != 0 {
			hidden.add(&n.layers[i], x)
		}
	}
	for u, value := range hidden {
		if value > 0 {
			rating += float32(value * n.layers[outputs][u])
		} else {
			hidden[u] = 0
		}
	}
	return rating
}

// add adds a multiple of other. Nearly all the time goes here, so it is unrolled.
func (l *layer) add(other *layer, times float32) {
	for u := 0; u <= units-4; u += 4 {
		l[u] += float32(times * other[u])
		l[u+1] += float32(times * other[u+1])
		l[u+2] += float32(times * other[u+2])
		l[u+3] += float32(times * other[u+3])
	}
}

// Flag is the feature for a yes or no.
func Flag(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

// Share is the feature for a part of a whole, which may be nothing.
func Share(part, whole int) float32 { return float32(float32(part) / float32(max(whole, 1))) }
