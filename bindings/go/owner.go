package killer

// #include <killer.h>
import "C"

import (
	"context"
	"errors"
	"runtime"
	"sync"
)

// functions are the library's calls that every handle which searches has.
type functions[H any] struct {
	free           func(H)
	setGuessBudget func(H, C.int64_t) C.killer_status
	setTimeLimit   func(H, C.int64_t) C.killer_status
	setCancelToken func(H, *C.killer_cancel_token)
	count          func(H, C.uint64_t, *C.uint64_t) C.killer_status
	rewind         func(H) C.killer_status
	lastCost       func(H) (guesses, microseconds C.uint64_t)
	lastFailure    func(H) (message *C.char, stop C.int32_t)
}

// An owner holds the handle of a [Puzzle] or an [ExactCover], and has the methods that they share.
type owner[H any] struct {
	mutex     sync.Mutex
	handle    H
	functions *functions[H] // It is nil once the handle is closed.
	cleanup   runtime.Cleanup
}

func (o *owner[H]) own(handle H, functions *functions[H]) {
	o.handle, o.functions = handle, functions
	o.cleanup = runtime.AddCleanup(o, functions.free, handle)
}

// Close frees the native memory now, where the collector would later. It waits for a call in
// progress, and later calls give [ErrClosed]. It may be repeated, and always returns nil.
func (o *owner[H]) Close() error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.functions != nil {
		o.cleanup.Stop()
		o.functions.free(o.handle)
		o.functions = nil
	}
	return nil
}

// call runs body with the handle to itself. The deferred unlock also keeps o from the collector.
func (o *owner[H]) call(body func(H) C.killer_status) error {
	return o.search(context.Background(), body)
}

// search is call for work that a context can stop.
func (o *owner[H]) search(ctx context.Context, body func(H) C.killer_status) error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.functions == nil {
		return ErrClosed
	}
	if err := ctx.Err(); err != nil {
		return stoppedBy(err)
	}
	if ctx.Done() != nil {
		defer o.obey(ctx)()
	}
	status := Status(body(o.handle))
	if status == OK {
		return nil
	}
	message, stop := o.functions.lastFailure(o.handle)
	if Stop(stop) == StopCancelled {
		return stoppedBy(ctx.Err()) // Only the context has a token.
	}
	failure := &Error{Status: status, Message: C.GoString(message), Stop: Stop(stop)}
	if status == ErrStopped {
		failure.cause = ctx.Err()
	}
	return failure
}

// stoppedBy gives the error of a call whose context ended.
func stoppedBy(cause error) *Error {
	stop := StopCancelled
	if errors.Is(cause, context.DeadlineExceeded) {
		stop = StopTimeLimit
	}
	return &Error{Status: ErrStopped, Message: cause.Error(), Stop: stop, cause: cause}
}

// obey makes the end of ctx cancel calls, until the function that it returns is called.
func (o *owner[H]) obey(ctx context.Context) func() {
	token := C.killer_cancel_token_new()
	o.functions.setCancelToken(o.handle, token)
	cancelled := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		C.killer_cancel(token)
		close(cancelled)
	})
	return func() {
		if !stop() {
			<-cancelled // The token must outlive the goroutine that is cancelling it.
		}
		o.functions.setCancelToken(o.handle, nil)
		C.killer_cancel_token_free(token)
	}
}
