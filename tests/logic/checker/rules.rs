//! Checks what a message says of a rule against the rule as the puzzle states it.

use super::equation::{Equation, Sense};
use super::{Arguments, Reader, Verdict, ensure};
use crate::support::oracle;
use crate::support::oracle_rules::{self, Demand};
use killer::message::{Argument, Message};
use killer::{DigitSet, Rule, RuleKind};

const MISQUOTED: &str = "the rule does not say that";

impl<'a> Reader<'a> {
    /// `None` if the message is not about a rule.
    pub fn read_rule(&mut self, message: &Message) -> Option<Verdict> {
        let number = |name| message.list(name)[0] as i32;
        Some(match message.key() {
            "more_than_sum" | "less_than_sum" | "same_as_sum" | "more_than_cage"
            | "same_as_cage" => self.read_sign(message),
            "rule_total" | "rule_equality" => self.read_rule_sum(message),
            "rule_counts_twice" | "rule_counts" => {
                let weight = if message.has("count") { number("count") } else { 2 };
                self.weights.extend(message.cells().into_iter().map(|it| (it, weight)));
                ensure(self.rule(message).kind() == RuleKind::WeightedSum, MISQUOTED)
            }
            "weighted_total" => self.read_weighted_total(message),
            "rule_odd" => self.read_parity(message, RuleKind::Odd, 1),
            "rule_even" => self.read_parity(message, RuleKind::Even, 0),
            "rule_above" => self.read_thermometer(message, 1),
            "rule_above_by" => self.read_thermometer(message, number("count")),
            "rule_greater" | "rule_extreme" => self.read_pair(message, |a, b, _| a > b, 0),
            "rule_differ_by" => {
                self.read_pair(message, |a, b, n| (a - b).abs() == n, number("total"))
            }
            "rule_far_apart" => {
                self.read_pair(message, |a, b, n| (a - b).abs() >= n, number("total"))
            }
            "rule_ratio" => {
                self.read_pair(message, |a, b, n| a == n * b || b == n * a, number("count"))
            }
            "rule_double" => self.read_pair(message, |a, b, _| a == 2 * b || b == 2 * a, 0),
            "rule_same" => self.read_pair(message, |a, b, _| a == b, 0),
            "rule_not_consecutive" => self.read_pair(message, |a, b, _| (a - b).abs() != 1, 0),
            "rule_not_double" => self.read_pair(message, |a, b, _| a != 2 * b && b != 2 * a, 0),
            "rule_not_five_or_ten" => {
                self.read_pair(message, |a, b, _| a + b != 5 && a + b != 10, 0)
            }
            "rule_run" => self.read_run(message),
            "placed" => self.read_placed(message),
            "sees_all_by_rules" => self.read_sight(message),
            _ => return None,
        })
    }

    fn rule(&self, message: &Message) -> &'a Rule {
        &self.page.puzzle.rules()[message.list("rules")[0]]
    }

    fn read_sign(&mut self, message: &Message) -> Verdict {
        let (puzzle, rule) = (self.page.puzzle, self.rule(message));
        let named = ["cages", "other_cages"].map(|name| message.list(name)[0]);
        let sides: Vec<_> =
            rule.cells().iter().map(|&it| oracle_rules::cage_at(puzzle, it)).collect();
        let (is_in_order, is_reversed) =
            (sides == named.map(Some), sides == [Some(named[1]), Some(named[0])]);
        let (is_right, sense, margin) = match (&message.key()[..4], rule.kind()) {
            ("more", RuleKind::CageGreater) => (is_in_order, Sense::AtLeast, 1),
            ("less", RuleKind::CageGreater) => (is_reversed, Sense::AtMost, -1),
            ("same", RuleKind::CageEqual) => (is_in_order || is_reversed, Sense::Exactly, 0),
            _ => return Err(MISQUOTED.into()),
        };
        let [cage, other] = named.map(|index| &puzzle.cages()[index]);
        let total = other.sum().map(|sum| sum as i32 + margin);
        let opposite = if total.is_some() { &[] } else { other.cells() };
        self.model.equations.push(Equation::compared(
            cage.cells(),
            opposite,
            sense,
            total.unwrap_or(margin),
        ));
        ensure(total == message.has("total").then(|| message.total()), "the total is wrong")?;
        ensure(is_right && cage.sum().is_none(), MISQUOTED)
    }

    fn read_rule_sum(&mut self, message: &Message) -> Verdict {
        let (rule, said) = (self.rule(message), message.sum(Sense::Exactly));
        let (cells, value) = (rule.cells(), rule.value().unwrap_or(0) as i32);
        let meant = match rule.kind() {
            RuleKind::X => Equation::between(cells, &[], 10),
            RuleKind::V => Equation::between(cells, &[], 5),
            RuleKind::LittleKiller => Equation::between(cells, &[], value),
            RuleKind::Arrow => Equation::between(&cells[1..], &cells[..1], 0),
            _ => return Err(MISQUOTED.into()),
        };
        self.model.equations.push(said.clone());
        ensure(said == meant, MISQUOTED)
    }

    fn read_weighted_total(&mut self, message: &Message) -> Verdict {
        let (rule, weights) = (self.rule(message), std::mem::take(&mut self.weights));
        let once = message.cells().into_iter().map(|cell| (cell, 1));
        let again = weights.into_iter().map(|(cell, weight)| (cell, weight - 1));
        let said = Equation::new(once.chain(again), Sense::Exactly, message.total());
        let meant = Equation::between(rule.cells(), &[], rule.value().unwrap_or(0) as i32);
        self.model.equations.push(said.clone());
        ensure(rule.kind() == RuleKind::WeightedSum && said == meant, MISQUOTED)
    }

    fn read_parity(&mut self, message: &Message, kind: RuleKind, rest: u8) -> Verdict {
        let (rule, cell) = (self.rule(message), message.cells()[0]);
        self.model.domains[cell] =
            self.model.domains[cell].iter().filter(|it| it % 2 == rest).collect();
        ensure(rule.kind() == kind && rule.cells() == message.cells(), MISQUOTED)
    }

    fn read_thermometer(&mut self, message: &Message, places: i32) -> Verdict {
        let (rule, [high, low]) = (self.rule(message), pair_of(message));
        self.model.relate(oracle_rules::each([[high, low]], move |a, b| a - b >= places));
        let mut spans = rule.cells().windows(places as usize + 1);
        let is_so = spans.any(|span| (span[0], span[span.len() - 1]) == (low, high));
        ensure(rule.kind() == RuleKind::Thermometer && is_so, MISQUOTED)
    }

    /// The rule must demand of those two cells just what is said, digit for digit.
    fn read_pair(
        &mut self,
        message: &Message,
        test: fn(i32, i32, i32) -> bool,
        number: i32,
    ) -> Verdict {
        let (side, [first, second]) = (self.page.side(), pair_of(message));
        let said = oracle_rules::each([[first, second]], move |a, b| test(a, b, number));
        let is_as_said = |demand: &Demand| {
            let mut grid = vec![0; side * side];
            demand.cells.iter().all(|cell| [first, second].contains(cell))
                && (0..side * side).all(|both| {
                    (grid[first], grid[second]) =
                        ((both / side + 1) as u8, (both % side + 1) as u8);
                    demand.is_broken(&grid) == said[0].is_broken(&grid)
                })
        };
        let is_so =
            oracle_rules::demands(self.page.puzzle, self.rule(message)).iter().any(is_as_said);
        self.model.relate(said);
        ensure(is_so, MISQUOTED)
    }

    fn read_run(&mut self, message: &Message) -> Verdict {
        let (rule, cells) = (self.rule(message), message.cells());
        let is_whole =
            oracle_rules::distinct(rule.cells()) == cells && message.list("count") == [cells.len()];
        ensure(rule.kind() == RuleKind::Renban && is_whole, MISQUOTED)?;
        self.model.relate(oracle_rules::demands(self.page.puzzle, rule));
        Ok(())
    }

    /// The digits go into the sum that has just been stated, or else stand as premises.
    fn read_placed(&mut self, message: &Message) -> Verdict {
        let Argument::Placements(placed) = message.get("placements") else { panic!("no digits") };
        for &(cell, digit) in placed {
            ensure(self.page.entries[cell] == digit, "the grid says otherwise")?;
            match self.model.equations.last_mut().filter(|it| it.has(cell)) {
                Some(sum) => *sum = sum.filled(|it| if it == cell { digit } else { 0 }),
                None => self.model.domains[cell] = DigitSet::only(digit),
            }
        }
        Ok(())
    }

    /// "Those" are the cells that were last said to hold a digit. Each rule must part one of them
    /// from one of the message's cells, and no pair may need a rule that is not named.
    fn read_sight(&self, message: &Message) -> Verdict {
        let (puzzle, rules) = (self.page.puzzle, message.list("rules"));
        let holders = self.model.musts.last().map_or(&[][..], |(cells, _)| cells);
        let cells = message.cells();
        let pairs = cells.iter().flat_map(|&a| holders.iter().map(move |&b| [a.min(b), a.max(b)]));
        let groups = oracle::distinct_groups(puzzle);
        let is_grouped =
            |pair: &[usize; 2]| groups.iter().any(|it| pair.iter().all(|cell| it.contains(cell)));
        let needy: Vec<_> = pairs.filter(|pair| !is_grouped(pair)).collect();
        let parted: Vec<_> =
            rules.iter().map(|&it| oracle_rules::parted(puzzle, &puzzle.rules()[it])).collect();
        ensure(
            needy.iter().all(|pair| parted.iter().any(|it| it.contains(pair))),
            "one need not differ",
        )?;
        ensure(
            parted.iter().all(|it| needy.iter().any(|pair| it.contains(pair))),
            "a rule plays no part",
        )
    }
}

fn pair_of(message: &Message) -> [usize; 2] {
    let others = message.has("others").then(|| message.list("others"));
    [message.cells(), others.unwrap_or_default()].concat().try_into().unwrap()
}
