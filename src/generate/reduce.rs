//! Takes clues away for as long as the puzzle stays unique and easy enough.
//!
//! The clues are tried in a random order, and each goes with its partners if they can. What is left
//! depends on the order, so several are tried, with short proofs. If any number of trials will do,
//! the best then gets longer ones.

use super::context::Context;
use super::label::relabelled;
use super::partners::{Partners, partners, symmetries_kept};
use super::settings::Settings;
use crate::logic::{Attempt, Ceiling, Difficulty, Technique, attempt, difficulty, least_score};
use crate::puzzle::{Clue, Clues, wording};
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
/// before. To be without a cage is to be without its signs too, or only without its sum if sums are
/// hidden. In all but `redundant`, to be without a clue is to be without its images under the
/// layout's symmetry too.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reduction {
    /// Without any one of these the puzzle is still unique, though it may be far harder.
    pub redundant: Clues,
    /// Those that went together.
    pub removed: Clues,
    /// Those that stayed since, with the removed ones gone, the puzzle has several solutions without
    /// any one of them. Each redundant clue is in just one of `removed`, this and the next two.
    pub needed: Clues,
    /// Those that stayed since, without any one of them, the puzzle is unique but harder than was
    /// allowed.
    pub too_hard: Clues,
    /// Those that stayed since a fixed amount of work did not show whether they are needed.
    pub unproven: Clues,
    /// Whether a symmetry made any clues go or stay together.
    pub is_symmetric: bool,
    /// What is left, with its solution in its description.
    pub puzzle: Puzzle,
}

pub fn reduce(puzzle: &Puzzle, settings: &Settings, ctx: &mut Context) -> Result<Reduction> {
    let mut groups = partners(puzzle, &symmetries_kept(puzzle, settings.symmetry)?);
    let is_symmetric = groups.iter().any(|group| group.len() > 1);
    let solution = ctx.engine.solve_unique(puzzle, ctx.meter)?.into_unique()?;
    let ceiling = ceiling(puzzle, &solution, settings, ctx)?;
    let reducer = Reducer { puzzle, solution: &solution, ceiling, hides_sums: settings.hide_sums };
    let before = ctx.meter.guesses();
    let redundant = reducer.redundant(ctx)?;
    let first_proofs = ctx.meter.guesses() - before;

    groups.iter_mut().for_each(|group| group.retain(|&clue| reducer.may_go(clue)));
    groups.retain(|group| group.iter().any(|clue| redundant.contains(clue)));
    let (spare, tied): (Vec<_>, Vec<_>) =
        groups.into_iter().partition(|group| group.iter().all(|clue| redundant.contains(clue)));
    let kept = reducer.fewest(&spare, ctx)?;
    let mut left = Remaining { kept, needed: tied.concat(), too_hard: Vec::new(), in_doubt: spare };
    if ceiling.is_some() {
        reducer.find_too_hard(&mut left, ctx)?;
    } else {
        let least = LONG_PROOFS_BY_CELLS / puzzle.cell_count() as u64;
        reducer.prove_at_length(&mut left, least.max(LONG_PROOFS_FACTOR * first_proofs), ctx)?;
    }

    let stayed = |mut clues: Vec<Clue>| {
        clues.retain(|clue| left.kept.contains(clue) && redundant.contains(clue));
        Clues::of(&clues)
    };
    let removed: Vec<Clue> =
        puzzle.clues().into_iter().filter(|it| !left.kept.contains(it)).collect();
    let mut reduced = reducer.with_only(&left.kept)?;
    reduced.description_mut().clone_from(puzzle.description());
    Ok(Reduction {
        redundant: Clues::of(&redundant),
        removed: Clues::of(&removed),
        needed: stayed(left.needed),
        too_hard: stayed(left.too_hard),
        unproven: stayed(left.in_doubt.concat()),
        is_symmetric,
        puzzle: relabelled(reduced, &solution, ctx.meter)?,
    })
}

/// The most that the puzzle may come to ask, or `None` if any unique puzzle will do. The default
/// limit on trials does not hold for a puzzle that is past it already.
fn ceiling(
    puzzle: &Puzzle,
    solution: &[u8],
    settings: &Settings,
    ctx: &mut Context,
) -> Result<Option<Ceiling<'static>>> {
    let (now, hardest) = (difficulty(puzzle, solution, ctx.meter)?, settings.difficulty);
    let limit = settings.trial_limit();
    let cause = if now > hardest {
        format!("the puzzle is {now} already, which is harder than {hardest}")
    } else if hardest < Difficulty::Extreme {
        return Ok(Some(Ceiling::of(hardest)));
    } else if settings.allows_any_trials(puzzle) {
        return Ok(None);
    } else if let Attempt::Solved(_) = attempt(puzzle, &limit, Some(solution), ctx.meter)? {
        return Ok(Some(limit));
    } else if let Some(most) = settings.max_trials {
        format!("the puzzle is past the limit of {} already", wording::count(most, "trial"))
    } else {
        return Ok(None);
    };
    Err(Error::Unattainable(cause))
}

/// The clues that stay, and what is known of the redundant ones among them.
struct Remaining {
    kept: Vec<Clue>,
    needed: Vec<Clue>,
    too_hard: Vec<Clue>,
    in_doubt: Vec<Partners>,
}

struct Reducer<'a> {
    puzzle: &'a Puzzle,
    solution: &'a [u8],
    ceiling: Option<Ceiling<'a>>,
    hides_sums: bool,
}

impl Reducer<'_> {
    /// A rule of the grid says what kind of puzzle it is. Without an exemption, such as a dot where all
    /// dots are given, the puzzle would say something else and not less.
    fn may_go(&self, clue: Clue) -> bool {
        match clue {
            Clue::Cage(index) => !self.hides_sums || self.puzzle.cages()[index].sum().is_some(),
            Clue::Given(_) => true,
            Clue::Rule(index) => {
                let rule = &self.puzzle.rules()[index];
                !rule.kind().is_of_grid() && !self.puzzle.is_exemption(rule)
            }
        }
    }

    /// The clues less some, and less the signs of any cage whose outline goes.
    fn without(&self, clues: &[Clue], left_out: &[Clue]) -> Vec<Clue> {
        let rest: Vec<Clue> = clues.iter().copied().filter(|it| !left_out.contains(it)).collect();
        let stands = |clue: &Clue| self.hides_sums || clue.stands_among(&rest, self.puzzle);
        rest.iter().copied().filter(stands).collect()
    }

    fn with_only(&self, clues: &[Clue]) -> Result<Puzzle> {
        let is_hidden = |&cage: &usize| self.hides_sums && !clues.contains(&Clue::Cage(cage));
        let mut hidden = (0..self.puzzle.cages().len()).filter(is_hidden);
        let outlines = hidden.clone().map(Clue::Cage);
        let mut part =
            self.puzzle.with_only(&Vec::from_iter(outlines.chain(clues.iter().copied())));
        hidden.try_for_each(|cage| part.set_sum(cage, None))?;
        Ok(part)
    }

    fn redundant(&self, ctx: &mut Context) -> Result<Vec<Clue>> {
        let (clues, mut redundant) = (self.puzzle.clues(), Vec::new());
        for &clue in clues.iter().filter(|&&clue| self.may_go(clue)) {
            let rest = self.with_only(&self.without(&clues, &[clue]))?;
            if let Verdict::Unique(_) = ctx.engine.solve_unique(&rest, ctx.meter)? {
                redundant.push(clue);
            }
        }
        Ok(redundant)
    }

    /// The clues that the best of several orders leaves.
    fn fewest(&self, spare: &[Partners], ctx: &mut Context) -> Result<Vec<Clue>> {
        let mut fewest = self.thin_out(spare, ctx)?;
        for _ in 1..ORDERS {
            if ctx.has_work_left() {
                fewest = std::cmp::min_by_key(fewest, self.thin_out(spare, ctx)?, Vec::len);
            }
        }
        Ok(fewest)
    }

    /// The clues that one order leaves. Taking a clue away can lower a score, since it changes the
    /// path, so those that had to stay are tried again until none goes.
    fn thin_out(&self, spare: &[Partners], ctx: &mut Context) -> Result<Vec<Clue>> {
        let (mut kept, mut spare) = (self.puzzle.clues(), spare.to_vec());
        ctx.rng.shuffle(&mut spare);
        let mut failures = 0;
        for group in
            spare.iter().cycle().take(if self.ceiling.is_some() { usize::MAX } else { spare.len() })
        {
            let rest = self.without(&kept, group);
            if rest.len() < kept.len() && self.is_acceptable(&rest, ctx)? {
                (kept, failures) = (rest, 0);
            }
            failures += 1;
            if failures == spare.len() {
                break;
            }
        }
        Ok(kept)
    }

    /// Whether these clues make a puzzle that is unique and easy enough.
    fn is_acceptable(&self, clues: &[Clue], ctx: &mut Context) -> Result<bool> {
        ctx.meter.guess()?;
        let Some(ceiling) = &self.ceiling else {
            return Ok(self.is_unique(clues, SHORT_PROOF, ctx)? == Some(true));
        };
        // Logic takes long to fail, so a second solution is looked for first.
        let allows_chain =
            least_score(Technique::Chain, self.puzzle).is_some_and(|it| it < ceiling.score);
        let is_unique = if allows_chain { self.is_unique(clues, SHORT_PROOF, ctx)? } else { None };
        if is_unique == Some(false) {
            return Ok(false);
        }
        // Unlike a chain, a search step does not prove that there is none.
        let may_search = ceiling.may_search && ceiling.trials > 0;
        let solution = (allows_chain && is_unique.unwrap_or(!may_search)).then_some(self.solution);
        let puzzle = self.with_only(clues)?;
        match solution {
            Some(_) => ctx.charge_last_resorts(&puzzle),
            None => ctx.charge_grading(&puzzle),
        }
        Ok(matches!(attempt(&puzzle, ceiling, solution, ctx.meter)?, Attempt::Solved(_)))
    }

    /// `None` if the proof takes more guesses. Only redundant clues are ever left out, and the
    /// proof for any one of them has been made already, however long it took.
    fn is_unique(&self, clues: &[Clue], guesses: u64, ctx: &mut Context) -> Result<Option<bool>> {
        if clues.len() + 1 == self.puzzle.clues().len() {
            return Ok(Some(true));
        }
        let verdict = ctx.verdict(&self.with_only(clues)?, guesses)?;
        Ok(verdict.map(|it| matches!(it, Verdict::Unique(_))))
    }

    /// Removes each group in doubt or finds it needed, the quickest first, until `guesses` are spent.
    fn prove_at_length(&self, left: &mut Remaining, guesses: u64, ctx: &mut Context) -> Result<()> {
        let end = ctx.meter.guesses().saturating_add(guesses);
        let mut each = SHORT_PROOF;
        while !left.in_doubt.is_empty() && ctx.meter.guesses() < end {
            for group in std::mem::take(&mut left.in_doubt) {
                let rest = self.without(&left.kept, &group);
                if rest.len() == left.kept.len() {
                    continue;
                }
                let allowed = each.min(end.saturating_sub(ctx.meter.guesses()));
                match self.is_unique(&rest, allowed, ctx)? {
                    Some(true) => left.kept = rest,
                    Some(false) => left.needed.extend(group),
                    None => left.in_doubt.push(group),
                }
            }
            each = each.saturating_mul(GUESS_GROWTH);
        }
        Ok(())
    }

    /// Sorts the groups that logic cannot do without, by whether the puzzle is unique without them.
    fn find_too_hard(&self, left: &mut Remaining, ctx: &mut Context) -> Result<()> {
        for group in std::mem::take(&mut left.in_doubt) {
            let rest = self.without(&left.kept, &group);
            if rest.len() == left.kept.len() {
                continue;
            }
            match self.is_unique(&rest, SHORT_PROOF, ctx)? {
                Some(true) => left.too_hard.extend(group),
                Some(false) => left.needed.extend(group),
                None => left.in_doubt.push(group),
            }
        }
        Ok(())
    }
}
