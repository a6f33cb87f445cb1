//! Makes a new puzzle, by a climb among the layouts of one solution.
//!
//! Where logic gets stuck, the cages there are laid again to give more away. If it finishes too
//! easily, cages are merged or laid again to give less. The signs of a Greater-Than follow each change.

use super::climb::{Outcome, SearchSpace, climb};
use super::context::Context;
use super::fish::Fish;
use super::goal::{Goal, Miss, Stage};
use super::grid_spec::{GridSpec, check_rules};
use super::jigsaw::random_regions;
use super::series::{Group, Series, Share};
use super::settings::{Settings, describe};
use super::signs::{Quota, Signs};
use super::solution::random_solution;
use super::solved_grid::{SolvedGrid, random_givens};
use super::stated_rules::StatedRule;
use super::style::Style;
use super::swaps;
use super::symmetry::Symmetry;
use super::tiler::{CageLayout, Tiler};
use crate::logic::Difficulty;
use crate::puzzle::{CellSet, wording};
use crate::{Error, Puzzle, Result, RuleKind};
use std::collections::BTreeSet;

/// How much the style's bias is shifted for a patch that is laid again.
const PATCH_BIAS: i32 = 4;
/// A merge is the quickest way to a harder puzzle. After so many failures, patches change too.
const MERGES_FIRST: u32 = 4;
/// Grading costs most, so a layout that is far too easy has a further merge for every so many points.
const POINTS_PER_MERGE: f64 = 6.0;
/// A group of solutions has run out after this many climbs in a row that give nothing new.
const MAX_FAILED_CLIMBS: usize = 400;
/// A share may have no such puzzle, so after this many solutions any will do.
const MAX_DRAWS_FOR_SHARE: usize = 1000;
/// A Greater-Than may have a sign fewer after each so many climbs that find no layout to start from.
const FAILED_STARTS_PER_SIGN: usize = 20;
/// Where logic is stuck on a Greater-Than, one change in so many moves a sumless cage or a sign.
const CHANGES_PER_LOOSENING: usize = 3;

/// The default symmetry gives the puzzle that a half turn would, or if that is not soon found, the
/// one that no symmetry would. A 4x4 has too few different puzzles with a half turn to make a series.
pub fn generate(series: &Series, index: u64, ctx: &mut Context) -> Result<Puzzle> {
    check_rules(series.grid, RuleKind::is_sign, "generated")?;
    if series.settings.symmetry != Symmetry::Auto {
        return seek(series, index, Patience::Full, ctx);
    }
    let [turned, plain] =
        [Symmetry::HalfTurn, Symmetry::None].map(|it| series.settings.with_symmetry(it));
    if series.grid.side() > Puzzle::MIN_SIDE {
        match seek(&Series { settings: &turned, ..*series }, index, Patience::Short, ctx) {
            Err(Error::BadArgument(_) | Error::Unattainable(_)) => {}
            outcome => return outcome,
        }
    }
    seek(&Series { settings: &plain, ..*series }, index, Patience::Full, ctx)
}

#[derive(Clone, Copy, PartialEq)]
enum Patience {
    Full,
    /// Only the brief stages, and the beginning of the next.
    Short,
}

fn seek(series: &Series, index: u64, patience: Patience, ctx: &mut Context) -> Result<Puzzle> {
    let settings = series.settings;
    let spec = GridSpec::new(series.grid, settings)?;
    settings.check_givens(spec.side)?;
    let mut generator = Generator::new(settings, &spec)?;
    let stages = generator.goal.stages();
    if let Some(group) = series.group(&spec, index, ctx.meter)? {
        ctx.rng = series.rng(group.number);
        generator.enter(stages[0], &spec, ctx);
        let made = generator.distinct(&group, &spec, ctx)?;
        if let Some(puzzle) = made.iter().cycle().nth(group.position) {
            return Ok(puzzle.clone());
        }
    }
    ctx.rng = series.rng(index);
    let mut shares = std::iter::repeat_n(series.share(index), MAX_DRAWS_FOR_SHARE);
    for mut stage in stages {
        let is_last = patience == Patience::Short && !stage.is_brief;
        stage.is_brief |= is_last;
        generator.enter(stage, &spec, ctx);
        while stage.goes_on(ctx) {
            let share = shares.next().flatten();
            if let Some(puzzle) = generator.climb_from_new_solution(&spec, share, ctx)? {
                return Ok(puzzle);
            }
        }
        if is_last {
            break;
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
    /// The rules that the latest puzzle of the right grade did not need.
    spare: Vec<StatedRule>,
}

impl<'a> Generator<'a> {
    fn new(settings: &'a Settings, spec: &GridSpec) -> Result<Self> {
        let goal = Goal::new(settings, &spec.blank)?;
        Ok(Self { settings, goal, style: 0, failed_starts: 0, spare: Vec::new() })
    }

    fn enter(&mut self, stage: Stage, spec: &GridSpec, ctx: &mut Context) {
        ctx.begin_stage();
        self.goal.enter(stage, &mut ctx.rng);
        self.style = match self.settings.greater_than {
            true => Style::index_with_signs(self.goal.difficulty(), spec.side),
            false => Style::index_of(self.goal.difficulty()),
        };
    }

    fn climb_from_new_solution(
        &mut self,
        spec: &GridSpec,
        share: Option<Share>,
        ctx: &mut Context,
    ) -> Result<Option<Puzzle>> {
        if self.settings.jigsaw {
            let (grid, solution) = random_regions(spec, ctx)?;
            return self.climb_once(&GridSpec::new(&grid, self.settings)?, solution, ctx);
        }
        let solution = random_solution(spec, &mut ctx.rng, ctx.meter)?;
        let solution = match share {
            Some(share) => share.renamed(&solution, spec.side, &mut ctx.rng),
            None => Some(solution),
        };
        solution.map_or(Ok(None), |solution| self.climb_once(spec, solution, ctx))
    }

    /// One climb, among the layouts of `solution`.
    fn climb_once(
        &mut self,
        spec: &GridSpec,
        solution: Vec<u8>,
        ctx: &mut Context,
    ) -> Result<Option<Puzzle>> {
        // Some settings leave no room for a planned fish, so after a while it is left to chance.
        let lines = Fish::lines_required(self.settings).filter(|_| ctx.has_most_work_left());
        let fish = lines.and_then(|lines| Fish::plan(lines, spec, &solution, ctx));
        if lines.is_some() && fish.is_none() {
            return Ok(None);
        }
        let shortfall = self.failed_starts / FAILED_STARTS_PER_SIGN;
        let quota = (self.settings.greater_than).then(|| Quota::random(spec.side, shortfall, ctx));
        let (spared, largest_swap) = match &quota {
            Some(quota) => (smallest_swaps(spec, &solution, quota.wanted), swaps::MAX_CELLS),
            None => (CellSet::EMPTY, swaps::SMALL),
        };
        let givens = random_givens(spec, self.settings.givens, spared, &mut ctx.rng);
        let solved = SolvedGrid { fish, ..SolvedGrid::new(spec, solution, givens, largest_swap) };
        let (style, aim) = (Style::BY_DIFFICULTY[self.style], self.goal.aim);
        let mut layouts = Layouts { solved, style, aim, quota, spare: &mut self.spare };
        self.style = match climb(&mut layouts, &mut self.goal, ctx)? {
            Outcome::Found(puzzle) => return Ok(Some(*puzzle)),
            Outcome::Missed(Some((_, Miss::TooEasy { .. } | Miss::SpareRules { .. }))) => {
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
    /// After them come those that differ in looks but not in fingerprint.
    fn distinct(
        &mut self,
        group: &Group,
        spec: &GridSpec,
        ctx: &mut Context,
    ) -> Result<Vec<Puzzle>> {
        let (mut made, mut copies, mut failures) = (Vec::new(), Vec::new(), 0);
        let mut fingerprints = BTreeSet::new();
        for solution in group.solutions.iter().cycle() {
            if made.len() > group.position
                || failures == MAX_FAILED_CLIMBS
                || !ctx.has_most_work_left()
            {
                break;
            }
            failures += 1;
            let Some(puzzle) = self.climb_once(spec, solution.clone(), ctx)? else { continue };
            if fingerprints.insert(puzzle.fingerprint()) {
                made.push(puzzle);
                failures = 0;
            } else if !made.contains(&puzzle) && !copies.contains(&puzzle) {
                copies.push(puzzle);
            }
        }
        made.append(&mut copies);
        Ok(made)
    }

    fn unattainable(&self, spec: &GridSpec) -> Error {
        let mut wishes = vec![format!("cages of {}", describe(&spec.cage_sizes))];
        if spec.symmetry != Symmetry::None {
            wishes.push(format!("{} symmetry", spec.symmetry));
        }
        wishes.push(wording::count(self.settings.givens, "given"));
        let advice = match (self.spare.first(), self.goal.advice(), self.goal.hardest) {
            (Some(rule), ..) => format!(
                "a puzzle must need each of its rules, and the last was unique without {rule}; \
                 fewer rules or givens, or a higher difficulty, may help"
            ),
            (_, Some(advice), _) => advice,
            (.., Some(Difficulty::Extreme)) => "allowing more trials may help".into(),
            (.., Some(hardest)) => format!("the hardest found was {hardest}"),
            _ => "other cage sizes, more givens or a higher difficulty may help".into(),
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
    spare: &'a mut Vec<StatedRule>,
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
            Some((_, Miss::TooEasy { .. } | Miss::SpareRules { .. })) => {
                self.style.with_more_bias(-PATCH_BIAS)
            }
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
            Some((layout, Miss::SpareRules { .. })) if merges => tiler.merge(layout),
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
        best: Option<(&Self::State, Miss)>,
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
            let rest = signs.loosened(open, &self.solved, &mut ctx.rng);
            return Ok(self.signed(layout.clone(), &rest, ctx).filter(|new| new != state));
        }
        let layout = self.other_cages(Some((layout, miss)), failures, ctx)?;
        Ok(layout.and_then(|it| self.signed(it, signs, ctx)))
    }

    fn puzzle(&self, (layout, signs): &Self::State) -> Result<Puzzle> {
        self.solved.puzzle(layout, signs)
    }

    fn spare_rules(&mut self, puzzle: &Puzzle, ctx: &mut Context) -> Result<usize> {
        *self.spare = self.solved.spare_rules(puzzle, ctx.engine, ctx.meter)?;
        Ok(self.spare.len())
    }
}
