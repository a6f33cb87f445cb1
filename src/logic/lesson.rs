//! For a tutorial: a step by a chosen technique, and positions in which to practise one.

use super::board::{Board, Effect, Layout, Memo};
use super::choose::EasiestPath;
use super::find::{LADDER, Scanner, chain_step, rungs_for, trial_step};
use super::player_grid::PlayerGrid;
use super::reason::Deduction;
use super::say::Explainer;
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
    board: Board,
    voice: Voice,
    solution: &[u8],
    meter: &Meter,
) -> Result<Vec<Step>> {
    let (mut explainer, mut steps) = (Explainer::new(board, voice, meter), Vec::new());
    while let Some(deduction) = find(technique, &explainer.board, solution, meter)? {
        steps.extend(explainer.say(&deduction)?);
        let is_unmarked = |cell| player.marks_in(cell).is_empty();
        let effect = &deduction.effect;
        if player.is_changed_by(effect) || effect.cells().iter().any(is_unmarked) {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

fn find(
    technique: Technique,
    board: &Board,
    solution: &[u8],
    meter: &Meter,
) -> Result<Option<Deduction>, Stop> {
    let memo = &mut Memo::new(board, meter);
    match technique {
        Technique::Chain => chain_step(board, memo, solution),
        Technique::Trial => trial_step(board, memo, solution),
        // Its words say that nothing else was found.
        Technique::Search => {
            let easiest = EasiestPath::new(board.clone(), meter).next_step(solution)?;
            Ok(easiest.filter(|step| step.technique == technique))
        }
        _ => find_on_ladder(technique, board, memo),
    }
}

/// The easier steps that a technique also finds while they are still untaken, and that would be poor
/// examples of it. A pointing digit with one place is a hidden single, for one.
#[derive(Clone, Copy, PartialEq)]
enum Lookalikes {
    None,
    Singles,
    AnyEasier,
}

fn lookalikes(technique: Technique) -> Lookalikes {
    use Technique::*;
    match technique {
        LastCell | NakedSingle | HiddenSingle | Singles | InnieOutie | AllowedDigits => {
            Lookalikes::None
        }
        CageSum | RequiredDigit | VirtualCage | Pointing | Claiming | NakedSubset
        | HiddenSubset | XWing | XyWing | Swordfish | RelatedCells | ClueSum | DigitRun => {
            Lookalikes::Singles
        }
        _ => Lookalikes::AnyEasier,
    }
}

/// The step that does most, among those of the technique's easiest rung that are no lookalikes.
fn find_on_ladder(
    technique: Technique,
    board: &Board,
    memo: &mut Memo,
) -> Result<Option<Deduction>, Stop> {
    let (mut rungs, lookalikes) = (rungs_for(board.layout.puzzle), lookalikes(technique));
    let is_own = |&rung: &usize| technique.includes(LADDER[rung].technique);
    rungs.truncate(rungs.iter().rposition(is_own).map_or(0, |last| last + 1));
    let (mut scanner, mut after_lookalikes) = (Scanner::new(board), board.clone());
    for rung in rungs {
        let is_single = LADDER[rung].technique.is_single();
        if is_own(&rung) {
            let steps = scanner.new_steps(rung, board, memo)?.into_iter();
            let genuine = steps.filter_map(|step| {
                let own = beyond(&step.effect, board, &after_lookalikes)?;
                let effect = if lookalikes == Lookalikes::AnyEasier { own } else { step.effect };
                Some(Deduction { effect, ..step })
            });
            if let Some(best) = genuine.max_by_key(|step| progress(&step.effect)) {
                return Ok(Some(best));
            }
        } else if lookalikes == Lookalikes::AnyEasier
            || lookalikes == Lookalikes::Singles && is_single
        {
            let steps = scanner.new_steps(rung, board, memo)?;
            steps.iter().for_each(|step| after_lookalikes.apply(&step.effect));
        }
    }
    // A technique that reaches a limit returns early and reports no error.
    memo.meter.check().map(|()| None)
}

/// The part of an effect on `board` that is still to be done on the `later` one, if any.
fn beyond(effect: &Effect, board: &Board, later: &Board) -> Option<Effect> {
    let Some((cell, _)) = effect.placement else {
        return Some(effect.limited_to(|cell| later.candidates(cell))).filter(|it| !it.is_empty());
    };
    let left = later.candidates(cell);
    (left.len() > 1 || left == board.candidates(cell)).then(|| effect.clone())
}

fn progress(effect: &Effect) -> (bool, usize) {
    (effect.placement.is_some(), effect.removals.iter().map(|(_, lost)| lost.len()).sum())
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
