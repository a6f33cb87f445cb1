//! From a drawing to a printed book, by the `killer` program. Poppler reads the books back.

use crate::command::*;
use crate::support::{needs, oracle};
use killer::logic::Difficulty;
use killer::{Puzzle, Solver, format};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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

fn book(name: &str, options: &[&str], puzzles: &str) -> (Run, PathBuf) {
    let path = folder(name).join("book.pdf");
    (run_lines(&[&["book", "--out", path.to_str().unwrap()], options].concat(), &[puzzles]), path)
}

/// What one of Poppler's programs prints. It must have no complaint.
fn poppler(program: &str, options: &str, pdf: &Path, last: Option<&str>) -> Option<Vec<u8>> {
    let mut command = Command::new(needs::program(program)?);
    let output = command.args(words(options)).arg(pdf).args(last).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    Some(output.stdout)
}

#[test]
fn a_book_has_its_title_rules_levels_numbers_and_answers() {
    let titled =
        generated("--size 6 --difficulty hard").replacen('{', r#"{"title":"(Zoë) \\ Tj","#, 1);
    let puzzles = generated("--difficulty easy --count 2") + &titled;
    let (made, path) = book(
        "whole",
        &["--title", "Ψ & co", "--per-page", "2", "--answers-per-page", "1"],
        &puzzles,
    );
    assert_eq!((made.code, made.err.as_str()), (0, ""));
    let Some(text) = poppler("pdftotext", "-layout", &path, Some("-")) else { return };
    let pages = Vec::from_iter(str::from_utf8(&text).unwrap().split_terminator('\x0c').map(words));
    assert_eq!(pages.len(), 1 + 2 + 3);
    assert!(pages[0].starts_with(&words("Ψ & co Rules")) && !pages[0].contains(&"diagonal"));
    assert!(
        pages[1].starts_with(&["1", "Easy"]) && pages[2].starts_with(&words("3 (Zoë) \\ Tj Hard"))
    );
    for (number, line) in (1..).zip(puzzles.lines()) {
        let solution = Solver::new().solve(&format::parse(line).unwrap()).unwrap();
        let digits: String = solution.iter().map(u8::to_string).collect();
        assert_eq!(pages[2 + number].concat(), format!("Answers{number}{digits}{}", 3 + number));
    }
    let fonts = String::from_utf8(poppler("pdffonts", "", &path, None).unwrap()).unwrap();
    assert!(
        fonts.lines().count() == 4 && fonts.lines().skip(2).all(|it| it.contains("yes yes yes"))
    );
}

/// A unique 4x4 with more rules. Its rows are 1234, 3412, 2143 and 4321.
fn with_rules(rules: Value) -> String {
    let cages = json!([{"sum": 3, "cells": [0, 1]}, {"sum": null, "cells": [2, 3]}]);
    json!({"size": 4, "givens": "1...341221434321", "cages": cages, "rules": rules}).to_string()
        + "\n"
}

/// From the left, the top and both of the other edges.
fn little_killers() -> Value {
    let clue =
        |cells: &[u8], sum: u8| json!({"kind": "little_killer", "cells": cells, "value": sum});
    json!([clue(&[4, 1], 5), clue(&[0], 1), clue(&[11, 14], 5), clue(&[15, 10, 5, 0], 10)])
}

#[test]
fn the_rules_page_explains_the_clues_as_one_ink_shows_them() {
    let first = with_rules(json!([
        {"kind": "cage_greater", "cells": [2, 1]},
        {"kind": "renban", "cells": [0, 1, 2]},
        {"kind": "disjoint_groups"},
    ]));
    let second = with_rules(json!([{"kind": "whisper", "cells": [0, 4]}]));
    let front = |puzzles: &str| {
        let (made, path) = book("rules", &[], puzzles);
        assert_eq!((made.code, made.err.as_str()), (0, ""));
        let text = String::from_utf8(poppler("pdftotext", "", &path, Some("-"))?).unwrap();
        Some(Vec::from_iter(text.split('\x0c').map(|page| words(page).join(" "))))
    };
    let (Some(alone), Some(both)) = (front(&first), front(&(first.clone() + &second))) else {
        return;
    };
    for said in ["whole cages", "the smaller total", "wide grey line", "same place in their boxes"]
    {
        assert!(alone[0].contains(said) && both[0].contains(said), "{said}");
    }
    for said in ["dotted line", "Only where it says so"] {
        assert!(!alone[0].contains(said) && both[0].contains(said), "{said}");
    }
    assert!(["green", "purple", "only have to differ"].iter().all(|it| !both[0].contains(it)));
    let says_so = Vec::from_iter(both[1..4].iter().map(|page| page.contains("same place")));
    assert_eq!(says_so, [true, false, false]);
}

#[test]
fn no_ink_is_in_the_margins() {
    let puzzles = ["--size 6", "--size 16", "--jigsaw --diagonals"].map(generated).concat()
        + &with_rules(little_killers());
    let options = words("--paper 6x9in --margin 0.5in --gutter 0.25in --tint");
    let (_, path) =
        book("margins", &[&options[..], &["--title", &"W".repeat(70)]].concat(), &puzzles);
    for page in 1..=7 {
        let options = format!("-gray -r 72 -f {page} -l {page}");
        let Some(image) = poppler("pdftoppm", &options, &path, None) else { return };
        let pixels = image.strip_prefix(b"P5\n432 648\n255\n").unwrap();
        let left = if page % 2 == 1 { 54 } else { 36 };
        let inked = Vec::from_iter((0..pixels.len()).filter(|&at| pixels[at] < 255));
        let is_inside = |at: &usize| {
            (left..left + 342).contains(&(at % 432)) && (36..612).contains(&(at / 432))
        };
        assert!(inked.len() > 2000 && inked.iter().all(is_inside), "page {page}");
    }
}

#[test]
fn a_book_that_would_be_wrong_is_not_written() {
    let good = generated("--size 6");
    let titled = good.replacen('{', r#"{"title":"数独","#, 1);
    let cases: [(&[&str], &str, i32, &str); 9] = [
        (&[], &(good.clone() + SEVERAL), 2, "puzzle 2 (draft): the puzzle has more than one"),
        (&[], &(good.clone() + "{\"cages\": 3}"), 4, "line 2"),
        (
            &[],
            &titled.repeat(2),
            4,
            "puzzle 2 (efda-3234-f494-459f): its title or author has the character '数' (U+6570), which the font lacks",
        ),
        (&["--title", "数独"], &good, 4, "the title has the character '数'"),
        (&["--title", "שלום"], &good, 4, "cannot typeset"),
        (&["--font", LAYOUT], &good, 4, "no TrueType or OpenType"),
        (&["--margin", "5in"], &good, 4, "no room"),
        (&["--paper", "6x9in", "--per-page", "24"], &good, 4, "too small to read"),
        (&["--many"], "", 4, "no puzzle"),
    ];
    for (options, puzzles, code, cause) in cases {
        let (refused, path) = book("refused", options, puzzles);
        assert!(
            refused.code == code && refused.err.contains(cause) && !path.exists(),
            "{}",
            refused.err
        );
    }
}

/// Runs a shell command in `folder`, with the program as `$0`.
fn shell(folder: &Path, command: &str) -> i32 {
    let output = Command::new("sh").args(["-c", command, KILLER]).current_dir(folder).output();
    output.unwrap().status.code().unwrap()
}

#[test]
fn a_book_never_spoils_a_file() {
    let (folder, puzzles) = (folder("own"), generated("--size 6"));
    fs::write(folder.join("puzzles"), &puzzles).unwrap();
    assert_eq!(shell(&folder, "$0 book puzzles --out ./puzzles"), 4);
    assert_eq!(shell(&folder, "$0 book --out puzzles < puzzles"), 4);
    assert_eq!(fs::read_to_string(folder.join("puzzles")).unwrap(), puzzles);

    assert_eq!(shell(&folder, "$0 book puzzles --out - > old.pdf && ln -s old.pdf link.pdf"), 0);
    let old = fs::read(folder.join("old.pdf")).unwrap();
    let again = "$0 book puzzles --title New --out link.pdf";
    assert_eq!(shell(&folder, &format!("trap '' XFSZ; ulimit -f 1; {again}")), 4);
    assert!(old.starts_with(b"%PDF") && fs::read(folder.join("old.pdf")).unwrap() == old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(shell(&folder, again), 0);
    assert!(fs::read(folder.join("old.pdf")).unwrap() != old);
}

#[test]
fn a_users_font_sets_the_titles() {
    let font = folder("font").join("serif.ttf");
    fs::write(&font, dejavu::serif::regular()).unwrap();
    let (_, path) = book("serif", &["--font", font.to_str().unwrap()], &generated("--size 4"));
    let Some(fonts) = poppler("pdffonts", "", &path, None) else { return };
    assert!(String::from_utf8(fonts).unwrap().contains("+DejaVuSerif "));
}
