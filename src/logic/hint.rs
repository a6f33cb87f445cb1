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
    let say = |deduction| {
        if *extent == Extent::Path && request.cell.is_none() {
            speaker.forget();
        }
        Ok(speaker.say(deduction)?)
    };
    deductions.iter().map(say).collect()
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
    let mut deductions = plan(board, &mut Memo::new(board, meter), solution, goal)?;
    if request.extent == Extent::Step {
        let first = deductions.iter().position(|it| changes_the_page(&request.position, it));
        deductions.truncate(first.map_or(0, |first| first + 1));
    }
    Ok(deductions)
}

/// Notes cannot record that a digit is ruled out unless they have it, and the player who asks
/// again would get the same step for ever.
fn changes_the_page(position: &Position, deduction: &Deduction) -> bool {
    let noted = |cell: usize| position.marks.get(cell).copied().unwrap_or(DigitSet::EMPTY);
    let effect = &deduction.effect;
    !position.is_partial || effect.placement.is_some() || !effect.limited_to(noted).is_empty()
}
