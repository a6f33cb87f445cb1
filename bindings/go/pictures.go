package killer

// #include <killer.h>
import "C"

import (
	"context"
	"slices"
)

// Render draws the puzzle. grid is nil, or more digits to draw, such as the solution.
func (p *Puzzle) Render(picture Picture, grid Grid) (string, error) {
	return p.text(func(h handle, text *C.char, capacity C.size_t, length *C.size_t) C.killer_status {
		return C.killer_render(
			h, C.int32_t(picture), first[C.uint8_t](grid), size(grid), text, capacity, length)
	})
}

// RenderSVG is [Puzzle.Render] for an SVG with a look, or 0, and a line to go under the grid, or "".
func (p *Puzzle) RenderSVG(look Look, caption string, grid Grid) (string, error) {
	return p.text(func(h handle, text *C.char, capacity C.size_t, length *C.size_t) C.killer_status {
		return C.killer_render_svg(h, C.uint32_t(look), chars(caption), C.size_t(len(caption)),
			first[C.uint8_t](grid), size(grid), text, capacity, length)
	})
}

// CageColors gives a colour number for each cage, from 0, such that cages which touch differ.
func (p *Puzzle) CageColors() ([]int, error) {
	colors, err := sized[C.int32_t](context.Background(), p,
		func(h handle, colors *C.int32_t, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_get_cage_colors(h, colors, capacity, length)
		})
	return each(colors, widen), err
}

// A Point is measured in cells from the top left of the grid.
type Point struct {
	X, Y float64
}

// CageOutline gives a loop for each part and hole of a cage, inset from its edge by 0 to below 0.5.
// A loop has the cage on its right, and does not repeat its first corner.
func (p *Puzzle) CageOutline(cage int, inset float64) (loops [][]Point, err error) {
	numbers, err := sized[float64](context.Background(), p,
		func(h handle, corners *C.double, capacity C.size_t, length *C.size_t) C.killer_status {
			return C.killer_get_cage_outline(h, narrow(cage), C.double(inset), corners, capacity, length)
		})
	var loop []Point
	for pair := range slices.Chunk(numbers, 2) {
		if corner := (Point{pair[0], pair[1]}); loop != nil && corner == loop[0] {
			loops, loop = append(loops, loop), nil
		} else {
			loop = append(loop, corner)
		}
	}
	return loops, err
}
