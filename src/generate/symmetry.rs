//! The symmetries that cages may have, and the sizes that each rules out.

use crate::puzzle::{CellSet, wording};
use crate::{Cage, Error, Puzzle, Result};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A movement of the grid that leaves the cages' outlines as they were. It displays as its name,
/// and parses from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None is asked for.
    None,
    /// A turn of 180 degrees.
    HalfTurn,
    /// A turn of 90 degrees.
    QuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// A mirror on the diagonal from the top left.
    MirrorDiagonal,
    /// A mirror on the diagonal from the bottom left.
    MirrorAntiDiagonal,
    /// For a new puzzle, a half turn unless the grid or the other settings rule it out. For one that
    /// is changed, the symmetry that it has.
    #[default]
    Auto,
}

impl Symmetry {
    /// Every symmetry but [`Auto`](Self::Auto). Later versions may add to it.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Mirror,
        Self::MirrorTopBottom,
        Self::MirrorDiagonal,
        Self::MirrorAntiDiagonal,
    ];

    /// Such as `none`, `half-turn` or `mirror-top-bottom`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::MirrorTopBottom => "mirror-top-bottom",
            Self::MirrorDiagonal => "mirror-diagonal",
            Self::MirrorAntiDiagonal => "mirror-anti-diagonal",
            Self::Auto => "auto",
        }
    }

    /// Whether the movement takes each of the puzzle's cages onto a cage. `Auto` counts as a half turn.
    pub fn fits(self, puzzle: &Puzzle) -> bool {
        self.keeps(&Vec::from_iter(puzzle.cages().iter().map(Cage::cell_set)), puzzle.side())
    }

    /// Whether it takes each of the shapes onto one of them.
    pub(super) fn keeps(self, shapes: &[CellSet], side: usize) -> bool {
        shapes.iter().all(|&shape| shapes.contains(&self.moved(shape, side)))
    }

    pub(super) fn moved(self, shape: CellSet, side: usize) -> CellSet {
        shape.iter().map(|cell| self.image(cell, side)).collect()
    }

    /// How many movements bring the grid back.
    pub(super) fn order(self) -> usize {
        match self {
            Self::None => 1,
            Self::QuarterTurn => 4,
            _ => 2,
        }
    }

    /// Where the movement takes a cell.
    pub(super) fn image(self, cell: usize, side: usize) -> usize {
        let (row, col, last) = (cell / side, cell % side, side - 1);
        match self {
            Self::None => cell,
            Self::HalfTurn | Self::Auto => (last - row) * side + last - col,
            Self::QuarterTurn => col * side + last - row,
            Self::Mirror => row * side + last - col,
            Self::MirrorTopBottom => (last - row) * side + col,
            Self::MirrorDiagonal => col * side + row,
            Self::MirrorAntiDiagonal => (last - col) * side + last - row,
        }
    }

    /// Whether the cells that stay in place touch no other such cell, and so are hard to cage.
    pub(super) fn has_pivots(self) -> bool {
        !matches!(self, Self::None | Self::Mirror | Self::MirrorTopBottom)
    }

    /// Why cages of these sizes cannot have the symmetry, if that is plain.
    pub(super) fn obstacle(self, side: usize, sizes: &RangeInclusive<usize>) -> Option<String> {
        match self {
            Self::HalfTurn | Self::QuarterTurn | Self::Auto => self.obstacle_to_turn(side, sizes),
            // Each cell of the diagonal would need a pair beside it, and there is one pair too few.
            Self::MirrorDiagonal | Self::MirrorAntiDiagonal => (*sizes.start() > 1
                && *sizes.end() < 4)
                .then(|| "the diagonal needs a cage of one cell, or of four or more".into()),
            _ => None,
        }
    }

    /// Under a turn, a cage at the centre is its own image, and the others come in twos or fours.
    fn obstacle_to_turn(self, side: usize, sizes: &RangeInclusive<usize>) -> Option<String> {
        let (order, core) = (self.order(), if side % 2 == 1 { 1 } else { 4 });
        let central = (core..=side).step_by(order).filter(|size| sizes.contains(size));
        let mut central = central.chain(side.is_multiple_of(2).then_some(0)).peekable();
        if central.peek().is_none() {
            let (second, third) = (1 + order, 1 + 2 * order);
            return Some(format!("the cage at the centre needs 1, {second}, {third}, ... cells"));
        }
        let fits = central.any(|size| can_cover((side * side - size) / order, sizes));
        (!fits).then(|| format!("the cages around the centre must come in sets of {order}"))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let symmetry = Self::ALL
            .iter()
            .chain(&[Self::Auto])
            .find(|known| known.name().eq_ignore_ascii_case(name));
        symmetry.copied().ok_or_else(|| {
            let names = wording::join(Self::ALL, "or");
            Error::BadArgument(format!("{name:?} is not a symmetry; choose {names}"))
        })
    }
}

/// Whether some number of cages of these sizes has exactly that many cells.
pub(super) fn can_cover(cells: usize, sizes: &RangeInclusive<usize>) -> bool {
    cells.div_ceil(*sizes.end()) * sizes.start() <= cells
}
