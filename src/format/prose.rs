//! Tells words that are meant for people from a puzzle's data, by the look of a line.

use super::names::{self, Axis};
use super::rule_line::RuleLine;
use super::source::{self, is_blank};
use super::{grid, settings};

const LONGEST_LINE: usize = 2000;
pub const LONGEST_TITLE: usize = 200;
/// A longer word is a code, unless it is an address or in a script that has no spaces.
const LONGEST_WORD: usize = 40;
/// Three cells are a list, and a date with its hour is not.
const SHORTEST_LIST: usize = 5;
/// The fewest rows of a grid.
pub const ROWS: usize = 4;

/// Whether a trimmed line has nothing but what people rule lines with.
pub fn is_ruling(line: &str) -> bool {
    let rules = |symbol| "-+|=_*~".contains(symbol) || ('─'..='╿').contains(&symbol);
    line.chars().all(|symbol| rules(symbol) || is_blank(symbol))
}

fn is_wordy(word: &str) -> bool {
    word.split(|symbol: char| !symbol.is_alphabetic()).any(|run| run.len() > 2)
}

/// Whether a word is a date or a rating, as `2024-01-05` and `1.25` are.
fn is_figure(word: &str) -> bool {
    let lengths = |mark| -> Option<Vec<usize>> {
        let length = |part: &str| source::number::<u16>(part).map(|_| part.len());
        word.splitn(4, mark).map(length).collect()
    };
    let is_date =
        |mark| matches!(lengths(mark).as_deref(), Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]));
    word.len() <= "2024-01-05".len()
        && (['-', '/', '.'].into_iter().any(is_date)
            || matches!(lengths('.').as_deref(), Some([1 | 2, 1 | 2])))
}

/// Whether a trimmed line has a word, and nothing that could be a code.
fn has_words(line: &str) -> bool {
    let is_code =
        |word: &str| word.len() > LONGEST_WORD && word.is_ascii() && !word.contains("://");
    line.len() <= LONGEST_LINE
        && !line.contains('\0')
        && line.split_whitespace().any(is_wordy)
        && !line.split_whitespace().any(is_code)
}

/// Whether a trimmed line has a word, and neither starts with two numbers nor ends in a list of them.
/// A cell such as `r1c1` counts as a number, and a date or a rating does not.
fn is_words(line: &str) -> bool {
    let items = line.split(|symbol: char| !symbol.is_alphanumeric() && !"-/.".contains(symbol));
    let items = items.filter(|item| item.contains(char::is_alphanumeric));
    let is_number = |it: &&str| it.contains(char::is_numeric) && !is_wordy(it) && !is_figure(it);
    let list = items.clone().rev().take_while(is_number).flat_map(source::digit_runs);
    let is_sentence = line.ends_with(['.', '!', '?']);
    has_words(line)
        && items.take(2).filter(is_number).count() < 2
        && (is_sentence || list.count() < SHORTEST_LIST)
}

/// Whether a trimmed line opens a numbered step of a walkthrough, as `1. Innies of r1...` does.
pub fn is_step(line: &str) -> bool {
    let number = line.split_whitespace().next().and_then(|word| word.strip_suffix(['.', ')']));
    number.is_some_and(|number| number.len() <= 3 && number.starts_with(char::is_numeric))
        && has_words(line)
}

/// Whether a trimmed line could be part of a post around a code: words, or a ruling.
pub fn is_remark(line: &str) -> bool {
    let states_rule = settings::key_of(line).is_some_and(|(key, value)| match key {
        "id" | "title" | "author" => false,
        settings::RULE => !RuleLine::looks_like_title(line),
        "solution" => !value.is_empty() && !is_words(value),
        // "Box 5 is the way in" only starts as a setting does.
        _ => key == "meta" || value.split_whitespace().filter(|word| is_words(word)).count() < 2,
    });
    let opens_data = line.contains('{') || line.ends_with(['[', '(']) || line.starts_with('.');
    is_ruling(line) || is_figure(line) || is_words(line) && !states_rule && !opens_data
}

/// Whether a trimmed line could be a title or a remark among typed cages, where anything that a
/// reader might take for a rule is left to it.
pub fn is_heading(line: &str) -> bool {
    is_words(line)
        && states_nothing(line.strip_suffix(':').unwrap_or(line))
        && !line.starts_with('[')
        && !line.ends_with(['[', '('])
        && !has_list(line)
        && (settings::key_of(line).is_none() || RuleLine::looks_like_title(line))
        && !is_column_heads(line)
}

/// A sentence may have "row, column" in it too, but seldom the reverse.
fn is_column_heads(line: &str) -> bool {
    names::first_axis(line).is_some_and(|axis| axis == Axis::Column || !line.contains(' '))
}

/// Whether a first line is a title, in a format whose own lines could never look like it.
pub fn could_be_title(line: &str) -> bool {
    line.len() <= LONGEST_TITLE
        && has_words(line)
        && states_nothing(line)
        && settings::key_of(line).is_none()
}

fn states_nothing(line: &str) -> bool {
    !line.contains([':', '=', '~', '{', '}', '^'])
        && !RuleLine::is_slip(line)
        && !source::words(line).any(|word| grid::is_cell_name(word) || grid::is_cage_flag(word))
}

/// Whether a line has a number that a bracket or comma joins to another, as source code has.
fn has_list(line: &str) -> bool {
    let has_digit = |part: &&str| part.contains(|symbol: char| symbol.is_ascii_digit());
    let aside = line.strip_suffix(')').and_then(|rest| rest.split_once(" ("));
    let is_aside = |words: &str| !words.contains(['[', '(']) && is_wordy(words);
    let line = aside.filter(|(_, words)| is_aside(words)).map_or(line, |(rest, _)| rest);
    line.contains(['[', '(']) && line.split([',', '[', '(']).filter(has_digit).count() > 1
}

/// Whether the first of some lines is a row of data, however much it looks like words: the next is a
/// record like it, or the next few are rows of labels like it.
pub fn is_row<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let Some(first) = lines.next() else { return false };
    lines.clone().next().is_some_and(|next| are_records(first, next))
        || lines.take(ROWS - 1).filter(|next| are_labels(first, next)).count() == ROWS - 1
}

/// Whether two lines look like rows of one table or map.
pub fn are_rows(one: &str, other: &str) -> bool {
    are_records(one, other) || are_labels(one, other)
}

/// They start with the same word, and each has numbers.
fn are_records(one: &str, other: &str) -> bool {
    let key = |line: &str| line.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(0);
    let has_numbers = |line: &str| source::digit_runs(line).nth(1).is_some();
    one[..key(one)] == other[..key(other)] && has_numbers(one) && has_numbers(other)
}

/// They have only labels, and are as wide as each other. An unbroken row may be mistyped by one.
fn are_labels(one: &str, other: &str) -> bool {
    let is_labels = |line: &str| {
        line.chars().all(|symbol| symbol.is_alphanumeric() || ".,|\t ".contains(symbol))
            && (line.contains(char::is_alphabetic) || line.contains('.'))
    };
    let slack = usize::from(!one.contains(' ') && !other.contains(' '));
    is_labels(one) && is_labels(other) && source::width(one).abs_diff(source::width(other)) <= slack
}
