//! Random irregular regions.
//!
//! Random shapes often have no solution, or one that takes long to find. So this starts from a
//! solved grid, and passes cells that hold the same digit round a ring of regions. Each region then
//! still has every digit once.

use super::context::Context;
use super::grid_spec::GridSpec;
use super::random::Random;
use super::settings::Settings;
use super::solution::random_solution;
use super::symmetry::Symmetry;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::{Diagonals, Error, Puzzle, Result, Rule, RuleKind};

/// How many rings are tried for each cell.
const RINGS_PER_CELL: usize = 6;
/// How many solutions are tried for regions of which at most one is a rectangle.
const TRIES: usize = 200;
/// The start for a 5x5 with both diagonals, on which [`blocks`] has no solution.
const CROSSED_FIVE: [usize; 25] =
    [0, 0, 0, 0, 1, 2, 2, 0, 1, 1, 2, 2, 3, 1, 1, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4];

/// A grid with the size, diagonals and rules of `model` and connected regions, and a solution of it.
pub fn random_regions(model: &GridSpec, ctx: &mut Context) -> Result<(Puzzle, Vec<u8>)> {
    let (side, mut grid) = (model.side, starting_grid(model)?);
    let spec = GridSpec::new(&grid, &Settings::default().with_symmetry(Symmetry::None))?;
    for _ in 0..TRIES {
        let solution = match random_solution(&spec, &mut ctx.rng, ctx.meter) {
            // That shows nothing about other regions.
            Err(Error::NoSolution(_) | Error::Unattainable(_)) => break,
            outcome => outcome?,
        };
        let mut regions = Regions::new(&spec, &solution);
        for _ in 0..RINGS_PER_CELL * solution.len() {
            ctx.meter.check()?;
            regions.pass_round(&spec.neighbours, &mut ctx.rng);
        }
        ctx.work += (RINGS_PER_CELL * solution.len()) as u64;
        if regions.cells.iter().filter(|&&cells| is_rectangle(cells, side)).count() <= 1 {
            grid.set_regions(&regions.numbers())?;
            return Ok((grid, solution));
        }
    }
    Err(Error::Unattainable(format!("found no irregular regions for this {side}x{side} grid")))
}

/// The usual boxes, or the model's own regions if it has rules, which may fit no others.
fn starting_grid(model: &GridSpec) -> Result<Puzzle> {
    let (side, blank) = (model.side, &model.blank);
    let is_connected = |&house: &CellSet| model.neighbours.parts(house).count() == 1;
    let has_regions =
        blank.box_of(0).is_some() && model.houses[..3 * side].iter().all(is_connected);
    let keeps_regions = has_regions && !blank.rules().is_empty();
    let mut grid = if keeps_regions { blank.bare() } else { Puzzle::with_side(side)? };
    grid.set_diagonals(blank.diagonals());
    if grid.box_of(0).is_none() {
        let is_crossed_five = side == 5 && blank.diagonals() == Diagonals::Both;
        grid.set_regions(&if is_crossed_five { CROSSED_FIVE.into() } else { blocks(side) })?;
    }
    // Windoku and disjoint groups follow the boxes, which are about to go, so each house is stated.
    for &(_, cells) in &blank.primitives().houses {
        grid.add_rule(Rule::new(RuleKind::House, cells))?;
    }
    let adds_houses =
        |kind| matches!(kind, RuleKind::House | RuleKind::Windoku | RuleKind::DisjointGroups);
    for rule in blank.rules().iter().filter(|rule| !adds_houses(rule.kind())) {
        grid.add_rule(rule.clone())?;
    }
    Ok(grid)
}

/// Regions to start from on a prime side: runs of a path that winds through bands of rows.
fn blocks(side: usize) -> Vec<usize> {
    let height = side.isqrt();
    let along = |&cell: &usize| {
        let (row, col) = (cell / side, cell % side);
        let band = row / height;
        let step = if band.is_multiple_of(2) { col } else { side - 1 - col };
        (band, step, if step.is_multiple_of(2) { row } else { side - row })
    };
    let mut path: Vec<usize> = (0..side * side).collect();
    path.sort_by_key(along);
    let mut regions = vec![0; path.len()];
    path.iter().enumerate().for_each(|(place, &cell)| regions[cell] = place / side);
    regions
}

fn is_rectangle(cells: CellSet, side: usize) -> bool {
    let lines = |line: &dyn Fn(usize) -> usize| cells.iter().map(line).collect::<CellSet>().len();
    lines(&|cell| cell / side) * lines(&|cell| cell % side) == side
}

struct Regions {
    cells: Vec<CellSet>,
    /// The cells of each digit.
    places: Vec<CellSet>,
}

impl Regions {
    fn new(spec: &GridSpec, solution: &[u8]) -> Self {
        let side = spec.side;
        let places = |digit| spec.cells.iter().filter(|&it| solution[it] == digit).collect();
        let cells = spec.houses[2 * side..3 * side].to_vec();
        Self { cells, places: (1..=side as u8).map(places).collect() }
    }

    fn holder(&self, cell: usize) -> usize {
        self.cells.iter().position(|cells| cells.contains(cell)).unwrap_or(0)
    }

    fn numbers(&self) -> Vec<usize> {
        (0..self.cells.len().pow(2)).map(|cell| self.holder(cell)).collect()
    }

    /// Each region of a random ring gives its cell of one digit to the next, if all stay connected.
    fn pass_round(&mut self, neighbours: &Neighbours, rng: &mut Random) {
        let places = self.places[rng.below(self.places.len())];
        let Some(ring) = self.ring(places, neighbours, rng) else { return };
        let givers = ring.iter().cycle().skip(ring.len() - 1);
        let changed: Vec<CellSet> = (ring.iter().zip(givers))
            .map(|(&taker, &giver)| (self.cells[taker] - places) | (self.cells[giver] & places))
            .collect();
        if changed.iter().all(|&cells| neighbours.parts(cells).count() == 1) {
            ring.iter().zip(changed).for_each(|(&region, cells)| self.cells[region] = cells);
        }
    }

    /// Regions of which each has its cell among `places` beside the next.
    fn ring(
        &self,
        places: CellSet,
        neighbours: &Neighbours,
        rng: &mut Random,
    ) -> Option<Vec<usize>> {
        let mut path = vec![rng.below(self.cells.len())];
        loop {
            let cells = self.cells[*path.last()?];
            let next = self.holder(rng.cell(neighbours.around(cells & places) - cells)?);
            match path.iter().position(|&region| region == next) {
                Some(start) => return Some(path.split_off(start)),
                None => path.push(next),
            }
        }
    }
}
