//! One rule in words that name its cells, for a picture that cannot draw it.

use crate::format::rule_words::{self, ClueNames};
use crate::puzzle::{CellSet, wording};
use crate::{Puzzle, Rule, RuleKind};

/// "r1c1 r1c2", however many there are.
pub fn cell_names(cells: impl IntoIterator<Item = usize>, side: usize) -> String {
    Vec::from_iter(cells.into_iter().map(|cell| wording::cell_name(cell, side).to_string()))
        .join(" ")
}

pub fn house(cells: CellSet, side: usize) -> String {
    format!("Every digit appears once in {}.", cell_names(cells.iter(), side))
}

pub fn rule(rule: &Rule, puzzle: &Puzzle) -> String {
    use RuleKind::*;
    let (side, number) = (puzzle.side(), rule.number(puzzle.side()));
    let names =
        |skipped, count| cell_names(rule.cells().iter().copied().skip(skipped).take(count), side);
    let (all, first, rest) = (names(0, usize::MAX), names(0, 1), names(1, usize::MAX));
    match rule.kind() {
        CageGreater => format!("The cage at {first} totals more than the cage at {rest}."),
        CageEqual => format!("The cages at {first} and {rest} have the same total."),
        House => house(rule.cell_set(), side),
        Windoku | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllWhiteDots
        | AllBlackDots | AllXv | WeightedSum => {
            rule_words::sentence(rule, puzzle, &ClueNames::IN_COLOR)
        }
        Odd => format!("{first} is odd."),
        Even => format!("{first} is even."),
        Thermometer => format!("Thermometer: the digits rise along {all}."),
        GreaterThan => format!("{first} is greater than {rest}."),
        Minimum => format!("Minimum: {first} is less than each neighbour that is no minimum too."),
        Maximum => {
            format!("Maximum: {first} is greater than each neighbour that is no maximum too.")
        }
        WhiteDot => format!("White dot: {first} and {rest} differ by {number}."),
        BlackDot => format!("Black dot: one of {first} and {rest} is {number} times the other."),
        X => format!("X: {first} and {rest} add up to 10."),
        V => format!("V: {first} and {rest} add up to 5."),
        Whisper => format!("Whisper: each step along {all} is a difference of at least {number}."),
        Palindrome => format!("Palindrome: {all} read the same from both ends."),
        LittleKiller => format!("Little killer: the diagonal {all} totals {number}."),
        Arrow => format!("Arrow: {first} is the total of {rest}."),
        Renban => format!("Renban: {all} hold different, consecutive digits in any order."),
    }
}
