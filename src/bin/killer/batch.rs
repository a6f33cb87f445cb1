//! Answers many puzzles, and prints the replies in input order with a progress bar.

use crate::input::{Entries, Input};
use crate::status::Status;
use crate::task::{Job, Reply, Task};
use crate::{output, pool};
use indicatif::{ProgressDrawTarget, ProgressStyle};
use killer::format::Entry;
use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

pub fn run(
    input: &Input,
    entries: Entries,
    task: &impl Task,
    threads: usize,
) -> Result<Status, String> {
    let (mut printer, mut failure) = (Printer::new(input), None);
    let entries = entries.map_while(|entry| entry.map_err(|error| failure = Some(error)).ok());
    let new_worker = || {
        let mut solver = task.solver();
        move |(index, entry): (usize, Entry)| {
            let job = Job { reading: entry.read(), line: entry.line(), index: Some(index) };
            (entry.line(), task.reply(job, &mut solver))
        }
    };
    pool::in_order(entries.enumerate(), threads, new_worker, |replies| {
        printer.print(replies);
        ControlFlow::Continue(())
    });
    let status = printer.finish();
    failure.map_or(Ok(status), |error| Err(input.unreadable(&error)))
}

struct Printer<'a> {
    input: &'a Input,
    tally: BTreeMap<Status, usize>,
}

impl<'a> Printer<'a> {
    fn new(input: &'a Input) -> Self {
        let template = match input.progress.length() {
            Some(_) => "{wide_bar} {percent}%  {msg} puzzles  {eta} left",
            None => "{spinner} {msg} puzzles  {elapsed}",
        };
        input.progress.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        // This target draws only on a terminal.
        input.progress.set_draw_target(ProgressDrawTarget::stderr());
        Self { input, tally: BTreeMap::new() }
    }

    /// Prints replies, each given with the line of its puzzle.
    fn print(&mut self, replies: Vec<(usize, Reply)>) {
        let (mut text, mut complaints) = (String::new(), Vec::new());
        for (line, reply) in replies {
            text += &reply.text;
            complaints
                .extend(reply.complaints.iter().map(|complaint| self.locate(complaint, line)));
            *self.tally.entry(reply.status).or_default() += 1;
        }
        let print = || {
            output::print(&text);
            complaints.iter().for_each(|complaint| output::complain(complaint));
        };
        let progress = &self.input.progress;
        let disturbs_bar = io::stdout().is_terminal() || !complaints.is_empty();
        if disturbs_bar {
            progress.suspend(print)
        } else {
            print()
        }
        progress.set_message(self.tally.values().sum::<usize>().to_string());
    }

    /// A fault in the text comes with its own line, which is the more exact.
    fn locate(&self, complaint: &str, line: usize) -> String {
        let place =
            if complaint.starts_with("line ") { "".into() } else { format!("line {line}: ") };
        format!("{}: {place}{complaint}", self.input.name)
    }

    /// Replaces the progress bar with a summary, and gives the status of the whole batch.
    fn finish(self) -> Status {
        let progress = &self.input.progress;
        if !progress.is_hidden() {
            progress.finish_and_clear();
            let part = |(status, count): (&Status, _)| format!("{count} {}", status.name());
            let parts: Vec<String> = self.tally.iter().map(part).collect();
            output::complain(&format!("{} in {:.1?}", parts.join(", "), progress.elapsed()));
        }
        self.tally.into_keys().max().unwrap_or_default()
    }
}
