package killer

// #include <killer.h>
import "C"

import (
	"context"
	"errors"
	"iter"
	"math"
)

// All is the limit with which [Puzzle.Count] counts every solution.
const All uint64 = math.MaxUint64

// Solve finds a solution, without asking whether there are others.
func (p *Puzzle) Solve(ctx context.Context) (Result[Grid], error) {
	return result(p.grid(ctx, func(h handle, grid *C.uint8_t, n C.size_t) C.killer_status {
		return C.killer_solve(h, grid, n)
	}))
}

// OnlySolution gives the solution of a puzzle that has exactly one. Any other puzzle gives an
// [*Error] whose status is [NoSolution] or [MultipleSolutions].
func (p *Puzzle) OnlySolution(ctx context.Context) (Grid, error) {
	unique, err := p.SolveUnique(ctx)
	if err == nil && unique.Status != OK {
		return nil, &Error{Status: unique.Status, Message: unique.Message}
	}
	return unique.Value, err
}

// SolveUnique asks whether there is exactly one solution. With [MultipleSolutions] the error is nil
// and the value is any one of them, so use [Puzzle.OnlySolution] to get the grid.
func (p *Puzzle) SolveUnique(ctx context.Context) (Result[Grid], error) {
	return result(p.grid(ctx, func(h handle, grid *C.uint8_t, n C.size_t) C.killer_status {
		return C.killer_solve_unique(h, grid, n)
	}))
}

// SolveTwice lists no solution, the only one, or two of several, to show a setter where they differ.
func (p *Puzzle) SolveTwice(ctx context.Context) (solutions []Grid, err error) {
	err = p.search(ctx, func(h handle) C.killer_status {
		one, other := perCell[uint8](h), perCell[uint8](h)
		status := C.killer_solve_twice(h, first[C.uint8_t](one), first[C.uint8_t](other), size(one))
		switch status {
		case C.KILLER_NO_SOLUTION:
		case C.KILLER_OK:
			solutions = []Grid{one}
		case C.KILLER_MULTIPLE_SOLUTIONS:
			solutions = []Grid{one, other}
		default:
			return status
		}
		return C.KILLER_OK
	})
	return solutions, err
}

// Count counts solutions, no further than limit, which may be [All].
func (o *owner[H]) Count(ctx context.Context, limit uint64) (uint64, error) {
	var count C.uint64_t
	err := o.search(ctx, func(h H) C.killer_status {
		return o.functions.count(h, C.uint64_t(limit), &count)
	})
	return uint64(count), err
}

// An Estimate is a rough number of solutions.
type Estimate struct {
	Count float64
	// StandardError is 0 if the solutions were counted, and infinite if Count is a lower bound.
	StandardError float64
}

// Estimate estimates the number of solutions from at least 2 random paths through the search.
func (p *Puzzle) Estimate(ctx context.Context, samples, seed uint64) (Estimate, error) {
	var count, spread C.double
	err := p.search(ctx, func(h handle) C.killer_status {
		return C.killer_estimate_solutions(h, C.uint64_t(samples), C.uint64_t(seed), &count, &spread)
	})
	return Estimate{float64(count), float64(spread)}, err
}

// NextSolution gives the next solution, or nil when each has come once. A change to the puzzle
// starts again from the first; other calls, and [ErrStopped], do not lose the place.
func (p *Puzzle) NextSolution(ctx context.Context) (Grid, error) {
	grid, err := p.grid(ctx, func(h handle, grid *C.uint8_t, n C.size_t) C.killer_status {
		return C.killer_next_solution(h, grid, n)
	})
	if errors.Is(err, NoSolution) {
		return nil, nil
	}
	return grid, err
}

// Rewind makes NextSolution start again from the first solution.
func (o *owner[H]) Rewind() error {
	return o.call(func(h H) C.killer_status { return o.functions.rewind(h) })
}

// Solutions ranges over every solution, and ends after any error. It works on a copy, so the body
// of the loop may use or change the puzzle.
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		clone, err := p.Clone()
		if err != nil {
			yield(nil, err)
			return
		}
		defer clone.Close()
		for {
			grid, err := clone.NextSolution(ctx)
			if err != nil {
				yield(nil, err)
			}
			if grid == nil || !yield(grid, nil) {
				return
			}
		}
	}
}
