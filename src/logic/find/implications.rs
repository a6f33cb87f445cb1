//! What follows at once from a supposed change. Chains and trials are made of these links.

use super::combined_sums::intricacy;
use super::findings::singles;
use super::prelude::*;
use crate::limits::Stop;
use crate::logic::board::{Effect, Operation, RegionSum, Summary, scramble, sole_cell, sole_digit};
use crate::logic::reason::{Deduction, Primitive, RuleUse, Supposition};
use crate::logic::technique::Technique;
use std::ops::RangeInclusive;

/// The most cells in a sum from the rule of 45 that a link may use.
const MAX_VIRTUAL: usize = 4;
/// The same, for a trial that fails with those.
const MAX_WIDE: usize = 6;

/// The rule that a link uses. A sum or a primitive is its index among [`Rules`].
#[derive(Clone, Copy)]
pub enum Rule {
    Pattern(Pattern),
    Sum(usize, Inference),
    Primitive(usize, Inference),
}

/// One step of a chain or a trial. A link with no effect is a dead end.
#[derive(Clone)]
pub struct Link {
    pub rule: Rule,
    pub effect: Effect,
}

/// What holds on the real board.
pub struct Rules {
    /// Those of its cages and rules, and the short ones that follow from them and the rule of 45.
    sums: Vec<SumRule>,
    primitives: Vec<RuleUse>,
}

struct SumRule {
    sum: Sum,
    /// The digits of its combinations, if it has those. A supposition can only thin them out.
    sets: Option<Vec<DigitSet>>,
}

impl SumRule {
    fn new(sum: Sum, board: &Board, memo: &mut Memo) -> Self {
        let all = sum.combinations(board, memo);
        Self { sets: all.map(|all| all.list.iter().map(|way| way.digits).collect()), sum }
    }

    /// What it takes from its own cells, and from those around.
    fn effects(&self, board: &Board) -> (Effect, Effect) {
        let (mut inside, mut outside) = (Effect::default(), Effect::default());
        board.layout.work.add(Operation::FollowSum, 1);
        if let Some(sets) = &self.sets {
            let summary = Summary::of_sets(board, self.sum.cells(), sets);
            summary.narrow(board, &mut inside);
            summary.exclude_required(board, &mut outside);
        } else {
            let keep = |cell, digits| inside.remove(cell, board.candidates(cell) - digits);
            self.sum.equation.for_each_support(board, keep);
        }
        (inside, outside)
    }
}

impl Rules {
    pub fn new(board: &Board, memo: &mut Memo) -> Self {
        let cages = (0..board.layout.cages.len()).map(|cage| Sum::of_cage(board, cage));
        let stated = board.layout.puzzle.primitives();
        let rules = (0..stated.sums.len()).map(|index| Sum::of_rule(board, index));
        let mut sums: Vec<Sum> = cages.chain(rules).filter(|sum| !sum.cells().is_empty()).collect();
        let short = memo.sums(board, MAX_VIRTUAL);
        sums.extend(short.iter().map(|(_, region_sum)| Sum::of_region(board, region_sum)));
        let primitives = Primitive::all(stated).map(|it| RuleUse::new(board, it));
        let mut rules = Self {
            sums: sums.into_iter().map(|sum| SumRule::new(sum, board, memo)).collect(),
            primitives: primitives.filter(|it| !it.open.is_empty()).collect(),
        };
        rules.add_combined(board, memo, 0..=MAX_VIRTUAL);
        rules
    }

    fn add_combined(&mut self, board: &Board, memo: &mut Memo, intricacies: RangeInclusive<usize>) {
        let all = memo.combined_sums(board);
        let wanted = all.iter().filter(|it| intricacies.contains(&intricacy(board, it)));
        self.sums.extend(wanted.map(|it| SumRule::new(Sum::of_combined(board, it), board, memo)));
    }

    /// Adds longer sums, short differences, and the sums of gaps between cages however long.
    pub fn widen(&mut self, board: &Board, memo: &mut Memo) {
        let longer =
            memo.sums(board, MAX_WIDE).into_iter().filter(|(sum, _)| sum.plus.len() > MAX_VIRTUAL);
        let mut region_sums: Vec<_> = longer.map(|(_, region_sum)| region_sum).collect();
        for region in 0..board.layout.regions.list.len() {
            let border = memo.border(board, region);
            let innies = RegionSum::of_innies(region);
            let has_gaps = board.layout.regions.list[region].loose.meets(board.open());
            region_sums.extend((has_gaps && !innies.equation(board).is_short()).then_some(innies));
            region_sums.extend((2..MAX_VIRTUAL).flat_map(|size| border.differences(size)));
        }
        self.add_combined(board, memo, MAX_VIRTUAL + 1..=MAX_WIDE);
        self.sums.extend(
            region_sums.iter().map(|it| SumRule::new(Sum::of_region(board, it), board, memo)),
        );
    }

    /// The links that `after` has because of how it differs from `before`. If there is a dead
    /// end, it is the only one.
    pub fn links(
        &self,
        before: &Board,
        after: &mut Board,
        memo: &mut Memo,
    ) -> Result<Vec<Link>, Stop> {
        let (changed, mut links) = (after.take_changed(), Vec::new());
        after.layout.work.add(Operation::FindLinks, 1);
        add_cell_links(after, changed, &mut links);
        add_house_links(before, after, changed, &mut links);
        for (index, rule) in
            self.sums.iter().enumerate().filter(|(_, it)| it.sum.cells().meets(changed))
        {
            memo.meter.check()?;
            add_links(|it| Rule::Sum(index, it), rule.effects(after), after, &mut links);
        }
        for (index, rule) in
            self.primitives.iter().enumerate().filter(|(_, it)| it.open.meets(changed))
        {
            after.layout.work.add(Operation::FollowSum, 1);
            let (mut inside, mut outside) = Default::default();
            rule.rule_out(Inference::Inside, after, &mut inside);
            rule.rule_out(Inference::Outside, after, &mut outside);
            add_links(|it| Rule::Primitive(index, it), (inside, outside), after, &mut links);
        }
        let dead_end = links.iter().position(|link| link.effect.is_empty());
        Ok(match dead_end {
            Some(index) => vec![links.swap_remove(index)],
            None => links,
        })
    }

    /// The step that rules out a candidate by these links.
    pub fn refutation(
        &self,
        technique: Technique,
        (cell, digit): (usize, u8),
        links: &[Link],
    ) -> Deduction {
        let deduction = |link: &Link| {
            let reason = match link.rule {
                Rule::Pattern(pattern) => Reason::Pattern(pattern),
                Rule::Sum(index, inference) => Reason::Sum(self.sums[index].sum.clone(), inference),
                Rule::Primitive(index, inference) => {
                    Reason::Rule(self.primitives[index], inference)
                }
            };
            Deduction { technique, reason, effect: link.effect.clone() }
        };
        let links = links.iter().map(deduction).collect();
        let effect = Effect { placement: None, removals: vec![(cell, DigitSet::only(digit))] };
        Deduction {
            technique,
            reason: Reason::Supposition(Supposition { cell, digit, links }),
            effect,
        }
    }
}

fn add_cell_links(board: &Board, changed: CellSet, links: &mut Vec<Link>) {
    for cell in changed {
        let effect = match sole_digit(board.candidates(cell)) {
            Some(digit) if board.open().contains(cell) => Effect::placing(cell, digit),
            None if board.candidates(cell).is_empty() => Effect::default(),
            _ => continue,
        };
        links.push(Link { rule: Rule::Pattern(Pattern::Cell(cell)), effect });
    }
}

fn add_house_links(before: &Board, board: &Board, changed: CellSet, links: &mut Vec<Link>) {
    for digit in before.candidates_in(changed).iter() {
        let lost = before.places(digit) - board.places(digit);
        if lost.is_empty() {
            continue;
        }
        for (house, own) in
            board.layout.houses.iter().enumerate().filter(|(_, it)| it.cells.meets(lost))
        {
            let (places, mut effect) = (board.places(digit) & own.cells, Effect::default());
            match sole_cell(places) {
                _ if places.is_empty() => {}
                _ if !places.is_subset(board.open()) => continue,
                Some(cell) => effect.placement = Some((cell, digit)),
                None => board.rule_out_peers(places, digit, &mut effect),
            }
            if places.is_empty() || !effect.is_empty() {
                links.push(Link { rule: Rule::Pattern(Pattern::Places { house, digit }), effect });
            }
        }
    }
}

/// The links of a rule that takes `inside` from its own cells, and `outside` from those around.
fn add_links(
    rule: impl Fn(Inference) -> Rule,
    (inside, outside): (Effect, Effect),
    board: &Board,
    links: &mut Vec<Link>,
) {
    let link = |inference, effect| Link { rule: rule(inference), effect };
    if inside.is_empty() && outside.is_empty() {
        return;
    }
    if inside.removals.iter().any(|&(cell, lost)| lost == board.candidates(cell)) {
        return links.push(link(Inference::Inside, Effect::default()));
    }
    links.extend(
        singles(&inside, board)
            .map(|(cell, digit)| link(Inference::Inside, Effect::placing(cell, digit))),
    );
    let both = [link(Inference::Inside, inside), link(Inference::Outside, outside)];
    links.extend(both.into_iter().filter(|link| !link.effect.is_empty()));
}

/// The false candidates of the cells that have so many, in the order in which they are supposed.
pub fn starts(board: &Board, solution: &[u8], sizes: RangeInclusive<usize>) -> Vec<(usize, u8)> {
    let cells = board.open().iter().filter(|&cell| sizes.contains(&board.candidates(cell).len()));
    let false_digits = |cell: usize| board.candidates(cell) - DigitSet::only(solution[cell]);
    let mut starts: Vec<_> =
        cells.flat_map(|cell| false_digits(cell).iter().map(move |it| (cell, it))).collect();
    starts.sort_by_key(|&(cell, digit)| {
        (board.candidates(cell).len(), scramble(board.layout.salts[cell] ^ u32::from(digit)))
    });
    starts
}
