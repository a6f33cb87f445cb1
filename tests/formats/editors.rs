//! The links of SudokuPad and Sudoku Maker.

use super::{notes, read_as, unsupported};
use killer::format::{self, NoteKind};
use killer::{Diagonals, Puzzle};
use serde_json::{Value, json};

fn scl_link(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

fn maker_link(puzzle: Value) -> String {
    let json = json!({ "formatVersion": "1.5.0", "puzzle": puzzle }).to_string();
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(&json))
}

/// A 9x9 in SudokuPad's shortened form.
pub fn scl(puzzle: &Puzzle) -> String {
    let pairs =
        |cells: &[usize]| json!(cells.iter().map(|cell| [cell / 9, cell % 9]).collect::<Vec<_>>());
    let cages = puzzle
        .cages()
        .iter()
        .map(|cage| format!("{{ce:{},v:{}}}", pairs(cage.cells()), cage.sum().unwrap()));
    let regions: Vec<Value> = puzzle.houses()[18..].iter().map(|(_, cells)| pairs(cells)).collect();
    let (rows, cages) = (["[,,,,,,,,]"; 9].join(","), cages.collect::<Vec<_>>().join(","));
    scl_link(&format!("{{id:'own',ce:[{rows}],re:{},ca:[{cages}]}}", json!(regions)))
}

pub fn sudokumaker(puzzle: &Puzzle) -> String {
    let cages: Vec<Value> = puzzle
        .cages()
        .iter()
        .map(|cage| json!({ "cells": cage.cells(), "value": cage.sum() }))
        .collect();
    let regions: Vec<_> = (0..81).map(|cell| puzzle.box_of(cell)).collect();
    let constraints = json!([{ "type": 1, "regions": regions }, { "type": 301, "cages": cages }]);
    maker_link(json!({ "cells": vec![json!({}); 81], "constraints": constraints }))
}

/// A 4x4 with a given 1 in its first cell, these cages and these further keys.
pub fn small_scl(cages: &str, keys: &str) -> String {
    let regions = "[[[2,2],[2,3],[3,2],[3,3]],[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]]]";
    scl_link(&format!(
        "{{id:'own',ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],re:{regions},ca:[{cages}]{keys}}}"
    ))
}

#[test]
fn sudokupad_cages_are_sums_houses_fog_or_words() {
    let cages = "{v:'title: It\\'s \"new\"'},{v:'rules: Cages, as ever.'},{ce:[[0,0],[0,1]],v:'3',outlineC:#F},\
        {ce:[[0,1],[1,2]],v:4,unique:f},{ce:[[3,0],[3,1]]},{ce:[[2,2]],v:'FOW'},\
        {ce:[[0,0],[1,1],[2,2],[3,3]],hidden:t,unique:t},{ce:[[0,0],[0,1],[0,2],[0,3]],hidden:t,type:'rowcol'}";
    let link = small_scl(cages, ",l:[{c:00ff00,wp:[[0,0],[4,4]]}]");
    read_as(
        "size: 4\ndiagonals: main\ngivens: r1c1=1\n3: r1c12\n4: r1c2 r2c3 repeats overlaps\n?: r4c12",
        &[&link, &link.replace("/scl", "/ctc")],
    );
    assert_eq!(format::parse(&link).unwrap().description().title.as_deref(), Some("It's \"new\""));
    assert_eq!(notes(&link), [NoteKind::Title, NoteKind::Rules]);
}

#[test]
fn a_line_from_corner_to_corner_is_a_diagonal_if_the_solution_or_its_colour_says_so() {
    let (keeps, breaks, open) = ("1234341243212143", "1234341221434321", "1???????????????");
    for (line, solution, diagonals) in [
        ("c:34BBE6,wp:[[0,0],[4,4]]", open, Diagonals::Main),
        ("c:'#34bbe6ff',wp:[[4,0],[2,2],[0,4]]", open, Diagonals::Anti),
        ("c:00ff00,wp:[[0,0],[4,4]]", keeps, Diagonals::Main),
        ("c:00ff00,wp:[[0,0],[4,4]]", open, Diagonals::None),
        ("c:CFCFCF,wp:[[0,0],[4,4]]},{c:CFCFCF,wp:[[0,4],[4,0]]},{th:1", open, Diagonals::Both),
        ("c:34BBE6,wp:[[0,0],[4,4]]", breaks, Diagonals::None),
        ("c:34BBE6,wp:[[0.5,0.5],[3.5,3.5]]", keeps, Diagonals::None),
        ("c:34BBE6,wp:[[0,0],[4,0],[4,4]]", keeps, Diagonals::None),
    ] {
        let link = small_scl("", &format!(",l:[{{{line}}}],metadata:{{solution:'{solution}'}}"));
        assert_eq!(format::parse(&link).unwrap().diagonals(), diagonals, "{line} {solution}");
        assert_eq!(notes(&link).contains(&NoteKind::Drawing), diagonals == Diagonals::None);
    }
}

#[test]
fn an_x_that_the_rules_give_another_meaning_is_only_a_drawing() {
    let x = "l:[{c:CFCFCF,wp:[[0,0],[4,4]]},{c:CFCFCF,wp:[[0,4],[4,0]]}]";
    for (rules, diagonals) in [
        ("No digit repeats along a grey line", Diagonals::Both),
        ("Each grey line has just two different digits", Diagonals::None),
    ] {
        let link = small_scl("", &format!(",{x},metadata:{{rules:'{rules}'}}"));
        assert_eq!(format::parse(&link).unwrap().diagonals(), diagonals, "{rules}");
        assert_eq!(notes(&link).contains(&NoteKind::Drawing), diagonals == Diagonals::None);
    }
}

#[test]
fn sudoku_maker_s_cosmetic_cages_are_no_rule() {
    let cages = "{ce:[[0,0],[0,1]],v:3,unique:t},{ce:[[1,0],[1,1]],v:'x12'},{ce:[[2,0],[2,1]]}";
    let link = small_scl(cages, ",metadata:{source:'Sudoku Maker v2025'}");
    read_as("size: 4\ngivens: r1c1=1\n3: r1c12", &[&link]);
    assert_eq!(notes(&link), [NoteKind::Drawing]);
}

#[test]
fn a_written_link_has_no_slash_for_a_server_to_collapse() {
    let mut escaped = 0;
    for puzzle in &crate::support::own_set("ordinary")[..20] {
        let link = format::write(puzzle, format::Format::SudokuPad).unwrap();
        assert!(!link.strip_prefix("https://sudokupad.app/").unwrap().contains('/'));
        assert_eq!(format::parse(&link).unwrap().cages(), puzzle.cages());
        escaped += usize::from(link.contains("%2F"));
    }
    assert!(escaped > 0);
}

#[test]
fn sudokupad_refuses_other_rules() {
    for (cages, keys, name) in [
        ("", ",metadata:{norowcol:t}", "norowcol"),
        ("{v:'antiqueen: true'}", "", "antiqueen"),
        ("", ",global:['antiratio']", "antiratio"),
        ("", ",thermos:[[0,1]]", "thermos"),
        ("{ce:[[0,0],[0,1]],v:'<5'}", "", "<5"),
        ("{ce:[[0,0],[0,1]],v:4}", ",metadata:{solution:'1234341221434321'}", "other rules"),
    ] {
        assert!(unsupported(&small_scl(cages, keys)).contains(name), "{name}");
    }
}

pub fn small_maker(constraints: Value, keys: Value) -> String {
    let mut cells = vec![json!({}); 16];
    cells[..2].clone_from_slice(&[json!({ "value": 1, "given": true }), json!({ "value": 2 })]);
    let mut puzzle = json!({ "size": 4, "cells": cells, "constraints": constraints });
    puzzle.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    maker_link(puzzle)
}

#[test]
fn sudoku_maker_has_only_the_constraints_that_it_lists() {
    let constraints = json!([
        { "type": 0 }, { "type": 11 }, { "type": 13, "disabled": true }, { "type": 2000 }, { "type": 4000 },
        { "type": 301, "cages": [{ "cells": [0, 1], "value": 3 }] },
        { "type": 301, "cages": [{ "cells": [2, 3], "value": 0 }] },
        { "type": 305, "cells": [1, 6] },
    ]);
    let link = small_maker(constraints, json!({ "comment": "Cages." }));
    read_as(
        "size: 4\nbox: none\ndiagonals: anti\ngivens: r1c1=1\n3: r1c12\n?: r1c34\n?: r1c2 r2c3 overlaps",
        &[&link],
    );
    assert_eq!(notes(&link), [NoteKind::Entries, NoteKind::Rules, NoteKind::Drawing]);
    read_as("size: 4\nbox: none", &[&small_maker(json!([]), json!({}))]);
}

#[test]
fn sudoku_maker_refuses_other_rules() {
    for (constraints, keys, name) in [
        (json!([{ "type": 303 }]), json!({}), "quadruples"),
        (json!([{ "type": 777 }]), json!({}), "constraint 777"),
        (json!([]), json!({ "minDigit": 0 }), "the digits 0 to 4"),
        (json!([]), json!({ "width": 8, "height": 2 }), "2x8"),
        (json!([]), json!({ "type": "custom" }), "rows and columns"),
    ] {
        assert!(unsupported(&small_maker(constraints, keys)).contains(name), "{name}");
    }
}
