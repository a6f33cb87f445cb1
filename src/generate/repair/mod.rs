//! The small changes that give a draft exactly one solution.
//!
//! `typos` looks for wrong clues in a draft that has none, and `narrow` adds to one that has several.
//! Both speak in the terms of `change`.

mod change;
mod narrow;
mod typos;

use super::label::relabelled;
use super::workshop::Workshop;
use crate::puzzle::{CellSet, wording};
use crate::{Puzzle, Result, Verdict};
use change::Fix;

const MOST_SUGGESTIONS: usize = 5;

/// What [`Solver::repair`](crate::Solver::repair) found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// That of the draft as it is.
    pub verdict: Verdict,
    /// All the cells in which its solutions differ.
    pub differing: Vec<usize>,
    /// Up to five, the best first. A unique draft has none, and so may one with no solution.
    pub suggestions: Vec<Suggestion>,
}

/// One way to make a draft unique.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to change, in English.
    pub message: String,
    /// The cells of the cages and givens that change.
    pub cells: Vec<usize>,
    /// The changed draft, proven unique, with its solution in its description.
    pub puzzle: Puzzle,
}

pub fn repair(draft: &Puzzle, shop: &mut Workshop) -> Result<Repair> {
    let verdict = shop.engine.solve_unique(draft, shop.meter)?;
    let (differing, fixes) = match verdict {
        Verdict::Unique(_) => (Vec::new(), Vec::new()),
        Verdict::None(_) => (Vec::new(), typos::find(draft, shop)?),
        Verdict::Multiple(..) => {
            let candidates = shop.engine.candidates(draft, shop.meter)?;
            let differing = (0..candidates.len()).filter(|&cell| candidates[cell].len() > 1);
            (differing.collect(), narrow::find(draft, shop)?)
        }
    };
    let suggestions = fixes.iter().take(MOST_SUGGESTIONS).map(|fix| suggest(draft, fix, shop));
    Ok(Repair { verdict, differing, suggestions: suggestions.collect::<Result<_>>()? })
}

fn suggest(draft: &Puzzle, fix: &Fix, shop: &Workshop) -> Result<Suggestion> {
    let changes = fix.changes.iter();
    let cells = changes.clone().fold(CellSet::EMPTY, |all, change| all | change.footprint(draft));
    Ok(Suggestion {
        message: wording::join(changes.map(|it| it.describe(draft, &fix.solution)), "and"),
        cells: cells.iter().collect(),
        puzzle: relabelled(fix.apply(draft)?, &fix.solution, shop.meter)?,
    })
}
