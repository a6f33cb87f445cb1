//! Climbs from a random layout to one of the wanted grade.
//!
//! Where logic gets stuck, the cages there are laid again to give more away. If it finishes too
//! easily, cages are merged or laid again to give less. A change is kept unless it is a step back.
//! Logic that reaches the end proves the solution unique, so only `extreme` needs the search, and
//! then only its verdict.

use super::canvas::Canvas;
use super::dice::Dice;
use super::draft::{Draft, random_givens};
use super::fill::random_solution;
use super::settings::{Settings, Symmetry, describe};
use super::style::Style;
use super::tiler::{CageLayout, Tiler};
use crate::limits::Meter;
use crate::logic::{Attempt, Difficulty, grade_without_trial};
use crate::puzzle::{CellSet, wording};
use crate::solver::Engine;
use crate::{Error, Puzzle, Result};

/// The work that one call may do, in steps of the tiler.
const MAX_WORK: u64 = 8_000_000;
const WORK_PER_GUESS: u64 = 20;
/// What grading a layout costs for each cell and digit.
const WORK_PER_CANDIDATE: u64 = 2;
/// The most guesses for one verdict. It is far more than an ordinary `extreme` needs.
const VERDICT_GUESSES: u64 = 20_000;
/// A climb is given up after this many changes in a row that gain nothing.
const PATIENCE: u32 = 40;
/// A solution is given up sooner if it takes no layout at all, as when the cells that a symmetry
/// puts in the central cage repeat a digit.
const FIRST_PATIENCE: u32 = 3;
/// The style leans one step further for every so many setbacks, up to the most.
const SETBACKS_PER_LEAN: u32 = 2;
const MOST_LEAN: u32 = 5;
/// A layout that is too easy has two cages merged once in so many changes, and else a patch relaid.
const CHANGES_PER_MERGE: usize = 3;

pub fn generate(
    grid: &Puzzle,
    settings: &Settings,
    dice: &mut Dice,
    engine: &mut Engine,
    meter: &mut Meter,
) -> Result<Puzzle> {
    let canvas = Canvas::new(grid, settings)?;
    settings.check_givens(canvas.side)?;
    let target = settings.difficulty;
    let style = Style::place_of(target);
    let mut climber = Climber { target, style, hardest: None, work: 0, dice, engine, meter };
    while climber.may_go_on() {
        let solution = random_solution(&canvas, climber.dice, climber.meter)?;
        let givens = random_givens(&canvas, settings.givens, climber.dice);
        if let Some(puzzle) = climber.climb(&Draft::new(&canvas, solution, givens))? {
            return Ok(puzzle);
        }
    }
    Err(unattainable(&canvas, settings, climber.hardest))
}

fn unattainable(canvas: &Canvas, settings: &Settings, hardest: Option<Difficulty>) -> Error {
    let mut wishes = vec![format!("cages of {}", describe(&canvas.cage_sizes))];
    if settings.symmetry != Symmetry::None {
        wishes.push(format!("{} symmetry", settings.symmetry));
    }
    wishes.push(wording::count(settings.givens, "given"));
    let advice = match hardest {
        Some(hardest) => format!("the hardest found was {hardest}"),
        None => "other cage sizes, more givens or a higher difficulty may help".into(),
    };
    let (difficulty, side, wishes) =
        (settings.difficulty, canvas.side, wording::join(wishes, "and"));
    Error::Unattainable(format!(
        "found no {difficulty} {side}x{side} puzzle with {wishes}; {advice}"
    ))
}

/// How a layout misses the grade.
#[derive(Clone, Copy)]
enum Miss {
    /// It is too hard or not unique. Logic left these cells, with this many candidates in all.
    Stuck {
        open: CellSet,
        candidates: usize,
    },
    TooEasy {
        score: f64,
    },
}

impl Miss {
    /// Higher is nearer. Any puzzle is nearer than a layout that may not be one.
    fn nearness(self) -> f64 {
        match self {
            Self::Stuck { candidates, .. } => -(candidates as f64),
            Self::TooEasy { score } => score,
        }
    }
}

struct Climber<'a> {
    target: Difficulty,
    /// A place in [`Style::LADDER`]. It moves when a whole climb fails.
    style: usize,
    /// Of the puzzles that were too easy.
    hardest: Option<Difficulty>,
    /// Besides the meter's guesses.
    work: u64,
    dice: &'a mut Dice,
    engine: &'a mut Engine,
    meter: &'a mut Meter,
}

impl Climber<'_> {
    fn may_go_on(&self) -> bool {
        self.work + self.meter.guesses() * WORK_PER_GUESS < MAX_WORK
    }

    fn climb(&mut self, draft: &Draft) -> Result<Option<Puzzle>> {
        let mut best: Option<(CageLayout, Miss)> = None;
        let mut setbacks = 0;
        while setbacks < best.as_ref().map_or(FIRST_PATIENCE, |_| PATIENCE) && self.may_go_on() {
            self.meter.guess()?;
            setbacks += 1;
            let Some(layout) = self.propose(draft, best.as_ref(), setbacks)? else { continue };
            let puzzle = draft.puzzle(&layout)?;
            let Some(miss) = self.judge(&puzzle)? else { return Ok(Some(puzzle)) };
            let to_beat = best.as_ref().map_or(f64::MIN, |(_, best)| best.nearness());
            if miss.nearness() > to_beat {
                setbacks = 0;
            }
            if miss.nearness() >= to_beat {
                best = Some((layout, miss));
            }
        }
        self.style = match best {
            Some((_, Miss::TooEasy { .. })) => (self.style + 1).min(Style::LADDER.len() - 1),
            Some((_, Miss::Stuck { .. })) => self.style.saturating_sub(1),
            None => self.style,
        };
        Ok(None)
    }

    /// A layout that may be nearer than the best. The style leans further as setbacks mount.
    fn propose(
        &mut self,
        draft: &Draft,
        best: Option<&(CageLayout, Miss)>,
        setbacks: u32,
    ) -> Result<Option<CageLayout>> {
        let style = Style::LADDER[self.style];
        let push = (1 + setbacks / SETBACKS_PER_LEAN).min(MOST_LEAN) as i32;
        let style = match best {
            None => style,
            Some((_, Miss::Stuck { .. })) => style.leaning(push),
            Some((_, Miss::TooEasy { .. })) => style.leaning(-push),
        };
        let merges = self.dice.below(CHANGES_PER_MERGE) == 0;
        let mut tiler = Tiler::new(draft, style, self.dice, self.meter);
        let changed = match best.cloned() {
            None => tiler.lay()?,
            Some((layout, Miss::Stuck { open, .. })) => tiler.relay(layout, open)?,
            Some((layout, Miss::TooEasy { .. })) if merges => tiler.merge(layout),
            Some((layout, Miss::TooEasy { .. })) => tiler.relay(layout, draft.canvas.cells)?,
        };
        let mended = changed.map(|layout| tiler.mend(layout)).transpose()?.flatten();
        self.work += tiler.work;
        let is_new = |layout: &CageLayout| {
            best.is_none_or(|(old, _)| layout.iter().any(|cage| !old.contains(cage)))
        };
        Ok(mended.filter(is_new))
    }

    /// `None` if the puzzle is unique and has the grade.
    fn judge(&mut self, puzzle: &Puzzle) -> Result<Option<Miss>> {
        self.work += WORK_PER_CANDIDATE * (puzzle.cell_count() * puzzle.side()) as u64;
        let mut attempt = grade_without_trial(puzzle, self.target, None, self.meter)?;
        let mut solution = None;
        if self.target == Difficulty::Extreme && matches!(attempt, Attempt::Stuck { .. }) {
            solution = self.only_solution(puzzle)?;
        }
        if solution.is_some() {
            attempt = grade_without_trial(puzzle, self.target, solution.as_deref(), self.meter)?;
        }
        Ok(match attempt {
            Attempt::Solved(grade) if grade.difficulty == self.target => None,
            Attempt::Solved(grade) => {
                self.hardest = self.hardest.max(Some(grade.difficulty));
                Some(Miss::TooEasy { score: grade.score })
            }
            Attempt::Stuck { .. } if solution.is_some() => None,
            Attempt::Stuck { open, candidates } => {
                let candidates = candidates.iter().map(|digits| digits.len()).sum();
                Some(Miss::Stuck { open, candidates })
            }
        })
    }

    fn only_solution(&mut self, puzzle: &Puzzle) -> Result<Option<Vec<u8>>> {
        let verdict =
            self.meter.within(VERDICT_GUESSES, |meter| self.engine.solve_unique(puzzle, meter))?;
        Ok(verdict.and_then(|verdict| verdict.into_unique().ok()))
    }
}
