//! Edits that may give a draft a solution, and the searches that find out which do.

use super::change::{Change, Fix, Number};
use super::likelihood::{Correction, Ranker};
use super::trials::Trials;
use crate::solver::WrongTotal;
use crate::{Puzzle, Result, Verdict};

/// The guesses for each edit. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [100, 2000, u64::MAX];
/// Copying so many cages takes about as long as a guess.
const CAGES_PER_GUESS: usize = 32;

pub enum Edit {
    /// Changes to rules or to the cells of cages, which need no solution to be made.
    Changes(Vec<Change>),
    Value(Number, u32),
    Swap(Number, Number),
    /// A solution says what these two should be.
    Blank(Number, Number),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Any,
    /// A hard edit is given up once an earlier one has made the draft unique.
    LikeliestFirst,
}

impl Edit {
    fn apply(&self, draft: &Puzzle) -> Result<Puzzle> {
        match *self {
            Self::Changes(ref changes) => {
                Fix { changes: changes.clone(), solution: Vec::new() }.apply(draft)
            }
            Self::Value(clue, value) => with_value(draft, clue, Some(value)),
            Self::Swap(first, second) => {
                let halfway = with_value(draft, first, second.value(draft))?;
                with_value(&halfway, second, first.value(draft))
            }
            Self::Blank(first, second) => {
                with_value(&with_value(draft, first, None)?, second, None)
            }
        }
    }

    /// The edited draft, unless a cage then cannot make its sum or a total is wrong.
    fn unless_plainly_wrong(&self, draft: &Puzzle, trials: &mut Trials) -> Result<Option<Puzzle>> {
        trials.ctx.meter.check()?;
        let changed = self.apply(draft).ok().filter(|it| WrongTotal::of(it).is_none());
        if changed.is_none() {
            trials.allowance.charge(1 + (draft.cages().len() / CAGES_PER_GUESS) as u64);
        }
        Ok(changed)
    }

    /// What it comes to, given a solution of the edited draft.
    fn correction(
        self,
        solution: Vec<u8>,
        is_unique: bool,
        ranker: &Ranker,
        trials: &mut Trials,
    ) -> Result<Option<Correction>> {
        let changes = match self {
            Self::Changes(changes) => changes,
            Self::Value(clue, _) => vec![Change::State(clue)],
            Self::Swap(first, second) => vec![Change::State(first), Change::State(second)],
            Self::Blank(..) => return decide(Fix::toward(solution, ranker.draft), ranker, trials),
        };
        ranker.correction(Fix { changes, solution }, is_unique).map(Some)
    }
}

/// The draft with a clue at another value, or blank.
pub fn with_value(draft: &Puzzle, clue: Number, value: Option<u32>) -> Result<Puzzle> {
    let mut changed = draft.clone();
    match clue {
        Number::Sum(index) => changed.set_sum(index, value)?,
        Number::Given(cell) => changed.set_given(cell, value.unwrap_or(0) as u8)?,
    }
    Ok(changed)
}

/// `None` if the work runs out before it is known whether the fix gives one solution.
pub fn decide(fix: Fix, ranker: &Ranker, trials: &mut Trials) -> Result<Option<Correction>> {
    let verdict = trials.verdict(&fix.apply(ranker.draft)?, u64::MAX)?;
    trials.is_cut_short |= verdict.is_none();
    verdict.map(|it| ranker.correction(fix, matches!(it, Verdict::Unique(_)))).transpose()
}

/// The corrections of those edits that give the draft a solution. A large draft has more edits than
/// the allowance pays for, so they are made only as they are tried.
pub fn try_all(
    untried: &mut dyn Iterator<Item = Edit>,
    order: Order,
    ranker: &Ranker,
    trials: &mut Trials,
) -> Result<Vec<Correction>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (round, guesses) in ROUNDS.into_iter().enumerate() {
        let mut is_fixed = false;
        for edit in untried.chain(std::mem::take(&mut open)) {
            if is_fixed && round > 0 {
                break;
            }
            if trials.allowance.is_spent() {
                trials.is_cut_short |= !is_fixed || !open.is_empty();
                return Ok(found);
            }
            let Some(changed) = edit.unless_plainly_wrong(ranker.draft, trials)? else { continue };
            let (solution, is_unique) = match trials.verdict(&changed, guesses)? {
                Some(Verdict::Unique(solution)) => (solution, true),
                Some(Verdict::Multiple(solution, _)) => (solution, false),
                Some(Verdict::None(_)) => continue,
                None => {
                    open.extend((!is_fixed).then_some(edit));
                    continue;
                }
            };
            is_fixed |= is_unique && order == Order::LikeliestFirst;
            found.extend(edit.correction(solution, is_unique, ranker, trials)?);
        }
    }
    trials.is_cut_short |= !open.is_empty();
    Ok(found)
}
