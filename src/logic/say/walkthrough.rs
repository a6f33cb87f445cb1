//! A whole solution, as it would be posted: each step under its name, and runs of singles as one.

use super::explainer::Explainer;
use super::highlights;
use crate::limits::{Meter, Stop};
use crate::logic::board::Board;
use crate::logic::reason::Deduction;
use crate::logic::step::Step;
use crate::logic::technique::Technique::Singles;
use crate::message::{Argument, Key, Message, Voice};
use crate::puzzle::CellSet;

pub fn walkthrough(
    board: Board,
    voice: Voice,
    meter: &Meter,
    deductions: &[Deduction],
) -> Result<Vec<Step>, Stop> {
    let explainer = &mut Explainer::new(board, Voice { is_for_forum: true, ..voice }, meter);
    let is_single = |it: &Deduction| it.technique.is_single();
    let mut steps = Vec::new();
    for run in deductions.chunk_by(|one, next| is_single(one) && is_single(next)) {
        let step = if is_single(&run[0]) {
            Some(singles(explainer, run))
        } else {
            explainer.say(&run[0])?
        };
        let Some(mut step) = step else { continue };
        if !step.answer[0].is(Key::RestIsSingles) {
            step.message = explainer.voice.titled(step.technique.key(), &step.message);
        }
        steps.push(step);
    }
    Ok(steps)
}

fn singles(explainer: &mut Explainer, run: &[Deduction]) -> Step {
    let layout = explainer.board.layout;
    let placements: Vec<_> = run.iter().filter_map(|single| single.effect.placement).collect();
    let nudge = highlights::nudge(Singles, highlights::place_of(layout, &run[0].reason));
    let is_last = placements.len() == explainer.board.open().len();
    let key = if is_last { Key::RestIsSingles } else { Key::DigitsAre };
    let answer = Message::new(key, [Argument::Placements(placements.clone())]);
    let mut step = Step::new(explainer.voice, Singles, nudge, Vec::new(), vec![answer]);
    let cells: CellSet = placements.iter().map(|&(cell, _)| cell).collect();
    step.roles = highlights::roles(layout, &step, [cells; 3]);
    (step.cells, step.placements) = (cells.iter().collect(), placements);
    run.iter().for_each(|single| explainer.board.apply(&single.effect));
    step
}
