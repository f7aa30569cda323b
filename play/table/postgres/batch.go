package postgres

import (
	"context"
	"errors"
)

// maxBatch is the most requests in a batch. The names and lengths of that many
// writes must fit in the 8,000 bytes of one notification.
const maxBatch = 64

var errClosed = errors.New("the store is closed")

// A queue hands the requests that are waiting to a worker all at once, so that a
// busy server pays for one round trip, and one sync, for many. It never waits for more.
type queue[Question, Answer any] struct {
	requests chan request[Question, Answer]
	ctx      context.Context // ends when the store is closed
}

type request[Question, Answer any] struct {
	question Question
	reply    chan reply[Answer]
}

type reply[Answer any] struct {
	answer Answer
	err    error
}

func newQueue[Q, A any](ctx context.Context) queue[Q, A] {
	return queue[Q, A]{make(chan request[Q, A]), ctx}
}

func (q queue[Q, A]) ask(ctx context.Context, question Q) (none A, _ error) {
	r := request[Q, A]{question, make(chan reply[A], 1)}
	select {
	case q.requests <- r:
	case <-ctx.Done():
		return none, ctx.Err()
	case <-q.ctx.Done():
		return none, errClosed
	}
	select {
	case got := <-r.reply:
		return got.answer, got.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// work gives each batch to serve, which must reply to every request in it.
func (q queue[Q, A]) work(serve func(context.Context, []request[Q, A])) {
	for {
		select {
		case first := <-q.requests:
			ctx, cancel := context.WithTimeout(q.ctx, timeout)
			serve(ctx, q.gather(first))
			cancel()
		case <-q.ctx.Done():
			return
		}
	}
}

func (q queue[Q, A]) gather(first request[Q, A]) []request[Q, A] {
	batch := []request[Q, A]{first}
	for len(batch) < maxBatch {
		select {
		case r := <-q.requests:
			batch = append(batch, r)
		default:
			return batch
		}
	}
	return batch
}
