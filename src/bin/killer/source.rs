//! Runs a subcommand's work over the input, be that one puzzle or many.

use crate::arguments::{every_core, thread_count};
use crate::input::{Input, Puzzles};
use crate::status::Status;
use crate::task::{Job, Task};
use crate::{batch, output};
use std::path::PathBuf;

/// The arguments of every subcommand that reads puzzles.
#[derive(clap::Args)]
pub struct Source {
    /// A file of one puzzle or many, - for standard input, or a pasted puzzle or link
    #[arg(value_name = "FILE", default_value = "-")]
    input: PathBuf,
    /// Threads that share out many puzzles, or the search of one [default: every core for many
    /// puzzles, and 1 for one]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = thread_count())]
    threads: Option<usize>,
}

impl Source {
    pub fn run(&self, task: &impl Task) -> Result<Status, String> {
        let mut input = Input::open(&self.input)?;
        match (input.puzzles(task.refuses_many().is_none())?, task.refuses_many()) {
            (Puzzles::One { puzzle, line }, _) => {
                let mut solver = task.solver();
                solver.set_threads(self.threads.unwrap_or(1)).map_err(|error| error.to_string())?;
                let reply = task.reply(Job { puzzle, line, index: None }, &mut solver);
                output::print(reply.text);
                if let Some(complaint) = reply.complaint {
                    output::complain(&format!("{}: {complaint}", input.name));
                }
                Ok(reply.status)
            }
            (Puzzles::Many(_), Some(reason)) => {
                Err(format!("{} holds more than one puzzle; {reason}", input.name))
            }
            (Puzzles::Many(entries), None) => {
                batch::run(&input, entries, task, self.threads.unwrap_or_else(every_core))
            }
        }
    }
}
