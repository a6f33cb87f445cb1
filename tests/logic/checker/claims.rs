//! What each message claims, and whether that is so.

use super::conclusions::Choices;
use super::equation::Equation;
use super::model::Model;
use super::{Arguments, Reader, Verdict, ensure};
use killer::DigitSet;
use killer::message::{Argument, Message};

const UNFOUNDED: &str = "it does not follow";

impl Reader<'_> {
    pub fn read(&mut self, message: &Message) -> Verdict {
        if let Some(verdict) = self.read_aside(message) {
            return verdict;
        }
        self.premise = Some(message.clone());
        let key = message.key();
        let goes_on = key.starts_with("then_")
            || key.starts_with("exactly")
            || key.contains("at_least")
            || key.contains("at_most");
        if std::mem::take(&mut self.is_between_links) && !goes_on {
            self.model = Model::new(&self.page);
            self.choices.clear();
        }
        self.note_choices(message);
        if let Some(verdict) = self.post(message) {
            return verdict;
        }
        self.close_ledger()?;
        let read = self.read_sum(message).or_else(|| self.read_premise(message));
        let read =
            read.or_else(|| self.read_inference(message)).or_else(|| self.read_rule(message));
        read.or_else(|| self.read_link(message)).unwrap_or_else(|| panic!("{key} is unknown"))
    }

    fn note_choices(&mut self, message: &Message) {
        let sets = match message.key() {
            "cage_combinations"
            | "combinations"
            | "combinations_left"
            | "combinations_left_for"
            | "combinations_holding"
            | "known_combinations"
            | "runs" => message.ways().iter().map(|way| way.iter().copied().collect()).collect(),
            "fit_only_in_cells" => vec![message.digits()],
            // The conclusion is then about those digits alone.
            "takes_digits" | "puts_digits" | "always_use" => return self.choices.clear(),
            _ => return,
        };
        let choices = Choices { cells: message.cells(), sets };
        if self.supposed.is_none()
            && !["known_combinations", "fit_only_in_cells"].contains(&message.key())
        {
            self.memory.combinations.push(choices.clone());
        }
        self.choices.push(choices);
    }

    /// An earlier step must have listed just these, but for the digits that are placed since.
    fn recall_combinations(&mut self, message: &Message) -> Verdict {
        let (stated, entries) = (self.choices.last().unwrap().clone(), &self.page.entries);
        let is_same = |known: &Choices| {
            let placed: DigitSet = known.cells.iter().map(|&cell| entries[cell]).collect();
            let sets = known.sets.iter().filter(|&&set| (placed - set).is_empty());
            known.cells.iter().filter(|&&cell| entries[cell] == 0).eq(&stated.cells)
                && sets.map(|&set| set - placed).eq(stated.sets.iter().copied())
        };
        let is_known = self.memory.combinations.iter().any(is_same);
        self.model.lists.push(stated);
        ensure(is_known && self.model.all_differ(&message.cells()), "they have not been listed")
    }

    /// Pencils in a digit that is supposed, or that follows from one.
    fn assume(&mut self, cell: usize, digit: u8) {
        self.page.assume(cell, digit);
        let peers = self.denied.iter_mut().zip(&self.page.sees[cell]).filter(|(_, sees)| **sees);
        peers.for_each(|(denied, _)| denied.insert(digit));
    }

    /// The digits that a message such as "must be" rules out in each of its cells.
    fn ruled_out(&self, message: &Message) -> Vec<(usize, DigitSet)> {
        let lost = match message.key() {
            "cannot_be" | "neither_can_be" | "none_can_be" | "then_cannot_be"
            | "taken_in_house" | "taken_in_cage" => message.digits(),
            _ => DigitSet::all(self.page.side()) - message.digits(),
        };
        message.cells().into_iter().map(|cell| (cell, lost)).collect()
    }

    fn read_premise(&mut self, message: &Message) -> Option<Verdict> {
        let page = &self.page;
        let within = match message.key() {
            "taken_in_house" | "taken_in_cage" if !self.is_taken(message) => {
                return Some(Err("the digits are not there".into()));
            }
            "taken_in_house" | "taken_in_cage" | "neither_can_be" | "cannot_be" | "none_can_be"
            | "must_be" | "digit_is" | "subset_in_house" | "subset_in_cage" => {
                let claims = self.ruled_out(message);
                for &(cell, lost) in &claims {
                    self.model.domains[cell] -= lost;
                    self.denied[cell] |= lost;
                }
                let is_so = |&(cell, lost): &(usize, DigitSet)| {
                    page.entries[cell] == 0 && (page.marks[cell] & lost).is_empty()
                };
                return Some(ensure(claims.iter().all(is_so), "the marks say otherwise"));
            }
            "sees_other_digits" | "only_candidate" => {
                return Some(self.read_only_candidate(message));
            }
            "last_in_house" => {
                let house = page.cells_of(message.houses("houses"));
                let digits: DigitSet = house.iter().map(|&cell| page.entries[cell]).collect();
                let empty = house.into_iter().filter(|&cell| page.entries[cell] == 0);
                self.model.domains[message.cells()[0]] -= digits;
                return Some(ensure(empty.eq(message.cells()), "it is not the last"));
            }
            "only_place" => {
                let places = page.places(
                    &page.cells_of(message.houses("houses")),
                    message.list("digits")[0] as u8,
                );
                places.into_iter().take(1).collect()
            }
            "only_in_house" | "fish" => page.cells_of(message.houses("within")),
            "only_in_cells" | "fit_only_in_cells" => message.cells(),
            "fit_only_in_cages" => page.cells_in(&message.list("cages")),
            "fit_only_in_cages_and_cells" => {
                [page.cells_in(&message.list("cages")), message.cells()].concat()
            }
            _ => return None,
        };
        Some(self.confine(message, &within))
    }

    fn read_only_candidate(&mut self, message: &Message) -> Verdict {
        let (page, cell) = (&self.page, message.cells()[0]);
        let peers = page.entries.iter().zip(&page.sees[cell]).filter(|(_, sees)| **sees);
        self.model.domains[cell] = match message.key() {
            "only_candidate" => page.marks[cell],
            _ => DigitSet::all(page.side()) - peers.map(|(&digit, _)| digit).collect(),
        };
        ensure(self.model.domains[cell].len() == 1, "there are more")
    }

    /// In each of the message's houses, its digits have no place but `within`.
    fn confine(&mut self, message: &Message, within: &[usize]) -> Verdict {
        for &house in message.houses("houses") {
            let (mut inside, all) = (self.page.cells_of(&[house]), self.page.cells_of(&[house]));
            inside.retain(|&cell| within.contains(&cell) && self.page.entries[cell] == 0);
            for digit in message.digits() {
                let places = self.page.places(&all, digit);
                ensure(places.iter().all(|cell| inside.contains(cell)), "it has another place")?;
                self.model.musts.push((inside.clone(), digit));
            }
        }
        Ok(())
    }

    fn read_inference(&mut self, message: &Message) -> Option<Verdict> {
        Some(match message.key() {
            "cage_combinations" => {
                self.read_cage(message).and(lists_all(&self.model, message, "cells"))
            }
            "combinations"
            | "combinations_left"
            | "combinations_left_for"
            | "combinations_holding"
            | "orders_left"
            | "runs" => lists_all(&self.model, message, "cells"),
            "known_combinations" => self.recall_combinations(message),
            "combinations_with" | "orders_with" => {
                let mut alone = self.model.of_cells(&message.list("others"));
                alone.equations.extend(self.model.equations.last().cloned());
                alone.domains[message.cells()[0]] &= message.digits();
                lists_all(&alone, message, "others")
            }
            "at_least" => self.read_limit(message.cells(), 1, message.total()),
            "at_most" => self.read_limit(message.cells(), -1, message.total()),
            "exactly_these"
                if message
                    .cells()
                    .iter()
                    .any(|&it| !(self.model.domains[it] - message.digits()).is_empty()) =>
            {
                Err(UNFOUNDED.into())
            }
            "exactly" | "exactly_these" => [1, -1]
                .into_iter()
                .try_for_each(|sign| self.read_limit(message.cells(), sign, message.total())),
            "each_at_least" | "each_at_most" => {
                let sign = if message.key() == "each_at_least" { 1 } else { -1 };
                message
                    .cells()
                    .into_iter()
                    .try_for_each(|it| self.read_limit(vec![it], sign, message.total()))
            }
            "cannot_both_be" => ensure(self.model.all_differ(&message.cells()), UNFOUNDED),
            "left_to_other" => {
                let mut model = self.model.clone();
                let house = model.musts.last().map_or(Vec::new(), |(cells, _)| cells.clone());
                message
                    .cells()
                    .into_iter()
                    .filter(|it| house.contains(it))
                    .for_each(|it| model.domains[it] -= message.digits());
                lists_all(&model, message, "others")
            }
            "any_at_least" => self.read_limits(message, 1),
            "any_at_most" => self.read_limits(message, -1),
            "would_need" => self.read_need(message),
            "cannot_make" | "cannot_differ_by" | "cannot_equal" => self.read_gaps(message),
            "cannot_equal_peer" => {
                let both = [message.list("others"), message.list("opposite")].concat();
                ensure(self.model.all_differ(&both), UNFOUNDED).and(self.read_gaps(message))
            }
            "takes_digits" | "puts_digits" | "always_use" | "wing" => self.read_required(message),
            "cannot_hold_both" => {
                let mut model = self.model.clone();
                model.musts =
                    message.digits().iter().map(|digit| (message.cells(), digit)).collect();
                ensure(!model.is_possible(), UNFOUNDED)
            }
            // These point to rules of the puzzle, which the model always keeps.
            "sees_all" | "cannot_share" | "would_leave_no_place" | "would_leave_no_candidate" => {
                Ok(())
            }
            _ => return None,
        })
    }

    fn read_limits(&mut self, message: &Message, sign: i32) -> Verdict {
        let cells = message.cells();
        ensure(message.list("count") == [cells.len() - 1], "it is not all but one")?;
        let others = |cell| cells.iter().copied().filter(|other| other != cell).collect();
        cells.iter().try_for_each(|cell| self.read_limit(others(cell), sign, message.total()))
    }

    /// The limit of one cell is a premise.
    fn read_limit(&mut self, cells: Vec<usize>, sign: i32, total: i32) -> Verdict {
        let is_beyond = |digits: &[u8]| {
            sign * digits.iter().map(|&it| i32::from(it)).sum::<i32>() < sign * total
        };
        let mut alone = self.model.of_cells(&cells);
        if let [cell] = cells[..] {
            alone.domains[cell] = self.page.marks[cell];
            self.model.domains[cell] =
                self.model.domains[cell].iter().filter(|&it| !is_beyond(&[it])).collect();
            self.denied[cell] |= DigitSet::all(self.page.side()) - self.model.domains[cell];
        }
        self.model.limits.push((cells.clone(), sign, total));
        ensure(!can_pass(&alone, &cells, sign, total), UNFOUNDED)
    }

    /// Each digit must face the total that it would need.
    fn read_gaps(&mut self, message: &Message) -> Verdict {
        let (cell, optional) =
            (message.cells()[0], |name| message.argument(name).map(|_| message.list(name)));
        for (index, digit) in message.list("digits").into_iter().enumerate() {
            let total = optional("totals").map_or(0, |totals| totals[index] as i32);
            let needed = Equation::between(
                &message.list("others"),
                &optional("opposite").unwrap_or_default(),
                total,
            );
            let rest = self
                .model
                .equations
                .last()
                .map(|it| it.filled(|other| if other == cell { digit as u8 } else { 0 }));
            ensure(rest == Some(needed), "that is not the total that they would need")?;
            ensure(!self.model.allows(cell, digit as u8), UNFOUNDED)?;
        }
        Ok(())
    }

    /// The list has every way with digits that some of the other cells may take, and none fits.
    fn read_need(&self, message: &Message) -> Verdict {
        let (cell, others) = (message.cells()[0], message.list("others"));
        let mut loose = self.model.of_cells(&others);
        let any = others.iter().fold(DigitSet::EMPTY, |all, &it| all | loose.domains[it]);
        others.iter().for_each(|&it| loose.domains[it] = any);
        loose.domains[cell] = message.digits();
        loose.equations.extend(self.model.equations.last().cloned());
        let fits = message.digits().iter().any(|digit| self.model.allows(cell, digit));
        lists_all(&loose, message, "others").and(ensure(!fits, UNFOUNDED))
    }

    fn read_required(&mut self, message: &Message) -> Verdict {
        for digit in message.digits() {
            let mut without = self.model.clone();
            message.cells().iter().for_each(|&cell| without.domains[cell].remove(digit));
            ensure(!without.is_possible(), UNFOUNDED)?;
            self.model.musts.push((message.cells(), digit));
        }
        Ok(())
    }

    fn read_link(&mut self, message: &Message) -> Option<Verdict> {
        self.is_dead_end = match message.key() {
            "suppose" => {
                let (cell, digit) = (message.cells()[0], message.list("digits")[0] as u8);
                self.supposed = Some((cell, digit));
                self.assume(cell, digit);
                return Some(Ok(()));
            }
            "then_is" | "then_must_be" | "then_cannot_be" => {
                return Some(self.conclude_link(message));
            }
            "no_candidate" => self.page.marks[message.cells()[0]].is_empty(),
            "no_place" => {
                let cells = self.page.cells_of(message.houses("houses"));
                self.page.places(&cells, message.list("digits")[0] as u8).is_empty()
            }
            "no_way" | "rule_fails" => !self.model.is_possible(),
            // These say that they give no reason.
            "full_search" | "long_reasoning" | "out_of_time" => true,
            _ => return None,
        };
        Some(ensure(self.is_dead_end, "it is no dead end"))
    }

    fn conclude_link(&mut self, message: &Message) -> Verdict {
        for (cell, lost) in self.entailed(message)? {
            self.page.marks[cell] -= lost;
            self.denied[cell] |= lost;
        }
        if message.key() == "then_is" {
            self.assume(message.cells()[0], message.list("digits")[0] as u8);
        }
        self.is_between_links = self.supposed.is_some();
        Ok(())
    }

    fn entailed(&self, message: &Message) -> Result<Vec<(usize, DigitSet)>, String> {
        let claims = self.ruled_out(message);
        let follows =
            |&(cell, lost): &(usize, DigitSet)| lost.iter().all(|it| !self.model.allows(cell, it));
        ensure(claims.iter().all(follows), UNFOUNDED)?;
        self.ensure_is_natural(message).map(|()| claims)
    }

    /// What a message of the answer rules out, if that follows.
    pub fn answer(&mut self, message: &Message) -> Result<Vec<(usize, DigitSet)>, String> {
        if let Some(Argument::Placements(singles)) = message.argument("placements") {
            let all = DigitSet::all(self.page.side());
            let enter = |&(cell, digit): &(usize, u8)| {
                ensure(self.page.is_single(cell, digit), "it is no single")?;
                self.page.enter(cell, digit);
                Ok((cell, all - DigitSet::only(digit)))
            };
            return singles.iter().map(enter).collect();
        }
        let claims = self.ruled_out(message);
        match self.supposed.map(|(cell, digit)| vec![(cell, DigitSet::only(digit))]) {
            Some(start) => ensure(self.is_dead_end && claims == start, UNFOUNDED).map(|()| claims),
            None if self.is_dead_end => Ok(claims),
            None => self.entailed(message),
        }
    }
}

/// Whether the cells can total less (1) or more (-1) than `limit`.
fn can_pass(model: &Model, cells: &[usize], sign: i32, limit: i32) -> bool {
    // Each set of digits that the first cells can have is kept once, whatever its order.
    let mut sets = vec![DigitSet::EMPTY];
    for &cell in cells {
        let longer = |&set: &DigitSet| {
            (model.domains[cell] - set).iter().map(move |it| set | DigitSet::only(it))
        };
        sets = sets.iter().flat_map(longer).collect();
        sets.sort_unstable_by_key(|set| set.to_bits());
        sets.dedup();
    }
    !model.all_differ(cells)
        || sets.iter().any(|set| sign * set.iter().map(i32::from).sum::<i32>() < sign * limit)
}

/// The message lists every way to fill the cells that are its argument `name`, each once.
fn lists_all(model: &Model, message: &Message, name: &str) -> Verdict {
    let ways = message.ways();
    let is_missing = |digits: &[u8]| {
        let mut digits = digits.to_vec();
        if !message.key().starts_with("orders_") {
            digits.sort_unstable();
        }
        !ways.contains(&digits)
    };
    ensure(
        (1..ways.len()).all(|index| !ways[..index].contains(&ways[index])),
        "one is there twice",
    )?;
    ensure(!model.has_digits(&message.list(name), &is_missing), "there is another way")
}
