//! Messages: what hints, mistakes and conflicts say, as data and in other languages
//!
//! An entry of killer_hint, killer_check_entries or killer_conflict has parts, which are its
//! messages in order. A message has a KILLER_DEPTH_ kind, a key such as "cannot_be", its sentence,
//! and parts of its own, which are its arguments. An argument has a KILLER_ARGUMENT_ kind, its name
//! as its key, its words, KILLER_LIST_VALUES, and the cells that those words point to as
//! KILLER_LIST_CELLS. Keys and names never change, but later versions may add keys, so fall back on
//! the sentence. The catalogue killer.pot lists them.

use super::arguments;
use super::basics::killer_puzzle;
use super::c_types::{c_char, size_t};
use super::guard;
use super::report::{KILLER_LIST_CELLS, ReportEntry, house_number, killer_report};
use super::status::killer_status;
use crate::Puzzle;
use crate::logic::Technique;
use crate::message::{Argument, Language, Message, Translation, Voice};
use crate::puzzle::CellSet;

const LONGEST_TAG: usize = 64;

/// Where to look, and with what technique. It gives nothing away.
pub const KILLER_DEPTH_NUDGE: i32 = 1;
/// The reasoning, up to its conclusion.
pub const KILLER_DEPTH_REASON: i32 = 2;
/// The conclusion, or what is wrong.
pub const KILLER_DEPTH_ANSWER: i32 = 3;

/// The values are cells.
pub const KILLER_ARGUMENT_CELLS: i32 = 1;
/// The values are cages.
pub const KILLER_ARGUMENT_CAGES: i32 = 2;
/// The values are KILLER_HOUSE_ numbers.
pub const KILLER_ARGUMENT_HOUSES: i32 = 3;
/// The values are digits.
pub const KILLER_ARGUMENT_DIGITS: i32 = 4;
/// The values are sums or differences.
pub const KILLER_ARGUMENT_TOTALS: i32 = 5;
/// The values are the digits of each combination, with a 0 after each.
pub const KILLER_ARGUMENT_COMBINATIONS: i32 = 6;
/// The values are a cell, then its digit, for each.
pub const KILLER_ARGUMENT_PLACEMENTS: i32 = 7;
/// The value is a KILLER_TECHNIQUE_ constant.
pub const KILLER_ARGUMENT_TECHNIQUE: i32 = 8;
/// The values are rules, by index.
pub const KILLER_ARGUMENT_RULES: i32 = 9;

/// The values of an argument.
pub const KILLER_LIST_VALUES: i32 = 6;

/// The parts of an entry, as a report that is valid until `report` is freed. Do not free it. It is
/// NULL if there is no such entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_parts(
    report: *const killer_report,
    entry: size_t,
) -> *const killer_report {
    let parts = |report: &killer_report| Some(&raw const report.entries.get(entry)?.parts);
    unsafe { guard::peek(report, parts) }.unwrap_or_default()
}

/// The key of a message or the name of an argument, valid until the report is freed. It is NULL
/// for any other entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_key(
    report: *const killer_report,
    entry: size_t,
) -> *const c_char {
    let key = |report: &killer_report| Some(report.entries.get(entry)?.key.as_ref()?.as_ptr());
    unsafe { guard::peek(report, key) }.unwrap_or_default()
}

/// Chooses the language of the reports that have messages, by a tag such as "en", "zh-Hans" or
/// "zh_CN.UTF-8". It is English at first, and errors always are. The Chinese is model-translated.
///
/// KILLER_ERROR_BAD_ARGUMENT: there are no messages in that language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_language(
    puzzle: *mut killer_puzzle,
    tag: *const c_char,
    tag_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let tag = String::from_utf8_lossy(arguments::bytes("tag", tag, tag_len, LONGEST_TAG)?);
            handle.solver.set_language(tag.parse::<Language>()?);
            Ok(())
        })
    }
}

/// Takes the words of those reports from a gettext file, in the place of a language. `text` is a
/// translation of killer.pot, in UTF-8 and of at most 1 MiB. A message is found by its msgctxt. One
/// that is missing, empty or fuzzy is said in English. A clone shares the translation.
///
/// KILLER_ERROR_BAD_TEXT: the file is at fault, and the words stay as they were. The message starts
/// with the line, as in "line 12: ".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_set_translation(
    puzzle: *mut killer_puzzle,
    text: *const c_char,
    text_len: size_t,
) -> killer_status {
    unsafe {
        guard::call(puzzle, |handle| {
            let file = arguments::bytes("text", text, text_len, Translation::MAX_BYTES)?;
            handle.solver.set_translation(Translation::from_po(file)?);
            Ok(())
        })
    }
}

impl killer_puzzle {
    pub(super) fn voice(&self) -> Voice<'_> {
        Voice::new(&self.puzzle, self.solver.translation())
    }
}

impl ReportEntry {
    /// Adds messages of one `KILLER_DEPTH_` to the parts.
    pub fn saying(mut self, voice: Voice, depth: i32, messages: &[Message]) -> Self {
        for message in messages {
            let mut part = Self::new(depth, &message.sentence(voice.puzzle, voice.translation))
                .keyed(message.key());
            let arguments = message.arguments().map(|(name, it)| argument(voice, it).keyed(name));
            part.parts.entries.extend(arguments);
            self.parts.entries.push(part);
        }
        self
    }

    fn keyed(mut self, key: &str) -> Self {
        self.key = Some(guard::c_text(key));
        self
    }
}

fn argument(voice: Voice, argument: &Argument) -> ReportEntry {
    let digits = |digits: &[u8]| digits.iter().map(|&digit| usize::from(digit)).collect::<Vec<_>>();
    let (kind, values) = match argument {
        Argument::Cells(cells) => (KILLER_ARGUMENT_CELLS, cells.clone()),
        Argument::Cages(cages) => (KILLER_ARGUMENT_CAGES, cages.clone()),
        Argument::Rules(rules) => (KILLER_ARGUMENT_RULES, rules.clone()),
        Argument::Houses(houses) => {
            (KILLER_ARGUMENT_HOUSES, houses.iter().copied().map(house_number).collect())
        }
        Argument::Digits(own) => (KILLER_ARGUMENT_DIGITS, digits(own)),
        Argument::Totals(totals) => {
            (KILLER_ARGUMENT_TOTALS, totals.iter().map(|&it| it as usize).collect())
        }
        Argument::Combinations(ways) => (
            KILLER_ARGUMENT_COMBINATIONS,
            ways.iter().flat_map(|way| digits(way).into_iter().chain([0])).collect(),
        ),
        Argument::Placements(pairs) => (
            KILLER_ARGUMENT_PLACEMENTS,
            pairs.iter().flat_map(|&(cell, digit)| [cell, digit.into()]).collect(),
        ),
        Argument::Technique(term) => {
            let named = Technique::ALL.iter().filter(|it| it.name() == term.key());
            (KILLER_ARGUMENT_TECHNIQUE, named.map(|&it| it as usize).collect())
        }
    };
    ReportEntry::new(kind, &voice.argument(argument, ""))
        .with(KILLER_LIST_VALUES, values)
        .with(KILLER_LIST_CELLS, cells_of(argument, voice.puzzle))
}

fn cells_of(argument: &Argument, puzzle: &Puzzle) -> CellSet {
    match argument {
        Argument::Cells(cells) => cells.iter().copied().collect(),
        Argument::Placements(pairs) => pairs.iter().map(|&(cell, _)| cell).collect(),
        Argument::Cages(cages) => {
            cages.iter().flat_map(|&it| puzzle.cages()[it].cell_set()).collect()
        }
        Argument::Rules(rules) => {
            rules.iter().flat_map(|&it| puzzle.rules()[it].cell_set()).collect()
        }
        Argument::Houses(houses) => {
            let named = puzzle.house_sets().filter(|(it, _)| houses.contains(it));
            named.flat_map(|(_, cells)| cells).collect()
        }
        Argument::Digits(_)
        | Argument::Totals(_)
        | Argument::Combinations(_)
        | Argument::Technique(_) => CellSet::EMPTY,
    }
}
