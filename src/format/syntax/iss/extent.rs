//! Where ISS text starts and ends among other lines.

use crate::Puzzle;
use crate::format::syntax::arrows;
use crate::format::{source, spec};

/// Whether text starts with an item. Classic Sudoku and arrows may start with dots too.
pub fn starts(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    let Some(item) = line.strip_prefix('.').map(|rest| rest.trim_start_matches(['.', ' '])) else {
        return false;
    };
    let rest = item.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let (name, rest) = (&item[..item.len() - rest.len()], rest.trim_start());
    // Without a `~`, a name must not be the labels in a row of a letter map.
    let is_word = line[1..].starts_with(char::is_uppercase) && !arrows::fits(name);
    rest.starts_with('~') || (is_word && (rest.is_empty() || rest.starts_with('.')))
}

/// Text in lower case, without blanks or comments.
fn squeezed(text: &str) -> String {
    source::symbols(text).collect::<String>().to_ascii_lowercase()
}

fn items(squeezed: &str) -> impl Iterator<Item = &str> + Clone {
    squeezed.split('.').filter(|item| !item.is_empty())
}

/// A puzzle may have an item a line, and a file may have a puzzle a line.
pub fn continues(taken: &str, line: &str) -> bool {
    let has_shape = |text: &str| items(text).any(|item| item.starts_with("shape~"));
    let next = squeezed(line);
    if has_shape(&next) && has_shape(&squeezed(taken)) {
        return false;
    }
    if starts(line) {
        return taken.rfind('\n').is_some() || !are_two_puzzles(&squeezed(taken), &next);
    }
    let in_cell = |symbol: char| symbol.is_ascii_hexdigit() || "gGRr_.".contains(symbol);
    let is_end_of_cell = line.len() <= "R9C9_16.".len() && line.chars().all(in_cell);
    let is_layout =
        |item: &str| item.len() < 2 * Puzzle::MAX_CELLS && squeezed(item).starts_with("jigsaw~");
    let is_wrapped = || {
        spec::is_wrapped(taken)
            || taken.rsplit('.').next().is_some_and(|item| is_layout(item) && is_short(item))
    };
    line.contains('~') && !line.contains(':')
        || is_end_of_cell
        || !line.contains(' ') && is_wrapped()
}

/// Whether a Jigsaw's layout stops short of a square.
fn is_short(item: &str) -> bool {
    let cells = source::symbols(item.rsplit('~').next().unwrap_or_default()).count();
    cells.isqrt().pow(2) != cells
}

/// Two lines that each have several items, and cages over the same cells, are two puzzles.
fn are_two_puzzles(first: &str, second: &str) -> bool {
    let caged = |text| {
        let cages = items(text).filter(|item| item.starts_with("cage~"));
        cages.flat_map(|item| item.split('~').skip(2)).take(Puzzle::MAX_CELLS)
    };
    let earlier: Vec<&str> = caged(first).collect();
    [first, second].iter().all(|text| items(text).nth(1).is_some())
        && caged(second).any(|cell| earlier.contains(&cell))
}
