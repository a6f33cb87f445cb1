//! The numbers of a table, with just enough of what stands between them to tell where a cage may
//! end, and whether one has a rule of its own.

use crate::format::error::{ReadError, Result};
use crate::format::limits::MAX_ITEMS;
use crate::format::names::{self, Axis};
use crate::format::source::{self, Source, offset_in};

/// Marks and words that make a clue something other than a sum.
const OPERATORS: [&str; 16] = [
    "*",
    "×",
    "÷",
    "mul",
    "mult",
    "multiply",
    "product",
    "times",
    "div",
    "divide",
    "quotient",
    "sub",
    "subtract",
    "minus",
    "diff",
    "difference",
];

#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub at: &'a str,
    pub value: usize,
    /// A lone letter directly before it, in lower case, as in `A1`.
    pub letter: Option<u8>,
    /// What that letter, or the last word before it, calls it.
    pub axis: Option<Axis>,
    /// The fewest brackets that are open anywhere between it and the number before.
    pub valley: usize,
    pub starts_line: bool,
    pub follows_semicolon: bool,
}

/// A word, or a sign that may be punctuation and may be an operator.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub text: &'a str,
    /// The index of the number that comes next.
    pub before: usize,
    pub is_beside_number: bool,
    /// Only blanks and commas part it from that number, so that it opens no list.
    pub touches_number: bool,
}

impl Mark<'_> {
    pub fn is_sign(&self) -> bool {
        !self.text.starts_with(char::is_alphabetic)
    }
}

#[derive(Default)]
pub struct Tokens<'a> {
    pub numbers: Vec<Number<'a>>,
    pub marks: Vec<Mark<'a>>,
    /// What a line of column heads puts first.
    pub first_axis: Option<Axis>,
    /// The error for the first mark that would be another rule, if this is a table of cages.
    pub other_rule: Option<ReadError>,
    depth: usize,
    /// The gap so far, as the next number will have it.
    valley: usize,
    has_break: bool,
    has_semicolon: bool,
    axis: Option<Axis>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Source, lines: &[&'a str]) -> Result<Self> {
        let mut tokens = Self::default();
        // A spreadsheet writes 9 as 9.0, but 9.0 may also be a row and a column.
        let has_fractions =
            lines.iter().flat_map(|line| fractions(line)).any(|digits| digits != "0");
        for line in lines.iter().map(|line| without_comment(line)) {
            match tokens.numbers.is_empty().then(|| names::first_axis(line)).flatten() {
                Some(axis) => tokens.first_axis = Some(axis),
                None => tokens.add_line(source, line, has_fractions)?,
            }
        }
        Ok(tokens)
    }

    /// The numbers with a 0 in the place of each dash, if there are any dashes.
    pub fn with_dashes_as_zeros(&self) -> Option<Vec<Number<'a>>> {
        let (mut numbers, first) = (self.numbers.clone(), *self.numbers.first()?);
        for dash in self.marks.iter().rev().filter(|mark| mark.text == "-") {
            numbers.insert(dash.before, Number { at: dash.text, value: 0, ..first });
        }
        (numbers.len() > self.numbers.len()).then_some(numbers)
    }

    fn add_line(&mut self, source: Source, line: &'a str, has_fractions: bool) -> Result<()> {
        self.has_break = true;
        let (mut rest, is_beside_number) = (line, source::digit_runs(line).next().is_some());
        while !rest.is_empty() {
            let (length, mark) = self.step(line, rest, has_fractions);
            if self.numbers.len().max(self.marks.len()) > MAX_ITEMS {
                return Err(source.too_many(rest));
            }
            let name = &rest[..length];
            rest = &rest[length..];
            if let Some(text) = mark {
                let touches_number =
                    rest.trim_start_matches([' ', '\t', ',']).starts_with(char::is_numeric);
                let mark =
                    Mark { text, before: self.numbers.len(), is_beside_number, touches_number };
                if self.other_rule.is_none() {
                    self.other_rule = refuse_other_rule(source, &mark, name, rest).err();
                }
                self.marks.push(mark);
            }
        }
        Ok(())
    }

    /// Reads what is at the front of `rest`. Returns its length, and its text if it is a mark.
    fn step(
        &mut self,
        line: &'a str,
        rest: &'a str,
        has_fractions: bool,
    ) -> (usize, Option<&'a str>) {
        let (first, before) = (source::char_of(rest), &line[..offset_in(line, rest)]);
        let (single, after) = rest.split_at(first.len_utf8());
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        if first.is_ascii_digit() {
            let digits = prefix(rest, is_digit);
            self.push(digits, before);
            let has_point = !has_fractions && rest[digits.len()..].starts_with(".0");
            return (digits.len() + if has_point { 2 } else { 0 }, None);
        }
        if first == '#' && before.ends_with(['"', '\'']) {
            // A colour.
            return (1 + prefix(after, |symbol| symbol.is_ascii_hexdigit()).len(), None);
        }
        if first.is_alphabetic() {
            let word = prefix(rest, char::is_alphabetic);
            self.axis = names::axis(prefix(rest, |symbol| symbol.is_alphabetic() || symbol == '_'));
            return match word == single && after.starts_with(is_digit) {
                // It is the next number's letter, unless it multiplies the last.
                true => (single.len(), (word == "x" && before.ends_with(is_digit)).then_some(word)),
                false => (
                    prefix(rest, |symbol| symbol.is_alphanumeric() || symbol == '_').len(),
                    Some(word),
                ),
            };
        }
        match first {
            '(' | '[' | '{' => self.depth += 1,
            ')' | ']' | '}' => self.depth = self.depth.saturating_sub(1),
            ';' => self.has_semicolon = true,
            _ => {}
        }
        self.valley = self.valley.min(self.depth);
        (single.len(), is_sign(first, before, after).then_some(single))
    }

    fn push(&mut self, at: &'a str, before: &str) {
        self.numbers.push(Number {
            at,
            value: at.parse::<u16>().unwrap_or(u16::MAX).into(),
            letter: before
                .bytes()
                .next_back()
                .filter(u8::is_ascii_alphabetic)
                .map(|letter| letter.to_ascii_lowercase()),
            axis: self.axis.take(),
            valley: std::mem::replace(&mut self.valley, self.depth),
            starts_line: std::mem::take(&mut self.has_break),
            follows_semicolon: std::mem::take(&mut self.has_semicolon),
        });
    }
}

fn prefix(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(test).len()]
}

/// The digits after each point that stands between digits.
fn fractions(line: &str) -> impl Iterator<Item = &str> {
    let follows_digit = |&(offset, _): &(usize, &str)| {
        line[..offset].ends_with(|symbol: char| symbol.is_ascii_digit())
    };
    let points = line.match_indices('.').filter(follows_digit);
    points
        .map(|(offset, _)| prefix(&line[offset + 1..], |symbol| symbol.is_ascii_digit()))
        .filter(|digits| !digits.is_empty())
}

/// The comments of the usual languages. `#1` is a cage's number, and `#=` is Prolog's equals sign.
fn without_comment(line: &str) -> &str {
    let opens = |&(offset, _): &(usize, &str)| {
        !line[offset + 1..].starts_with(|next: char| next == '=' || next.is_ascii_digit())
            && !line[..offset].ends_with(['"', '\''])
    };
    let hash = line.match_indices('#').find(opens).map(|(offset, _)| offset);
    let others = ["//", "/*", "*/", "% ", "-- "].into_iter().filter_map(|mark| line.find(mark));
    &line[..others.chain(hash).min().unwrap_or(line.len())]
}

/// Arrows and the angle brackets of a type's name are no signs.
fn is_sign(symbol: char, before: &str, after: &str) -> bool {
    let is_type = before.ends_with(|last: char| last.is_alphabetic() || ">]".contains(last))
        || after.starts_with(char::is_alphabetic)
            && !after.chars().nth(1).is_some_and(char::is_numeric);
    match symbol {
        '<' => !is_type,
        '>' => !is_type && !before.ends_with(['-', '=']),
        '-' => !after.starts_with('>'),
        _ => "*×÷/−≠?!^".contains(symbol),
    }
}

/// `name` is all of what the mark starts, as `use_diagonals` is, and `rest` the line after it.
fn refuse_other_rule(source: Source, mark: &Mark, name: &str, rest: &str) -> Result<()> {
    let is_among = |words: &[&str]| words.iter().any(|word| mark.text.eq_ignore_ascii_case(word));
    let is_rule = match names::has(name, &["unique", "distinct"]) {
        true => names::is_off(rest),
        false => {
            let is_givens = mark.is_beside_number && names::is_givens(name);
            let is_switch = is_among(&["true", "yes"]) || names::is_rule(name) || is_givens;
            is_among(&OPERATORS) || is_switch && !names::is_off(rest)
        }
    };
    if !is_rule {
        return Ok(());
    }
    let name = source::quote(name);
    let cause =
        format!("{name} marks a rule that is not supported; a table's cages are plain sums");
    Err(source.unsupported(mark.text, cause))
}
