//! Checks a grid against the rules as they were stated. It uses none of their primitives, so that
//! this and the lowering test each other.

use crate::message::{Argument, Key, Message};
use crate::puzzle::adjacency::{beside, borders};
use crate::puzzle::{CellSet, sum_range};
use crate::{DigitSet, Puzzle, Rule, RuleKind};
use std::ops::RangeInclusive;

const DOTS: [RuleKind; 2] = [RuleKind::WhiteDot, RuleKind::BlackDot];

/// Each fault, as the index of its rule, its filled cells and its message.
pub fn broken(puzzle: &Puzzle, grid: &[u8]) -> impl Iterator<Item = (usize, CellSet, Message)> {
    let is_new = |&(index, rule): &(usize, &Rule)| {
        !rule.cells().is_empty() || !puzzle.rules()[..index].contains(rule)
    };
    puzzle.rules().iter().enumerate().filter(is_new).flat_map(move |(index, rule)| {
        let mut check = Check { puzzle, grid, side: puzzle.side(), faults: Vec::new() };
        check.rule(rule);
        let faults = check.faults.into_iter();
        faults.map(move |cells| (index, cells, message(puzzle, index, cells, grid)))
    })
}

fn message(puzzle: &Puzzle, index: usize, cells: CellSet, grid: &[u8]) -> Message {
    let rule = &puzzle.rules()[index];
    let digits = Argument::Placements(cells.iter().map(|cell| (cell, grid[cell])).collect());
    let Some([first, second]) = puzzle.cages_of_sign(rule).map(|it| it.map(Argument::cage)) else {
        return Message::new(Key::RuleBroken, [digits, Argument::rule(index)]);
    };
    let key = if rule.kind() == RuleKind::CageEqual { Key::NotEqual } else { Key::NotGreater };
    Message::new(key, [digits, first, second, Argument::rule(index)])
}

struct Check<'a> {
    puzzle: &'a Puzzle,
    grid: &'a [u8],
    side: usize,
    /// The filled cells of each fault.
    faults: Vec<CellSet>,
}

impl Check<'_> {
    fn rule(&mut self, rule: &Rule) {
        let (cells, number) = (rule.cells(), rule.number(self.side));
        match rule.kind() {
            RuleKind::CageGreater => self.sign(rule, |a, b| a.end() > b.start()),
            RuleKind::CageEqual => self.sign(rule, overlap),
            // Every house is checked for repeats.
            RuleKind::House | RuleKind::Windoku | RuleKind::DisjointGroups => {}
            RuleKind::AntiKnight => self.moves(|rows, cols| rows * cols == 2),
            RuleKind::AntiKing => self.moves(|rows, cols| rows * cols == 1),
            RuleKind::Odd => self.parity(cells[0], 1),
            RuleKind::Even => self.parity(cells[0], 0),
            RuleKind::Thermometer => self.thermometer(cells),
            RuleKind::GreaterThan => self.along(cells, &|a, b| a > b),
            RuleKind::Minimum => self.extreme(rule, &|own, other| own < other),
            RuleKind::Maximum => self.extreme(rule, &|own, other| own > other),
            RuleKind::WhiteDot => self.along(cells, &|a, b| a.abs_diff(b) == number),
            RuleKind::BlackDot => self.along(cells, &|a, b| a.max(b) == a.min(b) * number),
            RuleKind::X => self.along(cells, &|a, b| a + b == 10),
            RuleKind::V => self.along(cells, &|a, b| a + b == 5),
            RuleKind::Whisper => self.along(cells, &|a, b| a.abs_diff(b) >= number),
            RuleKind::Palindrome => self.palindrome(cells),
            RuleKind::NonConsecutive => self.unmarked(&[], &|a, b| a.abs_diff(b) != 1),
            RuleKind::AllWhiteDots => self.unmarked(&DOTS, &|a, b| a.abs_diff(b) != 1),
            RuleKind::AllBlackDots => self.unmarked(&DOTS, &|a, b| a.max(b) != a.min(b) * 2),
            RuleKind::AllXv => {
                self.unmarked(&[RuleKind::X, RuleKind::V], &|a, b| a + b != 10 && a + b != 5);
            }
            RuleKind::LittleKiller | RuleKind::WeightedSum => {
                self.require(cells, self.totals(cells, true).contains(&number))
            }
            RuleKind::Arrow => {
                let (circle, shaft) = cells.split_at(1);
                self.require(cells, overlap(self.totals(circle, true), self.totals(shaft, true)));
            }
            RuleKind::Renban => self.renban(rule),
        }
    }

    /// A rule whose cells are all empty is not the player's fault.
    fn require(&mut self, cells: &[usize], holds: bool) {
        let filled = self.filled(cells);
        if !holds && !filled.is_empty() && !self.faults.contains(&filled) {
            self.faults.push(filled);
        }
    }

    fn filled(&self, cells: &[usize]) -> CellSet {
        cells.iter().copied().filter(|&cell| self.grid[cell] != 0).collect()
    }

    /// The cell's digit, or every digit if it is empty.
    fn digits(&self, cell: usize) -> RangeInclusive<u32> {
        match self.grid[cell].into() {
            0 => 1..=self.side as u32,
            digit => digit..=digit,
        }
    }

    /// What the cells may yet total, each as often as it is listed.
    fn totals(&self, cells: &[usize], repeats: bool) -> RangeInclusive<u32> {
        let so_far: u32 = cells.iter().map(|&cell| u32::from(self.grid[cell])).sum();
        let empty = cells.iter().filter(|&&cell| self.grid[cell] == 0).count();
        let rest = sum_range(empty, self.side, repeats);
        so_far + rest.start()..=so_far + rest.end()
    }

    fn pair(&mut self, first: usize, second: usize, test: &dyn Fn(u32, u32) -> bool) {
        let holds = self.digits(first).any(|a| self.digits(second).any(|b| test(a, b)));
        self.require(&[first, second], holds);
    }

    fn along(&mut self, line: &[usize], test: &dyn Fn(u32, u32) -> bool) {
        line.windows(2).for_each(|next| self.pair(next[0], next[1], test));
    }

    /// A cage with a sum counts as that, whatever it holds.
    fn sign(&mut self, rule: &Rule, test: fn(RangeInclusive<u32>, RangeInclusive<u32>) -> bool) {
        let Some(cages) = self.puzzle.cages_of_sign(rule) else { return };
        let cages = cages.map(|index| &self.puzzle.cages()[index]);
        let [first, second] = cages.map(|cage| match cage.sum() {
            Some(sum) => sum..=sum,
            None => self.totals(cage.cells(), cage.allows_repeats()),
        });
        let has_sums = cages.iter().all(|cage| cage.sum().is_some());
        let blamed = cages.iter().filter(|cage| has_sums || cage.sum().is_none());
        let cells: Vec<usize> = blamed.flat_map(|cage| cage.cells()).copied().collect();
        self.require(&cells, test(first, second));
    }

    /// `is_move` is given how many rows and columns apart two cells are.
    fn moves(&mut self, is_move: fn(usize, usize) -> bool) {
        let (side, grid) = (self.side, self.grid);
        for second in (0..grid.len()).filter(|&cell| grid[cell] != 0) {
            for first in (0..second).filter(|&cell| grid[cell] == grid[second]) {
                let (rows, cols) =
                    (second / side - first / side, (second % side).abs_diff(first % side));
                self.require(&[first, second], !is_move(rows, cols));
            }
        }
    }

    fn parity(&mut self, cell: usize, remainder: u8) {
        self.require(&[cell], self.grid[cell] % 2 == remainder);
    }

    /// Each digit must leave room for the cells between it and the next digit, or an end.
    fn thermometer(&mut self, line: &[usize]) {
        let mut below: Option<usize> = None;
        for (place, &cell) in line.iter().enumerate().filter(|(_, cell)| self.grid[**cell] != 0) {
            let digit = usize::from(self.grid[cell]);
            self.require(&[cell], digit > place && digit + line.len() - 1 - place <= self.side);
            if let Some(low) = below.replace(place) {
                self.require(
                    &[line[low], cell],
                    digit >= usize::from(self.grid[line[low]]) + place - low,
                );
            }
        }
    }

    fn extreme(&mut self, rule: &Rule, test: &dyn Fn(u32, u32) -> bool) {
        let own = rule.cells()[0];
        for other in beside(own, self.side) {
            if !self.puzzle.is_marked(&[other], &[rule.kind()]) {
                self.pair(own, other, test);
            }
        }
    }

    fn palindrome(&mut self, line: &[usize]) {
        line.iter().zip(line.iter().rev()).for_each(|(&a, &b)| self.pair(a, b, &|a, b| a == b));
    }

    fn unmarked(&mut self, marks: &[RuleKind], test: &dyn Fn(u32, u32) -> bool) {
        for (first, second) in borders(self.side) {
            if !self.puzzle.is_marked(&[first, second], marks) {
                self.pair(first, second, test);
            }
        }
    }

    fn renban(&mut self, rule: &Rule) {
        let filled = self.filled(rule.cells());
        let digits: DigitSet = filled.iter().map(|cell| self.grid[cell]).collect();
        let spread = digits.iter().last().zip(digits.lowest()).map_or(0, |(high, low)| high - low);
        let holds = digits.len() == filled.len() && usize::from(spread) < rule.cell_set().len();
        self.require(rule.cells(), holds);
    }
}

fn overlap(first: RangeInclusive<u32>, second: RangeInclusive<u32>) -> bool {
    first.start() <= second.end() && second.start() <= first.end()
}
