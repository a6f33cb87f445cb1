package killer

// #cgo pkg-config: killer
// #include <killer.h>
import "C"

import (
	"context"
	"math"
	"slices"
	"unsafe"
)

// firstCapacity holds any list of cells, so that no search is run twice.
const firstCapacity = 1024

// get reads a value that the library gives without a status.
func get[H, T any](o *owner[H], read func(H) T) (value T, err error) {
	err = o.call(func(h H) C.killer_status {
		value = read(h)
		return C.KILLER_OK
	})
	return value, err
}

// perCell makes a buffer with an element for each cell.
func perCell[T any](h handle) []T {
	side := C.killer_get_side(h)
	return make([]T, side*side)
}

// digitSets runs a call that writes a digit set per cell. It gives nil if the call fails.
func (p *Puzzle) digitSets(
	ctx context.Context, write func(handle, *C.uint32_t, C.size_t) C.killer_status,
) (sets []DigitSet, err error) {
	err = p.search(ctx, func(h handle) C.killer_status {
		sets = perCell[DigitSet](h)
		return write(h, first[C.uint32_t](sets), size(sets))
	})
	if err != nil {
		return nil, err
	}
	return sets, nil
}

// grid runs a call that writes a grid. It gives nil if the call wrote none.
func (p *Puzzle) grid(
	ctx context.Context, write func(handle, *C.uint8_t, C.size_t) C.killer_status,
) (grid Grid, err error) {
	err = p.search(ctx, func(h handle) C.killer_status {
		buffer := perCell[uint8](h)
		status := write(h, first[C.uint8_t](buffer), size(buffer))
		if status == C.KILLER_OK || status == C.KILLER_MULTIPLE_SOLUTIONS {
			grid = buffer
		}
		return status
	})
	return grid, err
}

// sized runs a call that takes (buffer, capacity, length), for elements laid out as the C type Raw.
func sized[T, Raw any](
	ctx context.Context, p *Puzzle, write func(handle, *Raw, C.size_t, *C.size_t) C.killer_status,
) (output []T, err error) {
	err = p.search(ctx, func(h handle) C.killer_status {
		var length C.size_t
		buffer := make([]T, firstCapacity)
		status := write(h, first[Raw](buffer), size(buffer), &length)
		if status == C.KILLER_ERROR_SMALL_BUFFER {
			buffer = make([]T, length+1) // Text needs room for its NUL.
			status = write(h, first[Raw](buffer), size(buffer), &length)
		}
		if status == C.KILLER_OK {
			output = slices.Clone(buffer[:length])
		}
		return status
	})
	return output, err
}

// first points at a slice's elements as the C type of the same layout, or is nil if there are none.
func first[To, From any](slice []From) *To {
	if len(slice) == 0 {
		return nil
	}
	return (*To)(unsafe.Pointer(&slice[0]))
}

// chars points at the bytes of a text, which the library only reads.
func chars(text string) *C.char {
	if text == "" {
		return nil
	}
	return (*C.char)(unsafe.Pointer(unsafe.StringData(text)))
}

func size[T any](slice []T) C.size_t { return C.size_t(len(slice)) }

// narrow saturates, so that the library refuses a huge number, which might wrap to a valid one.
func narrow(number int) C.int32_t {
	return C.int32_t(max(math.MinInt32, min(number, math.MaxInt32)))
}

func widen(number C.int32_t) int { return int(number) }

// each converts a slice's elements. An empty slice gives nil.
func each[From, To any](slice []From, convert func(From) To) []To {
	if len(slice) == 0 {
		return nil
	}
	converted := make([]To, len(slice))
	for i, element := range slice {
		converted[i] = convert(element)
	}
	return converted
}
