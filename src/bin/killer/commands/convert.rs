use crate::arguments::output_format;
use crate::source::Source;
use crate::status::Status;
use crate::task::{self, Job, Reply, Task};
use crate::{name, screening, writing};
use killer::format::{self, Format};
use killer::message::Language;
use killer::{Error, Puzzle, Solver};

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
    #[arg(value_parser = output_format())]
    to: Format,
    /// Leave out the solution and the seed, as for a player
    #[arg(long)]
    no_solution: bool,
}

impl Convert {
    pub fn run(&self) -> Result<Status, String> {
        self.source.run(self)
    }

    /// A draft may be saved in any state, but a link goes to players. Rules that were not read may
    /// be all that is wrong, though, and a link keeps those in words.
    fn write(&self, puzzle: &Puzzle, contradiction: Option<&str>) -> killer::Result<String> {
        let is_link = matches!(self.to, Format::FPuzzles | Format::SudokuPad);
        match contradiction {
            Some(cause) if is_link && puzzle.caveat(Language::English).is_none() => {
                let advice = format!("no link was written; try `{} repair`", name::current());
                Err(Error::NoSolution(format!("{cause}; {advice}")))
            }
            _ if self.no_solution => format::write(&writing::for_player(puzzle), self.to),
            _ => format::write(puzzle, self.to),
        }
    }
}

impl Task for Convert {
    fn solver(&self) -> Solver {
        screening::solver()
    }

    fn reply(&self, job: Job, solver: &mut Solver) -> Reply {
        let contradiction = job.puzzle().ok().and_then(|it| screening::contradiction(it, solver));
        let text = job.puzzle().and_then(|puzzle| self.write(puzzle, contradiction.as_deref()));
        let text = text.map(|text| task::paragraph(&text, job.index));
        let mut reply = job.reply(text, writing::words_lost_in(self.to));
        reply.complaints.extend(contradiction.filter(|_| reply.status == Status::Ok));
        reply
    }
}
