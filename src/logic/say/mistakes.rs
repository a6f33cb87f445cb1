//! What is wrong with a position. No message gives away the right digit.

use super::highlights;
use crate::Result;
use crate::logic::board::Layout;
use crate::logic::player_grid::PlayerGrid;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::CellSet;

/// Broken rules first, since a player can see those; then wrong entries, then wrong marks.
pub fn mistakes(
    player: &PlayerGrid,
    solution: &[u8],
    layout: &Layout,
    voice: Voice,
) -> Result<Vec<Step>> {
    let mistake = |technique, place, cause, cells| Step {
        cells,
        ..Step::new(voice, technique, highlights::nudge(technique, place), Vec::new(), vec![cause])
    };
    let in_cell = |technique, cell, cause| {
        mistake(technique, highlights::around(layout, cell), cause, vec![cell])
    };
    let mut steps: Vec<Step> = Vec::new();
    // Entries that agree with the solution break no rule, and most positions are like that.
    if player.entries.iter().zip(solution).any(|(&entry, &digit)| entry != 0 && entry != digit) {
        for broken in player.puzzle.violations(player.entries)? {
            let named = broken.cage.map(Argument::cage).or(broken.house.map(Argument::from));
            let named = named.or(broken.rule.map(Argument::rule));
            let place = named.unwrap_or_else(|| highlights::around(layout, broken.cells[0]));
            let (cages, houses) = (Vec::from_iter(broken.cage), Vec::from_iter(broken.house));
            steps.push(Step {
                cages,
                houses,
                rules: Vec::from_iter(broken.rule),
                ..mistake(Technique::BrokenRule, place, broken.cause, broken.cells)
            });
        }
    }
    for (cell, &entry) in player.grid.iter().enumerate() {
        if entry != 0 && entry != solution[cell] {
            let cause =
                Message::new(Key::WrongDigit, [Argument::cell(cell), Argument::digit(entry)]);
            steps.push(in_cell(Technique::WrongEntry, cell, cause));
        }
    }
    for (cell, _) in player.full_marks().filter(|&(cell, marks)| !marks.contains(solution[cell])) {
        let cause = Message::new(Key::MarksLackDigit, [Argument::cell(cell)]);
        steps.push(in_cell(Technique::WrongMarks, cell, cause));
    }
    for step in &mut steps {
        let cells: CellSet = step.cells.iter().copied().collect();
        step.roles = highlights::roles(layout, step, [cells; 3]);
        step.erasures = cells.iter().filter(|&it| player.entries[it] != solution[it]).collect();
        // A given is right, even if the entries leave it out.
        step.erasures.retain(|&it| player.entries[it] != 0 || player.grid[it] == 0);
    }
    Ok(steps)
}
