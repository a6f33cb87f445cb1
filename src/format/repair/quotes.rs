//! What stands on the same line as a pasted code: quotes, tags, and the words after it.

use crate::format::prose;
use crate::format::source::{offset_in, strip_prefix, trim};

/// What posts and shells put around a pasted line.
const WRAPPERS: [(&str, &str); 6] =
    [("[code]", "[/code]"), ("[url]", "[/url]"), ("<", ">"), ("\"", "\""), ("'", "'"), ("`", "`")];

/// The text inside a pair of quotes or tags, or else the text itself.
pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close): &(&str, &str)| {
        let rest = strip_prefix(text, open)?;
        let (inside, end) = rest.split_at_checked(rest.len().checked_sub(close.len())?)?;
        // A spreadsheet's first and last quotes are no pair.
        let is_pair = end.eq_ignore_ascii_case(close) && !(*open == "\"" && inside.contains('"'));
        is_pair.then_some(trim(inside))
    };
    WRAPPERS.iter().find_map(inside).unwrap_or(text)
}

/// A code's first line, without any opening quote or tag.
pub fn unopened(line: &str) -> &str {
    WRAPPERS.iter().find_map(|(open, _)| strip_prefix(line, open)).map_or(line, trim)
}

/// A code's last line, without any closing quote or tag.
pub fn unclosed(line: &str) -> &str {
    WRAPPERS.iter().find_map(|(_, close)| line.strip_suffix(close)).unwrap_or(line)
}

/// A code without the words that follow it on its last line.
pub fn without_sequel(code: &str) -> &str {
    if code.starts_with(['{', '[']) {
        return code;
    }
    let last_line = code.lines().next_back().unwrap_or(code);
    let is_word = |word: &str| {
        let letters = word.trim_matches(|symbol: char| ".,!?:;()-".contains(symbol));
        letters.chars().skip(1).all(|symbol| symbol.is_lowercase() || symbol == '\'')
            && !letters.starts_with(|symbol: char| !symbol.is_alphabetic())
    };
    let words = last_line.rsplit(' ').take_while(|word| is_word(word) && !word.starts_with('.'));
    let Some(first) = words.last().filter(|&first| offset_in(last_line, first) > 0) else {
        return code;
    };
    let (before, sequel) = code.split_at(offset_in(code, first));
    // One bare word could be the end of a payload whose plus signs became spaces.
    let is_sequel = sequel.contains([' ', '.', '!']) && prose::is_remark(sequel);
    if is_sequel { trim(before) } else { code }
}
