//! What is wrong with a position. No message gives away the right digit.

use super::pointers;
use crate::Result;
use crate::logic::board::Layout;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::CellSet;

/// Broken rules first, since a player can see those; then wrong entries, then wrong marks.
pub fn mistakes(
    position: &Position,
    solution: &[u8],
    layout: &Layout,
    voice: Voice,
) -> Result<Vec<Step>> {
    let mistake = |technique, place, cause, cells| Step {
        cells,
        ..Step::new(voice, technique, pointers::nudge(technique, place), Vec::new(), vec![cause])
    };
    let in_cell = |technique, cell, cause| {
        mistake(technique, pointers::around(layout, cell), cause, vec![cell])
    };
    let mut steps: Vec<Step> = Vec::new();
    // Entries that agree with the solution break no rule, and most positions are like that.
    if position.entries.iter().zip(solution).any(|(&entry, &digit)| entry != 0 && entry != digit) {
        for broken in position.puzzle.violations(position.entries)? {
            let named = broken.cage.map(Argument::cage).or(broken.house.map(Argument::from));
            let place = named.unwrap_or_else(|| pointers::around(layout, broken.cells[0]));
            let (cages, houses) = (Vec::from_iter(broken.cage), Vec::from_iter(broken.house));
            steps.push(Step {
                cages,
                houses,
                ..mistake(Technique::BrokenRule, place, broken.cause, broken.cells)
            });
        }
    }
    for (cell, &entry) in position.grid.iter().enumerate() {
        if entry != 0 && entry != solution[cell] {
            let cause =
                Message::new(Key::WrongDigit, [Argument::cell(cell), Argument::digit(entry)]);
            steps.push(in_cell(Technique::WrongEntry, cell, cause));
        }
    }
    for (cell, _) in position.full_marks().filter(|&(cell, marks)| !marks.contains(solution[cell]))
    {
        let cause = Message::new(Key::MarksLackDigit, [Argument::cell(cell)]);
        steps.push(in_cell(Technique::WrongMarks, cell, cause));
    }
    for step in &mut steps {
        let cells: CellSet = step.cells.iter().copied().collect();
        step.roles = pointers::roles(layout, step, [cells; 3]);
    }
    Ok(steps)
}
