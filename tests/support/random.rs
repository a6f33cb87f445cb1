//! Seeded random puzzles under every rule, each laid over a known solution.

use super::{oracle, oracle_rules};
use killer::{Cage, Diagonals, Puzzle};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

pub type Rng = rand_pcg::Pcg64;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// An empty puzzle of this side under random rules, and one of its solutions.
pub fn rules(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let heights: Vec<usize> = (1..side).filter(|&rows| side.is_multiple_of(rows)).collect();
    let rows = *heights.choose(rng).unwrap();
    let mut puzzle = Puzzle::with_boxes(rows, side / rows).unwrap();
    let mut solution = grid(rng, rows, side / rows);
    if side <= 6 && rng.random_bool(0.4) {
        puzzle.set_diagonals(
            *[Diagonals::Main, Diagonals::Anti, Diagonals::Both].choose(rng).unwrap(),
        );
        solution = oracle::solutions(&puzzle, 50).choose(rng).unwrap().clone();
    }
    if rng.random_bool(0.25) {
        let mut regions: Vec<usize> =
            (0..side * side).map(|cell| puzzle.box_of(cell).unwrap_or(cell / side)).collect();
        // Two cells with one digit can trade regions and leave the solution whole.
        for _ in 0..side * side {
            let (a, b) = (rng.random_range(0..side * side), rng.random_range(0..side * side));
            if solution[a] == solution[b] {
                regions.swap(a, b);
            }
        }
        puzzle.set_regions(&regions).unwrap();
    }
    (puzzle, solution)
}

/// A full grid for boxes of this shape: a pattern with its digits, lines and bands shuffled.
pub fn grid(rng: &mut Rng, rows: usize, cols: usize) -> Vec<u8> {
    let side = rows * cols;
    let mut lines = |band: usize| -> Vec<usize> {
        let bands = shuffled(rng, side / band);
        let within = |first: usize| shuffled(rng, band).into_iter().map(move |i| first * band + i);
        bands.into_iter().flat_map(within).collect()
    };
    let (row_order, col_order) = (lines(rows), lines(cols));
    let digits = shuffled(rng, side);
    let digit = |row: usize, col: usize| digits[(row % rows * cols + row / rows + col) % side] + 1;
    (0..side * side)
        .map(|cell| digit(row_order[cell / side], col_order[cell % side]) as u8)
        .collect()
}

pub fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.shuffle(rng);
    order
}

/// Covers the grid with connected patches of different digits. Each aims at a size in `sizes`.
pub fn patches(
    rng: &mut Rng,
    solution: &[u8],
    sizes: std::ops::RangeInclusive<usize>,
) -> Vec<Vec<usize>> {
    let side = solution.len().isqrt();
    let mut free = shuffled(rng, solution.len());
    let mut patches = Vec::new();
    while let Some(first) = free.pop() {
        let mut patch = vec![first];
        for _ in 1..rng.random_range(sizes.clone()) {
            let joins = |&cell: &usize| {
                patch.iter().any(|&other| touch(side, cell, other))
                    && patch.iter().all(|&other| solution[other] != solution[cell])
            };
            patch.extend(free.iter().position(joins).map(|index| free.remove(index)));
        }
        patches.push(patch);
    }
    patches
}

/// Covers `puzzle` with plain cages that `solution` satisfies.
pub fn cover(
    rng: &mut Rng,
    puzzle: &mut Puzzle,
    solution: &[u8],
    sizes: std::ops::RangeInclusive<usize>,
) {
    for patch in patches(rng, solution, sizes) {
        let sum = oracle::total(&patch, solution);
        puzzle.add_cage(Cage::new(patch, sum)).unwrap();
    }
}

/// Adds sums that `solution` satisfies, each over a random half of the grid. They rule out little
/// until the grid is nearly full, so the search can do no better than to try most grids.
pub fn scatter(rng: &mut Rng, puzzle: &mut Puzzle, solution: &[u8], count: usize) {
    for _ in 0..count {
        let cells = shuffled(rng, solution.len()).split_off(solution.len() / 2);
        let sum = oracle::total(&cells, solution);
        puzzle.add_cage(Cage::new(cells, sum).with_repeats(true).with_overlaps(true)).unwrap();
    }
}

/// A puzzle with every kind of cage, gaps and givens, and one of its solutions.
pub fn puzzle(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let (mut puzzle, solution) = rules(rng, side);
    add_clues(rng, &mut puzzle, &solution);
    (puzzle, solution)
}

/// Adds cages of every kind and givens to an empty puzzle.
pub fn add_clues(rng: &mut Rng, puzzle: &mut Puzzle, solution: &[u8]) {
    let side = puzzle.side();
    let largest = rng.random_range(2..=if side > 9 { 3 } else { 5 });
    for patch in patches(rng, solution, 1..=largest) {
        let sum = oracle::total(&patch, solution);
        match rng.random_range(0..12) {
            0 => {}
            1 => puzzle.add_cage(Cage::sumless(patch)).unwrap(),
            2 => puzzle.add_cage(Cage::new(patch, sum).with_repeats(true)).unwrap(),
            _ => puzzle.add_cage(Cage::new(patch, sum)).unwrap(),
        }
    }
    for _ in 0..rng.random_range(0..3) {
        let cells = &shuffled(rng, side * side)[..rng.random_range(2..=side + 2)];
        let scattered = Cage::new(cells.iter().copied(), oracle::total(cells, solution));
        let repeats = !oracle::all_differ(cells, solution);
        puzzle.add_cage(scattered.with_repeats(repeats).with_overlaps(true)).unwrap();
    }
    let givens = rng.random_range(0..side) + if side > 9 { side * side / 4 } else { 0 };
    for &cell in &shuffled(rng, side * side)[..givens] {
        puzzle.set_given(cell, solution[cell]).unwrap();
    }
}

/// The puzzle with its cages replaced, or `None` if one of them is malformed. A sign stays if it
/// still has a cage on each side.
pub fn with_cages(puzzle: &Puzzle, cages: impl IntoIterator<Item = Cage>) -> Option<Puzzle> {
    let mut changed = puzzle.clone();
    while changed.remove_rule(0).is_ok() {}
    while changed.remove_cage(0).is_ok() {}
    cages.into_iter().try_for_each(|cage| changed.add_cage(cage)).ok()?;
    for rule in puzzle.rules() {
        assert!(changed.add_rule(rule.clone()).is_ok() || oracle_rules::is_sign(rule));
    }
    Some(changed)
}

pub fn with_sum(cage: &Cage, sum: u32) -> Cage {
    Cage::new(cage.cells().iter().copied(), sum)
        .with_repeats(cage.allows_repeats())
        .with_overlaps(cage.allows_overlaps())
}

/// The puzzle with one sum a little off, which mostly leaves it without a solution.
pub fn mistype_sum(rng: &mut Rng, puzzle: &Puzzle) -> Puzzle {
    let attempt = |_| {
        let mut cages = puzzle.cages().to_vec();
        let cage = cages.get_mut(rng.random_range(0..puzzle.cages().len().max(1)))?;
        let slip = *[-3, -2, -1, 1, 2, 3].choose(rng)?;
        *cage = with_sum(cage, cage.sum()?.checked_add_signed(slip)?);
        with_cages(puzzle, cages)
    };
    (0..100).find_map(attempt).unwrap_or_else(|| puzzle.clone())
}

/// The puzzle with two unequal sums in each other's places.
pub fn swap_sums(rng: &mut Rng, puzzle: &Puzzle) -> Puzzle {
    let attempt = |_| {
        let mut cages = puzzle.cages().to_vec();
        let &[a, b] = shuffled(rng, cages.len()).first_chunk()?;
        let (first, second) = (cages[a].sum()?, cages[b].sum()?);
        (cages[a], cages[b]) = (with_sum(&cages[a], second), with_sum(&cages[b], first));
        with_cages(puzzle, cages).filter(|_| first != second)
    };
    (0..100).find_map(attempt).unwrap_or_else(|| puzzle.clone())
}

pub fn remove_cages(rng: &mut Rng, puzzle: &Puzzle, count: usize) -> Puzzle {
    let mut changed = puzzle.clone();
    for _ in 0..count.min(puzzle.cages().len()) {
        changed.remove_cage(rng.random_range(0..changed.cages().len())).unwrap();
    }
    changed
}

/// Small puzzles under every rule, a third of them mistyped, each with all of its solutions.
pub fn small_cases(seed: u64, count: usize) -> impl Iterator<Item = (Puzzle, Vec<Vec<u8>>)> {
    const MOST_SOLUTIONS: usize = 1000;
    let mut rng = rng(seed);
    let cases = (0..).map(move |index| {
        let (mut case, _) = puzzle(&mut rng, [4, 4, 5, 6][index % 4]);
        case = remove_cages(&mut rng, &case, index % 5);
        if index % 3 == 0 {
            case = mistype_sum(&mut rng, &case);
        }
        let solutions = oracle::solutions(&case, MOST_SOLUTIONS);
        (case, solutions)
    });
    cases.filter(|(_, solutions)| solutions.len() < MOST_SOLUTIONS).take(count)
}

/// As `cover`, but corners are filled first, so that few patches end up small. Small ones give
/// much away, which makes these puzzles far harder.
pub fn cover_tightly(
    rng: &mut Rng,
    puzzle: &mut Puzzle,
    solution: &[u8],
    sizes: std::ops::RangeInclusive<usize>,
) {
    let side = puzzle.side();
    let mut free = shuffled(rng, solution.len());
    while !free.is_empty() {
        let mut patch: Vec<usize> = Vec::new();
        for _ in 0..rng.random_range(sizes.clone()) {
            let joins = |&index: &usize| {
                (patch.is_empty() || patch.iter().any(|&other| touch(side, free[index], other)))
                    && patch.iter().all(|&other| solution[other] != solution[free[index]])
            };
            let room = |&index: &usize| {
                free.iter().filter(|&&other| touch(side, free[index], other)).count()
            };
            patch.extend(
                (0..free.len()).filter(joins).min_by_key(room).map(|index| free.remove(index)),
            );
        }
        let sum = oracle::total(&patch, solution);
        puzzle.add_cage(Cage::new(patch, sum)).unwrap();
    }
}

pub fn touch(side: usize, a: usize, b: usize) -> bool {
    (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
}

/// The puzzle with the sums that `sum` gives for each cage's index and old sum, and no description.
pub fn with_sums(puzzle: &Puzzle, sum: impl Fn(usize, Option<u32>) -> Option<u32>) -> Puzzle {
    let cages = puzzle.cages().iter().enumerate().map(|(index, old)| {
        let cells = old.cells().to_vec();
        let new =
            sum(index, old.sum()).map_or(Cage::sumless(cells.clone()), |it| Cage::new(cells, it));
        new.with_repeats(old.allows_repeats()).with_overlaps(old.allows_overlaps())
    });
    let mut changed = with_cages(puzzle, cages).unwrap();
    *changed.description_mut() = Default::default();
    changed
}
