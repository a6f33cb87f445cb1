//! The techniques in order, easiest first, with the effort that a step of each takes.

use super::findings::Findings;
use super::{
    allowed_digits, blocked_combination, cage_candidates, cage_split, cage_sum, clue_sum,
    combined_cages, combined_sums, competing_cages, confined_digit, difference, digit_run, fish,
    hidden_single, innie_outie, last_cell, locked_candidates, naked_single, related_cells,
    required_digit, shared_digits, subsets, total_bounds, virtual_cage, xy_wing,
};
use crate::Puzzle;
use crate::logic::board::{Board, Memo};
use crate::logic::technique::Technique::{self, *};

/// Reports the steps that a technique finds in one unit.
pub type Find = fn(&Board, &mut Memo, usize, &mut Findings);

/// What a technique's units are, and which changes call for another look at one. Findings add
/// their own cells to that: see [`Findings::watched`].
#[derive(Debug, Clone, Copy)]
pub enum Scope {
    /// Each cell, when it changes.
    Cells,
    /// Each house, when a cell of it changes.
    Houses,
    /// Each cage, when a cell of it changes.
    Cages,
    /// Each cage, when a cell of it is filled.
    CageSums,
    /// Each region of one house, when a cell on its border is filled.
    SmallRegions,
    /// Each region of several houses, when a cell on its border is filled.
    LargeRegions,
    /// Each region, when a cell on its border is filled.
    Regions,
    /// The grid as one unit, at any change.
    Grid,
    /// Each of these primitives of the rules, when a cell of it changes.
    CellDigits,
    Pairs,
    RuleSums,
    SetCages,
    WeightedSums,
    /// The grid as one unit, at any change, if the rules have sums.
    GridOfRuleSums,
}

impl Scope {
    /// Whether a puzzle can have any such unit.
    pub fn occurs_in(self, puzzle: &Puzzle) -> bool {
        let primitives = puzzle.primitives();
        match self {
            Self::CellDigits => !primitives.cell_digits.is_empty(),
            Self::Pairs => !primitives.pairs.is_empty(),
            Self::RuleSums | Self::GridOfRuleSums => !primitives.sums.is_empty(),
            Self::SetCages => !primitives.set_cages.is_empty(),
            Self::WeightedSums => !primitives.weighted_sums.is_empty(),
            _ => true,
        }
    }
}

/// The rungs, by index, that can have a step in a puzzle.
pub fn rungs_for(puzzle: &Puzzle) -> Vec<usize> {
    (0..LADDER.len()).filter(|&rung| LADDER[rung].scope.occurs_in(puzzle)).collect()
}

/// A technique at one size.
pub struct Rung {
    pub technique: Technique,
    pub scope: Scope,
    pub find: Find,
    pub effort: u32,
}

const fn rung(technique: Technique, scope: Scope, find: Find, effort: u32) -> Rung {
    Rung { technique, scope, find, effort }
}

/// The order and the efforts are tuned together; `docs/hints.md` has the method.
pub static LADDER: &[Rung] = &[
    rung(LastCell, Scope::CageSums, last_cell::find, 1),
    rung(NakedSingle, Scope::Cells, naked_single::find, 1),
    rung(HiddenSingle, Scope::Houses, hidden_single::find, 2),
    rung(CageSum, Scope::CageSums, cage_sum::find, 2),
    rung(AllowedDigits, Scope::CellDigits, allowed_digits::find, 2),
    rung(RelatedCells, Scope::Pairs, related_cells::find::<1>, 2),
    rung(ClueSum, Scope::RuleSums, clue_sum::find::<1, 1>, 2),
    rung(ClueSum, Scope::WeightedSums, clue_sum::find_weighted::<1>, 2),
    rung(InnieOutie, Scope::SmallRegions, innie_outie::find, 4),
    rung(CageCandidates, Scope::Cages, cage_candidates::find_one_combination, 5),
    rung(RequiredDigit, Scope::Cages, required_digit::find_one_combination, 5),
    rung(RelatedCells, Scope::Pairs, related_cells::find::<2>, 5),
    rung(ClueSum, Scope::RuleSums, clue_sum::find::<2, 2>, 5),
    rung(ClueSum, Scope::WeightedSums, clue_sum::find_weighted::<2>, 5),
    rung(VirtualCage, Scope::SmallRegions, virtual_cage::find::<2>, 7),
    rung(CageCandidates, Scope::Cages, cage_candidates::find_in_pair, 7),
    rung(VirtualCage, Scope::SmallRegions, virtual_cage::find::<3>, 9),
    rung(InnieOutie, Scope::LargeRegions, innie_outie::find, 9),
    rung(Pointing, Scope::Houses, locked_candidates::find_pointing, 12),
    rung(Claiming, Scope::Houses, locked_candidates::find_claiming, 12),
    rung(NakedSubset, Scope::Houses, subsets::find_naked::<2>, 12),
    rung(HiddenSubset, Scope::Houses, subsets::find_hidden::<2>, 12),
    rung(DigitRun, Scope::SetCages, digit_run::find, 12),
    rung(ClueSum, Scope::RuleSums, clue_sum::find::<3, { usize::MAX }>, 12),
    rung(ClueSum, Scope::WeightedSums, clue_sum::find_weighted::<3>, 12),
    rung(CombinedSums, Scope::GridOfRuleSums, combined_sums::find::<1, 2>, 17),
    rung(CageCandidates, Scope::Cages, cage_candidates::find, 17),
    rung(RequiredDigit, Scope::Cages, required_digit::find, 24),
    rung(VirtualCage, Scope::LargeRegions, virtual_cage::find::<2>, 24),
    rung(NakedSubset, Scope::Houses, subsets::find_naked::<3>, 30),
    rung(HiddenSubset, Scope::Houses, subsets::find_hidden::<3>, 30),
    rung(ConfinedDigit, Scope::Houses, confined_digit::find, 30),
    rung(CompetingCages, Scope::Houses, competing_cages::find, 42),
    rung(VirtualCage, Scope::LargeRegions, virtual_cage::find::<3>, 42),
    rung(CombinedSums, Scope::GridOfRuleSums, combined_sums::find::<3, 4>, 42),
    rung(NakedSubset, Scope::Houses, subsets::find_naked::<4>, 60),
    rung(HiddenSubset, Scope::Houses, subsets::find_hidden::<4>, 60),
    rung(VirtualCage, Scope::Regions, virtual_cage::find::<4>, 60),
    rung(CageSplit, Scope::Grid, cage_split::find, 60),
    rung(InnieOutieDifference, Scope::Regions, difference::find::<2>, 60),
    rung(CommonPeer, Scope::Houses, locked_candidates::find_common_peer, 60),
    rung(XWing, Scope::Grid, fish::find::<2>, 80),
    rung(XyWing, Scope::Grid, xy_wing::find, 80),
    rung(HiddenKillerPair, Scope::Houses, shared_digits::find_pair, 80),
    rung(InnieOutieDifference, Scope::Regions, difference::find::<3>, 80),
    rung(BlockedCombination, Scope::Cages, blocked_combination::find, 80),
    rung(Swordfish, Scope::Grid, fish::find::<3>, 100),
    rung(VirtualCage, Scope::Regions, virtual_cage::find::<5>, 100),
    rung(InnieOutieDifference, Scope::Regions, difference::find::<4>, 100),
    rung(BlockedCombination, Scope::Regions, blocked_combination::find_virtual, 100),
    rung(LockingOutCages, Scope::Houses, shared_digits::find_locking_out, 100),
    rung(CombinedSums, Scope::GridOfRuleSums, combined_sums::find::<5, { usize::MAX }>, 100),
    rung(VirtualCage, Scope::Regions, virtual_cage::find::<6>, 130),
    rung(InnieOutieDifference, Scope::Regions, difference::find::<5>, 130),
    rung(TotalBounds, Scope::Regions, total_bounds::find, 130),
    rung(CombinedCages, Scope::Grid, combined_cages::find, 130),
];
