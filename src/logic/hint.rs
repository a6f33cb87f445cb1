//! From a player's position to explained steps.

use super::board::{Board, Layout, Memo};
use super::choose::{CellsToFill, EasiestPath, plan};
use super::player_grid::PlayerGrid;
use super::reason::Deduction;
use super::say::{self, Explainer};
use super::step::{Extent, Step};
use crate::limits::Meter;
use crate::message::{Translation, Voice};
use crate::{DigitSet, Result};

pub struct Request<'a> {
    pub player: PlayerGrid<'a>,
    pub extent: Extent,
    /// The cell that the player has selected.
    pub cell: Option<usize>,
    pub translation: &'a Translation,
}

pub fn steps(request: &Request, solution: &[u8], meter: &Meter) -> Result<Vec<Step>> {
    let Request { player, extent, .. } = request;
    let layout = Layout::new(player.puzzle);
    let voice = Voice { puzzle: player.puzzle, translation: request.translation };
    let mut mistakes = say::mistakes(player, solution, &layout, voice)?;
    if !mistakes.is_empty() {
        mistakes.truncate(if *extent == Extent::Step { 1 } else { usize::MAX });
        return Ok(mistakes);
    }
    let board = player.board(&layout);
    let deductions = choose(request, &board, solution, meter)?;
    let mut explainer = Explainer::new(board, voice, meter);
    if *extent == Extent::Walkthrough {
        return Ok(say::walkthrough(&mut explainer, &deductions)?);
    }
    if *extent == Extent::Path && request.cell.is_none() {
        return deductions.iter().map(|it| Ok(explainer.say_as_graded(it)?)).collect();
    }
    let mut steps = Vec::new();
    for deduction in &deductions {
        steps.extend(explainer.say(deduction)?);
        if *extent == Extent::Step
            && steps.last().is_some_and(|it| changes_grid_or_marks(player, it))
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
    let to_fill = match (request.cell, request.extent) {
        (Some(cell), _) if !board.open().contains(cell) => return Ok(Vec::new()),
        (Some(cell), _) => CellsToFill::Cell(cell),
        (None, Extent::Path) => {
            return Ok(EasiestPath::new(board.clone(), meter).path_to(board.open(), solution)?);
        }
        (None, Extent::Walkthrough) => CellsToFill::EveryCell,
        (None, _) => CellsToFill::AnyCell,
    };
    Ok(plan(board, &mut Memo::new(board, meter), solution, to_fill)?)
}

/// With partial marks, a step that neither places a digit nor erases a note changes nothing, so
/// the player who asks again would get the same step for ever.
fn changes_grid_or_marks(player: &PlayerGrid, step: &Step) -> bool {
    let noted = |cell: usize| player.marks.get(cell).copied().unwrap_or(DigitSet::EMPTY);
    let erases_note = |&(cell, lost): &(usize, DigitSet)| !(noted(cell) & lost).is_empty();
    !player.is_partial || !step.placements.is_empty() || step.eliminations.iter().any(erases_note)
}
