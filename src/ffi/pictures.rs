//! Pictures
//!
//! An app that draws for itself prints a cage's sum in the first cell that killer_get_cage gives.

use super::arguments::{self, OutList, natural};
use super::basics::killer_puzzle;
use super::c_types::{c_char, size_t};
use super::guard::{self, Failure};
use super::status::killer_status;
use crate::{Puzzle, format, render};

/// An SVG document for print or the web. The puzzle's title and author are escaped.
pub const KILLER_PICTURE_SVG: i32 = 0;
/// Lines of box-drawing characters for a terminal. Newlines are its only control characters.
pub const KILLER_PICTURE_TEXT: i32 = 1;

/// Every line and digit is pure black, and tints are grey, for printing with one ink.
pub const KILLER_LOOK_BLACK: u32 = 1;
/// Cages are shaded, so that those which touch differ.
pub const KILLER_LOOK_TINTED: u32 = 2;

/// Draws the puzzle as the kind of picture that a KILLER_PICTURE_ constant names, and writes it to
/// `text`. `grid` holds more digits to draw, such as the solution or a player's entries; a given
/// hides the digit under it. Pass NULL and 0 for `grid` and `grid_len` to draw the givens alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_render(
    puzzle: *mut killer_puzzle,
    picture: i32,
    grid: *const u8,
    grid_len: size_t,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let text = OutList::new("text", text, capacity, length)?;
            let grid = optional_grid(grid, grid_len, &handle.puzzle)?;
            let draw = match picture {
                KILLER_PICTURE_SVG => render::svg,
                KILLER_PICTURE_TEXT => render::text,
                _ => {
                    let message = format!("picture is {picture}, not a KILLER_PICTURE_ constant");
                    return Err(Failure::bad_argument(message));
                }
            };
            text.fill_text(&draw(&handle.puzzle, grid)?)
        })
    }
}

/// As killer_render with KILLER_PICTURE_SVG. `look` is any KILLER_LOOK_ flags, and `caption` is a
/// line of UTF-8 to go under the grid, or NULL and 0 for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_render_svg(
    puzzle: *mut killer_puzzle,
    look: u32,
    caption: *const c_char,
    caption_len: size_t,
    grid: *const u8,
    grid_len: size_t,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let text = OutList::new("text", text, capacity, length)?;
            let grid = optional_grid(grid, grid_len, &handle.puzzle)?;
            let flags = arguments::flags("look", look, KILLER_LOOK_BLACK | KILLER_LOOK_TINTED)?;
            let caption = arguments::bytes("caption", caption, caption_len, format::MAX_INPUT)?;
            let caption = str::from_utf8(caption)
                .map_err(|error| Failure::bad_argument(format!("caption is not UTF-8: {error}")))?;
            let look = render::Look {
                black: flags & KILLER_LOOK_BLACK != 0,
                tinted: flags & KILLER_LOOK_TINTED != 0,
                caption: Some(caption.into()),
            };
            text.fill_text(&render::svg_with(&handle.puzzle, grid, &look)?)
        })
    }
}

unsafe fn optional_grid<'a>(
    grid: *const u8,
    length: size_t,
    puzzle: &Puzzle,
) -> Result<Option<&'a [u8]>, Failure> {
    let is_passed = !grid.is_null() || length > 0;
    is_passed.then(|| unsafe { arguments::per_cell("grid", grid, length, puzzle) }).transpose()
}

/// Writes a colour number for each cage, from 0, such that cages which share an edge or a cell
/// differ. If every cage is in one piece and none overlaps, five colours always suffice and four
/// nearly always do. Otherwise there may be as many colours as cages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_cage_colors(
    puzzle: *mut killer_puzzle,
    colors: *mut i32,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let colors = OutList::new("colors", colors, capacity, length)?;
            colors.fill(render::cage_colors(&handle.puzzle).into_iter().map(|color| color as i32))
        })
    }
}

/// Lists the corners of the closed loops that run `inset` inside the edge of a cage: one loop for
/// each part and each hole. A corner is x and then y, in cells from the top left of the grid, and
/// `inset` is from 0 to below 0.5. A loop has the cage on its right, and ends by repeating its first
/// corner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_cage_outline(
    puzzle: *mut killer_puzzle,
    cage: i32,
    inset: f64,
    corners: *mut f64,
    capacity: size_t,
    length: *mut size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let corners = OutList::new("corners", corners, capacity, length)?;
            let loops = render::cage_outline(&handle.puzzle, natural("cage", cage)?, inset)?;
            let closed = loops.iter().flat_map(|points| points.iter().chain(points.first()));
            corners.fill(closed.flatten().copied().collect::<Vec<f64>>().into_iter())
        })
    }
}
