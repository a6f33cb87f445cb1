package killer

// #include <killer.h>
import "C"

import "context"

func (p *Puzzle) text(write func(handle, *C.char, C.size_t, *C.size_t) C.killer_status) (string, error) {
	bytes, err := sized[byte](context.Background(), p, write)
	return string(bytes), err
}

// Write gives the puzzle as text, or [ErrUnsupported] if the format cannot hold one of its rules.
func (p *Puzzle) Write(format Format) (string, error) {
	return p.text(func(h handle, text *C.char, capacity C.size_t, length *C.size_t) C.killer_status {
		return C.killer_write(h, C.int32_t(format), text, capacity, length)
	})
}

// Info gives a field of the puzzle's description, or "" if it has none.
func (p *Puzzle) Info(field Info) (string, error) {
	return p.text(func(h handle, text *C.char, capacity C.size_t, length *C.size_t) C.killer_status {
		return C.killer_get_info(h, C.int32_t(field), text, capacity, length)
	})
}

// SetInfo sets a field of the puzzle's description, or clears it with "".
func (p *Puzzle) SetInfo(field Info, text string) error {
	return p.call(func(h handle) C.killer_status {
		return C.killer_set_info(h, C.int32_t(field), chars(text), C.size_t(len(text)))
	})
}
