//! Rules survive each writer that accepts them, and the others refuse them by name.

use super::{notes, read_all};
use crate::support::{oracle, published, random, random_rules};
use killer::format::{self, Format, NoteKind};
use killer::{Error, Puzzle, RuleKind};
use serde_json::Value;
use std::collections::BTreeSet;

fn trip(puzzle: &Puzzle, format: Format) -> killer::Result<Puzzle> {
    let text = format::write(puzzle, format)?;
    Ok(format::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}")))
}

/// Those that a link can hold, so that it is the rules which decide.
fn random_puzzles(seed: u64, sides: &[usize], count: usize) -> Vec<Puzzle> {
    let rng = &mut random::rng(seed);
    let make = |&side| {
        let (mut puzzle, solution) = random_rules::puzzle(rng, side);
        while let Some(index) = puzzle.cages().iter().position(|cage| cage.allows_repeats()) {
            puzzle.remove_cage(index).unwrap();
        }
        puzzle.description_mut().solution = Some(solution);
        puzzle
    };
    sides.iter().cycle().take(count).map(make).collect()
}

#[test]
fn json_and_the_plain_form_keep_every_rule_of_several_puzzles_in_a_file() {
    let puzzles = random_puzzles(1, &[4, 5, 6, 9, 12], 150);
    for format in [Format::Json, Format::Text] {
        let texts: Vec<_> = puzzles.iter().map(|it| format::write(it, format).unwrap()).collect();
        let read: Vec<_> = read_all(texts.join("\n")).into_iter().map(|it| it.1.unwrap()).collect();
        assert_eq!(read, puzzles);
    }
}

#[test]
fn links_keep_every_kind_and_leave_no_note() {
    let mut kinds = BTreeSet::new();
    for puzzle in random_puzzles(2, &[4, 5, 6, 6, 9], 250) {
        let Ok(link) = format::write(&puzzle, Format::SudokuPad) else { continue };
        let reading = format::read(&link, None).unwrap();
        assert_eq!(reading.notes, [], "{link}");
        // Regions that are just the rows are read back as none, which has another fingerprint.
        if (0..puzzle.cell_count()).all(|it| puzzle.box_of(it) == Some(it / puzzle.side())) {
            continue;
        }
        // With no dots, these two are one rule.
        let plain = |it: &Puzzle| {
            let json = format::write(it, Format::Json).unwrap();
            let json = if json.contains("_dot\"") {
                json
            } else {
                json.replace("all_white_dots", "non_consecutive")
            };
            format::parse(json).unwrap().fingerprint()
        };
        assert_eq!(plain(&reading.puzzle), plain(&puzzle), "{link}");
        kinds.extend(puzzle.rules().iter().map(|rule| rule.kind()));
    }
    assert_eq!(Vec::from_iter(kinds), RuleKind::ALL);
}

#[test]
fn iss_and_f_puzzles_keep_the_solutions_or_name_a_rule() {
    for puzzle in random_puzzles(3, &[4], 300) {
        let solutions = oracle::solutions(&puzzle, 600);
        for format in [Format::Iss, Format::FPuzzles] {
            match trip(&puzzle, format) {
                Ok(read) => assert_eq!(oracle::solutions(&read, 600), solutions, "{puzzle:?}"),
                Err(error) => assert!(error.to_string().contains("cannot hold rule "), "{error}"),
            }
        }
    }
}

#[test]
fn iss_keeps_the_clues_of_larger_grids() {
    let changes = [RuleKind::Minimum, RuleKind::Maximum, RuleKind::AllWhiteDots];
    let mut kinds = BTreeSet::new();
    for puzzle in random_puzzles(4, &[6, 9, 10], 150) {
        let Ok(read) = trip(&puzzle, Format::Iss) else { continue };
        assert!(read.is_solved_by(puzzle.description().solution.as_ref().unwrap()).unwrap());
        if puzzle.rules().iter().all(|rule| !changes.contains(&rule.kind())) {
            assert_eq!(read.fingerprint(), puzzle.fingerprint(), "{puzzle:?}");
        }
        kinds.extend(puzzle.rules().iter().map(|rule| rule.kind()));
    }
    assert!(kinds.len() >= RuleKind::ALL.len() - 2, "{kinds:?}");
}

#[test]
fn a_rule_that_a_format_cannot_hold_exactly_is_named() {
    use Format::{FPuzzles, Iss, ThreeByThreeK};
    for (format, lines, what) in [
        (ThreeByThreeK, "anti_king", "rule 1 (anti_king)"),
        (FPuzzles, "black_dot: r1c12\nnon_consecutive", "rule 2 (non_consecutive) beside dots"),
        (FPuzzles, "all_black_dots\nblack_dot 3: r1c12", "rule 1 (all_black_dots) beside a"),
        (Iss, "white_dot 2: r1c12", "rule 1 (white_dot r1c1, r1c2), since it has a value"),
        (Iss, "white_dot: r1c12\nall_white_dots", "rule 2 (all_white_dots) without"),
        (Iss, "all_black_dots", "rule 1 (all_black_dots) without"),
        (Iss, "little_killer 4: r1c1", "rule 1 (little_killer r1c1), which is a corner"),
    ] {
        let puzzle = format::parse(format!("size: 9\n{lines}")).unwrap();
        let Err(Error::Unsupported(message)) = format::write(&puzzle, format) else {
            panic!("{lines}")
        };
        assert!(
            message.starts_with(&format!("the {format} format cannot hold {what}")),
            "{message}"
        );
    }
}

#[test]
fn a_sign_keeps_its_cage_under_one_that_overlaps() {
    let text = "size: 4\n?: r1c2 r2c2 overlaps\n?: r1c12\n?: r1c34\ncage_greater: r1c2 r1c3";
    let puzzle = format::parse(text).unwrap();
    for format in [Format::Iss, Format::SudokuPad] {
        assert_eq!(trip(&puzzle, format).unwrap().fingerprint(), puzzle.fingerprint());
    }
}

#[test]
fn a_link_keeps_a_setters_words_and_drawings_beside_its_own() {
    let meta = r#"{"line":[{"lines":[["R4C1","R4C2"]]}],"ruleset":"Mind the line."}"#;
    let puzzle = format::parse(format!("size: 4\nmeta: {meta}\nrenban: r1c12")).unwrap();
    assert_eq!(trip(&puzzle, Format::FPuzzles), Ok(puzzle.clone()));
    let link = format::write(&puzzle, Format::FPuzzles).unwrap();
    assert_eq!(notes(&link), [NoteKind::Rules, NoteKind::Drawing]);
}

#[test]
fn a_weighted_sum_reads_back_as_itself_and_a_link_spells_it_out() {
    let puzzle = format::parse("size: 4\n?: r1c12\nweighted_sum 9: r1c2 r1c1 r1c2").unwrap();
    assert_eq!(puzzle.rules()[0].cells(), [0, 1, 1]);
    for format in [Format::Json, Format::Text, Format::Iss, Format::FPuzzles, Format::SudokuPad] {
        assert_eq!(trip(&puzzle, format).as_ref(), Ok(&puzzle), "{format}");
    }
    let link = format::write(&puzzle, Format::FPuzzles).unwrap();
    let json = lz_str::decompress_from_base64(link.split_once("load=").unwrap().1).unwrap();
    assert!(String::from_utf16_lossy(&json).contains("Weighted sum: r1c1 + 2 times r1c2 = 9."));
    let other = format::parse("size: 4\n?: r1c12\nweighted_sum 9: r1c1 r1c1 r1c2").unwrap();
    assert_ne!(other.fingerprint(), puzzle.fingerprint());
}

#[test]
fn each_kind_and_value_has_its_words_once() {
    let one =
        format::parse("size: 9\nwhite_dot 3: r1c12\nwhite_dot: r2c12\nwhite_dot: r3c12").unwrap();
    let other = format::parse("size: 6\nwhisper: r1c12\nwhite_dot: r2c12").unwrap();
    let words = [
        "Digits joined by a white dot differ by 1.",
        "Digits joined by a white dot marked 3 differ by 3.",
        "Digits that follow each other on a green line differ by at least 3 on a 6x6 grid.",
    ];
    assert_eq!(format::rules_in_words([&one, &other]), words);
}

fn ruleset(puzzle: &Puzzle) -> Value {
    let meta = puzzle.description().meta.as_deref().unwrap_or("{}");
    serde_json::from_str::<Value>(meta).unwrap()["ruleset"].take()
}

fn shared_lines(name: &str) -> Vec<String> {
    let text = published::path(name).map(|path| std::fs::read_to_string(path).unwrap());
    text.unwrap_or_default().lines().map(String::from).collect()
}

#[test]
fn published_puzzles_keep_their_solutions_and_survive_every_trip() {
    let sets = ["puzzles/greater-than.jsonl", "puzzles/other-clues.jsonl"];
    for line in sets.map(shared_lines).concat() {
        let entry: Value = serde_json::from_str(&line).unwrap();
        let puzzle = format::parse(entry["text"].as_str().unwrap_or(&line)).unwrap();
        let solution: Vec<u8> =
            entry["solution"].as_str().unwrap().bytes().map(|it| it - b'0').collect();
        assert!(!puzzle.rules().is_empty() && puzzle.is_solved_by(&solution).unwrap(), "{line}");
        for format in [Format::Json, Format::Text] {
            assert_eq!(trip(&puzzle, format).as_ref(), Ok(&puzzle));
        }
        let linked = trip(&puzzle, Format::SudokuPad).unwrap();
        assert_eq!((linked.cages(), linked.rules()), (puzzle.cages(), puzzle.rules()), "{line}");
        assert_eq!(ruleset(&linked), ruleset(&puzzle));
    }
}

#[test]
fn published_signs_are_read_from_their_drawings() {
    let expected = shared_lines("puzzles/greater-than.jsonl");
    let prints: Vec<_> =
        expected.iter().map(|it| format::parse(it).unwrap().fingerprint()).collect();
    for id in ["8MH7NnDL4d", "RHTpHdtdJ2"] {
        for link in shared_lines(&format!("cases/open/links/sudokupad-{id}.txt")) {
            assert!(prints.contains(&format::parse(&link).unwrap().fingerprint()));
            assert!(!notes(&link).contains(&NoteKind::Drawing));
        }
    }
}
