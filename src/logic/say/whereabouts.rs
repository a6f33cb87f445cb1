//! Says where the digits are that a premise rules out, for a player who keeps no pencil marks.

use crate::logic::board::{Board, Effect};
use crate::message::{Argument, Key, Message};
use crate::puzzle::CellSet;
use crate::{DigitSet, House};

/// A longer aside is harder to read than the grid.
const MOST_CLAUSES: usize = 4;

/// Puts an aside after each premise that rests on digits in the grid, unless the hint has `told`
/// the reader of them already. Returns the cells that hold those digits.
pub fn add_asides(board: &Board, told: &mut Effect, messages: &mut Vec<Message>) -> CellSet {
    let mut witnesses = CellSet::EMPTY;
    for premise in std::mem::take(messages) {
        let (cells, lacking) = lacking(board, &premise).unwrap_or_default();
        let mut seen = Effect::default();
        for cell in cells {
            seen.remove(cell, (lacking & board.digits_seen_by(cell)) - told.removed_from(cell));
            told.remove(cell, lacking);
        }
        let sources = Sources::new(board, cells, seen);
        let is_denial = premise.is(Key::CannotBe) || premise.is(Key::NoneCanBe);
        let asides = sources.asides(board, cells, is_denial.then_some(lacking));
        messages.push(premise);
        if asides.len() <= MOST_CLAUSES {
            messages.extend(asides);
            witnesses |= sources.holders;
        }
    }
    witnesses
}

/// The cells of a premise, and the digits that it says they lack.
fn lacking(board: &Board, premise: &Message) -> Option<(CellSet, DigitSet)> {
    let (all, cells) = (board.layout.digits(), premise.cells()?);
    let digits = || match premise.argument("digits")? {
        Argument::Digits(digits) => Some(digits.iter().copied().collect()),
        _ => None,
    };
    let up_to_limit = |less: u32| match premise.argument("total")? {
        Argument::Totals(limit) => Some(DigitSet::all((limit[0] - less) as usize)),
        _ => None,
    };
    let is = |one, each| premise.is(one) && cells.len() == 1 || premise.is(each);
    let lacking = match () {
        _ if premise.is(Key::CannotBe) || premise.is(Key::NoneCanBe) => digits()?,
        _ if premise.is(Key::MustBe) => all - digits()?,
        _ if is(Key::AtLeast, Key::EachAtLeast) => up_to_limit(1)?,
        _ if is(Key::AtMost, Key::EachAtMost) => all - up_to_limit(0)?,
        _ if is(Key::SeesOtherDigits, Key::OnlyCandidate) => all - board.candidates_in(cells),
        _ => return None,
    };
    Some((cells, lacking))
}

/// The few places in which a reader finds the digits that some cells see.
#[derive(Default)]
struct Sources {
    houses: Vec<(House, DigitSet)>,
    /// Those in a cage that has all the cells.
    in_cage: DigitSet,
    /// The cells that have the rest, which are seen by another cage or a rule.
    others: CellSet,
    holders: CellSet,
}

impl Sources {
    fn new(board: &Board, cells: CellSet, mut seen: Effect) -> Self {
        let (layout, mut sources) = (board.layout, Self::default());
        let cages = layout.cages.iter().filter(|it| it.distinct && cells.is_subset(it.cells));
        let houses = layout.houses.iter().map(|house| (Some(house.name), house.cells));
        // Of those that account for as much, the last is taken: a cage, or else a box.
        let areas: Vec<_> = houses.chain(cages.take(1).map(|cage| (None, cage.cells))).collect();
        while !seen.is_empty() {
            let accounts_for = |area: CellSet| {
                let digits = board.digits_in(area);
                seen.limited_to(|cell| if area.contains(cell) { digits } else { DigitSet::EMPTY })
            };
            let count = |part: &Effect| part.removals.iter().map(|it| it.1.len()).sum::<usize>();
            let parts = areas.iter().map(|&(house, area)| (house, area, accounts_for(area)));
            let best = parts.filter(|it| !it.2.is_empty()).max_by_key(|it| count(&it.2));
            let Some((house, area, part)) = best else { break };
            match house {
                Some(house) => sources.houses.push((house, part.digits())),
                None => sources.in_cage = part.digits(),
            }
            sources.holders |= holders(board, area, part.digits());
            seen = seen.limited_to(|cell| DigitSet::EVERY - part.removed_from(cell));
        }
        for (cell, digits) in seen.removals {
            sources.others |= holders(board, layout.peers[cell], digits);
        }
        sources.holders |= sources.others;
        sources.houses.sort_unstable();
        sources
    }

    /// `named` are the digits that the premise itself lists as missing.
    fn asides(&self, board: &Board, cells: CellSet, named: Option<DigitSet>) -> Vec<Message> {
        let mut groups: Vec<(Vec<House>, DigitSet)> = Vec::new();
        for &(house, digits) in &self.houses {
            match groups.iter_mut().find(|(_, other)| *other == digits) {
                Some((houses, _)) => houses.push(house),
                None => groups.push((vec![house], digits)),
            }
        }
        let clauses = groups.len() + usize::from(!self.in_cage.is_empty()) + self.others.len();
        let key = |digits, [whole, part]: [Key; 2]| {
            if clauses == 1 && named == Some(digits) { whole } else { part }
        };
        let in_houses = |(houses, digits): (Vec<House>, DigitSet)| {
            let key = key(digits, [Key::AlreadyIn, Key::HouseHas]);
            Message::new(key, [Argument::Houses(houses), digits.into()])
        };
        let mut asides: Vec<_> = groups.into_iter().map(in_houses).collect();
        if !self.in_cage.is_empty() {
            let key = key(self.in_cage, [Key::AlreadyInCage, Key::CageHas]);
            asides.push(Message::new(key, [cells.into(), self.in_cage.into()]));
        }
        if !self.others.is_empty() {
            let digits = self.others.iter().map(|cell| (cell, board.digit(cell)));
            asides.push(Message::new(Key::PeersHave, [Argument::Placements(digits.collect())]));
        }
        asides
    }
}

/// For each digit, the first of the cells that holds it.
fn holders(board: &Board, cells: CellSet, digits: DigitSet) -> CellSet {
    digits.iter().filter_map(|it| cells.iter().find(|&cell| board.digit(cell) == it)).collect()
}
