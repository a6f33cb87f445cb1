//! Plain-looking puzzles of any size on which a search alone would take for ever.

use super::oracle;
use super::random::{self, Rng};
use killer::{Cage, Diagonals, Puzzle, Solver};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// An empty grid with the usual boxes, and one of its solutions.
fn plain(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap();
    (Puzzle::with_boxes(rows, side / rows).unwrap(), random::grid(rng, rows, side / rows))
}

/// Each cell's sign in some houses of one kind less some of another.
fn signs(rng: &mut Rng, puzzle: &Puzzle) -> Vec<i32> {
    let (houses, side) = (oracle::houses(puzzle), puzzle.side());
    let mut signs = vec![0; side * side];
    let kinds = houses.len() / side;
    for (kind, sign) in random::shuffled(rng, kinds).into_iter().zip([1, -1]) {
        let count = rng.random_range(if sign > 0 { 2 } else { 0 }..=side / 2);
        for house in &random::shuffled(rng, side)[..count] {
            houses[house * kinds + kind].iter().for_each(|&cell| signs[cell] += sign);
        }
    }
    signs
}

/// Cages that cover some houses less others, but for `gaps` cells. The first puzzle has a solution.
/// The second has sums that leave the gaps just less than any digits could make.
pub fn wrong_combination(rng: &mut Rng, side: usize, gaps: usize) -> (Puzzle, Puzzle) {
    loop {
        if let Some(both) = try_wrong_combination(rng, side, gaps) {
            return both;
        }
    }
}

fn try_wrong_combination(rng: &mut Rng, side: usize, gaps: usize) -> Option<(Puzzle, Puzzle)> {
    let (mut sound, solution) = plain(rng, side);
    let mut signs = signs(rng, &sound);
    let mut excess = 1;
    let cells = random::shuffled(rng, side * side).into_iter().filter(|&cell| signs[cell] != 0);
    for gap in cells.take(gaps).collect::<Vec<_>>() {
        let least = if std::mem::take(&mut signs[gap]) > 0 { 1 } else { side as i32 };
        excess += (i32::from(solution[gap]) - least).abs();
    }
    for patch in random::patches(rng, &solution, 4..=8) {
        for sign in [1, -1] {
            let cells: Vec<_> = patch.iter().copied().filter(|&cell| signs[cell] == sign).collect();
            if !cells.is_empty() {
                sound.add_cage(Cage::new(cells.clone(), oracle::total(&cells, &solution))).unwrap();
            }
        }
    }
    let mut cages = sound.cages().to_vec();
    for _ in 0..excess {
        let cage = cages.get_mut(rng.random_range(0..sound.cages().len().max(1)))?;
        *cage = random::with_sum(cage, cage.sum()?.checked_add_signed(signs[cage.cells()[0]])?);
    }
    Some((sound.clone(), random::with_cages(&sound, cages)?))
}

/// Cages that cover some rows but for the `lowest` digits of each. The second puzzle leaves those
/// cells 1 too few, though they could make it if their digits did not have to differ.
pub fn crowded_gaps(rng: &mut Rng, side: usize, lowest: u8) -> (Puzzle, Puzzle) {
    let (mut sound, solution) = plain(rng, side);
    let covered = side * rng.random_range(3..=side - 3);
    for mut cells in random::patches(rng, &solution, 4..=8) {
        cells.retain(|&cell| cell < covered && solution[cell] > lowest);
        if !cells.is_empty() {
            sound.add_cage(Cage::new(cells.clone(), oracle::total(&cells, &solution))).unwrap();
        }
    }
    let headroom = |&index: &usize| {
        let cage = &sound.cages()[index];
        (1..=side as u32).rev().take(cage.cells().len()).sum::<u32>() - cage.sum().unwrap()
    };
    let roomiest = (0..sound.cages().len()).max_by_key(headroom);
    let raise = |cage, sum: Option<u32>| Some(sum? + u32::from(Some(cage) == roomiest));
    let broken = random::with_sums(&sound, raise);
    (sound, broken)
}

/// An empty jigsaw, made by so many trades of cells between the usual boxes or rows. Its regions
/// stay connected. It may have no solution.
pub fn jigsaw(rng: &mut Rng, side: usize, trades: usize) -> Puzzle {
    let (mut puzzle, _) = plain(rng, side);
    let mut regions: Vec<_> =
        (0..side * side).map(|cell| puzzle.box_of(cell).unwrap_or(cell / side)).collect();
    let mut made = 0;
    for _ in 0..100 * trades {
        let [a, b] = [(); 2].map(|()| rng.random_range(0..side));
        let pair =
            [(a, b), (b, a)].map(|(own, other)| border(&regions, own, other).choose(rng).copied());
        if let [Some(one), Some(other)] = pair
            && a != b
        {
            regions.swap(one, other);
            if is_connected(&regions, a) && is_connected(&regions, b) {
                made += 1;
            } else {
                regions.swap(one, other);
            }
        }
        if made == trades {
            break;
        }
    }
    puzzle.set_regions(&regions).unwrap();
    puzzle
}

fn cells_of(regions: &[usize], region: usize) -> Vec<usize> {
    (0..regions.len()).filter(|&cell| regions[cell] == region).collect()
}

/// The cells of region `own` that touch the `other`.
fn border(regions: &[usize], own: usize, other: usize) -> Vec<usize> {
    let (side, others) = (regions.len().isqrt(), cells_of(regions, other));
    let touches = |&cell: &usize| others.iter().any(|&it| random::touch(side, cell, it));
    cells_of(regions, own).into_iter().filter(touches).collect()
}

fn is_connected(regions: &[usize], region: usize) -> bool {
    let mut rest = cells_of(regions, region);
    let mut edge = rest.split_off(rest.len() - 1);
    while let Some(cell) = edge.pop() {
        edge.extend(rest.extract_if(.., |&mut it| random::touch(regions.len().isqrt(), cell, it)));
    }
    rest.is_empty()
}

/// A finished puzzle of up to 9x9, with boxes, with none or with a jigsaw, and half the time with
/// diagonals. Its cages are in reading order, as a setter types them.
pub fn small_draft(rng: &mut Rng) -> Puzzle {
    loop {
        let side = *[6, 7, 8, 9, 9, 9, 9].choose(rng).unwrap();
        let mut puzzle = match rng.random_range(0..3) {
            0 => Puzzle::with_side(side).unwrap(),
            1 => Puzzle::with_boxes(1, side).unwrap(),
            _ => jigsaw(rng, side, 30),
        };
        puzzle.set_diagonals(*[Diagonals::None, Diagonals::Both].choose(rng).unwrap());
        let mut seeded = puzzle.clone();
        for (cell, digit) in random::shuffled(rng, side * side).into_iter().zip(1..side as u8) {
            seeded.set_given(cell, digit).unwrap();
        }
        if let Ok(solution) = Solver::new().solve(&seeded) {
            let sizes = 2..=rng.random_range(3..=6);
            random::cover_tightly(rng, &mut puzzle, &solution, sizes);
            let mut cages = puzzle.cages().to_vec();
            cages.sort_by_key(|cage| cage.cells()[0]);
            return random::with_cages(&puzzle, cages).unwrap();
        }
    }
}

/// The first fifth to nine tenths of its cages.
pub fn half_typed(rng: &mut Rng, puzzle: &Puzzle) -> Puzzle {
    let count = puzzle.cages().len() * rng.random_range(20..=90) / 100;
    random::with_cages(puzzle, puzzle.cages()[..count.max(2)].to_vec()).unwrap()
}

/// One sum is a little off, or less often two have changed places.
pub fn mistyped(rng: &mut Rng, puzzle: &Puzzle) -> Puzzle {
    let slip = if rng.random_bool(0.7) { random::mistype_sum } else { random::swap_sums };
    slip(rng, puzzle)
}

/// An empty jigsaw with both diagonals.
pub fn crossed_jigsaw(rng: &mut Rng, side: usize) -> Puzzle {
    let trades = *[3, 10, 30, 100, 300].choose(rng).unwrap();
    let mut puzzle = jigsaw(rng, side, trades);
    puzzle.set_diagonals(Diagonals::Both);
    puzzle
}
