//! Hints from a player's position.

use super::checker::{self, Memory, Page};
use super::player::{Player, checked_game, checked_path, checked_walkthrough};
use super::puzzles;
use super::teaching::is_aside;
use crate::support::{oracle, random};
use killer::logic::{Difficulty, Extent, Role, Step, Technique};
use killer::message::{Argument, Message};
use killer::{Cage, DigitSet, Error, House, Puzzle, Solver};
use std::collections::BTreeSet;

/// A 4x4 whose solution is 1234 3412 2143 4321.
pub fn small() -> Puzzle {
    let mut puzzle = Puzzle::with_side(4).unwrap();
    puzzle.add_cage(Cage::new([0, 1, 2], 6)).unwrap();
    for (cell, digit) in [(0, 1), (6, 1), (9, 1), (10, 4), (12, 4), (13, 3)] {
        puzzle.set_given(cell, digit).unwrap();
    }
    puzzle
}

fn hint(puzzle: &Puzzle, entries: &[u8], marks: Option<&[DigitSet]>, extent: Extent) -> Vec<Step> {
    Solver::new().hint(puzzle, entries, marks, extent).unwrap()
}

#[test]
fn no_step_is_false_under_any_rules() {
    let mut rng = random::rng(1);
    for side in (4..=9).cycle().take(600).chain(10..=16) {
        let (puzzle, solution) = puzzles::under_any_rules(&mut rng, side);
        checked_path(&puzzle, &solution);
    }
}

#[test]
fn games_and_walkthroughs_follow_under_any_rules() {
    let mut rng = random::rng(2);
    for side in (4..=9).cycle().take(120) {
        let (puzzle, solution) = puzzles::under_any_rules(&mut rng, side);
        checked_game(&puzzle, &solution);
        checked_walkthrough(&puzzle, &solution);
    }
}

#[test]
fn the_reader_misses_a_premise_that_is_left_out() {
    let (mut rng, mut missed, mut spared) = (random::rng(3), 0, 0);
    for _ in 0..5 {
        let (puzzle, solution) = puzzles::solved(puzzles::ordinary(&mut rng, [3, 3], 2..=4));
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        for step in player.ask(None, Extent::Path) {
            for index in (0..step.reason.len()).filter(|&it| step.reason[it].key().ends_with("_be"))
            {
                let mut cut = step.clone();
                cut.reason.remove(index);
                cut.reason.retain(|it| !is_aside(it));
                match checker::check(&player.page, &mut Memory::default(), &cut) {
                    Ok(()) => spared += 1,
                    Err(_) => missed += 1,
                }
            }
            player.make(&step);
        }
    }
    assert!(missed > 50 && spared * 20 < missed, "{missed} were missed, and {spared} not");
}

/// The steps that list a whole cage's combinations and draw one conclusion, each with its puzzle.
fn plain_cage_sums() -> Vec<(Puzzle, Step)> {
    let (mut rng, mut found) = (random::rng(9), Vec::new());
    for _ in 0..60 {
        let puzzle = puzzles::ordinary(&mut rng, [3, 3], 2..=3);
        let mut path = hint(&puzzle, puzzle.givens(), None, Extent::Path);
        path.retain(|step| {
            step.reason.iter().map(Message::key).eq(["cage_combinations"])
                && step.answer.len() == 1
                && step.placements.is_empty()
        });
        found.extend(path.into_iter().map(|step| (puzzle.clone(), step)));
    }
    found
}

fn fault_in(puzzle: &Puzzle, step: &Step) -> Option<String> {
    checker::check(&Page::new(puzzle, puzzle.givens()), &mut Memory::default(), step).err()
}

/// Each cage gets the conclusion of a looser one in the same cells, which is still true of it.
#[test]
fn the_reader_refuses_a_conclusion_that_stops_short() {
    let ruled_out = |step: &Step| {
        let Some(Argument::Digits(digits)) = step.answer[0].argument("digits") else { panic!() };
        let digits: DigitSet = digits.iter().copied().collect();
        if step.answer[0].key() == "must_be" { DigitSet::all(9) - digits } else { digits }
    };
    let (steps, mut faults) = (plain_cage_sums(), BTreeSet::new());
    for (puzzle, step) in &steps {
        let cells = step.answer[0].argument("cells");
        for (_, looser) in steps.iter().filter(|(_, it)| it.answer[0].argument("cells") == cells) {
            let (lost, fewer) = (ruled_out(step), ruled_out(looser));
            if fewer != lost && (fewer - lost).is_empty() {
                let mut short = looser.clone();
                short.reason.clone_from(&step.reason);
                faults.insert(fault_in(puzzle, &short).expect("it should be refused"));
            }
        }
    }
    let expected = [
        "cannot_be: it spares a digit that the step rules out",
        "must_be: it offers a digit that the step rules out",
    ];
    assert_eq!(Vec::from_iter(faults), expected);
}

#[test]
fn the_reader_refuses_data_that_says_less_than_the_words() {
    let mut steps = plain_cage_sums().into_iter();
    let (puzzle, mut step) = steps.find(|(puzzle, it)| fault_in(puzzle, it).is_none()).unwrap();
    step.eliminations.pop();
    assert_eq!(fault_in(&puzzle, &step).unwrap(), "the data and the answer differ");
}

#[test]
fn single_steps_head_for_the_placement() {
    let mut rng = random::rng(4);
    let (mut presses, mut steps) = (0, 0);
    for _ in 0..10 {
        let (puzzle, solution) = puzzles::solved(puzzles::ordinary(&mut rng, [3, 3], 2..=5));
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        while player.page.entries != solution {
            let planned = player.ask(Some(&player.page.marks), Extent::Placement);
            steps += planned.len();
            let before = player.page.entries.clone();
            while player.page.entries == before {
                player.follow(&player.ask(Some(&player.page.marks), Extent::Step));
                presses += 1;
            }
        }
        assert_eq!(player.ask(None, Extent::Step), []);
    }
    assert!(presses * 100 <= steps * 102, "{presses} presses for {steps} steps");
}

#[test]
fn a_hint_reaches_the_selected_cell() {
    let (mut rng, mut solver) = (random::rng(6), Solver::new());
    for side in (4..=9).cycle().take(60) {
        let (puzzle, solution) = puzzles::under_any_rules(&mut rng, side);
        for cell in random::shuffled(&mut rng, side * side).into_iter().take(3) {
            let mut ask = |extent| {
                solver.hint_for_cell(&puzzle, puzzle.givens(), None, extent, cell).unwrap()
            };
            let steps = ask(Extent::Placement);
            Player::new(&puzzle, &solution, puzzle.givens()).follow(&steps);
            let expected = (puzzle.givens()[cell] == 0).then(|| vec![(cell, solution[cell])]);
            assert_eq!(steps.last().map(|last| last.placements.clone()), expected);
            let first = ask(Extent::Step);
            Player::new(&puzzle, &solution, puzzle.givens()).follow(&first);
            if steps.iter().all(|step| step.technique != Technique::Search) {
                assert_eq!(first.first().map(|it| &it.nudge), steps.first().map(|it| &it.nudge));
            }
        }
    }
    let error = solver.hint_for_cell(&small(), &[0; 16], None, Extent::Step, 16).unwrap_err();
    assert!(error.to_string().contains("cell 16 is off the grid"));
}

#[test]
fn partial_marks_prove_nothing_and_are_no_mistake() {
    let (puzzle, solution) = puzzles::solved(puzzles::ordinary(&mut random::rng(7), [3, 3], 3..=5));
    let mut solver = Solver::new();
    solver.set_partial_marks(true);
    let mut ask = |entries: &[u8], notes: &[DigitSet], extent| {
        solver.hint(&puzzle, entries, Some(notes), extent).unwrap()
    };
    // Lone digits, of which most are wrong.
    let mut notes: Vec<_> = (0..81).map(|cell| DigitSet::only(cell % 9 + 1)).collect();
    let mut entries = puzzle.givens().to_vec();
    assert_eq!(
        ask(&entries, &notes, Extent::Placement),
        hint(&puzzle, &entries, None, Extent::Placement)
    );
    while entries != solution {
        let (steps, before) =
            (ask(&entries, &notes, Extent::Step), (entries.clone(), notes.clone()));
        Player::new(&puzzle, &solution, &entries).follow(&steps);
        let last = steps.last().unwrap();
        last.eliminations.iter().for_each(|&(cell, digits)| notes[cell] -= digits);
        last.placements.iter().for_each(|&(cell, digit)| entries[cell] = digit);
        assert_ne!((&entries, &notes), (&before.0, &before.1));
    }
}

#[test]
fn pencil_marks_are_what_the_entries_leave() {
    let mut rng = random::rng(8);
    for side in 4..=9 {
        let (puzzle, solution) = puzzles::under_any_rules(&mut rng, side);
        let mut entries = puzzle.givens().to_vec();
        (0..entries.len()).step_by(4).for_each(|cell| entries[cell] = solution[cell]);
        let page = Player::new(&puzzle, &solution, &entries).page;
        assert_eq!(puzzle.pencil_marks(&entries), Ok(page.marks));
    }
}

#[test]
fn each_cell_of_a_step_has_its_role() {
    let steps = Solver::new().hint_for_cell(&small(), &[0; 16], None, Extent::Placement, 15);
    let step = &steps.unwrap()[0];
    assert_eq!(step.message, "Row 4 has one place left for 1, so r4c4 is 1.");
    assert_eq!(
        step.roles,
        [
            (6, Role::Witness),
            (12, Role::Area),
            (13, Role::Area),
            (14, Role::Area),
            (15, Role::Target)
        ]
    );
}

#[test]
fn mistakes_come_first_and_alone() {
    let puzzle = small();
    let messages = |entry: (usize, u8), marks: Option<&[DigitSet]>, extent| -> Vec<String> {
        let mut entries = [0; 16];
        entries[entry.0] = entry.1;
        let steps = hint(&puzzle, &entries, marks, extent);
        assert!(steps.iter().all(|step| step.technique.is_mistake()));
        steps.into_iter().map(|step| step.message).collect()
    };
    assert_eq!(messages((4, 2), None, Extent::Path), ["The 2 in r2c1 is wrong."]);
    let changed_given = "r1c1 is given as 1, so it cannot be 2.";
    assert_eq!(messages((0, 2), None, Extent::Path), [changed_given]);
    let mut marks = [DigitSet::EMPTY; 16];
    marks[3] = DigitSet::from_iter([2, 3]);
    let both = ["The 2 in r2c1 is wrong.", "The pencil marks in r1c4 leave out its digit."];
    assert_eq!(messages((4, 2), Some(&marks), Extent::Placement), both);
    assert_eq!(messages((4, 2), Some(&marks), Extent::Step), both[..1]);
}

#[test]
fn a_broken_rule_names_its_cells_and_house() {
    let mut entries = [0; 16];
    entries[4] = 4;
    let steps = hint(&small(), &entries, None, Extent::Path);
    let techniques: Vec<_> = steps.iter().map(|step| step.technique).collect();
    assert_eq!(techniques, [Technique::BrokenRule, Technique::WrongEntry]);
    assert_eq!(
        (&steps[0].cells[..], &steps[0].houses[..]),
        (&[4, 12][..], &[House::Column(0)][..])
    );
}

#[test]
fn a_position_of_the_wrong_shape_is_refused() {
    let refusal = |entries: &[u8], marks: &[DigitSet]| {
        Solver::new().hint(&small(), entries, Some(marks), Extent::Step).unwrap_err().to_string()
    };
    let none = [DigitSet::EMPTY; 16];
    assert!(refusal(&[0; 15], &none).contains("the grid has length 15"));
    assert!(refusal(&[5; 16], &none).contains("r1c1: 5 is not a digit"));
    assert!(refusal(&[0; 16], &none[1..]).contains("pencil marks has length 15"));
    assert!(refusal(&[0; 16], &[DigitSet::only(5); 16]).contains("r1c1 have a digit above 4"));
}

#[test]
fn a_puzzle_without_one_solution_has_no_hint_or_grade() {
    let errors = |puzzle: &Puzzle| {
        let hint = Solver::new().hint(puzzle, &[0; 16], None, Extent::Step).unwrap_err();
        [hint, Solver::new().grade(puzzle).unwrap_err()]
    };
    let empty = Puzzle::with_side(4).unwrap();
    assert!(errors(&empty).iter().all(|error| *error == Error::MultipleSolutions));
    let mut broken = small();
    broken.set_given(3, 2).unwrap();
    assert!(errors(&broken).iter().all(|error| matches!(error, Error::NoSolution(_))));
}

#[test]
fn the_largest_puzzle_fits_a_small_stack() {
    let mut rng = random::rng(5);
    let solution = random::grid(&mut rng, 4, 4);
    let mut puzzle = Puzzle::with_side(16).unwrap();
    random::cover(&mut rng, &mut puzzle, &solution, 2..=3);
    while puzzle.cages().len() < Puzzle::MAX_CAGES {
        let size = [2, 3, 8, 12, 256][puzzle.cages().len() % 5];
        let cells = &random::shuffled(&mut rng, 256)[..size];
        let cage = Cage::new(cells.iter().copied(), oracle::total(cells, &solution));
        let repeats = !oracle::all_differ(cells, &solution);
        puzzle.add_cage(cage.with_repeats(repeats).with_overlaps(true)).unwrap();
    }
    puzzles::pin(&mut puzzle, &solution);
    let hard = puzzles::generated(Difficulty::Extreme, 0).0;
    let work = move || {
        checked_path(&puzzle, &solution);
        for extent in [Extent::Placement, Extent::Path, Extent::Walkthrough] {
            assert_ne!(hint(&puzzle, puzzle.givens(), None, extent), []);
            assert_ne!(hint(&hard, hard.givens(), None, extent), []);
        }
    };
    std::thread::Builder::new().stack_size(64 * 1024).spawn(work).unwrap().join().unwrap();
}
