//! The small changes that give a draft exactly one solution.
//!
//! `typos` looks for wrong numbers and rules, and `regroup` for misplaced cells. `edits` tries what they
//! propose, and `likelihood` ranks what it finds. `narrow` adds to a draft that has several solutions.
//! `change` has the changes, `amendment` those to a rule, `trials` the bounds on the work, and `words`
//! their messages.

mod amendment;
mod change;
mod edits;
mod likelihood;
mod narrow;
mod regroup;
mod trials;
mod typos;
mod words;

use super::context::Context;
use super::label::relabelled;
use crate::message::{Key, Translation, Voice};
use crate::puzzle::CellSet;
use crate::{DigitSet, Puzzle, Result, Verdict};
use change::{Change, Fix};
use likelihood::{Correction, Ranker};
use trials::Trials;

const MOST_SUGGESTIONS: usize = 5;
/// The most suggestions for an ambiguous draft that move a cell.
const MOST_MOVES: usize = 2;
/// The guesses for finding the cells in which the solutions differ.
const DIFFERING_GUESSES: u64 = 10_000;
/// The guesses for the verdicts on an ambiguous draft that is changed to fit its stated solution.
const STATED_GUESSES: u64 = 25_000;

/// What [`Solver::repair`](crate::Solver::repair) found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The verdict on the draft as it is.
    pub verdict: Verdict,
    /// The same as a clause, in the solver's [language](crate::Solver::set_language).
    pub message: String,
    /// The cells in which its solutions differ.
    pub differing: Vec<usize>,
    /// Up to five, the best first. A unique draft has none, and so may one with no solution.
    pub suggestions: Vec<Suggestion>,
    /// It is false if the work ran out, so that a suggestion for a draft with no solution, or a
    /// cell of `differing`, may be missing. The message then says so.
    pub complete: bool,
}

/// One way to make a draft unique.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to change, in the solver's [language](crate::Solver::set_language).
    pub message: String,
    /// The cells of the cages, givens and rules that change.
    pub cells: Vec<usize>,
    /// The changed draft, proven unique, with its solution in its description.
    pub puzzle: Puzzle,
}

/// `budget` is the solver's guess budget.
pub fn repair(
    draft: &Puzzle,
    translation: &Translation,
    budget: Option<u64>,
    ctx: &mut Context,
) -> Result<Repair> {
    let draft = &with_whole_solution(draft);
    let verdict = ctx.engine.solve_unique(draft, ctx.meter)?;
    let trials = &mut Trials::new(draft, budget, ctx);
    let (differing, fixes, complete) = match &verdict {
        Verdict::Unique(_) => (Vec::new(), Vec::new(), true),
        Verdict::None(_) => (Vec::new(), fix_unsolvable(draft, trials)?, !trials.is_cut_short),
        Verdict::Multiple(first, second) => {
            let (differing, complete) = differing(draft, [first, second], trials)?;
            (differing, fix_ambiguous(draft, first, trials)?, complete)
        }
    };
    let voice = Voice::new(draft, translation);
    let message = words::verdict(voice, &verdict, &differing, !fixes.is_empty(), complete);
    let suggestions = fixes.iter().take(MOST_SUGGESTIONS).map(|fix| suggest(voice, fix, ctx));
    let suggestions = suggestions.collect::<Result<_>>()?;
    Ok(Repair { verdict, message, differing, suggestions, complete })
}

/// New sums are taken from the stated solution, so it must not be blank at the givens.
fn with_whole_solution(draft: &Puzzle) -> Puzzle {
    let mut whole = draft.clone();
    whole.description_mut().solution = draft.stated_solution();
    whole
}

/// The cells in which solutions differ, starting from two that are known, and whether that is all.
fn differing(
    draft: &Puzzle,
    [first, second]: [&[u8]; 2],
    trials: &mut Trials,
) -> Result<(Vec<usize>, bool)> {
    let both = first.iter().zip(second).map(|(&one, &other)| DigitSet::from_iter([one, other]));
    let mut seen = Vec::from_iter(both);
    trials.begin_stage(DIFFERING_GUESSES);
    let found =
        trials.search(u64::MAX, |engine, meter| engine.find_differing(draft, &mut seen, meter))?;
    let cells = Vec::from_iter((0..seen.len()).filter(|&cell| seen[cell].len() > 1));
    let is_all = found.is_some() || cells.len() == seen.len();
    Ok((cells, is_all))
}

fn fix_unsolvable(draft: &Puzzle, trials: &mut Trials) -> Result<Vec<Fix>> {
    let ranker = Ranker::new(draft);
    let mut found = typos::find(draft, &ranker, trials)?;
    found.extend(regroup::find(&ranker, &|_, _| true, trials)?);
    rank_fixes(found, draft, trials)
}

/// The likeliest first. If that may leave several solutions, it gets each way to rule out the others.
fn rank_fixes(mut found: Vec<Correction>, draft: &Puzzle, trials: &mut Trials) -> Result<Vec<Fix>> {
    found.sort_by_key(Correction::rank);
    let Some(best) = found.first().filter(|best| !best.is_unique) else {
        return Ok(found.into_iter().filter(|it| it.is_unique).map(|it| it.fix).collect());
    };
    let mut fixes = narrow::find(&best.fix.apply(draft)?, &best.fix.solution, trials)?;
    for fix in &mut fixes {
        fix.changes.splice(0..0, best.fix.changes.iter().copied());
    }
    Ok(fixes)
}

/// The corrections that make an ambiguous draft fit the solution that it states.
fn fit_to_stated(ranker: &Ranker, trials: &mut Trials) -> Result<Vec<Correction>> {
    let Some(stated) = &ranker.draft.description().solution else { return Ok(Vec::new()) };
    let fits = |_: &Fix, changed: &Puzzle| ranker.stated_solution_of(changed).is_some();
    let mut found = regroup::find(ranker, &fits, trials)?;
    trials.begin_stage(STATED_GUESSES);
    for fix in typos::stated(ranker.draft)?.into_iter().chain(typos::amended(ranker.draft, stated))
    {
        let verdict = trials.verdict(&fix.apply(ranker.draft)?, u64::MAX)?;
        found.push(ranker.correction(fix, matches!(verdict, Some(Verdict::Unique(_))))?);
    }
    Ok(found)
}

/// Unless its stated solution shows a mistake, such a draft is more often unfinished than wrong. So a
/// misplaced cell comes first only if there is evidence for it, or if nothing else takes one change.
fn fix_ambiguous(draft: &Puzzle, solution: &[u8], trials: &mut Trials) -> Result<Vec<Fix>> {
    let ranker = Ranker::new(draft);
    if ranker.stated_solution_of(draft).is_some() {
        return narrow::find(draft, solution, trials);
    }
    let corrections = fit_to_stated(&ranker, trials)?;
    if !corrections.is_empty() {
        return rank_fixes(corrections, draft, trials);
    }
    let mut fixes = narrow::find(draft, solution, trials)?;
    let wanted = |fix: &Fix, changed: &Puzzle| {
        let is_one_cell = matches!(fix.changes[..], [Change::Move(it)] if it.cells.len() == 1);
        is_one_cell || ranker.is_evident(fix, changed)
    };
    let mut moves = regroup::find(&ranker, &wanted, trials)?;
    moves.retain(|it| it.is_unique);
    moves.sort_by_key(Correction::rank);
    moves.truncate(MOST_MOVES);
    fixes.truncate(MOST_SUGGESTIONS - moves.len());
    let (evident, possible): (Vec<_>, Vec<_>) = moves.into_iter().partition(|it| it.is_evident);
    fixes.extend(possible.into_iter().map(|it| it.fix));
    fixes.sort_by_key(|fix| fix.changes.len());
    Ok(evident.into_iter().map(|it| it.fix).chain(fixes).collect())
}

fn suggest(voice: Voice, fix: &Fix, ctx: &Context) -> Result<Suggestion> {
    ctx.meter.check()?;
    let draft = voice.puzzle;
    // Cells move, then sums change, and then cages split. Each kind names the cages as it finds them.
    let regrouped = fix.apply_only(|it| matches!(it, Change::Move(_)), draft)?;
    let retyped = fix.apply_only(|it| matches!(it, Change::Move(_) | Change::State(_)), draft)?;
    let changes = fix.changes.iter().map(|change| match change {
        Change::Move(_) => (change, draft),
        Change::Split { .. } => (change, &retyped),
        _ => (change, &regrouped),
    });
    let cells =
        changes.clone().fold(CellSet::EMPTY, |all, (it, before)| all | it.footprint(before));
    let clauses = changes.map(|(&change, before)| {
        Voice { puzzle: before, ..voice }.clause(&words::change(change, before, &fix.solution))
    });
    let message = clauses.reduce(|text, more| voice.phrase(Key::RepairAnd, &[&text, &more]));
    Ok(Suggestion {
        message: message.unwrap_or_default(),
        cells: cells.iter().collect(),
        puzzle: relabelled(fix.apply(draft)?, &fix.solution, ctx.meter)?,
    })
}
