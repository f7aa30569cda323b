package snapshot_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlour/parlour/play"
)

func TestAKeyTwiceIsRefused(t *testing.T) {
	const whole = `{"game":"tiny","version":1,"players":2,"turn":0,"hands":[["chariot"],["horses"]],"stock":["boadicea","sword"]`
	var state State
	require.NoError(t, json.Unmarshal([]byte(whole+`,"tokens":{"sword":1,"horses":2}}`), &state))
	for _, more := range []string{
		`"turn":1`, `"TURN":1`, `"\u0074urn":1`, `"ſtock":[]`, `"Players":2`,
		`"tokens":{"sword":1,"sword":2}`, `"tokens":{"sword":1,"Sword":2}`, `"tokens":{"head-dress":1,"head dress":2}`,
	} {
		read := state
		err := json.Unmarshal([]byte(whole+","+more+"}"), &read)
		assert.ErrorIs(t, err, play.ErrBadSnapshot, more)
		assert.ErrorContains(t, err, "twice", more)
		assert.Equal(t, state, read)
	}
}

func TestALaterVersionIsNamedWhateverElseHasChanged(t *testing.T) {
	assert.ErrorIs(t, json.Unmarshal([]byte(`{"players":["a"],"version":2}`), new(State)), play.ErrNewerFormat)
}
