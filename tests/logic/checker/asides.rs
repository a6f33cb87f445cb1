//! The messages that say where in the grid the digits of a premise are.

use super::{Arguments, Reader, Verdict, ensure};
use killer::DigitSet;
use killer::message::{Argument, Message};

impl Reader<'_> {
    /// `None` if the message is no aside.
    pub fn read_aside(&self, message: &Message) -> Option<Verdict> {
        let page = &self.page;
        let has = |cells: &[usize], digits: DigitSet| {
            digits.iter().all(|digit| cells.iter().any(|&cell| page.entries[cell] == digit))
        };
        let premise = || self.premise.as_ref().expect("an aside comes first");
        let is_near = |cells: &[usize]| premise().cells().iter().any(|it| cells.contains(it));
        let in_houses = || {
            let mut houses = message.houses("houses").iter().map(|&it| page.cells_of(&[it]));
            houses.all(|cells| has(&cells, message.digits()) && is_near(&cells))
        };
        let all_see = |digit| {
            let holds = |other: usize| page.entries[other] == digit;
            let sees =
                |cell: usize| (0..page.entries.len()).any(|it| page.sees[cell][it] && holds(it));
            premise().cells().into_iter().all(sees)
        };
        let is_so = match message.key() {
            key if key.starts_with("already_") && message.digits() != premise().digits() => false,
            "house_has" | "already_in" => in_houses(),
            "cage_has" | "already_in_cage" => page.puzzle.cages().iter().any(|cage| {
                let is_theirs = premise().cells().iter().all(|it| cage.cells().contains(it));
                is_theirs && !cage.allows_repeats() && has(cage.cells(), message.digits())
            }),
            "peers_have" => {
                let Argument::Placements(peers) = message.get("placements") else { panic!() };
                let is_seen = |peer: usize| premise().cells().iter().any(|&it| page.sees[it][peer]);
                peers.iter().all(|&(peer, digit)| page.entries[peer] == digit && is_seen(peer))
            }
            _ => return None,
        };
        let is_seen = !message.has("digits") || message.digits().iter().all(all_see);
        Some(ensure(is_so && is_seen, "the digits are not there"))
    }

    /// Whether the message's house or cage has its cells, and its digits elsewhere.
    pub fn is_taken(&self, message: &Message) -> bool {
        let area = match message.key() {
            "taken_in_house" => self.page.cells_of(message.houses("houses")),
            _ => self.page.cells_in(&message.list("cages")),
        };
        let entered: DigitSet = area.iter().map(|&cell| self.page.entries[cell]).collect();
        message.cells().iter().all(|it| area.contains(it))
            && (message.digits() - entered).is_empty()
    }
}
