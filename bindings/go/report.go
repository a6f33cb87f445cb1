package killer

// #include <killer.h>
import "C"

import (
	"context"
	"unsafe"
)

// An entry is one item of a report that has not been freed.
type entry struct {
	report *C.killer_report
	index  C.size_t
}

// entriesOf lists the entries of a report, which may be nil.
func entriesOf(report *C.killer_report) (entries []entry) {
	for index := range C.killer_report_count(report) {
		entries = append(entries, entry{report, index})
	}
	return entries
}

// visit runs a call that makes a report, and shows each entry to read before it is freed.
func (p *Puzzle) visit(
	ctx context.Context, read func(entry), ask func(handle, **C.killer_report) C.killer_status,
) error {
	var made *C.killer_report
	err := p.search(ctx, func(h handle) C.killer_status { return ask(h, &made) })
	defer C.killer_report_free(made)
	for _, e := range entriesOf(made) {
		read(e)
	}
	return err
}

// report is visit for a report whose entries are all copied out alike.
func report[T any](
	ctx context.Context, p *Puzzle, read func(entry) T,
	ask func(handle, **C.killer_report) C.killer_status,
) (copies []T, err error) {
	err = p.visit(ctx, func(e entry) { copies = append(copies, read(e)) }, ask)
	return copies, err
}

func (e entry) kind() int32 { return int32(C.killer_report_kind(e.report, e.index)) }

func (e entry) text() string { return C.GoString(C.killer_report_text(e.report, e.index)) }

func (e entry) key() string { return C.GoString(C.killer_report_key(e.report, e.index)) }

func (e entry) parts() []entry { return entriesOf(C.killer_report_parts(e.report, e.index)) }

func (e entry) list(list C.int32_t) []int {
	var length C.size_t
	numbers := C.killer_report_list(e.report, e.index, list, &length)
	return each(unsafe.Slice(numbers, length), widen)
}

func (e entry) cells() []int { return e.list(C.KILLER_LIST_CELLS) }

func (e entry) cages() []int { return e.list(C.KILLER_LIST_CAGES) }

func (e entry) rules() []int { return e.list(C.KILLER_LIST_RULES) }

func (e entry) houses() []House { return each(e.list(C.KILLER_LIST_HOUSES), houseOf) }

func (e entry) pairs(list C.int32_t) (pairs []CellDigit) {
	for numbers := e.list(list); len(numbers) >= 2; numbers = numbers[2:] {
		pairs = append(pairs, CellDigit{numbers[0], numbers[1]})
	}
	return pairs
}

func houseOf(number int) House {
	index := 0
	if HouseKind(number) != HouseAntiDiagonal {
		index = number % 100 // Every other kind starts at a multiple of 100.
	}
	return House{HouseKind(number - index), index}
}
