//! Finds sums for a setter's cages, by a climb among the solutions that the layout allows.

use super::climb::{Outcome, SearchSpace, climb};
use super::context::Context;
use super::goal::{Goal, Miss};
use super::label::relabelled;
use super::settings::Settings;
use super::swaps::total;
use crate::logic::{Difficulty, difficulty};
use crate::puzzle::{CellSet, wording};
use crate::{DigitSet, Error, Puzzle, Result, Verdict};

/// The most guesses for one change of the solution, and for the verdict on a near miss.
const CHANGE_GUESSES: u64 = 200;
const VERDICT_GUESSES: u64 = 1000;
/// What a change costs for each cell.
const WORK_PER_CELL: u64 = 2;
/// A climb starts this many changes from the last, for each digit.
const SHUFFLES_PER_DIGIT: usize = 2;
/// A step is the best of a few changes. Each failure adds one more, up to this many.
const MOST_CHOICES: u32 = 6;

pub fn fill(layout: &Puzzle, settings: &Settings, ctx: &mut Context) -> Result<Puzzle> {
    let mut goal = Goal::new(settings, layout, &mut ctx.rng)?;
    let start = ctx.engine.solve(layout, ctx.meter)?;
    let blanks = layout.cages().iter().filter(|cage| cage.sum().is_none());
    let mut fills = Fills { layout, blanks: blanks.map(|it| it.cell_set()).collect(), start };
    let mut nearest = Nearest::default();
    while ctx.has_work_left() {
        match climb(&mut fills, &mut goal, ctx)? {
            Outcome::Found(mut puzzle) => {
                let solution = puzzle.description_mut().solution.take().unwrap_or_default();
                return relabelled(*puzzle, &solution, ctx.meter);
            }
            Outcome::Missed(Some((solution, _))) => nearest.note(&fills.puzzle(&solution)?, ctx)?,
            Outcome::Missed(None) => {}
        }
        if fills.blanks.is_empty() {
            break;
        }
    }
    let wishes = wording::join(goal.wishes(), "and");
    let with = if wishes.is_empty() { "" } else { " with " };
    let full = if fills.blanks.is_empty() { "every cage has its sum already, and " } else { "" };
    let cause = nearest.describe(goal.difficulty(), layout.side());
    Err(Error::Unattainable(format!("found no {goal} fill{with}{wishes}; {full}{cause}")))
}

struct Fills<'a> {
    layout: &'a Puzzle,
    /// The cages that have no sum yet.
    blanks: Vec<CellSet>,
    /// Where the last climb began.
    start: Vec<u8>,
}

impl SearchSpace for Fills<'_> {
    type State = Vec<u8>;

    fn propose(
        &mut self,
        best: Option<&(Vec<u8>, Miss)>,
        failures: u32,
        ctx: &mut Context,
    ) -> Result<Option<Vec<u8>>> {
        let everywhere = CellSet::all(self.start.len());
        let Some((solution, miss)) = best else {
            for _ in 0..SHUFFLES_PER_DIGIT * self.layout.side() {
                let changed = self.change(&self.start, everywhere, ctx)?;
                self.start = changed.unwrap_or_else(|| self.start.clone());
            }
            return Ok(Some(self.start.clone()));
        };
        let (cells, bias) = match *miss {
            Miss::Stuck { open, .. } => (open, 1),
            Miss::TooEasy { .. } => (everywhere, -1),
            Miss::Lacking { .. } => (everywhere, 0),
        };
        let mut choices = Vec::new();
        for _ in 0..(1 + failures).min(MOST_CHOICES) {
            choices.extend(self.change(solution, cells, ctx)?);
        }
        Ok(choices.into_iter().max_by_key(|choice| bias * self.extremeness(choice)))
    }

    fn puzzle(&self, solution: &Vec<u8>) -> Result<Puzzle> {
        let mut puzzle = self.layout.clone();
        for (index, cage) in self.layout.cages().iter().enumerate() {
            puzzle.set_sum(index, Some(total(cage.cell_set(), solution)))?;
        }
        puzzle.description_mut().solution = Some(solution.clone());
        Ok(puzzle)
    }
}

impl Fills<'_> {
    /// Another solution, with a new digit in one of `cells`. The old digit and the new are cleared
    /// from the grid, and then ever more digits, until the search can fill it again.
    fn change(&self, old: &[u8], cells: CellSet, ctx: &mut Context) -> Result<Option<Vec<u8>>> {
        let givens = self.layout.givens();
        let free: CellSet = cells.iter().filter(|&cell| givens[cell] == 0).collect();
        let Some(cell) = ctx.rng.cell(free) else { return Ok(None) };
        let mut others: Vec<u8> = (1..=self.layout.side() as u8).collect();
        others.retain(|&digit| digit != old[cell]);
        ctx.rng.shuffle(&mut others);
        for count in [1, 2, 4, others.len()] {
            let cleared: DigitSet = others.iter().take(count).copied().chain([old[cell]]).collect();
            let mut partial = self.layout.clone();
            for (kept, &digit) in old.iter().enumerate().filter(|(_, it)| !cleared.contains(**it)) {
                partial.set_given(kept, digit)?;
            }
            partial.set_given(cell, others[0])?;
            ctx.work += WORK_PER_CELL * old.len() as u64;
            match ctx.meter.within(CHANGE_GUESSES, |meter| ctx.engine.solve(&partial, meter)) {
                Err(Error::NoSolution(_)) => {}
                outcome => return outcome,
            }
        }
        Ok(None)
    }

    /// How far the new sums are from the middle. A very low or high sum has few combinations.
    fn extremeness(&self, solution: &[u8]) -> i64 {
        let pair = self.layout.side() as i64 + 1;
        let extremeness = |&cage: &CellSet| {
            let size = cage.len() as i64;
            100 * (2 * i64::from(total(cage, solution)) - size * pair).pow(2) / size.pow(2)
        };
        self.blanks.iter().map(extremeness).sum()
    }
}

/// The best results of the climbs that failed, for the error message.
#[derive(Default)]
struct Nearest {
    grades: Vec<Difficulty>,
    /// The fewest cells in which two solutions of a fill differed.
    ambiguous: Option<CellSet>,
}

impl Nearest {
    fn note(&mut self, puzzle: &Puzzle, ctx: &mut Context) -> Result<()> {
        match ctx.verdict(puzzle, VERDICT_GUESSES)? {
            Some(Verdict::Unique(solution)) => {
                self.grades.push(difficulty(puzzle, &solution, ctx.meter)?);
            }
            Some(Verdict::Multiple(one, other)) => {
                let cells = (0..one.len()).filter(|&cell| one[cell] != other[cell]).collect();
                self.ambiguous =
                    self.ambiguous.into_iter().chain([cells]).min_by_key(|it| it.len());
            }
            _ => {}
        }
        Ok(())
    }

    fn describe(&self, wanted: Difficulty, side: usize) -> String {
        let nearest = self.grades.iter().min_by_key(|&&it| (it as u8).abs_diff(wanted as u8));
        match (nearest, self.ambiguous) {
            (Some(&grade), _) if grade == wanted => {
                format!("{grade} fills were found, but none that met every wish")
            }
            (Some(grade), _) => format!("the nearest grade reached was {grade}"),
            (None, Some(cells)) => format!(
                "none was unique: even the best could be solved in two ways at {}; a split cage \
                 or a given there may help",
                wording::cell_list(cells, side)
            ),
            (None, None) => "none could be proven unique; smaller cages or givens may help".into(),
        }
    }
}
