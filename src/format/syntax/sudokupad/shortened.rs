//! SudokuPad's shortened JSON: bare and shorter keys, single quotes, `t` and `f`, and nothing at all
//! for an empty object in a list.

use crate::format::limits::MAX_TEXT;

/// The short keys that the reader looks at, with the long ones that they stand for.
const KEYS: [(&str, &str); 15] = [
    ("ce", "cells"),
    ("ca", "cages"),
    ("re", "regions"),
    ("v", "value"),
    ("t", "title"),
    ("l", "lines"),
    ("wp", "wayPoints"),
    ("c", "color"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("ct", "center"),
    ("te", "text"),
    ("cs", "cellSize"),
    ("vd", "videos"),
];

/// The JSON that `text` stands for, unless that is too long. Faults are left for its reader.
pub fn expand(text: &str) -> Option<String> {
    let (mut json, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => push_string(&mut json, rest, first),
            '[' | ']' | '{' | '}' | ':' | ',' => {
                let is_empty_slot = first == ',' && json.ends_with(['[', ','])
                    || first == ']' && json.ends_with(',');
                json.extend(is_empty_slot.then_some("{}"));
                json.push(first);
                1
            }
            _ => push_word(&mut json, rest),
        };
        rest = rest[length..].trim_start();
        if json.len() > MAX_TEXT {
            return None;
        }
    }
    Some(json)
}

/// Copies the string at the front of `text`, and returns its length there.
fn push_string(json: &mut String, text: &str, quote: char) -> usize {
    json.push('"');
    let mut symbols = text.char_indices().skip(1);
    while let Some((offset, symbol)) = symbols.next() {
        match symbol {
            '\\' => match symbols.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(escaped.into_iter().flat_map(|(_, next)| ['\\', next])),
            },
            _ if symbol == quote => {
                json.push('"');
                return offset + 1;
            }
            '"' => json.push_str("\\\""),
            _ => json.push(symbol),
        }
    }
    text.len()
}

/// Copies the bare word at the front of `text`, and returns its length there. Numbers become
/// strings, as colours must, which the reader takes just as well.
fn push_word(json: &mut String, text: &str) -> usize {
    let length = text.find(['[', ']', '{', '}', ':', ',']).unwrap_or(text.len());
    let (word, is_key) = (text[..length].trim(), text[length..].starts_with(':'));
    let long =
        KEYS.iter().find(|&&(short, _)| is_key && short == word).map_or(word, |&(_, long)| long);
    match word {
        "t" | "true" if !is_key => json.push_str("true"),
        "f" | "false" if !is_key => json.push_str("false"),
        "null" if !is_key => json.push_str("null"),
        _ => json.extend(["\"", long, "\""]),
    }
    length
}
