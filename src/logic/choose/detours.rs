//! Shortens a whole solution. The cheapest digit is often a detour, which singles would have
//! filled in anyway after some later step.

use crate::limits::Stop;
use crate::logic::board::{Board, Memo};
use crate::logic::find::{LADDER, Scanner};
use crate::logic::reason::Deduction;

/// The steps of `hints`, which solve the puzzle, without each that the others can do without.
pub fn skip(
    start: &Board,
    memo: &mut Memo,
    mut hints: Vec<Vec<Deduction>>,
) -> Result<Vec<Deduction>, Stop> {
    let mut best = hints.concat();
    hints.iter_mut().for_each(|hint| hint.retain(|step| !step.technique.is_single()));
    hints.retain(|hint| !hint.is_empty());
    for hint in (0..hints.len()).rev() {
        for index in
            (0..hints[hint].len()).rev().take_while(|_| start.layout.work.allows_shortening())
        {
            let spare = hints[hint].remove(index);
            match solve(start, memo, &hints)? {
                Some(shorter) => best = shorter,
                None => hints[hint].insert(index, spare),
            }
        }
    }
    Ok(best)
}

/// The steps that still hold, with every single after each hint, if they fill the grid. The board
/// never gets ahead of the one on which a step was found, so the cells of its sums are still empty.
fn solve(
    start: &Board,
    memo: &mut Memo,
    hints: &[Vec<Deduction>],
) -> Result<Option<Vec<Deduction>>, Stop> {
    let (mut board, mut scanner, mut steps) = (start.clone(), Scanner::new(start), Vec::new());
    for hint in [&Vec::new()].into_iter().chain(hints) {
        for step in hint {
            memo.meter.check()?;
            let is_known = !step.reason.filled(board.layout).meets(board.open());
            if let Some(effect) =
                is_known.then(|| step.redrawn(&board, memo)).filter(|it| !it.is_empty())
            {
                board.apply(&effect);
                steps.push(Deduction { effect, reason: step.reason.clone(), ..*step });
            }
        }
        while let Some(single) = next_single(&mut board, memo, &mut scanner)? {
            board.apply(&single.effect);
            steps.push(single);
        }
    }
    Ok(board.open().is_empty().then_some(steps))
}

fn next_single(
    board: &mut Board,
    memo: &mut Memo,
    scanner: &mut Scanner,
) -> Result<Option<Deduction>, Stop> {
    scanner.catch_up(board);
    for rung in (0..LADDER.len()).filter(|&rung| LADDER[rung].technique.is_single()) {
        if let Some((unit, _)) = scanner.best(rung, board, memo)? {
            return Ok(scanner.deduction(rung, unit, board, memo));
        }
    }
    Ok(None)
}
