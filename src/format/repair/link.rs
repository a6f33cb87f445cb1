//! Takes a puzzle's text out of a link, or out of the packed payload that most links carry.

use super::lz_string::{self, Fault};
use crate::Puzzle;
use crate::format::error::{ReadError, Result};
use crate::format::limits::{self, MAX_TEXT};
use crate::format::source::{self, Source, is_blank, offset_in, strip_prefix};
use crate::format::spec::{self, Code, Spec};
use crate::format::syntax::{iss, solo, sudokupad, sudokuwiki};
use percent_encoding::percent_decode_str;

pub const CODE: Code =
    Code { starts, continues: |taken, line| spec::continues_unmarked(taken, line, is_symbol) };

/// How a packed object starts: in JSON, in indented JSON, and in SudokuPad's shortened form.
const PAYLOAD_STARTS: [&str; 4] = ["N4I", "N4K", "N4A", "N4S"];
/// What SudokuPad puts before a payload: of f-puzzles, and of its own.
const FPUZZLES_TAGS: [&str; 2] = ["fpuzzles", "fpuz"];
const SUDOKUPAD_TAGS: [&str; 2] = ["scl", "ctc"];
/// Sites whose links may only name a puzzle that is kept on a server.
const SHORT_LINK_SITES: [&str; 5] =
    ["sudokupad", "f-puzzles", "crackingthecryptic", "tinyurl", "bit.ly"];
/// No short link's id is this long.
const LONGEST_ID: usize = 40;

pub fn starts(line: &str) -> bool {
    let sites = [
        "http://",
        "https://",
        "www.",
        "f-puzzles.com/",
        "sudokupad.app/",
        "sudokumaker.app/",
        "sudokuwiki.org/",
    ];
    (sites.iter().any(|site| strip_prefix(line, site).is_some()) && line.contains('/'))
        || line
            .strip_prefix("scf")
            .or_else(|| untagged(line).map(|(payload, _)| payload))
            .is_some_and(is_payload)
}

fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || "+/=%,.~_-&?:$\\".contains(symbol)
}

fn is_payload(text: &str) -> bool {
    PAYLOAD_STARTS.iter().any(|start| text.starts_with(start))
}

/// The payload with which some text starts, perhaps after a tag, and the format that a tag names.
fn untagged(text: &str) -> Option<(&str, Option<&'static Spec>)> {
    let after = |tags: &[&str]| tags.iter().find_map(|tag| text.strip_prefix(tag));
    let (payload, spec) = match after(&SUDOKUPAD_TAGS) {
        Some(payload) => (payload, Some(&sudokupad::SPEC)),
        None => (after(&FPUZZLES_TAGS).unwrap_or(text), None),
    };
    is_payload(payload).then_some((payload, spec))
}

/// The part of a link that is the puzzle.
enum Content<'a> {
    Packed(&'a str, Option<&'static Spec>),
    Escaped(&'a str, &'static Spec),
}

pub fn holds_puzzle(link: &str) -> bool {
    content(link).is_some() || is_penpa(link)
}

/// Whether a line is the address of some page, and could not be even the start of a puzzle's link.
pub fn is_mere_address(line: &str) -> bool {
    let solvers = ["sudokumaker", "killersudoku.aspx", "Interactive-Sudoku-Solver", "solo.html"];
    starts(line)
        && !holds_puzzle(line)
        && !is_at_short_link_site(line)
        && !PAYLOAD_STARTS.iter().chain(&solvers).any(|part| line.contains(part))
}

fn is_at_short_link_site(address: &str) -> bool {
    SHORT_LINK_SITES.iter().any(|site| address.to_ascii_lowercase().contains(site))
}

fn content(link: &str) -> Option<Content<'_>> {
    let page = link.split(['?', '#']).next().unwrap_or_default().to_ascii_lowercase();
    if let Some(payload) = parameter(link, "load") {
        Some(Content::Packed(payload, None))
    } else if let Some(board) = parameter(link, "bd").filter(|_| page.contains("/killersudoku.")) {
        Some(Content::Escaped(board, &sudokuwiki::SPEC))
    } else if let Some(text) = parameter(link, "q").filter(|text| text.starts_with('.')) {
        Some(Content::Escaped(text, &iss::SPEC))
    } else if let Some((_, id)) = link.split_once('#').filter(|_| page.ends_with("solo.html")) {
        Some(Content::Escaped(id, &solo::SPEC))
    } else {
        // Each player has a place of its own for a payload, in the path, the query or the fragment.
        let places = link.match_indices(['/', '=', '#', '?']).map(|(offset, _)| offset + 1);
        let (payload, spec) =
            [0].into_iter().chain(places).find_map(|offset| untagged(&link[offset..]))?;
        let payload = payload.split(['?', '&', '#']).next().unwrap_or(payload);
        let is_id = offset_in(link, payload) > 0 && payload.len() <= LONGEST_ID;
        (!is_id && !is_penpa(link)).then_some(Content::Packed(payload, spec))
    }
}

fn is_penpa(link: &str) -> bool {
    let address = link.split(['?', '#']).next().unwrap_or_default();
    address.contains("penpa") || ["m=solve&p=", "m=edit&p="].iter().any(|key| link.contains(key))
}

/// Calls `read` with the text in a link, and with its format if the link says which that is.
pub fn open(
    link: Source,
    read: impl FnOnce(Source, Option<&Spec>) -> Result<Puzzle>,
) -> Result<Puzzle> {
    // A sentence may end with a link.
    let text = link.text.trim_end_matches([')', '.', ',', '!']);
    match content(text).ok_or_else(|| refusal(link))? {
        Content::Escaped(part, spec) => read(link.part(part).derive(&unescaped(part)), Some(spec)),
        Content::Packed(part, spec) => {
            let source = link.part(part);
            read(source.derive(&unpack(source.derive(&unescaped(part)))?), spec)
        }
    }
}

/// Why a link has no puzzle that can be read.
fn refusal(link: Source) -> ReadError {
    let text = link.text;
    let address = text.split(['?', '#']).next().unwrap_or_default();
    let page = address.rsplit('/').next().unwrap_or_default();
    if is_penpa(text) {
        link.unsupported(
            text,
            "Penpa+ links are not supported: they draw a puzzle, and do not state its rules",
        )
    } else if parameter(text, "bd").is_some() {
        let page = source::quote(page);
        link.unsupported(
            text,
            format!("the page {page} is not supported; only SudokuWiki's killer is"),
        )
    } else if (text.starts_with("scf") || text.contains("/scf")) && text.len() > 2 * LONGEST_ID {
        link.unsupported(text, "SudokuPad's scf format is not supported; use an scl or fpuz link")
    } else if is_at_short_link_site(address) {
        let cause = "this is a short link, which holds no puzzle but names one on a server; open it \
                     and copy the full link";
        link.fault(text, cause)
    } else {
        let cause = "this link holds no puzzle in a known format; if it is a short link, open it and \
                     copy the full one";
        link.fault(text, cause)
    }
}

/// The value of a query parameter.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let query = link.split('#').next()?.split_once('?')?.1;
    query.split('&').map(source::trim).find_map(|pair| {
        strip_prefix(pair.strip_prefix("amp;").unwrap_or(pair), name)?.strip_prefix('=')
    })
}

fn unescaped(part: &str) -> String {
    // A line may have been wrapped inside an escape.
    let lines = || part.lines().map(source::trim).collect::<String>();
    let joined = if part.contains('%') { lines() } else { part.into() };
    percent_decode_str(&joined).decode_utf8_lossy().into_owned()
}

fn unpack(source: Source) -> Result<String> {
    let text = source.text.trim_end_matches(|symbol| is_blank(symbol) || "=$\\".contains(symbol));
    let is_base64 = |symbol: char| symbol.is_ascii_alphanumeric() || "+/-".contains(symbol);
    if let Some(stray) = text.matches(|symbol| !is_base64(symbol) && !is_blank(symbol)).next() {
        return Err(source.expected(stray, "a Base64 character"));
    }
    // A link that went through a form has spaces for all of its plus signs.
    let space = if text.contains('+') { "" } else { "+" };
    let lines = text.lines().map(|line| source::trim(line).replace(' ', space));
    let payload = lines.collect::<String>().replace(is_blank, "");
    lz_string::unpack(&payload, MAX_TEXT).map_err(|fault| match fault {
        Fault::CutShort => source.fault(source::end_of(text), "the packed puzzle is cut short"),
        Fault::Damaged => source.fault(text, "the packed puzzle is damaged"),
        Fault::TooLong => source.fault(text, format!("once unpacked, {}", limits::too_long())),
    })
}
