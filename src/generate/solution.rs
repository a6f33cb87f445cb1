//! Solutions for an empty grid. A random one is the first exact cover of a shuffled matrix.
//!
//! This is the plain search and not the solver's, so tuning the solver changes no seed's grid.

use super::grid_spec::GridSpec;
use super::random::Random;
use crate::dlx::{ItemId, NoPruner, Search};
use crate::limits::Meter;
use crate::puzzle::wording;
use crate::{Error, Result, Rule};
use std::collections::BTreeSet;

/// Irregular regions can lead a search far astray, so it starts again with ever more guesses.
const ROUNDS: u64 = 100;
const GUESSES_PER_CELL_AND_ROUND: u64 = 2;

pub fn random_solution(spec: &GridSpec, rng: &mut Random, meter: &mut Meter) -> Result<Vec<u8>> {
    let (cells, mut placements) = (spec.cells.len(), placements(spec));
    if !spec.blank.rules().is_empty() {
        fix_first_row(spec.side, &mut placements, rng);
    }
    let mut search = Search::<NoPruner>::default();
    for round in 1..=ROUNDS {
        rng.shuffle(&mut placements);
        link(spec, &placements, &mut search)?;
        let guesses = round * GUESSES_PER_CELL_AND_ROUND * cells as u64;
        match meter.within(guesses, |meter| Ok(search.next_cover(meter)?))? {
            Some(true) => return Ok(digits(spec, &placements, &search)),
            Some(false) => {
                return Err(Error::NoSolution(format!(
                    "no grid of digits fits {}",
                    describe(spec)
                )));
            }
            None => {}
        }
    }
    Err(Error::Unattainable(format!("found no grid of digits that fits {}", describe(spec))))
}

/// What the digits must fit.
fn describe(spec: &GridSpec) -> String {
    let kinds: BTreeSet<_> = spec.blank.rules().iter().map(Rule::kind).collect();
    let with = if kinds.is_empty() { "" } else { " with " };
    format!("these regions and diagonals{with}{}", wording::join(kinds, "and"))
}

/// Rules often leave no solution. The digits are interchangeable, so a proof of that need try only
/// one first row.
fn fix_first_row(side: usize, placements: &mut Vec<(usize, usize)>, rng: &mut Random) {
    let mut row: Vec<usize> = (0..side).collect();
    rng.shuffle(&mut row);
    placements.retain(|&(cell, digit)| row.get(cell).is_none_or(|&fixed| fixed == digit));
}

/// Every solution, of a grid that is small enough for that.
pub fn all_solutions(spec: &GridSpec, meter: &mut Meter) -> Result<Vec<Vec<u8>>> {
    let (placements, mut search) = (placements(spec), Search::default());
    link(spec, &placements, &mut search)?;
    let mut solutions = Vec::new();
    while search.next_cover(meter)? {
        solutions.push(digits(spec, &placements, &search));
    }
    Ok(solutions)
}

/// Each cell with each digit, from 0.
fn placements(spec: &GridSpec) -> Vec<(usize, usize)> {
    spec.cells.iter().flat_map(|cell| (0..spec.side).map(move |digit| (cell, digit))).collect()
}

fn digits(spec: &GridSpec, placements: &[(usize, usize)], search: &Search<NoPruner>) -> Vec<u8> {
    let mut solution = vec![0; spec.cells.len()];
    for (cell, digit) in search.links.taken().map(|taken| placements[taken as usize]) {
        solution[cell] = digit as u8 + 1;
    }
    solution
}

/// The items are the cells, and then each digit of each house. Each digit of each further pair of
/// peers is an item that may stay uncovered.
fn link(
    spec: &GridSpec,
    placements: &[(usize, usize)],
    search: &mut Search<NoPruner>,
) -> Result<()> {
    let (side, cells, houses) = (spec.side, spec.cells.len(), &spec.houses);
    let mut first_items = vec![Vec::new(); cells];
    for (index, house) in houses.iter().enumerate() {
        house.iter().for_each(|cell| first_items[cell].push(cells + index * side));
    }
    let (required, pairs) = (cells + houses.len() * side, spec.further_peers());
    for (index, pair) in pairs.iter().enumerate() {
        pair.iter().for_each(|&cell| first_items[cell].push(required + index * side));
    }
    search.links.reset(required as u32, (pairs.len() * side) as u32)?;
    let entries = placements.iter().map(|&(cell, _)| 1 + first_items[cell].len()).sum();
    search.links.reserve(placements.len(), entries)?;
    for &(cell, digit) in placements {
        let shared = first_items[cell].iter().map(|first| first + digit);
        search.links.add_option([cell].into_iter().chain(shared).map(|item| item as ItemId));
    }
    Ok(search.begin()?)
}
