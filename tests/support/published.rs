//! Published puzzles. They belong to their setters, so they are read from a folder outside the
//! project, which the `KILLER_SHARED` variable names.

use killer::{Cage, Diagonals, Puzzle, Rule};
use serde_json::Value;
use std::path::PathBuf;

pub const SETS: [&str; 6] = ["daily", "krazydad", "assorted", "tarek", "wecoc", "mathimagics"];

/// A path in the shared folder, which the caller [needs](super::needs).
pub fn path(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(super::needs::setting("KILLER_SHARED")?).join(name))
}

/// The puzzles of the named sets, of which each has at least one.
pub fn sets(names: &[&str]) -> Option<Vec<Puzzle>> {
    let folder = path("puzzles")?;
    let read_set = |name| super::read_lines(&folder.join(format!("{name}.jsonl")), read);
    Some(names.iter().flat_map(read_set).collect())
}

/// One set, for a caller that has other work to do even if it is missing and so empty.
pub fn set(name: &str) -> Vec<Puzzle> {
    sets(&[name]).unwrap_or_default()
}

/// Puzzles with other clues than signs. They are kept as their setters saved them, so the library
/// must read them.
pub fn other_clues() -> Option<Vec<Puzzle>> {
    let text = std::fs::read_to_string(path("puzzles/other-clues.jsonl")?).unwrap();
    let read = |line| {
        let json: Value = serde_json::from_str(line).unwrap();
        let mut puzzle = killer::format::parse(json["text"].as_str().unwrap()).unwrap();
        puzzle.description_mut().id = json["title"].as_str().map(String::from);
        puzzle.description_mut().solution = digits(&json["solution"]);
        puzzle
    };
    let puzzles: Vec<Puzzle> = text.lines().map(read).collect();
    assert!(!puzzles.is_empty());
    Some(puzzles)
}

/// A value from a puzzle's `meta`, such as "status", "grade" or "iss_guesses".
pub fn meta(puzzle: &Puzzle, key: &str) -> Value {
    serde_json::from_str::<Value>(puzzle.description().meta.as_ref().unwrap()).unwrap()[key].take()
}

fn digits(text: &Value) -> Option<Vec<u8>> {
    Some(text.as_str()?.chars().map(|c| c.to_digit(17).unwrap_or(0) as u8).collect())
}

fn read(line: &str) -> Puzzle {
    let json: Value = serde_json::from_str(line).unwrap();
    let numbers = |list: &Value| -> Vec<usize> { serde_json::from_value(list.clone()).unwrap() };
    let mut puzzle = Puzzle::with_side(json["size"].as_u64().unwrap() as usize).unwrap();
    if json["regions"].is_array() {
        puzzle.set_regions(&numbers(&json["regions"])).unwrap();
    } else {
        let shape = numbers(&json["box"]);
        puzzle = Puzzle::with_boxes(shape[0], shape[1]).unwrap();
    }
    puzzle.set_diagonals(match &json["diagonals"] {
        Value::Bool(true) => Diagonals::Both,
        Value::String(name) if name == "main" => Diagonals::Main,
        Value::String(_) => Diagonals::Anti,
        _ => Diagonals::None,
    });
    for cage in json["cages"].as_array().unwrap() {
        let cells = numbers(&cage["cells"]);
        let plain = match cage["sum"].as_u64() {
            Some(sum) => Cage::new(cells, sum as u32),
            None => Cage::sumless(cells),
        };
        puzzle.add_cage(plain.with_overlaps(cage["overlaps"] == true)).unwrap();
    }
    for rule in json["rules"].as_array().into_iter().flatten() {
        let cells = rule.get("cells").map(numbers).unwrap_or_default();
        let plain = Rule::new(rule["kind"].as_str().unwrap().parse().unwrap(), cells);
        puzzle.add_rule(plain.with_value(rule["value"].as_u64().map(|it| it as u32))).unwrap();
    }
    for (cell, digit) in digits(&json["givens"]).unwrap_or_default().into_iter().enumerate() {
        puzzle.set_given(cell, digit).unwrap();
    }
    let description = puzzle.description_mut();
    description.id = json["id"].as_str().map(String::from);
    description.solution = digits(&json["solution"]);
    description.meta = Some(json["meta"].to_string());
    puzzle
}
