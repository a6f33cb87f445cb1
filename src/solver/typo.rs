//! The sum whose mistyping best explains a wrong total.

use super::allowance::unless_stopped;
use super::plain_cause::WrongTotal;
use super::{Allowance, Engine};
use crate::limits::Meter;
use crate::message::{Argument, Key, Message};
use crate::puzzle::{CellSet, sum_range};
use crate::{Puzzle, Result, Violation, ViolationKind};

/// The guesses for each cage. Most are refuted at once, and the rest wait for the next round.
const ROUNDS: [u64; 3] = [50, 1000, u64::MAX];
/// More cages than this that are equally likely are no help.
const MOST_NAMED: usize = 4;

/// How many solutions a typo leaves, up to two, and whether it is more than a slip in one figure.
type Rank = (u64, bool);
const WORST: Rank = (2, true);

/// A cage, and the sum that would make the total right.
#[derive(Clone, Copy)]
struct Typo {
    cage: usize,
    typed: u32,
    meant: u32,
}

/// The cage that the stated solution points to, or else those that give the puzzle one solution.
/// Failing that, those that give several if all were decided, or the only one that was not refuted.
pub fn likeliest(
    puzzle: &Puzzle,
    wrong: WrongTotal,
    engine: &mut Engine,
    allowance: &mut Allowance,
    meter: &mut Meter,
) -> Result<Option<Message>> {
    let mut suspects = Suspects { open: Typo::all(puzzle, wrong), solvable: Vec::new() };
    if let Some(grid) = &puzzle.stated_solution() {
        if let Some(typo) = suspects.open.iter().find(|typo| typo.makes_fit(puzzle, grid)) {
            return Ok(name(&[*typo]));
        }
        if let Some(cages) = cages_at_odds(puzzle, grid) {
            suspects.open.retain(|typo| cages.contains(&typo.cage));
        }
    }
    unless_stopped(suspects.try_all(puzzle, engine, allowance, meter))?;
    Ok(name(&suspects.likeliest()))
}

/// The cages whose sums a grid misses. It is no evidence if it breaks any other rule, or most sums.
fn cages_at_odds(puzzle: &Puzzle, grid: &[u8]) -> Option<Vec<usize>> {
    let is_sum =
        |it: &Violation| matches!(it.kind, ViolationKind::SumExceeded | ViolationKind::SumMissed);
    let violations = puzzle.violations(grid).ok()?;
    let sums = puzzle.cages().iter().filter(|cage| cage.sum().is_some()).count();
    let are_few = (1..=sums / 2).contains(&violations.len());
    let is_evidence = are_few && violations.iter().all(is_sum) && !grid.contains(&0);
    is_evidence.then(|| violations.iter().filter_map(|it| it.cage).collect())
}

struct Suspects {
    /// Those that no search has decided.
    open: Vec<Typo>,
    /// Those that give a solution.
    solvable: Vec<(Rank, Typo)>,
}

impl Suspects {
    fn try_all(
        &mut self,
        puzzle: &Puzzle,
        engine: &mut Engine,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<()> {
        for guesses in ROUNDS {
            for typo in self.open.clone() {
                if typo.rank(1) > self.best_rank() {
                    continue;
                }
                let mended = typo.mend(puzzle)?;
                let count = |meter: &mut Meter| Ok(engine.tally(&mended, 2, meter)?.count);
                if let Some(count) = allowance.search(guesses, meter, count)? {
                    self.decide(typo, count);
                }
            }
            if allowance.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn decide(&mut self, typo: Typo, solutions: u64) {
        if solutions > 0 {
            self.solvable.push((typo.rank(solutions), typo));
        }
        self.open.retain(|it| it.cage != typo.cage);
    }

    fn best_rank(&self) -> Rank {
        self.solvable.iter().map(|&(rank, _)| rank).min().unwrap_or(WORST)
    }

    fn likeliest(self) -> Vec<Typo> {
        if self.solvable.is_empty() && self.open.len() == 1 {
            return self.open;
        }
        // On a hard puzzle, the edits that leave several solutions are decided before the right one.
        let best @ (solutions, _) = self.best_rank();
        if solutions > 1 && !self.open.is_empty() {
            return Vec::new();
        }
        self.solvable.into_iter().filter(|&(rank, _)| rank == best).map(|(_, typo)| typo).collect()
    }
}

fn name(typos: &[Typo]) -> Option<Message> {
    let mut cages = Vec::from_iter(typos.iter().map(|typo| typo.cage));
    cages.sort_unstable();
    match (typos, Argument::Cages(cages)) {
        ([only], cage) => {
            Some(Message::new(Key::LikeliestTypo, [cage, Argument::Totals(vec![only.meant])]))
        }
        ([_, ..], cages) if typos.len() <= MOST_NAMED => {
            Some(Message::new(Key::LikeliestTypos, [cages]))
        }
        _ => None,
    }
}

impl Typo {
    fn all(puzzle: &Puzzle, wrong: WrongTotal) -> Vec<Self> {
        let mut all = Vec::new();
        puzzle.for_each_tile(wrong.cells, CellSet::EMPTY, |tile| {
            let has_repeats = puzzle.cages()[tile.cage].allows_repeats();
            let possible = sum_range(tile.cells.len(), puzzle.side(), has_repeats);
            let meant = (tile.sum + wrong.needed).saturating_sub(wrong.total);
            if possible.contains(&meant) {
                all.push(Self { cage: tile.cage, typed: tile.sum, meant });
            }
        });
        all
    }

    fn mend(self, puzzle: &Puzzle) -> Result<Puzzle> {
        let mut mended = puzzle.clone();
        mended.set_sum(self.cage, Some(self.meant))?;
        Ok(mended)
    }

    fn makes_fit(self, puzzle: &Puzzle, grid: &[u8]) -> bool {
        let digits = puzzle.cages()[self.cage].cells().iter().filter_map(|&it| grid.get(it));
        digits.map(|&digit| u32::from(digit)).sum::<u32>() == self.meant
            && self.mend(puzzle).and_then(|it| it.is_solved_by(grid)) == Ok(true)
    }

    fn rank(self, solutions: u64) -> Rank {
        (solutions, !differ_in_a_figure(self.typed, self.meant))
    }
}

/// One figure is wrong, missing or extra, or the last two changed places.
pub fn differ_in_a_figure(typed: u32, meant: u32) -> bool {
    let [one, other] = [typed, meant].map(|number| [number / 100, number / 10 % 10, number % 10]);
    let wrong = one.iter().zip(other).filter(|&(&one, other)| one != other).count();
    let shortened = |number: u32| [number / 100 * 10 + number % 10, number / 10];
    wrong == 1
        || one == [other[0], other[2], other[1]]
        || shortened(typed).contains(&meant)
        || shortened(meant).contains(&typed)
}

#[test]
fn slips_in_a_figure() {
    let of_two = [(17, 12), (17, 27), (7, 17), (1, 17), (12, 21)];
    for (one, other) in of_two.into_iter().chain([(112, 121), (104, 114), (105, 15)]) {
        assert!(differ_in_a_figure(one, other) && differ_in_a_figure(other, one), "{one} {other}");
    }
    assert!(!differ_in_a_figure(19, 20) && !differ_in_a_figure(94, 104));
}
