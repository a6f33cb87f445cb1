//! Hints from a player's position.

use crate::player::{Player, checked_path};
use crate::puzzles;
use crate::support::{oracle, random};
use killer::logic::{Extent, Step, Technique};
use killer::{Cage, DigitSet, Error, House, Puzzle, Solver};

/// A 4x4 whose solution is 1234 3412 2143 4321.
fn small() -> Puzzle {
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

/// Each hint starts afresh, so this also shows that the path misses nothing by looking only at
/// what has changed.
#[test]
fn single_steps_from_pencil_marks_make_the_whole_path() {
    let mut rng = random::rng(2);
    for round in 0..60 {
        let puzzle = match round % 4 {
            0 => puzzles::ordinary(&mut rng, [3, 3], 3..=5),
            _ => puzzles::under_any_rules(&mut rng, 6 + round % 3).0,
        };
        let solution = Solver::new().solve(&puzzle).unwrap();
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        for step in checked_path(&puzzle, &solution) {
            let next = hint(&puzzle, &player.entries, Some(&player.marks), Extent::Step);
            assert_eq!(next, std::slice::from_ref(&step));
            player.follow(&step);
        }
        assert_eq!(hint(&puzzle, &player.entries, None, Extent::Step), []);
    }
}

#[test]
fn a_player_without_pencil_marks_gets_only_the_steps_that_a_placement_needs() {
    let mut rng = random::rng(3);
    let (mut trimmed, mut untrimmed) = (0, 0);
    for _ in 0..10 {
        let puzzle = puzzles::ordinary(&mut rng, [3, 3], 2..=5);
        let solution = Solver::new().solve(&puzzle).unwrap();
        let mut entries = puzzle.givens().to_vec();
        while entries != solution {
            let steps = hint(&puzzle, &entries, None, Extent::Placement);
            let path = hint(&puzzle, &entries, None, Extent::Path);
            let mut player = Player::new(&puzzle, &solution, &entries);
            steps.iter().for_each(|step| player.follow(step));
            let first_placement =
                |steps: &[Step]| steps.iter().position(|s| !s.placements.is_empty());
            assert_eq!(first_placement(&steps), Some(steps.len() - 1));
            trimmed += steps.len() - 1;
            untrimmed += first_placement(&path).unwrap();
            entries = player.entries;
        }
    }
    assert!(trimmed * 3 < untrimmed, "{trimmed} steps were kept of {untrimmed}");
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
    let changed_given = "A rule is broken: r1c1 is given as 1, so it cannot be 2.";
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
    let hard = puzzles::ordinary(&mut rng, [3, 3], 5..=6);
    let work = move || {
        checked_path(&puzzle, &solution);
        hint(&puzzle, puzzle.givens(), None, Extent::Placement);
        checked_path(&hard, &Solver::new().solve(&hard).unwrap());
    };
    std::thread::Builder::new().stack_size(64 * 1024).spawn(work).unwrap().join().unwrap();
}
