package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlour/parlour/play"
)

func TestLookAlikeNamesAreRefused(t *testing.T) {
	taken := []string{"Ann", "René", "Mary Jo", "Οδυσσεύς", "ケン"}
	for _, name := range []string{"ANN", "Ａｎｎ", "A\u200bnn\u3164", " ann ", "Rene\u0301", "maryjo", "ΟΔΥΣΣΕΎΣ", "ｹﾝ"} {
		assert.ErrorIs(t, play.CheckName(name, taken...), play.ErrNameTaken, name)
	}
	for _, name := range []string{"", " \t", "\u200b\u2800\u3164\ufe0f"} {
		assert.ErrorIs(t, play.CheckName(name), play.ErrBlankName)
	}
	for _, name := range []string{"Anna", "Rene", "Ann 2", "ゲン", "🐱"} {
		assert.NoError(t, play.CheckName(name, taken...))
	}
	assert.EqualError(t, play.CheckName("ann", taken...), `someone at this table is already called "Ann"`)
}
