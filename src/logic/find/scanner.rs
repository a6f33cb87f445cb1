//! Runs a technique over the board, looking only at what has changed.

use super::findings::{Findings, Keep};
use super::ladder::{LADDER, Scope};
use crate::limits::Stop;
use crate::logic::board::{Board, Effect, Memo, Operation};
use crate::logic::reason::{Deduction, Primitive};
use crate::puzzle::CellSet;

/// What a look at one unit gave, kept until something that it depends on changes.
struct UnitResult {
    unit: usize,
    count: u32,
    merit: u64,
    watched: CellSet,
}

/// What is known of one rung.
struct Scan {
    /// The cells that have changed since the last scan.
    changed: CellSet,
    /// The cells that were empty at the last scan.
    open: CellSet,
    is_first: bool,
    results: Vec<UnitResult>,
}

/// It follows one board, from which candidates only ever go. A rung is its index in the ladder.
pub struct Scanner {
    findings: Findings,
    scans: Vec<Scan>,
    /// The units that the current scan must look at.
    due: Vec<usize>,
}

impl Scanner {
    pub fn new(board: &Board) -> Self {
        let all = CellSet::all(board.layout.puzzle.cell_count());
        let scan = |_| Scan { changed: all, open: all, is_first: true, results: Vec::new() };
        Self {
            findings: Findings::default(),
            scans: LADDER.iter().map(scan).collect(),
            due: Vec::new(),
        }
    }

    /// Call this between a change to the board and the next scan.
    pub fn catch_up(&mut self, board: &mut Board) {
        let changed = board.take_changed();
        self.scans.iter_mut().for_each(|scan| scan.changed |= changed);
    }

    /// The unit with the rung's best step, and how many steps there are in all.
    pub fn best(
        &mut self,
        rung: usize,
        board: &Board,
        memo: &mut Memo,
    ) -> Result<Option<(usize, u32)>, Stop> {
        self.findings.keep = Keep::None;
        self.scan(rung, board, memo)?;
        let results = self.scans[rung].results.iter().filter(|seen| seen.count > 0);
        let best = results.clone().max_by_key(|seen| (seen.merit, !seen.unit));
        Ok(best.map(|best| (best.unit, results.map(|seen| seen.count).sum())))
    }

    /// What the best step in a unit does.
    pub fn effect(&mut self, rung: usize, unit: usize, board: &Board, memo: &mut Memo) -> &Effect {
        self.findings.keep = Keep::None;
        look(&mut self.findings, rung, unit, board, memo);
        &self.findings.best
    }

    /// The same step with its reason.
    pub fn deduction(
        &mut self,
        rung: usize,
        unit: usize,
        board: &Board,
        memo: &mut Memo,
    ) -> Option<Deduction> {
        self.findings.keep = Keep::Best;
        look(&mut self.findings, rung, unit, board, memo);
        self.take_kept(rung).last()
    }

    /// Every step of the rung in the units that have changed since it was last scanned.
    pub fn new_steps(
        &mut self,
        rung: usize,
        board: &Board,
        memo: &mut Memo,
    ) -> Result<Vec<Deduction>, Stop> {
        self.findings.keep = Keep::All;
        self.scan(rung, board, memo)?;
        Ok(self.take_kept(rung).collect())
    }

    fn take_kept(&mut self, rung: usize) -> impl Iterator<Item = Deduction> {
        let technique = LADDER[rung].technique;
        let kept = self.findings.kept.drain(..);
        kept.map(move |(reason, effect)| Deduction { technique, reason, effect })
    }

    fn scan(&mut self, rung: usize, board: &Board, memo: &mut Memo) -> Result<(), Stop> {
        let (scan, due) = (&mut self.scans[rung], &mut self.due);
        let changed = std::mem::take(&mut scan.changed);
        let filled = std::mem::replace(&mut scan.open, board.open()) - board.open();
        let filled = if std::mem::take(&mut scan.is_first) { changed } else { filled };
        due.clear();
        list_due(LADDER[rung].scope, board, changed, filled, due);
        let in_order = due.len();
        scan.results.retain(|seen| {
            let is_due = due[..in_order].binary_search(&seen.unit).is_ok();
            let is_stale = seen.watched.meets(changed);
            if is_stale && !is_due {
                due.push(seen.unit);
            }
            !is_due && !is_stale
        });
        for &unit in due.iter() {
            memo.meter.check()?;
            look(&mut self.findings, rung, unit, board, memo);
            let Findings { count, merit, watched, .. } = self.findings;
            if !watched.is_empty() {
                scan.results.push(UnitResult { unit, count, merit, watched });
            }
        }
        Ok(())
    }
}

#[inline]
fn look(findings: &mut Findings, rung: usize, unit: usize, board: &Board, memo: &mut Memo) {
    board.layout.work.add(Operation::LookAtUnit, 1);
    findings.reset();
    (LADDER[rung].find)(board, memo, unit, findings);
}

/// Lists, in rising order, the units that the scope says to look at again.
fn list_due(scope: Scope, board: &Board, changed: CellSet, filled: CellSet, due: &mut Vec<usize>) {
    let layout = board.layout;
    let (houses, cages, regions) = (&layout.houses, &layout.cages, &layout.regions.list);
    let on_border = |&region: &usize| regions[region].border.meets(filled);
    let primitives = layout.puzzle.primitives();
    let changed_among = |count: usize, primitive: fn(usize) -> Primitive| {
        (0..count).filter(move |&i| primitive(i).rule_and_cells(primitives).1.meets(changed))
    };
    match scope {
        Scope::Cells => due.extend(changed & board.open()),
        Scope::Houses => due.extend((0..houses.len()).filter(|&i| houses[i].cells.meets(changed))),
        Scope::Cages => due.extend((0..cages.len()).filter(|&i| cages[i].cells.meets(changed))),
        Scope::Grid | Scope::GridOfRuleSums => due.push(0),
        Scope::CellDigits => {
            due.extend(changed_among(primitives.cell_digits.len(), Primitive::CellDigits))
        }
        Scope::Pairs => due.extend(changed_among(primitives.pairs.len(), Primitive::Pair)),
        Scope::SetCages => {
            due.extend(changed_among(primitives.set_cages.len(), Primitive::SetCage))
        }
        Scope::WeightedSums => {
            due.extend(changed_among(primitives.weighted_sums.len(), Primitive::WeightedSum))
        }
        Scope::RuleSums => {
            let sums = &primitives.sums;
            due.extend((0..sums.len()).filter(|&i| sums[i].sum.cells().meets(changed)));
        }
        _ if filled.is_empty() => {}
        Scope::CageSums => due.extend((0..cages.len()).filter(|&i| cages[i].cells.meets(filled))),
        Scope::SmallRegions => due.extend((0..houses.len()).filter(on_border)),
        Scope::LargeRegions => due.extend((houses.len()..regions.len()).filter(on_border)),
        Scope::Regions => due.extend((0..regions.len()).filter(on_border)),
    }
}
