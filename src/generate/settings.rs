//! What to generate, and which wishes cannot be met by any puzzle.

use super::symmetry::{Symmetry, can_cover};
use crate::logic::{Ceiling, Difficulty, Technique};
use crate::puzzle::wording;
use crate::{Error, Puzzle, Result};
use std::ops::RangeInclusive;

const BEGINNERS_TECHNIQUES: [Technique; 8] = {
    use Technique::*;
    [LastCell, NakedSingle, HiddenSingle, CageSum, AllowedDigits, RelatedCells, ClueSum, DigitRun]
};
/// Those that only a puzzle with further clues has a use for.
pub(super) const RULE_TECHNIQUES: [Technique; 5] = {
    use Technique::*;
    [AllowedDigits, RelatedCells, ClueSum, DigitRun, CombinedSums]
};
const BEGINNERS_CELLS_PER_GIVEN: usize = 5;
/// The trials that a puzzle may need, unless the settings say otherwise.
const USUAL_TRIALS: usize = 3;

/// The kind of puzzle to make. The cages are always connected and cover the grid.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The grade that the puzzle must get. The default is [`Difficulty::Medium`].
    pub difficulty: Difficulty,
    /// The symmetry of the cages' outlines. The default is [`Symmetry::Auto`].
    pub symmetry: Symmetry,
    /// The fewest cells in a cage. The default is 2.
    pub min_cage_size: usize,
    /// The most cells in a cage. The default is 9. No cage has more cells than the grid has digits.
    pub max_cage_size: usize,
    /// The exact number of givens. The default is 0. None is in a cage of one cell.
    pub givens: usize,
    /// The range that the [score](crate::logic::Grade::score) must be in. If there is one, it takes
    /// the place of `difficulty`.
    pub scores: Option<RangeInclusive<u32>>,
    /// Techniques that must all be among those of the [grade](crate::logic::Grade::techniques).
    pub required: Vec<Technique>,
    /// Techniques that must not be among them.
    pub forbidden: Vec<Technique>,
    /// The most steps by trial or search. The default is three trials and no search. A higher limit
    /// allows searches too, and so does requiring one, which also lifts the default limit.
    pub max_trials: Option<usize>,
    /// Whether each puzzle gets irregular regions of its own in the place of the grid's boxes.
    pub jigsaw: bool,
    /// Whether to make a Greater-Than Killer, in which about two cages in five have no sum, and
    /// signs compare the totals of cages. Without any one sign it has several solutions.
    pub greater_than: bool,
    /// Whether [`reduce_with`](crate::Solver::reduce_with) takes only a cage's sum, and leaves its outline.
    pub hide_sums: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Medium,
            symmetry: Symmetry::Auto,
            min_cage_size: 2,
            max_cage_size: 9,
            givens: 0,
            scores: None,
            required: Vec::new(),
            forbidden: Vec::new(),
            max_trials: None,
            jigsaw: false,
            greater_than: false,
            hide_sums: false,
        }
    }
}

impl Settings {
    /// The defaults, but easy on a 4x4, which is seldom harder.
    pub fn for_grid(grid: &Puzzle) -> Self {
        let mut settings = Self::default();
        if grid.side() == Puzzle::MIN_SIDE {
            settings.difficulty = Difficulty::Easy;
        }
        settings
    }

    /// For a first puzzle: easy, with a fifth of the digits given, and needing only singles, cage
    /// sums and one sign or other clue at a time. It has no need of the rule of 45.
    pub fn beginner(grid: &Puzzle) -> Self {
        let is_forbidden = |it: &Technique| !BEGINNERS_TECHNIQUES.contains(it);
        Self {
            difficulty: Difficulty::Easy,
            givens: grid.cell_count() / BEGINNERS_CELLS_PER_GIVEN,
            forbidden: Technique::ALL.iter().copied().filter(is_forbidden).collect(),
            ..Self::default()
        }
    }

    /// For practice: a puzzle whose grade lists these techniques, at the difficulty that they need.
    /// It allows every score.
    pub fn requiring(techniques: &[Technique]) -> Self {
        let scores = Some(0..=Difficulty::Extreme.scores().end as u32);
        Self { required: techniques.into(), scores, ..Self::default() }
    }

    /// A ceiling that limits only the trials and searches.
    pub(super) fn trial_limit(&self) -> Ceiling<'static> {
        let needs_search = self.required.contains(&Technique::Search);
        let trials =
            self.max_trials.unwrap_or(if needs_search { usize::MAX } else { USUAL_TRIALS });
        let may_search = needs_search || trials > USUAL_TRIALS;
        Ceiling { trials, may_search, ..Ceiling::of(Difficulty::Extreme) }
    }

    /// Whether no puzzle on this grid could pass that limit, since each step takes a candidate.
    pub(super) fn allows_any_trials(&self, grid: &Puzzle) -> bool {
        self.trial_limit().trials >= grid.cell_count() * grid.side()
    }

    pub(super) fn with_symmetry(&self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self.clone() }
    }

    /// The sizes that a cage may have, or the reason why they cannot cover a grid of this side.
    pub(super) fn cage_sizes(&self, side: usize) -> Result<RangeInclusive<usize>> {
        let (least, most) = (self.min_cage_size, self.max_cage_size);
        let sizes = least..=most.min(side);
        let cause = if least == 0 {
            "the smallest cage size is 0, but a cage needs at least one cell".into()
        } else if least > side {
            format!("a cage of {least} cells cannot hold different digits; there are only {side}")
        } else if least > most {
            format!("the smallest cage size, {least}, is above the largest, {most}")
        } else if !can_cover(side * side, &sizes) {
            let (sizes, cells) = (describe(&sizes), side * side);
            format!("cages of {sizes} cannot add up to the {cells} cells of a {side}x{side} grid")
        } else if let Some(cause) = self.symmetry.obstacle(side, &sizes) {
            let (sizes, symmetry) = (describe(&sizes), self.symmetry);
            format!(
                "cages of {sizes} cannot have {symmetry} symmetry on a {side}x{side} grid: {cause}"
            )
        } else {
            return Ok(sizes);
        };
        Err(Error::BadArgument(cause))
    }

    pub(super) fn check_givens(&self, side: usize) -> Result<()> {
        let (givens, cells) = (self.givens, side * side);
        let cause = if givens >= cells {
            format!(
                "{givens} givens leave nothing to solve; a {side}x{side} grid has {cells} cells"
            )
        } else if givens > 0 && self.max_cage_size == 1 {
            "cages of one cell give every digit already, and leave no place for a given".into()
        } else {
            return Ok(());
        };
        Err(Error::BadArgument(cause))
    }
}

/// "two cells" or "2 to 5 cells".
pub(super) fn describe(sizes: &RangeInclusive<usize>) -> String {
    match (*sizes.start(), *sizes.end()) {
        (least, most) if least == most => wording::count(least, "cell"),
        (least, most) => format!("{least} to {most} cells"),
    }
}
