//! What a deduction needs of those before it.

use super::deduction::{Deduction, Reason};
use crate::DigitSet;
use crate::limits::Stop;
use crate::logic::board::{Board, Effect, Memo};
use crate::puzzle::CellSet;

/// Gives back each group of candidates in turn, and takes it away again if `holds` fails with it.
pub fn loosen(
    board: &mut Board,
    memo: &mut Memo,
    groups: impl IntoIterator<Item = (CellSet, DigitSet)>,
    mut holds: impl FnMut(&Board, &mut Memo) -> bool,
) -> Result<(), Stop> {
    let mut given_back = Effect::default();
    for (cells, digits) in groups {
        given_back.clear();
        cells.iter().for_each(|cell| given_back.remove(cell, digits - board.candidates(cell)));
        if given_back.is_empty() {
            continue;
        }
        memo.meter.check()?;
        board.undo(&given_back);
        if !holds(board, memo) {
            board.apply(&given_back);
        }
    }
    Ok(())
}

/// Drops the steps, and the parts of their effects, that neither the last step nor a placement in
/// `to_fill` needs.
pub fn prune(
    start: &Board,
    memo: &mut Memo,
    steps: Vec<Deduction>,
    to_fill: CellSet,
) -> Result<Vec<Deduction>, Stop> {
    let history = History::new(start, &steps);
    let (mut wanted, mut cells) = (vec![Effect::default(); steps.len()], to_fill);
    let (mut kept, last) = (Vec::new(), steps.len().saturating_sub(1));
    for (index, mut step) in steps.into_iter().enumerate().rev() {
        let is_wanted = !wanted[index].is_empty();
        match step.effect.placement {
            _ if index == last => {}
            Some((cell, _)) if is_wanted || cells.contains(cell) => {}
            None if is_wanted => step.effect = std::mem::take(&mut wanted[index]),
            _ => continue,
        }
        cells |= step.reason.filled(start.layout);
        for (cause, cell, digit) in history.needs(index, &step, memo)? {
            wanted[cause].remove(cell, DigitSet::only(digit));
        }
        kept.push(step);
    }
    kept.reverse();
    Ok(kept)
}

/// The board before each step, and after the last.
struct History<'a>(Vec<Board<'a>>);

impl<'a> History<'a> {
    fn new(start: &Board<'a>, steps: &[Deduction]) -> Self {
        let mut boards = vec![start.clone()];
        for (index, step) in steps.iter().enumerate() {
            boards.push(boards[index].clone());
            boards[index + 1].apply(&step.effect);
        }
        Self(boards)
    }

    /// The eliminations that a step cannot do without, each after the index of the step that made
    /// it. The latest are the first to be spared, since they tend to need the most themselves.
    fn needs(
        &self,
        index: usize,
        step: &Deduction,
        memo: &mut Memo,
    ) -> Result<Vec<(usize, usize, u8)>, Stop> {
        let (start, mut board) = (&self.0[0], self.0[index].clone());
        let mut gone = Vec::new();
        for (cell, digit) in step.eliminated_between(start, &board) {
            let after = self.0.partition_point(|it| it.candidates(cell).contains(digit));
            gone.push((after - 1, cell, digit));
        }
        gone.sort_unstable_by(|a, b| b.cmp(a));
        gone.dedup();
        // It takes long to follow a supposition again for each, and to keep them all is safe.
        if matches!(step.reason, Reason::Supposition(_)) && !start.layout.work.allows_shortening() {
            return Ok(gone);
        }
        let groups =
            gone.iter().map(|&(_, cell, digit)| (CellSet::only(cell), DigitSet::only(digit)));
        loosen(&mut board, memo, groups, |board, memo| {
            step.reason.proves(&step.effect, board, memo)
        })?;
        gone.retain(|&(_, cell, digit)| !board.candidates(cell).contains(digit));
        Ok(gone)
    }
}
