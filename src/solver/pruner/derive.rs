//! The rule of 45: sums that follow from laying the cages over a group of whole houses.

use super::family::{Family, Pieces, run};
use super::geometry::{Geometry, Unit};
use super::model::Model;
use super::rule_sums::offer_shortened;
use super::shortest::Shortest;
use crate::memory::Table;
use crate::puzzle::{Boxes, CellSet, Puzzle, SignedSum};
use std::collections::TryReserveError;

/// More boxes than this have too many groups to try them all.
const MOST_BOXES_TO_GROUP: usize = 9;
/// The groups of that many boxes, which are more than the runs or pairs of any houses.
const MOST_REGIONS: usize = 1 << MOST_BOXES_TO_GROUP;

/// How far to look for sums. Each reach costs several times the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Single boxes, and the runs of lines from an edge.
    Near,
    /// Every run of lines, and pairs of boxes.
    Middle,
    /// Every group of boxes as well.
    Far,
}

impl Reach {
    /// The most open cells of a sum that is kept as a cage.
    pub fn longest_cage(self) -> usize {
        match self {
            Self::Near => 5,
            Self::Middle => 5,
            Self::Far => 6,
        }
    }

    /// The most open cells of a sum that is kept as an endgame or an equation.
    pub fn longest_equation(self) -> usize {
        match self {
            Self::Near => 0,
            Self::Middle => 6,
            Self::Far => 9,
        }
    }
}

/// What the houses of a family are, which decides how they are grouped.
#[derive(Clone, Copy)]
enum Shape {
    /// Rows, columns or a lone house: neighbours are taken in runs.
    Lines,
    Boxes,
}

/// The sums within `reach` that are short enough to keep. One with no cells is a contradiction.
#[inline(always)]
pub fn derive(
    puzzle: &Puzzle,
    model: &Model,
    open: CellSet,
    reach: Reach,
    others: &[SignedSum],
) -> Result<Shortest, TryReserveError> {
    let pieces = Pieces::new(puzzle, model.candidates(), open)?;
    let mut found = Shortest::up_to(reach.longest_cage().max(reach.longest_equation()))?;
    let mut regions = [0; MOST_REGIONS];
    others.iter().for_each(|&sum| found.offer(sum));
    let rules = offer_rule_sums(puzzle, model, open, &mut found)?;
    let mut family = Family::new(&pieces);
    for (shape, houses) in families(puzzle, &model.geometry) {
        family.load(houses, puzzle.house_total());
        // The groups of boxes are too many to try each with the rules.
        let rules =
            if matches!((shape, reach), (Shape::Boxes, Reach::Far)) { &[] } else { &rules[..] };
        for &region in list_regions(houses.len(), shape, reach, &mut regions) {
            family.sums(region, reach != Reach::Near, rules, &mut found);
        }
    }
    Ok(found)
}

/// Offers the sums of the rules over the `open` cells, alone and with the cages that they cross.
#[inline(never)]
fn offer_rule_sums(
    puzzle: &Puzzle,
    model: &Model,
    open: CellSet,
    found: &mut Shortest,
) -> Result<Table<SignedSum>, TryReserveError> {
    let open_part = |sum: SignedSum| sum.among(open, |cell| model.digit(cell)).upright();
    let rules = Table::try_collect(model.rule_sums.iter().copied().map(open_part))?;
    for (index, rule) in rules.iter().enumerate() {
        if rule.is_exact() {
            found.offer(rule.normalised());
        }
        offer_shortened(*rule, &rules[..index], found);
    }
    for cage in puzzle.cages().iter().take_while(|_| !rules.is_empty()) {
        if let Some(sum) = cage.sum() {
            offer_shortened(
                open_part(SignedSum::plain(cage.cell_set(), sum as i32)),
                &rules,
                found,
            );
        }
    }
    Ok(rules)
}

/// The rows, the columns, the boxes if there are any, and each other house alone.
#[inline(always)]
fn families<'a>(
    puzzle: &Puzzle,
    geometry: &'a Geometry,
) -> impl Iterator<Item = (Shape, &'a [Unit])> {
    let side = geometry.side;
    let (lines, rest) = geometry.houses.split_at(2 * side);
    let (boxes, others) = rest.split_at(if *puzzle.boxes() == Boxes::None { 0 } else { side });
    (lines.chunks(side).map(|houses| (Shape::Lines, houses)))
        .chain(boxes.chunks(side).map(|houses| (Shape::Boxes, houses)))
        .chain(others.chunks(1).map(|house| (Shape::Lines, house)))
}

/// The groups of houses to try, each as a bit per house.
fn list_regions(count: usize, shape: Shape, reach: Reach, room: &mut [u16]) -> &[u16] {
    let pairs = (0..count).flat_map(|first| (first..count).map(move |last| (first, last)));
    let mut len = 0;
    let add = |region: u16| {
        room[len] = region;
        len += 1;
    };
    match (shape, reach) {
        (Shape::Boxes, Reach::Near) => (0..count).map(|house| 1 << house).for_each(add),
        (Shape::Boxes, Reach::Far) if count <= MOST_BOXES_TO_GROUP => (1..1 << count).for_each(add),
        (Shape::Boxes, _) => pairs.map(|(first, last)| 1 << first | 1 << last).for_each(add),
        (Shape::Lines, Reach::Near) => (0..count).map(|last| run(0, last)).for_each(add),
        (Shape::Lines, _) => pairs.map(|(first, last)| run(first, last)).for_each(add),
    }
    &room[..len]
}
