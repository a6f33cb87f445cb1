package killer

// #include <killer.h>
import "C"

import (
	"errors"
	"iter"
)

// A Reading is a puzzle as it was read.
type Reading struct {
	Puzzle *Puzzle
	// Notes are worth showing if the puzzle has no solution or several.
	Notes []Note
}

// A Note is something that a reader saw and did not use as a rule.
type Note struct {
	Kind NoteKind
	Text string
}

// A Place is where a text is at fault.
type Place struct {
	// Line and Column count from 1, and columns count characters.
	Line, Column int
	// Cage is the cage at fault, or -1 for none.
	Cage int
}

// Parse reads one puzzle in any format that the library knows, which it recognises unaided.
func Parse(text string) (*Puzzle, error) {
	reading, err := Read(text, "")
	return reading.Puzzle, err
}

// Read is [Parse] with notes. The format is a name such as "json" or "table", or "" for any.
func Read(text, format string) (Reading, error) {
	return readBy(func(h handle, made **C.killer_report) C.killer_status {
		return C.killer_read(
			h, chars(text), C.size_t(len(text)), chars(format), C.size_t(len(format)), made)
	})
}

// ReadAll ranges over a text of many puzzles, and reads each when it is reached. A bad puzzle gives
// an [*Error] with its [Place], and the range goes on. Any other error, as for an unknown format,
// ends it.
func ReadAll(text, format string) iter.Seq2[Reading, error] {
	return func(yield func(Reading, error) bool) {
		reader := C.killer_reader_new(
			chars(text), C.size_t(len(text)), chars(format), C.size_t(len(format)))
		if reader == nil {
			yield(Reading{}, &Error{Status: ErrNoMemory, Message: ErrNoMemory.Error()})
			return
		}
		defer C.killer_reader_free(reader)
		for {
			reading, err := readBy(func(h handle, made **C.killer_report) C.killer_status {
				return C.killer_read_next(h, reader, made)
			})
			if errors.Is(err, Status(C.KILLER_END_OF_TEXT)) || !yield(reading, err) {
				return
			}
			var failure *Error
			if errors.As(err, &failure) && failure.Place == nil {
				return
			}
		}
	}
}

// readBy runs a call that reads a puzzle.
func readBy(read func(handle, **C.killer_report) C.killer_status) (Reading, error) {
	p := New()
	var made *C.killer_report
	err := p.call(func(h handle) C.killer_status { return read(h, &made) })
	defer C.killer_report_free(made)
	var failure *Error
	if errors.As(err, &failure) {
		p.Close()
		failure.Place = placeOf(entry{made, 0})
		return Reading{}, failure
	}
	return Reading{p, each(entriesOf(made), noteOf)}, nil
}

func noteOf(e entry) Note { return Note{NoteKind(e.kind()), e.text()} }

func placeOf(e entry) *Place {
	numbers := e.list(C.KILLER_LIST_PLACE)
	if len(numbers) < 2 {
		return nil
	}
	place := &Place{numbers[0], numbers[1], -1}
	if cages := e.cages(); len(cages) > 0 {
		place.Cage = cages[0]
	}
	return place
}
