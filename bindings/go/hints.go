package killer

// #include <killer.h>
import "C"

import "context"

// A Step is one deduction, or one mistake in a player's position.
type Step struct {
	Technique    Technique
	Text         string
	Cells        []int
	Cages        []int
	Houses       []House
	Placements   []CellDigit
	Eliminations []CellDigit
	Roles        []CellRole
	Messages     []Message
	Rules        []int
	// Erasures are those cells of a mistake whose entry or pencil marks are wrong.
	Erasures []int
}

// A CellRole is a cell to highlight for a step, and why.
type CellRole struct {
	Cell int
	Role Role
}

func stepOf(e entry) Step {
	roleOf := func(pair CellDigit) CellRole { return CellRole{pair.Cell, Role(pair.Digit)} }
	return Step{
		Technique(e.kind()), e.text(), e.cells(), e.cages(), e.houses(),
		e.pairs(C.KILLER_LIST_PLACEMENTS), e.pairs(C.KILLER_LIST_ELIMINATIONS),
		each(e.pairs(C.KILLER_LIST_ROLES), roleOf), e.messages(), e.rules(), e.erasures(),
	}
}

// WithPartialMarks gives the mode for marks that are only notes, which need not list every
// candidate. They then prove nothing and are never a mistake.
func (m HintMode) WithPartialMarks() HintMode { return m | C.KILLER_PARTIAL_MARKS }

// Hint gives the next steps from a player's position, in a puzzle with one solution. marks is nil,
// or a set per cell that is empty where there are no marks. If the position has mistakes, the steps
// name those and nothing else. A finished grid has no steps.
func (p *Puzzle) Hint(
	ctx context.Context, mode HintMode, entries Grid, marks []DigitSet,
) (Result[[]Step], error) {
	return result(report(ctx, p, stepOf, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_hint(h, first[C.uint8_t](entries), size(entries),
			first[C.uint32_t](marks), size(marks), C.int32_t(mode), made)
	}))
}

// HintForCell is [Puzzle.Hint] toward the digit of one cell, which may need other digits first.
// There are no steps if the cell is rightly filled.
func (p *Puzzle) HintForCell(
	ctx context.Context, cell int, mode HintMode, entries Grid, marks []DigitSet,
) (Result[[]Step], error) {
	return result(report(ctx, p, stepOf, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_hint_for_cell(h, first[C.uint8_t](entries), size(entries),
			first[C.uint32_t](marks), size(marks), C.int32_t(mode), narrow(cell), made)
	}))
}

// A Grade is how hard a puzzle is for a person.
type Grade struct {
	Difficulty Difficulty
	// Score is below 100 if the puzzle needs no trial, and from 100 to 200 if it does.
	Score float64
	// Steps counts the steps of each technique that was used.
	Steps map[Technique]int
}

// Grade grades a puzzle with one solution.
func (p *Puzzle) Grade(ctx context.Context) (Result[Grade], error) {
	var difficulty C.int32_t
	var score C.double
	counts := make([]C.uint32_t, 256) // Leaves room for a later library's techniques.
	err := p.search(ctx, func(h handle) C.killer_status {
		return C.killer_grade(h, &difficulty, &score, &counts[0], size(counts))
	})
	if err != nil {
		return result(Grade{}, err)
	}
	steps := map[Technique]int{}
	for technique, count := range counts {
		if count > 0 {
			steps[Technique(technique)] = int(count)
		}
	}
	return result(Grade{Difficulty(difficulty), float64(score), steps}, nil)
}
