// Package abandon stops waiting for a bot that ignores its context. Go cannot
// stop the bot itself.
package abandon

import (
	"context"
	"runtime"
	"time"
)

// Grace is how long a bot has to stop, once it has been told to.
const Grace = 100 * time.Millisecond

type key struct{}

// Needless reports whether work under ctx can simply be called: ctx never ends or
// has ended already, or a call of [After] further out is watching.
func Needless(ctx context.Context) bool {
	return ctx.Done() == nil || ctx.Value(key{}) != nil || ctx.Err() != nil
}

// After calls work in a goroutine, and waits for it until [Grace] after ctx has
// ended. It reports whether work returned by then. If work panics or exits its
// goroutine in that time, After does the same.
func After(ctx context.Context, work func(context.Context)) bool {
	ended := make(chan func(), 1)
	go func() {
		likewise := runtime.Goexit
		defer func() {
			if value := recover(); value != nil {
				likewise = func() { panic(value) }
			}
			ended <- likewise
		}()
		work(context.WithValue(ctx, key{}, true))
		likewise = func() {}
	}()

	stop, late := ctx.Done(), (<-chan time.Time)(nil)
	for {
		select {
		case likewise := <-ended:
			likewise()
			return true
		case <-stop:
			stop, late = nil, time.After(Grace)
		case <-late:
			return false
		}
	}
}
