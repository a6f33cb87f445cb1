//! Rules in JSON and in the plain form.

use super::{one_error, read_all, read_as, unsupported};
use killer::format::{self, Format};
use killer::{Puzzle, RuleKind};

const CAGES: &str = "13: r1c1 r1c2\n?: r1c3 r1c4";
const MAP: &str = "aabb\nccdd\neeff\ngghh\na=3 b=7 c=7 d=3 e=3 f=7 g=7 h=3";

fn json(rules: &str) -> String {
    let cages = r#"[{"sum":13,"cells":[0,1]},{"sum":null,"cells":[2,3]}]"#;
    format!(r#"{{"size":9,"box":[3,3],"cages":{cages},"rules":[{rules}]}}"#)
}

fn kinds(puzzle: &Puzzle) -> Vec<RuleKind> {
    puzzle.rules().iter().map(|rule| rule.kind()).collect()
}

#[test]
fn both_forms_are_written_as_documented() {
    let json = json(
        r#"{"kind":"cage_greater","cells":[2,1]},{"kind":"anti_knight"},{"kind":"little_killer","cells":[2,10,18],"value":22}"#,
    );
    let lines = "cage_greater: r1c3 r1c2\nanti_knight\nlittle_killer 22: r1c3 r2c2 r3c1";
    let puzzle = format::parse(&json).unwrap();
    assert_eq!(format::write(&puzzle, Format::Json), Ok(json));
    assert_eq!(
        format::write(&puzzle, Format::Text),
        Ok(format!("size: 9\nbox: 3x3\n{CAGES}\n{lines}"))
    );
}

#[test]
fn a_rule_is_typed_in_any_case_and_place() {
    let names = [
        "anti_knight",
        "antiknight",
        "Anti-Knight",
        "ANTI KNIGHT # note",
        "anti-knight: true",
        "antiKnight = yes",
    ];
    let signs = ["cage_greater: r1c3 r1c2", "Cage Greater R1C3, R1C2"];
    let odd = r#"{"kind":"odd","cells":[0]},{"kind":"odd","cells":[1]}"#;
    let typed = names.map(|line| (line, r#"{"kind":"anti_knight"}"#)).into_iter();
    let typed = typed.chain(signs.map(|line| (line, r#"{"kind":"cage_greater","cells":[2,1]}"#)));
    for (line, rules) in typed.chain([
        ("odd: r1c12", odd),
        ("anti_king: no", ""),
        ("x: r2c12", r#"{"kind":"x","cells":[9,10]}"#),
    ]) {
        let between = CAGES.replace('\n', &format!("\n{line}\n"));
        let (above, below) = (format!("{line}\n{CAGES}"), format!("{CAGES}\n\n{line}"));
        read_as(
            &json(rules),
            &[&above, &between, &below, &format!("A title\n{line}\nsize: 9\n{CAGES}")],
        );
    }
}

#[test]
fn maps_and_tables_take_rules_too() {
    let table = "3,0,1\n7,2,3\n7,4,5\n3,6,7\n3,8,9\n7,10,11\n7,12,13\n3,14,15";
    for cages in [MAP, table] {
        let puzzle =
            format::parse(format!("anti_king\n{cages}\nv: r2c1 r3c1\ncage_greater: r1c3 r1c2"))
                .unwrap();
        assert_eq!(kinds(&puzzle), [RuleKind::AntiKing, RuleKind::V, RuleKind::CageGreater]);
    }
}

#[test]
fn each_puzzle_in_a_file_keeps_its_own_rules() {
    use RuleKind::{AntiKing, Odd, Windoku};
    for file in [
        format!("size: 9\n{CAGES}\nanti_king\nsize: 9\nwindoku\n{CAGES}\nodd: r1c1\nsize: 4"),
        format!(
            "Monday\n{CAGES}\nanti_king\n\nTuesday\nwindoku\n{CAGES}\nodd: r1c1\n\nFriday\n{CAGES}"
        ),
        format!("size: 9\n{CAGES}\nAnti-King\n\nWindoku\nsize: 9\nodd: r1c1\n{CAGES}\nsize: 4"),
    ] {
        let read: Vec<_> = read_all(&file).iter().map(|it| kinds(it.1.as_ref().unwrap())).collect();
        assert_eq!(read, [vec![AntiKing], vec![Windoku, Odd], vec![]], "{file}");
    }
}

#[test]
fn a_rule_beside_a_code_is_refused_unless_it_looks_like_a_title() {
    let code = ".Cage~3~R1C1~R1C2";
    for text in [format!("anti_knight\n{code}"), format!("{code}\nthermometer: r1c1 r1c2")] {
        assert!(unsupported(&text).contains("cannot be set beside this format"), "{text}");
    }
    let titled = format::parse(format!("Windoku\n{code}")).unwrap();
    assert_eq!((titled.description().title.as_deref(), kinds(&titled)), (Some("Windoku"), vec![]));
}

#[test]
fn a_line_that_nearly_states_a_rule_is_told_how() {
    for (line, advice) in [
        ("r1c2 < r1c3", r#"write "cage_greater: r1c3 r1c2" or "greater_than: r1c3 r1c2""#),
        ("r1c2 = r1c3", r#"write "cage_equal: r1c2 r1c3""#),
        ("thermo: r1c1 r2c1", r#""thermometer: r1c1 r1c2 ...""#),
        ("arrows: r1c1 r2c1", r#""arrow: r1c1 r1c2 ...""#),
        ("german whispers: r1c1 r2c1", r#""whisper: r1c1 r1c2 ...""#),
        ("kropki: r1c1 r2c1", r#""white_dot: r1c1 r1c2""#),
        ("renban: r1c1 r2c1; r3c1 r4c1", "more than one renban"),
        ("sandwich 12: r1c1", "sandwich"),
    ] {
        let message = one_error(&format!("{CAGES}\n{line}"));
        assert!(message.starts_with("line 3") && message.contains(advice), "{message}");
    }
}

#[test]
fn a_mistyped_rule_is_not_lost_as_a_title() {
    for line in
        ["anti_knight, anti_king", "anti_knigt", "all_dots", "disjoint", "windoku anti_king"]
    {
        for text in [format!("{line}\n{CAGES}"), format!("{CAGES}\n{line}")] {
            assert!(unsupported(&text).contains("rule"), "{text}");
        }
    }
    for title in ["all_stars 2", "antique", "Disjointed", "my_killer"] {
        let puzzle = format::parse(format!("{title}\n{CAGES}")).unwrap();
        assert_eq!(puzzle.description().title.as_deref(), Some(title));
    }
}

#[test]
fn a_rule_alone_is_an_empty_grid_with_that_rule() {
    let puzzle = format::parse("windoku").unwrap();
    assert_eq!((puzzle.side(), kinds(&puzzle)), (9, vec![RuleKind::Windoku]));
}

#[test]
fn a_bad_rule_is_named_with_its_place() {
    for (line, cause) in [
        ("cage_equal: r1c1 r1c2", "rule 1 (cage_equal r1c1, r1c2): both cells are in cage 1"),
        ("cage_greater: r1c1 r2c1", "r2c1 is in no cage"),
        ("house: r1c1 r2c2", "it needs 9 cells, and has 2"),
        ("little_killer: r1c2 r2c1", "it needs a value"),
        ("odd 3: r1c1", "it takes no value"),
        ("renban: r1c1 r10c1", "r10c1 is off the 9x9 grid"),
    ] {
        let message = one_error(&format!("{CAGES}\n{line}"));
        assert!(message.starts_with("line 3, ") && message.contains(cause), "{message}");
    }
    let off_grid = one_error(&json("{\"kind\":\"anti_king\"},\n{\"kind\":\"odd\",\"cells\":[81]}"));
    assert!(off_grid.starts_with("line 2, column 9: rule 2 (odd): cell 81 is off"), "{off_grid}");
    assert!(unsupported(&json(r#"{"kind":"sandwich"}"#)).contains("\"sandwich\" is not supported"));
    assert!(unsupported(&json(r#"{"kind":"odd","cell":3}"#)).contains("unknown key \"cell\""));
    assert!(unsupported(r#"{"list":[[3,0,1]],"rules":[{"kind":"all_xv"}]}"#).contains("\"rules\""));
}

#[test]
fn the_cells_of_rules_count_as_those_of_cages_do() {
    let pairs = r#"{"size":4,"cages":[{"sum":3,"cells":[[4,3],[4,4]]}],"rules":[{"kind":"odd","cells":[[1,2]]}]}"#;
    read_as(pairs, &["size: 4\n3: r4c34\nodd: r1c2"]);
}

#[test]
fn the_limits_are_named() {
    let over = Puzzle::MAX_RULES + 1;
    for text in [
        json(&vec![r#"{"kind":"odd","cells":[0]}"#; over].join(",")),
        format!("{CAGES}{}", "\nodd: r1c1".repeat(over)),
        ".X~R1C1~R1C2".repeat(over),
        format!(r#"{{"size":4,"grid":[],"odd":[{}]}}"#, vec![r#"{"cell":"R1C1"}"#; over].join(",")),
    ] {
        assert!(one_error(&text).contains("at most 512 rules"));
    }
    let long = one_error(&format!("{CAGES}\nwhisper:{}", " r1c1 r1c2".repeat(50_000)));
    assert!(long.contains("rule 1 (whisper): a rule has at most 64 cells"), "{long}");
}
