//! Random puzzles of every size and rule, against the CP-SAT model in `oracle/`.
//!
//! `KILLER_CP_SAT` names a Python that has OR-Tools, and `KILLER_CASES` how many puzzles to try.

use crate::support::{self, needs, published, random, random_rules};
use killer::format::{self, Format};
use killer::generate::Settings;
use killer::logic::Difficulty::Hard;
use killer::{Puzzle, RuleKind, Solver, Verdict};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::process::Command;

const COUNT_LIMIT: u64 = 20;
/// CP-SAT gives up by its own count of work, so the same puzzles are compared on any machine.
const WORK_LIMIT: &str = "1";

fn cases(count: usize) -> Vec<Puzzle> {
    let mut rng = random::rng(1);
    let case = |index: usize| {
        let (puzzle, _) = random::puzzle(&mut rng, 4 + index % 13);
        let puzzle = random::remove_cages(&mut rng, &puzzle, index % 3 * 3);
        if index.is_multiple_of(4) { random::mistype_sum(&mut rng, &puzzle) } else { puzzle }
    };
    (0..count).map(case).collect()
}

fn ask_cp_sat(python: std::ffi::OsString, name: &str, puzzles: &[Puzzle]) -> Vec<Value> {
    let path = &format!("{}/{name}.jsonl", env!("CARGO_TARGET_TMPDIR"));
    let lines: Vec<_> =
        puzzles.iter().map(|puzzle| format::write(puzzle, Format::Json).unwrap()).collect();
    std::fs::write(path, lines.join("\n")).unwrap();
    let mut command = Command::new(python);
    command.args(["tests/oracle/cp_sat.py", path, "--limit", &COUNT_LIMIT.to_string()]);
    let output = command.args(["--seconds", "inf", "--work", WORK_LIMIT]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn status_count_and_candidates_agree() {
    compare("random", &cases(support::cases(130)));
}

#[test]
fn they_agree_under_every_kind_of_rule() {
    let (mut rng, sides) =
        (random::rng(1), (4..=16).chain(6..=9).cycle().take(support::cases(136)));
    let puzzles: Vec<Puzzle> = sides.map(|side| random_rules::case(&mut rng, side)).collect();
    let kinds: BTreeSet<_> = puzzles.iter().flat_map(Puzzle::rules).map(|it| it.kind()).collect();
    assert!(kinds.iter().eq(RuleKind::ALL), "{kinds:?}");
    compare("rules", &puzzles);
}

#[test]
fn published_signs_make_their_puzzles_unique() {
    let Some(python) = needs::setting("KILLER_CP_SAT") else { return };
    let Some(puzzles) = published::sets(&["greater-than"]) else { return };
    let statuses =
        ask_cp_sat(python, "signs", &puzzles).into_iter().map(|mut it| it["status"].take());
    assert_eq!(statuses.collect::<Vec<_>>(), ["unique"; 9]);
}

fn compare(name: &str, puzzles: &[Puzzle]) {
    let Some(python) = needs::setting("KILLER_CP_SAT") else { return };
    let answers = ask_cp_sat(python, name, puzzles);
    assert_eq!(answers.len(), puzzles.len());
    let mut solver = Solver::new();
    for (puzzle, answer) in puzzles.iter().zip(&answers) {
        if answer["status"] == "stopped" {
            continue;
        }
        let status = match solver.solve_unique(puzzle).unwrap() {
            Verdict::None(_) => "none",
            Verdict::Unique(_) => "unique",
            Verdict::Multiple(..) => "multiple",
        };
        assert_eq!(status, answer["status"], "{puzzle:?}");
        assert_eq!(solver.count_solutions(puzzle, COUNT_LIMIT).unwrap(), answer["count"]);
        if answer["candidates"].is_array() {
            let sets = solver.candidates(puzzle).unwrap();
            assert_eq!(
                json!(sets.iter().map(ToString::to_string).collect::<Vec<_>>()),
                answer["candidates"]
            );
        }
    }
    let tally = |status: &str| answers.iter().filter(|answer| answer["status"] == status).count();
    let counts = ["none", "unique", "multiple"].map(tally);
    let with_candidates = answers.iter().filter(|answer| answer["candidates"].is_array()).count();
    println!("none, unique, multiple: {counts:?}; candidates compared on {with_candidates}");
    println!("CP-SAT gave up on {}", tally("stopped"));
    assert!(!counts.contains(&0) && tally("stopped") * 20 < answers.len());
    assert!(with_candidates > counts[1], "no candidates of several solutions were compared");
}

#[test]
fn what_is_made_filled_reduced_or_repaired_is_unique() {
    let Some(python) = needs::setting("KILLER_CP_SAT") else { return };
    let (mut solver, mut puzzles) = (Solver::new(), Vec::new());
    for (seed, side) in (0..).zip([8, 9, 9, 9]) {
        let (grid, mut settings) = (Puzzle::with_side(side).unwrap(), Settings::default());
        settings.jigsaw = seed == 1;
        let made = solver.generate(&grid, &settings, seed, 0).unwrap();
        let drawn = random::with_sums(&made, |_, _| None);
        puzzles.push(solver.fill(&drawn, &settings, seed).unwrap());
        puzzles.push(solver.reduce(&made, Hard, seed).unwrap().puzzle);
        let unfinished = random::with_sums(&made, |at, sum| sum.filter(|_| at % 3 > 0));
        for draft in [unfinished, random::mistype_sum(&mut random::rng(seed), &made)] {
            let suggestions = solver.repair(&draft, seed).unwrap().suggestions;
            puzzles.extend(suggestions.into_iter().take(2).map(|it| it.puzzle));
        }
        puzzles.push(made);
    }
    let answers = ask_cp_sat(python, "drafts", &puzzles);
    assert!(puzzles.len() > 16 && answers.len() == puzzles.len());
    for (puzzle, answer) in puzzles.iter().zip(&answers) {
        assert_eq!(answer["status"], "unique", "{puzzle:?}");
    }
}
