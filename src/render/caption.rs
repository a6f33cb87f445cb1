//! The words around a picture, made safe to show.

use crate::Description;
use crate::printable::is_control;

/// A title or author is cut to this many characters.
const LONGEST_NAME: usize = 160;
/// And so are the rules in words.
const LONGEST_RULES: usize = 2000;

/// "Title, by Author", or as much of that as is known.
pub fn heading(description: &Description) -> Option<String> {
    let shown = |name: &Option<String>| name.as_deref().map(printable).filter(|s| !s.is_empty());
    match (shown(&description.title), shown(&description.author)) {
        (Some(title), Some(author)) => Some(format!("{title}, by {author}")),
        (None, Some(author)) => Some(format!("By {author}")),
        (title, None) => title,
    }
}

pub fn rules(words: &str) -> String {
    format!("Rules: {}", one_line(words, LONGEST_RULES))
}

pub fn printable(name: &str) -> String {
    one_line(name, LONGEST_NAME)
}

/// At most `longest` characters, with nothing that a terminal would obey or an XML parser refuse.
fn one_line(text: &str, longest: usize) -> String {
    let spaced = text.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars()));
    let mut characters = spaced.skip(1).map(|character| match character {
        '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER,
        _ if is_control(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    let mut shown: String = characters.by_ref().take(longest).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// Breaks text into lines of at most `columns` characters, at spaces where it can.
pub fn wrap(mut text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some((limit, next)) = text.char_indices().nth(columns) {
        let end = text[..limit + next.len_utf8()].rfind(' ').unwrap_or(limit);
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines.push(text);
    lines
}
