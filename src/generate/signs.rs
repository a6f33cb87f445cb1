//! Makes a Greater-Than of a layout: takes some sums away, and puts signs between cages.
//!
//! Every sign must be needed, and a search for such signs would be slow. So each is made for a
//! *rival*: a [swap](super::swaps) of the solution. The cages whose totals the rival changes lose
//! their sums, and the sign is the only one that it breaks. Without that sign it is a second solution.

use super::context::Context;
use super::random::Random;
use super::solved_grid::SolvedGrid;
use super::style::Style;
use super::swaps::total;
use crate::puzzle::CellSet;
use crate::puzzle::adjacency::beside;
use crate::{Rule, RuleKind};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// The signs of a published 9x9. Other sizes have as many for each cell.
const SIGNS_IN_81_CELLS: [usize; 2] = [3, 8];
/// The percentage of cages that have no sum. Only the signs' rivals take it above the least.
const SUMLESS_PERCENT: [usize; 2] = [38, 48];
/// A sum tells less on a larger grid, so each side beyond the large one lowers those by so much.
const PERCENT_PER_SIDE: usize = 2;
/// Once this percentage of the work is spent, ever more sums stay, until half as many go.
const PATIENCE: usize = 20;
/// How often the signs of one layout are chosen before it is given up.
const TRIES: usize = 4;

/// Cages by their places in a layout, which has no more cages than cells.
type CageSet = CellSet;

/// How many signs a puzzle may have and is meant to, and what percentage of its cages have no sum.
#[derive(Clone)]
pub struct Quota {
    allowed: RangeInclusive<usize>,
    pub wanted: usize,
    sumless_percent: [usize; 2],
}

impl Quota {
    /// `shortfall` lowers the least number of signs, for a grid that has few rivals.
    pub fn random(side: usize, shortfall: usize, ctx: &mut Context) -> Self {
        let [least, most] = SIGNS_IN_81_CELLS.map(|signs| (signs * side * side + 40) / 81);
        let wanted = least + ctx.rng.below(most - least + 1);
        let for_size = PERCENT_PER_SIDE * side.saturating_sub(Style::LARGE_SIDE);
        let for_effort = ctx.percent_done().saturating_sub(PATIENCE).min(50);
        let sumless_percent = SUMLESS_PERCENT.map(|it| (it - for_size) * (100 - for_effort) / 100);
        Self { allowed: least.saturating_sub(shortfall).max(1)..=most, wanted, sumless_percent }
    }
}

/// What a Greater-Than has besides its layout. A plain Killer has the default.
#[derive(Clone, Default, PartialEq)]
pub struct Signs {
    pub sumless: Vec<CellSet>,
    signs: Vec<Sign>,
}

#[derive(Clone, Copy, PartialEq)]
struct Sign {
    cages: [CellSet; 2],
    /// The swap that only this sign rules out, by its place among those of the solution.
    swap: usize,
}

impl Signs {
    /// Signs for `layout`, with as much of these as still fits it.
    pub fn adapted(
        &self,
        layout: &[CellSet],
        solved: &SolvedGrid,
        quota: &Quota,
        rng: &mut Random,
    ) -> Option<Self> {
        let table = Table::new(layout, solved, quota);
        (0..TRIES).find_map(|_| {
            let mut choice = Choice { table: &table, sumless: CageSet::EMPTY, signs: Vec::new() };
            choice.keep(self);
            choice.add_signs(self, quota, rng)?;
            choice.take_more_sums(self, rng)?;
            Some(choice.into_signs())
        })
    }

    /// The same, but for one sumless cage among `cells`, and the signs that rest on it.
    pub fn loosened(&self, cells: CellSet, solved: &SolvedGrid, rng: &mut Random) -> Self {
        let among = self.sumless.iter().filter(|cage| cage.meets(cells));
        let cage = rng.weighted(among.map(|&cage| (cage, 1))).unwrap_or_default();
        let mut rest = self.clone();
        rest.sumless.retain(|&other| other != cage);
        rest.signs
            .retain(|it| !it.cages.contains(&cage) && !solved.swaps[it.swap].cells.meets(cage));
        rest
    }

    /// In reading order, each at the middle of the border between its cages.
    pub fn rules(&self, solution: &[u8], side: usize) -> Vec<Rule> {
        let rule = |&Sign { cages: [first, second], .. }: &Sign| {
            let across = |cell| beside(cell, side).map(move |other| [cell, other]);
            let edges: Vec<_> =
                first.iter().flat_map(across).filter(|edge| second.contains(edge[1])).collect();
            let [one, other] = edges[edges.len() / 2];
            match total(first, solution).cmp(&total(second, solution)) {
                Ordering::Greater => Rule::new(RuleKind::CageGreater, [one, other]),
                Ordering::Less => Rule::new(RuleKind::CageGreater, [other, one]),
                Ordering::Equal => Rule::new(RuleKind::CageEqual, [one, other]),
            }
        };
        let mut rules: Vec<Rule> = self.signs.iter().map(rule).collect();
        rules.sort_by_key(|rule| rule.cell_set().first());
        rules
    }
}

/// A swap that leaves no digit twice in a cage.
struct Rival {
    swap: usize,
    totals: Vec<u32>,
    /// The cages whose totals are not those of the solution.
    changed: CageSet,
}

/// The totals of a layout's cages, in the solution and in each rival.
struct Table<'a> {
    layout: &'a [CellSet],
    side: usize,
    totals: Vec<u32>,
    rivals: Vec<Rival>,
    /// The pairs of cages that touch.
    borders: Vec<[usize; 2]>,
    /// The fewest and the most cages that may have no sum.
    sumless_limits: [usize; 2],
}

impl<'a> Table<'a> {
    fn new(layout: &'a [CellSet], solved: &SolvedGrid, quota: &Quota) -> Self {
        let totals: Vec<u32> = layout.iter().map(|&cage| total(cage, &solved.solution)).collect();
        let rival = |swap: usize| {
            let mut rival = Rival { swap, totals: totals.clone(), changed: CageSet::EMPTY };
            let swap = &solved.swaps[swap];
            for (at, &cage) in layout.iter().enumerate().filter(|(_, it)| it.meets(swap.cells)) {
                rival.totals[at] = swap.total_of(cage, &solved.solution)?;
                if rival.totals[at] != totals[at] {
                    rival.changed.insert(at);
                }
            }
            Some(rival)
        };
        let rivals = (0..solved.swaps.len()).filter_map(rival).collect();
        let borders = (0..layout.len()).flat_map(|second| {
            let around = solved.spec.neighbours.around(layout[second]);
            (0..second).filter(move |&it| layout[it].meets(around)).map(move |it| [it, second])
        });
        let sumless_limits = quota.sumless_percent.map(|it| (it * layout.len() + 50) / 100);
        let (side, borders) = (solved.spec.side, borders.collect());
        Self { layout, side, totals, rivals, borders, sumless_limits }
    }

    fn place_of(&self, cage: CellSet) -> Option<usize> {
        self.layout.iter().position(|&other| other == cage)
    }

    fn places_of(&self, cages: &[CellSet]) -> CageSet {
        cages.iter().filter_map(|&cage| self.place_of(cage)).collect()
    }

    fn is_level(&self, [first, second]: [usize; 2]) -> bool {
        self.totals[first] == self.totals[second]
    }

    /// Whether a rival breaks the sign that the solution would put on a border.
    fn breaks(&self, rival: &Rival, [first, second]: [usize; 2]) -> bool {
        rival.totals[first].cmp(&rival.totals[second])
            != self.totals[first].cmp(&self.totals[second])
    }

    /// The sums that must go for a sign. An `=` beside a sum would only be that sum again.
    fn sums_against(&self, rival: &Rival, border: [usize; 2]) -> CageSet {
        rival.changed | border.into_iter().filter(|_| self.is_level(border)).collect()
    }

    /// Roughly what a cage's sum tells: more if it has many cells, or is far from the middle.
    fn worth(&self, cage: usize) -> usize {
        let size = self.layout[cage].len();
        size + (2 * self.totals[cage] as usize).abs_diff(size * (self.side + 1)) / 2
    }
}

/// The signs and sumless cages that have been chosen so far.
struct Choice<'a> {
    table: &'a Table<'a>,
    sumless: CageSet,
    signs: Vec<([usize; 2], &'a Rival)>,
}

impl<'a> Choice<'a> {
    fn keeps_signs(&self, rival: &Rival) -> bool {
        self.signs.iter().all(|&(border, _)| !self.table.breaks(rival, border))
    }

    /// A rival that would be a second solution if these cages had no sums.
    fn second_solution(&self, sumless: CageSet) -> Option<&'a Rival> {
        self.table.rivals.iter().find(|it| it.changed.is_subset(sumless) && self.keeps_signs(it))
    }

    /// Whether a new sign would rule out `rival`, and leave each of the others needed.
    fn may_add(&self, border: [usize; 2], rival: &Rival) -> bool {
        let table = self.table;
        table.breaks(rival, border)
            && self.keeps_signs(rival)
            && self.signs.iter().all(|(_, other)| !table.breaks(other, border))
            && (self.sumless | table.sums_against(rival, border)).len() <= table.sumless_limits[1]
    }

    fn add(&mut self, border: [usize; 2], rival: &'a Rival) {
        self.sumless |= self.table.sums_against(rival, border);
        self.signs.push((border, rival));
    }

    fn keep(&mut self, old: &Signs) {
        for sign in &old.signs {
            if let [Some(first), Some(second)] = sign.cages.map(|it| self.table.place_of(it))
                && let Some(rival) = self.table.rivals.iter().find(|it| it.swap == sign.swap)
                && self.may_add([first, second], rival)
            {
                self.add([first, second], rival);
            }
        }
    }

    /// Adds signs until there are enough, and no rival is a second solution.
    fn add_signs(&mut self, old: &Signs, quota: &Quota, rng: &mut Random) -> Option<()> {
        let spare = self.table.places_of(&old.sumless);
        loop {
            let (border, rival) = match self.second_solution(self.sumless) {
                Some(rival) => self.random_sign(std::slice::from_ref(rival), spare, rng)?,
                None if self.signs.len() >= quota.wanted => break,
                None => match self.random_sign(&self.table.rivals, spare, rng) {
                    Some(sign) => sign,
                    None => break,
                },
            };
            self.add(border, rival);
        }
        quota.allowed.contains(&self.signs.len()).then_some(())
    }

    /// A sign against one of `rivals`, which takes little besides the `spare` sums.
    fn random_sign(
        &self,
        rivals: &'a [Rival],
        spare: CageSet,
        rng: &mut Random,
    ) -> Option<([usize; 2], &'a Rival)> {
        let (table, most) = (self.table, self.table.sumless_limits[1]);
        let rivals = rivals.iter().filter(|it| (self.sumless | it.changed).len() <= most);
        let signs = rivals.flat_map(|rival| table.borders.iter().map(move |&it| (it, rival)));
        let cost = |&(border, rival): &([usize; 2], &Rival)| {
            let taken = table.sums_against(rival, border) - self.sumless - spare;
            let worth: usize = taken.iter().map(|cage| table.worth(cage)).sum();
            // Few borders are level. This makes a third of the signs `=`.
            let handicap = if table.is_level(border) { 0 } else { table.side };
            worth + handicap + rng.below(table.side)
        };
        signs.filter(|&(border, rival)| self.may_add(border, rival)).min_by_key(cost)
    }

    /// Takes sums until enough are gone: those that were gone before, and then those that tell least.
    fn take_more_sums(&mut self, old: &Signs, rng: &mut Random) -> Option<()> {
        let (table, least) = (self.table, self.table.sumless_limits[0]);
        let spare = table.places_of(&old.sumless);
        let mut cages: Vec<usize> = (0..table.layout.len()).collect();
        cages.sort_by_cached_key(|&it| {
            (!spare.contains(it), table.worth(it) + rng.below(table.side))
        });
        for cage in cages {
            let more = self.sumless | CageSet::only(cage);
            if self.sumless.len() < least && self.second_solution(more).is_none() {
                self.sumless = more;
            }
        }
        (self.sumless.len() >= least).then_some(())
    }

    fn into_signs(self) -> Signs {
        let layout = self.table.layout;
        let sign = |(border, rival): ([usize; 2], &Rival)| Sign {
            cages: border.map(|cage| layout[cage]),
            swap: rival.swap,
        };
        Signs {
            sumless: self.sumless.iter().map(|cage| layout[cage]).collect(),
            signs: self.signs.into_iter().map(sign).collect(),
        }
    }
}
