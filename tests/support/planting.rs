//! A random solution of an empty grid whose rules are houses or are about pairs of cells.

use super::oracle;
use super::oracle_rules::{demands, pairs_of};
use super::random::{self, Rng};
use killer::{Boxes, Puzzle};
use rand::RngExt;

/// A bit for each digit, from 0.
type Digits = u32;

/// `None` if neither a short search nor a pattern gives one.
pub fn solution(rng: &mut Rng, puzzle: &Puzzle) -> Option<Vec<u8>> {
    let (side, search) = (puzzle.side(), Search::new(puzzle));
    let open = vec![(1 << side) - 1; side * side];
    let tries = if side > 9 { 2 } else { 30 };
    let found = (0..tries).find_map(|_| search.fill(rng, &open, &mut (2 * open.len())));
    found.or_else(|| {
        (0..side).map(|_| pattern(rng, puzzle)).find(|grid| oracle::is_solution(puzzle, grid))
    })
}

/// Each row is the first one shifted. In a large grid that keeps equal digits far apart.
fn pattern(rng: &mut Rng, puzzle: &Puzzle) -> Vec<u8> {
    let side = puzzle.side();
    let (step, first) = (rng.random_range(1..side), rng.random_range(0..side));
    let shift = |row: usize| match *puzzle.boxes() {
        Boxes::Rectangles { rows, cols } => row % rows * cols + row / rows,
        _ => 3 * row,
    };
    let digit = |cell: usize| (first + step * (shift(cell / side) + cell % side)) % side + 1;
    (0..side * side).map(|cell| digit(cell) as u8).collect()
}

struct Search {
    houses: Vec<Vec<usize>>,
    /// For each cell, the other cells, each with what it loses by each digit of the first.
    bans: Vec<Vec<(usize, Vec<Digits>)>>,
}

impl Search {
    fn new(puzzle: &Puzzle) -> Self {
        let (side, houses) = (puzzle.side(), oracle::houses(puzzle));
        let mut bans = vec![Vec::new(); side * side];
        let itself: Vec<Digits> = (0..side).map(|digit| 1 << digit).collect();
        for [a, b] in houses.iter().flat_map(|house| pairs_of(house)) {
            bans[a].push((b, itself.clone()));
            bans[b].push((a, itself.clone()));
        }
        let mut grid = vec![0; side * side];
        for demand in puzzle.rules().iter().flat_map(|rule| demands(puzzle, rule)) {
            let &[a, b] = &demand.cells[..] else { panic!("a rule is not about pairs") };
            let (mut by_a, mut by_b) = (vec![0; side], vec![0; side]);
            for (x, y) in (0..side * side).map(|both| (both / side, both % side)) {
                (grid[a], grid[b]) = (x as u8 + 1, y as u8 + 1);
                if demand.is_broken(&grid) {
                    by_a[x] |= 1 << y;
                    by_b[y] |= 1 << x;
                }
            }
            bans[a].push((b, by_a));
            bans[b].push((a, by_b));
        }
        Self { houses, bans }
    }

    fn fill(&self, rng: &mut Rng, open: &[Digits], budget: &mut usize) -> Option<Vec<u8>> {
        let unsolved = (0..open.len()).filter(|&cell| !open[cell].is_power_of_two());
        let Some(cell) = unsolved.min_by_key(|&cell| open[cell].count_ones()) else {
            return Some(open.iter().map(|digits| digits.ilog2() as u8 + 1).collect());
        };
        let digits = random::shuffled(rng, open.len().isqrt());
        digits.into_iter().filter(|digit| open[cell] >> digit & 1 == 1).find_map(|digit| {
            *budget = budget.checked_sub(1)?;
            let mut open = open.to_vec();
            self.narrow(&mut open, cell, 1 << digit)?;
            self.place_hidden_singles(&mut open)?;
            self.fill(rng, &open, budget)
        })
    }

    fn narrow(&self, open: &mut [Digits], cell: usize, kept: Digits) -> Option<()> {
        if open[cell] & !kept != 0 {
            open[cell] &= kept;
            let digit = open[cell].checked_ilog2()? as usize;
            if open[cell].is_power_of_two() {
                for (other, lost) in &self.bans[cell] {
                    self.narrow(open, *other, !lost[digit])?;
                }
            }
        }
        Some(())
    }

    fn place_hidden_singles(&self, open: &mut [Digits]) -> Option<()> {
        for house in &self.houses {
            let (mut once, mut twice) = (0, 0);
            for &cell in house {
                twice |= once & open[cell];
                once |= open[cell];
            }
            (once.count_ones() as usize == house.len()).then_some(())?;
            for &cell in house {
                if open[cell] & !twice != 0 {
                    self.narrow(open, cell, !twice)?;
                }
            }
        }
        Some(())
    }
}
