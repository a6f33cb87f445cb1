package killer

// #include <killer.h>
import "C"

import (
	"context"
	"slices"
)

// A Position is a game part way through.
type Position struct {
	Entries Grid
	// Marks is nil, or a set per cell that is empty where the player has made no marks.
	Marks []DigitSet
}

// ApplyStep gives the position after a step, and leaves the old one as it was. A placed digit
// leaves the marks that see it, an unmarked cell that loses a candidate gets its others, and a
// mistake is erased. With an error it gives the old position.
func (p *Puzzle) ApplyStep(step Step, position Position) (Position, error) {
	changes, entries, marks := step.changes(), slices.Clone(position.Entries), slices.Clone(position.Marks)
	if len(marks) == 0 {
		marks = make([]DigitSet, len(entries))
	}
	err := p.call(func(h handle) C.killer_status {
		return C.killer_apply_step(h, first[C.int32_t](changes), size(changes),
			first[C.uint8_t](entries), size(entries), first[C.uint32_t](marks), size(marks))
	})
	if err != nil {
		return position, err
	}
	return Position{entries, marks}, nil
}

func (s Step) changes() (changes []C.int32_t) {
	for _, cell := range s.Erasures {
		changes = append(changes, narrow(cell), 0)
	}
	for _, lost := range s.Eliminations {
		changes = append(changes, narrow(lost.Cell), narrow(-lost.Digit))
	}
	for _, placed := range s.Placements {
		changes = append(changes, narrow(placed.Cell), narrow(placed.Digit))
	}
	return changes
}

func (e entry) erasures() (cells []int) {
	for _, change := range e.pairs(C.KILLER_LIST_CHANGES) {
		if change.Digit == 0 {
			cells = append(cells, change.Cell)
		}
	}
	return cells
}

// ByTechnique gives the mode for a step by one technique. [Puzzle.Hint] then gives no step if the
// position has none of that kind.
func ByTechnique(technique Technique) HintMode { return C.KILLER_BY_TECHNIQUE | HintMode(technique) }

// A Lesson is what a player is told of a technique, in the puzzle's language.
type Lesson struct {
	Technique Technique
	Title     string
	// Explanation is a sentence or two.
	Explanation string
}

// Techniques names and explains every technique, the easiest first, and then the kinds of mistake.
func (p *Puzzle) Techniques() ([]Lesson, error) {
	read := func(e entry) Lesson { return Lesson{Technique(e.kind()), e.text(), e.parts()[0].text()} }
	return report(context.Background(), p, read, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_techniques(h, made)
	})
}

// Practice lists the positions on the puzzle's easiest path in which the technique is the easiest
// way on.
func (p *Puzzle) Practice(ctx context.Context, technique Technique) (Result[[]Position], error) {
	read := func(e entry) Position {
		return Position{
			each(e.list(C.KILLER_LIST_ENTRIES), func(digit int) uint8 { return uint8(digit) }),
			each(e.list(C.KILLER_LIST_MARKS), func(set int) DigitSet { return DigitSet(set) }),
		}
	}
	return result(report(ctx, p, read, func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_practice(h, C.int32_t(technique), made)
	}))
}
