package killer

// #include <killer.h>
import "C"

import (
	"context"
	"errors"
	"fmt"
)

// An ExactCover is any problem of choosing options so that each primary item is in exactly one of
// them, and each secondary item in at most one. Items count from 0, the primary ones first. Options
// count from 0, as added. Its limits, errors and goroutines are as for a [Puzzle].
type ExactCover struct {
	owner[coverHandle]
	primary int
}

type coverHandle = *C.killer_cover

var coverFunctions = functions[coverHandle]{
	free: func(h coverHandle) { C.killer_cover_free(h) },
	setGuessBudget: func(h coverHandle, guesses C.int64_t) C.killer_status {
		return C.killer_cover_set_guess_budget(h, guesses)
	},
	setTimeLimit: func(h coverHandle, microseconds C.int64_t) C.killer_status {
		return C.killer_cover_set_time_limit(h, microseconds)
	},
	setCancelToken: func(h coverHandle, token *C.killer_cancel_token) {
		C.killer_cover_set_cancel_token(h, token)
	},
	count: func(h coverHandle, limit C.uint64_t, count *C.uint64_t) C.killer_status {
		return C.killer_cover_count_solutions(h, limit, count)
	},
	rewind: func(h coverHandle) C.killer_status { return C.killer_cover_rewind(h) },
	lastCost: func(h coverHandle) (C.uint64_t, C.uint64_t) {
		return C.killer_cover_last_guesses(h), C.killer_cover_last_microseconds(h)
	},
	lastFailure: func(h coverHandle) (*C.char, C.int32_t) {
		return C.killer_cover_error_message(h), C.killer_cover_last_stop(h)
	},
}

// NewExactCover makes a problem with these many items, at most 1,048,576 in all, and no options.
func NewExactCover(primary, secondary int) (*ExactCover, error) {
	h := C.killer_cover_new(narrow(primary), narrow(secondary))
	if h == nil {
		message := fmt.Sprintf(
			"cannot make a problem of %d primary and %d secondary items", primary, secondary)
		return nil, &Error{Status: ErrBadArgument, Message: message}
	}
	c := &ExactCover{primary: primary}
	c.own(h, &coverFunctions)
	return c, nil
}

// AddOption adds the next option. Its items must differ, and at least one must be primary.
func (c *ExactCover) AddOption(items ...int) error {
	numbers := each(items, narrow)
	return c.call(func(h coverHandle) C.killer_status {
		return C.killer_cover_add_option(h, first[C.int32_t](numbers), size(numbers))
	})
}

// Solve lists the options of the first cover found, in rising order.
func (c *ExactCover) Solve(ctx context.Context) (Result[[]int], error) {
	return result(c.options(ctx,
		func(h coverHandle, options *C.int32_t, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_cover_solve(h, options, capacity, length)
		}))
}

// NextSolution lists the options of the next cover, or gives nil when each has come once.
func (c *ExactCover) NextSolution(ctx context.Context) ([]int, error) {
	options, err := c.options(ctx,
		func(h coverHandle, options *C.int32_t, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_cover_next_solution(h, options, capacity, length)
		})
	if errors.Is(err, NoSolution) {
		return nil, nil
	}
	return options, err
}

// options runs a call that lists a cover, which has at most one option per primary item.
func (c *ExactCover) options(
	ctx context.Context, write func(coverHandle, *C.int32_t, C.size_t, *C.size_t) C.killer_status,
) ([]int, error) {
	buffer := make([]C.int32_t, c.primary)
	var length C.size_t
	err := c.search(ctx, func(h coverHandle) C.killer_status {
		return write(h, first[C.int32_t](buffer), size(buffer), &length)
	})
	if err != nil {
		return nil, err
	}
	// The empty cover of no items is a solution, and so not nil.
	return append([]int{}, each(buffer[:length], widen)...), nil
}
