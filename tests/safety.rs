//! By default the command loses no file, gives away no answer and passes on no slip unsaid.

use crate::command::*;
use killer::Puzzle;
use std::fs;
use std::path::Path;

fn case(name: &str) -> String {
    format!("tests/formats/cases/{name}")
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[test]
fn no_output_replaces_an_input() {
    let folder = folder("inputs");
    let [puzzle, font] = ["1.txt", "font.ttf"].map(|name| folder.join(name));
    fs::copy("examples/puzzle.txt", &puzzle).unwrap();
    fs::write(&font, dejavu::sans::regular()).unwrap();
    let [folder, puzzle, font] = [&folder, &puzzle, &font].map(|path| path.to_str().unwrap());
    let drawn = run(&["render", puzzle, "--to", "text", "--out-dir", folder]);
    assert!(drawn.code == 4 && drawn.err.contains("is the file of puzzles"), "{}", drawn.err);
    let book = run(&["book", puzzle, "--font", font, "--out", font]);
    assert!(book.code == 4 && book.err.contains("is the font"), "{}", book.err);
    assert_eq!(fs::read(puzzle).unwrap(), fs::read("examples/puzzle.txt").unwrap());
    assert!(fs::read(font).unwrap() == dejavu::sans::regular());
}

/// A limit on the size of files stops the program in the middle of a write: with an error if the
/// signal is ignored, and otherwise by killing it.
#[test]
#[cfg(target_os = "linux")]
fn a_failed_or_killed_run_leaves_older_files_whole_and_nothing_else() {
    let commands = [
        ("1.svg", "render \"$1\" --out-dir ."),
        ("1.svg", "render \"$1\" --out-dir . --pad 1"),
        ("book.pdf", "book \"$1\" --out book.pdf"),
        ("killer-solve.1", "man --out-dir ."),
    ];
    for (trap, (name, command)) in
        ["trap '' XFSZ", ":"].iter().flat_map(|it| commands.map(|c| (it, c)))
    {
        let folder = folder("interrupted");
        fs::write(folder.join(name), "older").unwrap();
        let script = format!("{trap}; ulimit -c 0; ulimit -f 1; exec \"$0\" {command}");
        let puzzle = fs::canonicalize("examples/puzzle.txt").unwrap();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, KILLER]).arg(puzzle).current_dir(&folder);
        let ended = shell.output().unwrap();
        let is_too_large = String::from_utf8_lossy(&ended.stderr).contains("File too large");
        assert!(ended.status.code().is_none_or(|code| code != 0 && is_too_large), "{script}");
        assert_eq!(names_in(&folder), [name], "{script}");
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "older", "{script}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_only_whole_pictures() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    for _ in 0..5 {
        let folder = folder("signalled");
        let mut child = spawn(&["render", "--pad", "1", "--out-dir", folder.to_str().unwrap()]);
        let mut stdin = child.stdin.take().unwrap();
        std::thread::spawn(move || while stdin.write_all(b"{\"cages\":[]}\n").is_ok() {});
        while !folder.join("3.svg").exists() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        let signal = format!("kill -TERM {}", child.id());
        std::process::Command::new("sh").args(["-c", &signal]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(15));
        let is_whole = |name: &String| {
            name.ends_with(".svg")
                && fs::read_to_string(folder.join(name)).unwrap().contains("</svg>")
        };
        assert!(names_in(&folder).iter().all(is_whole), "{:?}", names_in(&folder));
    }
}

#[test]
fn a_puzzle_s_id_is_its_fingerprint_even_after_a_change() {
    let generated =
        |symmetry| run(&["generate", "--seed", "1", "--size", "6", "--symmetry", symmetry]);
    let (plain, symmetric) = (generated("none"), generated("half-turn"));
    let reduced = run_lines(&["reduce"], &[&plain.out]);
    let ids = [plain, symmetric, reduced].map(|run| {
        let puzzle: Puzzle = run.out.parse().unwrap();
        assert_eq!(puzzle.description().id, Some(puzzle.fingerprint()));
        puzzle.fingerprint()
    });
    assert!(ids[0] != ids[1] && ids[0] != ids[2]);
}

#[test]
fn what_is_for_a_player_has_neither_the_solution_nor_the_seed() {
    let generate =
        |more: &[&str]| run(&[&["generate", "--size", "4", "--seed", "98765"], more].concat());
    let whole = generate(&[]).out;
    let saved_by_0_2 = whole.replacen(&whole[7..26], "easy-98765-0", 1);
    let convert = ["convert", "--to", "json", "--no-solution"];
    for made in [
        generate(&["--no-solution"]),
        generate(&["--to", "text"]),
        run_lines(&convert, &[&whole]),
        run_lines(&convert, &[&saved_by_0_2]),
        run_lines(&["reduce", "--to", "text"], &[&whole]),
        run_lines(&["fill", "--to", "text"], &["aabb\ncddb\ncdee\nfffe"]),
    ] {
        let puzzle: Puzzle = made.out.parse().unwrap();
        assert!(
            puzzle.description().solution.is_none() && !made.out.contains("98765"),
            "{}",
            made.out
        );
    }
    for more in [&[][..], &["--to", "text", "--solution"], &["--to", "sudokupad"]] {
        assert!(generate(more).out.parse::<Puzzle>().unwrap().description().solution.is_some());
    }
    assert!(run(&["generate", "--size", "4", "--no-solution"]).err.contains("the seed is"));
}

#[test]
fn a_puzzle_that_plainly_has_no_solution_gets_no_link() {
    let file = case("total-406.txt");
    for format in ["sudokupad", "fpuzzles"] {
        let link = run(&["convert", &file, "--to", format]);
        assert!(link.code == 1 && link.out.is_empty() && link.err.contains("total 406"));
    }
    for passed_on in [run(&["convert", &file, "--to", "json"]), run(&["render", &file])] {
        assert!(passed_on.code == 0 && !passed_on.out.is_empty());
        assert!(passed_on.err.contains("total 406"), "{}", passed_on.err);
    }
}

#[test]
fn rules_in_words_are_kept_or_said_to_be_left_out() {
    let (file, rule) = (case("rules-in-words.txt"), "Cells a knight move apart differ");
    let pdf = folder("words").join("book.pdf");
    for losing in [
        ["convert", "--to", "3x3k"],
        ["convert", "--to", "iss"],
        ["book", "--out", pdf.to_str().unwrap()],
    ] {
        assert!(run(&[&losing[..], &[&file]].concat()).err.contains(rule), "{losing:?}");
    }
    for keeping in [["convert", "--to", "text"], ["render", "--to", "svg"]] {
        let kept = run(&[&keeping[..], &[&file]].concat());
        assert!(kept.out.contains(rule) && kept.err.is_empty(), "{keeping:?}");
    }
}

#[test]
fn every_doubtful_verdict_mentions_unused_rules_once() {
    let several = "size: 4\nmeta: {\"ruleset\":\"Knights\"}\ngivens: 1342243100000000";
    let none = format!("{several}\n7: r1c1 r1c2");
    let commands = ["solve", "solutions", "count", "candidates", "grade", "hint", "repair"];
    let cases =
        commands.iter().flat_map(|&it| [(it, several), (it, &none)]).chain([("explain", &*none)]);
    for (command, puzzle) in cases {
        for shape in ["--one", "--many", "--json"] {
            let done = run(&[command, shape, puzzle]);
            let answer =
                if shape == "--json" { done.column("message").to_string() } else { done.out };
            assert_eq!(answer.matches("may change this").count(), 1, "{command} {shape}: {answer}");
        }
    }
    assert!(run(&["render", "--solution", several]).err.contains("may change this"));
    let chinese = run(&["explain", "--language", "zh-Hans", "--many", &none]).out;
    assert!(chinese.contains("结论可能") && !chinese.contains("may change"), "{chinese}");
}

#[test]
fn the_way_that_a_table_was_read_is_said_whatever_the_verdict() {
    let solved = run(&["solve", &case("xy-pairs.txt")]);
    assert!(solved.code == 0 && solved.err.contains("row and column from 0"), "{}", solved.err);
}
