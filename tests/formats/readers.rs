//! What each reader makes of its format, and what it says of a fault.

use super::{notes, read_as, unsupported};
use killer::Error;
use killer::format::{self, InputFormat, NoteKind};

/// An f-puzzles 4x4 with this first cell and these further keys.
fn fpuzzles(first_cell: &str, keys: &str) -> String {
    let row = "[{},{},{},{}]";
    format!(r#"{{"size":4,"grid":[[{first_cell},{{}},{{}},{{}}],{row},{row},{row}]{keys}}}"#)
}

#[test]
fn json_fills_in_what_is_left_out() {
    read_as(r#"{"size":9,"box":[3,3],"diagonals":false,"cages":[]}"#, &[r#"{"cages":[]}"#]);
    read_as(
        r#"{"size":6,"box":[2,3],"cages":[]}"#,
        &[r#"{"size":6.0,"cages":[]}"#, r#"[{"box":[2,3],"cages":[],"givens":null}]"#],
    );
    read_as(r#"{"size":6,"box":[1,6],"cages":[]}"#, &[r#"{"size":6,"box":null,"cages":[]}"#]);
    let puzzle =
        format::parse("{\"id\":17,\"cages\":[],\"meta\":{\n \"b\": 1e3, \"a\": \" \"}}").unwrap();
    assert_eq!(puzzle.description().id.as_deref(), Some("17"));
    assert_eq!(puzzle.description().meta.as_deref(), Some(r#"{"b":1e3,"a":" "}"#));
}

#[test]
fn typed_forms_take_any_case_and_separators() {
    read_as(
        r#"{"size":4,"diagonals":"anti","givens":"1..............2",
            "cages":[{"sum":7,"cells":[1,2,5]},{"sum":null,"cells":[8,12]}]}"#,
        &[
            "size: 4\ndiagonals: anti\ngivens: r1c1=1 r4c4=2\n7: r1c2 r1c3 r2c2\n?: r3c1 r4c1",
            "7 = R1C2+R1C3+R2C2 # why\n? R4C1,R3C1\nSIZE 4x4\nDiagonals=Anti\nGivens:1000000000000002",
            "size,4,,\ndiagonals;anti\n\"7\",\"r1c2\",\n  r1c3\tr2c2\n,,,\n?;r3c1;r4c1\ngivens:\n\
             1.|..\n..|..\n--+--\n..|..\n..|.2",
            "diagonals: anti\n1... .aa.\n.... .a..\n.... B...\n...2 B...\na=7 B=?",
            "a: 7, B: ?\n. a a .\n. a . .\nB . . .\nB . . .\ngivens: r1c1 1, r4c4 2\ndiagonals: anti",
            "diagonals: anti\ngivens: r1c1=1 r4c4=2\n. 10 10 .\n. 10 . .\n2 . . .\n2 . . .\n10=7\n2=?",
            ".~R1C1_1~r4c4_2\n# a note\n.Cage~7~R1C2~R1C3~R2C2..AllDifferent~R3C1~R4C1\n\
             .Diagonal~1 .Shape~4x4.",
            "https://example.org/?q=.Shape%7E4x4.Diagonal~1.Cage~7~R1C2~R1C3~R2C2.Cage~0~R3C1~R4C1\
             .~R1C1_1.Given~R4C4_2",
        ],
    );
    read_as(
        r#"{"size":4,"cages":[{"sum":3,"cells":[0,1]},{"sum":10,"cells":[12,13,14,15]}]}"#,
        &[
            ".... KK..\n.... ....\n.... ....\n.... wwww\nK=3 w=10",
            "KK..\n....\n....\nwwww\nK,3\nw,10",
        ],
    );
}

#[test]
fn a_classic_sudoku_is_not_taken_for_arrows() {
    let givens = format!("5.3{}9", ".".repeat(77));
    let ruled = "5 . 3 | . . . | . . .\n".to_owned()
        + &". . . | . . . | . . .\n------+-------+------\n".repeat(7)
        + "0,0,0,0,0,0,0,0,9";
    let json = format!(r#"{{"givens":"{givens}","cages":[]}}"#);
    read_as(&json, &[&givens, &givens.replace('.', "0"), &ruled, &format!("{givens} # easy")]);
}

#[test]
fn overlaps_are_flagged_where_the_format_has_no_flag() {
    let cages =
        r#","killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C2"],"value":2}]"#;
    for text in
        [".Cage~3~R1C1~R1C2.Cage~2~R1C2", ".Cage~3~R1C1~R1C2\n.Cage~2~R1C2", &fpuzzles("{}", cages)]
    {
        let puzzle = format::parse(text).unwrap();
        assert!(puzzle.cages().iter().map(|cage| cage.allows_overlaps()).eq([false, true]));
    }
}

#[test]
fn fpuzzles_answers_are_not_givens_and_prose_is_kept() {
    let keys = r#","solution":["1",2,3,4,3,4,1,2,2,1,4,3,4,3,2,"."],"ruleset":"Knights differ.",
        "cage":[{"cells":["R1C1"],"value":"4"}],"arrow":[],"antiking":false,"disabledlogic":["x"]"#;
    let puzzle = format::parse(fpuzzles(r#"{"value":1,"centerPencilMarks":[1]}"#, keys)).unwrap();
    assert_eq!((puzzle.givens(), puzzle.cages().len()), (&[0; 16][..], 0));
    let description = puzzle.description();
    assert_eq!(description.solution, Some(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 0]));
    let meta = r#"{"cage":[{"cells":["R1C1"],"value":"4"}],"ruleset":"Knights differ."}"#;
    assert_eq!(description.meta.as_deref(), Some(meta));
    let given = format::parse(fpuzzles(r#"{"value":"3","given":true}"#, "")).unwrap();
    assert_eq!(given.givens()[0], 3);
}

#[test]
fn fpuzzles_has_more_that_is_no_rule_and_a_few_more_rules() {
    let keys = r#","successMessage":"Well done","foglight":["R1C1"],"solution":"1234341221434321",
        "extraregion":[{"cells":["R2C2","R3C1"]}],"metadata":{"author":"A setter"},
        "cage":[{"value":"title: Hidden"},{"value":"solution: 1234341221434321"}]"#;
    let text = fpuzzles(r#"{"_region":0}"#, keys);
    read_as(r#"{"size":4,"cages":[{"cells":[5,8]}]}"#, &[&text]);
    let description = format::parse(&text).unwrap().description().clone();
    assert_eq!(
        [description.title, description.author],
        ["Hidden", "A setter"].map(|it| Some(it.into()))
    );
    assert_eq!(
        (description.solution.unwrap()[..5].to_vec(), description.meta),
        (vec![1, 2, 3, 4, 3], None)
    );
    assert_eq!(notes(&text), [NoteKind::Title]);
}

#[test]
fn a_name_may_stand_for_several_cells_where_a_row_is_one_digit() {
    let json = r#"{"cages":[{"sum":15,"cells":[0,1,2]},{"sum":20,"cells":[9,11,18,20]}]}"#;
    read_as(json, &["15: r1c123\n20: r23c13"]);
    read_as(r#"{"size":12,"cages":[{"sum":3,"cells":[11]}]}"#, &["size: 12\n3: r1c12"]);
}

#[test]
fn json_cells_may_be_pairs_from_0_or_1() {
    let pairs = |cells| format!(r#"{{"cages":[{{"sum":3,"cells":{cells}}}]}}"#);
    read_as(&pairs("[8,17]"), &[&pairs("[[0,8],[1,8]]"), &pairs("[[1,9],[2.0,9.0]]")]);
}

#[test]
fn iss_has_jigsaws_and_grids_without_boxes() {
    let regions = r#"{"regions":[0,0,0,1,0,1,1,1,2,2,2,3,2,3,3,3],"cages":[{"cells":[0,5]}]}"#;
    read_as(
        regions,
        &[
            ".Shape~4x4~4.NoBoxes.Jigsaw~0001011122232333.Cage~~R1C1~R2C2",
            ".Jigsaw~4x4~dddadaaa77727222\n.NoBoxes\n.Shape~4x4\n.AllDifferent~R1C1~R2C2",
        ],
    );
    // Without `NoBoxes` the pieces lie over the boxes, and a piece of another size is no piece.
    read_as("size: 4\nhouse: r1c123 r2c1", &[".Shape~4x4.Jigsaw~1110100000000000"]);
}

#[test]
fn a_named_format_is_the_only_one_tried() {
    let read = |text: &str, name: &str| format::read(text, Some(name.parse().unwrap()));
    let ones = "1".repeat(81);
    assert_eq!(read(&ones, "classic").unwrap().puzzle.givens(), [1; 81]);
    assert_eq!(read(&ones, "ARROWS").unwrap().puzzle.cages().len(), 81);
    assert!(read("3: r1c1 r1c2", "json").is_err());
    assert!(format::Format::ALL.iter().all(|it| it.name().parse::<InputFormat>().is_ok()));
    let docs = include_str!("../../docs/formats.md");
    assert!(InputFormat::all().all(|it| docs.contains(&format!("| `{it}` |"))));
}

#[test]
fn an_error_has_its_place_and_cage_as_data() {
    for (text, expected) in [
        ("size: 4\n3: r1c1 r1c2\n 4: r2c1 r2c5", (3, 10, Some(1))),
        ("{\"cages\":[{\"sum\":3,\"cells\":[0,1]},\n{\"sum\":2,\"cells\":[1]}]}", (2, 1, Some(1))),
        ("A title\n\n# a note\nCode: .Cage~3~R1C1~R1C2.Cage~1~R2C1~R2C2", (4, 25, Some(1))),
        ("size: 3", (1, 7, None)),
    ] {
        let error = format::read(text, None).unwrap_err();
        assert_eq!((error.line, error.column, error.cage), expected, "{error}");
        assert_eq!(format::parse(text), Err(error.error));
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    let cage =
        |keys: &str| fpuzzles("{}", &format!(r#","killercage":[{{"cells":["R1C1"],{keys}}}]"#));
    for (text, name) in [
        (r#"{"cages":[],"diagonal":true}"#, "\"diagonal\""),
        (r#"{"cages":[{"sum":3,"cells":[0,1],"repeat":true}]}"#, "\"repeat\""),
        ("3: r1c1 r1c2\nantiqueen: yes", "\"antiqueen\""),
        (".Cage~3~R1C1~R1C2\n.AntiTaxicab", "\"AntiTaxicab\""),
        (".Zipper~R1C1~R1C2", "\"Zipper\""),
        (".~R1C1_1_2", "allowed digits (r1c1)"),
        (".Sum~0_=_1_-1~R1C1~R1C2", "coefficients"),
        (".Shape~9x9~0-8", "digits other than 1 to 9"),
        (".Shape~4x6", "4x6"),
        (&fpuzzles("{}", r#","clone":[{}],"quadruple":[{}]"#), "\"clone\" and \"quadruple\""),
        (&fpuzzles(r#"{"givenPencilMarks":[1,2]}"#, ""), "\"givenPencilMarks\""),
        (&fpuzzles(r#"{"region":null}"#, ""), "leave out some cells (r1c1)"),
        (&cage(r#""value":"<4""#), "\"<4\""),
        (&cage(r#""operation":"*""#), "\"operation\""),
        (&format!("https://sudokupad.app/scfN4Ig{}", "A".repeat(60)), "scf"),
        ("https://example.org/penpa-edit/#m=solve&p=7VRP", "Penpa+"),
        ("3: r1c1 r1c2\nr2c1 != r3c3", "unequal cells"),
        ("2/: r1c1 r1c2", "quotient cage"),
        ("3: r2c1 r2c2\n1-: r1c1 r1c2", "difference cage"),
        (&fpuzzles("{}", r#","cage":[{"value":"antiqueen: true"}]"#), "\"antiqueen\""),
        (&fpuzzles("{}", r#","metadata":{"norowcol":true}"#), "\"norowcol\""),
        ("https://www.sudokuwiki.org/kenken.aspx?bd=1,2", "kenken"),
    ] {
        let message = unsupported(text);
        assert!(message.contains(name), "{text}: {message}");
    }
}

#[test]
fn a_fault_has_its_place_and_cause() {
    let arrows = |start: &str| format!("{start}{}", "1".repeat(81 - start.len()));
    let wiki = "https://www.sudokuwiki.org/killersudoku.aspx?bd=";
    for (text, place, cause) in [
        ("{\n \"cages\": [\n  {\"sum\": \"x\"}", (3, 15), "the JSON is cut short"),
        ("{\"title\":\"é\", \"cages\":[{\"cells\":[-1]}]}", (1, 35), "expected a whole number"),
        ("{\"cages\":[],\n}", (2, 1), "comma"),
        ("{\"size\":4,\n\"givens\":\"5\",\"cages\":[]}", (2, 11), "expected a digit from 1 to 4"),
        ("{\"size\":9,\"box\":[2,3],\"cages\":[]}", (1, 17), "do not fit a grid of side 9"),
        ("{\"size\":17,\"cages\":[]}", (1, 9), "sides run from 4 to 16"),
        ("{\"size\":4}", (1, 10), "missing field `cages`"),
        ("size: 4\n\n  3: r1c1 r1c5", (3, 11), "r1c5 is off the 4x4 grid"),
        ("3: r1c1 r1c2\nl5: r2c1", (2, 1), "expected a cage such as"),
        ("3: r1c1 r1c2\nAnti-knight too\n4: r2c1 r2c2", (2, 1), "or # before a note"),
        ("3: r1c10 r1c2", (1, 4), "r1c10 is off the 9x9 grid"),
        ("{\"cages\":[{\"cells\":[[1,1],[1,2]]}]}", (1, 10), "from 0 or from 1"),
        ("givens: 123\n3: r1c1 r1c2", (1, 9), "expected 81 cells for a 9x9 grid, found 3"),
        ("givens: r1c1=1 r1c1=2", (1, 16), "r1c1 is given as both 1 and 2"),
        ("box: 3x3\nbox: none\n1: r1c1", (2, 6), "box is set twice"),
        ("aabb\naabb\nccdd\nccd\na=10", (4, 1), "expected 4 labels"),
        ("aabb\naabb\nccdd\nccdd\na=10 b=10 c=10", (3, 3), "for the label \"d\" at r3c3"),
        ("aabb\naabb\nccdd\nccdd\nA=10", (5, 1), "letter case matters"),
        ("3x3::k:768:768:", (1, 16), "expected 81 cells for a 9x9 grid, found 2"),
        ("3x3::k:768;768", (1, 11), "expected \":\", found \";\""),
        (".Cage~3~R1C1\n.Cage~4~R2", (2, 11), "expected a cell such as R1C3, found nothing"),
        (&arrows("1><"), (1, 2), "the arrows from r1c2 run in a loop"),
        (&arrows("11^"), (1, 3), "the arrow in r1c3 leaves the grid"),
        (&arrows("1<x"), (1, 3), "expected a sum"),
        (&"1".repeat(80), (1, 1), "expected 81 cells for a 9x9 grid, found 80"),
        ("3x3k#12345", (1, 1), "random seed"),
        ("2x2k:p,___,p", (1, 8), "expected walls"),
        ("2x2k:p,x,p", (1, 10), "expected one sum for the cage of r1c1"),
        (&format!("{wiki}12,00"), (1, 49), "expected 81 or 162 characters"),
        ("https://f-puzzles.com/?id=abcd1234", (1, 1), "short link"),
        ("https://sudokupad.app/scl4abcd12", (1, 1), "short link"),
        ("https://f-puzzles.com/?load=N4IgzglgXg", (1, 39), "cut short"),
        ("Dear Sir", (1, 1), "expected a puzzle in a known format"),
    ] {
        let Err(Error::BadText(message)) = format::parse(text) else {
            panic!("{text}: {:?}", format::parse(text));
        };
        let start = format!("line {}, column {}: ", place.0, place.1);
        assert!(message.starts_with(&start) && message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_bad_cage_has_its_place_and_name() {
    let cause = "cage 2 (r1c2): r1c2 is already in cage 1, and neither cage allows overlaps";
    let json = "{\"cages\":[{\"sum\":3,\"cells\":[0,1]},\n {\"sum\":2,\"cells\":[1]}]}";
    for text in [json, "3: r1c1 r1c2\n 2: r1c2"] {
        assert_eq!(format::parse(text), Err(Error::BadCage(format!("line 2, column 2: {cause}"))));
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    let without_mark: Vec<u8> = "size: 4".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&b"size: 4\ntitle: Caf\xe9"[..], &without_mark] {
        let message = format::parse(bytes).unwrap_err().to_string();
        assert!(message.contains("save the file as UTF-8"), "{message}");
    }
}
