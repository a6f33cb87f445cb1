//! The `killer` program, run as a user or a script would run it.

use crate::command::*;
use crate::support::{oracle, published, random};
use killer::format::{self, Format};
use killer::{Cage, Puzzle, Rule, RuleKind, render};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzle.txt");
/// A quarter of the 288 grids of side 4 solve this.
const SEVERAL: &str = r#"{"id":"several","size":4,"cages":[{"sum":1,"cells":[0]}]}"#;
/// Cages 0 and 2 both need the 1 of the top row.
const NONE: &str = concat!(
    r#"{"id":"none","cages":[{"sum":3,"cells":[0,1]},{"sum":10,"cells":[40,41]},"#,
    r#"{"sum":4,"cells":[7,8]}]}"#
);
const EMPTY: &str = r#"{"cages":[]}"#;

fn example() -> Puzzle {
    format::parse(fs::read(EXAMPLE).unwrap()).unwrap()
}

fn line_of(puzzle: &Puzzle) -> String {
    format::write(puzzle, Format::Json).unwrap().trim_end().into()
}

fn digits(text: &Value) -> Vec<u8> {
    text.as_str().unwrap().chars().map(|symbol| symbol.to_digit(17).unwrap() as u8).collect()
}

/// Small puzzles with no, one and several solutions, whose ids are their places.
fn mixed_puzzles(count: u64) -> Vec<Puzzle> {
    let make = |seed: u64| {
        let mut rng = random::rng(seed);
        let (mut puzzle, _) = random::puzzle(&mut rng, 4);
        if seed.is_multiple_of(3) {
            puzzle = random::mistype_sum(&mut rng, &puzzle);
        }
        puzzle.description_mut().id = Some(seed.to_string());
        puzzle
    };
    (0..count).map(make).collect()
}

fn run_puzzles(arguments: &[&str], puzzles: &[Puzzle]) -> Vec<Value> {
    let lines: Vec<String> = puzzles.iter().map(line_of).collect();
    let answers = run_with_input(arguments, lines.join("\n").as_bytes()).json();
    assert_eq!(answers.len(), puzzles.len());
    answers
}

#[test]
fn one_puzzle_gives_a_grid_a_verdict_and_the_time() {
    let solution = digits(&run(&["solve", "--json", EXAMPLE]).json()[0]["solution"]);
    assert!(oracle::is_solution(&example(), &solution));
    let grid = render::text(&example(), Some(&solution)).unwrap();
    let text = fs::read_to_string(EXAMPLE).unwrap();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    for run in [
        run(&["solve", EXAMPLE]),
        run(&["solve", "--threads", "2", EXAMPLE]),
        run(&["solve", &text]),
        run(&["solve", &line_of(&example())]),
        run_with_input(&["solve", "-"], text.as_bytes()),
        run_with_input(&["solve"], windows.as_bytes()),
    ] {
        assert_eq!((run.code, run.err.as_str()), (0, ""));
        let closing = run.out.strip_prefix(&grid).unwrap();
        assert!(closing.starts_with("the solution is unique\n") && closing.contains("s, "));
    }
}

#[test]
fn a_title_on_top_is_not_a_bad_puzzle() {
    let titled = run_lines(&["convert", "--to", "json"], &["Sunday special", "", SEVERAL]);
    assert_eq!((titled.code, titled.column("title")), (0, json!(["Sunday special"])));
    let mistaken = run_lines(&["solve", "--json"], &["{}", SEVERAL]);
    assert_eq!(mistaken.column("status"), json!(["error", "multiple"]));
}

#[test]
fn exit_codes_tell_the_answers_apart() {
    let stopped = ["--guess-limit", "1", EMPTY];
    let cases: [(&[&str], _, _); 5] = [
        (&[EXAMPLE], "unique", 0),
        (&[NONE], "none", 1),
        (&[SEVERAL], "multiple", 2),
        (&stopped, "stopped", 3),
        (&["2: r1c1 r1c2"], "error", 4),
    ];
    for (arguments, status, code) in cases {
        assert_eq!(run(&[&["solve"], arguments].concat()).code, code);
        let run = run(&[&["solve", "--json"], arguments].concat());
        let line = &run.json()[0];
        assert_eq!((run.code, &line["status"]), (code, &json!(status)));
        assert_eq!(line["solution"].is_string(), code == 0 || code == 2);
        assert!(line["guesses"].is_u64() && line["micros"].is_u64() && line.get("id").is_some());
        assert_eq!(run.err.is_empty(), code != 4);
    }
}

#[test]
fn the_time_limit_stops_an_endless_count() {
    let limit = u64::MAX.to_string();
    let run = run(&["count", "--limit", &limit, "--time-limit", "0.02", EMPTY]);
    assert_eq!(run.code, 3);
    assert!(run.out.starts_with("stopped: the time limit"));
}

#[test]
fn bad_arguments_are_errors_that_say_why() {
    let empty_folder = folder("bad-arguments");
    let cases: [(&[&str], &str); 12] = [
        (&[], "Usage"),
        (&["solve", "--jsn", EXAMPLE], "--json"),
        (&["solve", "--threads", "0", EXAMPLE], "--threads"),
        (&["solve", "--time-limit", "nan", EXAMPLE], "seconds"),
        (&["solve", "--time-limit", "1e30", EXAMPLE], "seconds"),
        (&["count", "--samples", "5", EXAMPLE], "--estimate"),
        (&["convert", "--to", "pdf", EXAMPLE], "json"),
        (&["solve", "a/file/that/is/missing.jsonl"], "cannot open a/file/that/is/missing.jsonl"),
        (&["solve", "a/file/that/is/missing"], "cannot open a/file/that/is/missing"),
        (&["solve", empty_folder.to_str().unwrap()], "cannot"),
        (&["solve", "sudokupad.app/abc123"], "short link"),
        (&["solve", "-"], "standard input holds no puzzle"),
    ];
    for (arguments, cause) in cases {
        let run = run(arguments);
        assert_eq!((run.code, run.out.as_str()), (4, ""), "{arguments:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_batch_keeps_its_order_and_agrees_with_brute_force() {
    let puzzles = mixed_puzzles(5000);
    let counts: Vec<usize> = puzzles.iter().map(|it| oracle::solutions(it, 2).len()).collect();
    for threads in ["1", "7"] {
        let answers = run_puzzles(&["solve", "--json", "--threads", threads], &puzzles);
        for (index, (answer, &count)) in answers.iter().zip(&counts).enumerate() {
            assert_eq!(answer["id"], index.to_string());
            assert_eq!(answer["status"], ["none", "unique", "multiple"][count]);
            assert!(
                count == 0 || oracle::is_solution(&puzzles[index], &digits(&answer["solution"]))
            );
        }
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_go_on() {
    let lines = [SEVERAL, "", r#"{"cages":[{"sum":"#, NONE, r#"{"cages":[],"knight":true}"#, EMPTY];
    let run = run_lines(&["solve", "--json", "-"], &lines);
    assert_eq!(run.code, 4);
    assert_eq!(run.column("status"), json!(["multiple", "error", "none", "error", "multiple"]));
    assert_eq!(run.column("line"), json!([1, 3, 4, 5, 6]));
    let complaints: Vec<&str> = run.err.lines().collect();
    assert_eq!(complaints.len(), 2);
    assert!(complaints[0].contains("line 3"));
    assert!(complaints[1].contains("line 5") && complaints[1].contains("knight"));
}

#[test]
fn a_batch_gives_rows_in_which_ids_stay_text() {
    let odd = SEVERAL.replace("several", r"a\u001b[2J\tb\n");
    let run = run_lines(&["count", "--limit", "100"], &[&odd, NONE, EMPTY]);
    let rows = "a\\u{1b}[2J\\tb\\n\tok\t72 solutions\n\
                none\tok\t0 solutions\n\
                line 3\tok\tat least 100 solutions\n";
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, rows, ""));
}

#[test]
fn no_id_is_a_formula_or_a_control_in_any_output() {
    const IDS: &str = "tests/formats/cases/awkward-ids.jsonl";
    let rows = run(&["solve", IDS]);
    assert_eq!(rows.out.lines().filter(|row| row.split('\t').count() == 3).count(), 6);
    assert!(rows.out.lines().all(|row| !row.starts_with(['=', '@', '"'])));
    let others = [
        ["solve", "--json"],
        ["convert", "--to=json"],
        ["convert", "--to=text"],
        ["render", "--to=text"],
    ];
    for run in others.map(|[command, flag]| run(&[command, flag, IDS])).into_iter().chain([rows]) {
        assert!(
            run.out.contains("SUM")
                && !(run.out + &run.err).contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}'])
        );
    }
}

#[test]
fn the_caller_may_say_the_format_and_the_count() {
    assert!(run(&["solve", "--many", SEVERAL]).out.starts_with("several\tmultiple\t"));
    let nothing = run(&["solve", "--many"]);
    assert_eq!((nothing.code, nothing.out.as_str()), (0, ""));
    let two = run_lines(&["solve", "--one"], &[SEVERAL, NONE]);
    assert!(two.code == 4 && two.out.is_empty() && two.err.contains("more than one"));
    assert_eq!(run_lines(&["solve", "--one", "--from", "JSON"], &[SEVERAL]).code, 2);
    assert_eq!(run(&["solve", "--from", "iss", SEVERAL]).code, 4);
}

#[test]
fn notes_are_shown_when_they_may_matter() {
    let titled = |text: &str| format!("Toroidal cages\n{text}");
    let doubtful = titled("size: 4\n3: r1c1 r1c2");
    for command in ["solve", "count", "solutions", "candidates", "grade"] {
        assert!(run(&[command, &doubtful]).err.contains("Toroidal cages"), "{command}");
        assert_eq!(run(&[command, &titled(&line_of(&example()).replace("title", "id"))]).err, "");
    }
    assert!(run(&["solve", "tests/formats/cases/player-digit.json"]).err.contains("r1c1"));
    let run =
        run_lines(&["solve", "--json"], &[&doubtful, "size: 4", "3: r1c1 r1c2", "2: r2c1 r2c9"]);
    assert_eq!(run.json()[0]["notes"][0]["kind"], "title");
    assert_eq!(run.column("error"), json!([null, {"line": 6, "column": 9, "cage": 1}]));
}

#[test]
fn solutions_are_listed_as_brute_force_finds_them() {
    let puzzles = mixed_puzzles(100);
    for (puzzle, line) in
        puzzles.iter().zip(run_puzzles(&["solutions", "--json", "--limit=576"], &puzzles))
    {
        let mut listed: Vec<_> = line["solutions"].as_array().unwrap().iter().map(digits).collect();
        let mut expected = oracle::solutions(puzzle, usize::MAX);
        listed.sort();
        expected.sort();
        assert_eq!((listed, &line["complete"]), (expected, &json!(true)));
    }
    assert!(
        run(&["solutions", "--limit=2", SEVERAL])
            .out
            .lines()
            .nth(2)
            .unwrap()
            .contains("there are more")
    );
    let stopped = &run(&["solutions", "--json", "--guess-limit=20", SEVERAL]).json()[0];
    assert_eq!((&stopped["status"], &stopped["guesses"]), (&json!("stopped"), &json!(20)));
}

#[test]
fn combinations_are_listed_or_the_reason_is_given() {
    assert_eq!(run(&["combinations", "3", "8"]).out, "1+2+5\n1+3+4\n");
    let large = run(&["combinations", "2", "31", "--size", "16x16", "--json"]);
    assert_eq!(large.column("combinations"), json!([[[15, 16]]]));
    assert!(run(&["combinations", "200", "5"]).err.contains("cannot hold different digits"));
    let none = run(&["combinations", "2", "18"]);
    assert!(none.code == 1 && none.out.is_empty() && none.err.contains("3 to 17"));
}

#[test]
fn a_puzzle_for_a_player_has_no_solution_in_it() {
    let options =
        ["generate", "--size", "6X6", "--difficulty", "Easy", "--seed", "1", "--to", "JSON"];
    let (with, without) =
        (run(&options).out, run(&[&options[..], &["--no-solution"]].concat()).out);
    assert!(with.contains("solution") && !without.contains("solution"));
    assert_eq!(run(&["convert", "--to", "json", "--no-solution", &with]).out, without);
}

#[test]
fn entries_may_be_written_as_the_pictures_print_them() {
    let mut puzzle = Puzzle::with_side(12).unwrap();
    let solution = random::grid(&mut random::rng(1), 3, 4);
    (1..144).for_each(|cell| puzzle.set_given(cell, solution[cell]).unwrap());
    let entries: Vec<String> = solution.iter().map(u8::to_string).collect();
    assert!(
        run(&["hint", &line_of(&puzzle), "--entries", &entries.join(" ")]).out.contains("complete")
    );
}

#[test]
fn no_solution_points_to_explain() {
    assert!(run(&["solve", NONE]).out.contains("killer explain"));
}

#[test]
fn lines_that_trickle_in_are_answered_before_the_next() {
    let mut child = spawn(&["solve", "--json", "--many", "--threads", "3", "-"]);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line)));
    for (line, status) in [("{}", "error"), (SEVERAL, "multiple"), ("{}", "error"), (NONE, "none")]
    {
        writeln!(stdin, "{line}").unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap();
        assert_eq!(serde_json::from_str::<Value>(&answer).unwrap()["status"], status);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(4));
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut child = spawn(&["solve", "-"]);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while writeln!(stdin, "{SEVERAL}").is_ok() {});
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [&["render", EXAMPLE][..], &["--help"], &["solve", "-h"], &["--version"]] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = Command::new(KILLER).args(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(4));
        assert!(output.stderr.starts_with(b"killer: cannot write"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn threads_that_memory_has_no_room_for_are_done_without() {
    let many = [SEVERAL; 300].join("\n");
    let jobs = [
        (["count", "--limit", "30000", EMPTY], "at least 30000 solutions", 1),
        (["count", "--limit", "100", &many], "72 solutions", 300),
        (["generate", "--size=4", "--seed=1", "--count=300"], "cages", 300),
    ];
    for (kib, threads) in [(32_768, 16), (200_000, 256), (524_288, 64), (1_000_000, 256)] {
        for (arguments, answer, times) in &jobs {
            let script = format!(r#"ulimit -v {kib} && exec "$@" --threads {threads}"#);
            let mut shell = Command::new("sh");
            let output =
                shell.args(["-c", &script, "sh", KILLER]).args(arguments).output().unwrap();
            assert_eq!(output.status.code(), Some(0), "{script}: {output:?}");
            assert_eq!(String::from_utf8(output.stdout).unwrap().matches(answer).count(), *times);
        }
    }
}

#[test]
fn counts_and_candidates_agree_with_brute_force() {
    let puzzles = mixed_puzzles(200);
    let counts = run_puzzles(&["count", "--json", "--limit", "3"], &puzzles);
    let candidates = run_puzzles(&["candidates", "--json"], &puzzles);
    for ((puzzle, count), candidates) in puzzles.iter().zip(counts).zip(candidates) {
        let solutions = oracle::solutions(puzzle, usize::MAX);
        assert_eq!(count["count"], solutions.len().min(3));
        assert_eq!(count["exact"], solutions.len() < 3);
        let possible = |cell: usize| -> String {
            let occurs = |&digit: &u8| solutions.iter().any(|grid| grid[cell] == digit);
            (1..=4).filter(occurs).map(|digit| digit.to_string()).collect()
        };
        let expected = (!solutions.is_empty()).then(|| (0..16).map(possible).collect::<Vec<_>>());
        assert_eq!(candidates["candidates"], json!(expected));
    }
}

#[test]
fn an_estimate_is_exact_just_when_it_was_counted() {
    let estimate = |puzzle| run(&["count", "--json", "--estimate", puzzle]).json().remove(0);
    let (counted, sampled) = (estimate("size: 4"), estimate("size: 6"));
    assert!(counted["exact"] == true && counted["standard_error"] == 0.0);
    assert!(counted["count"] == 288.0 && counted["message"] == "288 solutions");
    assert!(sampled["exact"] == false && sampled["standard_error"].as_f64() > Some(0.0));
}

#[test]
fn an_estimate_is_near_the_known_count_and_repeats() {
    let estimate = |seed| {
        let line = &run(&["count", "--json", "--estimate", "--seed", seed, "size: 5"]).json()[0];
        ["count", "standard_error"].map(|key| line[key].as_f64().unwrap())
    };
    let [count, standard_error] = estimate("1");
    assert!((count - 161_280.0).abs() <= 5.0 * standard_error && standard_error < 8000.0);
    assert_ne!(estimate("2"), [count, standard_error]);
    assert_eq!(estimate("1"), [count, standard_error]);
}

#[test]
fn candidates_of_one_puzzle_are_a_table() {
    let table = "1    234   234   234\n234  234   1234  1234\n234  1234  1234  1234\n";
    assert!(run(&["candidates", SEVERAL]).out.starts_with(table));
}

#[test]
fn explain_draws_the_dots_that_a_rule_leaves_out() {
    let draft = r#"{"size":6,"cages":[{"sum":3,"cells":[0,1]},{"sum":3,"cells":[9,10]}],
        "rules":[{"kind":"all_white_dots"},{"kind":"white_dot","cells":[0,1]}]}"#;
    let drawn = run(&["explain", draft]).out;
    assert!(drawn.contains('○') && drawn.contains("with no dot on it never"), "{drawn}");
}

#[test]
fn explain_names_and_draws_the_conflict() {
    let clash = r#"{"size":4,"givens":"1..1..2.........","cages":[]}"#;
    let run_all = run_lines(&["explain", "--json"], &[NONE, clash, SEVERAL]);
    assert_eq!(run_all.code, 0);
    assert_eq!(run_all.column("cages"), json!([[0, 2], [], []]));
    assert_eq!(run_all.column("givens"), json!([[], [0, 3], []]));
    let culprits = [Cage::new([0, 1], 3), Cage::new([7, 8], 4)];
    let culprits = random::with_cages(&Puzzle::new(), culprits).unwrap();
    let message = run_all.json()[0]["message"].as_str().unwrap().to_string();
    let expected = render::text(&culprits, None).unwrap() + &message;
    assert!(run(&["explain", NONE]).out.starts_with(&expected));
}

#[test]
fn explain_names_and_draws_only_the_rules_at_fault() {
    let sign = Rule::new(RuleKind::CageGreater, [1, 2]);
    let cages = [Cage::new([0, 1], 3), Cage::new([2, 3], 7), Cage::new([4, 5], 7)];
    let grid = Puzzle::with_side(4).unwrap();
    let mut puzzle = random::with_cages(&grid, cages.clone()).unwrap();
    puzzle.add_rule(Rule::new(RuleKind::CageGreater, [4, 0])).unwrap();
    puzzle.add_rule(Rule::new(RuleKind::Odd, [15])).unwrap();
    let sound = line_of(&puzzle);
    puzzle.add_rule(sign.clone()).unwrap();

    let lines = run_lines(&["explain", "--json"], &[&line_of(&puzzle), &sound, NONE]).json();
    assert_eq!((&lines[0]["rules"], &lines[1]["rules"]), (&json!([2]), &json!([])));
    assert_eq!(lines[0]["causes"][0]["arguments"], json!({"rules": [2], "cages": [0, 1]}));
    assert_eq!(lines[2].get("rules"), None);

    let mut culprits = random::with_cages(&grid, cages[..2].to_vec()).unwrap();
    culprits.add_rule(sign).unwrap();
    let expected = render::text(&culprits, None).unwrap() + lines[0]["message"].as_str().unwrap();
    assert!(run(&["explain", &line_of(&puzzle)]).out.starts_with(&expected));
}

#[test]
fn a_hint_names_its_rules_and_the_houses_that_they_add() {
    let steps = |rule: Value, options: &[&str]| {
        let puzzle = json!({"size": 4, "givens": "1..232144....1.3", "cages": [], "rules": [rule]});
        let line = &run(&[&["hint", "--json", &puzzle.to_string()], options].concat()).json()[0];
        line["steps"].as_array().unwrap().clone()
    };
    let odd = || json!({"kind": "odd", "cells": [9]});
    // The 2 also repeats in its column, which is named first.
    let mistake = &steps(odd(), &["--entries", ".........2......"])[1];
    assert_eq!(mistake["rules"], json!([0]));
    assert_eq!(mistake["answer"][0]["arguments"]["rules"], json!([0]));
    let nudges = steps(odd(), &["--entries", ".........2......", "--depth", "nudge"]);
    assert_eq!(nudges[1]["rules"], json!([]));

    for (rule, house) in [
        (json!({"kind": "house", "cells": [1, 2, 5, 11]}), json!({"kind": "extra", "index": 0})),
        (json!({"kind": "disjoint_groups"}), json!({"kind": "disjoint_group", "index": 1})),
    ] {
        let mistakes = steps(rule, &["--entries", ".4.........4...."]);
        let houses = |step: &Value| step["answer"][0]["arguments"]["houses"][0].clone();
        assert!(mistakes.iter().map(houses).any(|named| named == house), "{mistakes:?}");
    }
}

#[test]
fn a_file_is_read_alike_whatever_its_name() {
    let folder = folder("named-like-a-pipe");
    for name in ["standard input", "other"] {
        fs::write(folder.join(name), format!("{}\n17: r1c1 r1c2\n", ".".repeat(81))).unwrap();
        let mut killer = Command::new(KILLER);
        let output = killer.args(["solve", "--many", name]).current_dir(&folder).output().unwrap();
        assert_eq!(output.stdout.lines().count(), 1, "{name}");
    }
}

#[test]
fn the_steps_of_a_hint_lead_to_the_solution() {
    let steps = |options: &[&str]| -> Vec<Value> {
        let line = &run(&[&["hint", "--json", EXAMPLE], options].concat()).json()[0];
        line["steps"].as_array().unwrap().clone()
    };
    let pairs = |step: &Value, key| -> Vec<(usize, u8)> {
        serde_json::from_value(step.get(key).unwrap().clone()).unwrap()
    };
    let (path, mut grid) = (steps(&["--all"]), vec![0; 81]);
    for (cell, digit) in path.iter().flat_map(|step| pairs(step, "placements")) {
        grid[cell] = digit;
    }
    assert!(oracle::is_solution(&example(), &grid));
    let eliminations: Vec<_> = path.iter().flat_map(|step| pairs(step, "eliminations")).collect();
    assert!(
        !eliminations.is_empty() && eliminations.iter().all(|&(cell, digit)| grid[cell] != digit)
    );
    let next = steps(&[]);
    let single = steps(&["--step"]);
    assert!(single.len() == 1 && single[0]["nudge"] == next[0]["nudge"]);
    assert!(next.len() < path.len() && !pairs(&next[next.len() - 1], "placements").is_empty());
    let first_line = format!("1. {}\n", next[0]["message"].as_str().unwrap());
    assert!(run(&["hint", EXAMPLE]).out.starts_with(&first_line));
}

#[test]
fn a_hint_starts_from_the_players_position() {
    let puzzle = r#"{"size":4,"givens":"1234341221......","cages":[{"sum":7,"cells":[12,13]},
        {"sum":6,"cells":[10,14]}]}"#;
    let first_step = |options: &[&str]| {
        run(&[&["hint", "--json", puzzle], options].concat()).json()[0]["steps"][0].clone()
    };
    assert_eq!(first_step(&["--entries", ".... .... ..43 432."])["placements"], json!([[15, 1]]));
    assert_eq!(first_step(&["--entries", "1234,3412,2143,4321"]), Value::Null);
    assert_eq!(first_step(&["--entries", "0000000000000003"])["technique"], "wrong_entry");
    assert_eq!(first_step(&["--marks", &(". ".repeat(15) + "3")])["technique"], "wrong_marks");
    for (entries, cause) in [("12", "16 cells"), ("1x", "'x'")] {
        let run = run(&["hint", puzzle, "--entries", entries]);
        assert!(run.code == 4 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn only_a_puzzle_with_one_solution_is_graded() {
    let grade = killer::Solver::new().grade(&example()).unwrap();
    let run = run_lines(&["grade", "--json"], &[&line_of(&example()), SEVERAL, NONE]);
    assert_eq!((run.code, run.column("status")), (2, json!(["ok", "multiple", "none"])));
    assert_eq!(run.column("difficulty"), json!([grade.difficulty.name(), null, null]));
    assert_eq!(run.column("score"), json!([grade.score, null, null]));
    assert_eq!(run.column("needs_trial"), json!([grade.needs_trial, null, null]));
    let (technique, steps) = grade.techniques[0];
    let first_use = json!({"technique": technique.name(), "steps": steps});
    assert_eq!(run.json()[0]["techniques"][0], first_use);
}

#[test]
fn every_format_written_can_be_pasted_back() {
    let solution = run(&["solve", "--json", EXAMPLE]).column("solution");
    for format in Format::ALL {
        let written = run(&["convert", EXAMPLE, "--to", format.name()]).out;
        assert_eq!(run(&["solve", "--json", written.trim_end()]).column("solution"), solution);
    }
}

#[test]
fn convert_streams_an_array_and_refuses_what_would_be_lost() {
    let puzzles = mixed_puzzles(20);
    let lines: Vec<String> = puzzles.iter().map(line_of).collect();
    let array = format!("[\n{}\n]", lines.join(",\n"));
    let converted = run_with_input(&["convert", "--to", "json"], array.as_bytes());
    assert_eq!(converted.out.lines().collect::<Vec<_>>(), lines);
    let refused = run(&["convert", "--to", "3x3k", SEVERAL]);
    assert_eq!((refused.code, refused.out.as_str()), (4, ""));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    assert_eq!(run(&["render", EXAMPLE]).out, include_str!("../docs/puzzle.svg"));
}

#[test]
fn render_draws_only_a_unique_solution() {
    let picture = run(&["render", "--solution", EXAMPLE]).out;
    assert_eq!(picture.matches(r#"class="entry""#).count(), 81);
    for (puzzle, code) in [(NONE, 1), (SEVERAL, 2)] {
        let run = run(&["render", "--solution", puzzle]);
        assert_eq!((run.code, run.out.as_str()), (code, ""));
    }
}

#[test]
fn many_pictures_need_a_folder_unless_they_are_text() {
    let lines = [SEVERAL, NONE];
    let puzzles = lines.map(|line| format::parse(line).unwrap());
    let refused = run_lines(&["render"], &lines);
    assert!(refused.code == 4 && refused.out.is_empty() && refused.err.contains("--out-dir"));
    let texts = puzzles.each_ref().map(|puzzle| render::text(puzzle, None).unwrap());
    assert_eq!(run_lines(&["render", "--to", "text"], &lines).out, texts.join("\n"));
    let folder = folder("pictures").join("new");
    assert_eq!(run_lines(&["render", "--out-dir", folder.to_str().unwrap()], &lines).code, 0);
    for (name, puzzle) in ["1.svg", "2.svg"].iter().zip(&puzzles) {
        assert_eq!(fs::read_to_string(folder.join(name)).ok(), render::svg(puzzle, None).ok());
    }
}

#[test]
fn every_subcommand_has_examples_a_manual_page_completion_and_docs() {
    let help = run(&["--help"]).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"solve") && !names.contains(&"man"));
    let (pages, completions) = (folder("manual"), run(&["completions", "bash"]).out);
    assert_eq!(run(&["man", "--out-dir", pages.to_str().unwrap()]).code, 0);
    assert_eq!(run(&["man"]).out, fs::read_to_string(pages.join("killer.1")).unwrap());
    for name in names {
        let usage = format!("killer {name} ");
        assert!(run(&[name, "--help"]).out.split_once("Examples:").unwrap().1.contains(&usage));
        assert!(pages.join(format!("killer-{name}.1")).exists());
        assert!(completions.contains(&format!("killer,{name})")));
        assert!(include_str!("../docs/cli.md").contains(&usage), "{name}");
    }
}

#[test]
fn published_puzzles_get_their_published_solutions() {
    let Some(path) = published::path("puzzles/daily.jsonl") else { return };
    let answers = run(&["solve", "--json", path.to_str().unwrap()]).json();
    let solutions: Vec<_> = answers.iter().map(|line| Some(digits(&line["solution"]))).collect();
    let published = published::set("daily").into_iter();
    assert_eq!(
        solutions,
        published.map(|it| it.description().solution.clone()).collect::<Vec<_>>()
    );
}

#[test]
fn a_hint_has_three_depths_and_two_languages() {
    let hint = |options: &[&str]| run(&[&["hint", SMALL, "--cell", "R4C4"], options].concat());
    let first_line = |options: &[&str]| hint(options).out.lines().next().unwrap().to_owned();
    assert_eq!(first_line(&["--depth", "nudge"]), "1. Look at row 4: hidden single.");
    assert_eq!(first_line(&["--depth", "Reason"]), "1. Row 4 has one place left for 1.");
    assert_eq!(first_line(&["--language", "zh"]), "1. 第4行只剩一格可以填1，所以r4c4是1。");
    let step = &hint(&["--json"]).json()[0]["steps"][0];
    let arguments = json!({"houses": [{"kind": "row", "index": 3}], "digits": [1]});
    assert_eq!(
        (&step["reason"][0]["key"], &step["reason"][0]["arguments"]),
        (&json!("only_place"), &arguments)
    );
    assert_eq!(
        (&step["answer"][0]["text"], &step["roles"][0]),
        (&json!("r4c4 is 1."), &json!([6, "witness"]))
    );
    assert!(hint(&["--language", "fr"]).err.contains("choose en or zh-Hans"));
    assert!(run(&["hint", SMALL, "--cell", "r1c5"]).err.contains("r1c5 is off this 4x4 grid"));
}

#[test]
fn marks_are_filled_in_and_may_be_partial() {
    let marks =
        run(&["marks", "--json", SMALL, "--entries", ".2.. .... .... ...."]).json()[0]["marks"]
            .clone();
    assert_eq!(marks.as_array().unwrap()[..5], [".", ".", "3", "34", "3"]);
    let technique = |options: &[&str]| {
        let arguments = ["hint", "--json", SMALL, "--marks", ". . . 2 . . . . . . . . . . . ."];
        run(&[&arguments, options].concat()).json()[0]["steps"][0]["technique"].clone()
    };
    assert_eq!(technique(&[]), "wrong_marks");
    assert_eq!(technique(&["--partial-marks", "--walkthrough"]), "singles");
}

#[test]
fn a_conflict_has_keys_and_a_language() {
    let line = &run(&["explain", "--json", "--language", "zh-Hans", NONE]).json()[0];
    assert_eq!(line["message"], "r1c1处和为3的笼及r1c8处和为4的笼不能同时成立");
    assert_eq!(line["causes"][0]["arguments"], json!({"cages": [0, 2]}));
}

#[test]
fn outlines_are_corners_or_paths() {
    let corners = json!([[[[0.0, 0.0], [3.0, 0.0], [3.0, 1.0], [0.0, 1.0]]]]);
    assert_eq!(run(&["outlines", "--json", SMALL]).json()[0]["outlines"], corners);
    let out = run(&["outlines", SMALL, "--inset", "0.25"]).out;
    assert_eq!(out, "M0.25,0.25 2.75,0.25 2.75,0.75 0.25,0.75Z\ncages: 1\n");
}
