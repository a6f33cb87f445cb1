//! Reports
//!
//! Conflicts, broken rules, hints, notes and repairs all come back as a report: a list of entries,
//! each with a kind, a text, and lists of numbers for an app to highlight or translate.

use super::c_types::{c_char, size_t};
use super::guard;
use crate::{House, Puzzle};
use std::ffi::CString;

/// A list of entries that never changes. Free it with killer_report_free.
pub struct killer_report {
    pub(super) entries: Vec<ReportEntry>,
}

impl killer_report {
    pub(super) fn create(entries: impl IntoIterator<Item = ReportEntry>) -> *mut Self {
        let entries = entries.into_iter().collect();
        guard::create(|| Some(Self { entries }))
    }
}

pub(super) struct ReportEntry {
    kind: i32,
    text: CString,
    lists: Vec<(i32, Vec<i32>)>,
    pub key: Option<CString>,
    pub parts: killer_report,
    pub puzzle: Option<Box<Puzzle>>,
}

impl ReportEntry {
    pub fn new(kind: i32, text: &str) -> Self {
        let parts = killer_report { entries: Vec::new() };
        Self { kind, text: guard::c_text(text), lists: Vec::new(), key: None, parts, puzzle: None }
    }

    /// Adds the list that a `KILLER_LIST_` constant names.
    pub fn with(self, list: i32, numbers: impl IntoIterator<Item = usize>) -> Self {
        self.with_signed(list, numbers.into_iter().map(|number| number as i32).collect())
    }

    pub fn with_signed(mut self, list: i32, numbers: Vec<i32>) -> Self {
        self.lists.push((list, numbers));
        self
    }

    pub fn with_houses(self, houses: impl IntoIterator<Item = House>) -> Self {
        self.with(KILLER_LIST_HOUSES, houses.into_iter().map(house_number))
    }
}

pub(super) fn house_number(house: House) -> usize {
    match house {
        House::Row(index) => KILLER_HOUSE_ROW as usize + index,
        House::Column(index) => KILLER_HOUSE_COLUMN as usize + index,
        House::Box(index) => KILLER_HOUSE_BOX as usize + index,
        House::MainDiagonal => KILLER_HOUSE_MAIN_DIAGONAL as usize,
        House::AntiDiagonal => KILLER_HOUSE_ANTI_DIAGONAL as usize,
        House::Extra(index) => KILLER_HOUSE_EXTRA as usize + index,
        House::DisjointGroup(index) => KILLER_HOUSE_DISJOINT_GROUP as usize + index,
    }
}

/// The cells that an entry is about.
pub const KILLER_LIST_CELLS: i32 = 0;
/// The cages that an entry is about.
pub const KILLER_LIST_CAGES: i32 = 1;
/// The houses that an entry is about, as KILLER_HOUSE_ numbers. Later versions may add kinds of
/// house, each starting at a multiple of 100.
pub const KILLER_LIST_HOUSES: i32 = 2;
/// The digits that a step places: a cell, then its digit, for each.
pub const KILLER_LIST_PLACEMENTS: i32 = 3;
/// The digits that a step rules out: a cell, then a digit, for each.
pub const KILLER_LIST_ELIMINATIONS: i32 = 4;
/// Where a text is at fault: a line and then a column, from 1. Columns count characters.
pub const KILLER_LIST_PLACE: i32 = 5;
/// The rules that an entry is about, by their indices for killer_get_rule.
pub const KILLER_LIST_RULES: i32 = 8;

/// Row i, from 0, is KILLER_HOUSE_ROW + i.
pub const KILLER_HOUSE_ROW: i32 = 0;
/// Column i, from 0, is KILLER_HOUSE_COLUMN + i.
pub const KILLER_HOUSE_COLUMN: i32 = 100;
/// Box or region i, from 0, is KILLER_HOUSE_BOX + i.
pub const KILLER_HOUSE_BOX: i32 = 200;
/// The diagonal from the top left.
pub const KILLER_HOUSE_MAIN_DIAGONAL: i32 = 300;
/// The diagonal from the bottom left.
pub const KILLER_HOUSE_ANTI_DIAGONAL: i32 = 301;
/// Extra house i, from 0, is KILLER_HOUSE_EXTRA + i. Those are the houses of KILLER_RULE_HOUSE and the
/// windows of KILLER_RULE_WINDOKU, in the order of the rules. The windows are in reading order.
pub const KILLER_HOUSE_EXTRA: i32 = 400;
/// The cells at place i of each box, from 0 in reading order, are KILLER_HOUSE_DISJOINT_GROUP + i.
pub const KILLER_HOUSE_DISJOINT_GROUP: i32 = 500;

/// The number of entries.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_count(report: *const killer_report) -> size_t {
    unsafe { guard::peek(report, |report| report.entries.len()) }
}

/// The kind of an entry, from among those that the call which made the report describes; later
/// versions may add kinds. It is 0 if there is no such entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_kind(report: *const killer_report, entry: size_t) -> i32 {
    unsafe { guard::peek(report, |report| report.entries.get(entry).map_or(0, |entry| entry.kind)) }
}

/// An entry's sentence, valid until the report is freed. It is NULL if there is no such entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_text(
    report: *const killer_report,
    entry: size_t,
) -> *const c_char {
    let text = |report: &killer_report| Some(report.entries.get(entry)?.text.as_ptr());
    unsafe { guard::peek(report, text) }.unwrap_or_default()
}

/// One of an entry's lists, named by a KILLER_LIST_ constant and valid until the report is freed.
/// *length receives its size. An empty list, or one that does not exist, is NULL with a size of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_list(
    report: *const killer_report,
    entry: size_t,
    list: i32,
    length: *mut size_t,
) -> *const i32 {
    let find = |report: &killer_report| {
        let mut lists = report.entries.get(entry)?.lists.iter();
        let (_, numbers) = lists.find(|(name, numbers)| *name == list && !numbers.is_empty())?;
        Some((numbers.as_ptr(), numbers.len()))
    };
    if length.is_null() {
        return std::ptr::null();
    }
    let (numbers, count) = unsafe { guard::peek(report, find) }.unwrap_or_default();
    unsafe { length.write(count) };
    numbers
}

/// Frees a report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn killer_report_free(report: *mut killer_report) {
    unsafe { guard::free(report) }
}
