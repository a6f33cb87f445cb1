package killer

// #include <killer.h>
import "C"

import "context"

// Candidates gives, for each cell, exactly the digits that occur there in some solution.
func (p *Puzzle) Candidates(ctx context.Context) (Result[[]DigitSet], error) {
	return result(p.digitSets(ctx, func(h handle, sets *C.uint32_t, n C.size_t) C.killer_status {
		return C.killer_candidates(h, sets, n)
	}))
}

// PencilMarks gives, for each empty cell, the digits that stand in no cell that it sees. It looks
// no further, so it gives nothing away.
func (p *Puzzle) PencilMarks(entries Grid) ([]DigitSet, error) {
	return p.digitSets(context.Background(),
		func(h handle, sets *C.uint32_t, n C.size_t) C.killer_status {
			return C.killer_pencil_marks(h, first[C.uint8_t](entries), size(entries), sets, n)
		})
}

// A Conflict is a group of cages, givens and rules that cannot hold together.
type Conflict struct {
	Kind  ConflictKind
	Text  string
	Cages []int
	// Givens are cells.
	Givens   []int
	Messages []Message
	Rules    []int
}

// Conflict finds why the puzzle has no solution. It gives nil if there is a solution.
func (p *Puzzle) Conflict(ctx context.Context) (*Conflict, error) {
	read := func(e entry) *Conflict {
		return &Conflict{
			ConflictKind(e.kind()), e.text(), e.cages(), e.cells(), e.messages(), e.rules(),
		}
	}
	found, err := report(ctx, p, read, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_conflict(h, made)
	})
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// A Violation is a rule that a player's entries break.
type Violation struct {
	Kind     ViolationKind
	Text     string
	Cells    []int
	Cages    []int
	Houses   []House
	Messages []Message
	Rules    []int
}

// A Check is how a player's entries stand against the rules.
type Check struct {
	// Finished is true if the grid is full and breaks no rule.
	Finished   bool
	Violations []Violation
}

// Check checks a player's entries against the rules, without solving. They may leave out the givens.
func (p *Puzzle) Check(entries Grid) (Check, error) {
	read := func(e entry) Violation {
		return Violation{
			ViolationKind(e.kind()), e.text(), e.cells(), e.cages(), e.houses(), e.messages(), e.rules(),
		}
	}
	var finished C.int32_t
	violations, err := report(context.Background(), p, read,
		func(h handle, made **C.killer_report) C.killer_status {
			return C.killer_check_entries(h, first[C.uint8_t](entries), size(entries), made, &finished)
		})
	return Check{finished != 0, violations}, err
}

// WrongEntries lists the cells whose entries break no rule yet, but differ from the only solution.
func (p *Puzzle) WrongEntries(ctx context.Context, entries Grid) (Result[[]int], error) {
	cells, err := sized[C.int32_t](ctx, p,
		func(h handle, cells *C.int32_t, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_wrong_entries(
				h, first[C.uint8_t](entries), size(entries), cells, capacity, length)
		})
	return result(each(cells, widen), err)
}

// SumCombinations lists each set of count different digits of this grid that totals sum.
func (p *Puzzle) SumCombinations(count, sum int) ([]DigitSet, error) {
	return sized[DigitSet](context.Background(), p,
		func(h handle, sets *C.uint32_t, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_sum_combinations(h, narrow(count), narrow(sum), sets, capacity, length)
		})
}

// CageCombinations lists the digit sets that can fill a cage, given the entries in it and those
// that its cells can see. marks is nil, or a set per cell that is empty where there are no marks.
func (p *Puzzle) CageCombinations(cage int, entries Grid, marks []DigitSet) ([]DigitSet, error) {
	return sized[DigitSet](context.Background(), p,
		func(h handle, sets *C.uint32_t, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_cage_combinations(h, narrow(cage), first[C.uint8_t](entries), size(entries),
				first[C.uint32_t](marks), size(marks), sets, capacity, length)
		})
}
