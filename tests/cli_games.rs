//! The commands that serve a player: `check`, `techniques`, `practice`, and languages.

use crate::command::*;
use serde_json::json;
use std::fs;

const SEVERAL: &str = "size: 4\n3: r1c1 r1c2";
const NONE: &str = "size: 4\n3: r1c1 r1c2\n4: r1c3 r1c4";

#[test]
fn the_exit_status_of_check_says_solved_unfinished_or_wrong() {
    let check = |puzzle, entries| run(&["check", puzzle, "--entries", entries]);
    for (puzzle, entries, code, ending) in [
        (SMALL, ".234 34.2 2..3 ..21", 0, "the grid is complete and right\n"),
        (SMALL, "12.. .... .... ....", 5, "no mistake so far, and 9 cells to fill\n"),
        (SMALL, "1... 2... .... ....", 6, "r2c1 is wrong.\nthe position has a mistake\n"),
        (SEVERAL, "1234 3412 2143 4321", 0, "the grid is complete and right\n"),
        (SEVERAL, "11.. .... .... ....", 6, "the position has a mistake\n"),
        (SEVERAL, "12.. .... .... ....", 2, "more than one solution\n"),
        (SMALL, "12", 4, ""),
    ] {
        let run = check(puzzle, entries);
        assert!(run.code == code && run.out.ends_with(ending), "{}: {}", run.code, run.out);
    }
    let line = &run(&["check", SMALL, "--json", "--entries", "1... 2... .... ...."]).json()[0];
    assert_eq!((&line["status"], &line["mistakes"][0]["cells"]), (&json!("wrong"), &json!([4])));
    assert_eq!(run(&["check", SMALL]).code, 4);
}

#[test]
fn a_line_of_practice_is_the_arguments_for_a_hint() {
    let technique = run(&["techniques", "--json"]).json()[0]["technique"].clone();
    let options = [SMALL, "--technique", technique.as_str().unwrap()];
    let positions = run(&[&["practice"], &options[..]].concat()).out;
    let position: Vec<&str> = positions.lines().next().unwrap().split(' ').collect();
    let hint = run(&[&["hint", "--json"], &options[..], &position].concat());
    assert_eq!(hint.json()[0]["steps"][0]["technique"], technique);
    let none = run(&["hint", SMALL, "--technique", "X-wing"]);
    assert_eq!((none.code, &*none.out), (0, "X-wing: there is no such step in this position\n"));
}

#[test]
fn an_answer_in_chinese_has_no_english_and_no_cost() {
    let entries = ["--entries", "12.. .... .... ...."];
    let with_caveat = format!("{SEVERAL}\nRules: knights differ");
    for puzzle in [SMALL, SEVERAL, NONE, &with_caveat] {
        for command in
            [&["hint"][..], &["explain"], &["repair"], &["check", entries[0], entries[1]]]
        {
            let out = run(&[command, &[puzzle, "--language", "zh"]].concat()).out;
            let out = out.replace("killer explain", "");
            let has_word =
                out.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_alphabetic));
            assert!(!out.is_empty() && !has_word && !out.contains(';'), "{out}");
        }
    }
}

#[test]
fn a_translation_comes_from_a_file() {
    let path = folder("translation").join("fr.po");
    let hint = |file: &str| {
        fs::write(&path, file).unwrap();
        run(&["hint", SMALL, "--step", "--translation", path.to_str().unwrap()])
    };
    let file = "msgctxt \"command_steps\"\nmsgid \"{count} step\"\nmsgstr \"étapes : {count}\"";
    assert!(hint(file).out.ends_with(".\nétapes : 1\n"));
    let refusal = hint(&file.replace(": {count}", ": {nombre}"));
    assert!(refusal.code == 4 && refusal.err.contains("fr.po") && refusal.err.contains("line 3: "));
}

#[test]
fn a_stated_title_gets_no_note() {
    let notes = |title: &str| run(&["solve", &format!("{title}\n{SEVERAL}")]).err;
    assert_eq!(notes("title: Monday"), "");
    assert!(notes("Monday").contains("the title was not used as a rule"));
}
