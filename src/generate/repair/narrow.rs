//! Changes that rule out all but one of the solutions of an ambiguous draft.
//!
//! The change that rules out most of a sample of the solutions is made, and so on until one is
//! left. Then the changes that later ones have made needless are taken back.

use super::change::{Change, Fix, Number};
use super::trials::Trials;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::{DigitSet, Puzzle, Result, Verdict};

/// The guesses for all of the work. Past them, the first fix is finished in haste.
const ALL_GUESSES: u64 = 20_000;
/// The most solutions in a sample, with and without work to spare.
const SAMPLE: usize = 200;
const HASTY_SAMPLE: usize = 24;
/// The guesses for the first two solutions of a sample, and for the others.
const FIRST_TWO_GUESSES: u64 = 3000;
const SAMPLE_GUESSES: u64 = 1000;
/// A change is kept if the proof that it is needless takes more guesses than this.
const VERDICT_GUESSES: u64 = 500;
/// Weighing a change against this many solutions takes about as long as a guess.
const WEIGHINGS_PER_GUESS: usize = 800;
/// The most cells in the smaller part of a split cage, or in a new one that fills no whole patch.
const LARGEST_PART: usize = 4;
/// A split lets digits repeat between its parts, so one that looks like the last change may not be.
const LAST_CHANGES_TRIED: usize = 12;
const TRIES_OF_A_KIND: usize = 4;
const KEPT_OF_A_KIND: usize = 2;

/// The fixes with the fewest changes come first, and then those with one more. There is at least
/// one. `solution` is any solution of the draft.
pub fn find(draft: &Puzzle, solution: &[u8], trials: &mut Trials) -> Result<Vec<Fix>> {
    let mut fixes: Vec<Fix> = Vec::new();
    trials.begin_stage(ALL_GUESSES);
    let narrower = Narrower::new(draft, solution, trials)?;
    for (place, _) in
        narrower.changes_by_kind.iter().enumerate().filter(|(_, changes)| !changes.is_empty())
    {
        let mut found: Vec<Fix> = Vec::new();
        for tried in 0..TRIES_OF_A_KIND {
            if (tried > 0 || !fixes.is_empty()) && trials.allowance.is_spent() {
                break;
            }
            let fix = narrower.prune(narrower.narrow(place, trials)?, trials)?;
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
    /// There is none if the draft is too hard, and then the fixes keep the known `solution`.
    sample: Option<Vec<Vec<u8>>>,
    solution: &'a [u8],
    /// The solution that the draft states, if it is one. Then that is the one to keep.
    stated: Option<&'a [u8]>,
}

impl<'a> Narrower<'a> {
    fn new(draft: &'a Puzzle, solution: &'a [u8], trials: &mut Trials) -> Result<Self> {
        let stated = draft.description().solution.as_deref();
        Ok(Self {
            draft,
            changes_by_kind: changes_by_kind(draft),
            gaps: gaps(draft),
            sample: sample(draft, trials)?,
            solution,
            stated: stated.filter(|grid| draft.is_solved_by(grid) == Ok(true)),
        })
    }

    /// Uses the first kind from `first` on that has a useful change. A given always is one.
    fn narrow(&self, first: usize, trials: &mut Trials) -> Result<Fix> {
        let mut fix = Fix { changes: Vec::new(), solution: self.stated.unwrap_or_default().into() };
        let mut left = match &self.sample {
            Some(sample) => sample.clone(),
            None => {
                fix.solution = self.stated.unwrap_or(self.solution).into();
                self.add_given(&mut fix, trials);
                self.solutions_left(&mut fix, trials)?
            }
        };
        while left.len() > 1 {
            trials.ctx.meter.guess()?;
            let mut steps = Vec::new();
            for changes in &self.changes_by_kind[first..] {
                if steps.is_empty() {
                    steps = self.steps(changes, &fix, &left, trials)?;
                }
            }
            for (_, last) in steps.iter().filter(|(survivors, _)| *survivors == 0) {
                if self.is_unique(last, trials)? {
                    return Ok(last.clone());
                }
            }
            fix = steps.swap_remove(0).1;
            left = self.solutions_left(&mut fix, trials)?;
        }
        Ok(fix)
    }

    /// A nearly unique puzzle with few clues can be too hard to sample. Givens are added until it is not.
    fn solutions_left(&self, fix: &mut Fix, trials: &mut Trials) -> Result<Vec<Vec<u8>>> {
        loop {
            match sample(&fix.apply(self.draft)?, trials)? {
                Some(left) => return Ok(left),
                None => self.add_given(fix, trials),
            }
        }
    }

    fn add_given(&self, fix: &mut Fix, trials: &mut Trials) {
        let given = |cell| Change::State(Number::Given(cell));
        let is_empty =
            |&cell: &usize| self.draft.givens()[cell] == 0 && !fix.changes.contains(&given(cell));
        let empty = (0..self.draft.cell_count()).filter(is_empty).collect();
        fix.changes.extend(trials.ctx.rng.cell(empty).map(given));
    }

    /// The best few ways to go on, each with the number of other solutions that it would leave.
    fn steps(
        &self,
        changes: &[Change],
        fix: &Fix,
        left: &[Vec<u8>],
        trials: &mut Trials,
    ) -> Result<Vec<(usize, Fix)>> {
        let varies = |&cell: &usize| left.iter().any(|grid| grid[cell] != left[0][cell]);
        let varying: CellSet = (0..self.draft.cell_count()).filter(varies).collect();
        let mut ranked = Vec::new();
        for &change in changes.iter().filter(|it| it.cells(self.draft).meets(varying)) {
            trials.ctx.meter.check()?;
            if self.fits(change, fix) {
                ranked.extend(
                    self.weigh(change, fix, left).map(|(count, grid)| (count, change, grid)),
                );
            }
        }
        trials.allowance.charge((changes.len() * left.len() / WEIGHINGS_PER_GUESS) as u64);
        trials.ctx.rng.shuffle(&mut ranked);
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
        // The cells are read for every grid, and a list is quicker to read than a set.
        let cells = Vec::from_iter(change.cells(self.draft));
        let total = |grid: &[u8]| {
            let digits = cells.iter().map(|&cell| grid[cell]);
            let is_allowed = !matches!(change, Change::Enclose(_))
                || DigitSet::from_iter(digits.clone()).len() == cells.len();
            is_allowed.then(|| digits.map(usize::from).sum::<usize>())
        };
        let mut alike = vec![0; cells.len() * self.draft.side() + 1];
        left.iter().filter_map(|grid| total(grid)).for_each(|sum| alike[sum] += 1);
        let aims = if fix.solution.is_empty() { left } else { std::slice::from_ref(&fix.solution) };
        let counted = aims.iter().filter_map(|aim| Some((alike[total(aim)?], aim)));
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

    fn is_unique(&self, fix: &Fix, trials: &mut Trials) -> Result<bool> {
        let verdict = trials.verdict(&fix.apply(self.draft)?, VERDICT_GUESSES)?;
        Ok(matches!(verdict, Some(Verdict::Unique(_))))
    }

    fn prune(&self, mut fix: Fix, trials: &mut Trials) -> Result<Fix> {
        for place in (0..fix.changes.len()).rev() {
            let change = fix.changes.remove(place);
            if fix.changes.is_empty() || !self.is_unique(&fix, trials)? {
                fix.changes.insert(place, change);
            }
        }
        fix.changes.sort_by_key(|change| change.footprint(self.draft).first());
        Ok(fix)
    }
}

fn sample(puzzle: &Puzzle, trials: &mut Trials) -> Result<Option<Vec<Vec<u8>>>> {
    let most = if trials.allowance.is_spent() { HASTY_SAMPLE } else { SAMPLE };
    let mut found = Vec::new();
    let ended = trials.search(FIRST_TWO_GUESSES, |engine, meter| {
        engine.list_solutions(puzzle, most, SAMPLE_GUESSES, &mut found, meter)
    })?;
    Ok((ended.is_some() || found.len() > 1).then_some(found))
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
