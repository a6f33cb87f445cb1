//! Signs between cages. ISS knows only groups of cells: `=` is an `EqualSum`, and `>` is an `Or` with
//! a `Sum` for each amount by which one group may exceed the other.

use super::cells::{self, Cell, read_cells};
use crate::format::error::{ReadError, Result};
use crate::format::scanner::Scanner;
use crate::format::source::Source;
use crate::puzzle::adjacency::beside;
use crate::puzzle::{CellSet, sum_range};
use crate::{Cage, Puzzle, Rule, RuleKind};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Groups of cells with the same total.
pub struct EqualSum<'a>(Vec<Vec<Cell<'a>>>);

impl<'a> EqualSum<'a> {
    pub fn read(at: &str, scanner: &mut Scanner<'a>) -> Result<Self> {
        let mut groups = vec![read_cells(scanner)?];
        while scanner.eat("~-") {
            groups.push(read_cells(scanner)?);
            if groups.len() > Puzzle::MAX_CELLS {
                return Err(Self::refusal(scanner.source, at));
            }
        }
        Ok(Self(groups))
    }

    /// Enough signs to join all the groups.
    pub fn signs(self, source: Source, at: &str, puzzle: &Puzzle) -> Result<Vec<Rule>> {
        let groups = self.0.iter().map(|group| cells::indices(source, group, puzzle.side()));
        let mut joined: Vec<Vec<usize>> = groups.collect::<Result<_>>()?;
        let (mut rest, mut signs) = (joined.split_off(1), Vec::new());
        while let Some(group) = joined.pop() {
            for other in std::mem::take(&mut rest) {
                let sign = sign_between(RuleKind::CageEqual, &group, &other, puzzle);
                if sign.is_some() { &mut joined } else { &mut rest }.push(other);
                signs.extend(sign);
            }
        }
        if rest.is_empty() { Ok(signs) } else { Err(Self::refusal(source, at)) }
    }

    fn refusal(source: Source, at: &str) -> ReadError {
        source
            .unsupported(at, "an EqualSum is not supported, unless its parts are cages that touch")
    }
}

/// One group of cells, less another, is one of some amounts.
pub struct GreaterSum<'a> {
    /// Each cell, with whether it is in the first group.
    terms: Vec<(Cell<'a>, bool)>,
    amounts: BTreeSet<u16>,
}

impl<'a> GreaterSum<'a> {
    pub fn read(at: &str, scanner: &mut Scanner<'a>) -> Result<Self> {
        let mut sums = Self { terms: Vec::new(), amounts: BTreeSet::new() };
        while !scanner.eat(".End") {
            sums.read_sum(scanner).ok_or_else(|| Self::refusal(scanner.source, at))?;
        }
        Ok(sums)
    }

    /// Takes in a `Sum`, if it differs from the earlier ones only in its amount.
    fn read_sum(&mut self, scanner: &mut Scanner<'a>) -> Option<()> {
        scanner.expect(".Sum~").ok()?;
        self.amounts.insert(scanner.number("a sum").ok()?);
        scanner.expect("_=").ok()?;
        let next_sign =
            || scanner.eat("_1").then_some(true).or_else(|| scanner.eat("_-1").then_some(false));
        let signs: Vec<bool> = std::iter::from_fn(next_sign).take(Puzzle::MAX_CELLS).collect();
        let cells = read_cells(scanner).ok().filter(|cells| cells.len() == signs.len())?;
        let terms: Vec<_> = cells.into_iter().zip(signs).collect();
        let unplaced = |&((_, cell), is_added): &(Cell, bool)| (cell, is_added);
        let is_alike =
            self.terms.is_empty() || self.terms.iter().map(unplaced).eq(terms.iter().map(unplaced));
        self.terms = terms;
        is_alike.then_some(())
    }

    pub fn sign(self, source: Source, at: &str, puzzle: &Puzzle) -> Result<Rule> {
        let group = |is_first| {
            let cells = self.terms.iter().filter(|&&(_, is_added)| is_added == is_first);
            cells
                .map(|(cell, _)| cells::index(source, cell, puzzle.side()))
                .collect::<Result<Vec<_>>>()
        };
        let is_exact = |sign: &Rule| {
            !self.amounts.contains(&0) && amounts(sign, puzzle).all(|it| self.amounts.contains(&it))
        };
        let sign = sign_between(RuleKind::CageGreater, &group(true)?, &group(false)?, puzzle);
        sign.filter(is_exact).ok_or_else(|| Self::refusal(source, at))
    }

    fn refusal(source: Source, at: &str) -> ReadError {
        let cause = "the rule \"Or\" is not supported, unless its Sums say that a cage totals more than one that it touches";
        source.unsupported(at, cause)
    }
}

/// The sign between two groups, if they are cages that touch. It stands at their first cells if it can.
fn sign_between(
    kind: RuleKind,
    first: &[usize],
    second: &[usize],
    puzzle: &Puzzle,
) -> Option<Rule> {
    let is_cage = |group: &[usize], cell| {
        let cage = puzzle.cage_at(cell).map(|index| &puzzle.cages()[index]);
        let cells: CellSet = group.iter().copied().collect();
        cage.is_some_and(|cage| cage.cell_set() == cells && cells.len() == group.len())
    };
    let mut pairs = first.iter().flat_map(|&one| second.iter().map(move |&other| [one, other]));
    let is_sign = |&[one, other]: &[usize; 2]| {
        beside(one, puzzle.side()).any(|cell| cell == other)
            && is_cage(first, one)
            && is_cage(second, other)
    };
    pairs.find(is_sign).map(|cells| Rule::new(kind, cells))
}

fn cages<'a>(sign: &Rule, puzzle: &'a Puzzle) -> [&'a Cage; 2] {
    puzzle.cages_of_sign(sign).expect("a sign has its two cages").map(|it| &puzzle.cages()[it])
}

/// By how much the first cage may exceed the second. There is always one, if only to be impossible.
fn amounts(sign: &Rule, puzzle: &Puzzle) -> RangeInclusive<u16> {
    let [first, second] = cages(sign, puzzle).map(|cage| match cage.sum() {
        Some(sum) => sum..=sum,
        None => sum_range(cage.cells().len(), puzzle.side(), cage.allows_repeats()),
    });
    let excess = |more: &u32, less: &u32| more.saturating_sub(*less).max(1) as u16;
    excess(first.start(), second.end())..=excess(first.end(), second.start())
}

/// `None` if the cages share a cell, which an item may not list twice.
pub fn write(sign: &Rule, puzzle: &Puzzle) -> Option<String> {
    let cages = cages(sign, puzzle);
    if cages[0].cell_set().meets(cages[1].cell_set()) {
        return None;
    }
    let [first, second] = [0, 1].map(|index| {
        let own = sign.cells()[index];
        let others = cages[index].cell_set() - CellSet::only(own);
        cells::parts([own].into_iter().chain(others), puzzle.side())
    });
    if sign.kind() == RuleKind::CageEqual {
        return Some(format!(".EqualSum{first}~-{second}"));
    }
    let weights = "_1".repeat(cages[0].cells().len()) + &"_-1".repeat(cages[1].cells().len());
    let sums =
        amounts(sign, puzzle).map(|amount| format!(".Sum~{amount}_={weights}{first}{second}"));
    Some(format!(".Or{}.End", sums.collect::<String>()))
}
