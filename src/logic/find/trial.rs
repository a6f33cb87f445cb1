//! A trial: a candidate is ruled out because all that it forces, taken together, comes to a dead
//! end. It goes in rounds, each of which takes every link that the last one opened.
//!
//! r1c1, r1c5, r5c1, r5c5 and r5c9 have the candidates `12`, `13`, `14`, `345` and `45`. Suppose
//! r1c1 is 1. The first round puts 3 in r1c5 and 4 in r5c1. Together those leave only 5 for both
//! r5c5 and r5c9, so r1c1 cannot be 1.

use super::implications::{Link, Rule, Rules, starts};
use super::prelude::*;
use crate::limits::Stop;
use crate::logic::reason::Deduction;
use crate::logic::technique::Technique;

/// The most rounds that a person is asked to follow.
const MAX_ROUNDS: usize = 20;
/// Once there is a trial, only one as short as this is looked for in its place.
const SHORT_ROUNDS: usize = 3;

/// A short trial among the cells with the fewest candidates that have one. The solution only
/// saves trying the digits that cannot fail.
pub fn find(
    board: &Board,
    memo: &mut Memo,
    rules: &Rules,
    solution: &[u8],
) -> Result<Option<Deduction>, Stop> {
    let mut harmless = vec![DigitSet::EMPTY; solution.len()];
    for size in 2..=board.layout.side {
        let starts = starts(board, solution, size..=size);
        let (mut best, mut most) = (None, MAX_ROUNDS);
        for start in starts.into_iter().take_while(|_| board.layout.work.allows_supposing()) {
            if let Some((rounds, links)) = refute(board, memo, rules, start, most, &mut harmless)? {
                (best, most) = (Some((start, links)), (rounds - 1).min(SHORT_ROUNDS));
            }
        }
        if let Some((start, links)) = best {
            return Ok(Some(rules.refutation(Technique::Trial, start, &links)));
        }
    }
    Ok(None)
}

/// The number of rounds to a dead end, and their links. A trial that comes to rest shows each digit
/// that it placed to be `harmless`, since that digit alone forces no more.
fn refute(
    board: &Board,
    memo: &mut Memo,
    rules: &Rules,
    (cell, digit): (usize, u8),
    most_rounds: usize,
    harmless: &mut [DigitSet],
) -> Result<Option<(usize, Vec<Link>)>, Stop> {
    if harmless[cell].contains(digit) {
        return Ok(None);
    }
    let (mut before, mut after, mut taken) =
        (board.clone(), board.supposing(cell, digit), Vec::new());
    for rounds in 1..=most_rounds {
        memo.meter.check()?;
        let links = rules.links(&before, &mut after, memo)?;
        if links.is_empty() {
            let placed = board.open() - after.open();
            placed.iter().for_each(|cell| harmless[cell] |= after.candidates(cell));
            break;
        }
        before = after.clone();
        for link in without_repeats(links) {
            // If two links clash, the second is the dead end.
            let is_clash = |(cell, digit)| !after.candidates(cell).contains(digit);
            let is_dead_end = link.effect.is_empty() || link.effect.placement.is_some_and(is_clash);
            after.apply(&link.effect);
            taken.push(link);
            if is_dead_end {
                return Ok(Some((rounds, taken)));
            }
        }
    }
    Ok(None)
}

/// A sum that places a digit is looked at again in the next round, so the rest of it can wait.
fn without_repeats(mut links: Vec<Link>) -> Vec<Link> {
    let sum_of = |link: &Link| match link.rule {
        Rule::Sum(index, _) => Some(index),
        Rule::Pattern(_) | Rule::Primitive(..) => None,
    };
    let placing = links.iter().filter(|link| link.effect.placement.is_some());
    let placing: Vec<usize> = placing.filter_map(sum_of).collect();
    links.retain(|link| {
        link.effect.placement.is_some() || sum_of(link).is_none_or(|it| !placing.contains(&it))
    });
    links
}
