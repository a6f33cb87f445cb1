//! What a player calls the cells, cages, houses and rules of a puzzle.

use super::{Key, Voice};
use crate::puzzle::{CellSet, Shape};
use crate::{Boxes, House, RuleKind};

impl Voice<'_> {
    pub(super) fn cell(&self, cell: usize) -> String {
        let side = self.puzzle.side();
        self.phrase(Key::Cell, &[&(cell / side + 1).to_string(), &(cell % side + 1).to_string()])
    }

    /// A player sees a cage's sum, printed in its first cell, and not its index.
    pub(super) fn cage(&self, index: usize) -> String {
        let cage = self.puzzle.cages().get(index);
        let head = self.cell(cage.map_or(0, |cage| cage.cells()[0]));
        let size = cage.map_or(0, |cage| cage.cells().len()).to_string();
        match cage.and_then(|cage| cage.sum()) {
            Some(sum) if self.is_for_forum => {
                self.phrase(Key::ForumCage, &[&sum.to_string(), &size, &head])
            }
            Some(sum) => self.phrase(Key::Cage, &[&sum.to_string(), &head]),
            None => self.phrase(Key::SumlessCage, &[&head]),
        }
    }

    /// "rows 1 and 2 and box 4".
    pub(super) fn houses(&self, houses: &[House]) -> String {
        let key = |house: &House| self.name_of(*house).0;
        let kinds = houses.chunk_by(|a, b| key(a) == key(b)).map(|kind| {
            let numbers = kind.iter().map(|&house| self.name_of(house).1 as u32 + 1);
            self.fill(key(&kind[0]), kind.len(), |_, style| match key(&kind[0]) {
                Key::Region | Key::ExtraHouse | Key::DisjointGroup => {
                    self.list(kind.iter().map(|&house| self.cell(self.own_cell(house))), style)
                }
                _ => self.numbers(numbers.clone(), style),
            })
        });
        self.list(kinds, "")
    }

    /// Nothing numbers a jigsaw's regions or the houses that rules add, so one goes by a cell that
    /// no other like it has.
    fn own_cell(&self, house: House) -> usize {
        let (mut own, mut others) = (CellSet::EMPTY, CellSet::EMPTY);
        for (other, cells) in self.puzzle.house_sets() {
            if other == house {
                own = cells;
            } else if self.name_of(other).0 == self.name_of(house).0 {
                others |= cells;
            }
        }
        (own - others).first().or(own.first()).unwrap_or(0)
    }

    fn name_of(&self, house: House) -> (Key, usize) {
        let is_jigsaw = matches!(self.puzzle.boxes(), Boxes::Irregular(_));
        match house {
            House::Row(index) => (Key::Row, index),
            House::Column(index) => (Key::Column, index),
            House::Box(index) => (if is_jigsaw { Key::Region } else { Key::Box }, index),
            House::MainDiagonal => (Key::MainDiagonal, 0),
            House::AntiDiagonal => (Key::AntiDiagonal, 0),
            House::Extra(index) => (Key::ExtraHouse, index),
            House::DisjointGroup(index) => (Key::DisjointGroup, index),
        }
    }

    /// "the white dot between r1c1 and r1c2", or only "the white dot" in the style `kind`.
    pub(super) fn rule(&self, index: usize, style: &str) -> String {
        let Some(rule) = self.puzzle.rules().get(index) else { return String::new() };
        let (name, cells) = (self.phrase(key_of(rule.kind()), &[]), rule.cell_set());
        let ends = match rule.kind().shape() {
            _ if style == "kind" => return name,
            Shape::Grid => return name,
            Shape::Border => cells.iter().collect(),
            _ => vec![rule.cells()[0], rule.cells()[rule.cells().len() - 1]],
        };
        let key = match rule.kind().shape() {
            Shape::Border => Key::RuleBetween,
            Shape::Line | Shape::Diagonal if ends[0] != ends[1] => Key::RuleFrom,
            _ => Key::RuleAt,
        };
        self.phrase(key, &[&name, &self.cell(ends[0]), &self.cell(ends[1])])
    }
}

fn key_of(kind: RuleKind) -> Key {
    match kind {
        RuleKind::CageGreater | RuleKind::CageEqual | RuleKind::GreaterThan => Key::Sign,
        RuleKind::House => Key::HouseRule,
        RuleKind::Windoku => Key::WindokuRule,
        RuleKind::DisjointGroups => Key::DisjointGroupsRule,
        RuleKind::AntiKnight => Key::AntiKnightRule,
        RuleKind::AntiKing => Key::AntiKingRule,
        RuleKind::Odd => Key::OddCircle,
        RuleKind::Even => Key::EvenSquare,
        RuleKind::Thermometer => Key::Thermometer,
        RuleKind::Minimum => Key::Minimum,
        RuleKind::Maximum => Key::Maximum,
        RuleKind::WhiteDot => Key::WhiteDot,
        RuleKind::BlackDot => Key::BlackDot,
        RuleKind::X => Key::XMark,
        RuleKind::V => Key::VMark,
        RuleKind::Whisper => Key::WhisperLine,
        RuleKind::Palindrome => Key::Palindrome,
        RuleKind::NonConsecutive => Key::NonConsecutiveRule,
        RuleKind::AllWhiteDots => Key::AllWhiteDotsRule,
        RuleKind::AllBlackDots => Key::AllBlackDotsRule,
        RuleKind::AllXv => Key::AllXvRule,
        RuleKind::LittleKiller => Key::LittleKiller,
        RuleKind::Arrow => Key::Arrow,
        RuleKind::Renban => Key::RenbanLine,
        RuleKind::WeightedSum => Key::WeightedSum,
    }
}
