//! A script written for a release still works: its flags, exit codes and JSON keys hold.
//!
//! A release's `commands.jsonl` has runs that use every flag and every named value between them.
//! `prints` is a pattern for each line of JSON. Where a value is free to change it has a type, such
//! as `"<string>"`, and `[PATTERN, "..."]` is a list of any length.

use serde::Deserialize;
use serde_json::Value;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    arguments: Vec<String>,
    exit: i32,
    prints: Option<Vec<Value>>,
}

#[test]
fn the_commands_of_0_1_still_work() {
    replay("0.1");
}

#[test]
fn the_commands_of_0_2_still_work() {
    replay("0.2");
}

fn replay(release: &str) {
    let runs = fs::read_to_string(format!("tests/release/{release}/commands.jsonl")).unwrap();
    assert!(!runs.is_empty());
    let folder = copy_inputs(release);
    runs.lines().for_each(|line| check(&serde_json::from_str(line).unwrap(), &folder));
}

/// Some commands write files, so they run outside the checkout.
fn copy_inputs(release: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("release-{release}"));
    fs::create_dir_all(&folder).unwrap();
    for input in fs::read_dir(format!("tests/release/{release}/inputs")).unwrap() {
        let input = input.unwrap();
        fs::copy(input.path(), folder.join(input.file_name())).unwrap();
    }
    folder
}

fn check(run: &Run, folder: &Path) {
    let mut killer = Command::new(crate::command::KILLER);
    killer.args(&run.arguments).current_dir(folder);
    let output = killer.stdin(File::open(folder.join("unique")).unwrap()).output().unwrap();
    let command = format!("killer {}", run.arguments.join(" "));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(run.exit), "{command}\n{complaint}");

    let Some(patterns) = &run.prints else { return };
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.lines().count(), patterns.len(), "{command}\n{printed}");
    for (line, pattern) in printed.lines().zip(patterns) {
        let value = serde_json::from_str(line).unwrap();
        assert!(fits(&value, pattern), "{command}\nprints   {value}\npromised {pattern}");
    }
}

/// An object may have gained keys.
fn fits(value: &Value, pattern: &Value) -> bool {
    match (value, pattern) {
        (Value::Object(members), Value::Object(wanted)) => wanted
            .iter()
            .all(|(key, pattern)| members.get(key).is_some_and(|value| fits(value, pattern))),
        (Value::Array(items), Value::Array(wanted)) => list_fits(items, wanted),
        (_, Value::String(name)) if name.starts_with('<') => has_type(value, name),
        _ => value == pattern,
    }
}

fn list_fits(items: &[Value], patterns: &[Value]) -> bool {
    match patterns {
        [pattern, more] if more == "..." => items.iter().all(|item| fits(item, pattern)),
        _ => items.len() == patterns.len() && items.iter().zip(patterns).all(|(i, p)| fits(i, p)),
    }
}

fn has_type(value: &Value, name: &str) -> bool {
    match name {
        "<array>" => value.is_array(),
        "<boolean>" => value.is_boolean(),
        "<integer>" => value.is_u64(),
        "<number>" => value.is_number(),
        "<string>" => value.is_string(),
        _ => panic!("{name} is not a type"),
    }
}
