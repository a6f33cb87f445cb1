//! Takes the easiest step again and again, looking only at what has changed.

use super::board::Board;
use super::findings::Findings;
use super::ladder::{LADDER, Rung, SEARCH, Scope, TRIAL};
use super::memo::Memo;
use super::techniques::{search, trial};
use crate::limits::{Meter, Stop};
use crate::puzzle::CellSet;

/// A step that has been found but not yet worked out.
#[derive(Clone, Copy)]
pub struct FoundStep {
    pub rung: &'static Rung,
    pub unit: usize,
    /// How many steps this rung had to choose from.
    pub choices: u32,
}

/// What a look at one unit gave, kept until something that it depends on changes.
struct Sighting {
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
    sightings: Vec<Sighting>,
}

pub struct LadderWalk<'a> {
    pub board: Board<'a>,
    memo: Memo<'a>,
    findings: Findings,
    scans: Vec<Scan>,
    /// The units that the current scan must look at.
    due: Vec<usize>,
}

impl<'a> LadderWalk<'a> {
    pub fn new(board: Board<'a>, meter: &'a Meter) -> Self {
        let all = CellSet::all(board.layout.puzzle.cell_count());
        let scan = |_| Scan { changed: all, open: all, is_first: true, sightings: Vec::new() };
        let scans = LADDER.iter().map(scan).collect();
        let memo = Memo::new(&board, meter);
        Self { board, memo, findings: Findings::default(), scans, due: Vec::new() }
    }

    /// The easiest step that needs no trial, among the rungs that pass `test`.
    pub fn deduction(&mut self, test: impl Fn(&Rung) -> bool) -> Result<Option<FoundStep>, Stop> {
        let changed = self.board.take_changed();
        self.scans.iter_mut().for_each(|scan| scan.changed |= changed);
        for (index, rung) in LADDER.iter().enumerate().filter(|(_, rung)| test(rung)) {
            self.scan(index)?;
            let sightings = self.scans[index].sightings.iter().filter(|seen| seen.count > 0);
            if let Some(best) = sightings.clone().max_by_key(|seen| (seen.merit, !seen.unit)) {
                let choices = sightings.map(|seen| seen.count).sum();
                return Ok(Some(FoundStep { rung, unit: best.unit, choices }));
            }
        }
        Ok(None)
    }

    /// The easiest step of any kind, or `None` once the grid is full.
    pub fn next(&mut self, solution: &[u8]) -> Result<Option<FoundStep>, Stop> {
        if self.board.open().is_empty() {
            return Ok(None);
        }
        if let Some(deduction) = self.deduction(|_| true)? {
            return Ok(Some(deduction));
        }
        let last_resort = match trial::choose(&self.board, &mut self.memo, solution)? {
            Some(candidate) => Some((&TRIAL, candidate)),
            None => search::choose(&self.board, solution).map(|candidate| (&SEARCH, candidate)),
        };
        Ok(last_resort.map(|(rung, candidate)| FoundStep {
            rung,
            unit: candidate.unit(),
            choices: 1,
        }))
    }

    /// Works out a move on the board as it stands. It may find nothing, if it was found on another.
    pub fn work_out(&mut self, step: FoundStep, explains: bool) -> Result<&Findings, Stop> {
        self.findings.reset(explains);
        (step.rung.find)(&self.board, &mut self.memo, step.unit, &mut self.findings);
        // After the work, since a trial gives up without a word when it is stopped.
        self.memo.meter.check()?;
        Ok(&self.findings)
    }

    /// Applies the move that was last worked out.
    pub fn apply(&mut self) {
        self.board.apply(&self.findings.best);
    }

    fn scan(&mut self, index: usize) -> Result<(), Stop> {
        let (rung, scan, due) = (&LADDER[index], &mut self.scans[index], &mut self.due);
        let changed = std::mem::take(&mut scan.changed);
        let filled = std::mem::replace(&mut scan.open, self.board.open()) - self.board.open();
        let filled = if std::mem::take(&mut scan.is_first) { changed } else { filled };
        due.clear();
        list_due(rung.scope, &self.board, changed, filled, due);
        let in_order = due.len();
        scan.sightings.retain(|seen| {
            let is_due = due[..in_order].binary_search(&seen.unit).is_ok();
            let is_stale = seen.watched.meets(changed);
            if is_stale && !is_due {
                due.push(seen.unit);
            }
            !is_due && !is_stale
        });
        for &unit in due.iter() {
            self.memo.meter.check()?;
            self.findings.reset(false);
            (rung.find)(&self.board, &mut self.memo, unit, &mut self.findings);
            let Findings { count, merit, watched, .. } = self.findings;
            if !watched.is_empty() {
                scan.sightings.push(Sighting { unit, count, merit, watched });
            }
        }
        Ok(())
    }
}

/// Lists, in rising order, the units that the scope says to look at again.
fn list_due(scope: Scope, board: &Board, changed: CellSet, filled: CellSet, due: &mut Vec<usize>) {
    let layout = board.layout;
    let (houses, cages, regions) = (&layout.houses, &layout.cages, &layout.regions.list);
    let on_border = |&region: &usize| regions[region].border.meets(filled);
    match scope {
        Scope::Cells => due.extend(changed & board.open()),
        Scope::Houses => due.extend((0..houses.len()).filter(|&i| houses[i].cells.meets(changed))),
        Scope::Cages => due.extend((0..cages.len()).filter(|&i| cages[i].cells.meets(changed))),
        Scope::Grid => due.push(0),
        _ if filled.is_empty() => {}
        Scope::CageSums => due.extend((0..cages.len()).filter(|&i| cages[i].cells.meets(filled))),
        Scope::SmallRegions => due.extend((0..houses.len()).filter(on_border)),
        Scope::LargeRegions => due.extend((houses.len()..regions.len()).filter(on_border)),
        Scope::Regions => due.extend((0..regions.len()).filter(on_border)),
    }
}
