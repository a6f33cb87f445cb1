//! The `key: value` lines of the plain form and the letter map, which state all but the cages.
//! A rule's line counts as one.

use super::error::Result;
use super::limits::MAX_ITEMS;
use super::rule_line::RuleLine;
use super::source::{self, Source, is_blank, trim};
use super::stated_rules::StatedRules;
use super::{grid, json_object, json_text, metadata};
use crate::puzzle::wording;
use crate::{Boxes, Diagonals, Error, Puzzle, printable};
use std::collections::BTreeMap;

/// Their values are words. Those that [`takes_rows`] names may go on over several lines.
const WORD_KEYS: [&str; 6] = ["size", "box", "regions", "diagonals", "givens", "solution"];
/// Their values are the rest of the line, `#` and all.
const TEXT_KEYS: [&str; 4] = ["id", "title", "author", "meta"];
/// The key of every [`RuleLine`]. Its value is the whole line, and it may be set many times.
pub const RULE: &str = "a rule";

/// The key with which a trimmed line starts, and the rest of the line.
pub fn key_of(line: &str) -> Option<(&'static str, &str)> {
    let setting = WORD_KEYS.into_iter().chain(TEXT_KEYS).find_map(|key| {
        let rest = source::strip_prefix(line, key)?;
        let value = trim(rest).strip_prefix([':', '=', ',', ';']);
        let bare = (rest.is_empty() || rest.starts_with(is_blank)).then_some(rest);
        Some((key, trim(value.or(bare)?)))
    });
    setting.or_else(|| RuleLine::find(line).map(|_| (RULE, line)))
}

/// Whether a key's value is a grid, which is often typed a row to a line.
pub fn takes_rows(key: &str) -> bool {
    ["regions", "givens", "solution"].contains(&key)
}

/// An empty grid from a side and a box shape, of which either or both may be left out.
pub fn empty_grid(side: Option<usize>, shape: Option<(usize, usize)>) -> crate::Result<Puzzle> {
    match (side, shape) {
        (_, None) => Puzzle::with_side(side.unwrap_or(9)),
        (Some(side), Some((rows, cols))) if rows.checked_mul(cols) != Some(side) => {
            Err(Error::BadText(format!("boxes of {rows}x{cols} do not fit a grid of side {side}")))
        }
        (_, Some((rows, cols))) => Puzzle::with_boxes(rows, cols),
    }
}

/// The settings of one puzzle, gathered before any is applied so that their order is free.
pub struct Settings<'a> {
    source: Source<'a>,
    /// The lines of each value. There is always a first.
    values: BTreeMap<&'static str, Vec<&'a str>>,
    rules_in_words: Vec<&'a str>,
}

impl<'a> Settings<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, values: BTreeMap::new(), rules_in_words: Vec::new() }
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn set(&mut self, key: &'static str, value: &'a str) -> Result<()> {
        if key == RULE {
            return self.extend(key, value);
        }
        if self.values.insert(key, vec![value]).is_none() {
            return Ok(());
        }
        let cause = format!("{key} is set twice; a further puzzle must start with its size line");
        Err(self.source.fault(value, cause))
    }

    /// Keeps the rest of a line that starts with `Rules:`, and says whether this one does.
    pub fn take_rules(&mut self, line: &'a str) -> bool {
        metadata::rules_in_words(line).map(|rules| self.rules_in_words.push(rules)).is_some()
    }

    /// Adds a line to the value of a key that is set.
    pub fn extend(&mut self, key: &'static str, line: &'a str) -> Result<()> {
        let lines = self.values.entry(key).or_default();
        lines.push(line);
        if lines.len() > MAX_ITEMS { Err(self.source.too_many(line)) } else { Ok(()) }
    }

    /// A puzzle with everything but cages and rules. `side` is what the rest of the text implies.
    pub fn build(&self, side: Option<usize>) -> Result<Puzzle> {
        let mut puzzle = self.houses(side)?;
        self.add_givens(&mut puzzle)?;
        let side = puzzle.side();
        let description = puzzle.description_mut();
        description.id = self.text("id");
        description.title = self.text("title");
        description.author = self.text("author");
        description.solution = self.digits("solution", side)?;
        let meta = self.value("meta").map(|json| json_text::meta(self.source, json));
        description.meta = meta.transpose()?;
        if !self.rules_in_words.is_empty() {
            metadata::add_rules(self.source, &mut puzzle, &self.rules_in_words.join("\n"))?;
        }
        Ok(puzzle)
    }

    /// Call this once the puzzle has its cages.
    pub fn add_rules(&self, puzzle: &mut Puzzle) -> Result<()> {
        let mut rules = StatedRules::new(self.source);
        for line in self.values.get(RULE).into_iter().flatten().copied().filter_map(RuleLine::find)
        {
            line.read(puzzle.side(), &mut rules)?;
        }
        rules.add_to(puzzle)
    }

    fn value(&self, key: &str) -> Option<&'a str> {
        Some(self.values.get(key)?[0])
    }

    /// A short value, without its comment or a spreadsheet's empty columns.
    fn short_value(&self, key: &str) -> Option<&'a str> {
        Some(source::without_comment(self.value(key)?).trim_end_matches([',', ';']))
    }

    fn words_and_dashes(&self, key: &str) -> impl Iterator<Item = &'a str> + Clone {
        self.values.get(key).into_iter().flatten().flat_map(|line| source::words(line))
    }

    fn words(&self, key: &str) -> impl Iterator<Item = &'a str> + Clone {
        self.words_and_dashes(key).filter(|word| word.chars().any(|symbol| symbol != '-'))
    }

    /// A word per cell if there are that many, or else a character per cell. Dashes are blanks if
    /// the grid is whole with them, and otherwise rulings.
    fn cells(&self, key: &str, side: usize) -> Result<Vec<&'a str>> {
        if self.words(key).count() == side * side {
            return self.source.gather(self.words(key));
        }
        let with_dashes = self.words_and_dashes(key).flat_map(source::symbols);
        if with_dashes.clone().count() == side * side {
            return self.source.gather(with_dashes);
        }
        self.source.gather(self.words(key).flat_map(source::symbols))
    }

    fn houses(&self, implied_side: Option<usize>) -> Result<Puzzle> {
        let side = self.side()?.or(implied_side);
        let at = self.value("box").or(self.value("size")).unwrap_or(self.source.text);
        let mut puzzle = self.source.check(at, empty_grid(side, self.shape(side)?))?;
        if let Some(at) = self.value("regions") {
            let regions = self.regions(at, puzzle.side())?;
            self.source.check(at, puzzle.set_regions(&regions))?;
        }
        puzzle.set_diagonals(self.diagonals()?);
        Ok(puzzle)
    }

    fn side(&self) -> Result<Option<usize>> {
        let read = |value| {
            let square = dimensions(value).filter(|(rows, cols)| rows == cols);
            let side = source::number(value).or(square.map(|(rows, _)| rows));
            side.ok_or_else(|| self.source.expected(value, "a size such as 9 or 9x9"))
        };
        self.short_value("size").map(read).transpose()
    }

    fn shape(&self, side: Option<usize>) -> Result<Option<(usize, usize)>> {
        let read = |value: &str| {
            let none = value.eq_ignore_ascii_case("none").then_some((1, side.unwrap_or(9)));
            let what = "rows and columns such as 2x3, or none";
            none.or(dimensions(value)).ok_or_else(|| self.source.expected(value, what))
        };
        self.short_value("box").map(read).transpose()
    }

    fn regions(&self, at: &str, side: usize) -> Result<Vec<usize>> {
        let labels = self.cells("regions", side)?;
        grid::check_count(self.source, at, labels.len(), side)?;
        let read = |label: &str| {
            let number = source::number(label).or(usize::from_str_radix(label, 36).ok());
            number.ok_or_else(|| self.source.expected(label, "a region's number or letter"))
        };
        labels.into_iter().map(read).collect()
    }

    fn diagonals(&self) -> Result<Diagonals> {
        let value = self.short_value("diagonals").unwrap_or("none");
        match value.to_ascii_lowercase().as_str() {
            "none" | "no" | "false" => Ok(Diagonals::None),
            "both" | "yes" | "true" => Ok(Diagonals::Both),
            "main" => Ok(Diagonals::Main),
            "anti" => Ok(Diagonals::Anti),
            _ => Err(self.source.expected(value, "both, main, anti or none")),
        }
    }

    fn add_givens(&self, puzzle: &mut Puzzle) -> Result<()> {
        let (source, side) = (self.source, puzzle.side());
        let mut words = self.words("givens");
        if words.clone().next().and_then(grid::coordinates).is_none() {
            let givens = self.digits("givens", side)?.unwrap_or_default();
            return source.check(source.text, grid::add_givens(puzzle, &givens));
        }
        while let Some(name) = words.next() {
            let cell = grid::named_cell(source, name, name, side)?;
            let digit = grid::digit(source, words.next().unwrap_or(source::end_of(name)), side)?;
            source.check(name, grid::add_given(puzzle, cell, digit))?;
        }
        Ok(())
    }

    fn digits(&self, key: &str, side: usize) -> Result<Option<Vec<u8>>> {
        let read = |at| grid::digits(self.source, at, self.cells(key, side)?, side);
        self.value(key).map(read).transpose()
    }

    fn text(&self, key: &str) -> Option<String> {
        self.value(key).map(json_object::text)
    }
}

/// The two numbers of "2x3".
fn dimensions(value: &str) -> Option<(usize, usize)> {
    let (rows, cols) = value.split_once(['x', 'X', '×', ',', ' '])?;
    let cols = cols.trim_start_matches(['x', 'X', '×', ' ']);
    Some((source::number(trim(rows))?, source::number(cols)?))
}

/// The lines that state all but the cages and rules. The size comes first, as it marks a new puzzle.
pub fn write(puzzle: &Puzzle) -> crate::Result<Vec<String>> {
    let (side, description) = (puzzle.side(), puzzle.description());
    let mut lines = vec![format!("size: {side}")];
    let texts =
        [("id", &description.id), ("title", &description.title), ("author", &description.author)];
    for (key, text) in texts {
        if let Some(text) = text {
            lines.push(format!("{key}: {}", text_value(text)?));
        }
    }
    lines
        .extend(json_text::meta_of(puzzle)?.map(|meta| format!("meta: {}", printable::json(meta))));
    match puzzle.boxes() {
        Boxes::None => lines.push("box: none".into()),
        Boxes::Rectangles { rows, cols } => lines.push(format!("box: {rows}x{cols}")),
        Boxes::Irregular(regions) => {
            let labels: Vec<u8> = regions.iter().map(|&region| region as u8 + 1).collect();
            lines.push(grid_value("regions", &labels, side));
        }
    }
    match puzzle.diagonals() {
        Diagonals::None => {}
        Diagonals::Main => lines.push("diagonals: main".into()),
        Diagonals::Anti => lines.push("diagonals: anti".into()),
        Diagonals::Both => lines.push("diagonals: both".into()),
    }
    lines.extend(grid::givens(puzzle).map(|givens| grid_value("givens", givens, side)));
    lines.extend(grid::solution(puzzle)?.map(|solution| grid_value("solution", solution, side)));
    Ok(lines)
}

fn text_value(text: &str) -> crate::Result<String> {
    let needs_quotes = text.is_empty()
        || text != trim(text)
        || text.starts_with('"')
        || text.contains(printable::is_control);
    if needs_quotes { json_text::encode(&text) } else { Ok(text.into()) }
}

fn grid_value(key: &str, digits: &[u8], side: usize) -> String {
    let rows: Vec<String> = digits.chunks(side).map(wording::digit_text).collect();
    format!("{key}:\n  {}", rows.join("\n  "))
}
