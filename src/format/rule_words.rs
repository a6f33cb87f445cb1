//! What each kind of rule tells a player, in terms of how it is drawn.

use crate::{Puzzle, Rule, RuleKind};

/// An English sentence or two for each kind of [`Rule`] that these puzzles have, and for each value
/// that changes its meaning. They come in the order of the kinds, and none comes twice. Rows,
/// columns, boxes, diagonals and cages are left to the caller.
///
/// ```
/// let puzzle: killer::Puzzle = r#"{"cages": [], "rules": [{"kind": "x", "cells": [0, 1]}]}"#.parse()?;
/// assert_eq!(killer::format::rules_in_words([&puzzle]), ["Digits joined by an X add up to 10."]);
/// # Ok::<(), killer::Error>(())
/// ```
pub fn rules_in_words<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<String> {
    sentences(puzzles, |kind| kind)
}

/// As [`rules_in_words`], for a format that draws some kinds as others.
pub(super) fn sentences<'a>(
    puzzles: impl IntoIterator<Item = &'a Puzzle>,
    drawn_as: fn(RuleKind) -> RuleKind,
) -> Vec<String> {
    let mut sentences = Vec::new();
    for puzzle in puzzles {
        for rule in puzzle.rules() {
            let kind = drawn_as(kind_as_seen(rule, puzzle));
            let words = sentence(kind, rule.value(), puzzle.side());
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
fn sentence(kind: RuleKind, value: Option<u32>, side: usize) -> String {
    use RuleKind::*;
    let words: &str = match (kind, value) {
        (CageGreater, _) => {
            "An inequality sign between two cages points at the cage with the smaller total."
        }
        (CageEqual, _) => "Two cages with an equals sign between them have the same total.",
        (House | Windoku, _) => "Each shaded region holds every digit once.",
        (DisjointGroups, _) => "Cells at the same place in their boxes hold different digits.",
        (AntiKnight, _) => "Cells that are a chess knight's move apart hold different digits.",
        (AntiKing, _) => "Cells that are a chess king's move apart hold different digits.",
        (Odd, _) => "A digit in a grey circle is odd.",
        (Even, _) => "A digit in a grey square is even.",
        (Thermometer, _) => "Digits on a thermometer rise from the bulb to the tip.",
        (GreaterThan, _) => "An arrowhead between two cells points at the smaller digit.",
        (Minimum, _) => {
            "A cell with small arrowheads that point inwards is less than each cell that shares an \
             edge with it, unless that has them too."
        }
        (Maximum, _) => {
            "A cell with small arrowheads that point outwards is greater than each cell that shares \
             an edge with it, unless that has them too."
        }
        (WhiteDot, None) => "Digits joined by a white dot differ by 1.",
        (WhiteDot, Some(gap)) => {
            &format!("Digits joined by a white dot marked {gap} differ by {gap}.")
        }
        (BlackDot, None) => "Of two digits joined by a black dot, one is twice the other.",
        (BlackDot, Some(ratio)) => &format!(
            "Of two digits joined by a black dot marked {ratio}, one is {ratio} times the other."
        ),
        (X, _) => "Digits joined by an X add up to 10.",
        (V, _) => "Digits joined by a V add up to 5.",
        (Whisper, _) => &whisper(value, side),
        (Palindrome, _) => "The digits on a grey line with no bulb read the same from both ends.",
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
        (Renban, _) => "A purple line holds a run of different, consecutive digits in any order.",
    };
    words.into()
}

/// The usual gap depends on the side, and a book may have several.
fn whisper(value: Option<u32>, side: usize) -> String {
    let gap = value.or(RuleKind::Whisper.usual_value(side)).unwrap_or_default();
    let mark = value.map(|gap| format!(" marked {gap}")).unwrap_or_default();
    let grid = match value {
        None if side != 9 => format!(" on a {side}x{side} grid"),
        _ => String::new(),
    };
    format!("Digits that follow each other on a green line{mark} differ by at least {gap}{grid}.")
}
