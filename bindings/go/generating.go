package killer

// #include <killer.h>
import "C"

import "context"

// Generate replaces the clues and description with those of puzzle number index in the series that
// seed names, and gives its only solution. The size, diagonals, extra houses, anti-knight and
// anti-king stay, and so do the regions unless the settings ask for a jigsaw. The error is
// [ErrUnattainable] if a fixed amount of work found no such puzzle.
func (p *Puzzle) Generate(
	ctx context.Context, settings Settings, seed, index uint64,
) (Result[Grid], error) {
	return p.remake(ctx, settings,
		func(h handle, native *C.killer_settings, grid *C.uint8_t, n C.size_t) C.killer_status {
			return C.killer_generate(h, native, C.uint64_t(seed), C.uint64_t(index), grid, n)
		})
}

// Harden changes the cages of a unique puzzle so that it takes more guesses, and gives its
// solution, which stays the same. It works for about effort guesses, or until a limit or ctx ends
// it, and keeps the hardest puzzle so far.
func (p *Puzzle) Harden(
	ctx context.Context, settings Settings, seed, effort uint64,
) (Result[Grid], error) {
	return p.remake(ctx, settings,
		func(h handle, native *C.killer_settings, grid *C.uint8_t, n C.size_t) C.killer_status {
			return C.killer_harden(h, native, C.uint64_t(seed), C.uint64_t(effort), grid, n)
		})
}

// Fill gives a sum to each cage that has none, so that the puzzle is unique and has the difficulty,
// scores and techniques of the settings, and gives its solution. The error is [ErrUnattainable] if
// a fixed amount of work found no such sums.
func (p *Puzzle) Fill(ctx context.Context, settings Settings, seed uint64) (Result[Grid], error) {
	return p.remake(ctx, settings,
		func(h handle, native *C.killer_settings, grid *C.uint8_t, n C.size_t) C.killer_status {
			return C.killer_fill(h, native, C.uint64_t(seed), grid, n)
		})
}

// remake runs a call that changes the puzzle to meet settings, and writes its solution.
func (p *Puzzle) remake(
	ctx context.Context, settings Settings,
	write func(handle, *C.killer_settings, *C.uint8_t, C.size_t) C.killer_status,
) (Result[Grid], error) {
	native := settings.native()
	defer C.killer_settings_free(native)
	solution, err := p.grid(ctx, func(h handle, grid *C.uint8_t, n C.size_t) C.killer_status {
		return write(h, native, grid, n)
	})
	if err != nil {
		solution = nil // Unlike a solve, these write no grid when there are several.
	}
	return result(solution, err)
}
