//! The ways to read numbers as a map, with a cage's number for each cell, beside a list of sums.

use super::list::LONGEST_HEADER;
use super::proposal::{Form, ListedCage, Proposal};
use super::tokens::Number;
use crate::Puzzle;
use crate::format::grid;

pub fn propose<'a>(numbers: &[Number<'a>], form: Form, mut offer: impl FnMut(Proposal<'a>)) {
    for header in 0..=LONGEST_HEADER.min(numbers.len()) {
        let (extras, rest) = numbers.split_at(header);
        for side in
            (Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).take_while(|side| side * side < rest.len())
        {
            let (sums, map) = rest.split_at(rest.len() - side * side);
            for (map, sums) in [rest.split_at(side * side), (map, sums)] {
                for cages in cages(map, sums) {
                    let layout = "a map of cages by number, and their sums".into();
                    offer(Proposal { side, cages, extras: extras.to_vec(), layout, form });
                }
            }
        }
    }
}

/// The cages under each way in which `sums` could go with the map.
fn cages<'a>(map: &[Number], sums: &[Number<'a>]) -> Vec<Vec<ListedCage<'a>>> {
    let labels: Vec<usize> = map.iter().map(|number| number.value).collect();
    let mut groups = grid::groups(&labels);
    groups.sort_by_key(|cells| labels[cells[0]]);
    let (count, first) = (groups.len(), labels[groups[0][0]]);
    if first > 1 || labels[groups[count - 1][0]] != first + count - 1 {
        return Vec::new();
    }
    let counts_up = |numbers: &mut dyn Iterator<Item = &Number>| {
        numbers.map(|number| number.value).eq(first..first + count)
    };
    let ways = [
        (sums.len() == count).then(|| sums.to_vec()),
        // Each after its cage's number, or all under a line of those.
        (sums.len() == 2 * count && counts_up(&mut sums.iter().step_by(2)))
            .then(|| sums.iter().skip(1).step_by(2).copied().collect()),
        (sums.len() == 2 * count && counts_up(&mut sums[..count].iter()))
            .then(|| sums[count..].to_vec()),
        (sums.len() == map.len())
            .then(|| groups.iter().map(|cells| sum_in(sums, cells)).collect())
            .flatten(),
    ];
    let cage = |(cells, sum): (&Vec<usize>, Number<'a>)| ListedCage {
        at: sum.at,
        span: (0, 0),
        sum: sum.value,
        cells: cells.iter().copied().map(Some).collect(),
    };
    ways.into_iter()
        .flatten()
        .map(|sums: Vec<Number>| groups.iter().zip(sums).map(cage).collect())
        .collect()
}

/// In a grid of sums, a cage's stands in one of its cells or in all, and the others have 0.
fn sum_in<'a>(sums: &[Number<'a>], cells: &[usize]) -> Option<Number<'a>> {
    let mut stated = cells.iter().map(|&cell| sums[cell]).filter(|sum| sum.value != 0);
    stated.next().filter(|first| stated.all(|sum| sum.value == first.value))
}
