//! From a player's position to explained steps.

use super::board::{Board, Layout, Memo};
use super::choose::{Goal, Walk, plan};
use super::position::Position;
use super::reason::Deduction;
use super::say::{self, Speaker};
use super::step::{Extent, Step};
use crate::limits::Meter;
use crate::message::{Language, Voice};
use crate::{DigitSet, Result};

pub struct Request<'a> {
    pub position: Position<'a>,
    pub extent: Extent,
    /// The cell that the player has selected.
    pub cell: Option<usize>,
    pub language: Language,
}

pub fn steps(request: &Request, solution: &[u8], meter: &Meter) -> Result<Vec<Step>> {
    let Request { position, extent, .. } = request;
    let layout = Layout::new(position.puzzle);
    let voice = Voice { puzzle: position.puzzle, language: request.language };
    let mut mistakes = say::mistakes(position, solution, &layout, voice)?;
    if !mistakes.is_empty() {
        mistakes.truncate(if *extent == Extent::Step { 1 } else { usize::MAX });
        return Ok(mistakes);
    }
    let mut board = Board::new(&layout, &position.grid);
    position
        .full_marks()
        .for_each(|(cell, marks)| board.remove(cell, board.candidates(cell) - marks));
    let deductions = choose(request, &board, solution, meter)?;
    let mut speaker = Speaker::new(board, voice, meter);
    if *extent == Extent::Walkthrough {
        return Ok(say::walkthrough(&mut speaker, &deductions)?);
    }
    if *extent == Extent::Path && request.cell.is_none() {
        return deductions.iter().map(|it| Ok(speaker.say_as_graded(it)?)).collect();
    }
    let mut steps = Vec::new();
    for deduction in &deductions {
        steps.extend(speaker.say(deduction)?);
        if *extent == Extent::Step && steps.last().is_some_and(|it| changes_the_page(position, it))
        {
            break;
        }
    }
    Ok(steps)
}

fn choose(
    request: &Request,
    board: &Board,
    solution: &[u8],
    meter: &Meter,
) -> Result<Vec<Deduction>> {
    let goal = match (request.cell, request.extent) {
        (Some(cell), _) if !board.open().contains(cell) => return Ok(Vec::new()),
        (Some(cell), _) => Goal::Cell(cell),
        (None, Extent::Path) => {
            return Ok(Walk::new(board.clone(), meter).path_to(board.open(), solution)?);
        }
        (None, Extent::Walkthrough) => Goal::EveryCell,
        (None, _) => Goal::AnyCell,
    };
    Ok(plan(board, &mut Memo::new(board, meter), solution, goal)?)
}

/// Notes cannot record that a digit is ruled out unless they have it, and the player who asks
/// again would get the same step for ever.
fn changes_the_page(position: &Position, step: &Step) -> bool {
    let noted = |cell: usize| position.marks.get(cell).copied().unwrap_or(DigitSet::EMPTY);
    let erases_note = |&(cell, lost): &(usize, DigitSet)| !(noted(cell) & lost).is_empty();
    !position.is_partial || !step.placements.is_empty() || step.eliminations.iter().any(erases_note)
}
