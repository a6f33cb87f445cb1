//! The errors for a file in no known format: what it seems to be, and what can be read instead.

use super::error::ReadError;
use super::prose;
use super::source::{self, Source};
use super::syntax::table;

const WHAT_IS_READ: &str = "what can be read is a cage a line (15: r1c3 r1c4), JSON with \"cages\", \
    a letter map, a whole table of cages, a forum's 3x3::k: or SumoCue line, and the links and codes \
    of SudokuPad, f-puzzles, Sudoku Maker, ISS, SudokuWiki and Solo";

/// The error for text that no reader can make a puzzle of.
pub fn text_error(body: Source) -> ReadError {
    let mut lines = source::lines(body.text);
    let line = lines.clone().find(|line| !prose::is_remark(line)).or_else(|| lines.next());
    let line = line.unwrap_or(body.text);
    let (at, found) = match kind_of_text(body.text) {
        Some(kind) => (body.text, format!(", found what seems to be {kind}")),
        None => (line, format!(", or # before a note, found {}", source::quote(line))),
    };
    body.fault(at, format!("expected a puzzle in a known format{found}; {WHAT_IS_READ}"))
}

fn kind_of_text(text: &str) -> Option<&'static str> {
    let lines = || source::lines(text);
    let is_border = |line: &str| prose::is_ruling(line) && line.contains(['+', '┼']);
    let is_statement = |line: &str| {
        line.ends_with(");")
            || line.ends_with(").")
            || ["def ", "import ", "/*"].iter().any(|start| line.starts_with(start))
    };
    if text.contains("</") && text.contains('>') {
        Some("XML or HTML")
    } else if text.starts_with(['{', '[']) && text.contains("\":") {
        Some("another program's JSON")
    } else if lines().any(is_statement) {
        Some("a program's source code")
    } else if lines().filter(|line| is_border(line)).nth(1).is_some() {
        Some("a drawing of a grid")
    } else {
        let kind = "a list of numbers, but no reading of these numbers as cages covers a grid";
        (table::SPEC.claims)(text).then_some(kind)
    }
}

/// Why a file is no text at all, judged by its first line. Bytes that are not UTF-8 are NULs here.
pub fn binary_cause(first_line: &str) -> Option<&'static str> {
    let starts = |signatures: &[&str]| signatures.iter().any(|it| first_line.starts_with(it));
    let is_webp = starts(&["RIFF"]) && first_line.contains("WEBP");
    let is_jpeg = starts(&["\0\0\0"]) && ["JFIF", "Exif"].iter().any(|it| first_line.contains(it));
    // NULs alone are text in another encoding, and tabs, form feeds and escapes occur in text.
    let is_binary = |symbol: &char| matches!(symbol, '\u{1}'..='\u{8}' | '\u{e}'..='\u{19}');
    if starts(&["\0PNG", "GIF87a", "GIF89a", "%PDF-"]) || is_webp || is_jpeg {
        Some("this is a picture or a PDF, and not text; type its cages, a line each: 15: r1c3 r1c4")
    } else if starts(&["PK\u{3}\u{4}", "\0\0\u{11}"]) {
        Some(
            "this is a spreadsheet, a document or a ZIP archive, and not text; save a spreadsheet \
             as CSV and a document as plain text, or unpack an archive",
        )
    } else {
        let cause = "this is a binary file, and not text; if it is compressed, unpack it first";
        first_line.chars().take(32).filter(is_binary).nth(1).map(|_| cause)
    }
}
