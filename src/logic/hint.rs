//! From a player's position to explained steps.

use super::board::{Board, Layout, Memo};
use super::choose::{CellsToFill, EasiestPath, plan, plan_at_once, plan_easiest};
use super::find::search;
use super::lesson;
use super::player_grid::PlayerGrid;
use super::reason::Deduction;
use super::say::{self, Explainer};
use super::step::{Extent, Step};
use super::technique::Technique;
use crate::Result;
use crate::limits::{Meter, Stop};
use crate::message::{Key, Translation, Voice};

/// The most that a placement hint may have, in English, so that every language has the same steps.
const MOST_WORDS: usize = 600;

pub struct Request<'a> {
    pub player: PlayerGrid<'a>,
    pub extent: Extent,
    /// The cell that the player has selected.
    pub cell: Option<usize>,
    /// The only technique to use, for a lesson.
    pub technique: Option<Technique>,
    pub translation: &'a Translation,
}

pub fn steps(request: &Request, solution: &[u8], meter: &Meter) -> Result<Vec<Step>> {
    let Request { player, extent, .. } = request;
    let layout = Layout::new(player.puzzle);
    let voice = Voice::new(player.puzzle, request.translation);
    let mut mistakes = say::mistakes(player, solution, &layout, voice)?;
    if !mistakes.is_empty() {
        mistakes.truncate(if *extent == Extent::Step { 1 } else { usize::MAX });
        return Ok(mistakes);
    }
    let board = player.board(&layout);
    if request.cell.map_or(board.open().is_empty(), |cell| !board.open().contains(cell)) {
        return Ok(Vec::new());
    }
    if let Some(technique) = request.technique {
        return lesson::steps_by(technique, player, board, voice, solution, meter);
    }
    let hint = Hint { request, board, solution, voice };
    Ok(match (extent, request.cell) {
        (Extent::Walkthrough, _) => hint.walkthrough(meter)?,
        (Extent::Path, None) => hint.path(meter)?,
        _ => hint.best_in_time(meter)?,
    })
}

/// A request for a position that has no mistake, and something left to fill.
struct Hint<'a> {
    request: &'a Request<'a>,
    board: Board<'a>,
    solution: &'a [u8],
    voice: Voice<'a>,
}

impl<'a> Hint<'a> {
    fn explainer(&self, meter: &'a Meter) -> Explainer<'a> {
        Explainer::new(self.board.clone(), self.voice, meter)
    }

    fn plan(&self, otherwise: CellsToFill, meter: &Meter) -> Result<Vec<Deduction>, Stop> {
        let to_fill = self.request.cell.map_or(otherwise, CellsToFill::Cell);
        plan(&self.board, &mut Memo::new(&self.board, meter), self.solution, to_fill)
    }

    fn walkthrough(&self, meter: &Meter) -> Result<Vec<Step>, Stop> {
        let deductions = self.plan(CellsToFill::EveryCell, meter)?;
        say::walkthrough(self.board.clone(), self.voice, meter, &deductions)
    }

    fn path(&self, meter: &Meter) -> Result<Vec<Step>, Stop> {
        let (easiest, mut explainer) =
            (EasiestPath::new(self.board.clone(), meter), self.explainer(meter));
        let deductions = easiest.path_to(self.board.open(), self.solution)?;
        deductions.iter().map(|it| explainer.say_as_graded(it)).collect()
    }

    /// The shortest explanation, or else the easiest, or else the digit alone.
    fn best_in_time(&self, meter: &Meter) -> Result<Vec<Step>, Stop> {
        let half = meter.with_half_the_time();
        let mut steps = self.shortest(&half).and_then(|it| self.say(&it, &half));
        if steps == Err(Stop::TimeLimit) {
            steps = self.easiest(meter).and_then(|it| self.say(&it, meter));
        }
        if steps != Err(Stop::TimeLimit) {
            return steps;
        }
        let chosen = || Some(search(&self.board, self.solution)?.effect.placement?.0);
        Ok(self.give_away(self.request.cell.or_else(chosen), Key::OutOfTime, meter))
    }

    /// A single step does not wait long for the placement that it leads to.
    fn shortest(&self, meter: &Meter) -> Result<Vec<Deduction>, Stop> {
        if self.is_any_step() {
            let at_once = plan_at_once(&self.board, &mut Memo::new(&self.board, meter))?;
            if let Some(steps) =
                at_once.map_or_else(|| self.easiest_step(meter), |it| Ok(Some(it)))?
            {
                return Ok(steps);
            }
        }
        self.plan(CellsToFill::AnyCell, meter)
    }

    fn easiest(&self, meter: &Meter) -> Result<Vec<Deduction>, Stop> {
        if self.is_any_step()
            && let Some(step) = self.easiest_step(meter)?
        {
            return Ok(step);
        }
        let (memo, cells) = (&mut Memo::new(&self.board, meter), self.request.cell);
        plan_easiest(&self.board, memo, self.solution, cells.into_iter().collect())
    }

    fn is_any_step(&self) -> bool {
        self.request.extent == Extent::Step && self.request.cell.is_none()
    }

    /// The easiest step alone, if that will do.
    fn easiest_step(&self, meter: &Meter) -> Result<Option<Vec<Deduction>>, Stop> {
        let step = EasiestPath::new(self.board.clone(), meter).next_step(self.solution)?;
        Ok(step.filter(|it| self.request.player.is_changed_by(&it.effect)).map(|it| vec![it]))
    }

    fn say(&self, deductions: &[Deduction], meter: &Meter) -> Result<Vec<Step>, Stop> {
        match self.request.extent {
            Extent::Step => self.say_first(deductions, meter),
            _ => self.say_placement(deductions, meter),
        }
    }

    /// Up to the first step that the player can record, which then rules out all that it can.
    fn say_first(&self, deductions: &[Deduction], meter: &Meter) -> Result<Vec<Step>, Stop> {
        let (mut explainer, mut steps) = (self.explainer(meter), Vec::new());
        for deduction in deductions {
            let in_full = explainer.in_full(deduction);
            let is_last = self.request.player.is_changed_by(&in_full.effect);
            steps.extend(explainer.say(if is_last { &in_full } else { deduction })?);
            if is_last {
                break;
            }
        }
        Ok(steps)
    }

    fn say_placement(&self, deductions: &[Deduction], meter: &Meter) -> Result<Vec<Step>, Stop> {
        let (mut explainer, mut steps, mut words) = (self.explainer(meter), Vec::new(), 0);
        explainer.is_terse = deductions.len() > 1;
        let english = Voice::english(self.voice.puzzle);
        for deduction in deductions {
            let Some(step) = explainer.say(deduction)? else { continue };
            words += english.reasoning(&step.reason, &step.answer).split(' ').count();
            if words > MOST_WORDS {
                let placed = deductions.last().and_then(|last| last.effect.placement);
                return Ok(self.give_away(placed.map(|(cell, _)| cell), Key::LongReasoning, meter));
            }
            steps.push(step);
        }
        Ok(steps)
    }

    fn give_away(&self, cell: Option<usize>, excuse: Key, meter: &Meter) -> Vec<Step> {
        let step = |cell| self.explainer(meter).give_away(cell, self.solution[cell], excuse);
        cell.map(step).into_iter().collect()
    }
}
