//! What the program calls itself in its help, manual, completions and messages.

use std::path::PathBuf;

const USUAL: &str = "killer";
/// Debian has an unrelated program of the usual name.
const ON_DEBIAN: &str = "killer-sudoku";

/// Whichever of the two names the program was started by; the usual one for any other.
pub fn current() -> &'static str {
    let started_as = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if started_as.file_stem().is_some_and(|stem| stem == ON_DEBIAN) { ON_DEBIAN } else { USUAL }
}

/// Gives the program its current name, in the examples too.
pub fn apply(program: clap::Command) -> clap::Command {
    rename_in_examples(program.name(current())).mut_subcommands(rename_in_examples)
}

fn rename_in_examples(command: clap::Command) -> clap::Command {
    match command.get_after_help().map(ToString::to_string) {
        Some(examples) => command.after_help(examples.replace(USUAL, current())),
        None => command,
    }
}
