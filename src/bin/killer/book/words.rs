//! A publisher's words, made ready to set.

use std::path::Path;

/// The text for the back of the title page.
pub struct Imprint {
    /// What messages call it.
    pub file: String,
    pub lines: Vec<String>,
}

impl Imprint {
    /// The text is UTF-8, unless a byte order mark says that it is UTF-16.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let (file, lines) = (path.display().to_string(), lines(&text));
        match lines.iter().position(|line| line.contains([char::REPLACEMENT_CHARACTER, '\0'])) {
            Some(index) => Err(format!("{file}: line {}: save this text as UTF-8", index + 1)),
            None => Ok(Self { file, lines }),
        }
    }
}

/// Each as [`one_line`], however the lines end.
pub fn lines(text: &str) -> Vec<String> {
    text.replace("\r\n", "\n").split(['\n', '\r', '\u{2028}', '\u{2029}']).map(one_line).collect()
}

/// With single spaces, and without byte order marks and soft hyphens, which are not meant to show.
pub fn one_line(text: &str) -> String {
    let text = text.replace(['\u{FEFF}', '\u{AD}'], "");
    let words = text.split(|it: char| it.is_whitespace() && it != '\u{A0}');
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// "4,512".
pub fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

/// "No. 7", or "Nos. 7–12".
pub fn numbers(first: u64, count: usize) -> String {
    match count {
        1 => format!("No. {}", with_commas(first)),
        _ => format!("Nos. {}–{}", with_commas(first), with_commas(first + count as u64 - 1)),
    }
}
