//! The empty grid on which cages are laid, and where its symmetry takes them.

use super::settings::Settings;
use super::symmetry::Symmetry;
use crate::puzzle::adjacency::Neighbours;
use crate::puzzle::{CellSet, Peers, wording};
use crate::{Error, Puzzle, Result, RuleKind};
use std::ops::RangeInclusive;

/// All that stays fixed while solutions and cages are tried.
pub struct GridSpec {
    /// The houses and the rules of the grid, with no clues.
    pub blank: Puzzle,
    pub side: usize,
    pub cells: CellSet,
    pub houses: Vec<CellSet>,
    /// By the blank grid alone.
    pub peers: Peers,
    pub neighbours: Neighbours,
    pub cage_sizes: RangeInclusive<usize>,
    pub symmetry: Symmetry,
    /// The centre under a turn, or the diagonal that is a mirror.
    pub pivots: CellSet,
    images: Vec<usize>,
}

/// Refuses a rule that new cages over a solution could not keep. `is_dropped` picks those that go
/// with the old cages, and `task` names the job, as in "cannot be generated".
pub fn check_rules(grid: &Puzzle, is_dropped: fn(RuleKind) -> bool, task: &str) -> Result<()> {
    use RuleKind::*;
    let is_kept = |kind| match kind {
        House | Windoku | DisjointGroups | AntiKnight | AntiKing => true,
        CageGreater | CageEqual | Odd | Even | Thermometer | GreaterThan | Minimum | Maximum
        | WhiteDot | BlackDot | X | V | Whisper | Palindrome | NonConsecutive | AllWhiteDots
        | AllBlackDots | AllXv | LittleKiller | Arrow | Renban | WeightedSum => false,
    };
    let mut rules = grid.rules().iter().enumerate();
    let Some((index, rule)) = rules.find(|(_, it)| !is_kept(it.kind()) && !is_dropped(it.kind()))
    else {
        return Ok(());
    };
    let kept = wording::join(RuleKind::ALL.iter().filter(|&&kind| is_kept(kind)), "and");
    Err(Error::Unsupported(format!(
        "{}: a puzzle with this rule cannot be {task}; only {kept} can be kept",
        rule.describe(index, grid.side())
    )))
}

impl GridSpec {
    pub fn new(grid: &Puzzle, settings: &Settings) -> Result<Self> {
        let (side, count, symmetry) = (grid.side(), grid.cell_count(), settings.symmetry);
        let houses: Vec<CellSet> = grid.house_sets().map(|(_, cells)| cells).collect();
        let blank = grid.blank();
        let peers = Peers::new(&blank);
        let is_pivot = |&cell: &usize| symmetry.has_pivots() && symmetry.image(cell, side) == cell;
        Ok(Self {
            blank,
            side,
            cells: CellSet::all(count),
            houses,
            peers,
            neighbours: Neighbours::new(side),
            cage_sizes: settings.cage_sizes(side)?,
            symmetry,
            pivots: (0..count).filter(is_pivot).collect(),
            images: (0..count).map(|cell| symmetry.image(cell, side)).collect(),
        })
    }

    /// The pairs of cells that must differ though they share no house.
    pub fn further_peers(&self) -> Vec<[usize; 2]> {
        let further = |cell: usize| {
            let houses = self.houses.iter().filter(|house| house.contains(cell));
            let others = houses.fold(self.peers[cell], |rest, &house| rest - house);
            others.iter().filter(move |&other| cell < other).map(move |other| [cell, other])
        };
        self.cells.iter().flat_map(further).collect()
    }

    /// A shape and its images, each once.
    pub fn orbit(&self, shape: CellSet) -> impl Iterator<Item = CellSet> {
        let mut latest = shape;
        let images = (1..self.symmetry.order()).map_while(move |_| {
            latest = latest.iter().map(|cell| self.images[cell]).collect();
            (latest != shape).then_some(latest)
        });
        std::iter::once(shape).chain(images)
    }

    /// The cells of a shape and of its images.
    pub fn footprint(&self, shape: CellSet) -> CellSet {
        self.orbit(shape).fold(CellSet::EMPTY, |all, image| all | image)
    }

    /// The least cage that holds a shape: one that meets an image of itself must take it in.
    pub fn closure(&self, shape: CellSet) -> CellSet {
        match self.orbit(shape).skip(1).find(|image| image.meets(shape)) {
            Some(image) => self.closure(shape | image),
            None => shape,
        }
    }
}
