//! Files of the kinds that people have, each with the result that it must give.

use crate::support::oracle;
use crate::{notes, one_error, read_all, unsupported};
use killer::format::{self, NoteKind};
use killer::{Puzzle, Solver};

const A: &str = "746138952938652471521479386874916235265783149193524867659341728412867593387295614";
const B: &str = "123645645213351462462531516324234156";
const C: &str = "3142243113244213";

fn case(name: &str) -> String {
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
