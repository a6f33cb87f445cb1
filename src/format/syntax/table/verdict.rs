//! Accepts the one reading of a table that is a Killer, or says which came nearest.

use super::nearness::{self, Nearness};
use super::proposal::{FOR_PART_OF_A_GRID, Form, Proposal};
use super::tokens::{Mark, Tokens};
use super::{list, map};
use crate::format::error::{ReadError, Result};
use crate::format::source::{self, Source};
use crate::format::unknown;
use crate::{Cage, Puzzle};
use std::collections::{BTreeMap, BTreeSet};

pub fn decide<'a>(source: Source, lines: &[&'a str]) -> Result<Proposal<'a>> {
    let tokens = Tokens::new(source, lines)?;
    let mut judge = Judge::default();
    list::propose(&tokens, |proposal| judge.consider(proposal));
    map::propose(&tokens.numbers, Form::Map, |proposal| judge.consider(proposal));
    if let Some(numbers) = tokens.with_dashes_as_zeros() {
        map::propose(&numbers, Form::DashedMap, |proposal| judge.consider(proposal));
    }
    // In a file that is no table, an operator is as likely to be arithmetic in a program.
    if let Some(error) = tokens.other_rule.filter(|_| judge.has_cages()) {
        // JSON that is no table has `true` and signs for reasons of its own.
        let is_other_json = source.text.starts_with('{') && judge.accepted.is_empty();
        return Err(if is_other_json { unknown::text_error(source) } else { error });
    }
    let accepted = judge.decide(source, lines.first().copied().unwrap_or(source.text))?;
    refuse_odd_marks(source, &accepted, &tokens.marks)?;
    Ok(accepted)
}

/// Accepts the only reading that a file has, if it is a Killer.
pub fn confirm<'a>(source: Source, proposal: Proposal<'a>) -> Result<Proposal<'a>> {
    proposal.check().map_err(|miss| miss.into_error(source, &proposal.layout))?;
    Ok(proposal)
}

#[derive(Default)]
struct Judge<'a> {
    /// Readings that are Killers, each with cages that differ from the others'.
    accepted: Vec<(Proposal<'a>, Puzzle)>,
    nearest: Option<(Proposal<'a>, Nearness)>,
}

impl<'a> Judge<'a> {
    fn consider(&mut self, proposal: Proposal<'a>) {
        let nearness = nearness::judge(&proposal);
        let is_exact = nearness == Nearness::Near { wrong_cells: 0, wrong_total: 0 };
        if let Some(Ok(puzzle)) = is_exact.then(|| proposal.check()) {
            let is_same = |other: &[Cage]| other.iter().all(|cage| puzzle.cages().contains(cage));
            if !self.accepted.iter().any(|(_, other)| is_same(other.cages())) {
                self.accepted.push((proposal, puzzle));
            }
        } else if nearness < self.nearest.as_ref().map_or(Nearness::Far, |&(_, it)| it) {
            self.nearest = Some((proposal, nearness));
        }
    }

    fn has_cages(&self) -> bool {
        !self.accepted.is_empty() || self.nearest.is_some()
    }

    fn decide(mut self, source: Source, at: &str) -> Result<Proposal<'a>> {
        if let [(first, _), (second, _), ..] = &self.accepted[..] {
            let (first, second) = (&first.layout, &second.layout);
            let cause = format!(
                "the table is one puzzle if read as {first}, and another as {second}; write each cage as 15: r1c3 r1c4"
            );
            return Err(source.fault(at, cause));
        }
        self.accepted.pop().map(|(proposal, _)| proposal).ok_or_else(|| self.failure(source, at))
    }

    fn failure(self, source: Source, at: &str) -> ReadError {
        match self.nearest {
            Some((Proposal { layout, cages, .. }, Nearness::Partial)) => {
                let cells: usize = cages.iter().map(|cage| cage.cells.len()).sum();
                let cause = format!("the cages cover only {cells} cells, which is part of a grid");
                source.fault(at, format!("read as {layout}, {cause}; {FOR_PART_OF_A_GRID}"))
            }
            nearest => nearest
                .and_then(|(proposal, _)| confirm(source, proposal).err())
                .unwrap_or_else(|| unknown::text_error(source)),
        }
    }
}

/// A word or sign that every cage has is punctuation. One that only some have is a rule of theirs,
/// such as KenKen's operators, unless each cage has a label of its own.
fn refuse_odd_marks(source: Source, table: &Proposal, marks: &[Mark]) -> Result<()> {
    let count = table.cages.len();
    let (start, end) = (table.cages[0].span.0, table.cages[count - 1].span.1);
    let is_list = matches!(table.form, Form::List { .. });
    let counts = |mark: &&Mark| match mark.before {
        _ if table.form == Form::DashedMap && mark.text == "-" => false,
        _ if !is_list => mark.is_sign(),
        before if before == start => mark.is_sign() && mark.is_beside_number || mark.touches_number,
        before if before == end => mark.is_sign() || mark.is_beside_number,
        before => start < before && before < end,
    };
    // What stands between two cages counts for the later, so the first may lack it.
    let mut holders: BTreeMap<&str, (&Mark, BTreeSet<usize>)> = BTreeMap::new();
    for mark in marks.iter().filter(counts) {
        let cage = table.cages.partition_point(|cage| cage.span.1 <= mark.before);
        holders.entry(mark.text).or_insert((mark, BTreeSet::new())).1.insert(cage);
    }
    holders.retain(|_, (_, cages)| !is_list || cages.range(1..count).count() < count - 1);
    let has_labels = holders.values().filter(|(mark, _)| !mark.is_sign()).count() + 1 >= count;
    match holders.values().map(|&(mark, _)| mark).find(|mark| mark.is_sign() || !has_labels) {
        None => Ok(()),
        Some(mark) => {
            let cause = format!(
                "only some cages have {}, so it marks a rule that is not supported",
                source::quote(mark.text)
            );
            Err(source.unsupported(mark.text, cause))
        }
    }
}
