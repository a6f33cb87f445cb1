//! The messages of a repair.

use super::amendment::Amendment;
use super::change::{Change, Move, Number};
use crate::generate::swaps::total;
use crate::message::{Argument, Key, Message, Voice, caveat};
use crate::puzzle::CellSet;
use crate::solver::plain_cause;
use crate::{Puzzle, RuleKind, Verdict};

pub fn verdict(
    voice: Voice,
    verdict: &Verdict,
    differing: &[usize],
    has_fix: bool,
    is_complete: bool,
) -> String {
    let caveat = caveat(voice.puzzle);
    match verdict {
        Verdict::Unique(_) => voice.clause(&nothing_to_repair(voice.puzzle)),
        Verdict::Multiple(..) => {
            let key = if is_complete { Key::RepairSeveral } else { Key::RepairSeveralAtLeast };
            let several = Message::new(key, [Argument::Cells(differing.into())]);
            voice.clauses(&Vec::from_iter([several].into_iter().chain(caveat)))
        }
        Verdict::None(_) => {
            let doubt = match (has_fix, is_complete) {
                (true, true) => None,
                (true, false) => Some(Key::RepairCutShort),
                (false, true) => Some(Key::RepairNotFound),
                (false, false) => Some(Key::RepairNotFoundInTime),
            };
            let doubt = doubt.map(|key| Message::new(key, []));
            let add =
                |text: String, more| voice.phrase(Key::Clauses, &[&text, &voice.clause(more)]);
            caveat.iter().chain(&doubt).fold(plain_cause(voice), add)
        }
    }
}

/// The others give the sum of a cage that was left out, so only its cells show the slip.
fn nothing_to_repair(draft: &Puzzle) -> Message {
    let all = CellSet::all(draft.cell_count());
    let uncaged = draft.cages().iter().fold(all, |rest, cage| rest - cage.cell_set());
    if (1..=draft.side()).contains(&uncaged.len()) {
        return Message::new(Key::RepairNeedlessButUncaged, [uncaged.into()]);
    }
    Message::new(Key::RepairNeedless, [])
}

pub fn change(change: Change, draft: &Puzzle, solution: &[u8]) -> Message {
    let sum_of = |cells| Argument::Totals(vec![total(cells, solution)]);
    let cells = change.cells(draft);
    match change {
        Change::State(Number::Sum(cage)) => {
            let has_sum = draft.cages()[cage].sum().is_some();
            let key = if has_sum { Key::RepairChangeSum } else { Key::RepairGiveSum };
            Message::new(key, [Argument::cage(cage), sum_of(cells)])
        }
        Change::State(Number::Given(cell)) => {
            let new = Argument::digit(solution[cell]);
            match draft.givens()[cell] {
                0 => Message::new(Key::RepairAddGiven, [cells.into(), new]),
                old => {
                    Message::new(Key::RepairChangeGiven, [cells.into(), Argument::digit(old), new])
                }
            }
        }
        Change::Split { cage, part } => {
            let (cage, rest) = (Argument::cage(cage), change.footprint(draft) - part);
            Message::new(
                Key::RepairSplit,
                [cage, part.into(), sum_of(part), rest.into(), sum_of(rest)],
            )
        }
        Change::Enclose(cells) => Message::new(Key::RepairAddCage, [cells.into(), sum_of(cells)]),
        Change::Move(moved) => movement(moved),
        Change::Amend(amended) => amendment(amended, draft),
        Change::Remove(rule) => Message::new(Key::RepairRemoveRule, [Argument::rule(rule)]),
    }
}

fn movement(Move { cells, from, to }: Move) -> Message {
    let (cells, target) = (cells.into(), Argument::Cages(to.into_iter().collect()));
    match (from.map(Argument::cage), to) {
        (Some(from), Some(_)) => Message::new(Key::RepairMoveCells, [cells, from, target]),
        (Some(from), None) => Message::new(Key::RepairTakeCells, [cells, from]),
        (None, _) => Message::new(Key::RepairAddCells, [cells, target]),
    }
}

fn amendment(amendment: Amendment, draft: &Puzzle) -> Message {
    let (rule, new) = (Argument::rule(amendment.rule), amendment.apply(draft));
    if let Some((typed, meant)) = amendment.numbers(draft) {
        let [typed, meant] = [typed, meant].map(|number| Argument::Totals(vec![number]));
        return Message::new(Key::RepairRenumberRule, [rule, typed, meant]);
    }
    let key = match new.kind() {
        kind if kind == draft.rules()[amendment.rule].kind() => Key::RepairTurnRule,
        RuleKind::CageGreater => {
            return Message::new(Key::RepairToGreater, [rule, Argument::cell(new.cells()[0])]);
        }
        RuleKind::CageEqual => Key::RepairToEqual,
        RuleKind::Odd => Key::RepairToOdd,
        RuleKind::Even => Key::RepairToEven,
        RuleKind::Minimum => Key::RepairToMinimum,
        RuleKind::Maximum => Key::RepairToMaximum,
        RuleKind::X => Key::RepairToX,
        RuleKind::V => Key::RepairToV,
        RuleKind::WhiteDot => Key::RepairToWhiteDot,
        RuleKind::BlackDot => Key::RepairToBlackDot,
        kind => unreachable!("no amendment makes a rule {kind}"),
    };
    Message::new(key, [rule])
}
