//! What a step has stated so far, and a brute force that looks for digits to fit it.

use super::conclusions::Choices;
use super::equation::{Equation, Sense};
use super::page::Page;
use crate::support::oracle_rules::Demand;
use killer::DigitSet;
use std::rc::Rc;

#[derive(Clone)]
pub struct Model {
    sees: Rc<Vec<Vec<bool>>>,
    all: DigitSet,
    pub domains: Vec<DigitSet>,
    pub equations: Vec<Equation>,
    /// What rules demand of pairs of cells.
    relations: Vec<Rc<Demand>>,
    /// Each digit is in one of its cells.
    pub musts: Vec<(Vec<usize>, u8)>,
    /// Cells that hold one of some sets of digits.
    pub lists: Vec<Choices>,
    /// Cells with the least (1) or the greatest (-1) that they total.
    pub limits: Vec<(Vec<usize>, i32, i32)>,
}

impl Model {
    pub fn new(page: &Page) -> Self {
        let (sees, all) = (page.sees.clone(), DigitSet::all(page.side()));
        let (equations, relations, musts, lists, limits) = Default::default();
        Self {
            sees,
            all,
            domains: vec![all; page.entries.len()],
            equations,
            relations,
            musts,
            lists,
            limits,
        }
    }

    pub fn relate(&mut self, demands: Vec<Demand>) {
        self.relations.extend(demands.into_iter().map(Rc::new));
    }

    /// The same with nothing but what it says of each of these cells.
    pub fn of_cells(&self, cells: &[usize]) -> Self {
        let domain = |cell| if cells.contains(&cell) { self.domains[cell] } else { self.all };
        let domains = (0..self.domains.len()).map(domain).collect();
        let (equations, relations, musts, lists) = Default::default();
        Self { domains, equations, relations, musts, lists, ..self.clone() }
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        cells.iter().all(|&cell| cells.iter().all(|&other| other == cell || self.sees[cell][other]))
    }

    pub fn allows(&self, cell: usize, digit: u8) -> bool {
        let mut model = self.clone();
        model.domains[cell] &= DigitSet::only(digit);
        !self.limits_rule_out(cell, digit) && model.is_possible()
    }

    pub fn is_possible(&self) -> bool {
        !self.equations.iter().any(|it| self.is_beyond_limits(it))
            && self.has_digits(&[], &|_| true)
    }

    /// Whether there are digits for all that is stated, with those of `cells` passing `test`.
    pub fn has_digits(&self, cells: &[usize], test: &dyn Fn(&[u8]) -> bool) -> bool {
        let is_bound = |cell| {
            self.equations.iter().any(|it| it.has(cell))
                || self.relations.iter().any(|it| it.cells.contains(&cell))
                || self.lists.iter().any(|it| it.cells.contains(&cell))
        };
        let matters = |&cell: &usize| {
            self.domains[cell] != self.all || cells.contains(&cell) || is_bound(cell)
        };
        let variables: Vec<usize> = (0..self.domains.len()).filter(matters).collect();
        let mut search = Search {
            model: self,
            variables,
            cells,
            test,
            digits: vec![0; self.domains.len()],
            steps: 0,
        };
        search.extend()
    }

    /// Long sums are beyond brute force, so stated limits are added up as a reader would.
    pub fn limits_rule_out(&self, cell: usize, digit: u8) -> bool {
        let filled = |whole: &Equation| whole.filled(|other| if other == cell { digit } else { 0 });
        self.equations.iter().filter(|it| it.has(cell)).any(|it| self.is_beyond_limits(&filled(it)))
    }

    fn is_beyond_limits(&self, sum: &Equation) -> bool {
        [1, -1].into_iter().filter(|&way| sum.sense.times(way) != Sense::AtLeast).any(|way| {
            let terms: Vec<_> = sum.terms.iter().map(|&(cell, sign)| (cell, sign * way)).collect();
            self.least(&terms).is_some_and(|least| least > sum.total * way)
        })
    }

    fn least(&self, terms: &[(usize, i32)]) -> Option<i32> {
        let Some(&(first, sign)) = terms.first() else { return Some(0) };
        let fits = |(cells, own, _): &&(Vec<usize>, i32, i32)| {
            *own == sign
                && cells.contains(&first)
                && cells.iter().all(|&it| terms.contains(&(it, sign)))
        };
        let with = |(cells, _, total): &(Vec<usize>, i32, i32)| {
            let rest: Vec<_> =
                terms.iter().copied().filter(|term| !cells.contains(&term.0)).collect();
            Some(sign * total + self.least(&rest)?)
        };
        self.limits.iter().filter(fits).filter_map(with).max()
    }
}

struct Search<'a> {
    model: &'a Model,
    variables: Vec<usize>,
    cells: &'a [usize],
    test: &'a dyn Fn(&[u8]) -> bool,
    digits: Vec<u8>,
    steps: usize,
}

impl Search<'_> {
    fn extend(&mut self) -> bool {
        self.steps += 1;
        assert!(self.steps < 20_000_000, "no reader could follow this");
        let Some(choices) = self.fewest_choices() else { return true };
        choices.into_iter().any(|(cell, digit)| {
            self.digits[cell] = digit;
            let works = self.is_in_reach() && self.extend();
            self.digits[cell] = 0;
            works
        })
    }

    fn free(&self, cell: usize) -> DigitSet {
        let musts = self.model.musts.iter().flat_map(|(cells, _)| cells);
        let seen =
            self.variables.iter().chain(musts).filter(|&&other| self.model.sees[cell][other]);
        match self.digits[cell] {
            0 => self.model.domains[cell] - seen.map(|&other| self.digits[other]).collect(),
            _ => DigitSet::EMPTY,
        }
    }

    /// The ways to fill some cell, or to place some digit. `None` once all are done.
    fn fewest_choices(&self) -> Option<Vec<(usize, u8)>> {
        let empty = self.variables.iter().filter(|&&cell| self.digits[cell] == 0);
        let cell = empty.map(|&cell| (cell, self.free(cell))).min_by_key(|(_, free)| free.len());
        let by_cell = cell.map(|(cell, free)| free.iter().map(|digit| (cell, digit)).collect());
        let unmet = self
            .model
            .musts
            .iter()
            .filter(|(cells, digit)| cells.iter().all(|&it| self.digits[it] != *digit));
        let by_digit = unmet.map(|(cells, digit)| {
            cells
                .iter()
                .filter(|&&it| self.free(it).contains(*digit))
                .map(|&it| (it, *digit))
                .collect()
        });
        by_digit.chain(by_cell).min_by_key(Vec::len)
    }

    fn is_in_reach(&self) -> bool {
        let range = |&(cell, sign): &(usize, i32)| {
            let free = self.free(cell) | DigitSet::only(self.digits[cell]);
            let ends =
                [free.iter().min(), free.iter().max()].map(|it| sign * i32::from(it.unwrap_or(0)));
            (ends[0].min(ends[1]), ends[0].max(ends[1]))
        };
        let can_hold = |equation: &Equation| {
            let (least, most) =
                equation.terms.iter().map(range).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
            equation.can_hold(least, most)
        };
        let tested: Vec<u8> = self.cells.iter().map(|&cell| self.digits[cell]).collect();
        let is_listed = |list: &Choices| {
            let digits: DigitSet = list.cells.iter().map(|&cell| self.digits[cell]).collect();
            list.sets.iter().any(|&set| (digits - set).is_empty())
        };
        self.model.equations.iter().all(can_hold)
            && self.model.lists.iter().all(is_listed)
            && !self.model.relations.iter().any(|it| it.is_broken(&self.digits))
            && (tested.contains(&0) || (self.test)(&tested))
    }
}
