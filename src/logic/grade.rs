//! A score and a difficulty, from the path of the easiest steps.

use super::board::{Board, Layout};
use super::choose::{Choice, EasiestPath};
use super::find::{LADDER, chain_step, effort_of_last_resort, last_resort};
use super::reason::Deduction;
use super::technique::Technique;
use crate::limits::Meter;
use crate::puzzle::{CellSet, wording};
use crate::{DigitSet, Error, Puzzle, Result};
use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

/// A step with no alternative takes this many times its effort more than one among very many.
const SCARCITY: u64 = 3;
/// The hardest step counts this many times more.
const PEAK: u64 = 8;
/// The work that scores 50.
const MIDPOINT: u64 = 1500;
/// Fitted to generated 9x9s: a path has about this much work, and so many times its hardest step.
const USUAL_WORK: u64 = 400;
const USUAL_STEPS: u64 = 37;
/// The scores at which `Medium`, `Hard` and `Expert` begin. `Extreme` begins at 100.
const BANDS: [f64; 3] = [33.0, 47.0, 62.0];

/// How hard a puzzle is for a person. It displays as its name, and parses from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Difficulty {
    /// Singles, cage sums and the plain rule of 45, with many ways forward.
    Easy = 1,
    /// Needs pencil marks and the commoner patterns.
    Medium = 2,
    /// Needs virtual cages or cages played against each other, or has few ways forward.
    Hard = 3,
    /// Needs the hardest techniques, or many hard steps, but no trial.
    Expert = 4,
    /// Needs a trial.
    Extreme = 5,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::Easy => c"easy",
            Self::Medium => c"medium",
            Self::Hard => c"hard",
            Self::Expert => c"expert",
            Self::Extreme => c"extreme",
        }
    }

    pub(crate) fn of_score(score: f64) -> Self {
        Self::ALL.into_iter().find(|band| score < band.scores().end).unwrap_or(Self::Extreme)
    }

    /// The scores of the puzzles that have this difficulty.
    pub(crate) fn scores(self) -> std::ops::Range<f64> {
        let edges = [0.0, BANDS[0], BANDS[1], BANDS[2], 100.0, 200.0];
        edges[self as usize - 1]..edges[self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_named = |difficulty: &Self| difficulty.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let names = wording::join(Self::ALL, "or");
            Error::BadArgument(format!("{name:?} is not a difficulty; choose {names}"))
        })
    }
}

/// How hard a puzzle is, and why.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The band that the score is in.
    pub difficulty: Difficulty,
    /// Below 100 for a puzzle that needs no trial, and from 100 to 200 for one that does. It has
    /// two decimals and is the same on every machine, though a later version may refine it.
    pub score: f64,
    /// Whether the path has a [`Trial`](Technique::Trial) or a [`Search`](Technique::Search).
    pub needs_trial: bool,
    /// Each technique on the path with its number of steps, in the order of [`Technique::ALL`].
    pub techniques: Vec<(Technique, usize)>,
}

/// The steps of a path so far. Integers keep the score the same on every CPU.
#[derive(Clone, Copy)]
struct Scorecard {
    cells: u64,
    /// The efforts of the steps, each raised for its scarcity, in hundredths.
    weighted_effort: u64,
    hardest: u64,
    counts: [usize; Technique::ALL.len()],
}

impl Scorecard {
    fn new(puzzle: &Puzzle) -> Self {
        Self { cells: puzzle.cell_count() as u64, weighted_effort: 0, hardest: 0, counts: [0; _] }
    }

    fn add(&mut self, technique: Technique, effort: u32, among: u32) {
        self.weighted_effort += u64::from(effort) * (100 + 100 * SCARCITY / u64::from(among));
        self.hardest = self.hardest.max(effort.into());
        self.counts[technique as usize - 1] += 1;
    }

    fn add_choice(&mut self, choice: Choice) {
        self.add(LADDER[choice.rung].technique, LADDER[choice.rung].effort, choice.among);
    }

    fn add_last_resort(&mut self, step: &Deduction) {
        self.add(step.technique, effort_of_last_resort(step.technique), 1);
    }

    fn trials(&self) -> usize {
        self.counts[Technique::Trial as usize - 1] + self.counts[Technique::Search as usize - 1]
    }

    fn needs_trial(&self) -> bool {
        self.trials() > 0
    }

    /// The score, if the hardest step took at least `effort`. It never falls as steps are added.
    fn score(&self, effort: u32) -> f64 {
        // The total is scaled to a 9x9, so that a large grid is not hard for its length alone.
        let work =
            self.weighted_effort * 81 / self.cells + 100 * PEAK * self.hardest.max(effort.into());
        let hundredths = 10_000 * work / (work + 100 * MIDPOINT);
        (hundredths + if self.needs_trial() { 10_000 } else { 0 }) as f64 / 100.0
    }

    fn grade(&self) -> Grade {
        let score = self.score(0);
        let used = Technique::ALL.iter().copied().zip(self.counts).filter(|&(_, count)| count > 0);
        Grade {
            difficulty: Difficulty::of_score(score),
            score,
            needs_trial: self.needs_trial(),
            techniques: used.collect(),
        }
    }
}

/// The grade of a puzzle whose only solution is `solution`.
pub(crate) fn grade(puzzle: &Puzzle, solution: &[u8], meter: &Meter) -> Result<Grade> {
    let layout = Layout::new(puzzle);
    let mut path = EasiestPath::new(Board::new(&layout, puzzle.givens()), meter);
    Ok(follow(&mut path, &Ceiling::NONE, Some(solution))?.grade())
}

/// The difficulty of that grade. It never looks for trials, which are slow.
pub(crate) fn difficulty(puzzle: &Puzzle, solution: &[u8], meter: &Meter) -> Result<Difficulty> {
    Ok(match attempt(puzzle, &Ceiling::of(Difficulty::Expert), Some(solution), meter)? {
        Attempt::Solved(grade) => grade.difficulty,
        Attempt::Stuck { .. } => Difficulty::Extreme,
    })
}

/// The most that a path may ask of a player.
#[derive(Clone, Copy)]
pub(crate) struct Ceiling<'a> {
    /// The least score that is too high.
    pub score: f64,
    pub forbidden: &'a [Technique],
    /// The most steps by trial or search.
    pub trials: usize,
    pub may_search: bool,
}

impl Ceiling<'_> {
    const NONE: Self =
        Self { score: f64::MAX, forbidden: &[], trials: usize::MAX, may_search: true };

    pub fn of(difficulty: Difficulty) -> Self {
        let trials = if difficulty == Difficulty::Extreme { usize::MAX } else { 0 };
        Self { score: difficulty.scores().end, trials, ..Self::NONE }
    }

    fn allows(&self, latest: Technique, scorecard: &Scorecard) -> bool {
        scorecard.score(0) < self.score
            && scorecard.trials() <= self.trials
            && !self.forbidden.contains(&latest)
            && (self.may_search || latest != Technique::Search)
    }
}

/// How far logic gets under a ceiling.
#[derive(Debug, Clone)]
pub(crate) enum Attempt {
    /// To the end, which proves that the puzzle has no other solution. The grade is the one that
    /// [`Solver::grade`](crate::Solver::grade) gives.
    Solved(Grade),
    /// Not to the end: the puzzle is harder than the ceiling, or has several solutions.
    Stuck {
        /// The cells still empty.
        open: CellSet,
        /// Each cell's candidates, which include its digit in every solution; none if it is filled.
        candidates: Vec<DigitSet>,
        /// The steps so far, as in a grade.
        techniques: Vec<(Technique, usize)>,
    },
}

/// Grades a puzzle that is known to have at least one solution, with no search. It gives up at
/// the first step that would pass `ceiling`, so a low one also saves looking for the hard
/// techniques. Chains and trials take long to look for in vain, and are tried only if the puzzle's
/// one `solution` is given.
pub(crate) fn attempt(
    puzzle: &Puzzle,
    ceiling: &Ceiling,
    solution: Option<&[u8]>,
    meter: &Meter,
) -> Result<Attempt> {
    let layout = Layout::new(puzzle);
    let mut path = EasiestPath::new(Board::new(&layout, puzzle.givens()), meter);
    let scorecard = follow(&mut path, ceiling, solution)?;
    let open = path.board.open();
    if open.is_empty() {
        return Ok(Attempt::Solved(scorecard.grade()));
    }
    let candidates = (0..puzzle.cell_count()).map(|cell| path.board.candidates(cell)).collect();
    Ok(Attempt::Stuck { open, candidates, techniques: scorecard.grade().techniques })
}

/// Takes the easiest steps for as long as the ceiling allows.
fn follow(path: &mut EasiestPath, ceiling: &Ceiling, solution: Option<&[u8]>) -> Result<Scorecard> {
    let mut scorecard = Scorecard::new(path.board.layout.puzzle);
    let has_room = |scorecard: &Scorecard, effort| scorecard.score(effort) < ceiling.score;
    while !path.board.open().is_empty() {
        if let Some(choice) = path.choose(|rung| has_room(&scorecard, rung.effort))? {
            scorecard.add_choice(choice);
            if !ceiling.allows(LADDER[choice.rung].technique, &scorecard) {
                break;
            }
            path.take(choice);
        } else if let Some(solution) = solution
            && has_room(&scorecard, effort_of_last_resort(Technique::Chain))
            && let resort =
                if scorecard.trials() < ceiling.trials { last_resort } else { chain_step }
            && let Some(step) = resort(&path.board, &mut path.memo, solution)?
        {
            scorecard.add_last_resort(&step);
            if !ceiling.allows(step.technique, &scorecard) {
                break;
            }
            path.board.apply(&step.effect);
        } else {
            break;
        }
    }
    Ok(scorecard)
}

/// A scorecard with one step, the easiest of this technique, or `None` if no path has it.
fn one_step(technique: Technique, puzzle: &Puzzle) -> Option<Scorecard> {
    let is_last_resort =
        matches!(technique, Technique::Chain | Technique::Trial | Technique::Search);
    let rung = LADDER.iter().find(|rung| rung.technique == technique);
    let effort = rung.map(|rung| rung.effort);
    let effort = effort.or(is_last_resort.then(|| effort_of_last_resort(technique)))?;
    let mut scorecard = Scorecard::new(puzzle);
    scorecard.add(technique, effort, u32::MAX);
    Some(scorecard)
}

/// The least score of a puzzle whose path has this technique, or `None` if no path has it.
pub(crate) fn least_score(technique: Technique, puzzle: &Puzzle) -> Option<f64> {
    Some(one_step(technique, puzzle)?.score(0))
}

/// About the score from which 9x9s often need this technique.
pub(crate) fn usual_score(technique: Technique) -> Option<f64> {
    let mut scorecard = one_step(technique, &Puzzle::new())?;
    scorecard.weighted_effort = 100 * (USUAL_WORK + USUAL_STEPS * scorecard.hardest);
    Some(scorecard.score(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cage, Solver, Verdict};

    /// Cages of `size` cells, `stride` apart, over a fixed solution. The puzzle starts with a few
    /// givens, and gains one at a time until it has no other solution.
    fn scattered(size: usize, stride: usize) -> impl Iterator<Item = Puzzle> {
        let digit = |cell: usize| (cell / 9 % 3 * 3 + cell / 27 + cell % 9) * 4 % 9 + 1;
        let order: Vec<usize> = (0..60).map(|index| index * stride % 81).collect();
        let mut puzzle = Puzzle::new();
        for cells in order.chunks(size) {
            let sum = cells.iter().map(|&cell| digit(cell) as u32).sum();
            puzzle.add_cage(Cage::new(cells.to_vec(), sum).with_repeats(true)).unwrap();
        }
        for cell in (67..81).map(|index| index * stride % 81) {
            puzzle.set_given(cell, digit(cell) as u8).unwrap();
        }
        std::iter::successors(Some(puzzle), move |puzzle| {
            let Ok(Verdict::Multiple(a, b)) = Solver::new().solve_unique(puzzle) else {
                return None;
            };
            let cell = (0..81).map(|index| index * 31 % 81).find(|&cell| a[cell] != b[cell])?;
            let mut next = puzzle.clone();
            next.set_given(cell, digit(cell) as u8).unwrap();
            Some(next)
        })
    }

    #[test]
    fn an_attempt_agrees_with_the_full_grade_up_to_its_ceiling() {
        let (mut solver, mut solved, mut too_hard) = (Solver::new(), 0, 0);
        let layouts = (2..=3).flat_map(|size| [2, 7, 13, 20].map(|stride| scattered(size, stride)));
        for puzzle in layouts.flatten() {
            let (grade, solution) = (solver.grade(&puzzle).ok(), solver.solve(&puzzle).unwrap());
            for ceiling in Difficulty::ALL {
                let within = |grade: &Grade| grade.difficulty <= ceiling;
                let expected = grade.clone().filter(within);
                let only = grade.as_ref().map(|_| &solution[..]);
                match solver
                    .run(|_, meter| attempt(&puzzle, &Ceiling::of(ceiling), only, meter))
                    .unwrap()
                {
                    Attempt::Solved(attempt) => {
                        assert_eq!(Some(attempt), expected);
                        solved += 1;
                    }
                    Attempt::Stuck { open, candidates, .. } => {
                        assert!(expected.is_none() && !open.is_empty());
                        assert!(open.iter().all(|cell| candidates[cell].contains(solution[cell])));
                        too_hard += usize::from(grade.is_some());
                    }
                }
            }
        }
        assert!(solved > 0 && too_hard > 0, "{solved} solved, {too_hard} too hard");
    }
}
