//! A short name for a puzzle's rules, which its turned, mirrored and complemented copies share.
//!
//! The rules are spelt out as text for each of the sixteen copies, and the least of those texts is
//! hashed. Stores are keyed by the result, so the text of a rule must never change, and a new kind
//! of rule must add nothing to a puzzle that lacks it. `docs/generating.md` defines the text.

use super::{Cage, CellSet, House, Puzzle, Rule, RuleKind};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fmt::Write;

/// The groups of four hexadecimal digits. Dashes keep a spreadsheet from taking them for a number.
const GROUPS: usize = 4;

impl Puzzle {
    /// A name for the rules, such as `3f9a-0c12-77be-d410`. It is the same in every release, and
    /// ignores the description, the order of the cages, turns, mirrors, and the complement that
    /// swaps each digit `d` with `side + 1 - d`, if that leaves each [`Rule`] as it is.
    ///
    /// ```
    /// let puzzle: killer::Puzzle = "3: r1c1 r1c2".parse()?;
    /// let turned_and_complemented: killer::Puzzle = "17: r1c9 r2c9".parse()?;
    /// assert_eq!(puzzle.fingerprint(), turned_and_complemented.fingerprint());
    /// # Ok::<(), killer::Error>(())
    /// ```
    pub fn fingerprint(&self) -> String {
        // Cages come first in a text, so only a copy whose first cage is least need be spelt whole.
        let may_complement = self.rules.iter().all(|rule| survives_complement(rule.kind()));
        let transforms = Transform::all(self.side).filter(|it| may_complement || !it.complements);
        let copies: Vec<_> = transforms.map(|it| (it.first_cage(self), it)).collect();
        let least = copies.iter().map(|(cage, _)| cage).min();
        let leaders = copies.iter().filter(|(cage, _)| Some(cage) == least);
        let texts = leaders.map(|(_, transform)| transform.spell(self));
        let hash = Sha256::digest(texts.min().unwrap_or_default());
        let group = |bytes: &[u8]| format!("{:02x}{:02x}", bytes[0], bytes[1]);
        hash.chunks(2).take(GROUPS).map(group).collect::<Vec<_>>().join("-")
    }
}

/// Whether text has the form of a fingerprint.
pub fn is_fingerprint(text: &str) -> bool {
    let is_group = |group: &str| group.len() == 4 && group.bytes().all(|it| it.is_ascii_hexdigit());
    text.split('-').count() == GROUPS && text.split('-').all(is_group)
}

fn survives_complement(kind: RuleKind) -> bool {
    use RuleKind::*;
    match kind {
        House | Windoku | DisjointGroups | AntiKnight | AntiKing | WhiteDot | Whisper
        | Palindrome | NonConsecutive | AllWhiteDots | Renban => true,
        CageGreater | CageEqual | Odd | Even | Thermometer | GreaterThan | Minimum | Maximum
        | BlackDot | X | V | AllBlackDots | AllXv | LittleKiller | Arrow | WeightedSum => false,
    }
}

/// One of the sixteen changes that leave a puzzle the same problem.
#[derive(Clone, Copy)]
struct Transform {
    side: usize,
    transposes: bool,
    reverses_rows: bool,
    reverses_columns: bool,
    complements: bool,
}

impl Transform {
    fn all(side: usize) -> impl Iterator<Item = Self> {
        (0..16).map(move |bits| Self {
            side,
            transposes: bits & 1 != 0,
            reverses_rows: bits & 2 != 0,
            reverses_columns: bits & 4 != 0,
            complements: bits & 8 != 0,
        })
    }

    /// The size, and then a line for each rule in the order of their texts.
    fn spell(self, puzzle: &Puzzle) -> String {
        let is_line = |house| matches!(house, House::Row(_) | House::Column(_));
        let houses = puzzle.house_sets().filter(|&(house, _)| !is_line(house));
        let houses = houses.map(|(_, cells)| format!("house{}\n", self.cells(cells.iter())));
        let givens = puzzle.givens.iter().enumerate().filter(|&(_, &digit)| digit != 0);
        let givens = givens.map(|(cell, &digit)| {
            format!("given {}{}\n", self.total(digit.into(), 1), self.cells([cell]))
        });
        let cages = puzzle.cages.iter().map(|cage| self.cage(cage));
        let rules = puzzle.rules.iter().filter_map(|rule| self.rule(rule, puzzle));
        let lines: BTreeSet<String> = houses.chain(givens).chain(cages).chain(rules).collect();
        format!("size {}\n{}", self.side, String::from_iter(lines))
    }

    /// The cells are in groups, with a comma between two. `None` if the rule is spelt as houses.
    fn rule(self, rule: &Rule, puzzle: &Puzzle) -> Option<String> {
        use RuleKind::*;
        let (kind, cells) = (rule.kind(), rule.cells());
        let mut groups: Vec<String> = match kind {
            House | Windoku | DisjointGroups => return None,
            CageGreater | CageEqual => {
                let cages = puzzle.cages_of_sign(rule)?;
                cages.map(|index| self.cells(puzzle.cages[index].cell_set())).into()
            }
            Thermometer | GreaterThan | Whisper | Palindrome => {
                cells.iter().map(|&cell| self.cells([cell])).collect()
            }
            WeightedSum => rule.layers().into_iter().map(|layer| self.cells(layer)).collect(),
            Arrow => vec![self.cells([cells[0]]), self.cells(cells[1..].iter().copied())],
            AntiKnight | AntiKing | Odd | Even | Minimum | Maximum | WhiteDot | BlackDot | X
            | V | NonConsecutive | AllWhiteDots | AllBlackDots | AllXv | LittleKiller | Renban => {
                vec![self.cells(rule.cell_set())]
            }
        };
        if matches!(kind, CageEqual | Whisper | Palindrome) && groups.iter().rev().lt(&groups) {
            groups.reverse();
        }
        Some(format!("rule {kind} {}{}\n", rule.number(self.side), groups.join(",")))
    }

    /// The least line that starts with `cage`, which has the least total as text.
    fn first_cage(self, puzzle: &Puzzle) -> Option<String> {
        let cages = puzzle.cages.iter().filter(|cage| !cage.allows_repeats());
        let least = cages.clone().map(|cage| self.cage_total(cage)).min_by_key(u32::to_string)?;
        cages.filter(|cage| self.cage_total(cage) == least).map(|cage| self.cage(cage)).min()
    }

    fn cage_total(self, cage: &Cage) -> u32 {
        cage.sum().map_or(0, |sum| self.total(sum, cage.cells().len()))
    }

    fn cage(self, cage: &Cage) -> String {
        let kind = if cage.allows_repeats() { "sum" } else { "cage" };
        format!("{kind} {}{}\n", self.cage_total(cage), self.cells(cage.cells().iter().copied()))
    }

    /// What `count` digits that total `sum` come to.
    fn total(self, sum: u32, count: usize) -> u32 {
        if self.complements { (count * (self.side + 1)) as u32 - sum } else { sum }
    }

    /// Where the cells go, in rising order, each after a space.
    fn cells(self, cells: impl IntoIterator<Item = usize>) -> String {
        let moved: CellSet = cells.into_iter().map(|cell| self.cell(cell)).collect();
        let mut text = String::with_capacity(" 255".len() * moved.len());
        moved.iter().for_each(|cell| _ = write!(text, " {cell}"));
        text
    }

    fn cell(self, cell: usize) -> usize {
        let line = |index, is_reversed| if is_reversed { self.side - 1 - index } else { index };
        let row = line(cell / self.side, self.reverses_rows);
        let col = line(cell % self.side, self.reverses_columns);
        if self.transposes { col * self.side + row } else { row * self.side + col }
    }
}
