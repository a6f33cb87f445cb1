//! Follows the messages that say where a sum comes from.

use super::equation::{Equation, Sense};
use super::{Arguments, Reader, Verdict, ensure};
use killer::message::Message;

/// The rule of 45 so far: how often each cell is counted, and what that comes to.
pub struct Ledger {
    counts: Vec<i32>,
    total: i32,
    /// What the houses total.
    whole: i32,
}

impl Reader<'_> {
    /// `None` if the message is no line of the rule of 45.
    pub fn post(&mut self, message: &Message) -> Option<Verdict> {
        let page = &self.page;
        let solved = |sign| {
            let is_solved = message.cells().iter().all(|&cell| page.entries[cell] != 0);
            (message.cells(), sign, if is_solved { page.total(&message.cells()) } else { -1 })
        };
        let (cells, sign, total) = match message.key() {
            "houses_total" | "grid_total" => {
                let cells = page.cells_of(message.houses("houses"));
                let total = cells.len() * (page.side() + 1) / 2;
                (cells, 1, total as i32)
            }
            "cages_inside" | "cages_covering" | "cages_add" => {
                let cages = message.list("cages");
                let total: u32 =
                    cages.iter().map(|&it| page.puzzle.cages()[it].sum().unwrap()).sum();
                (page.cells_in(&cages), -1, total as i32)
            }
            "total_so_far" => {
                let ledger = self.ledger.as_ref().expect("something has been added up");
                return Some(ensure(
                    ledger.whole - ledger.total == message.total(),
                    "the total is wrong",
                ));
            }
            "solved_add" => solved(-1),
            "solved_outside" => solved(1),
            _ => return None,
        };
        let counts = vec![0; page.entries.len()];
        let ledger = self.ledger.get_or_insert(Ledger { counts, total: 0, whole: total });
        cells.iter().for_each(|&cell| ledger.counts[cell] += sign);
        ledger.total += sign * total;
        Some(ensure(total == message.total(), "the total is wrong"))
    }

    pub fn close_ledger(&mut self) -> Verdict {
        let Some(Ledger { counts, total, .. }) = self.ledger.take() else { return Ok(()) };
        let terms: Vec<_> =
            counts.into_iter().enumerate().filter(|&(_, count)| count != 0).collect();
        let is_plain =
            |&(cell, count): &(usize, i32)| count.abs() == 1 && self.page.entries[cell] == 0;
        ensure(terms.iter().all(is_plain), "a cell is not accounted for")?;
        self.derive(Equation::new(terms, Sense::Exactly, total));
        Ok(())
    }

    fn derive(&mut self, equation: Equation) {
        self.memory.equations.push(equation.clone());
        self.model.equations.push(equation);
    }

    /// `None` if the message states no sum.
    pub fn read_sum(&mut self, message: &Message) -> Option<Verdict> {
        let stated = || message.sum(Sense::Exactly);
        Some(match message.key() {
            "cage_of_one" | "cage_with_one_left" | "cage_is" | "cage_has_left" => {
                self.read_cage(message)
            }
            "excess_outside" => Ok(()),
            "rule_of_45" => {
                let total = (1..=self.page.side() as i32).sum::<i32>();
                ensure(message.total() == total, "the total is wrong")
            }
            "leaves" | "excess_is" | "difference" | "equality" => self.read_rest(stated()),
            "leaves_at_least" | "difference_at_least" | "no_less" => {
                self.read_rest(message.sum(Sense::AtLeast))
            }
            "leaves_at_most" | "difference_at_most" => self.read_rest(message.sum(Sense::AtMost)),
            "taken_together" => self.combine(&[1, 2]),
            "shared_by_sides" => {
                let whole = self.model.equations.iter().rev().nth(1).map(|it| it.total);
                ensure(whole == Some(message.total()), "the total is wrong").and(self.combine(&[2]))
            }
            "known_sum" | "known_difference" | "known_equality" => {
                self.model.equations.push(stated().filled(|cell| self.page.entries[cell]));
                ensure(self.memory.equations.contains(&stated()), "it has not been derived")
            }
            "split_leaves" => self.split(stated()),
            _ => return None,
        })
    }

    /// The next message must state the sum or the difference of the last two sums, over a divisor.
    fn combine(&mut self, divisors: &[i32]) -> Verdict {
        let mut last = || self.model.equations.pop().ok_or("there are not two sums");
        let (first, second) = (last()?, last()?);
        let both = [first.plus(&second, 1), first.plus(&second, -1)];
        let over =
            |&divisor: &i32| both.clone().into_iter().filter_map(move |it| it?.over(divisor));
        self.outcomes = Some(divisors.iter().flat_map(over).collect());
        Ok(())
    }

    fn read_rest(&mut self, stated: Equation) -> Verdict {
        if let Some(outcomes) = self.outcomes.take() {
            ensure(outcomes.contains(&stated), "the two sums do not give that")?;
            self.derive(stated.clone());
        }
        ensure(self.model.equations.last() == Some(&stated), "that is not what is left")
    }

    pub fn read_cage(&mut self, message: &Message) -> Verdict {
        let cage = &self.page.puzzle.cages()[message.list("cages")[0]];
        let whole = Equation::between(cage.cells(), &[], cage.sum().unwrap() as i32);
        let rest = whole.filled(|cell| self.page.entries[cell]);
        let is_right = match message.key() {
            "cage_of_one" => cage.cells().len() == 1,
            "cage_with_one_left" => {
                rest.terms.len() == 1 && message.total() == whole.total - rest.total
            }
            "cage_has_left" => rest == Equation::between(&message.cells(), &[], message.total()),
            _ => rest == whole && message.cells() == cage.cells(),
        };
        self.model.equations.push(rest);
        ensure(is_right, "the cage is not like that")
    }

    fn split(&mut self, rest: Equation) -> Verdict {
        let (part, whole) = (self.model.equations.pop(), self.model.equations.pop());
        let joined = part.and_then(|it| it.plus(&rest, 1));
        self.derive(rest);
        ensure(whole.is_some() && joined == whole, "the parts do not make the whole")
    }
}
