package killer

// #include <killer.h>
import "C"

import "time"

// NoLimit is the guess budget or time limit that is none. It is the default. Any other negative
// limit is taken as 0.
const NoLimit = C.KILLER_NO_LIMIT

// SetGuessBudget sets the most guesses that each later call may make before it gives [ErrStopped].
// On one thread this stops at the same point on every machine. A budget of 0 or less, other than
// [NoLimit], allows no guess.
func (o *owner[H]) SetGuessBudget(guesses int64) error {
	return o.call(func(h H) C.killer_status {
		return o.functions.setGuessBudget(h, C.int64_t(guesses))
	})
}

// SetTimeLimit sets the longest that each later call may take before it gives [ErrStopped]. A time
// of 0 or less stops every search at once, except for [NoLimit], which is -1 ns. For a deadline,
// give the call a context from [context.WithDeadline].
func (o *owner[H]) SetTimeLimit(limit time.Duration) error {
	// The library would take -1 µs for no limit.
	microseconds := C.int64_t(max(limit, 0).Microseconds())
	if limit == NoLimit {
		microseconds = NoLimit
	}
	return o.call(func(h H) C.killer_status { return o.functions.setTimeLimit(h, microseconds) })
}

// SetThreads lets a long search or count use 1 to 256 threads. The default is 1.
func (p *Puzzle) SetThreads(threads int) error {
	return p.call(func(h handle) C.killer_status { return C.killer_set_threads(h, narrow(threads)) })
}

// A Cost is what a search took.
type Cost struct {
	Guesses uint64
	Time    time.Duration
}

// LastCost gives the cost of the last call that searched.
func (o *owner[H]) LastCost() (Cost, error) {
	return get(o, func(h H) Cost {
		guesses, microseconds := o.functions.lastCost(h)
		return Cost{uint64(guesses), time.Duration(microseconds) * time.Microsecond}
	})
}
