//! Copies of a puzzle that are the same problem but search differently. One hard puzzle's cost
//! swings several-fold by luck, so a heuristic is judged on all of them.

use super::oracle_rules;
use killer::{Boxes, Cage, Diagonals, Puzzle, Rule, RuleKind};

/// Copy `0..8` of a 9x9 with plain cages. Bit 0 transposes, bit 1 mirrors, bit 2 turns each digit
/// `d` into `10 - d`.
pub fn copy(puzzle: &Puzzle, which: usize) -> Puzzle {
    assert!(puzzle.rules().is_empty(), "turning the digits round would break the rules");
    let moved = |&cell: &usize| {
        let (row, col) = if which & 1 == 0 { (cell / 9, cell % 9) } else { (cell % 9, cell / 9) };
        row * 9 + if which & 2 == 0 { col } else { 8 - col }
    };
    let mut copy = Puzzle::new();
    for cage in puzzle.cages() {
        let cells = cage.cells().iter().map(moved);
        let cage = match cage.sum() {
            None => Cage::sumless(cells),
            Some(sum) if which & 4 == 0 => Cage::new(cells, sum),
            Some(sum) => Cage::new(cells, 10 * cage.cells().len() as u32 - sum),
        };
        copy.add_cage(cage).unwrap();
    }
    copy
}

/// Where `turned` takes a cell. Bit 0 of `which` transposes, bit 1 mirrors and bit 2 upends.
pub fn moved(side: usize, which: usize, cell: usize) -> usize {
    let (row, col) = (cell / side, cell % side);
    let (row, col) = if which & 1 == 0 { (row, col) } else { (col, row) };
    let reversed = |line: usize, bit: usize| if which & bit == 0 { line } else { side - 1 - line };
    reversed(row, 4) * side + reversed(col, 2)
}

/// Something for each cell, such as a solution, as `turned` moves it.
pub fn turned_grid<T: Copy>(grid: &[T], which: usize) -> Vec<T> {
    let mut turned = grid.to_vec();
    (0..grid.len()).for_each(|cell| turned[moved(grid.len().isqrt(), which, cell)] = grid[cell]);
    turned
}

/// Turn or mirror image `0..8` of any puzzle, without its description.
pub fn turned(puzzle: &Puzzle, which: usize) -> Puzzle {
    let side = puzzle.side();
    let all_moved =
        |cells: &[usize]| cells.iter().map(|&it| moved(side, which, it)).collect::<Vec<_>>();
    let mut copy = match *puzzle.boxes() {
        Boxes::Rectangles { rows, cols } if which & 1 == 0 => Puzzle::with_boxes(rows, cols),
        Boxes::Rectangles { rows, cols } => Puzzle::with_boxes(cols, rows),
        _ => Puzzle::with_boxes(1, side),
    }
    .unwrap();
    if let Boxes::Irregular(regions) = puzzle.boxes() {
        copy.set_regions(&turned_grid(regions, which)).unwrap();
    }
    copy.set_diagonals(match (puzzle.diagonals(), which & 6) {
        (Diagonals::Main, 2 | 4) => Diagonals::Anti,
        (Diagonals::Anti, 2 | 4) => Diagonals::Main,
        (same, _) => same,
    });
    for cage in puzzle.cages() {
        let cells = all_moved(cage.cells());
        let new = cage.sum().map_or(Cage::sumless(cells.clone()), |sum| Cage::new(cells, sum));
        let new = new.with_repeats(cage.allows_repeats()).with_overlaps(cage.allows_overlaps());
        copy.add_cage(new).unwrap();
    }
    for (cell, digit) in turned_grid(puzzle.givens(), which).into_iter().enumerate() {
        copy.set_given(cell, digit).unwrap();
    }
    let has_square_boxes =
        matches!(puzzle.boxes(), Boxes::Rectangles { rows, cols } if rows == cols);
    for rule in puzzle.rules() {
        if rule.kind() == RuleKind::Windoku && !has_square_boxes && which & 6 != 0 {
            // Such windows lie nearer to the top left, so their mirror images must be stated.
            for window in oracle_rules::houses(puzzle, rule) {
                copy.add_rule(Rule::new(RuleKind::House, all_moved(&window))).unwrap();
            }
        } else {
            let new = Rule::new(rule.kind(), all_moved(rule.cells()));
            copy.add_rule(new.with_value(rule.value())).unwrap();
        }
    }
    copy
}
