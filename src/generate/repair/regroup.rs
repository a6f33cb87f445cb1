//! The cells that were probably left out of a cage, or put in the wrong one. The sums stay.

use super::change::{Change, Fix, Move};
use super::edits::{self, Edit, Order};
use super::likelihood::{Correction, Ranker};
use super::trials::Trials;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::Neighbours;
use crate::{Puzzle, Result};

/// The guesses for all trials.
const ALL_GUESSES: u64 = 10_000;
/// If no more cells than this are uncaged, all of them may have been left out.
const FEW_UNCAGED: usize = 4;
/// With more single additions than this, there are too many pairs of them to try.
const MOST_ADDITIONS_TO_PAIR: usize = 100;

/// The mistakes that would explain a draft. Moves of several cells are skipped if one cell
/// evidently does. `wanted` sees each fix with the puzzle that it makes, and picks those to try.
pub fn find(
    ranker: &Ranker,
    wanted: &dyn Fn(&Fix, &Puzzle) -> bool,
    trials: &mut Trials,
) -> Result<Vec<Correction>> {
    trials.begin_stage(ALL_GUESSES);
    let mut try_all = |candidates| {
        let edits = by_likelihood(candidates, ranker, wanted, trials)?;
        edits::try_all(&mut edits.into_iter(), Order::LikeliestFirst, ranker, trials)
    };
    let moves = Moves { draft: ranker.draft, neighbours: &ranker.neighbours };
    let singles = moves.singles();
    let mut found = try_all(singles.iter().map(|&only| vec![only]).collect())?;
    if !found.iter().any(|it| it.is_unique && it.is_evident) {
        let doubles = [exchanges(&singles), moves.several_left_out()].concat();
        found.extend(try_all(doubles)?);
    }
    Ok(found)
}

/// Lists the moves that would undo a mistake.
struct Moves<'a> {
    draft: &'a Puzzle,
    neighbours: &'a Neighbours,
}

impl Moves<'_> {
    /// A cell joins a cage that it touches, or leaves the one that it is in.
    fn singles(&self) -> Vec<Move> {
        let mut moves = self.additions(&[]);
        for (from, cage) in self.draft.cages().iter().enumerate() {
            for cells in cage.cells().iter().map(|&cell| CellSet::only(cell)) {
                let around = self.neighbours.around(cells);
                let cages = self.draft.cages().iter().map(|it| it.cell_set()).enumerate();
                let touching = cages.filter(|(_, it)| it.meets(around) && !it.meets(cells));
                let destinations = touching.map(|(to, _)| Some(to)).chain([None]);
                moves.extend(destinations.map(|to| Move { cells, from: Some(from), to }));
            }
        }
        moves
    }

    /// The cells that a cage which allows no overlaps could take.
    fn unclaimed(&self) -> CellSet {
        let claimers = self.draft.cages().iter().filter(|cage| !cage.allows_overlaps());
        claimers.fold(CellSet::all(self.draft.cell_count()), |rest, cage| rest - cage.cell_set())
    }

    /// Each way for one more cell to join a cage, after the `earlier` ones have.
    fn additions(&self, earlier: &[Move]) -> Vec<Move> {
        let free = earlier.iter().fold(self.unclaimed(), |free, it| free - it.cells);
        let mut moves = Vec::new();
        for (index, cage) in self.draft.cages().iter().enumerate() {
            let joined = earlier.iter().filter(|it| it.to == Some(index));
            let whole = joined.fold(cage.cell_set(), |whole, it| whole | it.cells);
            let touching = (self.neighbours.around(whole) & free).iter().map(CellSet::only);
            moves.extend(touching.map(|cells| Move { cells, from: None, to: Some(index) }));
        }
        moves
    }

    /// Any two cells join cages, and so do more if they are the last few.
    fn several_left_out(&self) -> Vec<Vec<Move>> {
        let mut latest: Vec<Vec<Move>> =
            self.additions(&[]).into_iter().map(|it| vec![it]).collect();
        if latest.len() > MOST_ADDITIONS_TO_PAIR {
            return Vec::new();
        }
        let uncaged = self.unclaimed().len();
        let mut all = Vec::new();
        for _ in 2..=if uncaged <= FEW_UNCAGED { uncaged } else { 2 } {
            let longer = |earlier: &Vec<Move>| -> Vec<Vec<Move>> {
                self.additions(earlier).into_iter().map(|it| merged(earlier, it)).collect()
            };
            latest = latest.iter().flat_map(longer).collect();
            latest.sort_unstable();
            latest.dedup();
            all.extend_from_slice(&latest);
        }
        all
    }
}

/// The additions and one more, in order, with a single move for each cage.
fn merged(additions: &[Move], another: Move) -> Vec<Move> {
    let mut all = additions.to_vec();
    match all.iter_mut().find(|it| it.to == another.to) {
        Some(same_cage) => same_cage.cells |= another.cells,
        None => all.push(another),
    }
    all.sort_unstable_by_key(|it| it.to);
    all
}

/// Two cages trade a cell, or one trades a cell for an uncaged one.
fn exchanges(singles: &[Move]) -> Vec<Vec<Move>> {
    let mut pairs = Vec::new();
    for &there in singles.iter().filter(|it| it.from > it.to) {
        let returns = singles.iter().filter(|it| (it.from, it.to) == (there.to, there.from));
        pairs.extend(returns.map(|&back| vec![there, back]));
    }
    pairs
}

/// Whether each sign compares the same totals as before: the same sums, or else the same cells.
fn keeps_signs(draft: &Puzzle, changed: &Puzzle) -> bool {
    let is_same = |cage: usize| {
        draft.cages()[cage].sum().is_some() || draft.cages()[cage] == changed.cages()[cage]
    };
    draft.rules().iter().all(|rule| {
        let cages = draft.cages_of_sign(rule);
        cages == changed.cages_of_sign(rule) && cages.into_iter().flatten().all(is_same)
    })
}

/// Those that would leave a cage malformed, break one in pieces or disturb a sign are dropped.
fn by_likelihood(
    candidates: Vec<Vec<Move>>,
    ranker: &Ranker,
    wanted: &dyn Fn(&Fix, &Puzzle) -> bool,
    trials: &Trials,
) -> Result<Vec<Edit>> {
    let mut fixes = Vec::new();
    for moves in candidates {
        trials.ctx.meter.check()?;
        let changes = moves.into_iter().map(Change::Move).collect();
        let fix = Fix { changes, solution: Vec::new() };
        if let Ok(changed) = fix.apply(ranker.draft)
            && !ranker.breaks_a_cage(&changed)
            && keeps_signs(ranker.draft, &changed)
            && wanted(&fix, &changed)
        {
            fixes.push((ranker.cost(&fix, &changed), fix));
        }
    }
    fixes.sort_by_key(|&(cost, _)| cost);
    Ok(fixes.into_iter().map(|(_, fix)| Edit::Changes(fix.changes)).collect())
}
