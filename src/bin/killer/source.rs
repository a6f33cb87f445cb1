//! Runs a subcommand's work over the input, be that one puzzle or many.

use crate::arguments::{every_core, one_of, thread_count};
use crate::files::Files;
use crate::input::{Count, Input, Puzzles};
use crate::status::Status;
use crate::task::{Job, Task};
use crate::{batch, output};
use killer::format::InputFormat;
use std::path::PathBuf;

/// The arguments of every subcommand that reads puzzles.
#[derive(clap::Args)]
pub struct Source {
    /// A file of one puzzle or many, - for standard input, or a pasted puzzle or link
    #[arg(value_name = "FILE", default_value = "-")]
    input: PathBuf,
    /// The format of the input [default: each puzzle's is recognised]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of::<InputFormat>(InputFormat::all().map(InputFormat::name)))]
    from: Option<InputFormat>,
    /// The input is one puzzle; anything more is an error
    #[arg(long, conflicts_with = "many")]
    one: bool,
    /// The input is any number of puzzles, so answer with a row for each. On standard input, a
    /// line of JSON or of 81 cells is then answered before the next is read
    #[arg(long)]
    many: bool,
    /// Threads that share out many puzzles, or the search of one [default: every core for many
    /// puzzles, and 1 for one]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
}

impl Source {
    /// A way to write files that cannot harm the input.
    pub fn files(&self) -> Files {
        Files::default().sparing(&self.input, "the file of puzzles")
    }

    pub fn run(&self, task: &impl Task) -> Result<Status, String> {
        let refusal = task.refuses_many().or(self.one.then_some("--one takes one"));
        let count = match refusal {
            Some(reason) if self.many => {
                return Err(format!("--many cannot be used here; {reason}"));
            }
            Some(_) => Count::One,
            None if self.many => Count::Many,
            None => Count::Unsaid,
        };
        let mut input = Input::open(&self.input, self.from.or(task.input_format()), count)?;
        match (input.puzzles()?, refusal) {
            (Puzzles::One { reading, line }, _) => {
                let mut solver = task.solver();
                solver.set_threads(self.threads.unwrap_or(1)).map_err(|error| error.to_string())?;
                let reply = task.reply(Job { reading, line, index: None }, &mut solver);
                output::print(reply.text);
                for complaint in reply.complaints {
                    output::complain(&format!("{}: {complaint}", input.name));
                }
                Ok(reply.status)
            }
            (Puzzles::Many(_), Some(reason)) => {
                Err(format!("{} holds more than one puzzle; {reason}", input.name))
            }
            (Puzzles::Many(entries), None) => {
                let threads = self.threads.unwrap_or_else(every_core);
                batch::run(&input, task.preview(entries), task, threads)
            }
        }
    }
}
