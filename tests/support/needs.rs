//! What a test needs from outside the project. Without it the test says that it was skipped, but
//! where `CI` is set it fails. `tests/c/check.h` does the same for C.

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

/// Passes `found` on. The caller must return if it is `None`.
pub fn need<T>(name: &str, found: Option<T>) -> Option<T> {
    if found.is_none() {
        assert!(variable("CI").is_none(), "{name} is missing, and CI may skip nothing");
        let test = std::thread::current();
        let note = format!("skipped: {} needs {name}\n", test.name().unwrap_or("a test"));
        // Not `eprintln!`, which the test runner hides when a test passes.
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    found
}

/// The value of an environment variable.
pub fn setting(name: &str) -> Option<OsString> {
    need(name, variable(name))
}

/// The path of an installed program.
pub fn program(name: &str) -> Option<PathBuf> {
    let path = variable("PATH").unwrap_or_default();
    // Debian keeps games off some users' paths.
    let folders = env::split_paths(&path).chain(["/usr/games".into()]);
    need(name, folders.map(|folder| folder.join(name)).find(|file| file.is_file()))
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
