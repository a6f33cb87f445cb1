//! Lays cages over a solution, and lays patches of them again.
//!
//! A layout is a list of cages that covers the grid. Each cage is connected, has different digits
//! and an allowed size, and comes with its images under the symmetry. Every change here keeps that
//! so, or gives `None`.

use super::grid_spec::GridSpec;
use super::random::Random;
use super::solved_grid::SolvedGrid;
use super::style::Style;
use super::swaps::total;
use crate::DigitSet;
use crate::limits::{Meter, Stop};
use crate::puzzle::CellSet;
use std::ops::RangeInclusive;

pub type CageLayout = Vec<CellSet>;

/// How many cages may be tried for each cell of a patch, and how many shapes for each cage.
const TRIES_PER_CELL: usize = 4;
const SPARE_SHAPES: usize = 4;
/// The most ambiguities that are removed in one layout.
const MAX_AMBIGUITIES: usize = 40;

pub struct Tiler<'a> {
    solved: &'a SolvedGrid<'a>,
    spec: &'a GridSpec,
    style: Style,
    rng: &'a mut Random,
    meter: &'a Meter,
    /// The steps taken so far: about one for each cell that a cage was offered.
    pub work: u64,
}

impl<'a> Tiler<'a> {
    pub fn new(
        solved: &'a SolvedGrid,
        style: Style,
        rng: &'a mut Random,
        meter: &'a Meter,
    ) -> Self {
        Self { solved, spec: solved.spec, style, rng, meter, work: 0 }
    }

    /// A whole new layout.
    pub fn lay(&mut self) -> Result<Option<CageLayout>, Stop> {
        self.cover(Vec::new(), self.spec.cells)
    }

    /// Lays a few cages again, around one of the `cells`. They may come out as more or as fewer.
    pub fn retile(
        &mut self,
        mut layout: CageLayout,
        cells: CellSet,
    ) -> Result<Option<CageLayout>, Stop> {
        let mut patch = self.cage_among(&layout, cells);
        for _ in 0..1 + self.rng.below(3) {
            let around = self.spec.neighbours.around(patch);
            let around = if around.meets(cells) { around & cells } else { around };
            patch |= self.cage_among(&layout, around);
        }
        let free = self.remove_cages(&mut layout, patch);
        self.cover(layout, free)
    }

    /// Joins two cages that touch, if a few tries find a pair that may be joined.
    pub fn merge(&mut self, mut layout: CageLayout) -> Option<CageLayout> {
        let joined = (0..layout.len()).find_map(|_| {
            let first = layout[self.rng.below(layout.len())];
            let second = self.cage_among(&layout, self.spec.neighbours.around(first));
            Some(self.spec.closure(first | second))
                .filter(|&it| self.may_be_cage(it) && self.keeps_fish(it))
        })?;
        self.remove_cages(&mut layout, joined);
        layout.extend(self.spec.orbit(joined));
        Some(layout)
    }

    /// Lays cages again wherever a swap of digits gives a second solution.
    pub fn remove_ambiguities(
        &mut self,
        mut layout: CageLayout,
    ) -> Result<Option<CageLayout>, Stop> {
        for _ in 0..MAX_AMBIGUITIES {
            let Some(cells) = self.solved.ambiguity(&layout) else {
                return Ok(Some(layout));
            };
            layout = self.retile(layout.clone(), cells)?.unwrap_or(layout);
        }
        Ok(None)
    }

    /// The cage of a random one of the cells.
    fn cage_among(&mut self, layout: &[CellSet], cells: CellSet) -> CellSet {
        let holder = |cell| layout.iter().copied().find(|cage| cage.contains(cell));
        self.rng.cell(cells).and_then(holder).unwrap_or_default()
    }

    /// Takes away whole cages and their images, and gives the cells that this frees.
    fn remove_cages(&self, layout: &mut CageLayout, cages: CellSet) -> CellSet {
        let freed = self.spec.footprint(cages);
        layout.retain(|cage| !cage.meets(freed));
        freed
    }

    /// Covers the `free` cells. Where no cage fits, a neighbour is removed to make room.
    fn cover(
        &mut self,
        mut layout: CageLayout,
        mut free: CellSet,
    ) -> Result<Option<CageLayout>, Stop> {
        for _ in 0..TRIES_PER_CELL * free.len() {
            let Some(start) = self.tightest(free) else { break };
            self.meter.check()?;
            self.work += free.len() as u64 / 8;
            if let Some(cage) = self.choose_cage(start, free, &layout) {
                layout.extend(self.spec.orbit(cage).inspect(|&image| free -= image));
            } else {
                let pocket = self.pocket(start, free, *self.spec.cage_sizes.start());
                let neighbour =
                    self.cage_among(&layout, self.spec.neighbours.around(pocket) - free);
                free |= self.remove_cages(&mut layout, neighbour);
            }
        }
        Ok(free.is_empty().then_some(layout))
    }

    /// The free cell that is most at risk of being cut off.
    fn tightest(&mut self, free: CellSet) -> Option<usize> {
        if let Some(pivot) = self.rng.cell(self.spec.pivots & free) {
            return Some(pivot);
        }
        if let Some(barred) =
            self.solved.fish.as_ref().and_then(|it| self.rng.cell(it.barred & free))
        {
            return Some(barred);
        }
        let mut by_exits = [CellSet::EMPTY; 5];
        for cell in free {
            by_exits[(self.spec.neighbours[cell] & free).iter().count()].insert(cell);
        }
        self.rng.cell(by_exits.into_iter().find(|cells| !cells.is_empty())?)
    }

    /// The shape that suits the style best, among a few of one size.
    fn choose_cage(&mut self, start: usize, free: CellSet, layout: &[CellSet]) -> Option<CellSet> {
        let wanted = 1 + self.style.bias.unsigned_abs() as usize;
        let is_barred = self.solved.fish.as_ref().is_some_and(|it| it.barred.contains(start));
        let least = *self.spec.cage_sizes.start();
        let sizes = if is_barred { least..=least.max(2) } else { self.sizes_wanted(layout) };
        for _ in 0..SPARE_SHAPES {
            let size = self.style.size(&sizes, self.rng);
            let mut best = None;
            for _ in 0..wanted {
                let shape = self.grow(start, size, free).filter(|&it| self.leaves_room(it, free));
                best =
                    best.max(shape.map(|it| (self.style.bias.signum() * self.extremeness(it), it)));
            }
            if let Some((_, shape)) = best {
                return Some(shape);
            }
        }
        None
    }

    /// Dominoes give most away, so a climb toward an easy puzzle would end with little else.
    fn sizes_wanted(&self, layout: &[CellSet]) -> RangeInclusive<usize> {
        let (least, most) = self.spec.cage_sizes.clone().into_inner();
        let in_dominoes = 2 * layout.iter().filter(|cage| cage.len() == 2).count();
        let has_enough = 100 * in_dominoes >= self.style.dominoes * self.spec.cells.len();
        if has_enough && most > 2 { least.max(3)..=most } else { least..=most }
    }

    /// How far the sums of a cage and its images are from the middle, which has most combinations.
    fn extremeness(&self, cage: CellSet) -> i32 {
        let twice_middle = (cage.len() * (self.spec.side + 1)) as i32;
        let distance =
            |image| (2 * total(image, &self.solved.solution) as i32 - twice_middle).abs();
        self.spec.orbit(cage).map(distance).sum()
    }

    /// A random cage of about `size` free cells.
    fn grow(&mut self, start: usize, size: usize, mut free: CellSet) -> Option<CellSet> {
        let (spec, style) = (self.spec, self.style);
        let mut shape = CellSet::only(start);
        while shape.len() < size {
            self.work += 1;
            let cell_weight = |cell: usize| {
                let edges = (spec.neighbours[cell] & shape).iter().count();
                (cell, style.cell_weight(edges, shape.is_subset(spec.peers[cell])))
            };
            let choices = (spec.neighbours.around(shape) & free).iter().map(cell_weight);
            let Some(cell) = self.rng.weighted(choices) else { break };
            free.remove(cell);
            let larger = spec.closure(shape | CellSet::only(cell));
            if self.may_be_cage(larger) {
                shape = larger;
            }
        }
        let repeats_a_given = shape.len() == 1 && spec.footprint(shape).meets(self.solved.givens);
        let will_do = spec.cage_sizes.contains(&shape.len()) && self.keeps_fish(shape);
        (will_do && !repeats_a_given).then_some(shape)
    }

    fn keeps_fish(&self, cage: CellSet) -> bool {
        self.solved.fish.as_ref().is_none_or(|fish| fish.allows(cage, self.spec))
    }

    /// Whether a shape is not too large, and it and its images have no digit twice.
    fn may_be_cage(&self, shape: CellSet) -> bool {
        let size = shape.len();
        let digits = |image: CellSet| -> DigitSet {
            image.iter().map(|cell| self.solved.solution[cell]).collect()
        };
        size <= *self.spec.cage_sizes.end()
            && self.spec.orbit(shape).all(|image| digits(image).len() == size)
    }

    /// Whether each free cell beside a cage would still have room for the smallest cage.
    fn leaves_room(&self, cage: CellSet, free: CellSet) -> bool {
        let (rest, least) = (free - self.spec.footprint(cage), *self.spec.cage_sizes.start());
        let mut beside = (self.spec.neighbours.around(cage) & rest).iter();
        beside.all(|cell| self.pocket(cell, rest, least).len() >= least)
    }

    /// The free cells that can be reached from `start`, or at least `enough` of them.
    fn pocket(&self, start: usize, free: CellSet, enough: usize) -> CellSet {
        let mut pocket = CellSet::only(start);
        for _ in 1..enough {
            pocket |= self.spec.neighbours.around(pocket) & free;
        }
        pocket
    }
}
