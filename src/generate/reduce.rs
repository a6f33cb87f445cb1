//! Takes clues away for as long as the puzzle stays unique and easy enough.
//!
//! The clues are tried in a random order, and each goes if it can. What is left depends on the
//! order, so several are tried, with short proofs. For `extreme`, the best then gets longer ones.

use super::context::Context;
use super::label::relabelled;
use crate::logic::{Attempt, Ceiling, Difficulty, Technique, attempt, difficulty, least_score};
use crate::puzzle::{Clue, Clues};
use crate::{Error, Puzzle, Result, Verdict};

const ORDERS: usize = 12;
/// The most guesses for a proof while orders are compared.
const SHORT_PROOF: u64 = 10_000;
/// Each later round allows a proof this many times the guesses of the one before.
const GUESS_GROWTH: u64 = 8;
/// Divided by the cells, the guesses for all long proofs. A guess costs more on a large grid.
const LONG_PROOFS_BY_CELLS: u64 = 250_000_000;
/// Long proofs also get at least this many times the guesses that finding the redundant clues took.
const LONG_PROOFS_FACTOR: u64 = 4;

/// What [`Solver::reduce`](crate::Solver::reduce) found. Cages and rules have their indices from
/// before. To be without a cage is to be without its signs too.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reduction {
    /// Without any one of these the puzzle is still unique, though it may be far harder.
    pub redundant: Clues,
    /// Those of them that went together.
    pub removed: Clues,
    /// Those that stayed since, with the removed ones gone, the puzzle has several solutions without
    /// any one of them. Each redundant clue is in just one of `removed`, this and the next two.
    pub needed: Clues,
    /// Those that stayed since, without any one of them, the puzzle is unique but harder than was
    /// allowed.
    pub too_hard: Clues,
    /// Those that stayed since a fixed amount of work did not show whether they are needed.
    pub unproven: Clues,
    /// What is left, with its solution in its description.
    pub puzzle: Puzzle,
}

pub fn reduce(puzzle: &Puzzle, hardest: Difficulty, ctx: &mut Context) -> Result<Reduction> {
    let solution = ctx.engine.solve_unique(puzzle, ctx.meter)?.into_unique()?;
    let now = difficulty(puzzle, &solution, ctx.meter)?;
    if now > hardest {
        let cause = format!("the puzzle is {now} already, which is harder than {hardest}");
        return Err(Error::Unattainable(cause));
    }
    let before = ctx.meter.guesses();
    let redundant = redundant(puzzle, ctx)?;
    let first_proofs = ctx.meter.guesses() - before;
    let reducer = Reducer { puzzle, solution: &solution, redundant: &redundant, hardest };
    let mut fewest = puzzle.clues();
    for order in 0..ORDERS {
        if order == 0 || ctx.has_work_left() {
            fewest = std::cmp::min_by_key(fewest, reducer.thin_out(ctx)?, Vec::len);
        }
    }
    let mut left = Remaining { kept: fewest, needed: Vec::new(), in_doubt: redundant.clone() };
    left.in_doubt.retain(|clue| left.kept.contains(clue));
    let too_hard = if hardest == Difficulty::Extreme {
        let least = LONG_PROOFS_BY_CELLS / puzzle.cell_count() as u64;
        reducer.prove_at_length(&mut left, least.max(LONG_PROOFS_FACTOR * first_proofs), ctx)?;
        Vec::new()
    } else {
        reducer.find_too_hard(&mut left, ctx)?
    };
    let fewest = left.kept;
    left.in_doubt.retain(|clue| fewest.contains(clue));
    let removed: Vec<Clue> = puzzle.clues().into_iter().filter(|it| !fewest.contains(it)).collect();
    let mut reduced = puzzle.with_only(&fewest);
    reduced.description_mut().clone_from(puzzle.description());
    Ok(Reduction {
        redundant: Clues::of(&redundant),
        removed: Clues::of(&removed),
        needed: Clues::of(&left.needed),
        too_hard: Clues::of(&too_hard),
        unproven: Clues::of(&left.in_doubt),
        puzzle: relabelled(reduced, &solution, ctx.meter)?,
    })
}

fn redundant(puzzle: &Puzzle, ctx: &mut Context) -> Result<Vec<Clue>> {
    let (clues, mut redundant) = (puzzle.clues(), Vec::new());
    for &clue in clues.iter().filter(|&&clue| may_go(clue, puzzle)) {
        let rest = puzzle.with_only(&without(&clues, clue, puzzle));
        if let Verdict::Unique(_) = ctx.engine.solve_unique(&rest, ctx.meter)? {
            redundant.push(clue);
        }
    }
    Ok(redundant)
}

/// A rule of the grid says what kind of puzzle it is. Without an exemption, such as a dot where all
/// dots are given, the puzzle would say something else and not less.
fn may_go(clue: Clue, puzzle: &Puzzle) -> bool {
    let Clue::Rule(index) = clue else { return true };
    let rule = &puzzle.rules()[index];
    !rule.kind().is_of_grid() && !puzzle.is_exemption(rule)
}

/// The clues less one, and less its signs if it is a cage.
fn without(clues: &[Clue], left_out: Clue, puzzle: &Puzzle) -> Vec<Clue> {
    let rest = Clue::without(clues, left_out);
    rest.iter().copied().filter(|clue| clue.stands_among(&rest, puzzle)).collect()
}

/// The clues that stay, and what is known of the redundant ones among them.
struct Remaining {
    kept: Vec<Clue>,
    needed: Vec<Clue>,
    in_doubt: Vec<Clue>,
}

struct Reducer<'a> {
    puzzle: &'a Puzzle,
    solution: &'a [u8],
    redundant: &'a [Clue],
    hardest: Difficulty,
}

impl Reducer<'_> {
    /// The clues that one order leaves. Taking a clue away can lower a score, since it changes the
    /// path, so those that had to stay are tried again until none goes.
    fn thin_out(&self, ctx: &mut Context) -> Result<Vec<Clue>> {
        let (mut kept, mut spare) = (self.puzzle.clues(), self.redundant.to_vec());
        ctx.rng.shuffle(&mut spare);
        loop {
            let before = kept.len();
            for &clue in &spare {
                let rest = without(&kept, clue, self.puzzle);
                if rest.len() < kept.len() && self.is_acceptable(&rest, ctx)? {
                    kept = rest;
                }
            }
            spare.retain(|clue| kept.contains(clue));
            if kept.len() == before || self.hardest == Difficulty::Extreme {
                return Ok(kept);
            }
        }
    }

    /// Whether these clues make a puzzle that is unique and easy enough.
    fn is_acceptable(&self, clues: &[Clue], ctx: &mut Context) -> Result<bool> {
        ctx.meter.guess()?;
        if self.hardest == Difficulty::Extreme {
            return Ok(self.is_unique(clues, SHORT_PROOF, ctx)? == Some(true));
        }
        let (puzzle, ceiling) = (self.puzzle.with_only(clues), Ceiling::of(self.hardest));
        ctx.charge_grading(&puzzle);
        if let Attempt::Solved(_) = attempt(&puzzle, &ceiling, None, ctx.meter)? {
            return Ok(true);
        }
        let allows_chain =
            least_score(Technique::Chain, &puzzle).is_some_and(|it| it < ceiling.score);
        // Chains take long to look for, so a second solution is looked for first.
        if !allows_chain || self.is_unique(clues, SHORT_PROOF, ctx)? == Some(false) {
            return Ok(false);
        }
        ctx.charge_last_resorts(&puzzle);
        let with_chains = attempt(&puzzle, &ceiling, Some(self.solution), ctx.meter)?;
        Ok(matches!(with_chains, Attempt::Solved(_)))
    }

    /// `None` if the proof takes more guesses. Only redundant clues are ever left out, and the
    /// proof for any one of them has been made already, however long it took.
    fn is_unique(&self, clues: &[Clue], guesses: u64, ctx: &mut Context) -> Result<Option<bool>> {
        if clues.len() + 1 == self.puzzle.clues().len() {
            return Ok(Some(true));
        }
        let verdict = ctx.verdict(&self.puzzle.with_only(clues), guesses)?;
        Ok(verdict.map(|it| matches!(it, Verdict::Unique(_))))
    }

    /// Removes each clue in doubt or finds it needed, the quickest first, until `guesses` are spent.
    fn prove_at_length(&self, left: &mut Remaining, guesses: u64, ctx: &mut Context) -> Result<()> {
        let end = ctx.meter.guesses().saturating_add(guesses);
        let mut each = SHORT_PROOF;
        while !left.in_doubt.is_empty() && ctx.meter.guesses() < end {
            for clue in std::mem::take(&mut left.in_doubt) {
                if !left.kept.contains(&clue) {
                    continue;
                }
                let rest = without(&left.kept, clue, self.puzzle);
                let allowed = each.min(end.saturating_sub(ctx.meter.guesses()));
                match self.is_unique(&rest, allowed, ctx)? {
                    Some(true) => left.kept = rest,
                    Some(false) => left.needed.push(clue),
                    None => left.in_doubt.push(clue),
                }
            }
            each = each.saturating_mul(GUESS_GROWTH);
        }
        Ok(())
    }

    /// Of the clues that logic cannot do without, those without which the puzzle is still unique.
    /// The others are found needed, or stay in doubt.
    fn find_too_hard(&self, left: &mut Remaining, ctx: &mut Context) -> Result<Vec<Clue>> {
        let mut too_hard = Vec::new();
        for clue in std::mem::take(&mut left.in_doubt) {
            match self.is_unique(&without(&left.kept, clue, self.puzzle), SHORT_PROOF, ctx)? {
                Some(true) => too_hard.push(clue),
                Some(false) => left.needed.push(clue),
                None => left.in_doubt.push(clue),
            }
        }
        Ok(too_hard)
    }
}
