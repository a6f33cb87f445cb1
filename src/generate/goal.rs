//! What the settings ask of a puzzle's grade, and how a puzzle misses that.

use super::context::Context;
use super::random::Random;
use super::settings::Settings;
use crate::logic::{Attempt, Ceiling, Difficulty, Grade, Technique};
use crate::logic::{attempt, least_score, usual_score};
use crate::puzzle::{CellSet, wording};
use crate::{Error, Puzzle, Result, Verdict};
use std::fmt;
use std::ops::Range;

/// The most guesses for one verdict. An ordinary `extreme` needs far fewer, and a large grid with
/// several solutions far more.
const VERDICT_GUESSES: u64 = 1000;
/// For each cell, the guesses from which a puzzle nearly always has a search step.
const LONG_PROOF: u64 = 3;
/// Less than one step of a score, which has two decimals. It makes a range include its end.
const EPSILON: f64 = 0.005;
/// `expert` runs to 100, but its hints grow very long on the way. With no aim above this, its scores
/// are about those of published puzzles.
const HIGHEST_AIM: f64 = 68.0;
/// A climb overshoots its aim, which is therefore drawn from this much of the range.
const AIMED_SHARE: f64 = 0.6;
/// A technique that is usual only above the range is sought this far up it.
const HIGHEST_SHARE_FOR_TECHNIQUES: f64 = 0.75;

/// How a puzzle misses the goal.
#[derive(Clone, Copy)]
pub enum Miss {
    /// It is too hard or not unique. These cells are in doubt, and logic left so many candidates.
    Stuck { open: CellSet, candidates: usize },
    /// Its score is too low, or too low for a required technique to be likely.
    TooEasy { score: f64 },
    /// Its score will do, but it does without a required technique.
    Lacking,
    /// Its grade will do, but it is unique without some one of so many of its rules.
    SpareRules { count: usize },
}

/// A miss, and how many of the required techniques the puzzle's path has.
#[derive(Clone, Copy)]
pub struct Shortfall {
    pub miss: Miss,
    pub techniques: usize,
}

impl Shortfall {
    /// Higher is nearer. The required techniques count most, since they are the hardest to come by.
    /// Then a puzzle that logic solves is nearer than any on which it gets stuck.
    pub fn nearness(self) -> (usize, f64) {
        let above_every_score = Difficulty::Extreme.scores().end;
        let rest = match self.miss {
            Miss::Stuck { candidates, .. } => -(candidates as f64),
            Miss::TooEasy { score } => score,
            Miss::Lacking => above_every_score,
            Miss::SpareRules { count } => above_every_score + 1.0 / count as f64,
        };
        (self.techniques, rest)
    }
}

pub enum Assessment {
    Met,
    /// It meets the goal with this score, which is below the aim.
    BelowAim(f64),
    Missed(Shortfall),
}

/// The part of the goal that is sought for a while: the puzzles that are at most so hard.
#[derive(Clone, Copy)]
pub struct Stage {
    hardest: Difficulty,
    /// Whether the next stage finds all that this one can, and about as fast.
    pub is_brief: bool,
}

impl Stage {
    pub fn goes_on(self, ctx: &Context) -> bool {
        if self.is_brief { !ctx.is_out_of_patience() } else { ctx.has_work_left() }
    }
}

pub struct Goal<'a> {
    settings: &'a Settings,
    /// Those that are wished for, and those of them that this stage seeks.
    wished_scores: Range<f64>,
    scores: Range<f64>,
    /// A climb stops at the first puzzle that will do, so scores would bunch at the bottom of their
    /// range if it did not aim for this.
    pub aim: f64,
    /// The highest difficulty among the puzzles that were too easy.
    pub hardest: Option<Difficulty>,
}

impl<'a> Goal<'a> {
    /// Refuses wishes that contradict each other on a grid of this size.
    pub fn new(settings: &'a Settings, grid: &Puzzle) -> Result<Self> {
        let scores = match &settings.scores {
            Some(scores) => f64::from(*scores.start())..f64::from(*scores.end()) + EPSILON,
            None => settings.difficulty.scores(),
        };
        let (wished_scores, aim) = (scores.clone(), scores.start);
        let goal = Self { settings, wished_scores, scores, aim, hardest: None };
        goal.contradiction(grid).map_or(Ok(goal), |cause| Err(Error::BadArgument(cause)))
    }

    /// A wide range of scores is sought in stages, so that it does as well as any part of it would.
    /// They rise from the difficulty that the required techniques need. Trials come last, with work
    /// of their own, since they are slow to find.
    pub fn stages(&self) -> Vec<Stage> {
        let Range { start, end } = self.wished_scores;
        let allows_trial = self.trials_below(end) > 0;
        let last = if allows_trial { Difficulty::Extreme } else { Difficulty::Expert };
        let last = last.min(Difficulty::of_score(end - 2.0 * EPSILON));
        let last = last.max(Difficulty::of_score(start));
        let needed = self.usual_score().map_or(Difficulty::Expert, Difficulty::of_score);
        let first = needed.clamp(Difficulty::of_score(start), last);
        let stage = |hardest| Stage { hardest, is_brief: hardest < last.min(Difficulty::Expert) };
        Difficulty::ALL.into_iter().filter(|it| (first..=last).contains(it)).map(stage).collect()
    }

    /// Narrows the goal to a stage, and draws an aim within it.
    pub fn enter(&mut self, stage: Stage, rng: &mut Random) {
        let (Range { start, end }, band) = (self.wished_scores.clone(), stage.hardest.scores());
        let end = if end <= band.end + EPSILON { end } else { band.end };
        let reach = if start == 0.0 { 0.0 } else { (end.min(HIGHEST_AIM) - start).max(0.0) };
        self.aim = start + reach * AIMED_SHARE * rng.below(100) as f64 / 100.0;
        if let Some(usual) = self.usual_score() {
            let bottom = start.max(band.start);
            let highest = bottom + (end - bottom) * HIGHEST_SHARE_FOR_TECHNIQUES;
            self.aim = self.aim.max(usual.max(bottom).min(highest));
        }
        self.scores = start..end;
    }

    /// The score from which puzzles often need the hardest of the required techniques.
    fn usual_score(&self) -> Option<f64> {
        self.settings.required.iter().filter_map(|&it| usual_score(it)).reduce(f64::max)
    }

    /// The band that the aim is in.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of_score(self.aim)
    }

    pub fn required_count(&self) -> usize {
        self.settings.required.len()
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
                Some(_) if lacks_boxes_for(technique, grid) => "the grid has no boxes".into(),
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

    /// The most trials on a path that must score less than `score`.
    fn trials_below(&self, score: f64) -> usize {
        let may_try = score > Difficulty::Extreme.scores().start + EPSILON
            && !self.settings.forbidden.contains(&Technique::Trial);
        if may_try { self.settings.trial_limit().trials } else { 0 }
    }

    fn ceiling(&self) -> Ceiling<'a> {
        let (score, forbidden) = (self.scores.end, &self.settings.forbidden);
        Ceiling {
            score,
            forbidden,
            trials: self.trials_below(score),
            ..self.settings.trial_limit()
        }
    }

    /// Whether any unique puzzle that needs a trial will do. The trials then need not be found.
    fn takes_any_extreme(&self, puzzle: &Puzzle) -> bool {
        let extreme = Difficulty::Extreme.scores();
        (self.scores.start <= extreme.start && extreme.end <= self.scores.end)
            && self.settings.required.is_empty()
            && self.settings.forbidden.is_empty()
            && self.settings.allows_any_trials(puzzle)
    }

    /// A search step is slow to find, and seldom there unless the solver needs many guesses. So at
    /// first only such puzzles are graded.
    fn seeks_long_proof(&self, puzzle: &Puzzle, ctx: &Context) -> bool {
        self.settings.required.contains(&Technique::Search)
            && self.settings.allows_any_trials(puzzle)
            && !ctx.is_out_of_patience()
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
        let before = ctx.meter.guesses();
        let Some(Verdict::Unique(solution)) = ctx.verdict(puzzle, VERDICT_GUESSES)? else {
            return Ok(self.assess_attempt(plain));
        };
        let length = (ctx.meter.guesses() - before) as f64
            / (LONG_PROOF * puzzle.cell_count() as u64) as f64;
        if length < 1.0 && self.seeks_long_proof(puzzle, ctx) {
            let miss = Miss::TooEasy { score: self.aim - 1.0 + length };
            return Ok(Assessment::Missed(Shortfall {
                miss,
                techniques: self.required_count() - 1,
            }));
        }
        let takes_any = self.takes_any_extreme(puzzle);
        if takes_any {
            ceiling.trials = 0;
        }
        ctx.charge_last_resorts(puzzle);
        Ok(match attempt(puzzle, &ceiling, Some(&solution), ctx.meter)? {
            Attempt::Stuck { .. } if takes_any => Assessment::Met,
            further => self.assess_attempt(further),
        })
    }

    fn assess_attempt(&mut self, attempt: Attempt) -> Assessment {
        let (Attempt::Solved(Grade { techniques: used, .. })
        | Attempt::Stuck { techniques: used, .. }) = &attempt;
        let is_used = |wanted: &&Technique| used.iter().any(|(it, _)| it == *wanted);
        let techniques = self.settings.required.iter().filter(is_used).count();
        let has_all = techniques == self.required_count();
        let Grade { difficulty, score, .. } = match attempt {
            Attempt::Solved(grade) => grade,
            Attempt::Stuck { open, candidates, .. } => {
                let candidates = candidates.iter().map(|digits| digits.len()).sum();
                let (miss, techniques) =
                    (Miss::Stuck { open, candidates }, if has_all { techniques } else { 0 });
                return Assessment::Missed(Shortfall { miss, techniques });
            }
        };
        let miss = if score < self.scores.start {
            self.hardest = self.hardest.max(Some(difficulty));
            Miss::TooEasy { score }
        } else if !has_all {
            if score < self.aim { Miss::TooEasy { score } } else { Miss::Lacking }
        } else if score < self.aim && self.settings.required.is_empty() {
            return Assessment::BelowAim(score);
        } else {
            return Assessment::Met;
        };
        Assessment::Missed(Shortfall { miss, techniques })
    }

    /// What to try, if the wishes about techniques are the likely cause of a failure.
    pub fn advice(&self) -> Option<String> {
        let Settings { required, forbidden, .. } = self.settings;
        let needed = self.usual_score().filter(|&score| score >= self.wished_scores.end);
        match needed.map(Difficulty::of_score) {
            Some(needed) => Some(format!("that is rare below {needed}, so leave the grade open")),
            None if required.is_empty() && forbidden.is_empty() => None,
            None if required.contains(&Technique::Search) && self.settings.max_trials.is_some() => {
                Some("a search seldom comes without many trials, so allow more".into())
            }
            None => Some("another grade, or fewer wishes about techniques, may help".into()),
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
        let most = self.trials_below(self.wished_scores.end);
        let is_limited =
            self.wished_scores.start >= Difficulty::Extreme.scores().start && most < usize::MAX;
        let trials = max_trials.or(is_limited.then_some(most));
        let trials = trials.map(|most| format!("at most {}", wording::count(most, "trial")));
        required.iter().map(Technique::to_string).chain(none_of).chain(trials)
    }
}

/// The grade, to stand before a noun: "hard", "40-to-45-point", or "suitable" if any will do.
impl fmt::Display for Goal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.settings.scores {
            _ if self.settings.scores == Settings::requiring(&[]).scores => f.write_str("suitable"),
            Some(scores) => write!(f, "{}-to-{}-point", scores.start(), scores.end()),
            None => self.settings.difficulty.fmt(f),
        }
    }
}

/// Claiming can also use a diagonal, or a house that a rule adds.
fn lacks_boxes_for(technique: Technique, grid: &Puzzle) -> bool {
    match technique {
        Technique::Pointing => grid.box_of(0).is_none(),
        Technique::Claiming => grid.house_sets().count() == 2 * grid.side(),
        _ => false,
    }
}
