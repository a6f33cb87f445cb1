//! From a drawing to a printed book, by the `killer` program.

mod book;

use crate::command::*;
use crate::support::oracle;
use killer::logic::Difficulty;
use killer::{Puzzle, Solver, format};
use serde_json::{Value, json};
use std::fs;

const LAYOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/layout.txt");
const SEVERAL: &str = r#"{"id":"draft","size":4,"cages":[{"sum":1,"cells":[0]}]}"#;

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn generated(options: &str) -> String {
    run(&words(&format!("generate --seed 1 {options}"))).out
}

fn grade(puzzle: &Puzzle) -> Difficulty {
    Solver::new().grade(puzzle).unwrap().difficulty
}

fn puzzle_in(value: &Value) -> Puzzle {
    format::parse(value["puzzle"].to_string()).unwrap()
}

#[test]
fn a_layout_is_filled_and_reduced_through_a_pipe() {
    let filled = run(&[
        "fill",
        LAYOUT,
        "--difficulty",
        "medium",
        "--seed",
        "2",
        "--to",
        "text",
        "--solution",
    ]);
    let full = format::parse(&filled.out).unwrap();
    assert_eq!((filled.code, filled.err.as_str(), grade(&full)), (0, "", Difficulty::Medium));
    assert_eq!(puzzle_in(&run(&["fill", LAYOUT, "--seed", "2", "--json"]).json()[0]), full);

    let reduced = run_lines(&["reduce", "--difficulty", "hard"], &[&filled.out]);
    let zero = format::parse(&reduced.out).unwrap();
    let removed = full.cages().len() - zero.cages().len();
    assert!(
        grade(&zero) <= Difficulty::Hard
            && reduced.err.contains(&format!("removed: {removed} cages"))
    );
    assert!(!reduced.err.contains("redundant"), "{}", reduced.err);
    let hidden = run_lines(&["reduce", "--hide-sums", "--symmetry", "none"], &[&filled.out]);
    assert_eq!(format::parse(&hidden.out).unwrap().cages().len(), full.cages().len());
    assert!(hidden.err.contains(" sums, at r"), "{}", hidden.err);
    let line = &run_lines(&["reduce", "--difficulty", "hard", "--json"], &[&filled.out]).json()[0];
    assert_eq!(
        (puzzle_in(line), line["removed"]["cages"].as_array().unwrap().len()),
        (zero, removed)
    );

    for (arguments, code, cause) in [
        (["fill", "aaaa\nbbbb\ncccc\ndddd"], 4, "none was unique"),
        (["reduce", SEVERAL], 2, "more than one solution"),
        (["solve", LAYOUT], 4, "sums are missing"),
    ] {
        let failed = run(&arguments);
        assert!(
            failed.code == code && failed.out.is_empty() && failed.err.contains(cause),
            "{}",
            failed.err
        );
    }
}

#[test]
fn a_repair_has_whole_puzzles_that_are_unique() {
    let unique = generated("--size 4");
    let mistyped = r#"{"size":4,"cages":[{"sum":1,"cells":[0]},{"sum":1,"cells":[1]}]}"#;
    let answers = run_lines(&["repair", "--json"], &[SEVERAL, mistyped, unique.trim(), "{"]);
    assert_eq!(answers.column("verdict"), json!(["multiple", "none", "unique", null]));
    assert_eq!(answers.json()[0]["differing"], json!(Vec::from_iter(1..16)));
    for (line, has_some) in answers.json().iter().zip([true, true, false, false]) {
        let suggestions = line["suggestions"].as_array().unwrap();
        assert_eq!(!suggestions.is_empty(), has_some);
        assert!(suggestions.iter().all(|it| oracle::solutions(&puzzle_in(it), 2).len() == 1));
    }
    let first = answers.json()[0]["suggestions"][0]["message"].as_str().unwrap().to_string();
    let shown = run(&["repair", SEVERAL]).out;
    assert!(
        shown.starts_with(".  ?  ?  ?\n") && shown.contains(&format!("1. {first}\n")),
        "{shown}"
    );
}

#[test]
fn the_names_of_pictures_sort_in_order() {
    let puzzles = generated("--size 4 --count 12");
    for (options, first) in [("", "01.svg"), ("--pad 3", "001.svg"), ("--pad 1", "1.svg")] {
        let folder = folder(first);
        let start = [
            "render",
            "--caption",
            "{number}: {difficulty}",
            "--out-dir",
            folder.to_str().unwrap(),
        ];
        assert_eq!(run_lines(&[&start, &words(options)[..]].concat(), &[&puzzles]).code, 0);
        let mut paths = Vec::from_iter(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()));
        paths.sort();
        assert!(paths.len() == 12 && paths[0].ends_with(first));
        let has_caption = |(number, path)| {
            fs::read_to_string(path).unwrap().contains(&format!(">{number}: easy<"))
        };
        assert_eq!((1..).zip(paths).all(has_caption), first != "1.svg");
    }
}

#[test]
fn older_pictures_under_other_names_stay_and_are_mentioned() {
    let folder = folder("older");
    let render = |count: usize| {
        let puzzles = generated(&format!("--size 4 --count {count}"));
        run_lines(&["render", "--out-dir", folder.to_str().unwrap()], &[&puzzles]).err
    };
    fs::write(folder.join("1.svg"), "mine").unwrap();
    assert!(render(10).contains("still has 1 of its older"));
    assert_eq!(fs::read_to_string(folder.join("1.svg")).unwrap(), "mine");
    assert!(render(2).contains("still has 10 of its older"));
    assert_eq!(fs::read(folder.join("1.svg")).ok(), fs::read(folder.join("01.svg")).ok());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 12);
}
