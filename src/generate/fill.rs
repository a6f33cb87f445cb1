//! Finds sums for a setter's cages, by a climb among the solutions that the layout allows.
//!
//! The cages beside signs are withheld: they get no sum until climbs without them have failed.

use super::climb::{Outcome, SearchSpace, climb};
use super::context::Context;
use super::goal::{Assessment, Goal, Miss, Stage};
use super::label::relabelled;
use super::settings::Settings;
use super::swaps::total;
use crate::logic::{Difficulty, difficulty};
use crate::puzzle::{CellSet, wording};
use crate::{DigitSet, Error, Puzzle, Result, Verdict};
use std::ops::Range;

/// The most guesses for one change of the solution, and for the verdict on a near miss.
const CHANGE_GUESSES: u64 = 200;
const VERDICT_GUESSES: u64 = 1000;
/// What a change costs for each cell.
const WORK_PER_CELL: u64 = 2;
/// A climb starts this many changes from the last, for each digit.
const SHUFFLES_PER_DIGIT: usize = 2;
/// A step is the best of a few changes. Each failure adds one more, up to this many.
const MOST_CHOICES: u32 = 6;
/// The withheld cages get their sums one by one, between these percentages of the work.
const RELEASES: Range<usize> = 30..75;
/// A small grid is well searched long before that, so one is also due after each so many climbs.
const CLIMBS_PER_RELEASE: usize = 20;

pub fn fill(layout: &Puzzle, settings: &Settings, ctx: &mut Context) -> Result<Puzzle> {
    let mut goal = Goal::new(settings, layout)?;
    if settings.greater_than && !layout.rules().iter().any(|rule| rule.kind().is_sign()) {
        let cause = "a fill adds no signs, so a Greater-Than needs a layout that has some";
        return Err(Error::BadArgument(cause.into()));
    }
    let (start, mut nearest) = (ctx.engine.solve(layout, ctx.meter)?, Nearest::default());
    for stage in goal.stages() {
        ctx.begin_stage();
        goal.enter(stage, &mut ctx.rng);
        let fills = Fills::new(layout, start.clone());
        if let Some(mut puzzle) = fills.seek(&mut goal, stage, &mut nearest, ctx)? {
            let solution = puzzle.description_mut().solution.take().unwrap_or_default();
            return relabelled(puzzle, &solution, ctx.meter);
        }
    }
    let wishes = wording::join(goal.wishes(), "and");
    let with = if wishes.is_empty() { "" } else { " with " };
    let is_full = layout.cages().iter().all(|cage| cage.sum().is_some());
    let full = if is_full { "every cage has its sum already, and " } else { "" };
    let cause = nearest.describe(goal.difficulty(), layout.side());
    Err(Error::Unattainable(format!("found no {goal} fill{with}{wishes}; {full}{cause}")))
}

struct Fills<'a> {
    layout: &'a Puzzle,
    /// The cages that get a sum, by index.
    blanks: Vec<usize>,
    /// The sumless cages beside signs: those that still get no sum, and those that now do.
    withheld: Vec<usize>,
    released: Vec<usize>,
    /// Where the last climb began.
    start: Vec<u8>,
}

impl SearchSpace for Fills<'_> {
    type State = Vec<u8>;

    fn propose(
        &mut self,
        best: Option<(&Vec<u8>, Miss)>,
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
        let (cells, bias) = match miss {
            Miss::Stuck { open, .. } => (open, 1),
            Miss::TooEasy { .. } => (everywhere, -1),
            Miss::Lacking | Miss::SpareRules { .. } => (everywhere, 0),
        };
        let mut choices = Vec::new();
        for _ in 0..(1 + failures).min(MOST_CHOICES) {
            choices.extend(self.change(solution, cells, ctx)?);
        }
        Ok(choices.into_iter().max_by_key(|choice| bias * self.extremeness(choice)))
    }

    fn puzzle(&self, solution: &Vec<u8>) -> Result<Puzzle> {
        let mut puzzle = self.layout.clone();
        for &cage in &self.blanks {
            puzzle.set_sum(cage, Some(total(self.cells_of(cage), solution)))?;
        }
        puzzle.description_mut().solution = Some(solution.clone());
        Ok(puzzle)
    }
}

impl<'a> Fills<'a> {
    fn new(layout: &'a Puzzle, start: Vec<u8>) -> Self {
        let sumless =
            (0..layout.cages().len()).filter(|&cage| layout.cages()[cage].sum().is_none());
        let (withheld, blanks) = sumless.partition(|&cage| layout.has_sign_beside(cage));
        Self { layout, blanks, withheld, released: Vec::new(), start }
    }

    /// Climbs until the goal is met, or the stage is over.
    fn seek(
        mut self,
        goal: &mut Goal,
        stage: Stage,
        nearest: &mut Nearest,
        ctx: &mut Context,
    ) -> Result<Option<Puzzle>> {
        let mut stuck_climbs = 0;
        while stage.goes_on(ctx) {
            match climb(&mut self, goal, ctx)? {
                Outcome::Found(puzzle) => {
                    return self.without_spare_sums(*puzzle, goal, ctx).map(Some);
                }
                Outcome::Missed(Some((solution, miss))) => {
                    nearest.note(&self.puzzle(&solution)?, ctx)?;
                    if let Miss::Stuck { open, .. } = miss {
                        stuck_climbs += 1;
                        self.release(open, stuck_climbs, ctx);
                    }
                }
                Outcome::Missed(None) => {}
            }
            if self.blanks.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    fn cells_of(&self, cage: usize) -> CellSet {
        self.layout.cages()[cage].cell_set()
    }

    /// Gives sums to as many withheld cages as are due, first to those with most `open` cells. One
    /// is due at once if there is no other sum to choose.
    fn release(&mut self, open: CellSet, stuck_climbs: usize, ctx: &mut Context) {
        let all = self.withheld.len() + self.released.len();
        let due =
            (all * ctx.percent_done().saturating_sub(RELEASES.start)).div_ceil(RELEASES.len());
        while self.released.len() < due.max(stuck_climbs / CLIMBS_PER_RELEASE)
            || self.blanks.is_empty()
        {
            ctx.rng.shuffle(&mut self.withheld);
            let open_cells = |&at: &usize| (self.cells_of(self.withheld[at]) & open).len();
            let Some(place) = (0..self.withheld.len()).max_by_key(open_cells) else { return };
            let cage = self.withheld.swap_remove(place);
            self.released.push(cage);
            self.blanks.push(cage);
        }
    }

    /// Takes back each released sum without which the puzzle still meets the goal.
    fn without_spare_sums(
        &mut self,
        mut puzzle: Puzzle,
        goal: &mut Goal,
        ctx: &mut Context,
    ) -> Result<Puzzle> {
        let mut place = 0;
        while let Some(&cage) = self.released.get(place) {
            let mut fewer = puzzle.clone();
            fewer.set_sum(cage, None)?;
            if let Assessment::Missed(_) = goal.assess(&fewer, ctx)? {
                place += 1;
            } else {
                // The path of the grade has changed, so those that had to stay are tried again.
                self.released.remove(place);
                (puzzle, place) = (fewer, 0);
            }
        }
        Ok(puzzle)
    }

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
        let extremeness = |cage: CellSet| {
            let size = cage.len() as i64;
            100 * (2 * i64::from(total(cage, solution)) - size * pair).pow(2) / size.pow(2)
        };
        self.blanks.iter().map(|&cage| extremeness(self.cells_of(cage))).sum()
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
