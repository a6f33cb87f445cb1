//! Diagonals that are stated only as a line from one corner of the grid to the other.

use crate::format::json_object::{items, member, unquoted};
use crate::format::notes::{NoteKind, Notes};
use crate::{Diagonals, DigitSet, Puzzle};

/// The colour in which SudokuPad's converter draws a diagonal rule.
const CONVERTER_BLUE: &str = "34bbe6";
/// How far a hand-drawn line may stray, in cells.
const TOLERANCE: f64 = 0.15;

/// Gives the puzzle the diagonals that `lines` draw, and says whether that leaves no line unused.
/// A stated solution decides. Where it cannot, a line must be the converter's, or a part of an X.
/// Other variants draw an X too, so any `rules` in words must then speak of repeats.
pub fn absorb(lines: &[&str], rules: &str, puzzle: &mut Puzzle, notes: &mut Notes) -> bool {
    let side = puzzle.side();
    let drawn = lines.iter().filter(|line| member(line, "wayPoints").is_some());
    let drawn: Vec<_> = drawn.map(|&line| (line, direction(line, side as f64))).collect();
    let is_x = (rules.is_empty() || rules.to_lowercase().contains("repeat"))
        && [true, false].iter().all(|&way| drawn.iter().any(|&(_, own)| own == Some(way)));
    let (mut used, mut is_assumed) = (0, false);
    for (line, is_main) in drawn.iter().filter_map(|&(line, is_main)| Some((line, is_main?))) {
        let stated = puzzle.diagonals();
        let with_it =
            Diagonals::from_parts(stated.has_main() || is_main, stated.has_anti() || !is_main);
        let proof = (with_it == stated).then_some(true).or(solution_keeps(is_main, puzzle));
        if proof.unwrap_or(is_x || is_blue(line)) {
            puzzle.set_diagonals(with_it);
            is_assumed |= proof.is_none() && !is_blue(line);
            used += 1;
        }
    }
    if is_assumed {
        notes.add(NoteKind::Layout, "the X that is drawn over the grid was read as both diagonals");
    }
    used == drawn.len()
}

/// Whether a line is the main diagonal or the other, if it is either.
fn direction(line: &str, side: f64) -> Option<bool> {
    let point = |json| match items(json)[..] {
        [row, col] => unquoted(row).parse::<f64>().ok().zip(unquoted(col).parse::<f64>().ok()),
        _ => None,
    };
    let points = items(member(line, "wayPoints")?).into_iter().map(point);
    let points: Vec<(f64, f64)> = points.collect::<Option<_>>()?;
    let is_near = |a: f64, b: f64| (a - b).abs() <= TOLERANCE;
    let reaches = |edge| points.iter().any(|&(row, _)| is_near(row, edge));
    let follows = |is_main: &bool| {
        points.iter().all(|&(row, col)| is_near(col, if *is_main { row } else { side - row }))
    };
    [true, false].into_iter().find(follows).filter(|_| reaches(0.0) && reaches(side))
}

/// Whether the stated solution has different digits on a diagonal, unless it leaves that open.
fn solution_keeps(is_main: bool, puzzle: &Puzzle) -> Option<bool> {
    let (side, solution) = (puzzle.side(), puzzle.description().solution.as_ref()?);
    let digit = |row| solution[row * side + if is_main { row } else { side - 1 - row }];
    let digits = || (0..side).map(digit).filter(|&digit| digit != 0);
    let differ = digits().collect::<DigitSet>().len() == digits().count();
    (!differ || digits().count() == side).then_some(differ)
}

fn is_blue(line: &str) -> bool {
    let colour = member(line, "color").map(unquoted).unwrap_or_default().to_ascii_lowercase();
    colour.trim_start_matches('#').starts_with(CONVERTER_BLUE)
}
