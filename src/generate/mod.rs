//! Making puzzles: unique, graded and repeatable.
//!
//! [`Solver::generate`] makes a puzzle of a chosen difficulty, and [`Solver::harden`] makes one
//! harder for the search; `docs/generating.md` describes both. For a setter's own work there are
//! [`Solver::fill`], [`Solver::repair`] and [`Solver::reduce`], in `docs/setting.md`.
//!
//! ```
//! use killer::generate::{Settings, Symmetry};
//! use killer::logic::Difficulty;
//! use killer::{Puzzle, Solver};
//!
//! let mut settings = Settings::default();
//! settings.difficulty = Difficulty::Hard;
//! settings.symmetry = Symmetry::Mirror;
//! let mut solver = Solver::new();
//! let puzzle = solver.generate(&Puzzle::new(), &settings, 2024, 0)?;
//! assert_eq!(solver.grade(&puzzle)?.difficulty, Difficulty::Hard);
//! assert_eq!(puzzle.description().solution, Some(solver.solve(&puzzle)?));
//! # Ok::<(), killer::Error>(())
//! ```

// A `Tiler` lays cages over a `SolvedGrid`, and lays patches of them again. `climb` keeps the
// changes that lead toward a `Goal`: changes of cages for `new_puzzle`, and of digits for `fill`.
// `signs` makes a Greater-Than of a layout, and `fish` builds an X-wing or a swordfish into one.
// `harden` keeps those that cost the search more guesses. `repair` and `reduce` need no climb.

mod climb;
mod context;
mod fill;
mod fish;
mod goal;
mod grid_spec;
mod harden;
mod jigsaw;
mod label;
mod new_puzzle;
mod partners;
mod random;
mod reduce;
mod repair;
mod series;
mod settings;
mod signs;
mod solution;
mod solved_grid;
mod stated_rules;
mod style;
mod swaps;
mod symmetry;
mod tiler;

pub use crate::puzzle::Clues;
pub use reduce::Reduction;
pub use repair::{Repair, Suggestion};
pub use settings::Settings;
pub use symmetry::Symmetry;

use crate::logic::Difficulty;
use crate::{Puzzle, Result, Solver};
use context::Context;
use random::Random;
use series::Series;

impl Solver {
    /// Makes puzzle number `index` of the series that `seed` names. It has exactly one solution,
    /// which is in its [description](Puzzle::description). From `grid` it takes the size, boxes,
    /// diagonals, extra houses, anti-knight and anti-king, and ignores the cages, signs and givens.
    /// Without any one diagonal or rule, or without irregular regions, it has several solutions.
    ///
    /// The same arguments give the same puzzle on every machine. A later minor version of the
    /// library may give another.
    ///
    /// # Errors
    /// [`Error::BadArgument`](crate::Error::BadArgument) if the settings are impossible on this
    /// grid, [`Error::Unsupported`](crate::Error::Unsupported) if it has any other kind of rule,
    /// [`Error::NoSolution`](crate::Error::NoSolution) if no digits fit it, and
    /// [`Error::Unattainable`](crate::Error::Unattainable) if a fixed amount of work finds no such
    /// puzzle. Each layout of cages that is tried counts as a guess against the limits.
    pub fn generate(
        &mut self,
        grid: &Puzzle,
        settings: &Settings,
        seed: u64,
        index: u64,
    ) -> Result<Puzzle> {
        let series = Series { grid, settings, seed };
        Context::run(self, series.rng(index), |ctx| new_puzzle::generate(&series, index, ctx))
    }

    /// Gives a sum to each cage of `layout` that has none, so that the puzzle is unique and has the
    /// grade, scores and techniques in `settings`. The rest only act as a seed does. The cages, sums,
    /// givens, rules and description stay, and the description gains the solution. A cage beside a
    /// sign gets a sum only if no such puzzle is found without it.
    ///
    /// ```
    /// use killer::generate::Settings;
    /// use killer::{Solver, format};
    ///
    /// let layout = format::read("aabb\ncddb\ncdee\nfffe", Some("layout".parse()?))?.puzzle;
    /// let puzzle = Solver::new().fill(&layout, &Settings::for_grid(&layout), 1)?;
    /// assert!(puzzle.cages().iter().all(|cage| cage.sum().is_some()));
    /// # Ok::<(), killer::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadArgument`](crate::Error::BadArgument) if `greater_than` is set and the layout has
    /// no sign, [`Error::NoSolution`](crate::Error::NoSolution) if no digits fit the layout, and
    /// [`Error::Unattainable`](crate::Error::Unattainable) if a fixed amount of work finds no such
    /// sums. That names the nearest grade reached, or the cells that stayed in doubt.
    pub fn fill(&mut self, layout: &Puzzle, settings: &Settings, seed: u64) -> Result<Puzzle> {
        let rng = Series { grid: layout, settings, seed }.rng(0);
        Context::run(self, rng, |ctx| fill::fill(layout, settings, ctx))
    }

    /// A few small changes that make a draft unique: a split cage, a new cage or a given if it has
    /// several solutions, the clue that was probably mistyped if it has none, and in either case a
    /// cell that was probably left out of its cage or put in another. A solution in its description
    /// is kept if it can be, and shows which clues were mistyped. The seed chooses among equally
    /// good changes.
    ///
    /// Beyond the verdict it does a fixed amount of work, or more under a guess budget of a million or
    /// more. [`Repair::complete`] says whether that was enough.
    ///
    /// ```
    /// let draft: killer::Puzzle = "size: 4\n3: r1c1 r1c2".parse()?;
    /// let mut solver = killer::Solver::new();
    /// for suggestion in solver.repair(&draft, 0)?.suggestions {
    ///     println!("{}", suggestion.message);
    ///     assert_eq!(solver.count_solutions(&suggestion.puzzle, 2)?, 1);
    /// }
    /// # Ok::<(), killer::Error>(())
    /// ```
    pub fn repair(&mut self, draft: &Puzzle, seed: u64) -> Result<Repair> {
        let (translation, budget) = (self.translation().clone(), self.limits_mut().guesses);
        Context::run(self, Random::new([seed]), |ctx| {
            repair::repair(draft, &translation, budget, ctx)
        })
    }

    /// Names the redundant cages, givens and rules, and removes as many as it can while the puzzle
    /// stays unique and no harder than `hardest`. Another seed may remove more. The layout keeps
    /// its symmetry, and a puzzle that needs at most three trials and no search stays so. A cage takes
    /// its signs with it. The rules of the whole grid stay, and so do the marks that exempt cells from one.
    ///
    /// ```
    /// use killer::logic::Difficulty::Hard;
    ///
    /// let mut solver = killer::Solver::new();
    /// let full = solver.generate(&killer::Puzzle::new(), &Default::default(), 1, 0)?;
    /// let zero = solver.reduce(&full, Hard, 0)?.puzzle;
    /// assert!(zero.cages().len() < full.cages().len() && solver.grade(&zero)?.difficulty <= Hard);
    /// # Ok::<(), killer::Error>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle must have exactly one solution. If it is harder than `hardest` already, the error
    /// is [`Error::Unattainable`](crate::Error::Unattainable).
    pub fn reduce(&mut self, puzzle: &Puzzle, hardest: Difficulty, seed: u64) -> Result<Reduction> {
        self.reduce_with(puzzle, &Settings { difficulty: hardest, ..Settings::default() }, seed)
    }

    /// As [`reduce`](Self::reduce), with the `difficulty` of the settings as the hardest. Their
    /// `max_trials`, `symmetry` and `hide_sums` apply too, and the rest play no part.
    ///
    /// # Errors
    /// Those of `reduce`, and [`Error::BadArgument`](crate::Error::BadArgument) if the cages lack
    /// the symmetry that is named.
    pub fn reduce_with(
        &mut self,
        puzzle: &Puzzle,
        settings: &Settings,
        seed: u64,
    ) -> Result<Reduction> {
        Context::run(self, Random::new([seed]), |ctx| reduce::reduce(puzzle, settings, ctx))
    }

    /// The setter's mode: changes the cages of `puzzle` so that the search needs ever more guesses
    /// to prove it unique. The solution, grid and givens stay. New cages keep to the symmetry and
    /// sizes in `settings`. A puzzle that is within their limit on trials stays within it.
    ///
    /// It works for about `effort` guesses, or until a [limit](crate::Limits) is reached, and
    /// returns the hardest puzzle so far, with only its solution in its description.
    ///
    /// # Errors
    /// The puzzle must have exactly one solution, cages with that symmetry, and every cell in just
    /// one cage, which has a sum and no repeats. Its only rules may be those that
    /// [`generate`](Self::generate) keeps. [`Error::Stopped`](crate::Error::Stopped) means
    /// that a limit was reached before the given puzzle was proven unique.
    pub fn harden(
        &mut self,
        puzzle: &Puzzle,
        settings: &Settings,
        seed: u64,
        effort: u64,
    ) -> Result<Puzzle> {
        Context::run(self, Random::new([seed]), |ctx| harden::harden(puzzle, settings, effort, ctx))
    }
}
