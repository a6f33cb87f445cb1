//! Runs the `killer` program. This is apart from `support`, since only these tests are told its path.

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;

pub const KILLER: &str = env!("CARGO_BIN_EXE_killer");
/// Its solution is 1234 3412 2143 4321.
pub const SMALL: &str = "size: 4\ngivens: 1... ..1. .14. 43..\n6: r1c123";

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn column(&self, key: &str) -> Value {
        self.json().iter().map(|line| line.get(key).unwrap().clone()).collect()
    }
}

pub fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(KILLER);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, b"")
}

pub fn run_lines(arguments: &[&str], lines: &[&str]) -> Run {
    run_with_input(arguments, lines.join("\n").as_bytes())
}

/// An empty folder for one test.
pub fn folder(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
    fs::remove_dir_all(&path).ok();
    fs::create_dir_all(&path).unwrap();
    path
}
