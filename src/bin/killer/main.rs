//! The `killer` program.
//!
//! A subcommand is a file in `commands`. It describes its work on one puzzle as a [`task::Task`],
//! or as a [`question::Question`] if it has a `--json` form, and `Source::run` does the rest.

mod arguments;
mod batch;
mod book;
mod commands;
mod files;
mod input;
mod interrupts;
mod messages;
mod name;
mod numbered_files;
mod output;
mod pool;
mod position;
#[path = "../../printable.rs"]
mod printable;
mod question;
mod screening;
mod source;
mod status;
mod task;
mod wishes;
#[path = "../../workers.rs"]
mod workers;
mod writing;

use clap::{CommandFactory, FromArgMatches, Parser};
use status::Status;
use std::io::Write;
use std::process::ExitCode;

const AFTER_HELP: &str = "\
Examples:
  killer solve puzzle.txt
  killer solve --json --time-limit 2 many.jsonl
  killer candidates '17: r1c1 r1c2'
  killer render puzzle.txt > puzzle.svg

Exit status (for many puzzles, the highest):
  0  answered; for solve, the solution is unique; for check, the grid is solved
  1  there is no solution
  2  there are several solutions, where one was needed
  3  a limit stopped the search
  4  an error in the arguments, input or output
  5  for check, the grid is unfinished
  6  for check, the grid is wrong";

/// Solve, explain, grade, generate, set, convert and print Killer Sudoku
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn program() -> clap::Command {
    name::apply(Cli::command())
}

fn main() -> ExitCode {
    // A batch would wait for ever for the reply of a worker that had panicked.
    std::panic::set_hook(Box::new(|panic| output::fail(&format!("internal error: {panic}"))));
    let parsed = program().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    let status = match parsed {
        Ok(cli) => cli.command.run(program).unwrap_or_else(|message| {
            output::complain(&message);
            Status::Error
        }),
        // Not `exit`, whose code for a usage error means several solutions here.
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            Status::Error
        }
        Err(help) => {
            output::check(help.print().and_then(|()| std::io::stdout().flush()));
            Status::Ok
        }
    };
    status.exit_code().into()
}
