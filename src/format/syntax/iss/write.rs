//! Writes ISS text.

use super::cells::parts;
use super::write_rules;
use crate::format::output::Format;
use crate::format::{grid, houses};
use crate::{Puzzle, Result};

pub fn write(puzzle: &Puzzle) -> Result<String> {
    Format::Iss.refuse_cages(puzzle, "a cage that allows repeats and has no sum", |cage| {
        cage.allows_repeats() && cage.sum().is_none()
    })?;
    let side = puzzle.side();
    // Even a 9x9 states its shape, which marks where it starts in a file of several.
    let mut text = format!(".Shape~{side}x{side}");
    if !houses::has_usual_boxes(puzzle) {
        let regions: String = (0..side * side)
            .filter_map(|cell| {
                char::from_digit(puzzle.box_of(cell)? as u32, Puzzle::MAX_SIDE as u32)
            })
            .collect();
        text += ".NoBoxes";
        text.extend((!regions.is_empty()).then(|| format!(".Jigsaw~{regions}")));
    }
    text.extend(puzzle.diagonals().has_main().then_some(".Diagonal~-1"));
    text.extend(puzzle.diagonals().has_anti().then_some(".Diagonal~1"));
    for cage in grid::cages_for_signs(puzzle) {
        let name = if cage.allows_repeats() { "Sum" } else { "Cage" };
        text += &format!(".{name}~{}", cage.sum().unwrap_or(0));
        text += &parts(cage.cell_set(), side);
    }
    for (index, rule) in puzzle.rules().iter().enumerate() {
        let items = write_rules::items(rule, puzzle);
        text += &items.map_err(|why| Format::Iss.cannot_hold_rule(puzzle, index, why))?;
    }
    if let Some(givens) = grid::givens(puzzle) {
        let filled = givens.iter().enumerate().filter(|&(_, &digit)| digit != 0);
        text.push('.');
        text.extend(filled.map(|(cell, digit)| format!("{}_{digit}", parts([cell], side))));
    }
    Ok(text)
}
