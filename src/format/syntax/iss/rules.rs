//! Reads the items that are rules. What they mean may depend on a size and on cages that come later.

use super::cells::{self, Cell, read_cells};
use super::signs::{EqualSum, GreaterSum};
use crate::format::error::Result;
use crate::format::scanner::Scanner;
use crate::format::stated_rules::StatedRules;
use crate::format::{grid, houses};
use crate::puzzle::adjacency::beside;
use crate::puzzle::{CellSet, Shape, wording};
use crate::{DigitSet, Puzzle, Rule, RuleKind};

/// The items that are one kind of rule.
pub const NAMES: [(&str, RuleKind); 17] = [
    ("Windoku", RuleKind::Windoku),
    ("DisjointSets", RuleKind::DisjointGroups),
    ("AntiKnight", RuleKind::AntiKnight),
    ("AntiKing", RuleKind::AntiKing),
    ("Thermo", RuleKind::Thermometer),
    ("GreaterThan", RuleKind::GreaterThan),
    ("WhiteDot", RuleKind::WhiteDot),
    ("BlackDot", RuleKind::BlackDot),
    ("X", RuleKind::X),
    ("V", RuleKind::V),
    ("Whisper", RuleKind::Whisper),
    ("Palindrome", RuleKind::Palindrome),
    ("AntiConsecutive", RuleKind::NonConsecutive),
    ("StrictXV", RuleKind::AllXv),
    ("LittleKiller", RuleKind::LittleKiller),
    ("Arrow", RuleKind::Arrow),
    ("Renban", RuleKind::Renban),
];
/// The gap of a whisper that states none, on a grid of any size.
const GERMAN_GAP: u32 = 5;

pub enum ListedRule<'a> {
    Named {
        kind: RuleKind,
        value: Option<u32>,
        cells: Vec<Cell<'a>>,
    },
    StrictKropki,
    /// A given with several digits.
    Digits(Cell<'a>, DigitSet),
    Equal(EqualSum<'a>),
    Greater(GreaterSum<'a>),
}

impl<'a> ListedRule<'a> {
    /// The rest of the item whose `name` stood at `at`.
    pub fn read(name: &str, at: &str, scanner: &mut Scanner<'a>) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "strictkropki" => return Ok(Self::StrictKropki),
            "equalsum" => return EqualSum::read(at, scanner).map(Self::Equal),
            "or" => return GreaterSum::read(at, scanner).map(Self::Greater),
            _ => {}
        }
        let known = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let &(_, kind) = known.ok_or_else(|| scanner.source.unknown_rule(at, name))?;
        let value = match kind {
            RuleKind::Whisper if scanner.is_at("~R") => Some(GERMAN_GAP),
            RuleKind::Whisper | RuleKind::LittleKiller => {
                scanner.expect("~")?;
                Some(scanner.number("a number")?)
            }
            _ => None,
        };
        Ok(Self::Named { kind, value, cells: read_cells(scanner)? })
    }

    /// The puzzle has its cages by now.
    pub fn state(self, at: &'a str, puzzle: &Puzzle, rules: &mut StatedRules<'a>) -> Result<()> {
        let (source, side) = (rules.source, puzzle.side());
        let meant = match self {
            Self::Named { kind, value, cells } => {
                let rule = Rule::new(kind, cells::indices(source, &cells, side)?).with_value(value);
                meaning(rule, puzzle)
            }
            Self::StrictKropki => {
                [RuleKind::AllWhiteDots, RuleKind::AllBlackDots].map(|it| Rule::new(it, [])).into()
            }
            Self::Digits(cell, digits) => {
                let index = cells::index(source, &cell, side)?;
                let mut kinds = [RuleKind::Odd, RuleKind::Even].into_iter();
                let kind =
                    kinds.find(|&kind| digits_of(kind, side) == digits).ok_or_else(|| {
                        let name = wording::cell_name(index, side);
                        let cause = format!("a list of allowed digits ({name}) is not supported");
                        source.unsupported(
                            at,
                            format!("{cause}, unless it is the odd or the even ones"),
                        )
                    })?;
                vec![Rule::new(kind, [index])]
            }
            Self::Equal(sums) => sums.signs(source, at, puzzle)?,
            Self::Greater(sums) => vec![sums.sign(source, at, puzzle)?],
        };
        meant.into_iter().try_for_each(|rule| rules.push(at, rule))
    }
}

/// The rules that an item comes to. One that makes no sense stays as it is, and gets its error later.
fn meaning(item: Rule, puzzle: &Puzzle) -> Vec<Rule> {
    let (kind, side) = (item.kind(), puzzle.side());
    let meant = match (kind, item.cells()) {
        // These follow the usual boxes, whatever the grid has.
        (RuleKind::Windoku | RuleKind::DisjointGroups, []) if !houses::has_usual_boxes(puzzle) => {
            let usual = Puzzle::with_side(side).map(|usual| houses::of_rule(&usual, kind));
            usual.into_iter().flatten().map(|house| Rule::new(RuleKind::House, house)).collect()
        }
        (RuleKind::LittleKiller, &[first]) => Vec::from_iter(
            diagonal_from(first, side).map(|it| Rule::new(kind, it).with_value(item.value())),
        ),
        (_, cells) if kind.shape() == Shape::Border => {
            neighbours(cells, side).map(|pair| Rule::new(kind, pair)).collect()
        }
        _ => Vec::new(),
    };
    if meant.is_empty() { vec![item] } else { meant }
}

/// Each cell, with each later one that is beside it.
fn neighbours(cells: &[usize], side: usize) -> impl Iterator<Item = [usize; 2]> {
    let mut later: CellSet = cells.iter().copied().collect();
    cells.iter().flat_map(move |&cell| {
        later.remove(cell);
        beside(cell, side)
            .filter(move |&other| later.contains(other))
            .map(move |other| [cell, other])
    })
}

/// A little killer is named by its first cell, and each edge of the grid has one direction.
pub fn diagonal_from(first: usize, side: usize) -> Option<Vec<usize>> {
    let (row, col) = (first / side + 1, first % side + 1);
    let (clue, step) = match (row, col) {
        (_, 1) if row < side => ((row - 1, 0), (1, 1)),
        (1, _) => ((0, col + 1), (1, -1)),
        _ if col == side && row < side => ((row + 1, side + 1), (-1, -1)),
        _ if row == side && 1 < col && col < side => ((side + 1, col - 1), (-1, 1)),
        _ => return None,
    };
    Some(grid::diagonal(clue, step, side))
}

/// The digits that an odd or an even cell allows.
pub fn digits_of(parity: RuleKind, side: usize) -> DigitSet {
    DigitSet::all(side)
        .iter()
        .filter(|digit| (digit % 2 == 1) == (parity == RuleKind::Odd))
        .collect()
}
