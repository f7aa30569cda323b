package abandon

import (
	"context"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPanicOrAnExitReachesTheCaller(t *testing.T) {
	assert.PanicsWithValue(t, "oops", func() { After(t.Context(), func(context.Context) { panic("oops") }) })

	var caller sync.WaitGroup
	caller.Go(func() {
		After(t.Context(), func(context.Context) { runtime.Goexit() })
		t.Error("After returned")
	})
	caller.Wait()
}

func TestOneWatcherIsEnough(t *testing.T) {
	assert.False(t, Needless(t.Context()))
	assert.True(t, After(t.Context(), func(ctx context.Context) { assert.True(t, Needless(ctx)) }))
}
