use crate::arguments::{Bounds, box_shape, every_core, side, thread_count};
use crate::input::{Count, Input, Puzzles};
use crate::status::Status;
use crate::wishes::{Wishes, symmetry};
use crate::writing::Writing;
use crate::{output, pool, task};
use indicatif::ProgressBar;
use killer::generate::{Settings, Symmetry};
use killer::{CancelToken, Diagonals, Error, Puzzle, Solver};
use serde_json::json;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Make new puzzles, each with one solution and the difficulty asked for
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  killer generate | killer render > puzzle.svg
  killer generate --difficulty hard --seed 7 --count 100 > book.jsonl
  killer generate --difficulty easy --size 6 --givens 4 --to sudokupad
  killer generate --beginner --jigsaw
  killer generate --greater-than --difficulty hard
  killer generate --require x-wing --forbid xy-wing
  killer generate --difficulty extreme --symmetry none --max-trials 9999 --harden 1000000")]
pub struct Generate {
    #[command(flatten)]
    wishes: Wishes,
    /// For a first puzzle: easy, with a fifth of the digits given, and only singles and cage sums
    #[arg(long, conflicts_with_all = ["score", "harden"])]
    beginner: bool,
    /// The series of puzzles [default: a random one, which JSON records and is otherwise printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The first puzzle's number in the series, for making a batch in parts
    #[arg(long, value_name = "N", default_value_t = 0)]
    index: u64,
    #[command(flatten)]
    grid: Grid,
    /// Give each puzzle irregular regions of its own, in the place of boxes
    #[arg(long, conflicts_with = "box_shape")]
    jigsaw: bool,
    /// Make Greater-Than Killers, in which some cages have no sum and signs compare their totals
    #[arg(long, conflicts_with = "harden")]
    greater_than: bool,
    /// The symmetry of the cages' outlines [default: half-turn, unless the grid or the other options
    /// rule it out]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = symmetry())]
    symmetry: Option<Symmetry>,
    /// The fewest cells in a cage
    #[arg(long, value_name = "N", default_value_t = Settings::default().min_cage_size)]
    min_cage_size: usize,
    /// The most cells in a cage
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_cage_size)]
    max_cage_size: usize,
    /// How many digits are given [default: 0]
    #[arg(long, value_name = "N")]
    givens: Option<usize>,
    /// Then spend this many guesses on making each puzzle harder for the solver, at any grade
    /// that --max-trials allows
    #[arg(long, value_name = "EFFORT")]
    harden: Option<u64>,
    #[command(flatten)]
    writing: Writing,
    /// Threads that share out the puzzles, which stay the same [default: every core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = thread_count())]
    threads: Option<usize>,
    #[command(flatten)]
    bounds: Bounds,
}

#[derive(clap::Args)]
struct Grid {
    /// The side of the grid, from 4 to 16, as 6 or 6x6 [default: 9]
    #[arg(long, value_name = "N", value_parser = side)]
    size: Option<usize>,
    /// The rows and columns of a box, such as 2x3, or 1x6 for no boxes [default: the usual ones]
    #[arg(long = "box", value_name = "ROWSxCOLS", value_parser = box_shape)]
    box_shape: Option<(usize, usize)>,
    /// The long diagonals that hold every digit once
    #[arg(long, value_name = "WHICH", ignore_case = true, num_args = 0..=1, default_missing_value = "both")]
    diagonals: Option<WhichDiagonals>,
    /// Take the size, boxes or irregular regions, diagonals, extra houses, anti-knight and
    /// anti-king from this puzzle
    #[arg(long = "grid", value_name = "FILE", conflicts_with_all = ["size", "box_shape"])]
    model: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WhichDiagonals {
    None,
    Main,
    Anti,
    Both,
}

impl Grid {
    fn puzzle(&self) -> Result<Puzzle, String> {
        let mut puzzle = match (&self.model, self.box_shape) {
            (Some(path), _) => Ok(read_one(path)?),
            (None, Some((rows, cols))) => Puzzle::with_boxes(rows, cols),
            (None, None) => self.size.map_or_else(|| Ok(Puzzle::new()), Puzzle::with_side),
        }
        .map_err(|error| error.to_string())?;
        if let Some(size) = self.size.filter(|&size| size != puzzle.side()) {
            return Err(format!(
                "--box makes a grid of side {}, but --size is {size}",
                puzzle.side()
            ));
        }
        puzzle.set_diagonals(match self.diagonals {
            None => puzzle.diagonals(),
            Some(WhichDiagonals::None) => Diagonals::None,
            Some(WhichDiagonals::Main) => Diagonals::Main,
            Some(WhichDiagonals::Anti) => Diagonals::Anti,
            Some(WhichDiagonals::Both) => Diagonals::Both,
        });
        Ok(puzzle)
    }
}

fn read_one(path: &Path) -> Result<Puzzle, String> {
    let mut input = Input::open(path, None, Count::One)?;
    match input.puzzles()? {
        Puzzles::One { reading, .. } => {
            reading.map(|it| it.puzzle).map_err(|error| format!("{}: {error}", input.name))
        }
        Puzzles::Many(_) => {
            Err(format!("{} holds more than one puzzle; --grid takes one", input.name))
        }
    }
}

impl Generate {
    pub fn run(&self) -> Result<Status, String> {
        let grid = &self.grid.puzzle()?;
        if self.index.checked_add(self.count.saturating_sub(1)).is_none() {
            return Err(format!("--index and --count go past the last puzzle, {}", u64::MAX));
        }
        let seed = self.seed.map_or_else(|| self.pick_seed(), Ok)?;
        let threads = self.count.min(self.threads.unwrap_or_else(every_core) as u64) as usize;
        let failed = CancelToken::new();
        let new_worker = || {
            let mut solver = self.bounds.solver();
            solver.limits_mut().cancel = Some(failed.clone());
            move |place| (place, self.make(grid, seed, self.index + place, &mut solver))
        };
        let progress =
            if self.count > 1 { ProgressBar::new(self.count) } else { ProgressBar::hidden() };
        let mut status = Status::Ok;
        pool::in_order(0..self.count, threads, new_worker, |made| {
            progress.inc(made.len() as u64);
            let print = |(place, text)| self.print(place, text, &mut status);
            let flow = progress.suspend(|| made.into_iter().try_for_each(print));
            if flow.is_break() {
                failed.cancel();
            }
            flow
        });
        progress.finish_and_clear();
        Ok(status)
    }

    /// The seed is small enough to survive a JSON reader that has only floating point.
    fn pick_seed(&self) -> Result<u64, String> {
        let seed = getrandom::u64().map_err(|error| format!("cannot pick a seed: {error}"))? >> 16;
        if !self.writing.records_seed() {
            output::complain(&format!("the seed is {seed}"));
        }
        Ok(seed)
    }

    fn settings(&self, grid: &Puzzle) -> Settings {
        let mut settings = match self.beginner {
            true => self.wishes.over(Settings::beginner(grid)),
            false => self.wishes.settings(grid),
        };
        (settings.symmetry, settings.jigsaw) = (self.symmetry.unwrap_or_default(), self.jigsaw);
        (settings.min_cage_size, settings.max_cage_size) = (self.min_cage_size, self.max_cage_size);
        settings.greater_than = self.greater_than;
        settings.givens = self.givens.unwrap_or(settings.givens);
        settings
    }

    /// The text of one puzzle, with all that is needed to make it again in its `meta`.
    fn make(
        &self,
        grid: &Puzzle,
        seed: u64,
        index: u64,
        solver: &mut Solver,
    ) -> killer::Result<String> {
        let mut settings = self.settings(grid);
        let mut puzzle = solver.generate(grid, &settings, seed, index)?;
        if settings.symmetry == Symmetry::Auto {
            let is_turned = grid.side() > Puzzle::MIN_SIDE && Symmetry::HalfTurn.fits(&puzzle);
            settings.symmetry = if is_turned { Symmetry::HalfTurn } else { Symmetry::None };
        }
        let mut meta = self.meta(&settings, seed, index);
        let mut grade = match settings.scores {
            Some(_) => grade_name(&puzzle, solver)?,
            None => settings.difficulty.name(),
        };
        if let Some(effort) = self.harden {
            puzzle = solver.harden(&puzzle, &settings, seed.wrapping_add(index), effort)?;
            (meta["harden"], meta["hardened_from"]) = (effort.into(), grade.into());
            grade = grade_name(&puzzle, solver)?;
        }
        meta["difficulty"] = grade.into();
        puzzle.description_mut().id = Some(puzzle.fingerprint());
        puzzle.description_mut().meta = Some(meta.to_string());
        self.writing.write(&puzzle)
    }

    fn meta(&self, settings: &Settings, seed: u64, index: u64) -> serde_json::Value {
        let mut meta = json!({
            "generator": concat!("killer ", env!("CARGO_PKG_VERSION")),
            "seed": seed,
            "index": index,
            "symmetry": settings.symmetry.name(),
            "min_cage_size": self.min_cage_size,
            "max_cage_size": self.max_cage_size,
        });
        self.wishes.record(settings, &mut meta);
        let Self { beginner, jigsaw, greater_than, .. } = *self;
        for (key, is_set) in
            [("beginner", beginner), ("jigsaw", jigsaw), ("greater_than", greater_than)]
        {
            if is_set {
                meta[key] = true.into();
            }
        }
        meta
    }

    /// A puzzle that a limit stopped is left out. Any other failure would only come again.
    fn print(
        &self,
        place: u64,
        text: killer::Result<String>,
        status: &mut Status,
    ) -> ControlFlow<()> {
        let error = match text {
            Ok(text) => {
                output::print(task::paragraph(&text, Some(place as usize)));
                return ControlFlow::Continue(());
            }
            Err(error) => error,
        };
        *status = (*status).max((&error).into());
        let is_own = matches!(error, Error::Stopped(_) | Error::Unattainable(_));
        let name = if is_own { format!("puzzle {}: ", self.index + place) } else { String::new() };
        output::complain(&format!("{name}{error}"));
        match error {
            Error::Stopped(_) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }
}

/// A limit that is meant to end the hardening must not lose the puzzle.
fn grade_name(puzzle: &Puzzle, solver: &mut Solver) -> killer::Result<&'static str> {
    match solver.grade(puzzle) {
        Err(Error::Stopped(_)) => Ok("ungraded"),
        graded => Ok(graded?.difficulty.name()),
    }
}
