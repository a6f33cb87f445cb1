//! The rules of a puzzle in a picture for a terminal: the few that it draws, and the rest in words.

use super::scene::Scene;
use super::spelling;
use crate::format::rule_words::{ClueNames, sentence};
use crate::puzzle::CellSet;
use crate::{Puzzle, Rule, RuleKind};
use std::collections::BTreeMap;

/// Which dot looks white depends on the terminal's colours.
const NAMES: ClueNames = ClueNames { white_dot: "○", black_dot: "●", ..ClueNames::IN_COLOR };

#[derive(Default)]
pub struct TextClues {
    /// By the cells on either side, in reading order.
    pub symbols: BTreeMap<[usize; 2], char>,
    pub shaded: CellSet,
    /// What the drawn rules mean, and then the others.
    pub notes: Vec<String>,
}

enum Figure {
    Symbol(char),
    Shade,
    Words,
}

impl TextClues {
    pub fn of(scene: &Scene) -> Self {
        let (puzzle, shading, mut clues) = (scene.puzzle, &scene.shading, Self::default());
        let mut rules = scene.rules.clone();
        // The signs between cages come first, and so have the first claim to a border.
        rules.sort_by_key(|rule| rule.kind());
        let mut spelt = Vec::new();
        for rule in rules {
            let is_drawn = match Figure::of(rule, puzzle) {
                Figure::Symbol(symbol) => clues.place(symbol, rule.cells()),
                Figure::Shade if shading.is_lettered => continue,
                Figure::Shade => true,
                Figure::Words => false,
            };
            let (notes, words) = match is_drawn {
                true => (&mut clues.notes, sentence(rule, puzzle, &NAMES)),
                false => (&mut spelt, spelling::rule(rule, puzzle)),
            };
            if !notes.contains(&words) {
                notes.push(words);
            }
        }
        for &cells in &shading.houses {
            match shading.is_lettered {
                true => clues.notes.push(spelling::house(cells, puzzle.side())),
                false => clues.shaded |= cells,
            }
        }
        clues.notes.extend(spelt);
        clues
    }

    /// Whether the border was free.
    fn place(&mut self, symbol: char, cells: &[usize]) -> bool {
        let border = [cells[0].min(cells[1]), cells[0].max(cells[1])];
        *self.symbols.entry(border).or_insert(symbol) == symbol
    }
}

impl Figure {
    fn of(rule: &Rule, puzzle: &Puzzle) -> Self {
        use RuleKind::*;
        let has = |kind| puzzle.rules().iter().any(|other| other.kind() == kind);
        match rule.kind() {
            CageGreater => Self::Symbol(pointer(rule.cells()[0], rule.cells()[1])),
            CageEqual => Self::Symbol('='),
            WhiteDot | BlackDot if rule.value().is_some() => Self::Words,
            WhiteDot => Self::Symbol('○'),
            BlackDot => Self::Symbol('●'),
            X => Self::Symbol('X'),
            // It would pass for a sign that points down.
            V if has(CageGreater) => Self::Words,
            V => Self::Symbol('V'),
            House | Windoku => Self::Shade,
            DisjointGroups | AntiKnight | AntiKing | Odd | Even | Thermometer | GreaterThan
            | Minimum | Maximum | Whisper | Palindrome | NonConsecutive | AllWhiteDots
            | AllBlackDots | AllXv | LittleKiller | Arrow | Renban | WeightedSum => Self::Words,
        }
    }
}

fn pointer(greater: usize, smaller: usize) -> char {
    match (greater.abs_diff(smaller) == 1, greater < smaller) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => '∨',
        (false, false) => '∧',
    }
}
