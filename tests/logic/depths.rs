//! `killer hint --depth` holds back the same in text, in rows and in JSON.

use crate::command::{run, run_lines};
use serde_json::{Value, json};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzle.txt");
/// Its solution is 1234 3412 2143 4321.
const SMALL: &str = r#"{"size":4,"givens":"1.....1..14.43..","cages":[{"sum":6,"cells":[0,1,2]}]}"#;
const MISTAKE: [&str; 3] = [SMALL, "--entries", ".... 2... .... ...."];
const REQUESTS: [&[&str]; 5] =
    [&[EXAMPLE], &[EXAMPLE, "--step"], &[EXAMPLE, "--all"], &[EXAMPLE, "--walkthrough"], &MISTAKE];

fn steps(request: &[&str], depth: &str) -> Vec<Value> {
    let line = &run(&[&["hint", "--json", "--depth", depth], request].concat()).json()[0];
    line["steps"].as_array().unwrap().clone()
}

#[test]
fn json_has_the_words_of_the_text() {
    for (request, depth) in REQUESTS.into_iter().flat_map(|it| [(it, "nudge"), (it, "reason")]) {
        let arguments = [&["hint", "--depth", depth], request].concat();
        let line = &run(&[&arguments[..], &["--json"]].concat()).json()[0];
        let words = |it: &Value| it["message"].as_str().unwrap().to_owned();
        let steps = (1..).zip(line["steps"].as_array().unwrap());
        let text: String = steps.map(|(number, it)| format!("{number}. {}\n", words(it))).collect();
        assert!(run(&arguments).out.starts_with(&format!("{text}{}\n", words(line))));
    }
}

#[test]
fn a_nudge_has_every_key_and_nothing_but_the_nudge() {
    for request in REQUESTS {
        let nudge = |step: &Value| {
            json!({
                "technique": step["technique"], "nudge": step["nudge"],
                "message": step["nudge"]["text"], "reason": [], "answer": [], "roles": [],
                "cells": [], "cages": [], "houses": [], "placements": [], "eliminations": [],
                "erasures": [],
            })
        };
        let expected: Vec<_> = steps(request, "answer").iter().map(nudge).collect();
        assert_eq!(steps(request, "nudge"), expected);
    }
}

#[test]
fn a_reason_has_no_answer() {
    for request in REQUESTS {
        for (step, whole) in steps(request, "reason").iter().zip(steps(request, "answer")) {
            assert_eq!(step["reason"], whole["reason"]);
            for key in ["answer", "placements", "eliminations"] {
                assert_eq!(step[key], json!([]), "{step}");
            }
            assert!(step["roles"].as_array().unwrap().iter().all(|it| it[1] != "target"), "{step}");
        }
    }
    assert_eq!(steps(&MISTAKE, "reason"), steps(&MISTAKE, "nudge"));
}

#[test]
fn a_reason_does_not_single_out_the_cell_of_a_hidden_single() {
    let step = &steps(&[SMALL, "--cell", "r4c4"], "reason")[0];
    assert_eq!(step["message"], "Row 4 has one place left for 1.");
    let roles = json!([[6, "witness"], [12, "area"], [13, "area"], [14, "area"], [15, "area"]]);
    assert_eq!((&step["cells"], &step["roles"]), (&json!([]), &roles));
}

#[test]
fn rows_stop_at_the_depth() {
    let cases =
        [("nudge", "Look at row 4: hidden single."), ("reason", "Row 4 has one place left for 1.")];
    for (depth, words) in cases {
        let rows = run_lines(&["hint", "--cell", "r4c4", "--depth", depth], &[SMALL, SMALL]).out;
        assert_eq!(rows, format!("line 1\tok\t{words}\nline 2\tok\t{words}\n"));
    }
}
