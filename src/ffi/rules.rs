//! Other sizes and rules, and reading a puzzle back

use super::arguments::{self, Out, OutArray, OutList, natural};
use super::basics::{KILLER_NO_SUM, cage_from, killer_puzzle};
use super::c_types::size_t;
use super::guard::{self, Failure};
use super::rule_kinds::kind_constant;
use super::status::killer_status;
use crate::puzzle::wording;
use crate::{Diagonals, Puzzle, Rule, RuleKind};

/// A flag for a cage in which a digit may repeat, where no other rule forbids it.
pub const KILLER_CAGE_REPEATS: u32 = 1;
/// A flag for a cage that may share cells. Two cages may overlap if either has it.
pub const KILLER_CAGE_OVERLAPS: u32 = 2;
/// A flag for the diagonal from the top left.
pub const KILLER_DIAGONAL_MAIN: u32 = 1;
/// A flag for the diagonal from the bottom left.
pub const KILLER_DIAGONAL_ANTI: u32 = 2;
/// The value of a rule that has none. No kind of rule can have the value 0.
pub const KILLER_NO_VALUE: i32 = 0;

/// An empty grid with boxes of this shape. Its side is box_rows * box_cols, from 4 to 16; the
/// result is NULL if there is no such grid. A shape of 1 by side gives a grid without boxes.
/// Free it with killer_free.
#[unsafe(no_mangle)]
pub extern "C" fn killer_new_sized(box_rows: i32, box_cols: i32) -> *mut killer_puzzle {
    guard::create(|| {
        let puzzle = Puzzle::with_boxes(box_rows.try_into().ok()?, box_cols.try_into().ok()?);
        Some(killer_puzzle::new(puzzle.ok()?, crate::Solver::without_caveats()))
    })
}

/// A copy of the puzzle with the same limits, cancel token, thread count and language. Free it with
/// killer_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_clone(puzzle: *const killer_puzzle) -> *mut killer_puzzle {
    guard::create(|| {
        let original = unsafe { puzzle.as_ref() }?;
        Some(killer_puzzle::new(original.puzzle.clone(), original.solver.clone()))
    })
}

/// As killer_add_cage, with KILLER_CAGE_ flags. A cage is also refused if it would change which
/// cage a sign means, by covering a cell of the sign whose only cage has KILLER_CAGE_OVERLAPS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_add_cage_with(
    puzzle: *mut killer_puzzle,
    cells: *const i32,
    count: size_t,
    sum: i32,
    flags: u32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let cage = cage_from(&handle.puzzle, cells, count, sum)?;
            arguments::flags("flags", flags, KILLER_CAGE_REPEATS | KILLER_CAGE_OVERLAPS)?;
            let cage = cage
                .with_repeats(flags & KILLER_CAGE_REPEATS != 0)
                .with_overlaps(flags & KILLER_CAGE_OVERLAPS != 0);
            handle.edit(|puzzle| puzzle.add_cage(cage))
        })
    }
}

/// Removes a cage, and the signs beside it: each KILLER_RULE_CAGE_GREATER and
/// KILLER_RULE_CAGE_EQUAL that compares it with another. The later cages and rules move down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_remove_cage(
    puzzle: *mut killer_puzzle,
    cage: i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let index = natural("cage", cage)?;
            handle.edit(|puzzle| puzzle.remove_cage(index).map(drop))
        })
    }
}

/// Adds a rule after the others: a KILLER_RULE_ constant, the `count` cells that it takes, and a
/// value or KILLER_NO_VALUE. A sign needs its two cages first. Where cages overlap, it means the
/// one without KILLER_CAGE_OVERLAPS. Rules that contradict each other are accepted, and have no
/// solution.
///
/// A puzzle holds at most 512 rules, each of at most 64 cells, and they may add at most 64 houses.
///
/// KILLER_ERROR_BAD_ARGUMENT: the kind is unknown; a cell is off the grid; the cells, the value or
/// the boxes are not what the kind takes; a sign is inside one cage or beside none; or a limit is
/// passed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_add_rule(
    puzzle: *mut killer_puzzle,
    kind: i32,
    cells: *const i32,
    count: size_t,
    value: i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let rule = rule_from(&handle.puzzle, kind, cells, count, value)?;
            handle.edit(|puzzle| puzzle.add_rule(rule))
        })
    }
}

/// Refuses the unknown kinds and negative numbers that a `Rule` has no way to hold.
///
/// # Safety
/// As for [`arguments::array`].
unsafe fn rule_from(
    puzzle: &Puzzle,
    kind: i32,
    cells: *const i32,
    count: size_t,
    value: i32,
) -> Result<Rule, Failure> {
    let (index, side) = (puzzle.rules().len(), puzzle.side());
    let Some(&kind) = RuleKind::ALL.iter().find(|&&known| kind_constant(known) == kind) else {
        let message =
            format!("rule {}: its kind is {kind}, not a KILLER_RULE_ constant", index + 1);
        return Err(Failure::bad_argument(message));
    };
    let cells = unsafe { arguments::array("cells", cells, count, Rule::MAX_CELLS) }
        .map_err(|failure| failure.about(&Rule::new(kind, []).describe(index, side)))?;
    let rule = Rule::new(kind, cells.iter().map(|&cell| cell as usize));
    let cause = match cells.iter().find(|&&cell| cell < 0) {
        Some(cell) => wording::off_grid(cell, side).to_string(),
        None if value < 0 => format!("its value cannot be {value}"),
        None => return Ok(rule.with_value((value != KILLER_NO_VALUE).then_some(value as u32))),
    };
    Err(Failure::bad_argument(cause).about(&rule.describe(index, side)))
}

/// Removes a rule. The later ones move down by one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_remove_rule(
    puzzle: *mut killer_puzzle,
    rule: i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let index = natural("rule", rule)?;
            handle.edit(|puzzle| puzzle.remove_rule(index).map(drop))
        })
    }
}

/// Sets a given, or clears it with a digit of 0. Givens that clash are accepted, and have no
/// solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_cell(
    puzzle: *mut killer_puzzle,
    cell: i32,
    digit: i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let side = handle.puzzle.side();
            let cell = (usize::try_from(cell).ok().filter(|&cell| cell < side * side))
                .ok_or_else(|| Failure::bad_argument(wording::off_grid(cell, side)))?;
            let digit = u8::try_from(digit)
                .map_err(|_| Failure::bad_argument(wording::no_digit(cell, digit, side)))?;
            handle.edit(|puzzle| puzzle.set_given(cell, digit))
        })
    }
}

/// Replaces the boxes with irregular regions, given as a number per cell. Any numbers from 0 up
/// will do if each is used `side` times; they are renumbered from 0 in rising order.
///
/// KILLER_ERROR_BAD_ARGUMENT: a region has the wrong size, or the puzzle has a rule that needs
/// rectangular boxes, which is KILLER_RULE_WINDOKU or KILLER_RULE_DISJOINT_GROUPS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_regions(
    puzzle: *mut killer_puzzle,
    regions: *const i32,
    regions_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let regions = arguments::per_cell("regions", regions, regions_len, &handle.puzzle)?;
            let regions = regions.iter().map(|&region| natural("a region", region));
            let regions = regions.collect::<Result<Vec<_>, _>>()?;
            handle.edit(|puzzle| puzzle.set_regions(&regions))
        })
    }
}

/// Chooses the diagonals that hold every digit once, as KILLER_DIAGONAL_ flags, or 0 for neither.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_diagonals(
    puzzle: *mut killer_puzzle,
    diagonals: u32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let diagonals = diagonals_from_flags(diagonals)?;
            handle.edit(|puzzle| {
                puzzle.set_diagonals(diagonals);
                Ok(())
            })
        })
    }
}

fn diagonals_from_flags(flags: u32) -> Result<Diagonals, Failure> {
    arguments::flags("diagonals", flags, KILLER_DIAGONAL_MAIN | KILLER_DIAGONAL_ANTI)?;
    let has = |flag: u32| flags & flag != 0;
    Ok(Diagonals::from_parts(has(KILLER_DIAGONAL_MAIN), has(KILLER_DIAGONAL_ANTI)))
}

/// The number of rows, of columns and of digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_side(puzzle: *const killer_puzzle) -> i32 {
    unsafe { guard::peek(puzzle, |handle| handle.puzzle.side() as i32) }
}

/// The number of cages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_cage_count(puzzle: *const killer_puzzle) -> i32 {
    unsafe { guard::peek(puzzle, |handle| handle.puzzle.cages().len() as i32) }
}

/// The number of rules from killer_add_rule, or from a text that was read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_rule_count(puzzle: *const killer_puzzle) -> i32 {
    unsafe { guard::peek(puzzle, |handle| handle.puzzle.rules().len() as i32) }
}

/// The KILLER_DIAGONAL_ flags in force.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_diagonals(puzzle: *const killer_puzzle) -> u32 {
    unsafe {
        guard::peek(puzzle, |handle| {
            let diagonals = handle.puzzle.diagonals();
            (u32::from(diagonals.has_main()) * KILLER_DIAGONAL_MAIN)
                | (u32::from(diagonals.has_anti()) * KILLER_DIAGONAL_ANTI)
        })
    }
}

/// A cage's cells in reading order, its sum or KILLER_NO_SUM, and its KILLER_CAGE_ flags. The first
/// cell is the cage's head, where the sum is printed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_cage(
    puzzle: *mut killer_puzzle,
    cage: i32,
    cells: *mut i32,
    capacity: size_t,
    length: *mut size_t,
    sum: *mut i32,
    flags: *mut u32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let cells = OutList::new("cells", cells, capacity, length)?;
            let (sum, flags) = (Out::new("sum", sum)?, Out::new("flags", flags)?);
            let cage = handle.puzzle.cage(natural("cage", cage)?)?;
            cells.fill(cage.cells().iter().map(|&cell| cell as i32))?;
            sum.set(cage.sum().map_or(KILLER_NO_SUM, |sum| sum as i32));
            flags.set(
                (u32::from(cage.allows_repeats()) * KILLER_CAGE_REPEATS)
                    | (u32::from(cage.allows_overlaps()) * KILLER_CAGE_OVERLAPS),
            );
            Ok(())
        })
    }
}

/// A rule's KILLER_RULE_ kind, its cells, and its value or KILLER_NO_VALUE. Later versions may add
/// kinds. A line may pass a cell twice, so even on a small grid there may be 64 cells.
///
/// The cells are in the order given, except that a house is in reading order, and so are two
/// neighbours whose order means nothing. A value that the kind implies anyway, such as 1 for a
/// white dot, comes back as KILLER_NO_VALUE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_rule(
    puzzle: *mut killer_puzzle,
    rule: i32,
    kind: *mut i32,
    cells: *mut i32,
    capacity: size_t,
    length: *mut size_t,
    value: *mut i32,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let cells = OutList::new("cells", cells, capacity, length)?;
            let (kind, value) = (Out::new("kind", kind)?, Out::new("value", value)?);
            let rule = handle.puzzle.rule(natural("rule", rule)?)?;
            cells.fill(rule.cells().iter().map(|&cell| cell as i32))?;
            kind.set(kind_constant(rule.kind()));
            value.set(rule.value().map_or(KILLER_NO_VALUE, |value| value as i32));
            Ok(())
        })
    }
}

/// Writes the givens to `grid`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_givens(
    puzzle: *mut killer_puzzle,
    grid: *mut u8,
    grid_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let givens = handle.puzzle.givens();
            OutArray::new("grid", grid, grid_len, givens.len())?.fill(givens.iter().copied());
            Ok(())
        })
    }
}

/// Writes the number of each cell's box or region, from 0. A grid without boxes gives -1 for all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_get_regions(
    puzzle: *mut killer_puzzle,
    regions: *mut i32,
    regions_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let cells = handle.puzzle.cell_count();
            let region = |cell| handle.puzzle.box_of(cell).map_or(-1, |index| index as i32);
            OutArray::new("regions", regions, regions_len, cells)?.fill((0..cells).map(region));
            Ok(())
        })
    }
}
