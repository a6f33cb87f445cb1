//! What other programs' keys, variables and column heads stand for.

use super::source;

/// Variants that a text may name with data of their own, as `thermos = [...]` does.
const RULES: [&str; 20] = [
    "anti",
    "antiking",
    "antiknight",
    "arrow",
    "consecutive",
    "diag",
    "diagonal",
    "disjoint",
    "inequalitie",
    "inequality",
    "jigsaw",
    "knight",
    "kropki",
    "nonconsecutive",
    "repeat",
    "sandwich",
    "thermo",
    "thermometer",
    "variant",
    "windoku",
];
const SUMS: [&str; 5] = ["sum", "total", "target", "value", "result"];
const GIVENS: [&str; 5] = ["given", "fixed", "initial", "prefilled", "preset"];
const ON: [&str; 4] = ["true", "yes", "on", "enabled"];
/// Switches that are understood: they describe a puzzle, and change no rule.
const PROPERTIES: [&str; 6] = ["killer", "unique", "solved", "valid", "symmetric", "symmetry"];
/// Keys whose value is a number, so that a 1 switches nothing on.
const NUMBERS: [&str; 18] = [
    "count",
    "day",
    "difficulty",
    "grade",
    "id",
    "index",
    "issue",
    "level",
    "no",
    "number",
    "page",
    "part",
    "puzzle",
    "rating",
    "score",
    "seed",
    "solution",
    "version",
];
const OFF: [&str; 9] =
    ["false", "no", "none", "null", "off", "[]", "classic", "killer", "standard"];

/// Which of a cell's two numbers something names.
#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Row,
    Column,
}

/// The words in names such as `use_diagonals` and `cageSum`.
fn parts(name: &str) -> impl Iterator<Item = &str> {
    let runs = name.as_bytes().chunk_by(|a, b| !a.is_ascii_lowercase() || !b.is_ascii_uppercase());
    let runs = runs.filter_map(|run| str::from_utf8(run).ok());
    runs.flat_map(|run| run.split(|symbol: char| !symbol.is_alphabetic()))
        .filter(|part| !part.is_empty())
}

/// Whether a name has one of `words` in it, perhaps in the plural.
pub fn has(name: &str, words: &[&str]) -> bool {
    let is = |part, word| matches!(source::strip_prefix(part, word), Some("" | "s" | "S"));
    parts(name).any(|part| words.iter().any(|word| is(part, word)))
}

pub fn is_rule(name: &str) -> bool {
    has(name, &RULES)
}

pub fn is_givens(name: &str) -> bool {
    has(name, &GIVENS)
}

/// `cageSum` is a sum, and `totalCages` is not.
pub fn is_sum(name: &str) -> bool {
    parts(name).last().is_some_and(|last| SUMS.iter().any(|sum| last.eq_ignore_ascii_case(sum)))
}

/// Whether a key and its value switch on something that is not understood, and so may be a rule.
pub fn is_switched_on(key: &str, value: &str) -> bool {
    const LONGEST_NAME: usize = 3;
    let value = value.trim_matches(|symbol| "\"',; \t".contains(symbol));
    let is_on = ON.iter().any(|on| value.eq_ignore_ascii_case(on))
        || value == "1" && !has(key, &NUMBERS) && !key.contains(char::is_numeric);
    let is_name = (1..=LONGEST_NAME).contains(&parts(key).count());
    is_on && is_name && !parts(key).all(|part| has(part, &PROPERTIES))
}

/// The switch that a line such as `hyper: true` turns on, or the variant in `variant: windoku`.
pub fn switch(line: &str) -> Option<&str> {
    let (key, value) = line.split_once([':', '='])?;
    let is_equation = line[key.len()..].starts_with('=') && value.trim() == "1" && !is_rule(key);
    let (key, value) = (key.trim_matches(['"', '\'', ' ', '\t']), value.trim());
    if key.eq_ignore_ascii_case("variant") && !value.is_empty() && !is_off(value) {
        return Some(value);
    }
    // One letter is the label of a cage.
    (key.len() > 1 && !is_equation && is_switched_on(key, value)).then_some(key)
}

/// Whether what follows a rule's name switches it off.
pub fn is_off(rest: &str) -> bool {
    let mut words = rest.split(|symbol| "\"':=,;} \t".contains(symbol)).filter(|it| !it.is_empty());
    words.next().is_some_and(|word| {
        OFF.iter().any(|off| word.eq_ignore_ascii_case(off))
            || word == "0" && words.next().is_none()
    })
}

/// Programs differ on which of `x` and `y` is the row, so those name neither.
pub fn axis(name: &str) -> Option<Axis> {
    let is_letter = |letter| parts(name).all(|part| part.eq_ignore_ascii_case(letter));
    match (has(name, &["row"]) || is_letter("r"), has(name, &["col", "column"]) || is_letter("c")) {
        (true, false) => Some(Axis::Row),
        (false, true) => Some(Axis::Column),
        _ => None,
    }
}

/// Which comes first, if a line heads a table's columns as `sum,r1,c1,r2,c2` does.
pub fn first_axis(line: &str) -> Option<Axis> {
    let words = source::words(line);
    let are_names = words.clone().all(|word| !word.starts_with(char::is_numeric));
    let mut pairs = words.clone().zip(words.skip(1)).take_while(|_| are_names);
    pairs.find_map(|(first, next)| {
        axis(first).filter(|&first| axis(next).is_some_and(|it| it != first))
    })
}
