//! Makes a new puzzle, by a climb among the layouts of one solution.
//!
//! Where logic gets stuck, the cages there are laid again to give more away. If it finishes too
//! easily, cages are merged or laid again to give less.

use super::canvas::Canvas;
use super::climb::{Summit, Terrain, climb};
use super::draft::{Draft, random_givens};
use super::goal::{Goal, Miss};
use super::jigsaw::random_regions;
use super::series::Series;
use super::settings::{Settings, describe};
use super::solution::random_solution;
use super::style::Style;
use super::symmetry::Symmetry;
use super::tiler::{CageLayout, Tiler};
use super::workshop::Workshop;
use crate::puzzle::wording;
use crate::{Error, Puzzle, Result};

/// How much further the style leans in a patch than in the first layout.
const PATCH_LEAN: i32 = 4;
/// A merge is the quickest way to a harder puzzle. After this many setbacks, patches are relaid too.
const MERGES_FIRST: u32 = 4;
/// Grading costs most, so a layout that is far too easy has a further merge for every so many points.
const POINTS_PER_MERGE: f64 = 6.0;
/// A hand of solutions has run out after this many climbs in a row that give nothing new.
const DRY_CLIMBS: usize = 400;

pub fn generate(series: &Series, index: u64, shop: &mut Workshop) -> Result<Puzzle> {
    let settings = series.settings;
    let canvas = Canvas::new(series.grid, settings)?;
    settings.check_givens(canvas.side)?;
    if let Some(hand) = series.hand(&canvas, index, shop.meter)? {
        let own_dice = std::mem::replace(&mut shop.dice, hand.dice);
        let made =
            Steerer::new(series, shop)?.distinct(&hand.solutions, hand.turn + 1, &canvas, shop)?;
        if let Some(puzzle) = made.iter().cycle().nth(hand.turn) {
            return Ok(puzzle.clone());
        }
        shop.dice = own_dice;
    }
    let mut steerer = Steerer::new(series, shop)?;
    while shop.may_go_on() {
        let made = if settings.jigsaw {
            let (grid, solution) = random_regions(series.grid, shop)?;
            steerer.cage(&Canvas::new(&grid, settings)?, solution, shop)?
        } else {
            steerer.cage(&canvas, random_solution(&canvas, &mut shop.dice, shop.meter)?, shop)?
        };
        if let Some(puzzle) = made {
            return Ok(puzzle);
        }
    }
    Err(steerer.unattainable(&canvas))
}

struct Steerer<'a> {
    settings: &'a Settings,
    goal: Goal<'a>,
    /// A place in [`Style::LADDER`]. It moves when a whole climb fails.
    style: usize,
}

impl<'a> Steerer<'a> {
    fn new(series: &Series<'a>, shop: &mut Workshop) -> Result<Self> {
        let goal = Goal::new(series.settings, series.grid, &mut shop.dice)?;
        Ok(Self { settings: series.settings, style: Style::place_of(goal.difficulty()), goal })
    }

    /// One climb, among the layouts of `solution`.
    fn cage(
        &mut self,
        canvas: &Canvas,
        solution: Vec<u8>,
        shop: &mut Workshop,
    ) -> Result<Option<Puzzle>> {
        let givens = random_givens(canvas, self.settings.givens, &mut shop.dice);
        let draft = Draft::new(canvas, solution, givens);
        let mut layouts = Layouts { draft, style: Style::LADDER[self.style], aim: self.goal.aim };
        self.style = match climb(&mut layouts, &mut self.goal, shop)? {
            Summit::Reached(puzzle) => return Ok(Some(*puzzle)),
            Summit::Short(Some((_, Miss::TooEasy { .. }))) => {
                (self.style + 1).min(Style::LADDER.len() - 1)
            }
            Summit::Short(Some((_, Miss::Stuck { .. }))) => self.style.saturating_sub(1),
            Summit::Short(_) => self.style,
        };
        Ok(None)
    }

    /// So many different puzzles with these solutions, or as many as are soon found.
    fn distinct(
        &mut self,
        solutions: &[Vec<u8>],
        count: usize,
        canvas: &Canvas,
        shop: &mut Workshop,
    ) -> Result<Vec<Puzzle>> {
        let (mut made, mut dry) = (Vec::new(), 0);
        for solution in solutions.iter().cycle() {
            if made.len() == count || dry == DRY_CLIMBS || !shop.is_fresh() {
                break;
            }
            let new = self.cage(canvas, solution.clone(), shop)?.filter(|it| !made.contains(it));
            dry = if new.is_some() { 0 } else { dry + 1 };
            made.extend(new);
        }
        Ok(made)
    }

    fn unattainable(&self, canvas: &Canvas) -> Error {
        let mut wishes = vec![format!("cages of {}", describe(&canvas.cage_sizes))];
        if canvas.symmetry != Symmetry::None {
            wishes.push(format!("{} symmetry", canvas.symmetry));
        }
        wishes.push(wording::count(self.settings.givens, "given"));
        let advice = match self.goal.hardest {
            _ if self.goal.wishes().next().is_some() => {
                "another grade, or fewer wishes about techniques, may help".into()
            }
            Some(hardest) => format!("the hardest found was {hardest}"),
            None => "other cage sizes, more givens or a higher difficulty may help".into(),
        };
        let wishes = wording::join(wishes.into_iter().chain(self.goal.wishes()), "and");
        let (grade, side) = (&self.goal, canvas.side);
        Error::Unattainable(format!(
            "found no {grade} {side}x{side} puzzle with {wishes}; {advice}"
        ))
    }
}

struct Layouts<'a> {
    draft: Draft<'a>,
    style: Style,
    aim: f64,
}

impl Terrain for Layouts<'_> {
    type Place = CageLayout;

    fn propose(
        &mut self,
        best: Option<&(CageLayout, Miss)>,
        setbacks: u32,
        shop: &mut Workshop,
    ) -> Result<Option<CageLayout>> {
        let style = match best {
            Some((_, Miss::Stuck { .. })) => self.style.leaning(PATCH_LEAN),
            Some((_, Miss::TooEasy { .. })) => self.style.leaning(-PATCH_LEAN),
            _ => self.style,
        };
        let merges = setbacks <= MERGES_FIRST || setbacks.is_multiple_of(2);
        let mut tiler = Tiler::new(&self.draft, style, &mut shop.dice, shop.meter);
        let changed = match best.cloned() {
            None => tiler.lay()?,
            Some((layout, Miss::Stuck { open, .. })) => tiler.relay(layout, open)?,
            Some((layout, Miss::TooEasy { score })) if merges => {
                let more = ((self.aim - score) / POINTS_PER_MERGE) as u32 / setbacks;
                (0..=more).try_fold(layout, |layout, _| tiler.merge(layout))
            }
            Some((layout, _)) => tiler.relay(layout, self.draft.canvas.cells)?,
        };
        let mended = changed.map(|layout| tiler.mend(layout)).transpose()?.flatten();
        shop.work += tiler.work;
        let is_new = |layout: &CageLayout| {
            best.is_none_or(|(old, _)| layout.iter().any(|cage| !old.contains(cage)))
        };
        Ok(mended.filter(is_new))
    }

    fn puzzle(&self, layout: &CageLayout) -> Result<Puzzle> {
        self.draft.puzzle(layout)
    }
}
