//! What an app shows beside the words: where to look, and the part that each cell plays.

use super::origin::houses;
use crate::logic::board::{Board, Effect, Layout};
use crate::logic::reason::{Area, Blocked, Pattern, Reason, Source, Sum};
use crate::logic::step::{Role, Step};
use crate::logic::technique::Technique;
use crate::message::{Argument, Key, Message, Term};
use crate::puzzle::CellSet;
use crate::{DigitSet, House};

pub fn nudge(technique: Technique, place: Argument) -> Message {
    let key = match place {
        Argument::Cages(_) => Key::LookAtCages,
        Argument::Rules(_) => Key::LookAtRules,
        _ => Key::LookAtHouses,
    };
    Message::new(key, [place, Argument::Technique(Term(technique.key()))])
}

/// A cell's box, or else its row, which says where it is without naming it.
pub fn around(layout: &Layout, cell: usize) -> Argument {
    layout.puzzle.box_of(cell).map_or(House::Row(cell / layout.side), House::Box).into()
}

fn place_of_sum(layout: &Layout, sum: &Sum) -> Argument {
    match (&sum.source, &sum.less) {
        (Source::Region(derivation), _) | (_, Some(derivation)) => {
            Argument::Houses(houses(layout, layout.regions.list[derivation.region].houses))
        }
        // The name of a cage of one cell would be the answer.
        (Source::Cage(cage), None) if layout.cages[*cage].cells.len() == 1 => {
            around(layout, layout.puzzle.cages()[*cage].cells()[0])
        }
        (Source::Cage(cage), None) => Argument::cage(*cage),
        (Source::Rule(index), None) => Argument::rule(layout.puzzle.primitives().sums[*index].rule),
        (Source::Combined(parts), None) => place_of_sum(layout, &parts[0]),
    }
}

/// The cage, the rule or the houses in which a reason is to be found.
pub fn place_of(layout: &Layout, reason: &Reason) -> Argument {
    match reason {
        Reason::Sum(sum, _) | Reason::Blocked(Blocked { sum, .. }) => place_of_sum(layout, sum),
        Reason::Rule(rule, _) => Argument::rule(rule.rule),
        Reason::SharedHouse(shared) => layout.houses[shared.house].name.into(),
        Reason::Supposition(supposed) => around(layout, supposed.cell),
        Reason::Search(cell, _) => around(layout, *cell),
        Reason::Pattern(pattern) => match *pattern {
            Pattern::Cell(cell) | Pattern::Wing { cells: [cell, ..], .. } => around(layout, cell),
            Pattern::Places { house, .. }
            | Pattern::HiddenSubset { house, .. }
            | Pattern::NakedSubset { area: Area::House(house), .. } => {
                layout.houses[house].name.into()
            }
            Pattern::NakedSubset { area: Area::Cage(cage), .. } => Argument::cage(cage),
            Pattern::Fish { base, .. } => Argument::Houses(houses(layout, base)),
        },
    }
}

/// Adds the filled cells whose digits are why the `missing` candidates are missing.
pub fn witnesses(
    board: &Board,
    mut witnesses: CellSet,
    missing: impl Iterator<Item = (usize, DigitSet)>,
) -> CellSet {
    for (cell, digits) in missing.filter(|&(cell, _)| board.open().contains(cell)) {
        let filled = board.layout.peers[cell] - board.open();
        for digit in (digits - board.candidates(cell)).iter() {
            // One that is shown already will do again.
            let mut holders = (filled & witnesses).iter().chain(filled);
            witnesses |= holders.find(|&peer| board.digit(peer) == digit).into_iter().collect();
        }
    }
    witnesses
}

/// Fills in a step's cells, cages, houses, rules and roles from its messages.
pub fn fill_in(step: &mut Step, board: &Board, effect: &Effect, witnesses: CellSet) {
    let mut cited = CellSet::EMPTY;
    let reasons = step.reason.iter().filter(|it| !it.is_aside() && !it.is_taken());
    for (_, argument) in reasons.flat_map(Message::arguments) {
        match argument {
            Argument::Cells(cells) => cells.iter().for_each(|&cell| cited.insert(cell)),
            Argument::Cages(cages) => step.cages.extend(cages),
            Argument::Houses(houses) => step.houses.extend(houses),
            Argument::Rules(rules) => step.rules.extend(rules),
            _ => {}
        }
    }
    step.rules.sort_unstable();
    step.rules.dedup();
    step.cages.sort_unstable();
    step.cages.dedup();
    step.houses.sort_unstable();
    step.houses.dedup();
    let open = cited & board.open();
    step.cells = if open.is_empty() { effect.cells() } else { open }.iter().collect();
    step.roles = roles(board.layout, step, [effect.cells(), open, cited | witnesses]);
}

/// A cell has the first role that fits.
pub fn roles(
    layout: &Layout,
    step: &Step,
    [targets, premises, filled]: [CellSet; 3],
) -> Vec<(usize, Role)> {
    let houses = layout.houses.iter().filter(|house| step.houses.contains(&house.name));
    let cages = step.cages.iter().map(|&cage| layout.cages[cage].cells);
    let rules = step.rules.iter().map(|&rule| layout.puzzle.rules()[rule].cell_set());
    let used = cages.chain(rules).chain(houses.map(|house| house.cells));
    let area = used.fold(CellSet::EMPTY, |all, it| all | it);
    let sets = [
        (targets, Role::Target),
        (premises, Role::Premise),
        (filled, Role::Witness),
        (area, Role::Area),
    ];
    let role =
        |cell| sets.iter().find(|(cells, _)| cells.contains(cell)).map(|&(_, role)| (cell, role));
    (0..layout.puzzle.cell_count()).filter_map(role).collect()
}
