package killer

// #include <killer.h>
import "C"

import (
	"errors"
	"fmt"
)

// ErrClosed is the error of any call on a puzzle or exact-cover problem that has been closed.
var ErrClosed = errors.New("killer: the puzzle or problem is closed")

// Error gives a few words for the status, such as "no solution". It makes a status a target for
// [errors.Is].
func (s Status) Error() string {
	return C.GoString(C.killer_status_text(C.killer_status(s)))
}

// An Error is a call that failed or was stopped. [errors.Is] matches it with its [Status], and
// with the error of a context that stopped it.
type Error struct {
	Status Status
	// Message is the library's sentence, which names the cage, cell or position at fault.
	Message string
	// Stop is the limit that ended the call if the status is ErrStopped, and otherwise 0. A
	// context's deadline is StopTimeLimit, and its cancel is StopCancelled.
	Stop Stop
	// Place is nil unless a text could not be read.
	Place *Place
	cause error
}

func (e *Error) Error() string { return "killer: " + e.Message }

// Is reports whether target is the error's status.
func (e *Error) Is(target error) bool { return target == e.Status }

// Unwrap gives the error of the context that stopped the call, or nil.
func (e *Error) Unwrap() error { return e.cause }

// A Result answers a question that depends on how many solutions the puzzle has.
type Result[T any] struct {
	// Status is OK, NoSolution or MultipleSolutions.
	Status Status
	// Value is set if the status is OK, and otherwise only where the method says so.
	Value T
	// Message says why the status is not OK.
	Message string
}

// result turns the errors that are really answers into a Result.
func result[T any](value T, err error) (Result[T], error) {
	if err == nil {
		return Result[T]{Status: OK, Value: value}, nil
	}
	var failure *Error
	if errors.As(err, &failure) && failure.Status > OK && failure.Status != ErrStopped {
		return Result[T]{Status: failure.Status, Value: value, Message: failure.Message}, nil
	}
	return Result[T]{}, err
}

// String gives the name that the library and its JSON use, such as "naked_single".
func (t Technique) String() string {
	return nameOr(C.killer_technique_name(C.int32_t(t)), "Technique", int32(t))
}

// String gives the name that the library and its JSON use, such as "easy".
func (d Difficulty) String() string {
	return nameOr(C.killer_difficulty_name(C.int32_t(d)), "Difficulty", int32(d))
}

func nameOr(name *C.char, kind string, number int32) string {
	if name == nil {
		return fmt.Sprintf("%s(%d)", kind, number)
	}
	return C.GoString(name)
}

// Version gives the version of the library in use, such as "1.2.3".
func Version() string { return C.GoString(C.killer_version()) }
