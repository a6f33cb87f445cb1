//! Turns each kind of rule into primitives.

use super::adjacency::{beside, borders};
use super::primitives::{
    CellDigits, Moves, Pair, Primitives, Relation, RuleSum, SetCage, WeightedSum,
};
use super::{Boxes, CellSet, Comparison, DigitSet, House, Puzzle, Rule, RuleKind, SignedSum};

const ODD_DIGITS: DigitSet = DigitSet(0x5555);
const DOTS: [RuleKind; 2] = [RuleKind::WhiteDot, RuleKind::BlackDot];

/// Adds the rules from `first` on to what the earlier ones `made`.
pub fn lower(puzzle: &Puzzle, first: usize, made: Primitives) -> Primitives {
    let mut lowering = Lowering { puzzle, side: puzzle.side, rule: first, made };
    for (index, rule) in puzzle.rules.iter().enumerate().skip(first) {
        let is_repeat = rule.cells().is_empty() && puzzle.rules[..index].contains(rule);
        if !is_repeat {
            lowering.rule = index;
            lowering.add(rule);
        }
    }
    lowering.made
}

struct Lowering<'a> {
    puzzle: &'a Puzzle,
    side: usize,
    /// The index of the rule in hand.
    rule: usize,
    made: Primitives,
}

impl Lowering<'_> {
    fn add(&mut self, rule: &Rule) {
        let (cells, number) = (rule.cells(), rule.number(self.side));
        match rule.kind() {
            RuleKind::CageGreater => self.sign(rule, Comparison::AtLeast, 1),
            RuleKind::CageEqual => self.sign(rule, Comparison::Exactly, 0),
            RuleKind::House => self.extra_house(rule.cell_set()),
            RuleKind::Windoku => self.windows(),
            RuleKind::DisjointGroups => self.disjoint_groups(),
            RuleKind::AntiKnight => self.moves(&[(1, 2), (1, -2), (2, 1), (2, -1)]),
            RuleKind::AntiKing => self.moves(&[(1, 1), (1, -1)]),
            RuleKind::Odd => self.cell_digits(cells[0], ODD_DIGITS),
            RuleKind::Even => self.cell_digits(cells[0], DigitSet::EVERY - ODD_DIGITS),
            RuleKind::Thermometer => self.thermometer(cells),
            RuleKind::GreaterThan => self.along(cells, Relation::Exceeds(1)),
            RuleKind::Minimum => self.extreme(rule, |own, other| [other, own]),
            RuleKind::Maximum => self.extreme(rule, |own, other| [own, other]),
            RuleKind::WhiteDot => self.along(cells, Relation::DifferBy(number as u8)),
            RuleKind::BlackDot => self.along(cells, Relation::Ratio(number as u8)),
            RuleKind::X => self.sum(SignedSum::plain(rule.cell_set(), 10)),
            RuleKind::V => self.sum(SignedSum::plain(rule.cell_set(), 5)),
            RuleKind::Whisper => self.along(cells, Relation::DifferByAtLeast(number as u8)),
            RuleKind::Palindrome => self.palindrome(cells),
            RuleKind::NonConsecutive => self.unmarked(&[], Relation::NotConsecutive),
            RuleKind::AllWhiteDots => self.unmarked(&DOTS, Relation::NotConsecutive),
            RuleKind::AllBlackDots => self.unmarked(&DOTS, Relation::NotDouble),
            RuleKind::AllXv => self.unmarked(&[RuleKind::X, RuleKind::V], Relation::NotFiveOrTen),
            RuleKind::LittleKiller => self.sum(SignedSum::plain(rule.cell_set(), number as i32)),
            RuleKind::Arrow => {
                let circle = CellSet::only(cells[0]);
                self.sum(SignedSum::new(rule.cell_set() - circle, circle, 0));
            }
            RuleKind::Renban => self.run(rule.cell_set()),
            RuleKind::WeightedSum => {
                let (layers, total) = (rule.layers(), number as i32);
                self.made.weighted_sums.push(WeightedSum { rule: self.rule, layers, total });
            }
        }
    }

    fn sum(&mut self, sum: SignedSum) {
        self.made.sums.push(RuleSum { rule: self.rule, sum });
    }

    /// The first cage, less the second, is `difference` or is bounded by it.
    fn sign(&mut self, sign: &Rule, comparison: Comparison, difference: i32) {
        let cages = self.puzzle.cages_of_sign(sign).expect("a sign has its two cages");
        let [(plus, first), (minus, second)] = cages.map(|index| {
            let cage = &self.puzzle.cages[index];
            cage.sum().map_or((cage.cell_set(), 0), |sum| (CellSet::EMPTY, sum as i32))
        });
        let total = difference - first + second;
        self.sum(
            SignedSum { plus: plus - minus, minus: minus - plus, total, comparison }.upright(),
        );
    }

    fn extra_house(&mut self, cells: CellSet) {
        let houses = &mut self.made.houses;
        let index = houses.iter().filter(|(house, _)| matches!(house, House::Extra(_))).count();
        houses.push((House::Extra(index), cells));
    }

    fn box_shape(&self) -> (usize, usize) {
        let Boxes::Rectangles { rows, cols } = self.puzzle.boxes else {
            unreachable!("a rule that follows the boxes has rectangles")
        };
        (rows, cols)
    }

    fn windows(&mut self) {
        let ((rows, cols), side) = (self.box_shape(), self.side);
        let starts = |length: usize| (1..side - length).step_by(length + 1);
        for corner in starts(rows).flat_map(|row| starts(cols).map(move |col| row * side + col)) {
            self.extra_house((0..side).map(|at| corner + at / cols * side + at % cols).collect());
        }
    }

    fn disjoint_groups(&mut self) {
        let ((rows, cols), side) = (self.box_shape(), self.side);
        for place in 0..side {
            let is_there = |cell: &usize| cell / side % rows * cols + cell % cols == place;
            let cells = (0..side * side).filter(is_there).collect();
            self.made.houses.push((House::DisjointGroup(place), cells));
        }
    }

    /// Each move goes down so many rows, and across so many columns.
    fn moves(&mut self, moves: &[(usize, isize)]) {
        let (side, mut reached) = (self.side, vec![CellSet::EMPTY; self.puzzle.cell_count()]);
        for &(down, across) in moves {
            for cell in 0..side * (side - down) {
                if let Some(col) = (cell % side).checked_add_signed(across).filter(|&it| it < side)
                {
                    let other = (cell / side + down) * side + col;
                    reached[cell].insert(other);
                    reached[other].insert(cell);
                }
            }
        }
        self.made.moves.push(Moves { rule: self.rule, reached });
    }

    fn cell_digits(&mut self, cell: usize, digits: DigitSet) {
        let digits = digits & DigitSet::all(self.side);
        self.made.cell_digits.push(CellDigits { rule: self.rule, cell, digits });
    }

    fn pair(&mut self, cells: [usize; 2], relation: Relation) {
        let is_implied = matches!(relation, Relation::Exceeds(2..));
        self.made.pairs.push(Pair { rule: self.rule, cells, relation, is_implied });
    }

    fn along(&mut self, line: &[usize], relation: Relation) {
        line.windows(2).for_each(|next| self.pair([next[0], next[1]], relation));
    }

    fn thermometer(&mut self, line: &[usize]) {
        for high in 1..line.len() {
            for low in (0..high).rev() {
                self.pair([line[high], line[low]], Relation::Exceeds((high - low) as u8));
            }
        }
    }

    /// `greater_first` puts the rule's own cell and a neighbour in order.
    fn extreme(&mut self, rule: &Rule, greater_first: fn(usize, usize) -> [usize; 2]) {
        let own = rule.cells()[0];
        for other in beside(own, self.side) {
            if !self.puzzle.is_marked(&[other], &[rule.kind()]) {
                self.pair(greater_first(own, other), Relation::Exceeds(1));
            }
        }
    }

    fn palindrome(&mut self, line: &[usize]) {
        let opposites = line.iter().zip(line.iter().rev()).take(line.len() / 2);
        for (&first, &second) in opposites.filter(|(first, second)| first != second) {
            self.pair([first, second], Relation::Equal);
        }
    }

    /// Relates all neighbours that have none of these marks between them.
    fn unmarked(&mut self, marks: &[RuleKind], relation: Relation) {
        let mut marked = vec![CellSet::EMPTY; self.side * self.side];
        for rule in self.puzzle.marks().filter(|rule| marks.contains(&rule.kind())) {
            marked[rule.cells()[0]].insert(rule.cells()[1]);
        }
        for (first, second) in borders(self.side) {
            if !marked[first].contains(second) {
                self.pair([first, second], relation);
            }
        }
    }

    fn run(&mut self, cells: CellSet) {
        let (side, lowest) = (self.side, DigitSet::all(cells.len()));
        let sets = (0..=side - cells.len()).map(|shift| DigitSet(lowest.0 << shift)).collect();
        self.made.set_cages.push(SetCage { rule: self.rule, cells, sets });
    }
}
