//! Makes a new puzzle, by a climb among the layouts of one solution.
//!
//! Where logic gets stuck, the cages there are laid again to give more away. If it finishes too
//! easily, cages are merged or laid again to give less. The signs of a Greater-Than follow each change.

use super::climb::{Outcome, SearchSpace, climb};
use super::context::Context;
use super::goal::{Goal, Miss};
use super::grid_spec::{GridSpec, check_rules};
use super::jigsaw::random_regions;
use super::series::{Group, Series};
use super::settings::{Settings, describe};
use super::signs::{Quota, Signs};
use super::solution::random_solution;
use super::solved_grid::{SolvedGrid, random_givens};
use super::style::Style;
use super::swaps;
use super::symmetry::Symmetry;
use super::tiler::{CageLayout, Tiler};
use crate::puzzle::{CellSet, wording};
use crate::{Error, Puzzle, Result, RuleKind};

/// How much the style's bias is shifted for a patch that is laid again.
const PATCH_BIAS: i32 = 4;
/// A merge is the quickest way to a harder puzzle. After so many failures, patches change too.
const MERGES_FIRST: u32 = 4;
/// Grading costs most, so a layout that is far too easy has a further merge for every so many points.
const POINTS_PER_MERGE: f64 = 6.0;
/// A group of solutions has run out after this many climbs in a row that give nothing new.
const MAX_FAILED_CLIMBS: usize = 400;
/// A Greater-Than may have a sign fewer after each so many climbs that find no layout to start from.
const FAILED_STARTS_PER_SIGN: usize = 20;
/// Where logic is stuck on a Greater-Than, one change in so many moves a sumless cage or a sign.
const CHANGES_PER_LOOSENING: usize = 3;

pub fn generate(series: &Series, index: u64, ctx: &mut Context) -> Result<Puzzle> {
    let settings = series.settings;
    check_rules(series.grid, RuleKind::is_sign, "generated")?;
    let spec = GridSpec::new(series.grid, settings)?;
    settings.check_givens(spec.side)?;
    if let Some(group) = series.group(&spec, index, ctx.meter)? {
        let own_rng = std::mem::replace(&mut ctx.rng, series.rng(group.number));
        let made = Generator::new(settings, &spec, ctx)?.distinct(&group, &spec, ctx)?;
        if let Some(puzzle) = made.iter().cycle().nth(group.position) {
            return Ok(puzzle.clone());
        }
        ctx.rng = own_rng;
    }
    let mut generator = Generator::new(settings, &spec, ctx)?;
    while ctx.has_work_left() {
        let made = if settings.jigsaw {
            let (grid, solution) = random_regions(&spec, ctx)?;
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
    /// The climbs that found no layout to start from.
    failed_starts: usize,
}

impl<'a> Generator<'a> {
    fn new(settings: &'a Settings, spec: &GridSpec, ctx: &mut Context) -> Result<Self> {
        let goal = Goal::new(settings, &spec.blank, &mut ctx.rng)?;
        let style = match settings.greater_than {
            true => Style::index_with_signs(goal.difficulty(), spec.side),
            false => Style::index_of(goal.difficulty()),
        };
        Ok(Self { settings, style, goal, failed_starts: 0 })
    }

    /// One climb, among the layouts of `solution`.
    fn climb_once(
        &mut self,
        spec: &GridSpec,
        solution: Vec<u8>,
        ctx: &mut Context,
    ) -> Result<Option<Puzzle>> {
        let shortfall = self.failed_starts / FAILED_STARTS_PER_SIGN;
        let quota = (self.settings.greater_than).then(|| Quota::random(spec.side, shortfall, ctx));
        let (spared, largest_swap) = match &quota {
            Some(quota) => (smallest_swaps(spec, &solution, quota.wanted), swaps::MAX_CELLS),
            None => (CellSet::EMPTY, swaps::SMALL),
        };
        let givens = random_givens(spec, self.settings.givens, spared, &mut ctx.rng);
        let solved = SolvedGrid::new(spec, solution, givens, largest_swap);
        let mut layouts =
            Layouts { solved, style: Style::BY_DIFFICULTY[self.style], aim: self.goal.aim, quota };
        self.style = match climb(&mut layouts, &mut self.goal, ctx)? {
            Outcome::Found(puzzle) => return Ok(Some(*puzzle)),
            Outcome::Missed(Some((_, Miss::TooEasy { .. }))) => {
                (self.style + 1).min(Style::BY_DIFFICULTY.len() - 1)
            }
            Outcome::Missed(Some((_, Miss::Stuck { .. }))) => self.style.saturating_sub(1),
            Outcome::Missed(nearest) => {
                self.failed_starts += usize::from(nearest.is_none());
                self.style
            }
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
        let kind = if self.settings.greater_than { "Greater-Than" } else { "puzzle" };
        Error::Unattainable(format!(
            "found no {grade} {side}x{side} {kind} with {wishes}; {advice}"
        ))
    }
}

/// The cells of the `count` smallest swaps. A sign needs a swap that no given rules out.
fn smallest_swaps(spec: &GridSpec, solution: &[u8], count: usize) -> CellSet {
    let mut swaps = swaps::find(spec, solution, swaps::SMALL);
    swaps.sort_by_key(|swap| swap.cells.len());
    swaps.iter().take(count).fold(CellSet::EMPTY, |all, swap| all | swap.cells)
}

struct Layouts<'a> {
    solved: SolvedGrid<'a>,
    style: Style,
    aim: f64,
    /// The signs to make, for a Greater-Than.
    quota: Option<Quota>,
}

impl Layouts<'_> {
    /// A change to the best layout so far, or one to start from.
    fn other_cages(
        &self,
        best: Option<(&CageLayout, Miss)>,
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
        let changed = match best.map(|(layout, miss)| (layout.clone(), miss)) {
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

    /// The layout with signs that are like the `old` ones, if it is to have any.
    fn signed(
        &self,
        layout: CageLayout,
        old: &Signs,
        ctx: &mut Context,
    ) -> Option<(CageLayout, Signs)> {
        let Some(quota) = &self.quota else { return Some((layout, Signs::default())) };
        ctx.work += (self.solved.swaps.len() + layout.len()) as u64;
        let signs = old.adapted(&layout, &self.solved, quota, &mut ctx.rng)?;
        Some((layout, signs))
    }
}

impl SearchSpace for Layouts<'_> {
    type State = (CageLayout, Signs);

    fn propose(
        &mut self,
        best: Option<&(Self::State, Miss)>,
        failures: u32,
        ctx: &mut Context,
    ) -> Result<Option<Self::State>> {
        let Some((state @ (layout, signs), miss)) = best else {
            let layout = self.other_cages(None, failures, ctx)?;
            return Ok(layout.and_then(|it| self.signed(it, &Signs::default(), ctx)));
        };
        if let (Some(_), Miss::Stuck { open, .. }) = (&self.quota, miss)
            && ctx.rng.below(CHANGES_PER_LOOSENING) == 0
        {
            let rest = signs.loosened(*open, &self.solved, &mut ctx.rng);
            return Ok(self.signed(layout.clone(), &rest, ctx).filter(|new| new != state));
        }
        let layout = self.other_cages(Some((layout, *miss)), failures, ctx)?;
        Ok(layout.and_then(|it| self.signed(it, signs, ctx)))
    }

    fn puzzle(&self, (layout, signs): &Self::State) -> Result<Puzzle> {
        self.solved.puzzle(layout, signs)
    }
}
