//! The kinds of rule, for killer_add_rule
//!
//! Neighbours are cells that share an edge. A line is two cells or more, in the order in which they
//! are joined. A kind takes a value only where its comment speaks of one.

use crate::RuleKind;

/// A sign between two neighbours: the first one's cage totals more than the second one's.
pub const KILLER_RULE_CAGE_GREATER: i32 = 1;
/// A sign between two neighbours: their cages total the same.
pub const KILLER_RULE_CAGE_EQUAL: i32 = 2;
/// As many cells as the side hold every digit once.
pub const KILLER_RULE_HOUSE: i32 = 3;
/// No cells: the box-shaped windows that stand one cell in from the edge, and one cell apart, are
/// houses. It needs rectangular boxes.
pub const KILLER_RULE_WINDOKU: i32 = 4;
/// No cells: those at the same place in each box are a house. It needs rectangular boxes.
pub const KILLER_RULE_DISJOINT_GROUPS: i32 = 5;
/// No cells: any two that are a chess knight's move apart differ.
pub const KILLER_RULE_ANTI_KNIGHT: i32 = 6;
/// No cells: any two that are a chess king's move apart differ.
pub const KILLER_RULE_ANTI_KING: i32 = 7;
/// One cell is odd.
pub const KILLER_RULE_ODD: i32 = 8;
/// One cell is even.
pub const KILLER_RULE_EVEN: i32 = 9;
/// The digits on a line rise from its first cell, the bulb.
pub const KILLER_RULE_THERMOMETER: i32 = 10;
/// The first of two neighbours is greater than the second.
pub const KILLER_RULE_GREATER_THAN: i32 = 11;
/// One cell is less than each neighbour that is not a minimum too.
pub const KILLER_RULE_MINIMUM: i32 = 12;
/// One cell is greater than each neighbour that is not a maximum too.
pub const KILLER_RULE_MAXIMUM: i32 = 13;
/// Two neighbours differ by the value, or by 1 if there is none.
pub const KILLER_RULE_WHITE_DOT: i32 = 14;
/// One of two neighbours is the other times the value, or twice the other if there is none.
pub const KILLER_RULE_BLACK_DOT: i32 = 15;
/// Two neighbours total 10.
pub const KILLER_RULE_X: i32 = 16;
/// Two neighbours total 5.
pub const KILLER_RULE_V: i32 = 17;
/// Cells that follow each other on a line differ by at least the value. If there is none, that is
/// half the side, rounded up.
pub const KILLER_RULE_WHISPER: i32 = 18;
/// A line reads the same from both ends.
pub const KILLER_RULE_PALINDROME: i32 = 19;
/// No cells: neighbours never differ by 1.
pub const KILLER_RULE_NON_CONSECUTIVE: i32 = 20;
/// No cells: neighbours with no dot of either colour between them never differ by 1.
pub const KILLER_RULE_ALL_WHITE_DOTS: i32 = 21;
/// No cells: of neighbours with no dot of either colour between them, neither is twice the other.
pub const KILLER_RULE_ALL_BLACK_DOTS: i32 = 22;
/// No cells: neighbours with no X or V between them total neither 10 nor 5.
pub const KILLER_RULE_ALL_XV: i32 = 23;
/// A whole diagonal totals the value, and may repeat digits. The clue stands by the first cell.
pub const KILLER_RULE_LITTLE_KILLER: i32 = 24;
/// The first cell of a line, the circle, is the total of the others, which may repeat digits.
pub const KILLER_RULE_ARROW: i32 = 25;
/// A line holds a run of different, consecutive digits in any order.
pub const KILLER_RULE_RENBAN: i32 = 26;
/// The cells total the value, each counted as often as it is listed, and may repeat digits.
/// At least one is listed twice.
pub const KILLER_RULE_WEIGHTED_SUM: i32 = 27;

pub(super) const fn kind_constant(kind: RuleKind) -> i32 {
    match kind {
        RuleKind::CageGreater => KILLER_RULE_CAGE_GREATER,
        RuleKind::CageEqual => KILLER_RULE_CAGE_EQUAL,
        RuleKind::House => KILLER_RULE_HOUSE,
        RuleKind::Windoku => KILLER_RULE_WINDOKU,
        RuleKind::DisjointGroups => KILLER_RULE_DISJOINT_GROUPS,
        RuleKind::AntiKnight => KILLER_RULE_ANTI_KNIGHT,
        RuleKind::AntiKing => KILLER_RULE_ANTI_KING,
        RuleKind::Odd => KILLER_RULE_ODD,
        RuleKind::Even => KILLER_RULE_EVEN,
        RuleKind::Thermometer => KILLER_RULE_THERMOMETER,
        RuleKind::GreaterThan => KILLER_RULE_GREATER_THAN,
        RuleKind::Minimum => KILLER_RULE_MINIMUM,
        RuleKind::Maximum => KILLER_RULE_MAXIMUM,
        RuleKind::WhiteDot => KILLER_RULE_WHITE_DOT,
        RuleKind::BlackDot => KILLER_RULE_BLACK_DOT,
        RuleKind::X => KILLER_RULE_X,
        RuleKind::V => KILLER_RULE_V,
        RuleKind::Whisper => KILLER_RULE_WHISPER,
        RuleKind::Palindrome => KILLER_RULE_PALINDROME,
        RuleKind::NonConsecutive => KILLER_RULE_NON_CONSECUTIVE,
        RuleKind::AllWhiteDots => KILLER_RULE_ALL_WHITE_DOTS,
        RuleKind::AllBlackDots => KILLER_RULE_ALL_BLACK_DOTS,
        RuleKind::AllXv => KILLER_RULE_ALL_XV,
        RuleKind::LittleKiller => KILLER_RULE_LITTLE_KILLER,
        RuleKind::Arrow => KILLER_RULE_ARROW,
        RuleKind::Renban => KILLER_RULE_RENBAN,
        RuleKind::WeightedSum => KILLER_RULE_WEIGHTED_SUM,
    }
}

// cbindgen needs each constant as a literal, so the compiler holds it to the number of its kind.
const _: () = {
    let mut kinds = RuleKind::ALL;
    while let [kind, rest @ ..] = kinds {
        assert!(kind_constant(*kind) == *kind as i32);
        kinds = rest;
    }
};
