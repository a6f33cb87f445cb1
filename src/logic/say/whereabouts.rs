//! Says where the digits are that a premise rules out, for a player who keeps no pencil marks.

use super::sum::name_whole_cages;
use super::text::alike;
use crate::logic::board::{Board, Effect, Layout};
use crate::message::{Argument, Key, Message};
use crate::puzzle::CellSet;
use crate::{DigitSet, House};

/// A longer aside is harder to read than the grid.
const MOST_CLAUSES: usize = 4;

/// Says where the digits are for each premise that rests on the grid, unless the hint has `told`
/// the reader of them already. Returns the cells that hold those digits.
pub fn locate(board: &Board, told: &mut Effect, messages: &mut Vec<Message>) -> CellSet {
    let mut witnesses = CellSet::EMPTY;
    for mut premise in std::mem::take(messages) {
        let Some((cells, mut lacking)) = lacking(board, &premise) else {
            messages.push(premise);
            continue;
        };
        let earlier = told.clone();
        cells.iter().for_each(|cell| told.remove(cell, lacking));
        if premise.is(Key::NoneCanBe) || premise.is(Key::NeitherCanBe) {
            witnesses |= say_taken(board, cells, &mut lacking, messages);
            if lacking.is_empty() {
                continue;
            }
            premise = premise.with("digits", lacking.into());
        }
        let named = is_denial(&premise).then_some(lacking);
        for (premise, cells, digits) in by_what_is_seen(board, &earlier, premise, (cells, lacking))
        {
            let sources = Sources::new(board, cells, digits);
            let asides = sources.asides(board, cells, named);
            messages.push(premise);
            if asides.len() <= MOST_CLAUSES {
                messages.extend(asides);
                witnesses |= sources.holders;
            }
        }
    }
    lead_with_taken(messages);
    witnesses
}

/// An aside must be true of every cell of its premise, so the premise is divided among cells that
/// see different ones of its digits. Each part comes with its cells, and the digits to point out.
fn by_what_is_seen(
    board: &Board,
    told: &Effect,
    premise: Message,
    (cells, lacking): (CellSet, DigitSet),
) -> Vec<(Message, CellSet, DigitSet)> {
    let seen = |cell| lacking & board.digits_seen_by(cell);
    let untold = |cells: CellSet| {
        cells.iter().fold(DigitSet::EMPTY, |all, it| all | (seen(it) - told.removed_from(it)))
    };
    let news = untold(cells);
    let groups = alike(cells.iter().map(|cell| (cell, seen(cell) & news)));
    let part = |(own, _): (CellSet, DigitSet)| {
        let part = match is_denial(&premise) {
            true => Message::new(Key::CannotBe, [own.into(), lacking.into()]),
            false => premise.clone().with("cells", own.into()),
        };
        (part, own, untold(own))
    };
    match groups.len() {
        1 => vec![(premise, cells, news)],
        _ if is_denial(&premise) || premise.is(Key::MustBe) => {
            groups.into_iter().map(part).collect()
        }
        _ => vec![(premise, cells, DigitSet::EMPTY)],
    }
}

fn is_denial(premise: &Message) -> bool {
    [Key::CannotBe, Key::NeitherCanBe, Key::NoneCanBe].into_iter().any(|key| premise.is(key))
}

#[derive(Clone, Copy)]
enum Area {
    House(House),
    Cage(usize),
}

/// Every house, and then a cage that has all the cells. Of several that do as well the last is
/// taken, since a cage or a box is the nearest.
fn areas(layout: &Layout, cells: CellSet) -> Vec<(Area, CellSet)> {
    let cage = layout.cages.iter().position(|it| it.distinct && cells.is_subset(it.cells));
    let houses = layout.houses.iter().map(|house| (Area::House(house.name), house.cells));
    houses.chain(cage.map(|cage| (Area::Cage(cage), layout.cages[cage].cells))).collect()
}

/// "Box 7 already has 2 and 3", for as many of the digits as an area with all the cells has. Those
/// leave `digits`, and the cells that hold them are returned.
fn say_taken(
    board: &Board,
    cells: CellSet,
    digits: &mut DigitSet,
    messages: &mut Vec<Message>,
) -> CellSet {
    let (mut around, mut witnesses) = (areas(board.layout, cells), CellSet::EMPTY);
    let names =
        |cage| messages.iter().any(|it| it.argument("cages") == Some(&Argument::cage(cage)));
    around.retain(|&(name, area)| match name {
        Area::House(_) => cells.is_subset(area),
        // It is called only "the cage".
        Area::Cage(cage) => names(cage),
    });
    loop {
        let parts =
            around.iter().map(|&(name, area)| (name, area, *digits & board.digits_in(area)));
        let best = parts.filter(|it| !it.2.is_empty()).max_by_key(|it| it.2.len());
        let Some((name, area, taken)) = best else { return witnesses };
        let (key, name) = match name {
            Area::House(house) => (Key::TakenInHouse, house.into()),
            Area::Cage(cage) => (Key::TakenInCage, Argument::cage(cage)),
        };
        messages.push(Message::new(key, [name, taken.into(), cells.into()]));
        witnesses |= holders(board, area, taken);
        *digits -= taken;
    }
}

/// Makes "Take the 5-cage. Box 7 already has 2. That leaves 1+4" into "Box 7 already has 2, so the
/// 5-cage must be 1+4".
fn lead_with_taken(messages: &mut Vec<Message>) {
    for first in 0..messages.len() {
        let taken = messages[first + 1..].iter().take_while(|it| it.is_taken()).count();
        let is_all = messages.get(first + taken + 1).is_some_and(|it| it.is(Key::CombinationsLeft));
        if is_all && messages[first].is(Key::CageIs) {
            messages[first..=first + taken].rotate_left(1);
        }
    }
    name_whole_cages(messages, Key::CombinationsLeft);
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
        _ if is_denial(premise) => digits()?,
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
    fn new(board: &Board, cells: CellSet, digits: DigitSet) -> Self {
        let mut seen = Effect::default();
        cells.iter().for_each(|cell| seen.remove(cell, digits));
        let (layout, mut sources) = (board.layout, Self::default());
        let areas = areas(layout, cells);
        while !seen.is_empty() {
            let accounts_for = |area: CellSet| {
                let digits = board.digits_in(area);
                seen.limited_to(|cell| if area.contains(cell) { digits } else { DigitSet::EMPTY })
            };
            let count = |part: &Effect| part.removals.iter().map(|it| it.1.len()).sum::<usize>();
            let parts = areas.iter().map(|&(name, area)| (name, area, accounts_for(area)));
            let best = parts.filter(|it| !it.2.is_empty()).max_by_key(|it| count(&it.2));
            let Some((name, area, part)) = best else { break };
            match name {
                Area::House(house) => sources.houses.push((house, part.digits())),
                Area::Cage(_) => sources.in_cage = part.digits(),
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
