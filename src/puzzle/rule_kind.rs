//! The kinds of rule, with the cells and the number that each takes.

use super::wording;
use crate::{Error, Result};
use std::fmt;
use std::str::FromStr;

/// How the cells of a rule lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// It has none, and holds all over the grid.
    Grid,
    /// As many as the side, in any order.
    House,
    /// Just one.
    Cell,
    /// Two that share an edge.
    Border,
    /// Two or more, in the order in which they are joined.
    Line,
    /// A whole diagonal, from the end at which its clue stands.
    Diagonal,
    /// In any order, and some more than once.
    Terms,
}

/// Declares the enum, its list, its names and its shapes from one table.
macro_rules! rule_kinds {
    ($($(#[$doc:meta])* $variant:ident = $number:literal, $name:literal, $shape:ident;)*) => {
        /// What a [`Rule`](crate::Rule) says of its cells. It displays as its name, and parses from
        /// it. Names and numbers never change. Neighbours are cells that share an edge.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum RuleKind {
            $($(#[$doc])* $variant = $number,)*
        }

        impl RuleKind {
            /// Every kind, in the order of their numbers, which run from 1.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in JSON and in the plain form, such as `cage_greater`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(crate) fn shape(self) -> Shape {
                match self {
                    $(Self::$variant => Shape::$shape,)*
                }
            }
        }
    };
}

rule_kinds! {
    /// A sign between two neighbours: the first one's cage totals more than the second one's.
    CageGreater = 1, "cage_greater", Border;
    /// A sign between two neighbours: their cages total the same.
    CageEqual = 2, "cage_equal", Border;
    /// As many cells as the side hold every digit once.
    House = 3, "house", House;
    /// No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart,
    /// are houses.
    Windoku = 4, "windoku", Grid;
    /// No cells: those at the same place in each box are a house.
    DisjointGroups = 5, "disjoint_groups", Grid;
    /// No cells: any two that are a chess knight's move apart differ.
    AntiKnight = 6, "anti_knight", Grid;
    /// No cells: any two that are a chess king's move apart differ.
    AntiKing = 7, "anti_king", Grid;
    /// One cell is odd.
    Odd = 8, "odd", Cell;
    /// One cell is even.
    Even = 9, "even", Cell;
    /// The digits on a line rise from its first cell, the bulb.
    Thermometer = 10, "thermometer", Line;
    /// The first of two neighbours is greater than the second.
    GreaterThan = 11, "greater_than", Border;
    /// One cell is less than each neighbour that is not a minimum too.
    Minimum = 12, "minimum", Cell;
    /// One cell is greater than each neighbour that is not a maximum too.
    Maximum = 13, "maximum", Cell;
    /// Two neighbours differ by the value, or by 1 if there is none.
    WhiteDot = 14, "white_dot", Border;
    /// One of two neighbours is the other times the value, or twice the other if there is none.
    BlackDot = 15, "black_dot", Border;
    /// Two neighbours total 10.
    X = 16, "x", Border;
    /// Two neighbours total 5.
    V = 17, "v", Border;
    /// Cells that follow each other on a line differ by at least the value. If there is none, that
    /// is half the side, rounded up.
    Whisper = 18, "whisper", Line;
    /// A line reads the same from both ends.
    Palindrome = 19, "palindrome", Line;
    /// No cells: neighbours never differ by 1.
    NonConsecutive = 20, "non_consecutive", Grid;
    /// No cells: neighbours with no dot of either colour between them never differ by 1.
    AllWhiteDots = 21, "all_white_dots", Grid;
    /// No cells: of neighbours with no dot of either colour between them, neither is twice the other.
    AllBlackDots = 22, "all_black_dots", Grid;
    /// No cells: neighbours with no X or V between them total neither 10 nor 5.
    AllXv = 23, "all_xv", Grid;
    /// A whole diagonal totals the value, and may repeat digits. The clue stands by the first cell.
    LittleKiller = 24, "little_killer", Diagonal;
    /// The first cell of a line, the circle, is the total of the others, which may repeat digits.
    Arrow = 25, "arrow", Line;
    /// A line holds a run of different, consecutive digits in any order.
    Renban = 26, "renban", Line;
    /// The cells total the value, each counted as often as it is listed, and may repeat digits.
    /// At least one is listed twice.
    WeightedSum = 27, "weighted_sum", Terms;
}

impl RuleKind {
    /// Whether it compares the cages of its two cells.
    pub(crate) fn is_sign(self) -> bool {
        matches!(self, Self::CageGreater | Self::CageEqual)
    }

    /// Whether it belongs to the grid, as the boxes do, and is no clue on it.
    pub(crate) fn is_of_grid(self) -> bool {
        matches!(self.shape(), Shape::Grid | Shape::House)
    }

    /// What a rule with no value means by it, for the kinds whose value may be left out.
    pub(crate) fn usual_value(self, side: usize) -> Option<u32> {
        match self {
            Self::WhiteDot => Some(1),
            Self::BlackDot => Some(2),
            Self::Whisper => Some(side.div_ceil(2) as u32),
            _ => None,
        }
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Parses a [`name`](RuleKind::name) in any letter case, with `-` or a space for `_` if need be.
impl FromStr for RuleKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let plain = name.trim().replace(['-', ' '], "_");
        let kind = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(&plain));
        kind.copied().ok_or_else(|| {
            let names = wording::join(Self::ALL, "or");
            Error::Unsupported(format!("{name:?} is not a kind of rule; choose {names}"))
        })
    }
}
