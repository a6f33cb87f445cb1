//! Finds a puzzle that is pasted as one line, alone or among words.

use crate::format::repair::{self, link};
use crate::format::source::{is_blank, offset_in, trim};
use crate::format::spec::Code;
use crate::format::syntax::{arrows, classic, iss};
use crate::format::{known, prose, settings};

/// How far into a line of words a code may start.
const LONGEST_LEAD: usize = 400;

/// The kind of code with which a trimmed line starts, perhaps inside quotes or tags.
pub fn at_start(line: &str) -> Option<Code> {
    let start = repair::unopened(line);
    [link::CODE].into_iter().chain(known::codes()).find(|code| (code.starts)(start))
}

/// A code in a trimmed line, and where it starts.
pub fn find(line: &str) -> Option<(usize, Code)> {
    if let Some(code) = at_start(line) {
        return Some((0, code));
    }
    if settings::key_of(line).is_some() {
        return None;
    }
    let ends_lead = |symbol| is_blank(symbol) || ":(]/".contains(symbol);
    let cuts = line.match_indices(ends_lead).map(|(offset, mark)| offset + mark.len());
    cuts.take_while(|&offset| offset <= LONGEST_LEAD).find_map(|offset| {
        let (lead, rest) = (trim(&line[..offset]), trim(&line[offset..]));
        // A mere address, such as a signature's, is part of the words.
        let is_whole = |_: &Code| !link::starts(repair::unopened(rest)) || link::holds_puzzle(rest);
        let is_lead = |_: &Code| {
            let is_words = prose::is_remark(lead) || !lead.contains(char::is_alphanumeric);
            is_words && !lead.contains('#')
        };
        let code = at_start(rest)
            .filter(|_| !rest.starts_with('.') || rest.contains('~'))
            .filter(is_lead)
            .filter(is_whole)?;
        Some((offset_in(line, rest), code))
    })
}

/// Whether a trimmed line is more of a code, of which `taken` has been seen.
pub fn continues(code: Code, taken: &str, line: &str) -> bool {
    // Each item of ISS text starts as the whole does, alone or in a link.
    let is_iss = || {
        (iss::SPEC.claims)(repair::unopened(taken))
            || ["?q=", "&q="].iter().any(|key| taken.contains(key))
    };
    let is_new = at_start(line).is_some() && !(line.starts_with('.') && is_iss());
    let has_ended = repair::without_sequel(taken).len() < taken.len();
    !is_new && !has_ended && (code.continues)(taken, repair::unclosed(line))
}

/// Whether a trimmed line is a whole classic Sudoku or arrow string.
pub fn is_grid_line(line: &str) -> bool {
    let bare = repair::unquoted(line);
    classic::row_cells(bare).or_else(|| arrows::row_cells(bare)) == Some(classic::CELLS)
}
