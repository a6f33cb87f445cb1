//! What it costs a player to follow a deduction. The unit is about a word of its explanation, and
//! a hard technique counts for more than its length.

use crate::logic::board::{Board, Derivation, Layout};
use crate::logic::find::{Rung, Scope};
use crate::logic::reason::{Pattern, Reason, Source, Sum};

/// An elimination has to be stated, and is often stated again where it is used.
pub const FACT: u32 = 3;
/// The last cell of a house. Any other naked single takes a look at every digit.
const SINGLE: u32 = 8;
const NAKED_SINGLE: u32 = 12;
/// A sum of three or more cells that may repeat a digit is hard to go through.
const REPEATS: u32 = 8;
/// So is a difference of three or more cells, which has no combinations to list.
const DIFFERENCE: u32 = 20;
const STEP: u32 = 11;
const REGION: u32 = 11;
/// This much effort costs the same as one word.
const EFFORT_PER_WORD: u32 = 4;

/// The least that a step of a rung costs.
pub fn least(rung: &Rung) -> u32 {
    let is_regional =
        matches!(rung.scope, Scope::SmallRegions | Scope::LargeRegions | Scope::Regions);
    SINGLE + if is_regional { REGION } else { 0 } + rung.effort / EFFORT_PER_WORD
}

/// When a rung is scanned again, after a change at a cost of `now`. Beyond [`least`] a step
/// may be found too late, which is worth it only for slow techniques deep in a search.
pub fn next_scan(rung: &Rung, now: u32) -> u32 {
    const EFFORT_TO_DOUBLE: u32 = 60;
    // Each trial multiplies `now`, so a run of them would overflow it.
    const LATEST: u32 = u32::MAX / 2;
    (now + least(rung) + now.saturating_mul(rung.effort) / EFFORT_TO_DOUBLE).min(LATEST)
}

pub fn of(reason: &Reason, effort: u32, board: &Board) -> u32 {
    let layout = board.layout;
    let own = match reason {
        Reason::Pattern(Pattern::Cell(cell)) if board.house_completed_by(*cell).is_some() => SINGLE,
        Reason::Pattern(Pattern::Cell(_)) => NAKED_SINGLE,
        Reason::Rule(rule, _) => STEP + 2 * rule.open.len() as u32,
        Reason::Pattern(Pattern::Places { .. }) | Reason::Sum(..) | Reason::Search(..) => STEP,
        Reason::Pattern(
            Pattern::NakedSubset { cells, .. } | Pattern::HiddenSubset { cells, .. },
        ) => STEP + 2 * cells.len() as u32,
        Reason::Pattern(_) => 2 * STEP,
        Reason::SharedHouse(shared) => STEP * (1 + shared.participants.len() as u32),
        Reason::Blocked(_) => 3 * STEP,
        Reason::Supposition(supposed) => return STEP * supposed.links.len().min(12) as u32,
    };
    own + reason.sums().into_iter().map(|sum| of_sum(sum, layout)).sum::<u32>()
        + effort / EFFORT_PER_WORD
}

fn of_sum(sum: &Sum, layout: &Layout) -> u32 {
    let origin = match &sum.source {
        Source::Cage(_) => 0,
        Source::Region(derivation) => of_derivation(derivation, layout),
        Source::Rule(_) => 2 * sum.filled(layout).len() as u32,
        Source::Combined(parts) => STEP + parts.iter().map(|it| of_sum(it, layout)).sum::<u32>(),
    };
    let cells = sum.cells().len() as u32;
    let may_repeat = cells > 2 && !layout.peers.all_differ(sum.cells());
    let is_difference = cells > 2 && !sum.equation.minus.is_empty();
    origin
        + if may_repeat { REPEATS } else { 0 }
        + if is_difference { DIFFERENCE } else { 0 }
        + sum.less.as_ref().map_or(0, |part| STEP + of_derivation(part, layout))
        + 2 * (cells - 1)
}

fn of_derivation(derivation: &Derivation, layout: &Layout) -> u32 {
    let houses = layout.regions.list[derivation.region].houses.count_ones();
    let solved = [derivation.added, derivation.taken].map(|cells| cells.len() as u32);
    let solved: u32 =
        solved.into_iter().filter(|&count| count > 0).map(|count| 4 + count / 2).sum();
    REGION + 2 * (houses - 1) + 4 * derivation.counted.len() as u32 + solved
}
