//! What the settings ask of a puzzle's grade, and how a puzzle misses that.

use super::context::Context;
use super::random::Random;
use super::settings::Settings;
use crate::logic::{Attempt, Ceiling, Difficulty, Grade, Technique, attempt, least_score};
use crate::puzzle::{CellSet, wording};
use crate::{Error, Puzzle, Result, Verdict};
use std::fmt;
use std::ops::Range;

/// The most guesses for one verdict. An ordinary `extreme` needs far fewer, and a large grid with
/// several solutions far more.
const VERDICT_GUESSES: u64 = 1000;
/// Less than one step of a score, which has two decimals. It makes a range include its end.
const EPSILON: f64 = 0.005;
/// `expert` runs to 100, but its hints grow very long on the way. With no aim above this, its scores
/// are about those of published puzzles.
const HIGHEST_AIM: f64 = 68.0;
/// A climb overshoots its aim, which is therefore drawn from this much of the range.
const AIMED_SHARE: f64 = 0.6;

/// How a puzzle misses the goal.
#[derive(Clone, Copy)]
pub enum Miss {
    /// It is too hard or not unique. These cells are in doubt, and logic left so many candidates.
    Stuck { open: CellSet, candidates: usize },
    /// Its score is too low.
    TooEasy { score: f64 },
    /// Its score will do, but it does without so many of the required techniques.
    Lacking { techniques: usize },
}

impl Miss {
    /// Higher is nearer. A puzzle that logic solves is nearer than any on which it gets stuck.
    pub fn nearness(self) -> f64 {
        match self {
            Self::Stuck { candidates, .. } => -(candidates as f64),
            Self::TooEasy { score } => score,
            Self::Lacking { techniques } => {
                Difficulty::Extreme.scores().end + (Technique::ALL.len() - techniques) as f64
            }
        }
    }
}

pub enum Assessment {
    Met,
    /// It meets the goal with this score, which is below the aim.
    BelowAim(f64),
    Missed(Miss),
}

pub struct Goal<'a> {
    settings: &'a Settings,
    scores: Range<f64>,
    /// A climb stops at the first puzzle that will do, so scores would bunch at the bottom of their
    /// range if it did not aim for this.
    pub aim: f64,
    /// The highest difficulty among the puzzles that were too easy.
    pub hardest: Option<Difficulty>,
}

impl<'a> Goal<'a> {
    /// Refuses wishes that contradict each other on a grid of this size.
    pub fn new(settings: &'a Settings, grid: &Puzzle, rng: &mut Random) -> Result<Self> {
        let scores = match &settings.scores {
            Some(scores) => f64::from(*scores.start())..f64::from(*scores.end()) + EPSILON,
            None => settings.difficulty.scores(),
        };
        let is_easiest = scores.start == 0.0;
        let reach = if is_easiest { 0.0 } else { scores.end.min(HIGHEST_AIM) - scores.start };
        let aim = scores.start + reach.max(0.0) * AIMED_SHARE * rng.below(100) as f64 / 100.0;
        let goal = Self { settings, scores, aim, hardest: None };
        goal.contradiction(grid).map_or(Ok(goal), |cause| Err(Error::BadArgument(cause)))
    }

    /// The band that the aim is in.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of_score(self.aim)
    }

    fn contradiction(&self, grid: &Puzzle) -> Option<String> {
        let extreme = Difficulty::Extreme.scores();
        if let Some(scores) = &self.settings.scores
            && (scores.is_empty() || self.scores.start >= extreme.end)
        {
            let (least, most, end) = (scores.start(), scores.end(), extreme.end);
            return Some(format!("no score is from {least} to {most}; scores run from 0 to {end}"));
        }
        if self.scores.start >= extreme.start && self.ceiling().trials == 0 {
            return Some("an extreme puzzle needs a trial, and the settings allow none".into());
        }
        let is_forbidden = |technique| self.settings.forbidden.contains(technique);
        let reads_no_sign = [Technique::ClueSum, Technique::CombinedSums].iter().all(is_forbidden);
        if self.settings.greater_than && reads_no_sign {
            return Some("signs need clue_sum or combined_sums, and both are forbidden".into());
        }
        self.settings.required.iter().find_map(|&technique| {
            let cause = match least_score(technique, grid) {
                None => "no grade counts it".into(),
                Some(_) if !self.has_clue_for(technique, grid) => {
                    "the puzzle has no clue that it applies to".into()
                }
                Some(_) if self.settings.forbidden.contains(&technique) => "it is forbidden".into(),
                Some(score) if score >= self.scores.end => {
                    format!("it makes a puzzle at least {}", Difficulty::of_score(score))
                }
                Some(score) if score >= extreme.start && self.ceiling().trials == 0 => {
                    "the settings allow no trial".into()
                }
                Some(_) => return None,
            };
            Some(format!("{technique} cannot be required: {cause}"))
        })
    }

    fn has_clue_for(&self, technique: Technique, grid: &Puzzle) -> bool {
        let rules = grid.primitives();
        match technique {
            Technique::AllowedDigits => !rules.cell_digits.is_empty(),
            Technique::RelatedCells => !rules.pairs.is_empty(),
            Technique::DigitRun => !rules.set_cages.is_empty(),
            Technique::ClueSum if !rules.weighted_sums.is_empty() => true,
            Technique::ClueSum | Technique::CombinedSums => {
                self.settings.greater_than || !rules.sums.is_empty()
            }
            _ => true,
        }
    }

    fn ceiling(&self) -> Ceiling<'a> {
        let forbidden = &self.settings.forbidden;
        let may_try = self.scores.end > Difficulty::Extreme.scores().start + EPSILON
            && !forbidden.contains(&Technique::Trial);
        let trials = if may_try { self.settings.max_trials.unwrap_or(usize::MAX) } else { 0 };
        Ceiling { score: self.scores.end, forbidden, trials }
    }

    /// Whether any unique puzzle that needs a trial will do. The trials then need not be found.
    fn is_any_extreme(&self) -> bool {
        let Settings { required, forbidden, max_trials, .. } = self.settings;
        self.scores == Difficulty::Extreme.scores()
            && required.is_empty()
            && forbidden.is_empty()
            && max_trials.is_none()
    }

    /// The puzzle must have a solution. Logic that reaches the end proves it the only one, so the
    /// search is needed only on the way to a chain or a trial.
    pub fn assess(&mut self, puzzle: &Puzzle, ctx: &mut Context) -> Result<Assessment> {
        let mut ceiling = self.ceiling();
        ctx.charge_grading(puzzle);
        let plain = attempt(puzzle, &ceiling, None, ctx.meter)?;
        let goes_further = ceiling.trials > 0 || self.settings.required.contains(&Technique::Chain);
        if matches!(plain, Attempt::Solved(_)) || !goes_further {
            return Ok(self.assess_attempt(plain));
        }
        let Some(Verdict::Unique(solution)) = ctx.verdict(puzzle, VERDICT_GUESSES)? else {
            return Ok(self.assess_attempt(plain));
        };
        if self.is_any_extreme() {
            ceiling.trials = 0;
        }
        ctx.charge_last_resorts(puzzle);
        Ok(match attempt(puzzle, &ceiling, Some(&solution), ctx.meter)? {
            Attempt::Stuck { .. } if self.is_any_extreme() => Assessment::Met,
            further => self.assess_attempt(further),
        })
    }

    fn assess_attempt(&mut self, attempt: Attempt) -> Assessment {
        let Grade { difficulty, score, techniques, .. } = match attempt {
            Attempt::Solved(grade) => grade,
            Attempt::Stuck { open, candidates } => {
                let candidates = candidates.iter().map(|digits| digits.len()).sum();
                return Assessment::Missed(Miss::Stuck { open, candidates });
            }
        };
        let is_unused = |wanted: &&Technique| techniques.iter().all(|(used, _)| used != *wanted);
        let lacks = |it: &&Technique| self.settings.required.contains(it) && is_unused(it);
        match Technique::ALL.iter().filter(lacks).count() {
            _ if score < self.scores.start => {
                self.hardest = self.hardest.max(Some(difficulty));
                Assessment::Missed(Miss::TooEasy { score })
            }
            0 if score < self.aim && self.settings.required.is_empty() => {
                Assessment::BelowAim(score)
            }
            0 => Assessment::Met,
            techniques => Assessment::Missed(Miss::Lacking { techniques }),
        }
    }

    /// The wishes besides the grade, each to follow "with".
    pub fn wishes(&self) -> impl Iterator<Item = String> {
        let Settings { required, forbidden, max_trials, .. } = self.settings;
        let none_of = match forbidden.len() {
            0 => None,
            1..=3 => Some(format!("no {}", wording::join(forbidden, "or"))),
            count => Some(format!("{count} techniques forbidden")),
        };
        let trials = max_trials.map(|most| format!("at most {}", wording::count(most, "trial")));
        required.iter().map(Technique::to_string).chain(none_of).chain(trials)
    }
}

/// The grade, to stand before a noun: "hard" or "40-to-45-point".
impl fmt::Display for Goal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.settings.scores {
            Some(scores) => write!(f, "{}-to-{}-point", scores.start(), scores.end()),
            None => self.settings.difficulty.fmt(f),
        }
    }
}
