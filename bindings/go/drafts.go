package killer

// #include <killer.h>
import "C"

import "context"

// A Repair says what is wrong with a draft, and how to make it unique.
type Repair struct {
	// Status is OK if the draft is unique already, or else NoSolution or MultipleSolutions.
	Status Status
	Text   string
	// CellsInDoubt are those in which its solutions differ.
	CellsInDoubt []int
	// Suggestions come best first.
	Suggestions []Suggestion
}

// A Suggestion is a change that makes a draft unique.
type Suggestion struct {
	Text string
	// Cells are those of the clues that change.
	Cells []int
	// Puzzle is the draft with the change made, and with no limits. It is the caller's to close.
	Puzzle *Puzzle
}

var repairStatuses = map[int32]Status{
	C.KILLER_REPAIR_UNIQUE:             OK,
	C.KILLER_REPAIR_NO_SOLUTION:        NoSolution,
	C.KILLER_REPAIR_MULTIPLE_SOLUTIONS: MultipleSolutions,
}

// Repair finds a few small changes that make the puzzle unique, and leaves it as it is.
func (p *Puzzle) Repair(ctx context.Context, seed uint64) (repair Repair, err error) {
	read := func(e entry) {
		if status, isVerdict := repairStatuses[e.kind()]; isVerdict {
			repair.Status, repair.Text, repair.CellsInDoubt = status, e.text(), e.cells()
		} else if e.kind() == C.KILLER_REPAIR_SUGGESTION {
			repaired := adopt(C.killer_report_puzzle(e.report, e.index))
			repair.Suggestions = append(repair.Suggestions, Suggestion{e.text(), e.cells(), repaired})
		}
	}
	err = p.visit(ctx, read, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_repair(h, C.uint64_t(seed), made)
	})
	return repair, err
}

// Clues are some of a puzzle's cages and rules, and the cells of some of its givens.
type Clues struct {
	Cages, Givens, Rules []int
}

// A Reduction names cages and rules by their indices from before it.
type Reduction struct {
	Removed Clues
	// Redundant are the clues without any one of which the puzzle was still unique.
	Redundant Clues
}

// Reduce removes as many clues as it can while the puzzle stays unique and no harder
// than difficulty. The error is [ErrUnattainable] if it is harder already.
func (p *Puzzle) Reduce(
	ctx context.Context, difficulty Difficulty, seed uint64,
) (Result[Reduction], error) {
	return p.reduce(ctx, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_reduce(h, C.int32_t(difficulty), C.uint64_t(seed), made)
	})
}

// ReduceWith is [Puzzle.Reduce] by the Difficulty, MaxTrials, Symmetry and HideSums of settings.
func (p *Puzzle) ReduceWith(
	ctx context.Context, settings Settings, seed uint64,
) (Result[Reduction], error) {
	native := settings.native()
	defer C.killer_settings_free(native)
	return p.reduce(ctx, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_reduce_with(h, native, C.uint64_t(seed), made)
	})
}

func (p *Puzzle) reduce(
	ctx context.Context, call func(handle, **C.killer_report) C.killer_status,
) (Result[Reduction], error) {
	clues := map[int32]Clues{}
	read := func(e entry) { clues[e.kind()] = Clues{e.cages(), e.cells(), e.rules()} }
	err := p.visit(ctx, read, call)
	return result(Reduction{clues[C.KILLER_REDUCE_REMOVED], clues[C.KILLER_REDUCE_REDUNDANT]}, err)
}
