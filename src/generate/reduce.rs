//! Takes clues away for as long as the puzzle stays unique and easy enough.
//!
//! The clues are tried in a random order, and each goes if it can. What is left depends on the
//! order, so several are tried.

use super::label::relabelled;
use super::workshop::Workshop;
use crate::logic::{Attempt, Ceiling, Difficulty, Technique, attempt, difficulty, least_score};
use crate::puzzle::Clue;
use crate::{Error, Puzzle, Result, Verdict};

const ORDERS: usize = 12;
/// A clue stays if the proof that it may go takes more guesses than this.
const VERDICT_GUESSES: u64 = 10_000;

/// Some of a puzzle's clues, in rising order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clues {
    /// The cages, by index.
    pub cages: Vec<usize>,
    /// The cells of the givens.
    pub givens: Vec<usize>,
}

impl Clues {
    fn of(clues: &[Clue]) -> Self {
        let (cages, givens) = Clue::by_kind(clues);
        Self { cages, givens }
    }
}

/// What [`Solver::reduce`](crate::Solver::reduce) found. Cages have their indices from before.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reduction {
    /// Without any one of these the puzzle is still unique, though it may be far harder.
    pub redundant: Clues,
    /// Those of them that went together.
    pub removed: Clues,
    /// What is left, with its solution in its description.
    pub puzzle: Puzzle,
}

pub fn reduce(puzzle: &Puzzle, hardest: Difficulty, shop: &mut Workshop) -> Result<Reduction> {
    let solution = shop.engine.solve_unique(puzzle, shop.meter)?.into_unique()?;
    let now = difficulty(puzzle, &solution, shop.meter)?;
    if now > hardest {
        let cause = format!("the puzzle is {now} already, which is harder than {hardest}");
        return Err(Error::Unattainable(cause));
    }
    let redundant = redundant(puzzle, shop)?;
    let mut fewest = puzzle.clues();
    for order in 0..ORDERS {
        if order == 0 || shop.may_go_on() {
            let kept = thin_out(puzzle, redundant.clone(), hardest, shop)?;
            fewest = std::cmp::min_by_key(fewest, kept, Vec::len);
        }
    }
    let removed: Vec<Clue> = puzzle.clues().into_iter().filter(|it| !fewest.contains(it)).collect();
    let mut reduced = puzzle.with_only(&fewest)?;
    reduced.description_mut().clone_from(puzzle.description());
    Ok(Reduction {
        redundant: Clues::of(&redundant),
        removed: Clues::of(&removed),
        puzzle: relabelled(reduced, &solution, shop.meter)?,
    })
}

fn redundant(puzzle: &Puzzle, shop: &mut Workshop) -> Result<Vec<Clue>> {
    let (clues, mut redundant) = (puzzle.clues(), Vec::new());
    for &clue in &clues {
        let rest = puzzle.with_only(&Clue::without(&clues, clue))?;
        if let Verdict::Unique(_) = shop.engine.solve_unique(&rest, shop.meter)? {
            redundant.push(clue);
        }
    }
    Ok(redundant)
}

/// The clues that one order leaves. Taking a clue away can lower a score, since it changes the
/// path, so those that had to stay are tried again until none goes.
fn thin_out(
    puzzle: &Puzzle,
    mut spare: Vec<Clue>,
    hardest: Difficulty,
    shop: &mut Workshop,
) -> Result<Vec<Clue>> {
    let mut kept = puzzle.clues();
    shop.dice.shuffle(&mut spare);
    loop {
        let before = kept.len();
        for &clue in &spare {
            let rest = Clue::without(&kept, clue);
            if will_do(&puzzle.with_only(&rest)?, hardest, shop)? {
                kept = rest;
            }
        }
        spare.retain(|clue| kept.contains(clue));
        if kept.len() == before || hardest == Difficulty::Extreme {
            return Ok(kept);
        }
    }
}

/// Whether a puzzle that has a solution is unique and no harder than `hardest`.
fn will_do(puzzle: &Puzzle, hardest: Difficulty, shop: &mut Workshop) -> Result<bool> {
    shop.meter.guess()?;
    if hardest == Difficulty::Extreme {
        return Ok(matches!(shop.verdict(puzzle, VERDICT_GUESSES)?, Some(Verdict::Unique(_))));
    }
    let ceiling = Ceiling::of(hardest);
    shop.charge_grading(puzzle);
    if let Attempt::Solved(_) = attempt(puzzle, &ceiling, None, shop.meter)? {
        return Ok(true);
    }
    let allows_chain = least_score(Technique::Chain, puzzle).is_some_and(|it| it < ceiling.score);
    match allows_chain.then(|| shop.verdict(puzzle, VERDICT_GUESSES)).transpose()?.flatten() {
        Some(Verdict::Unique(solution)) => {
            shop.charge_last_resorts(puzzle);
            let with_chains = attempt(puzzle, &ceiling, Some(&solution), shop.meter)?;
            Ok(matches!(with_chains, Attempt::Solved(_)))
        }
        _ => Ok(false),
    }
}
