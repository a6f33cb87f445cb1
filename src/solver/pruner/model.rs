//! A puzzle as masks and filters, which prune without any links.

use super::cages::{Cages, MAX_CAGE_BLOCKS};
use super::candidates::{Candidates, CellList, LANES, Masks, open_cells};
use super::confined::Confined;
use super::derive::{Reach, derive};
use super::endgames::Endgames;
use super::equations::Equations;
use super::geometry::{Geometry, Unit};
use super::leftovers::Leftover;
use super::pairs::Pairs;
use super::rule_sums;
use super::vector_level::vectorized;
use crate::Error;
use crate::limits::Meter;
use crate::memory::Table;
use crate::puzzle::{Cage, CellSet, DigitSet, Puzzle, SignedSum};
use fearless_simd::Level;
use fearless_simd::prelude::*;
use std::collections::TryReserveError;
use std::ops::{Deref, DerefMut};

/// Where the masks of the blocks of digit sets start, after those of the cells.
pub const FIRST_BLOCK: usize = Puzzle::MAX_CELLS;

/// Room for a 16x16 full of the largest cages. Past it, which takes overlaps, a cage is kept as a sumless
/// cage and an equation. That bounds memory and the time of a move.
const MAX_BLOCKS: usize = 32 * MAX_CAGE_BLOCKS;

/// The most derived equations: two vectors' worth. Further ones cost more than they prune, but for
/// one more vector in a long search with the sums of rules.
const MAX_DERIVED_EQUATIONS: usize = 32;
/// Room is made for this many at first. Reserving for every sum would break the bound on memory.
const USUAL_DERIVED_CAGES: usize = 48;
/// Listing the digit sets of a larger cage can take long enough to be worth a look at the limits.
const LARGEST_QUICK_CAGE: usize = 6;

/// The whole state of the search: a digit mask per cell, then a mask of the live lanes for each
/// block of the stated cages. Its length is a whole number of vectors.
#[derive(Debug, Clone, Default)]
pub struct SearchMasks {
    masks: Masks<{ FIRST_BLOCK + MAX_BLOCKS }>,
    len: usize,
}

impl SearchMasks {
    /// The masks of the cells, and those of the blocks.
    #[inline(always)]
    pub fn split(&mut self) -> (&mut Candidates, &mut [u16]) {
        self.masks.0.split_first_chunk_mut().expect("the cells' masks come first")
    }
}

impl Deref for SearchMasks {
    type Target = [u16];

    #[inline(always)]
    fn deref(&self) -> &[u16] {
        &self.masks.0[..self.len]
    }
}

impl DerefMut for SearchMasks {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.masks.0[..self.len]
    }
}

#[derive(Debug, Clone)]
pub struct Model {
    pub level: Level,
    pub geometry: Geometry,
    pub masks: SearchMasks,
    /// The cells' masks when the filters last looked.
    pub seen: Masks<{ Puzzle::MAX_CELLS }>,
    /// The puzzle's cages that have digit sets.
    pub stated: Cages,
    /// Its other cages without repeats.
    pub sumless: Table<Unit>,
    pub pairs: Pairs,
    /// The signed sums of its rules.
    pub rule_sums: Table<SignedSum>,
    /// These keep no state, so that they can be added in the midst of a search.
    pub derived: Cages,
    /// The sums of the puzzle that have no digit sets, then the derived ones.
    pub equations: Equations,
    pub stated_equations: usize,
    /// The derived sums that are not cages.
    pub endgames: Endgames,
    pub confined: Confined,
    pub has_rules: bool,
    /// Beside its givens, the puzzle says only which cells differ.
    pub has_only_peers: bool,
    /// Whether houses lock digits as cages do, and confine them. That pays only in a long search,
    /// or under rules, which leave more to the houses.
    pub locks_houses: bool,
    /// Whether to stop after the cages, unless some equations are the puzzle's own.
    pub only_checks: bool,
    /// Irregular regions have some, once the search is long.
    pub leftovers: Table<Leftover>,
}

impl Default for Model {
    #[inline(never)]
    fn default() -> Self {
        Self {
            level: Level::new(),
            geometry: Geometry::default(),
            masks: SearchMasks::default(),
            seen: Masks::default(),
            stated: Cages::default(),
            sumless: Table::default(),
            pairs: Pairs::default(),
            rule_sums: Table::default(),
            stated_equations: 0,
            derived: Cages::default(),
            equations: Equations::default(),
            endgames: Endgames::default(),
            confined: Confined::default(),
            has_rules: false,
            has_only_peers: false,
            locks_houses: false,
            only_checks: false,
            leftovers: Table::default(),
        }
    }
}

impl Model {
    /// Takes in a puzzle's rules and givens, and prunes nothing yet.
    pub fn load(&mut self, puzzle: &Puzzle, meter: &Meter) -> Result<(), Error> {
        vectorized!(self.level, simd => self.load_with(simd, puzzle, meter))
    }

    #[inline(always)]
    fn load_with<S: Simd>(&mut self, simd: S, puzzle: &Puzzle, meter: &Meter) -> Result<(), Error> {
        self.geometry.load(simd, puzzle)?;
        self.masks.masks.0.fill(0);
        (self.seen, self.locks_houses, self.only_checks) = (Masks::default(), false, false);
        for (mask, &given) in self.masks.split().0.iter_mut().zip(puzzle.givens()) {
            *mask =
                if given == 0 { DigitSet::all(puzzle.side()).0 } else { DigitSet::only(given).0 };
        }
        self.stated.reset(puzzle.cages().len())?;
        self.derived.reset(0)?;
        self.sumless.clear();
        self.leftovers.clear();
        self.endgames.clear();
        self.equations.truncate(0);
        self.add_primitives(puzzle)?;
        for cage in puzzle.cages() {
            if cage.cells().len() > LARGEST_QUICK_CAGE {
                meter.check()?;
            }
            self.add_cage(cage)?;
        }
        self.stated_equations = self.equations.seal()?;
        self.has_only_peers = self.stated.list.is_empty()
            && self.stated_equations == 0
            && self.pairs.cells.is_empty()
            && puzzle.primitives().cell_digits.is_empty();
        for (live, block) in self.masks.split().1.iter_mut().zip(self.stated.blocks.iter()) {
            *live = block.load(simd).simd_ne(0).to_bitmask() as u16;
        }
        self.masks.len = FIRST_BLOCK + self.stated.blocks.len().next_multiple_of(LANES);
        Ok(())
    }

    /// The houses and the peers are in the geometry already.
    #[inline(never)]
    fn add_primitives(&mut self, puzzle: &Puzzle) -> Result<(), TryReserveError> {
        let primitives = puzzle.primitives();
        self.has_rules = !puzzle.rules().is_empty();
        self.pairs.load(puzzle, &self.geometry.peers)?;
        primitives.cell_digits.iter().for_each(|it| self.restrict(it.cell, it.digits));
        for cage in &primitives.set_cages {
            self.stated.add_with_sets(cage.cells, &cage.sets)?;
        }
        for sum in &primitives.weighted_sums {
            let once = SignedSum::plain(sum.cells(), sum.total);
            self.equations.add_for_rule(once, &sum.layers[1..], &self.geometry.peers)?;
        }
        let sums = rule_sums::stated(puzzle)?;
        for &sum in sums.iter() {
            if sum.cells().is_empty() {
                self.restrict(0, if sum.allows(0) { DigitSet::EVERY } else { DigitSet::EMPTY });
            } else if self.is_cage(sum) && self.has_room_for_cage() {
                self.stated.add_sum(sum, self.geometry.side, self.masks.split().0)?;
            } else {
                self.equations.add_for_rule(sum, &[], &self.geometry.peers)?;
            }
        }
        self.rule_sums = sums;
        Ok(())
    }

    fn restrict(&mut self, cell: usize, digits: DigitSet) {
        self.masks.split().0[cell] &= digits.0;
        // The filters look only at what differs from this, and must not miss a cell left empty.
        self.seen.0[cell] = !self.masks.split().0[cell];
    }

    #[inline(always)]
    fn has_room_for_cage(&self) -> bool {
        self.stated.blocks.len() + MAX_CAGE_BLOCKS <= MAX_BLOCKS
    }

    /// Whether a sum is exact, plain, and of cells that all differ.
    #[inline(always)]
    fn is_cage(&self, sum: SignedSum) -> bool {
        sum.is_exact()
            && sum.minus.is_empty()
            && sum.len() <= self.geometry.side
            && self.geometry.peers.all_differ(sum.plus)
    }

    #[inline(always)]
    fn add_cage(&mut self, cage: &Cage) -> Result<(), TryReserveError> {
        let (cells, distinct) = (cage.cell_set(), !cage.allows_repeats());
        let unit = Unit { cells, list: CellList::new(cage.cells().iter().copied()) };
        if let Some(sum) = cage.sum().map(|sum| sum as i32) {
            if distinct && self.has_room_for_cage() {
                return self.stated.add(unit, sum, self.geometry.side, self.masks.split().0);
            }
            self.equations.add(SignedSum::plain(cells, sum), &self.geometry.peers)?;
        }
        if distinct {
            self.sumless.try_push(unit)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn candidates(&self) -> &[u16] {
        &self.masks[..self.geometry.cell_count()]
    }

    /// The digit of a solved cell.
    #[inline(always)]
    pub fn digit(&self, cell: usize) -> i32 {
        self.masks[cell].trailing_zeros() as i32 + 1
    }

    /// The digits of the solved cells.
    pub fn placed_digits(&self) -> u16 {
        let solved = self.candidates().iter().filter(|mask| mask.is_power_of_two());
        solved.fold(0, |all, mask| all | mask)
    }

    /// The cells' masks, padded to whole vectors.
    #[inline(always)]
    pub fn cell_vectors(&self) -> &[u16] {
        &self.masks[..self.geometry.vectors * LANES]
    }

    /// The cells with more than one candidate.
    pub fn open_cells(&self) -> CellSet {
        vectorized!(self.level, simd => open_cells(simd, self.cell_vectors()))
    }

    pub fn candidates_lost_since(&self, earlier: &[u16]) -> usize {
        let lost = |(now, earlier): (&u16, &u16)| (earlier & !now).count_ones() as u16;
        vectorized!(self.level, _simd => self.cell_vectors().iter().zip(earlier).map(lost).sum::<u16>()).into()
    }

    /// Replaces the derived sums with the shortest of `others` and of those within `reach`. A sum
    /// whose cells all see each other is one more cage. Any other is an endgame if it is exact,
    /// and the shortest of those are equations too.
    pub fn derive_sums(
        &mut self,
        puzzle: &Puzzle,
        reach: Reach,
        others: &[SignedSum],
    ) -> Result<(), TryReserveError> {
        vectorized!(self.level, _simd => self.derive_sums_with(puzzle, reach, others))
    }

    #[inline(always)]
    fn derive_sums_with(
        &mut self,
        puzzle: &Puzzle,
        reach: Reach,
        others: &[SignedSum],
    ) -> Result<(), TryReserveError> {
        let open = self.open_cells();
        let found = derive(puzzle, self, open, reach, others)?;
        let sums = found.sorted();
        self.derived.reset(sums.len().min(USUAL_DERIVED_CAGES))?;
        self.equations.truncate(self.stated_equations);
        self.endgames.clear();
        let more = if reach == Reach::Far && !self.rule_sums.is_empty() { LANES } else { 0 };
        let most = self.equations.len() + MAX_DERIVED_EQUATIONS + more;
        for sum in sums {
            if sum.cells().is_empty() {
                self.restrict(0, DigitSet::EMPTY);
            } else if sum.len() <= reach.longest_cage() && self.is_cage(sum) {
                self.derived.add_sum(sum, self.geometry.side, self.masks.split().0)?;
            } else if sum.len() <= reach.longest_equation() {
                if sum.is_exact() {
                    self.endgames.add(sum, self.geometry.vectors)?;
                }
                if self.equations.len() < most {
                    self.equations.add(sum, &self.geometry.peers)?;
                }
            }
        }
        self.locks_houses = reach == Reach::Far || self.has_rules;
        if self.locks_houses {
            self.geometry.house_cells.refill(self.geometry.houses.iter().map(|it| it.cells))?;
            self.confined.load(&self.geometry, &self.stated, open)?;
        }
        Ok(())
    }
}
