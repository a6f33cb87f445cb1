//! For a tutorial: a step by a chosen technique, and positions in which to practise one.

use super::board::{Board, Effect, Layout};
use super::choose::EasiestPath;
use super::find::{LADDER, chain_step, trial_step};
use super::player_grid::PlayerGrid;
use super::reason::Deduction;
use super::say::{self, Explainer};
use super::step::Step;
use super::technique::Technique;
use crate::limits::{Meter, Stop};
use crate::message::Voice;
use crate::{DigitSet, Puzzle, Result};

/// A game part way through.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The grid, with the givens.
    pub entries: Vec<u8>,
    /// All the candidates of each empty cell.
    pub marks: Vec<DigitSet>,
}

impl Technique {
    /// Every technique in an order for teaching: the easiest first, and after the hardest
    /// [`Singles`](Self::Singles) and the mistakes.
    pub fn easiest_first() -> Vec<Self> {
        let last = [Self::Chain, Self::Trial, Self::Search, Self::Singles];
        let order = LADDER.iter().map(|rung| rung.technique).chain(last);
        let mut all = Self::ALL.to_vec();
        all.sort_by_key(|&it| order.clone().take_while(|&other| other != it).count());
        all
    }
}

/// Hints ignore partial marks, so the steps that those already show come again, before a new one.
pub fn steps_by(
    technique: Technique,
    player: &PlayerGrid,
    voice: Voice,
    solution: &[u8],
    meter: &Meter,
) -> Result<Vec<Step>> {
    let layout = Layout::new(player.puzzle);
    let mistakes = say::mistakes(player, solution, &layout, voice)?;
    if !mistakes.is_empty() {
        return Ok(mistakes);
    }
    let mut path = EasiestPath::new(player.board(&layout), meter);
    let (mut explainer, mut steps) = (Explainer::new(path.board.clone(), voice, meter), Vec::new());
    while let Some(deduction) = find(technique, &mut path, solution)? {
        steps.push(explainer.say_as_graded(&deduction)?);
        if is_news(&deduction.effect, player) {
            return Ok(steps);
        }
        path.board.apply(&deduction.effect);
    }
    Ok(Vec::new())
}

fn find(
    technique: Technique,
    path: &mut EasiestPath,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    match technique {
        Technique::Chain => chain_step(&path.board, &mut path.memo, solution),
        Technique::Trial => trial_step(&path.board, &mut path.memo, solution),
        // Its words say that nothing else was found.
        Technique::Search => Ok(path.next_step(solution)?.filter(|it| it.technique == technique)),
        _ => {
            let choice = path.choose(|rung| technique.includes(rung.technique))?;
            Ok(choice.and_then(|choice| path.deduction(choice)))
        }
    }
}

fn is_news(effect: &Effect, player: &PlayerGrid) -> bool {
    let changes_marks = |&(cell, lost): &(usize, DigitSet)| {
        player.marks.get(cell).is_none_or(|&marks| marks.is_empty() || !(marks & lost).is_empty())
    };
    effect.placement.is_some() || effect.removals.iter().any(changes_marks)
}

pub fn positions(
    technique: Technique,
    puzzle: &Puzzle,
    solution: &[u8],
    meter: &Meter,
) -> Result<Vec<Position>> {
    let (layout, mut found) = (Layout::new(puzzle), Vec::new());
    let mut path = EasiestPath::new(Board::new(&layout, puzzle.givens()), meter);
    while let Some(step) = path.next_step(solution)? {
        if technique.includes(step.technique) {
            let cells = 0..puzzle.cell_count();
            let entries = cells.clone().map(|cell| path.board.digit(cell)).collect();
            let marks = cells.map(|cell| path.board.candidates(cell)).collect();
            found.push(Position { entries, marks });
        }
        path.board.apply(&step.effect);
    }
    Ok(found)
}
