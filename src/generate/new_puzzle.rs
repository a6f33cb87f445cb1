//! Makes a new puzzle, by a climb among the layouts of one solution.
//!
//! Where logic gets stuck, the cages there are laid again to give more away. If it finishes too
//! easily, cages are merged or laid again to give less.

use super::climb::{Outcome, SearchSpace, climb};
use super::context::Context;
use super::goal::{Goal, Miss};
use super::grid_spec::GridSpec;
use super::jigsaw::random_regions;
use super::series::{Group, Series};
use super::settings::{Settings, describe};
use super::solution::random_solution;
use super::solved_grid::{SolvedGrid, random_givens};
use super::style::Style;
use super::symmetry::Symmetry;
use super::tiler::{CageLayout, Tiler};
use crate::puzzle::wording;
use crate::{Error, Puzzle, Result};

/// How much the style's bias is shifted for a patch that is laid again.
const PATCH_BIAS: i32 = 4;
/// A merge is the quickest way to a harder puzzle. After so many failures, patches change too.
const MERGES_FIRST: u32 = 4;
/// Grading costs most, so a layout that is far too easy has a further merge for every so many points.
const POINTS_PER_MERGE: f64 = 6.0;
/// A group of solutions has run out after this many climbs in a row that give nothing new.
const MAX_FAILED_CLIMBS: usize = 400;

pub fn generate(series: &Series, index: u64, ctx: &mut Context) -> Result<Puzzle> {
    let settings = series.settings;
    let spec = GridSpec::new(series.grid, settings)?;
    settings.check_givens(spec.side)?;
    if let Some(group) = series.group(&spec, index, ctx.meter)? {
        let own_rng = std::mem::replace(&mut ctx.rng, series.rng(group.number));
        let made = Generator::new(series, ctx)?.distinct(&group, &spec, ctx)?;
        if let Some(puzzle) = made.iter().cycle().nth(group.position) {
            return Ok(puzzle.clone());
        }
        ctx.rng = own_rng;
    }
    let mut generator = Generator::new(series, ctx)?;
    while ctx.has_work_left() {
        let made = if settings.jigsaw {
            let (grid, solution) = random_regions(series.grid, ctx)?;
            generator.climb_once(&GridSpec::new(&grid, settings)?, solution, ctx)?
        } else {
            generator.climb_once(&spec, random_solution(&spec, &mut ctx.rng, ctx.meter)?, ctx)?
        };
        if let Some(puzzle) = made {
            return Ok(puzzle);
        }
    }
    Err(generator.unattainable(&spec))
}

struct Generator<'a> {
    settings: &'a Settings,
    goal: Goal<'a>,
    /// An index into [`Style::BY_DIFFICULTY`]. It moves when a whole climb fails.
    style: usize,
}

impl<'a> Generator<'a> {
    fn new(series: &Series<'a>, ctx: &mut Context) -> Result<Self> {
        let goal = Goal::new(series.settings, series.grid, &mut ctx.rng)?;
        Ok(Self { settings: series.settings, style: Style::index_of(goal.difficulty()), goal })
    }

    /// One climb, among the layouts of `solution`.
    fn climb_once(
        &mut self,
        spec: &GridSpec,
        solution: Vec<u8>,
        ctx: &mut Context,
    ) -> Result<Option<Puzzle>> {
        let givens = random_givens(spec, self.settings.givens, &mut ctx.rng);
        let solved = SolvedGrid::new(spec, solution, givens);
        let mut layouts =
            Layouts { solved, style: Style::BY_DIFFICULTY[self.style], aim: self.goal.aim };
        self.style = match climb(&mut layouts, &mut self.goal, ctx)? {
            Outcome::Found(puzzle) => return Ok(Some(*puzzle)),
            Outcome::Missed(Some((_, Miss::TooEasy { .. }))) => {
                (self.style + 1).min(Style::BY_DIFFICULTY.len() - 1)
            }
            Outcome::Missed(Some((_, Miss::Stuck { .. }))) => self.style.saturating_sub(1),
            Outcome::Missed(_) => self.style,
        };
        Ok(None)
    }

    /// The group's different puzzles up to the one that is wanted, or as many as are soon found.
    fn distinct(
        &mut self,
        group: &Group,
        spec: &GridSpec,
        ctx: &mut Context,
    ) -> Result<Vec<Puzzle>> {
        let (mut made, mut failures) = (Vec::new(), 0);
        for solution in group.solutions.iter().cycle() {
            if made.len() > group.position
                || failures == MAX_FAILED_CLIMBS
                || !ctx.has_most_work_left()
            {
                break;
            }
            let new = self.climb_once(spec, solution.clone(), ctx)?.filter(|it| !made.contains(it));
            failures = if new.is_some() { 0 } else { failures + 1 };
            made.extend(new);
        }
        Ok(made)
    }

    fn unattainable(&self, spec: &GridSpec) -> Error {
        let mut wishes = vec![format!("cages of {}", describe(&spec.cage_sizes))];
        if spec.symmetry != Symmetry::None {
            wishes.push(format!("{} symmetry", spec.symmetry));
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
        let (grade, side) = (&self.goal, spec.side);
        Error::Unattainable(format!(
            "found no {grade} {side}x{side} puzzle with {wishes}; {advice}"
        ))
    }
}

struct Layouts<'a> {
    solved: SolvedGrid<'a>,
    style: Style,
    aim: f64,
}

impl SearchSpace for Layouts<'_> {
    type State = CageLayout;

    fn propose(
        &mut self,
        best: Option<&(CageLayout, Miss)>,
        failures: u32,
        ctx: &mut Context,
    ) -> Result<Option<CageLayout>> {
        let style = match best {
            Some((_, Miss::Stuck { .. })) => self.style.with_more_bias(PATCH_BIAS),
            Some((_, Miss::TooEasy { .. })) => self.style.with_more_bias(-PATCH_BIAS),
            _ => self.style,
        };
        let merges = failures <= MERGES_FIRST || failures.is_multiple_of(2);
        let mut tiler = Tiler::new(&self.solved, style, &mut ctx.rng, ctx.meter);
        let changed = match best.cloned() {
            None => tiler.lay()?,
            Some((layout, Miss::Stuck { open, .. })) => tiler.retile(layout, open)?,
            Some((layout, Miss::TooEasy { score })) if merges => {
                let more = ((self.aim - score) / POINTS_PER_MERGE) as u32 / failures;
                (0..=more).try_fold(layout, |layout, _| tiler.merge(layout))
            }
            Some((layout, _)) => tiler.retile(layout, self.solved.spec.cells)?,
        };
        let unambiguous =
            changed.map(|layout| tiler.remove_ambiguities(layout)).transpose()?.flatten();
        ctx.work += tiler.work;
        let is_new = |layout: &CageLayout| {
            best.is_none_or(|(old, _)| layout.iter().any(|cage| !old.contains(cage)))
        };
        Ok(unambiguous.filter(is_new))
    }

    fn puzzle(&self, layout: &CageLayout) -> Result<Puzzle> {
        self.solved.puzzle(layout)
    }
}
