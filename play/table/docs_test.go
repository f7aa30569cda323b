package table

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualsSamplesAreExamples(t *testing.T) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	examples := words(textOf(t, "example_test.go"))
	samples := regexp.MustCompile("(?s)```go(.*?)```").FindAllStringSubmatch(textOf(t, "../../docs/tables.md"), -1)
	require.NotEmpty(t, samples)
	for _, sample := range samples {
		assert.Contains(t, examples, words(sample[1]))
	}
}
