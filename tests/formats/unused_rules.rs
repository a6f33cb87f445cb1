//! Drawings and rules in words are not read, and nothing that follows from that goes unsaid.

use super::cases::case;
use super::editors::{small_maker, small_scl};
use super::notes;
use killer::format::{self, Format, NoteKind};
use killer::message::Language;
use killer::{Puzzle, Solver, render};
use serde_json::json;

const CLASH: &str = "{ce:[[0,0],[0,1]],v:7}";

#[test]
fn a_verdict_of_no_solution_names_what_was_not_used() {
    for (keys, unused) in [
        (",metadata:{rules:'Doublers.'}", "the puzzle's rules in words were not used"),
        (",o:[{te:'x2'}]", "the puzzle's drawings were not used"),
        (",o:[{te:'x2'}],metadata:{rules:'Doublers.'}", "drawings and its rules in words"),
    ] {
        let read = format::parse(small_scl(CLASH, keys)).unwrap();
        let saved = |to| format::parse(format::write(&read, to).unwrap()).unwrap();
        for puzzle in [saved(Format::Json), saved(Format::Text), read.clone()] {
            let mut solver = Solver::new();
            assert!(solver.solve(&puzzle).unwrap_err().to_string().contains(unused), "{keys}");
            assert!(solver.conflict(&puzzle).unwrap().unwrap().message.contains(unused), "{keys}");
            solver.set_language(Language::SimplifiedChinese);
            assert!(
                solver.conflict(&puzzle).unwrap().unwrap().message.contains("结论可能"),
                "{keys}"
            );
        }
    }
}

#[test]
fn a_puzzle_that_was_read_whole_has_no_caveat() {
    let puzzle = format::parse(small_scl(CLASH, "")).unwrap();
    let link = format::write(&puzzle, Format::SudokuPad).unwrap();
    for puzzle in [puzzle, link.parse().unwrap()] {
        assert_eq!(puzzle.caveat(Language::English), None);
        assert!(!Solver::new().solve(&puzzle).unwrap_err().to_string().contains("not used"));
    }
}

#[test]
fn rules_in_a_post_are_kept() {
    let code = case("sumocue.txt");
    for post in
        [format!("Rules: no 1 in a corner\n{code}"), format!("{code}Rules: no 1 in a corner")]
    {
        let puzzle = format::parse(&post).unwrap();
        let meta = puzzle.description().meta.as_deref();
        assert_eq!(meta, Some(r#"{"ruleset":"no 1 in a corner"}"#), "{post}");
    }
}

#[test]
fn coloured_cells_are_noted_unless_they_are_white() {
    let coloured = case("coloured-cell.json");
    let mut cells = vec![json!({}); 16];
    cells[5] = json!({ "colors": 4 });
    for text in [
        coloured.clone(),
        coloured.replace(r##""c": "#A8A8A8""##, r##""cArray": ["#FFFFFF", "#A8A8A8"]"##),
        small_maker(json!([]), json!({ "cells": cells })),
    ] {
        let notes = format::read(&text, None).unwrap().notes;
        assert!(notes.len() == 1 && notes[0].message.contains("coloured cells"), "{text}");
    }
    assert_eq!(notes(&coloured.replace("A8A8A8", "FFFFFF")), [] as [NoteKind; 0]);
}

#[test]
fn a_picture_has_the_rules_in_words_as_text() {
    let puzzle: Puzzle = case("rules-in-words.txt").replace("Cells", "<Cells>").parse().unwrap();
    let rule = "a knight move apart differ";
    assert!(render::text(&puzzle, None).unwrap().contains(&format!("Rules: <Cells> {rule}")));
    assert!(render::svg(&puzzle, None).unwrap().contains(&format!("&lt;Cells&gt; {rule}")));
    let drawn = format::parse(small_scl("", ",o:[{te:'x2'}]")).unwrap();
    assert!(render::text(&drawn, None).unwrap().contains("drawings, which are not shown"));
}

#[test]
fn every_line_of_rules_is_kept_beside_what_meta_had() {
    for text in [
        "meta: {\"by\":1}\nRules: Knights differ.\n3: r1c1 r1c2\nRules: So do kings.",
        "Rules: Knights differ.\nRules: So do kings.\n{\"cages\":[],\"meta\":{\"by\":1}}",
        "meta: {\"by\":1}\nRules: Knights differ.\nRules: So do kings.\naabb\naabb\n....\n....\na=10 b=10",
    ] {
        let meta = killer::format::parse(text).unwrap().description().meta.clone();
        assert_eq!(meta.unwrap(), r#"{"by":1,"ruleset":"Knights differ.\nSo do kings."}"#);
    }
}
