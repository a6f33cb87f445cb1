//! Finds the puzzles that an argument stands for, and whether there is one or many.

use crate::output;
use indicatif::{ProgressBar, ProgressDrawTarget};
use killer::Error;
use killer::format::{Entry, InputFormat, ReadError, Reader, Reading};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::iter;
use std::path::Path;

const STANDARD_INPUT: &str = "standard input";

pub type Entries = Box<dyn Iterator<Item = io::Result<Entry>> + Send>;

pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Counts the bytes read. It starts hidden.
    pub progress: ProgressBar,
    entries: Entries,
    count: Count,
    /// The error to give instead, if an argument that looks like a file's name is no puzzle either.
    missing_file: Option<String>,
}

/// How many puzzles the caller says that there are.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    One,
    Many,
    Unsaid,
}

#[derive(PartialEq)]
enum Pace {
    /// The lines after a puzzle may be read to learn whether they belong to it.
    ReadAhead,
    /// A program that writes a line may wait for its answer before it sends more.
    Dialogue,
}

#[expect(clippy::large_enum_variant, reason = "a run makes one")]
pub enum Puzzles {
    One { reading: Result<Reading, ReadError>, line: usize },
    Many(Entries),
}

impl Input {
    /// `argument` is `-`, a file, or else the puzzle itself.
    pub fn open(
        argument: &Path,
        format: Option<InputFormat>,
        count: Count,
    ) -> Result<Self, String> {
        let name = argument.display().to_string();
        if argument == Path::new("-") {
            return Self::standard_input(format, count);
        }
        match File::open(argument) {
            Ok(file) => {
                let size = file.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
                Ok(Self::new(name, file, size, format, count, Pace::ReadAhead))
            }
            Err(error) => {
                let missing = format!("cannot open {name}: {error}");
                if argument.exists() {
                    return Err(missing);
                }
                let missing_file = (!is_pasted(&name)).then_some(missing);
                Ok(Self { missing_file, ..Self::whole("the argument", name.into(), format, count) })
            }
        }
    }

    fn standard_input(format: Option<InputFormat>, count: Count) -> Result<Self, String> {
        if !io::stdin().is_terminal() {
            let pace = if count == Count::Many { Pace::Dialogue } else { Pace::ReadAhead };
            return Ok(Self::new(STANDARD_INPUT.into(), io::stdin(), None, format, count, pace));
        }
        output::complain("type or paste a puzzle, then press Ctrl-D");
        let mut typed = Vec::new();
        io::stdin()
            .read_to_end(&mut typed)
            .map_err(|error| format!("cannot read {STANDARD_INPUT}: {error}"))?;
        Ok(Self::whole(STANDARD_INPUT, typed, format, count))
    }

    fn whole(name: &str, text: Vec<u8>, format: Option<InputFormat>, count: Count) -> Self {
        let size = Some(text.len() as u64);
        Self::new(name.into(), Cursor::new(text), size, format, count, Pace::ReadAhead)
    }

    fn new(
        name: String,
        source: impl Read + Send + 'static,
        size: Option<u64>,
        format: Option<InputFormat>,
        count: Count,
        pace: Pace,
    ) -> Self {
        let progress = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden());
        let buffered = progress.wrap_read(BufReader::with_capacity(64 * 1024, source));
        let reader =
            Reader::new(buffered).with_format(format).with_look_ahead(pace == Pace::ReadAhead);
        Self { name, progress, entries: Box::new(reader.fuse()), count, missing_file: None }
    }

    /// Reads far enough to tell one puzzle from many. With [`Count::One`], the result is many only
    /// if there really are.
    pub fn puzzles(&mut self) -> Result<Puzzles, String> {
        let count = self.count;
        if count == Count::Many && self.missing_file.is_none() {
            return Ok(Puzzles::Many(self.take_entries()));
        }
        let Some(first) = self.entries.next() else {
            return Err(self
                .missing_file
                .take()
                .unwrap_or_else(|| format!("{} holds no puzzle", self.name)));
        };
        let first = first.map_err(|error| self.unreadable(&error))?;
        if self.ends() {
            let reading = first.read();
            let is_no_puzzle =
                reading.as_ref().is_err_and(|it| matches!(it.error, Error::BadText(_)));
            if let Some(error) = self.missing_file.take().filter(|_| is_no_puzzle) {
                return Err(error);
            } else if count != Count::Many {
                return Ok(Puzzles::One { reading, line: first.line() });
            }
        }
        Ok(Puzzles::Many(Box::new(iter::once(Ok(first)).chain(self.take_entries()))))
    }

    fn ends(&mut self) -> bool {
        let mut rest = self.take_entries().peekable();
        let is_at_end = rest.peek().is_none();
        self.entries = Box::new(rest);
        is_at_end
    }

    fn take_entries(&mut self) -> Entries {
        std::mem::replace(&mut self.entries, Box::new(iter::empty()))
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("cannot read {}: {error}", self.name)
    }
}

/// Keeps a mistyped file name from being reported as a bad puzzle, and the reverse.
fn is_pasted(argument: &str) -> bool {
    const NEARLY_A_GRID: usize = 72;
    let has_suffix = |name: &str| {
        let suffix = Path::new(name).extension().and_then(OsStr::to_str);
        suffix.is_some_and(|suffix| suffix.starts_with(char::is_alphabetic))
    };
    let starts_with_host = argument.split_once('/').is_some_and(|(first, _)| has_suffix(first));
    argument.contains([':', '{', '~', '\n'])
        || (!has_suffix(argument) && (starts_with_host || argument.len() >= NEARLY_A_GRID))
}
