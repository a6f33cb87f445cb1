//! Arguments that several subcommands share.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use killer::Solver;
use killer::format::Format;
use killer::logic::{Difficulty, Technique};
use std::str::FromStr;
use std::time::Duration;

/// The arguments of every subcommand that searches.
#[derive(clap::Args)]
pub struct Bounds {
    /// Stop work on a puzzle after this long, such as 2 or 0.05
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Stop work on a puzzle after this many guesses, which is the same on every machine
    #[arg(long, value_name = "N")]
    guess_limit: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.05")
}

impl Bounds {
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::new();
        let limits = solver.limits_mut();
        (limits.time, limits.guesses) = (self.time_limit, self.guess_limit);
        solver
    }
}

/// Parses the value of `--threads`.
pub fn thread_count() -> impl TypedValueParser<Value = usize> {
    RangedU64ValueParser::new().range(1..=Solver::MAX_THREADS as u64)
}

/// The default of `--threads` for work that is shared out.
pub fn every_core() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Parses one of the library's `names`, which clap can then list in help and completions.
pub fn one_of<T: FromStr<Err = killer::Error> + Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(Difficulty::name))
}

pub fn technique(name: &str) -> Result<Technique, String> {
    match name.parse::<Technique>().map_err(|error| error.to_string())? {
        mistake if mistake.is_mistake() => Err(format!("{mistake} is a mistake, not a technique")),
        technique => Ok(technique),
    }
}

/// The side of a grid, as `6` or `6x6`.
pub fn side(text: &str) -> Result<usize, &'static str> {
    let square = box_shape(text).ok().filter(|(rows, cols)| rows == cols).map(|(side, _)| side);
    text.parse().ok().or(square).ok_or("expected the side of a square grid, such as 6 or 6x6")
}

pub fn box_shape(text: &str) -> Result<(usize, usize), &'static str> {
    let parts = text.split_once(['x', 'X', '×']);
    let shape = parts.and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    shape.ok_or("expected rows and columns, such as 2x3")
}

pub fn output_format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().map(|it| it.name()))
}
