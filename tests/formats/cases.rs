//! Files of the kinds that people have, each with the result that it must give.

use super::{notes, one_error, read_all, read_as, unsupported};
use crate::support::oracle;
use killer::format::{self, NoteKind};
use killer::{Puzzle, Solver};

const A: &str = "746138952938652471521479386874916235265783149193524867659341728412867593387295614";
const B: &str = "123645645213351462462531516324234156";
const C: &str = "3142243113244213";
const D: &str = "1342243141233214";

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/formats/cases/{name}")).unwrap()
}

fn digits(grid: &[u8]) -> String {
    grid.iter().map(u8::to_string).collect()
}

fn only_solution(puzzle: &Puzzle) -> String {
    digits(&Solver::new().solve_unique(puzzle).unwrap().into_unique().unwrap())
}

#[test]
fn each_has_its_one_solution() {
    for (name, solution) in [
        ("arrows-decimal-sums.txt", A),
        ("forum-line-and-solution.txt", A),
        ("forum-post.txt", A),
        ("number-map-then-sums.txt", A),
        ("table-pairs-then-sum.csv", A),
        ("table-sum-then-pairs.txt", A),
        ("number-map-colon-sums.txt", B),
        ("table-sum-then-indices.csv", B),
        ("json-array-of-cages.json", C),
        ("json-cell-pairs.json", C),
        ("json-npm-generator.json", C),
        ("payload-in-link-path.txt", C),
        ("player-digit.json", C),
        ("table-python-list.txt", C),
        ("table-spreadsheet-cells.csv", C),
        ("givens-above-cages.txt", "726941853"),
        ("sumocue.txt", D),
        ("dash-blanks.txt", D),
        ("question-mark-cage.txt", D),
        ("libresudoku.json", D),
        ("map-and-sums.json", D),
        ("comment-with-address.pl", D),
        ("drawn-diagonals.txt", "2134431212433421"),
        ("six-without-size.txt", "351246624351145632236415563124412563"),
    ] {
        let puzzle = format::parse(case(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(only_solution(&puzzle).starts_with(solution), "{name}");
    }
    let no_boxes = format::parse(case("iss-no-boxes.txt")).unwrap();
    assert_eq!(oracle::solutions(&no_boxes, usize::MAX).len(), 96);
}

#[test]
fn a_solution_under_a_code_is_kept_and_gives_nothing() {
    let puzzle = format::parse(case("forum-line-and-solution.txt")).unwrap();
    assert_eq!(puzzle.description().solution.as_deref().map(digits).as_deref(), Some(A));
    assert_eq!(puzzle.givens(), [0; 81]);
}

#[test]
fn titles_are_kept_whatever_their_words() {
    let titles = |name| -> Vec<String> {
        let title = |(_, puzzle): (_, killer::Result<Puzzle>)| {
            puzzle.unwrap().description().title.clone().unwrap()
        };
        read_all(case(name)).into_iter().map(title).collect()
    };
    assert_eq!(titles("two-titled-puzzles.txt"), ["Monday", "Tuesday"]);
    assert_eq!(titles("title-with-anti.txt"), ["Atlantic killer"]);
}

#[test]
fn what_is_passed_over_is_noted() {
    for (name, kind) in [
        ("title-naming-a-rule.txt", NoteKind::Title),
        ("drawn-cages.json", NoteKind::Drawing),
        ("player-digit.json", NoteKind::Entries),
        ("forum-post.txt", NoteKind::Text),
        ("table-python-list.txt", NoteKind::Layout),
    ] {
        assert_eq!(notes(&case(name)), [kind], "{name}");
    }
    let converted = format::write(&case("drawn-cages.json").parse().unwrap(), format::Format::Json);
    assert_eq!(notes(&converted.unwrap()), [NoteKind::Drawing]);
}

#[test]
fn what_cannot_be_read_says_why() {
    assert!(unsupported(&case("equal-cells.txt")).contains("equal cells"));
    assert!(unsupported(&case("greater-than.txt")).contains("greater than"));
    assert!(unsupported(&case("product-cage.txt")).contains("product"));
    assert!(one_error(&case("layout-without-sums.txt")).contains("sums are missing"));
}

#[test]
fn an_error_is_true_of_the_file() {
    for (name, cause) in [
        ("ascii-drawing.txt", "seems to be a drawing of a grid; what can be read is"),
        ("cells-with-digits.txt", "no reading of these numbers"),
        ("digits-1-to-9-on-4x4.json", "a 4x4 grid with the digits 1 to 9 is not supported"),
        (
            "facts-with-rules.lp",
            "line 8, column 7: read as sum, then row and column from 1, the cages before this make a whole puzzle",
        ),
        ("ksudoku.xml", "seems to be XML"),
        ("layout-short-row.txt", "line 5, column 1: row 3 has eight labels; expected 9"),
        ("lisudoku-givens.txt", "\"fixedNumbers\" seems to hold givens"),
        ("map-plus-sums.txt", "expected a puzzle in a known format"),
        ("map-with-operators.txt", "line 6, column 2: \"*\" marks a rule"),
        ("padded-pairs.mzn", "seems to be a program's source code"),
        ("partial-table.txt", "the cages cover only 15 cells, which is part of a grid"),
        ("picture.png", "a picture"),
        ("sheet.xlsx", "save a spreadsheet as CSV"),
        ("sudoku-bench.json", "seems to be another program's JSON"),
        ("sudokustudio.txt", "seems to be another program's JSON"),
        ("unknown-switch.txt", "the rule \"hyper\" is not supported"),
    ] {
        let error = one_error(&std::fs::read(format!("tests/formats/cases/{name}")).unwrap());
        assert!(error.contains(cause), "{name}: {error}");
    }
}

#[test]
fn editors_leave_some_things_unsaid() {
    read_as("size: 4\nbox: none\n3: r1c1 r1c2", &[&case("hidden-sum.json")]);
    read_as("size: 4\nbox: none", &[&case("older-sudoku-maker.json")]);
}

#[test]
fn any_switch_that_is_not_understood_is_refused() {
    let object = case("map-and-sums.json");
    let (code, table) = (case("sumocue.txt"), case("xy-pairs.txt"));
    for value in ["true", "Yes", "on", "1"] {
        let json = object.replacen('{', &format!("{{\"hyper\": \"{value}\", "), 1);
        let line = format!("hyper: {value}\n");
        let table = table.replacen("4\n6\n", &line, 1);
        for text in [format!("{line}{code}"), format!("{code}{line}"), table, json] {
            assert!(unsupported(&text).contains("not supported"), "{text}");
        }
    }
    assert!(unsupported(&format!("{code}Variant: Hyper")).contains("Hyper"));
    for line in ["hyper: false", "Rating: 1", "unique: true", "Variant: classic", "Outies = 1"] {
        assert_eq!(notes(&format!("{code}{line}")), [NoteKind::Text], "{line}");
    }
}

#[test]
fn a_table_says_which_way_it_was_read_unless_it_shows_that() {
    let table = case("xy-pairs.txt").replacen("4\n6\n", "", 1);
    let pairs = case("json-cell-pairs.json");
    for text in [&table, &pairs, &case("table-sum-then-indices.csv")] {
        let notes = format::read(text, None).unwrap().notes;
        assert!(notes[0].message.contains("cannot show that rows come before columns"), "{text}");
    }
    let headed = format::read(format!("col,row\n{table}"), None).unwrap();
    assert_eq!((only_solution(&headed.puzzle).as_str(), headed.notes.len()), (D, 0));
    assert_eq!(notes(&format!("row,col\n{table}")), []);
}

#[test]
fn cages_that_fill_another_grid_give_its_size() {
    let rng = &mut crate::support::random::rng(5);
    for side in [4, 5, 6, 7, 8, 10, 12, 16] {
        let (puzzle, _) = super::tables::whole(rng, side);
        let text = format::write(&puzzle, format::Format::Text).unwrap();
        let json = format::write(&puzzle, format::Format::Json).unwrap();
        let cages = format!("{{{}", &json[json.find("\"cages\"").unwrap()..]);
        read_as(&json, &[text.splitn(3, '\n').last().unwrap(), &cages]);
    }
    let mistyped = format::read(case("six-without-size.txt").replacen('8', "9", 1), None).unwrap();
    assert_eq!((mistyped.puzzle.side(), mistyped.notes[0].kind), (6, NoteKind::Layout));
    let four_boxes = "45: r123c123\n45: r123c456\n45: r456c123\n45: r456c456";
    assert_eq!(format::parse(four_boxes).unwrap().side(), 9);
}

#[test]
fn a_dash_is_a_blank() {
    read_as(
        "size: 4\ngivens: r1c1=1 r3c2=2",
        &[
            "size: 4\ngivens: 1--------2------",
            "size: 4\ngivens:\n1 - - -\n- - - -\n- 2 - -\n- - - -",
            r#"{"size": 4, "givens": "1--------2------", "cages": []}"#,
        ],
    );
    read_as("givens: r1c2=5", &[&format!("-5{}", "-".repeat(79))]);
    let sums_last = "6 6 5 5\n4 3 3 5\n4 2 3 1\n2 2 1 1\n4 - 7 -\n6 9 - -\n- 6 - 8\n- - - -";
    assert_eq!(only_solution(&sums_last.parse().unwrap()), D);
}

#[test]
fn a_layout_s_slips_are_named() {
    let error = |text: &str| format::read(text, Some("layout".parse().unwrap())).unwrap_err();
    let (short, reused) = (case("layout-short-row.txt"), case("layout-reused-letter.txt"));
    assert!(error(&short).to_string().contains("row 3 has eight labels"));
    assert!(error(&short.replace("jffgchii\n", "")).to_string().contains("8 rows of 9 labels"));
    assert!(
        error(&reused).to_string().contains("the cage \"a\" is in two pieces, at r1c1 and r9c3")
    );
    let meant = format::read(reused + "a=?", Some("layout".parse().unwrap())).unwrap();
    assert_eq!(meant.puzzle.cages()[0].cells(), [0, 1, 9, 74, 75]);
}

#[test]
fn sumocue_has_uncaged_cells_and_regions() {
    read_as(
        "size: 4\nregions: 1112 1222 3334 3444\n3: r1c1 r1c2\n4: r4c4",
        &["SumoCueV1=3J0+0J0=0J0=0J1=0J0=0J1=0J1=0J1=0J2=0J2=0J2=0J3=0J2=0J3=0J3=4J3"],
    );
    assert!(one_error(&case("sumocue.txt").replace("+2=6", "+1=6")).contains("r1c4 joins cell 1"));
}
