//! Changes that rule out all but one of the solutions of an ambiguous draft.
//!
//! The change that rules out most of a sample of the solutions is made, and so on until one is
//! left. Then the changes that later ones have made needless are taken back.

use super::change::{Change, Fix, Number};
use crate::generate::context::Context;
use crate::generate::swaps::total;
use crate::limits::Meter;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::solver::Engine;
use crate::{DigitSet, Puzzle, Result, Verdict};

/// The most solutions in a sample, and the guesses that it may take after the first two.
const SAMPLE: usize = 200;
const SAMPLE_GUESSES: u64 = 2000;
/// The most guesses for a whole sample of a changed draft, while there is work to spare.
const MAX_SAMPLE_GUESSES: u64 = 100_000;
/// A change is kept if the proof that it is needless takes more guesses than this.
const VERDICT_GUESSES: u64 = 2000;
/// The most cells in the smaller part of a split cage, or in a new one that fills no whole patch.
const LARGEST_PART: usize = 4;
/// A split lets digits repeat between its parts, so one that looks like the last change may not be.
const LAST_CHANGES_TRIED: usize = 12;
const TRIES_OF_A_KIND: usize = 4;
const KEPT_OF_A_KIND: usize = 2;

/// The fixes with the fewest changes come first, and then those with one more. There is at least one.
pub fn find(draft: &Puzzle, ctx: &mut Context) -> Result<Vec<Fix>> {
    let mut fixes: Vec<Fix> = Vec::new();
    let narrower = Narrower::new(draft, ctx)?;
    for (place, _) in
        narrower.changes_by_kind.iter().enumerate().filter(|(_, changes)| !changes.is_empty())
    {
        let mut found: Vec<Fix> = Vec::new();
        for tried in 0..TRIES_OF_A_KIND {
            if (tried > 0 || !fixes.is_empty()) && !ctx.has_work_left() {
                break;
            }
            let fix = narrower.prune(narrower.narrow(place, ctx)?, ctx)?;
            let is_same = |other: &Fix| fix.changes.iter().all(|it| other.changes.contains(it));
            if !fixes.iter().chain(&found).any(is_same) {
                found.push(fix);
            }
        }
        let fewest = found.iter().map(|fix| fix.changes.len()).min();
        found.retain(|fix| Some(fix.changes.len()) == fewest);
        fixes.extend(found.into_iter().take(KEPT_OF_A_KIND));
    }
    fixes.sort_by_key(|fix| fix.changes.len());
    let fewest = fixes[0].changes.len();
    fixes.retain(|fix| fix.changes.len() <= fewest + 1);
    Ok(fixes)
}

struct Narrower<'a> {
    draft: &'a Puzzle,
    /// The changes that can be made, by kind.
    changes_by_kind: [Vec<Change>; 3],
    /// The patches of uncaged cells that may each be a cage that was left out.
    gaps: Vec<CellSet>,
    sample: Vec<Vec<u8>>,
    /// The solution that the draft states, if it is one. Then that is the one to keep.
    stated: Option<&'a [u8]>,
}

impl<'a> Narrower<'a> {
    fn new(draft: &'a Puzzle, ctx: &mut Context) -> Result<Self> {
        let stated = draft.description().solution.as_deref();
        Ok(Self {
            draft,
            changes_by_kind: changes_by_kind(draft),
            gaps: gaps(draft),
            sample: sample(draft, ctx.engine, ctx.meter)?,
            stated: stated.filter(|grid| draft.is_solved_by(grid) == Ok(true)),
        })
    }

    /// Uses the first kind from `first` on that has a useful change. A given always is one.
    fn narrow(&self, first: usize, ctx: &mut Context) -> Result<Fix> {
        let mut fix = Fix { changes: Vec::new(), solution: self.stated.unwrap_or_default().into() };
        let mut left = self.sample.clone();
        while left.len() > 1 {
            ctx.meter.guess()?;
            let mut steps = Vec::new();
            for changes in &self.changes_by_kind[first..] {
                if steps.is_empty() {
                    steps = self.steps(changes, &fix, &left, ctx)?;
                }
            }
            for (_, last) in steps.iter().filter(|(survivors, _)| *survivors == 0) {
                if self.is_unique(last, ctx)? {
                    return Ok(last.clone());
                }
            }
            fix = steps.swap_remove(0).1;
            left = self.solutions_left(&mut fix, ctx)?;
        }
        Ok(fix)
    }

    /// A large, nearly unique grid can be too hard to sample. Givens are added until it is not.
    fn solutions_left(&self, fix: &mut Fix, ctx: &mut Context) -> Result<Vec<Vec<u8>>> {
        loop {
            let puzzle = fix.apply(self.draft)?;
            let guesses = if ctx.has_work_left() { MAX_SAMPLE_GUESSES } else { 2 * SAMPLE_GUESSES };
            if let Some(left) =
                ctx.meter.within(guesses, |meter| sample(&puzzle, ctx.engine, meter))?
            {
                return Ok(left);
            }
            let empty = (0..puzzle.cell_count()).filter(|&cell| puzzle.givens()[cell] == 0);
            fix.changes
                .extend(ctx.rng.cell(empty.collect()).map(|it| Change::State(Number::Given(it))));
        }
    }

    /// The best few ways to go on, each with the number of other solutions that it would leave.
    fn steps(
        &self,
        changes: &[Change],
        fix: &Fix,
        left: &[Vec<u8>],
        ctx: &mut Context,
    ) -> Result<Vec<(usize, Fix)>> {
        let varies = |&cell: &usize| left.iter().any(|grid| grid[cell] != left[0][cell]);
        let varying: CellSet = (0..self.draft.cell_count()).filter(varies).collect();
        let mut ranked = Vec::new();
        for &change in changes.iter().filter(|it| it.cells(self.draft).meets(varying)) {
            ctx.meter.check()?;
            ctx.work += 1 + left.len() as u64 / 16;
            if self.fits(change, fix) {
                ranked.extend(
                    self.weigh(change, fix, left).map(|(count, grid)| (count, change, grid)),
                );
            }
        }
        ctx.rng.shuffle(&mut ranked);
        ranked.sort_by_key(|&(count, change, _)| {
            (count, !self.fills_a_gap(change), self.one_cell_cages(change))
        });
        let step = |(count, change, grid): (usize, Change, &[u8])| {
            (count, Fix { changes: [&fix.changes[..], &[change]].concat(), solution: grid.into() })
        };
        Ok(ranked.into_iter().take(LAST_CHANGES_TRIED).map(step).collect())
    }

    /// The solution to aim for and the number of others that would be left, if any is ruled out.
    /// The first change may choose the solution that it best sets apart.
    fn weigh<'b>(
        &self,
        change: Change,
        fix: &'b Fix,
        left: &'b [Vec<u8>],
    ) -> Option<(usize, &'b [u8])> {
        let cells = change.cells(self.draft);
        let allows = |grid: &&Vec<u8>| {
            let digits: DigitSet = cells.iter().map(|cell| grid[cell]).collect();
            !matches!(change, Change::Enclose(_)) || digits.len() == cells.len()
        };
        let totals: Vec<u32> = left.iter().filter(allows).map(|grid| total(cells, grid)).collect();
        let alike = |sum: u32| totals.iter().filter(|&&other| other == sum).count();
        let aims = if fix.solution.is_empty() { left } else { std::slice::from_ref(&fix.solution) };
        let counted = aims.iter().filter(allows).map(|aim| (alike(total(cells, aim)), aim));
        let (count, aim) = counted.min_by_key(|&(count, _)| count)?;
        (count < left.len()).then(|| (count - usize::from(left.contains(aim)), &aim[..]))
    }

    /// Whether a change leaves alone the cages that the others have changed, and has room.
    fn fits(&self, change: Change, fix: &Fix) -> bool {
        let is_cage = |change: &&Change| !matches!(change, Change::State(Number::Given(_)));
        let mut others = fix.changes.iter().filter(is_cage);
        let has_room = self.draft.cages().len() + others.clone().count() < Puzzle::MAX_CAGES;
        let footprint = change.footprint(self.draft);
        !is_cage(&&change)
            || has_room && !others.any(|it| it.footprint(self.draft).meets(footprint))
    }

    fn fills_a_gap(&self, change: Change) -> bool {
        matches!(change, Change::Enclose(cells) if self.gaps.contains(&cells))
    }

    /// A cage of one cell is just a given, so it is avoided.
    fn one_cell_cages(&self, change: Change) -> usize {
        let cells = change.cells(self.draft);
        [cells, change.footprint(self.draft) - cells].iter().filter(|it| it.len() == 1).count()
    }

    fn is_unique(&self, fix: &Fix, ctx: &mut Context) -> Result<bool> {
        let verdict = ctx.verdict(&fix.apply(self.draft)?, VERDICT_GUESSES)?;
        Ok(matches!(verdict, Some(Verdict::Unique(_))))
    }

    fn prune(&self, mut fix: Fix, ctx: &mut Context) -> Result<Fix> {
        for place in (0..fix.changes.len()).rev() {
            let change = fix.changes.remove(place);
            if fix.changes.is_empty() || !self.is_unique(&fix, ctx)? {
                fix.changes.insert(place, change);
            }
        }
        fix.changes.sort_by_key(|change| change.footprint(self.draft).first());
        Ok(fix)
    }
}

fn sample(puzzle: &Puzzle, engine: &mut Engine, meter: &mut Meter) -> Result<Vec<Vec<u8>>> {
    engine.some_solutions(puzzle, SAMPLE, SAMPLE_GUESSES, meter)
}

/// New sums, split cages and givens, which is the order in which a setter prefers them.
fn changes_by_kind(draft: &Puzzle) -> [Vec<Change>; 3] {
    let (cages, neighbours) = (draft.cages().iter().enumerate(), Neighbours::new(draft.side()));
    let small = shapes(draft.uncaged(), &neighbours).into_iter().filter(|cells| cells.len() > 1);
    let large = gaps(draft).into_iter().filter(|gap| gap.len() > LARGEST_PART);
    let sumless = cages.clone().filter(|(_, cage)| cage.sum().is_none());
    let sums = sumless.map(|(index, _)| Change::State(Number::Sum(index)));
    // A sign would compare only a part of a split cage.
    let unsigned = cages.filter(|&(index, _)| !draft.has_sign_beside(index));
    let splittable =
        unsigned.filter(|(_, it)| it.sum().is_some() && it.cells().len() <= draft.side());
    [
        sums.chain(small.chain(large).map(Change::Enclose)).collect(),
        splittable.flat_map(|(index, cage)| splits(index, cage.cell_set(), &neighbours)).collect(),
        (0..draft.cell_count()).map(|cell| Change::State(Number::Given(cell))).collect(),
    ]
}

fn gaps(draft: &Puzzle) -> Vec<CellSet> {
    let neighbours = Neighbours::new(draft.side());
    neighbours.parts(draft.uncaged()).filter(|patch| patch.len() <= draft.side()).collect()
}

/// Each way to cut a cage in two, once, and such that no further piece falls off.
fn splits(cage: usize, whole: CellSet, neighbours: &Neighbours) -> Vec<Change> {
    let pieces = neighbours.parts(whole).count();
    let is_clean = |&part: &CellSet| {
        let rest = whole - part;
        (part.len(), rest.first()) < (rest.len(), part.first())
            && neighbours.parts(rest).count() <= pieces
    };
    let parts = shapes(whole, neighbours).into_iter().filter(is_clean);
    parts.map(|part| Change::Split { cage, part }).collect()
}

/// The connected sets of up to `LARGEST_PART` cells.
fn shapes(within: CellSet, neighbours: &Neighbours) -> Vec<CellSet> {
    let mut all: Vec<CellSet> = within.iter().map(CellSet::only).collect();
    let mut latest = all.clone();
    for _ in 1..LARGEST_PART {
        let grown = |&shape: &CellSet| {
            (neighbours.around(shape) & within).iter().map(move |it| shape | CellSet::only(it))
        };
        latest = latest.iter().flat_map(grown).collect();
        latest.sort_unstable_by_key(|shape| shape.0);
        latest.dedup();
        all.extend(&latest);
    }
    all
}
