//! Samples from the wild, each beside its expected reading.

use super::{rules, unsupported};
use crate::support::published;
use killer::format::{self, Reader};
use killer::{Cage, Puzzle, Rule, RuleKind, Solver};
use serde_json::{Value, json};
use std::fs;

/// The expected readings state an extra house as a cage with no sum, which means the same.
fn houses_as_cages(puzzle: &Puzzle) -> Puzzle {
    let mut copy = puzzle.clone();
    while let Some(index) = copy.rules().iter().position(|rule| rule.kind() == RuleKind::House) {
        let house = copy.remove_rule(index).unwrap();
        copy.add_cage(Cage::sumless(house.cells().to_vec()).with_overlaps(true)).unwrap();
    }
    copy
}

#[test]
fn every_sample_reads_as_expected() {
    let Some(root) = published::path("") else { return };
    let folders =
        ["formats", "cases/links"].iter().flat_map(|name| fs::read_dir(root.join(name)).unwrap());
    let folders = folders.map(|folder| folder.unwrap().path());
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let mut count = 0;
    for path in paths.filter(|path| !path.to_string_lossy().ends_with(".expected.json")) {
        let sample = fs::read_to_string(&path).unwrap();
        let expected = fs::read_to_string(path.with_extension("expected.json")).unwrap();
        let refused = serde_json::from_str::<Value>(&expected).unwrap()["refuse"].take();
        if refused == json!(["antiknight"]) {
            // The sample is older than the rule.
            let puzzle = format::parse(&sample).unwrap();
            assert_eq!(puzzle.rules(), [Rule::new(RuleKind::AntiKnight, [])]);
            let solution = Solver::new().solve_unique(&puzzle).unwrap().into_unique().unwrap();
            assert!(puzzle.description().solution.iter().all(|stated| *stated == solution));
        } else if let Value::Array(names) = refused {
            let message = unsupported(&sample);
            assert!(names.iter().all(|name| message.contains(name.as_str().unwrap())), "{message}");
        } else {
            let puzzle = format::parse(&sample).unwrap_or_else(|error| panic!("{path:?}: {error}"));
            let expected = format::parse(expected).unwrap();
            assert_eq!(rules(&houses_as_cages(&puzzle)), rules(&expected), "{path:?}");
            if path.starts_with(root.join("cases")) {
                let names = |it: &killer::Description| (it.title.clone(), it.author.clone());
                assert_eq!(names(puzzle.description()), names(expected.description()), "{path:?}");
            }
        }
        count += 1;
    }
    assert!(count >= 37, "only {count} samples");
}

#[test]
fn the_published_sets_read_as_they_do_without_this_module() {
    for name in published::SETS {
        let Some(path) = published::path(&format!("puzzles/{name}.jsonl")) else { return };
        let file = fs::read(path).unwrap();
        let read = Reader::new(&file[..]).map(|entry| rules(&entry.unwrap().parse().unwrap()));
        assert!(read.eq(published::set(name).iter().map(rules)), "{name}");
    }
}

#[test]
fn published_links_have_their_drawn_diagonals_and_no_cosmetic_cage() {
    let Some(folder) = published::path("cases/open/links") else { return };
    let read = |name| format::read(fs::read(folder.join(name)).unwrap(), None).unwrap();
    for name in ["killer-x-1.txt", "killer-x-2.txt"] {
        let puzzle = read(name).puzzle;
        let solution = Solver::new().solve_unique(&puzzle).unwrap().into_unique();
        assert_eq!(solution.ok(), puzzle.description().solution, "{name}");
    }
    let cosmetic = read("cosmetic-cages.txt");
    assert!(cosmetic.puzzle.cages().is_empty());
    assert!(cosmetic.notes.iter().any(|note| note.message.contains("\"cages\"")));
}

#[test]
fn other_programs_tables_are_read_right_or_refused_once() {
    let Some(folder) = published::path("cases/tables") else { return };
    let mut read = 0;
    for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let file = fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
        let [(_, result)] = &super::read_all(file)[..] else { panic!("{}", expected["file"]) };
        if let Ok(puzzle) = result {
            let cages = serde_json::json!({ "cages": expected["cages"] }).to_string();
            assert_eq!(rules(puzzle).cages, rules(&cages.parse().unwrap()).cages, "{line}");
            read += 1;
        }
    }
    assert!(read >= 12, "only {read} were read");
}
