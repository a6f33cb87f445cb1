//! The setter's mode: local search over the layouts of one solution, toward those that cost the
//! solver most guesses.

use super::context::Context;
use super::grid_spec::{GridSpec, check_rules};
use super::random::Random;
use super::settings::Settings;
use super::signs::Signs;
use super::solved_grid::SolvedGrid;
use super::style::Style;
use super::swaps;
use super::symmetry::Symmetry;
use super::tiler::{CageLayout, Tiler};
use crate::limits::Meter;
use crate::logic::{Attempt, Ceiling, attempt};
use crate::puzzle::{CellSet, wording};
use crate::solver::Engine;
use crate::{Cage, Error, Puzzle, Result, Verdict};

/// What a layout costs besides its guesses, as a number of guesses.
const EFFORT_PER_LAYOUT: u64 = 20;
/// And what it costs to look for its trials.
const EFFORT_PER_TRIALS: u64 = 1000;
/// A layout is dropped if its verdict takes this many times the best count, and some more.
const MAX_GAIN: u64 = 16;
const SPARE_GUESSES: u64 = 1000;
/// Two cages are merged once in so many changes, and otherwise a patch is laid again.
const CHANGES_PER_MERGE: usize = 8;

pub fn harden(
    puzzle: &Puzzle,
    settings: &Settings,
    effort: u64,
    ctx: &mut Context,
) -> Result<Puzzle> {
    let Context { rng, engine, meter, .. } = ctx;
    check_rules(puzzle, |_| false, "hardened")?;
    let spec = spec_of(puzzle, settings)?;
    let layout = layout_of(puzzle, &spec)?;
    let solution = engine.solve_unique(puzzle, meter)?.into_unique()?;
    let givens = spec.cells.iter().filter(|&cell| puzzle.givens()[cell] != 0).collect();
    let solved = SolvedGrid::new(&spec, solution, givens, swaps::SMALL);
    let start = Rated { layout, guesses: meter.guesses() };
    let ceiling = (!settings.allows_any_trials(puzzle)).then(|| settings.trial_limit());
    let (best, current) = (start.clone(), start);
    let mut hardener =
        Hardener { solved: &solved, best, current, ceiling, keeps_rules_needed: true, rng, engine };
    match meter.within(effort, |meter| hardener.work(puzzle, meter)) {
        Ok(_) | Err(Error::Stopped(_)) => solved.puzzle(&hardener.best.layout, &Signs::default()),
        Err(error) => Err(error),
    }
}

/// By default a half turn is kept if the puzzle has one, and cages of the wished sizes can.
fn spec_of(puzzle: &Puzzle, settings: &Settings) -> Result<GridSpec> {
    let spec = |symmetry| GridSpec::new(puzzle, &settings.with_symmetry(symmetry));
    match settings.symmetry {
        Symmetry::Auto if Symmetry::HalfTurn.fits(puzzle) => {
            spec(Symmetry::HalfTurn).or_else(|_| spec(Symmetry::None))
        }
        Symmetry::Auto => spec(Symmetry::None),
        symmetry => spec(symmetry),
    }
}

/// The puzzle's cages, if they are a layout that the tiler can change.
fn layout_of(puzzle: &Puzzle, spec: &GridSpec) -> Result<CageLayout> {
    let layout: CageLayout = puzzle.cages().iter().map(Cage::cell_set).collect();
    let mut uncaged = spec.cells;
    for (index, (cage, &cells)) in puzzle.cages().iter().zip(&layout).enumerate() {
        let name = || cage.describe(index, spec.side);
        if cage.sum().is_none() || cage.allows_repeats() || !cells.is_subset(uncaged) {
            return Err(Error::Unsupported(format!(
                "{}: only cages with a sum, no repeats and no overlaps can be hardened",
                name()
            )));
        }
        if !spec.orbit(cells).all(|image| layout.contains(&image)) {
            let (name, symmetry) = (name(), spec.symmetry);
            return Err(Error::BadArgument(format!("{name} breaks the {symmetry} symmetry")));
        }
        uncaged -= cells;
    }
    match uncaged.first().map(|cell| wording::cell_name(cell, spec.side)) {
        Some(cell) => Err(Error::Unsupported(format!(
            "{cell} is in no cage; only cages that cover the grid can be hardened"
        ))),
        None => Ok(layout),
    }
}

#[derive(Clone)]
struct Rated {
    layout: CageLayout,
    guesses: u64,
}

struct Hardener<'a> {
    solved: &'a SolvedGrid<'a>,
    best: Rated,
    current: Rated,
    /// The limit on trials, if there is one to keep to.
    ceiling: Option<Ceiling<'a>>,
    keeps_rules_needed: bool,
    rng: &'a mut Random,
    engine: &'a mut Engine,
}

impl Hardener<'_> {
    /// Goes on until the meter stops it. Only what holds of the `start` is asked of the others.
    fn work(&mut self, start: &Puzzle, meter: &mut Meter) -> Result<()> {
        self.keeps_rules_needed = self.needs_its_rules(start, meter)?;
        if !self.is_under_ceiling(start, meter)? {
            self.ceiling = None;
        }
        loop {
            spend(EFFORT_PER_LAYOUT, meter)?;
            let Some(layout) = self.propose(meter)? else { continue };
            // Accepting a slightly easier layout lets the search leave a local maximum.
            let floor = self.best.guesses * 3 / 4;
            let Some(guesses) = self.rate(&layout, floor, meter)? else { continue };
            self.current = Rated { layout, guesses };
            if guesses >= self.best.guesses {
                self.best = self.current.clone();
            }
        }
    }

    fn propose(&mut self, meter: &Meter) -> Result<Option<CageLayout>> {
        let (layout, merges) =
            (self.current.layout.clone(), self.rng.below(CHANGES_PER_MERGE) == 0);
        let mut tiler = Tiler::new(self.solved, Style::FOR_HARDENING, self.rng, meter);
        let changed = match merges {
            true => tiler.merge(layout),
            false => tiler.retile(layout, self.solved.spec.cells)?,
        };
        let is_new =
            |layout: &CageLayout| layout.iter().any(|it| !self.current.layout.contains(it));
        Ok(changed.filter(|layout| is_new(layout) && self.solved.ambiguity(layout).is_none()))
    }

    /// The guesses that a layout needs, if it is unique and they reach `floor`. One count may be
    /// the search's bad luck, so this is the lesser of two views of the puzzle.
    fn rate(&mut self, layout: &[CellSet], floor: u64, meter: &mut Meter) -> Result<Option<u64>> {
        let puzzle = self.solved.puzzle(layout, &Signs::default())?;
        let Some(first) = self.prove(&puzzle, meter)?.filter(|&count| count >= floor) else {
            return Ok(None);
        };
        let second = self.prove(&complement(&puzzle)?, meter)?.unwrap_or(first);
        let will_do = second >= floor
            && (!self.keeps_rules_needed || self.needs_its_rules(&puzzle, meter)?)
            && self.is_under_ceiling(&puzzle, meter)?;
        Ok(will_do.then_some(first.min(second)))
    }

    fn needs_its_rules(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<bool> {
        Ok(self.solved.spare_rules(puzzle, self.engine, meter)?.is_empty())
    }

    fn is_under_ceiling(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<bool> {
        let Some(ceiling) = &self.ceiling else { return Ok(true) };
        if let Attempt::Solved(_) = attempt(puzzle, ceiling, None, meter)? {
            return Ok(true);
        }
        spend(EFFORT_PER_TRIALS, meter)?;
        let graded = attempt(puzzle, ceiling, Some(&self.solved.solution), meter)?;
        Ok(matches!(graded, Attempt::Solved(_)))
    }

    /// The guesses that prove a puzzle unique, if it is and they are not too many.
    fn prove(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<u64>> {
        let (before, most) = (meter.guesses(), self.best.guesses.saturating_mul(MAX_GAIN));
        let verdict = meter.within(most.saturating_add(SPARE_GUESSES), |meter| {
            self.engine.solve_unique(puzzle, meter)
        })?;
        Ok(matches!(verdict, Some(Verdict::Unique(_))).then(|| meter.guesses() - before))
    }
}

fn spend(effort: u64, meter: &mut Meter) -> Result<()> {
    Ok((0..effort).try_for_each(|_| meter.guess())?)
}

/// The same puzzle with its digits counted from the other end, and its cages in reverse. The
/// rules that can be hardened only make cells differ, so they hold of it too.
fn complement(puzzle: &Puzzle) -> Result<Puzzle> {
    let (mut other, pair) = (puzzle.blank(), puzzle.side() as u8 + 1);
    for cage in puzzle.cages().iter().rev() {
        let sum = cage.cells().len() as u32 * u32::from(pair) - cage.sum().unwrap_or(0);
        other.add_cage(Cage::new(cage.cells().iter().copied(), sum))?;
    }
    for (cell, &digit) in puzzle.givens().iter().enumerate().filter(|(_, digit)| **digit != 0) {
        other.set_given(cell, pair - digit)?;
    }
    Ok(other)
}
