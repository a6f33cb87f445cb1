package killer

// #include <killer.h>
import "C"

import (
	"context"
	"fmt"
)

// NoSum is the sum of a cage that has none.
const NoSum = C.KILLER_NO_SUM

// NoValue is the value of a rule that has none.
const NoValue = C.KILLER_NO_VALUE

// A Puzzle holds a grid's rules, and the limits of the calls made on it. Make one with [New],
// [NewSized] or [Parse].
//
// Any goroutine may use it, but calls take turns: give each goroutine a [Puzzle.Clone] to work in
// parallel. A failed call changes nothing.
type Puzzle struct {
	owner[handle]
}

type handle = *C.killer_puzzle

var puzzleFunctions = functions[handle]{
	free: func(h handle) { C.killer_free(h) },
	setGuessBudget: func(h handle, guesses C.int64_t) C.killer_status {
		return C.killer_set_guess_budget(h, guesses)
	},
	setTimeLimit: func(h handle, microseconds C.int64_t) C.killer_status {
		return C.killer_set_time_limit(h, microseconds)
	},
	setCancelToken: func(h handle, token *C.killer_cancel_token) {
		C.killer_set_cancel_token(h, token)
	},
	count: func(h handle, limit C.uint64_t, count *C.uint64_t) C.killer_status {
		return C.killer_count_solutions(h, limit, count)
	},
	rewind: func(h handle) C.killer_status { return C.killer_rewind(h) },
	lastCost: func(h handle) (C.uint64_t, C.uint64_t) {
		return C.killer_last_guesses(h), C.killer_last_microseconds(h)
	},
	lastFailure: func(h handle) (*C.char, C.int32_t) {
		return C.killer_error_message(h), C.killer_last_stop(h)
	},
}

func adopt(h handle) *Puzzle {
	p := new(Puzzle)
	p.own(h, &puzzleFunctions)
	return p
}

// New makes an empty 9x9.
func New() *Puzzle { return adopt(C.killer_new()) }

// NewSized makes an empty grid with boxes of this shape. Its side is their product, from 4 to 16.
// A shape of 1 by side gives a grid without boxes.
func NewSized(boxRows, boxCols int) (*Puzzle, error) {
	h := C.killer_new_sized(narrow(boxRows), narrow(boxCols))
	if h == nil {
		message := fmt.Sprintf("no grid has boxes of %d by %d", boxRows, boxCols)
		return nil, &Error{Status: ErrBadArgument, Message: message}
	}
	return adopt(h), nil
}

// Clone makes a copy with the same limits and language.
func (p *Puzzle) Clone() (*Puzzle, error) {
	return get(&p.owner, func(h handle) *Puzzle { return adopt(C.killer_clone(h)) })
}

// AddCage adds a cage whose digits differ and total sum, which may be [NoSum].
func (p *Puzzle) AddCage(sum int, cells ...int) error {
	return p.AddCageWith(Cage{Sum: sum, Cells: cells})
}

// AddCageWith adds a cage that may have options.
func (p *Puzzle) AddCageWith(cage Cage) error {
	cells := each(cage.Cells, narrow)
	return p.call(func(h handle) C.killer_status {
		return C.killer_add_cage_with(
			h, first[C.int32_t](cells), size(cells), narrow(cage.Sum), C.uint32_t(cage.Options))
	})
}

// RemoveCage removes a cage, and the signs beside it. The later cages and rules move down.
func (p *Puzzle) RemoveCage(cage int) error {
	return p.call(func(h handle) C.killer_status { return C.killer_remove_cage(h, narrow(cage)) })
}

// AddRule adds a rule after the others. A sign needs its two cages first.
func (p *Puzzle) AddRule(rule Rule) error {
	cells := each(rule.Cells, narrow)
	return p.call(func(h handle) C.killer_status {
		return C.killer_add_rule(
			h, C.int32_t(rule.Kind), first[C.int32_t](cells), size(cells), narrow(rule.Value))
	})
}

// RemoveRule removes a rule. The later ones move down by one.
func (p *Puzzle) RemoveRule(rule int) error {
	return p.call(func(h handle) C.killer_status { return C.killer_remove_rule(h, narrow(rule)) })
}

// SetCell sets a given, or clears it with a digit of 0.
func (p *Puzzle) SetCell(cell, digit int) error {
	return p.call(func(h handle) C.killer_status {
		return C.killer_set_cell(h, narrow(cell), narrow(digit))
	})
}

// SetRegions replaces the boxes with irregular regions, given as a number per cell.
func (p *Puzzle) SetRegions(regions []int) error {
	numbers := each(regions, narrow)
	return p.call(func(h handle) C.killer_status {
		return C.killer_set_regions(h, first[C.int32_t](numbers), size(numbers))
	})
}

// SetDiagonals chooses the diagonals that hold every digit once, or neither with 0.
func (p *Puzzle) SetDiagonals(diagonals Diagonals) error {
	return p.call(func(h handle) C.killer_status {
		return C.killer_set_diagonals(h, C.uint32_t(diagonals))
	})
}

// Side gives the number of rows, of columns and of digits.
func (p *Puzzle) Side() (int, error) {
	return get(&p.owner, func(h handle) int { return int(C.killer_get_side(h)) })
}

// Diagonals gives the diagonals in force.
func (p *Puzzle) Diagonals() (Diagonals, error) {
	return get(&p.owner, func(h handle) Diagonals { return Diagonals(C.killer_get_diagonals(h)) })
}

// Cages lists the cages in the order they were added.
func (p *Puzzle) Cages() (cages []Cage, err error) {
	err = p.call(func(h handle) C.killer_status {
		cells := perCell[C.int32_t](h)
		for cage := range C.killer_get_cage_count(h) {
			var length C.size_t
			var sum C.int32_t
			var flags C.uint32_t
			status := C.killer_get_cage(h, cage, &cells[0], size(cells), &length, &sum, &flags)
			if status != C.KILLER_OK {
				return status
			}
			cages = append(cages, Cage{int(sum), each(cells[:length], widen), CageOptions(flags)})
		}
		return C.KILLER_OK
	})
	return cages, err
}

// Rules lists the rules in the order they were added.
func (p *Puzzle) Rules() (rules []Rule, err error) {
	err = p.call(func(h handle) C.killer_status {
		cells := make([]C.int32_t, firstCapacity)
		for rule := range C.killer_get_rule_count(h) {
			var length C.size_t
			var kind, value C.int32_t
			status := C.killer_get_rule(h, rule, &kind, &cells[0], size(cells), &length, &value)
			if status != C.KILLER_OK {
				return status
			}
			rules = append(rules, Rule{RuleKind(kind), each(cells[:length], widen), int(value)})
		}
		return C.KILLER_OK
	})
	return rules, err
}

// Givens gives the digits that are set from the start.
func (p *Puzzle) Givens() (Grid, error) {
	return p.grid(context.Background(), func(h handle, grid *C.uint8_t, n C.size_t) C.killer_status {
		return C.killer_get_givens(h, grid, n)
	})
}

// Regions gives the number of each cell's box or region, or -1 for all if there are no boxes.
func (p *Puzzle) Regions() ([]int, error) {
	var regions []C.int32_t
	err := p.call(func(h handle) C.killer_status {
		regions = perCell[C.int32_t](h)
		return C.killer_get_regions(h, &regions[0], size(regions))
	})
	return each(regions, widen), err
}
