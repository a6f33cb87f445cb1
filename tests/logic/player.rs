//! A player who follows hints with a pencil. Each step is checked against the solution, and by a
//! reader who does not have it.

use super::checker::{self, Memory, Page};
use killer::logic::{Extent, Role, Step, Technique};
use killer::message::{Argument, Message};
use killer::{DigitSet, Puzzle, Solver};

/// The reader's brute force is too slow for larger grids.
const LARGEST_READ: usize = 9;

#[derive(Clone)]
pub struct Player<'a> {
    pub page: Page<'a>,
    solution: &'a [u8],
}

impl<'a> Player<'a> {
    pub fn new(puzzle: &'a Puzzle, solution: &'a [u8], entries: &[u8]) -> Self {
        Self { page: Page::new(puzzle, entries), solution }
    }

    /// Follows the steps of one hint, of which the later may recall the sums of the earlier.
    pub fn follow(&mut self, steps: &[Step]) {
        let mut memory = Memory::default();
        for step in steps {
            assert_is_well_formed(self.page.puzzle, step);
            if self.page.side() <= LARGEST_READ {
                let verdict = checker::check(&self.page, &mut memory, step);
                assert_eq!(verdict, Ok(()), "{}", step.message);
            }
            self.make(step);
        }
    }

    /// Asserts that the step is true and new.
    pub fn make(&mut self, step: &Step) {
        for &(cell, digits) in &step.eliminations {
            assert!(!digits.contains(self.solution[cell]), "a true digit is lost: {step:?}");
            assert!(!digits.is_empty() && (digits - self.page.marks[cell]).is_empty(), "{step:?}");
            self.page.marks[cell] -= digits;
        }
        for &(cell, digit) in &step.placements {
            assert_eq!((self.page.entries[cell], self.solution[cell]), (0, digit), "{step:?}");
            self.page.enter(cell, digit);
        }
    }

    pub fn ask(&self, marks: Option<&[DigitSet]>, extent: Extent) -> Vec<Step> {
        Solver::new().hint(self.page.puzzle, &self.page.entries, marks, extent).unwrap()
    }
}

fn assert_is_well_formed(puzzle: &Puzzle, step: &Step) {
    let message = &step.message;
    let is_slot = |text: &str| text.starts_with(char::is_alphabetic);
    assert!(message.ends_with('.') && !message.split('{').skip(1).any(is_slot), "{step:?}");
    assert!(["  ", " ,", " .", ",.", "()"].iter().all(|gap| !message.contains(gap)), "{step:?}");
    assert!(!step.cells.is_empty() && step.cells.is_sorted(), "{step:?}");
    assert!(step.cages.iter().all(|&cage| cage < puzzle.cages().len()), "{step:?}");
    assert!(step.rules.iter().all(|&rule| rule < puzzle.rules().len()), "{step:?}");
    assert_ne!(step.placements.is_empty(), step.eliminations.is_empty(), "{step:?}");
    let mut changed: Vec<_> = step.placements.iter().map(|it| it.0).collect();
    changed.extend(step.eliminations.iter().map(|it| it.0));
    changed.sort_unstable();
    let targets = step.roles.iter().filter(|(_, role)| *role == Role::Target);
    assert!(targets.map(|it| it.0).eq(changed), "{step:?}");
    let is_place = |(name, _)| ["houses", "cages", "rules", "technique"].contains(&name);
    assert!(step.nudge.arguments().all(is_place), "{step:?}");
    if let Some(Argument::Cages(cages)) = step.nudge.argument("cages") {
        assert!(cages.iter().all(|&cage| puzzle.cages()[cage].cells().len() > 1), "{step:?}");
    }
    if matches!(step.technique, Technique::Pointing | Technique::Claiming) {
        assert_eq!(step.reason[0].key(), "only_in_house", "{}", step.message);
    }
    if step.technique == Technique::LastCell {
        assert!(step.roles.iter().all(|(_, role)| *role != Role::Area), "{step:?}");
    }
    let is_one = |digits: &Argument| matches!(digits, Argument::Digits(it) if it.len() == 1);
    let is_single =
        |it: &&Message| it.key() == "must_be" && it.argument("digits").is_some_and(is_one);
    assert_eq!(step.answer.iter().find(is_single), None, "a digit is found and not placed");
}

/// The whole path, checked step by step and to the end.
pub fn checked_path(puzzle: &Puzzle, solution: &[u8]) -> Vec<Step> {
    let mut player = Player::new(puzzle, solution, puzzle.givens());
    let path = player.ask(None, Extent::Path);
    path.chunks(1).for_each(|step| player.follow(step));
    assert_eq!(player.page.entries, solution);
    path
}

/// The hints of a whole game, for a player who keeps no pencil marks.
pub fn checked_game(puzzle: &Puzzle, solution: &[u8]) -> Vec<Vec<Step>> {
    let (mut entries, mut hints) = (puzzle.givens().to_vec(), Vec::new());
    while entries != solution {
        let mut player = Player::new(puzzle, solution, &entries);
        let steps = player.ask(None, Extent::Placement);
        player.follow(&steps);
        assert_eq!(steps.iter().position(|it| !it.placements.is_empty()), Some(steps.len() - 1));
        assert!(words(&steps) <= 600);
        entries = player.page.entries;
        hints.push(steps);
    }
    hints
}

pub fn checked_walkthrough(puzzle: &Puzzle, solution: &[u8]) -> Vec<Step> {
    let mut player = Player::new(puzzle, solution, puzzle.givens());
    let steps = player.ask(None, Extent::Walkthrough);
    player.follow(&steps);
    assert_eq!(player.page.entries, solution);
    steps
}

pub fn words(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.message.split(' ').count()).sum()
}
