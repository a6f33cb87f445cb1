//! Takes off what pasting has put around one puzzle: words, quotes, a link, packing.

pub mod link;
mod lz_string;
mod page;
mod quotes;

pub use page::Page;
pub use quotes::{unclosed, unopened, unquoted, without_sequel};

use super::error::Result;
use super::json_text::Nesting;
use super::source::{self, Source};
use super::spec::Spec;
use crate::Puzzle;

/// Calls `read` with the puzzle's own text, and with its format if a link says which that is.
pub fn unwrap(
    body: Source,
    read: impl FnOnce(Source, Option<&Spec>) -> Result<Puzzle>,
) -> Result<Puzzle> {
    if let Some(joined) = rejoined_json(body.text) {
        return read(body.derive(&joined), None);
    }
    let bare = body.part(unquoted(body.text));
    if link::starts(bare.text) { link::open(bare, read) } else { read(bare, None) }
}

/// JSON as one line, if it was cut at a fixed width and that fell inside a word or a string.
fn rejoined_json(text: &str) -> Option<String> {
    let (full_lines, _) = text.rsplit_once('\n').filter(|_| text.starts_with(['{', '[']))?;
    let mut widths = full_lines.lines().map(source::width);
    let width = widths.next()?;
    let (mut nesting, bytes) = (Nesting::default(), text.as_bytes());
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    let cuts_token = |three: &[u8]| {
        nesting.step(three[0]);
        three[1] == b'\n'
            && (nesting.is_in_string() || is_in_word(&three[0]) && is_in_word(&three[2]))
    };
    let is_cut = widths.all(|other| other == width) && bytes.windows(3).any(cuts_token);
    is_cut.then(|| text.replace('\n', ""))
}
