use crate::arguments::one_of;
use crate::source::Source;
use crate::status::Status;
use crate::task::{self, Job, Reply, Task};
use killer::Solver;
use killer::format::{self, Format};

/// Write each puzzle in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer convert puzzle.txt --to json
  killer convert 'https://f-puzzles.com/?load=...' --to text > puzzle.txt")]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of::<Format>(Format::ALL.iter().map(|it| it.name())))]
    to: Format,
    /// Leave out the solution, as for a player
    #[arg(long)]
    no_solution: bool,
}

impl Convert {
    pub fn run(&self) -> Result<Status, String> {
        self.source.run(self)
    }
}

impl Task for Convert {
    fn reply(&self, job: Job, _: &mut Solver) -> Reply {
        let text = job.puzzle().cloned().and_then(|mut puzzle| {
            puzzle.description_mut().solution.take_if(|_| self.no_solution);
            format::write(&puzzle, self.to)
        });
        job.reply(text.map(|text| task::paragraph(&text, job.index)))
    }
}
