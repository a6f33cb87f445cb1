//! Takes the easiest step again and again.

use crate::limits::{Meter, Stop};
use crate::logic::board::{Board, Memo};
use crate::logic::find::{LADDER, Rung, Scanner, last_resort, rungs_for};
use crate::logic::reason::Deduction;
use crate::puzzle::CellSet;

/// A step of the ladder that has been found but not yet worked out.
#[derive(Clone, Copy)]
pub struct Choice {
    pub rung: usize,
    unit: usize,
    /// How many steps this rung had to choose from.
    pub among: u32,
}

pub struct EasiestPath<'a> {
    pub board: Board<'a>,
    pub memo: Memo<'a>,
    scanner: Scanner,
    rungs: Vec<usize>,
}

impl<'a> EasiestPath<'a> {
    pub fn new(board: Board<'a>, meter: &'a Meter) -> Self {
        let rungs = rungs_for(board.layout.puzzle);
        Self { memo: Memo::new(&board, meter), scanner: Scanner::new(&board), rungs, board }
    }

    /// The easiest step among the rungs that pass `test`.
    pub fn choose(&mut self, test: impl Fn(&Rung) -> bool) -> Result<Option<Choice>, Stop> {
        self.scanner.catch_up(&mut self.board);
        for &rung in self.rungs.iter().filter(|&&rung| test(&LADDER[rung])) {
            if let Some((unit, among)) = self.scanner.best(rung, &self.board, &mut self.memo)? {
                return Ok(Some(Choice { rung, unit, among }));
            }
        }
        // A technique that reaches a limit returns early and reports no error.
        self.memo.meter.check().map(|()| None)
    }

    pub fn take(&mut self, Choice { rung, unit, .. }: Choice) {
        let effect = self.scanner.effect(rung, unit, &self.board, &mut self.memo);
        self.board.apply(effect);
    }

    pub fn deduction(&mut self, Choice { rung, unit, .. }: Choice) -> Option<Deduction> {
        self.scanner.deduction(rung, unit, &self.board, &mut self.memo)
    }

    /// The easiest step, which is not yet taken. There is none only if the grid is full.
    pub fn next_step(&mut self, solution: &[u8]) -> Result<Option<Deduction>, Stop> {
        match self.choose(|_| true)? {
            Some(choice) => Ok(self.deduction(choice)),
            None => last_resort(&self.board, &mut self.memo, solution),
        }
    }

    /// Every step until all of `to_fill` are filled, or any one cell if there are none.
    pub fn path_to(mut self, to_fill: CellSet, solution: &[u8]) -> Result<Vec<Deduction>, Stop> {
        let (mut path, open) = (Vec::new(), self.board.open());
        while self.board.open().meets(to_fill) || self.board.open() == open && !open.is_empty() {
            let step = self.next_step(solution)?;
            step.iter().for_each(|step| self.board.apply(&step.effect));
            path.extend(step);
        }
        Ok(path)
    }
}
