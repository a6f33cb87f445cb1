//! The rules written out plainly, and brute force on top of them.

use super::oracle_rules::{self, Demand};
use killer::{Boxes, Cage, Diagonals, Puzzle};

/// The cells of every house.
pub fn houses(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let side = puzzle.side();
    let cells_where = |test: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
        (0..side * side).filter(|cell| test(cell / side, cell % side)).collect()
    };
    let mut houses = Vec::new();
    for i in 0..side {
        houses.push(cells_where(&|row, _| row == i));
        houses.push(cells_where(&|_, col| col == i));
        match puzzle.boxes() {
            Boxes::Rectangles { rows, cols } => {
                houses.push(cells_where(&|row, col| row / rows * (side / cols) + col / cols == i));
            }
            Boxes::Irregular(regions) => {
                houses.push(cells_where(&|row, col| regions[row * side + col] == i));
            }
            _ => {}
        }
    }
    if matches!(puzzle.diagonals(), Diagonals::Main | Diagonals::Both) {
        houses.push(cells_where(&|row, col| row == col));
    }
    if matches!(puzzle.diagonals(), Diagonals::Anti | Diagonals::Both) {
        houses.push(cells_where(&|row, col| row + col == side - 1));
    }
    houses.extend(puzzle.rules().iter().flat_map(|rule| oracle_rules::houses(puzzle, rule)));
    houses
}

/// The houses, and the cages without repeats.
pub fn distinct_groups(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let cages = puzzle.cages().iter().filter(|cage| !cage.allows_repeats());
    houses(puzzle).into_iter().chain(cages.map(|cage| cage.cells().to_vec())).collect()
}

pub fn total(cells: &[usize], grid: &[u8]) -> u32 {
    cells.iter().map(|&cell| u32::from(grid[cell])).sum()
}

pub fn all_differ(cells: &[usize], grid: &[u8]) -> bool {
    (0..cells.len()).all(|i| cells[..i].iter().all(|&other| grid[other] != grid[cells[i]]))
}

/// Whether `grid` is full and keeps every rule.
pub fn is_solution(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let mut cages = puzzle.cages().iter();
    grid.len() == puzzle.cell_count()
        && grid.iter().all(|&digit| (1..=puzzle.side()).contains(&digit.into()))
        && (puzzle.givens().iter().zip(grid)).all(|(&given, &digit)| given == 0 || given == digit)
        && distinct_groups(puzzle).iter().all(|cells| all_differ(cells, grid))
        && cages.all(|cage| cage.sum().is_none_or(|sum| sum == total(cage.cells(), grid)))
        && puzzle.rules().iter().all(|rule| oracle_rules::keeps(puzzle, rule, grid))
}

/// Up to `limit` solutions in rising order, by trying every digit in every cell.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let rules = puzzle.rules().iter();
    let demands: Vec<Demand> = rules.flat_map(|rule| oracle_rules::demands(puzzle, rule)).collect();
    solutions_under(puzzle, &demands, limit)
}

/// As `solutions`, but the puzzle's rules give only their houses, and `demands` the rest.
pub fn solutions_under(puzzle: &Puzzle, demands: &[Demand], limit: usize) -> Vec<Vec<u8>> {
    let mut peers = vec![Vec::new(); puzzle.cell_count()];
    for group in distinct_groups(puzzle) {
        for &cell in &group {
            peers[cell].extend(group.iter().filter(|&&other| other != cell));
        }
    }
    for own in &mut peers {
        own.sort_unstable();
        own.dedup();
    }
    let cages_of = |cell| puzzle.cages().iter().filter(|it| it.cells().contains(&cell)).collect();
    let cages = (0..puzzle.cell_count()).map(cages_of).collect();
    let demands_on = |cell| demands.iter().filter(|it| it.cells.contains(&cell)).collect();
    let mut search = BruteForce {
        puzzle,
        peers,
        cages,
        demands: (0..puzzle.cell_count()).map(demands_on).collect(),
        limit,
        grid: puzzle.givens().to_vec(),
        found: Vec::new(),
    };
    search.fill(0);
    search.found
}

struct BruteForce<'a> {
    puzzle: &'a Puzzle,
    peers: Vec<Vec<usize>>,
    cages: Vec<Vec<&'a Cage>>,
    demands: Vec<Vec<&'a Demand>>,
    limit: usize,
    grid: Vec<u8>,
    found: Vec<Vec<u8>>,
}

impl BruteForce<'_> {
    fn fill(&mut self, cell: usize) {
        if cell == self.grid.len() {
            return self.found.push(self.grid.clone());
        }
        let given = self.grid[cell];
        for digit in (1..=self.puzzle.side() as u8).filter(|&digit| given == 0 || given == digit) {
            self.grid[cell] = digit;
            if self.found.len() < self.limit && self.fits(cell) {
                self.fill(cell + 1);
            }
        }
        self.grid[cell] = given;
    }

    fn fits(&self, cell: usize) -> bool {
        self.peers[cell].iter().all(|&peer| self.grid[peer] != self.grid[cell])
            && !self.demands[cell].iter().any(|demand| demand.is_broken(&self.grid))
            && self.cages[cell].iter().all(|cage| {
                let empty =
                    cage.cells().iter().filter(|&&cell| self.grid[cell] == 0).count() as u32;
                let placed = total(cage.cells(), &self.grid);
                let reach = placed + empty..=placed + empty * self.puzzle.side() as u32;
                cage.sum().is_none_or(|sum| reach.contains(&sum))
            })
    }
}
