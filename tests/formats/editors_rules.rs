//! Rules as f-puzzles, SudokuPad, Sudoku Maker and ISS state them. Each is checked against the plain form.

use super::{notes, one_error, read_as, unsupported};
use killer::format::{self, Format, NoteKind};
use serde_json::{Value, json};

const HOUSE: &str = "house: r2c23 r3c23";
const CAGES: &str = "?: r1c12\n?: r1c3 r2c3\n3: r2c12";
/// Those cages total 7, 5 and 3 in it.
const SOLUTION: &str = "4321123434122143";

#[track_caller]
fn reads(text: &str, lines: &str) {
    read_as(&format!("size: 4\n{lines}"), &[text]);
}

fn merged(mut object: Value, more: Value) -> String {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object.to_string()
}

fn blank() -> Value {
    json!(vec![vec![json!({}); 4]; 4])
}

fn fpuzzles(keys: Value) -> String {
    merged(json!({ "size": 4, "grid": blank() }), keys)
}

#[test]
fn f_puzzles_keys_are_read() {
    let dot = json!([{ "cells": ["R1C2", "R1C1"] }]);
    for (keys, lines) in [
        (
            json!({ "antiking": true, "antiknight": false, "disjointgroups": true }),
            "anti_king\ndisjoint_groups",
        ),
        (json!({ "antiknight": true, "cage": [{ "value": "antiknight: true" }] }), "anti_knight"),
        (
            json!({ "even": [{ "cell": "R1C2" }], "odd": [{ "cell": "R2C1" }] }),
            "even: r1c2\nodd: r2c1",
        ),
        (json!({ "minimum": [{ "cell": "R1C1" }, { "cell": "R1C2" }] }), "minimum: r1c12"),
        (json!({ "nonconsecutive": true }), "non_consecutive"),
        (json!({ "nonconsecutive": true, "ratio": dot }), "all_white_dots\nblack_dot: r1c12"),
        (json!({ "negative": ["ratio", "xv"] }), "all_black_dots\nall_xv"),
        (
            json!({ "difference": [{ "cells": ["R1C1", "R2C1"], "value": "2" }] }),
            "white_dot 2: r12c1",
        ),
        (json!({ "xv": [{ "cells": ["R1C1", "R2C1"], "value": "V" }] }), "v: r12c1"),
        (
            json!({ "thermometer": [{ "lines": [["R1C2", "R1C1"], ["R1C2", "R2C2"], ["R4C4"]] }] }),
            "thermometer: r1c2 r1c1\nthermometer: r12c2",
        ),
        (
            json!({ "arrow": [{ "cells": ["R1C1"], "lines": [["R1C1", "R1C2"], ["R1C1", "R2C2"]] }] }),
            "arrow: r1c12\narrow: r1c1 r2c2",
        ),
        (
            json!({ "whispers": [{ "lines": [["R1C1", "R1C2", "R2C2", "R1C1"]], "value": "3" }] }),
            "whisper 3: r1c12 r2c2 r1c1",
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R4C0", "direction": "UR", "value": "6" }] }),
            "little_killer 6: r3c1 r2c2 r1c3",
        ),
        (json!({ "extraregion": [{ "cells": ["R2C2", "R2C3", "R3C2", "R3C3"] }] }), HOUSE),
    ] {
        reads(&fpuzzles(keys.clone()), lines);
        assert_eq!(format::parse(fpuzzles(keys)).unwrap().description().meta, None);
    }
}

#[test]
fn f_puzzles_clues_that_mean_something_else_are_refused() {
    let cells = ["R1C1", "R1C2"];
    for (keys, name) in [
        (
            json!({ "arrow": [{ "cells": cells, "lines": [["R1C2", "R1C3"]] }] }),
            "pill has two cells",
        ),
        (json!({ "arrow": [{ "cells": ["R4C4"], "lines": [cells] }] }), "start in its circle"),
        (
            json!({ "negative": ["ratio"], "ratio": [{ "cells": cells, "value": "3" }] }),
            "negative ratio",
        ),
        (json!({ "negative": ["clone"] }), "negative clone"),
        (json!({ "xv": [{ "cells": cells }] }), "neither X nor V"),
        (json!({ "littlekillersum": [{ "cell": "R0C0", "direction": "DR" }] }), "no sum"),
        (json!({ "difference": [{ "cells": cells, "value": "?" }] }), "no number"),
        (json!({ "thermometer": [{ "lines": [cells], "slow": true }] }), "slow"),
        (json!({ "sandwichsum": [{ "cell": "R0C1", "value": "5" }] }), "sandwichsum"),
    ] {
        let message = unsupported(&fpuzzles(keys));
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn only_the_first_drawing_of_a_renban_is_passed_over() {
    let (own, back) =
        (json!({ "lines": [["R1C1", "R1C2"]] }), json!({ "lines": [["R1C2", "R1C1"]] }));
    let with = |drawn: Value| notes(&fpuzzles(json!({ "renban": [own], "line": drawn })));
    assert_eq!(with(json!([back])), []);
    assert_eq!(with(json!([own, back])), [NoteKind::Drawing]);
    assert_eq!(with(json!([{ "lines": [["R1C1", "R2C1"]] }])), [NoteKind::Drawing]);
}

fn sudokupad(more: Value) -> String {
    let quarter =
        |index: usize| [0, 1, 2, 3].map(|at| [index / 2 * 2 + at / 2, index % 2 * 2 + at % 2]);
    merged(json!({ "cells": blank(), "regions": ([0, 1, 2, 3].map(quarter)) }), more)
}

#[test]
fn sudokupad_states_a_few_rules_as_data() {
    let (middle, group) = ([[1, 1], [1, 2], [2, 1], [2, 2]], [[0, 0], [0, 2], [2, 0], [2, 2]]);
    for (keys, lines) in [
        (json!({ "global": ["antiknight"], "metadata": { "antiknight": true } }), "anti_knight"),
        (json!({ "global": ["nonconsecutive", "antiking"] }), "non_consecutive\nanti_king"),
        (
            json!({ "global": ["disjoint"], "cages": [{ "cells": group, "type": "disjoint" }] }),
            "disjoint_groups",
        ),
        (json!({ "cages": [{ "cells": middle, "style": "extraregion", "sum": 10 }] }), HOUSE),
        (
            json!({ "cages": [{ "cells": [[0, 0], [2, 2]], "style": "extraregion", "sum": 3 }] }),
            "?: r1c1 r3c3",
        ),
        (json!({ "cages": [{ "cells": middle, "hidden": true, "unique": true }] }), HOUSE),
    ] {
        reads(&sudokupad(keys), lines);
    }
    let dotted = json!({ "global": ["nonconsecutive"], "overlays": [{ "center": [0.5, 1] }] });
    assert!(unsupported(&sudokupad(dotted)).contains("beside drawn dots"));
    assert!(unsupported(&sudokupad(json!({ "global": ["antixv"] }))).contains("antixv"));
}

/// [`CAGES`], with a mark at each of some places.
fn marked(marks: &[(&str, f64, f64)], metadata: Value) -> String {
    let cages = json!([{ "cells": [[0, 0], [0, 1]] }, { "cells": [[0, 2], [1, 2]] }, { "cells": [[1, 0], [1, 1]], "value": 3 }]);
    let overlay =
        |&(text, row, col): &(&str, f64, f64)| json!({ "center": [row, col], "text": text });
    sudokupad(
        json!({ "cages": cages, "overlays": Vec::from_iter(marks.iter().map(overlay)), "metadata": metadata }),
    )
}

#[test]
fn drawn_signs_between_cages_are_read() {
    let (right, down) = ("cage_greater: r1c2 r1c3", "cage_greater: r1c1 r2c1");
    for (marks, metadata, lines) in [
        (&[(">", 0.5, 2.0)][..], json!({}), right),
        (&[("＜", 0.5, 2.0)], json!({}), "cage_greater: r1c3 r1c2"),
        (&[("^", 1.1, 0.5)], json!({}), "cage_greater: r2c1 r1c1"),
        (&[("=", 0.95, 0.5)], json!({}), "cage_equal: r12c1"),
        (&[(">", 0.5, 2.0), ("v", 1.0, 0.5)], json!({}), &format!("{right}\n{down}")),
        (&[("v", 1.0, 0.5)], json!({ "rules": "Signs compare cages." }), down),
        (&[(">", 0.5, 2.0)], json!({ "solution": SOLUTION }), right),
        (&[(">", 0.5, 2.0)], json!({ "rules": "Greater Than Killer rules apply." }), right),
    ] {
        let text = marked(marks, metadata);
        reads(&text, &format!("{CAGES}\n{lines}"));
        assert!(!notes(&text).contains(&NoteKind::Drawing));
    }
    let cages = json!([{ "cells": ["R1C1"] }, { "cells": ["R2C1"] }]);
    let turned = json!([{ "cells": ["R2C1", "R1C1"], "value": ">", "angle": 90 }]);
    reads(
        &fpuzzles(json!({ "killercage": cages, "text": turned })),
        &format!("?: r1c1\n?: r2c1\n{down}"),
    );
}

#[test]
fn marks_that_may_mean_something_else_stay_drawings() {
    let sign = (">", 0.5, 2.0);
    for (marks, metadata) in [
        (&[sign, (">", 0.5, 1.0)][..], json!({})),
        (&[sign, (">", 3.5, 1.0)], json!({})),
        (&[(">", 1.0, 0.5)], json!({})),
        (&[(">", 0.5, 1.5)], json!({})),
        (&[("V", 1.0, 0.5)], json!({})),
        (&[("v", 1.0, 0.5), ("x", 3.0, 0.5)], json!({ "rules": "Signs compare cages." })),
        (&[sign], json!({ "rules": "Cages add up. The sign points at the lower digit." })),
        (&[("<", 0.5, 2.0)], json!({ "solution": SOLUTION })),
    ] {
        let text = marked(marks, metadata);
        reads(&text, CAGES);
        assert!(notes(&text).contains(&NoteKind::Drawing), "{text}");
    }
}

fn sudoku_maker(constraints: Value) -> String {
    let regions = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let all = [&[regions][..], constraints.as_array().unwrap()].concat();
    json!({ "formatVersion": "1.5.0", "puzzle": { "size": 4, "cells": vec![json!({}); 16], "constraints": all } }).to_string()
}

#[test]
fn sudoku_maker_constraints_are_read() {
    let black = |lifts| json!({ "type": 201, "clues": [{ "edge": 1, "value": 2 }], "overrideNegativeDifferences": lifts });
    for (constraints, lines) in [
        (
            json!([{ "type": 12 }, { "type": 13 }, { "type": 14 }]),
            "anti_king\nanti_knight\ndisjoint_groups",
        ),
        (
            json!([{ "type": 100, "cells": [1] }, { "type": 101, "cells": [4, 5] }]),
            "even: r1c2\nodd: r2c12",
        ),
        (
            json!([{ "type": 102, "cells": [1] }, { "type": 103, "cells": [4] }]),
            "maximum: r1c2\nminimum: r2c1",
        ),
        (
            json!([{ "type": 200, "clues": [{ "edge": 14, "value": 2 }], "negative": [1] }]),
            "all_white_dots\nwhite_dot 2: r23c3",
        ),
        (json!([{ "type": 15 }, black(true)]), "all_white_dots\nblack_dot: r1c12"),
        (json!([{ "type": 15 }, black(false)]), "non_consecutive\nblack_dot: r1c12"),
        (
            json!([{ "type": 202, "clues": [{ "edge": 11, "value": 5 }], "negative": [5, 10] }]),
            "all_xv\nv: r2c34",
        ),
        (
            json!([{ "type": 300, "thermometers": [[1, 0]], "slow": false }]),
            "thermometer: r1c2 r1c1",
        ),
        (
            json!([{ "type": 400, "lines": [[0, 5]] }, { "type": 402, "lines": [[2, 5]] }]),
            "renban: r1c1 r2c2\npalindrome: r1c3 r2c2",
        ),
        (json!([{ "type": 401, "lines": [[0, 1]], "minDifference": 3 }]), "whisper 3: r1c12"),
        (
            json!([{ "type": 408, "bulbsWithArrows": [{ "bulbCells": [0], "arrows": [[0, 1, 2]] }] }]),
            "arrow: r1c123",
        ),
        (
            json!([{ "type": 500, "clues": [{ "outerCell": 3, "diagonal": 1, "value": 5 }] }]),
            "little_killer 5: r1c2 r2c1",
        ),
        (
            json!([{ "type": 500, "clues": [{ "outerCell": 23, "diagonal": -1, "value": 5 }] }]),
            "little_killer 5: r2c4 r1c3",
        ),
        (json!([{ "type": 305, "cells": [5, 6, 9, 10] }]), HOUSE),
    ] {
        reads(&sudoku_maker(constraints), lines);
    }
    let ignored = sudoku_maker(json!([{ "type": 400, "lines": [[0, 1]], "solverIgnored": true }]));
    reads(&ignored, "");
    assert_eq!(notes(&ignored), [NoteKind::Drawing]);
    for (constraints, name) in [
        (json!([{ "type": 300, "thermometers": [[0, 1]], "slow": true }]), "slow thermometer"),
        (json!([{ "type": 202, "negative": [10] }]), "negative constraint"),
        (json!([{ "type": 200, "negative": [1] }, black(false)]), "do not lift"),
        (
            json!([{ "type": 408, "bulbsWithArrows": [{ "bulbCells": [0, 1], "arrows": [[1, 2]] }] }]),
            "pill",
        ),
        (json!([{ "type": 409 }, { "type": 501 }]), "\"double arrows\" and \"sandwich sums\""),
    ] {
        let message = unsupported(&sudoku_maker(constraints));
        assert!(message.contains(name), "{message}");
    }
}

const ISS_CAGES: &str = ".Cage~0~R1C1~R1C2.Cage~0~R1C3~R2C3.Cage~3~R2C1~R2C2";

/// The first cage exceeds the third, whose sum is 3, by one of these amounts.
fn or_of_sums(amounts: &[u32]) -> String {
    let sum = |amount| format!(".Sum~{amount}_=_1_1_-1_-1~R1C1~R1C2~R2C1~R2C2");
    format!(".Or{}.End", amounts.iter().map(sum).collect::<String>())
}

#[test]
fn iss_items_are_read() {
    for (items, lines) in [
        (".Windoku.DisjointSets.AntiConsecutive", "windoku\ndisjoint_groups\nnon_consecutive"),
        (".StrictKropki.StrictXV", "all_white_dots\nall_black_dots\nall_xv"),
        (".~R1C1_1_3~R1C2_2~R1C3_4_2", "odd: r1c1\neven: r1c3\ngivens: r1c2=2"),
        (
            ".GreaterThan~R1C2~R1C1~R2C1~R2C2",
            "greater_than: r1c2 r1c1\ngreater_than: r12c2\ngreater_than: r12c1\ngreater_than: r2c12",
        ),
        (".WhiteDot~R1C1~R1C2~R1C3", "white_dot: r1c12\nwhite_dot: r1c23"),
        (".Whisper~3~R1C1~R2C2", "whisper 3: r1c1 r2c2"),
        (
            ".LittleKiller~5~R3C1.LittleKiller~5~R1C2",
            "little_killer 5: r3c1 r4c2\nlittle_killer 5: r1c2 r2c1",
        ),
        (
            ".LittleKiller~5~R2C4.LittleKiller~5~R4C3",
            "little_killer 5: r2c4 r1c3\nlittle_killer 5: r4c3 r3c4",
        ),
        (".AllDifferent~R2C2~R2C3~R3C2~R3C3", HOUSE),
        (".Cage~0~R2C2~R2C3~R3C2~R3C3", "?: r23c23"),
        (".Sum~9~R1C1~R1C2~R1C1", "weighted_sum 9: r1c1 r1c1 r1c2"),
        (".Cage~9~R1C1~R1C2~R1C1", "?: r1c12\nweighted_sum 9: r1c1 r1c1 r1c2"),
        (".NoBoxes.Windoku", &format!("box: none\n{HOUSE}")),
    ] {
        reads(&format!("{items}.Shape~4x4"), lines);
    }
    read_as("size: 6\nwhisper 5: r1c12", &[".Shape~6x6\n.Whisper~R1C1~R1C2"]);
    assert!(unsupported(".~R1C1_1_3").contains("allowed digits (r1c1)"));
    assert!(one_error(".X~R1C1~R3C3").contains("rule 1 (x r1c1, r3c3): its two cells must share"));
}

#[test]
fn iss_sums_over_cages_that_touch_are_signs() {
    let with = |items: &str| format!(".Shape~4x4{items}{ISS_CAGES}");
    let greater = format!("{CAGES}\ncage_greater: r12c1");
    reads(&with(&or_of_sums(&[1, 2, 3, 4])), &greater);
    let written = format::write(&format!("size: 4\n{greater}").parse().unwrap(), Format::Iss);
    assert_eq!(written, Ok(format!(".Shape~4x4{ISS_CAGES}{}", or_of_sums(&[1, 2, 3, 4]))));
    reads(
        &with(".EqualSum~R1C1~R1C2~-~R1C3~R2C3~-~R2C1~R2C2"),
        &format!("{CAGES}\ncage_equal: r1c23\ncage_equal: r12c1"),
    );
    for items in [or_of_sums(&[1, 2, 4]), or_of_sums(&[0, 1, 2, 3, 4]), ".Or.~R1C1_1.End".into()] {
        assert!(unsupported(&with(&items)).contains("\"Or\""), "{items}");
    }
    assert!(unsupported(&with(".EqualSum~R1C1~-~R1C3~R2C3")).contains("EqualSum"));
}
