//! What each kind of rule tells a player, in terms of how it is drawn.

use crate::puzzle::wording;
use crate::{Puzzle, Rule, RuleKind};

/// What the sentences call the clues that one picture draws differently from another.
pub(crate) struct ClueNames {
    pub house: &'static str,
    pub white_dot: &'static str,
    pub black_dot: &'static str,
    pub whisper: &'static str,
    pub palindrome: &'static str,
    pub renban: &'static str,
    /// For a format that draws some kinds as others.
    pub drawn_as: fn(RuleKind) -> RuleKind,
}

impl ClueNames {
    pub const IN_COLOR: Self = Self {
        house: "shaded region",
        white_dot: "a white dot",
        black_dot: "a black dot",
        whisper: "green line",
        palindrome: "grey line with no bulb",
        renban: "purple line",
        drawn_as: |kind| kind,
    };
}

/// An English sentence or two for each kind of [`Rule`] that these puzzles have, and for each value
/// that changes its meaning. They come in the order of the kinds, and none comes twice. Rows,
/// columns, boxes, diagonals and cages are left to the caller. Each weighted sum is spelt out.
///
/// ```
/// let puzzle: killer::Puzzle = r#"{"cages": [], "rules": [{"kind": "x", "cells": [0, 1]}]}"#.parse()?;
/// assert_eq!(killer::format::rules_in_words([&puzzle]), ["Digits joined by an X add up to 10."]);
/// # Ok::<(), killer::Error>(())
/// ```
pub fn rules_in_words<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<String> {
    sentences(puzzles, &ClueNames::IN_COLOR)
}

pub(crate) fn sentences<'a>(
    puzzles: impl IntoIterator<Item = &'a Puzzle>,
    names: &ClueNames,
) -> Vec<String> {
    let (puzzles, mut sentences) = (Vec::from_iter(puzzles), Vec::new());
    let has_other_sizes = puzzles.iter().any(|puzzle| puzzle.side() != 9);
    for puzzle in puzzles {
        for rule in puzzle.rules() {
            let kind = (names.drawn_as)(kind_as_seen(rule, puzzle));
            let words = match kind {
                RuleKind::Whisper => whisper(names.whisper, rule, puzzle.side(), has_other_sizes),
                _ => sentence(rule, puzzle, names),
            };
            if !sentences.iter().any(|(_, _, earlier)| *earlier == words) {
                sentences.push((kind, rule.value(), words));
            }
        }
    }
    sentences.sort();
    sentences.into_iter().map(|(_, _, words)| words).collect()
}

/// Some kinds look just like another to a player.
fn kind_as_seen(rule: &Rule, puzzle: &Puzzle) -> RuleKind {
    match rule.kind() {
        RuleKind::Windoku => RuleKind::House,
        RuleKind::AllWhiteDots if !has_dots(puzzle) => RuleKind::NonConsecutive,
        kind => kind,
    }
}

pub(super) fn has_dots(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().any(|rule| matches!(rule.kind(), RuleKind::WhiteDot | RuleKind::BlackDot))
}

/// A value that is not the usual one is drawn on its dot or line.
pub(crate) fn sentence(rule: &Rule, puzzle: &Puzzle, names: &ClueNames) -> String {
    use RuleKind::*;
    let ClueNames { house, white_dot, black_dot, palindrome, renban, .. } = names;
    let words: &str = match ((names.drawn_as)(kind_as_seen(rule, puzzle)), rule.value()) {
        (CageGreater, _) => {
            "An inequality sign between two cages points at the cage with the smaller total."
        }
        (CageEqual, _) => "Two cages with an equals sign between them have the same total.",
        (House | Windoku, _) => &format!("Each {house} holds every digit once."),
        (DisjointGroups, _) => "Cells at the same place in their boxes hold different digits.",
        (AntiKnight, _) => "Cells that are a chess knight's move apart hold different digits.",
        (AntiKing, _) => "Cells that are a chess king's move apart hold different digits.",
        (Odd, _) => "A digit in a grey circle is odd.",
        (Even, _) => "A digit in a grey square is even.",
        (Thermometer, _) => "Digits on a thermometer rise from the bulb to the tip.",
        (GreaterThan, _) => {
            "A sign in a small circle points at the smaller of the two digits beside it."
        }
        (Minimum, _) => {
            "A cell with small arrowheads that point inwards is less than each cell that shares an \
             edge with it, unless that has them too."
        }
        (Maximum, _) => {
            "A cell with small arrowheads that point outwards is greater than each cell that shares \
             an edge with it, unless that has them too."
        }
        (WhiteDot, None) => &format!("Digits joined by {white_dot} differ by 1."),
        (WhiteDot, Some(gap)) => {
            &format!("Digits joined by {white_dot} marked {gap} differ by {gap}.")
        }
        (BlackDot, None) => {
            &format!("Of two digits joined by {black_dot}, one is twice the other.")
        }
        (BlackDot, Some(ratio)) => &format!(
            "Of two digits joined by {black_dot} marked {ratio}, one is {ratio} times the other."
        ),
        (X, _) => "Digits joined by an X add up to 10.",
        (V, _) => "Digits joined by a V add up to 5.",
        (Whisper, _) => &whisper(names.whisper, rule, puzzle.side(), false),
        (Palindrome, _) => &format!("The digits on a {palindrome} read the same from both ends."),
        (NonConsecutive, _) => "Digits that share an edge never differ by 1.",
        (AllWhiteDots, _) => "Digits that share an edge with no dot on it never differ by 1.",
        (AllBlackDots, _) => {
            "Of two digits that share an edge with no dot on it, neither is twice the other."
        }
        (AllXv, _) => "Digits that share an edge with no X or V on it never add up to 10 or 5.",
        (LittleKiller, _) => {
            "A number outside the grid is the total of the diagonal that its arrow points along. \
             Digits may repeat there if the other rules allow."
        }
        (Arrow, _) => {
            "The digits along an arrow add up to the digit in its circle, and may repeat if the \
             other rules allow."
        }
        (Renban, _) => {
            &format!("A {renban} holds a run of different, consecutive digits in any order.")
        }
        (WeightedSum, _) => &weighted_sum(rule, puzzle.side()),
    };
    words.into()
}

/// It has no figure, so its words name its cells.
fn weighted_sum(rule: &Rule, side: usize) -> String {
    let term = |alike: &[usize]| match (alike.len(), wording::cell_name(alike[0], side)) {
        (1, name) => name.to_string(),
        (count, name) => format!("{count} times {name}"),
    };
    let terms = Vec::from_iter(rule.cells().chunk_by(usize::eq).map(term));
    format!("Weighted sum: {} = {}.", terms.join(" + "), rule.number(side))
}

/// The usual gap depends on the side, and a book may have several.
fn whisper(line: &str, rule: &Rule, side: usize, names_side: bool) -> String {
    let (value, gap) = (rule.value(), rule.number(side));
    let mark = value.map(|gap| format!(" marked {gap}")).unwrap_or_default();
    let grid = match value {
        None if names_side => format!(" on a {side}x{side} grid"),
        _ => String::new(),
    };
    format!("Digits that follow each other on a {line}{mark} differ by at least {gap}{grid}.")
}
