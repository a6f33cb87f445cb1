//! The cheapest whole explanation of a placement.
//!
//! This is Dijkstra's search, over facts. A fact is some eliminations, with the earlier facts that
//! they need. It costs what all its steps cost, each counted once. The cheapest waiting fact is
//! accepted and taken off the board, which may open new steps, until it is a placement.
//!
//! Work is put off for as long as its cost allows. A rung whose steps cost at least 20 is scanned
//! again only 20 after the board changed, and a step's needs are worked out only when it is due.

use super::cost;
use crate::limits::Stop;
use crate::logic::board::{Board, Effect, Memo, Operation};
use crate::logic::find::{LADDER, Scanner, effort_of_last_resort, last_resort};
use crate::logic::reason::Deduction;
use crate::{DigitSet, Puzzle};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// How much more the selected cell may cost than another, and still be placed first.
const PREFERENCE: u32 = 40;

/// The steps in order, with the placement last. There are none if the grid is full, and `None`
/// means that the bound on work came first.
pub fn explain(
    board: &Board,
    memo: &mut Memo,
    solution: &[u8],
    selected: Option<usize>,
) -> Result<Option<Vec<Deduction>>, Stop> {
    let (mut search, work) = (FactSearch::new(board, selected), &board.layout.work);
    loop {
        let found = search.run(memo, || work.allows_shortening())?;
        if found.is_some() || !work.allows_shortening() {
            return Ok(found);
        }
        let Some(step) = last_resort(&search.board, memo, solution)? else {
            return Ok(Some(Vec::new()));
        };
        search.add_step(search.now, effort_of_last_resort(step.technique), step);
    }
}

/// The same, if it is found at once and needs no last resort.
pub fn explain_at_once(board: &Board, memo: &mut Memo) -> Result<Option<Vec<Deduction>>, Stop> {
    FactSearch::new(board, None).run(memo, || board.layout.work.is_slight())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Accept(usize),
    Weigh(usize),
    Scan(usize),
}

struct Fact {
    step: usize,
    effect: Effect,
    /// Itself and every fact that it rests on, in rising order.
    closure: Vec<usize>,
    cost: u32,
}

/// What is known of a candidate.
#[derive(Clone, Copy)]
struct Elimination {
    /// The cost of the cheapest fact that rules it out.
    offer: u32,
    /// That fact, once it is accepted.
    cause: usize,
}

struct FactSearch<'a> {
    start: &'a Board<'a>,
    board: Board<'a>,
    selected: Option<usize>,
    scanner: Scanner,
    /// A rung that can have no step counts as scheduled, and so never is.
    is_scheduled: Vec<bool>,
    now: u32,
    queue: BinaryHeap<Reverse<(u32, Task)>>,
    /// Each with its own cost.
    steps: Vec<(Deduction, u32)>,
    facts: Vec<Fact>,
    eliminations: Vec<[Elimination; Puzzle::MAX_SIDE + 1]>,
}

impl<'a> FactSearch<'a> {
    fn new(start: &'a Board<'a>, selected: Option<usize>) -> Self {
        let unknown = Elimination { offer: u32::MAX, cause: 0 };
        let mut search = Self {
            start,
            board: start.clone(),
            selected,
            scanner: Scanner::new(start),
            is_scheduled: LADDER
                .iter()
                .map(|it| !it.scope.occurs_in(start.layout.puzzle))
                .collect(),
            now: 0,
            queue: BinaryHeap::new(),
            steps: Vec::new(),
            facts: Vec::new(),
            eliminations: vec![[unknown; _]; start.layout.puzzle.cell_count()],
        };
        search.schedule_scans();
        search
    }

    /// Goes on to a placement, unless the ladder has no more steps or it may not go on.
    fn run(
        &mut self,
        memo: &mut Memo,
        may_go_on: impl Fn() -> bool,
    ) -> Result<Option<Vec<Deduction>>, Stop> {
        while may_go_on()
            && let Some(Reverse((now, task))) = self.queue.pop()
        {
            memo.meter.check()?;
            self.now = self.now.max(now);
            match task {
                Task::Scan(rung) => self.scan(rung, memo)?,
                Task::Weigh(step) => self.weigh(step, memo)?,
                Task::Accept(fact) if self.facts[fact].effect.placement.is_some() => {
                    return Ok(Some(self.steps_of(fact)));
                }
                Task::Accept(fact) => self.accept(fact),
            }
        }
        Ok(None)
    }

    fn schedule_scans(&mut self) {
        for (rung, is_scheduled) in self.is_scheduled.iter_mut().enumerate() {
            if !std::mem::replace(is_scheduled, true) {
                self.queue
                    .push(Reverse((cost::next_scan(&LADDER[rung], self.now), Task::Scan(rung))));
            }
        }
    }

    fn scan(&mut self, rung: usize, memo: &mut Memo) -> Result<(), Stop> {
        self.is_scheduled[rung] = false;
        self.scanner.catch_up(&mut self.board);
        let since = self.now - cost::least(&LADDER[rung]);
        for step in self.scanner.new_steps(rung, &self.board, memo)? {
            self.add_step(since, LADDER[rung].effort, step);
        }
        Ok(())
    }

    /// The step needs something that costs at least `since`.
    fn add_step(&mut self, since: u32, effort: u32, step: Deduction) {
        self.board.layout.work.add(Operation::QueueStep, 1);
        let cost = cost::of(&step.reason, effort, &self.board);
        self.queue.push(Reverse((since + cost, Task::Weigh(self.steps.len()))));
        self.steps.push((step, cost));
    }

    /// Offers a fact for each part of a step's effect that has needs of its own.
    fn weigh(&mut self, step: usize, memo: &mut Memo) -> Result<(), Stop> {
        let deduction = &self.steps[step].0;
        let may_gain = |cell: usize| {
            let costs_more =
                |&digit: &u8| self.eliminations[cell][usize::from(digit)].offer > self.now;
            self.board.candidates(cell).iter().filter(costs_more).collect()
        };
        let wanted = match deduction.effect.placement {
            Some(_) => deduction.effect.clone(),
            None => deduction.effect.limited_to(may_gain),
        };
        if !wanted.is_empty() {
            for (effect, needs) in self.split(deduction, wanted, memo)? {
                self.offer(step, effect, &needs);
            }
        }
        Ok(())
    }

    /// The accepted facts that a deduction may need, costliest first, with what each took from it.
    fn groups(&self, deduction: &Deduction) -> Vec<(usize, Effect)> {
        let mut groups: BTreeMap<_, Effect> = BTreeMap::new();
        for (cell, digit) in deduction.eliminated_between(self.start, &self.board) {
            let fact = self.eliminations[cell][usize::from(digit)].cause;
            let key = (Reverse(self.facts[fact].cost), fact);
            groups.entry(key).or_default().remove(cell, DigitSet::only(digit));
        }
        groups.into_iter().map(|((_, fact), effect)| (fact, effect)).collect()
    }

    /// Gives back one fact after another. What still follows can do without it, and the rest of
    /// `wanted` goes on apart, with that fact among its needs.
    fn split(
        &self,
        deduction: &Deduction,
        wanted: Effect,
        memo: &mut Memo,
    ) -> Result<Vec<(Effect, Vec<usize>)>, Stop> {
        let groups = self.groups(deduction);
        let (mut parts, mut waiting) = (Vec::new(), vec![(wanted, Vec::new(), 0)]);
        while let Some((mut wanted, mut needs, first)) = waiting.pop() {
            let mut board = self.board.clone();
            let unneeded = groups[..first].iter().filter(|(fact, _)| !needs.contains(fact));
            unneeded.for_each(|(_, taken)| board.undo(taken));
            for (index, (fact, taken)) in groups.iter().enumerate().skip(first) {
                memo.meter.check()?;
                board.undo(taken);
                let proven = deduction.reason.proven(&wanted, &board, memo);
                if proven.is_empty() {
                    board.apply(taken);
                    needs.push(*fact);
                } else if proven != wanted {
                    let rest =
                        wanted.limited_to(|cell| DigitSet::EVERY - proven.removed_from(cell));
                    waiting.push((rest, [&needs[..], &[*fact]].concat(), index + 1));
                    wanted = proven;
                }
            }
            parts.push((wanted, needs));
        }
        Ok(parts)
    }

    fn offer(&mut self, step: usize, effect: Effect, needs: &[usize]) {
        let mut closure: Vec<usize> =
            needs.iter().flat_map(|&it| &self.facts[it].closure).copied().collect();
        closure.sort_unstable();
        closure.dedup();
        // The facts of one step are offered together, so they stand together here.
        let steps = closure.chunk_by(|&a, &b| self.facts[a].step == self.facts[b].step);
        let earlier: u32 = steps.map(|facts| self.steps[self.facts[facts[0]].step].1).sum();
        let cost = self.steps[step].1 + earlier + cost::FACT * closure.len() as u32;
        for &(cell, digits) in &effect.removals {
            for digit in digits.iter() {
                let offer = &mut self.eliminations[cell][usize::from(digit)].offer;
                *offer = cost.min(*offer);
            }
        }
        let is_other = |(cell, _)| self.selected.is_some_and(|selected| selected != cell);
        let due = cost + if effect.placement.is_some_and(is_other) { PREFERENCE } else { 0 };
        closure.push(self.facts.len());
        self.queue.push(Reverse((due, Task::Accept(self.facts.len()))));
        self.facts.push(Fact { step, effect, closure, cost });
    }

    fn accept(&mut self, fact: usize) {
        let new = self.facts[fact].effect.limited_to(|cell| self.board.candidates(cell));
        for &(cell, digits) in &new.removals {
            digits
                .iter()
                .for_each(|digit| self.eliminations[cell][usize::from(digit)].cause = fact);
        }
        if !new.is_empty() {
            self.board.apply(&new);
            self.schedule_scans();
        }
    }

    fn steps_of(&self, placement: usize) -> Vec<Deduction> {
        let same_step = |&a: &usize, &b: &usize| self.facts[a].step == self.facts[b].step;
        let steps = self.facts[placement].closure.chunk_by(same_step);
        steps.map(|facts| self.steps[self.facts[facts[0]].step].0.clone()).collect()
    }
}
