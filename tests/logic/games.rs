//! Applying steps, hints by a chosen technique, and positions for practice.

use super::hints::small;
use super::player::Player;
use super::puzzles;
use crate::support::random::{self, Rng};
use killer::logic::{Difficulty, Extent, Step, Technique};
use killer::{DigitSet, Error, Puzzle, Solver};
use rand::RngExt;
use std::collections::BTreeSet;

fn puzzles_of_every_kind(seed: u64) -> impl Iterator<Item = (Puzzle, Vec<u8>)> {
    let mut rng = random::rng(seed);
    let plain = [4, 5, 6, 7, 9].map(|side| puzzles::under_any_rules(&mut rng, side));
    plain.into_iter().chain(puzzles::with_rules(seed, 7))
}

/// Right and wrong entries, and any marks at all, even in filled cells.
fn untidy_position(rng: &mut Rng, solution: &[u8], side: u8) -> (Vec<u8>, Vec<DigitSet>) {
    let mut entry = |right| match rng.random_range(0..10) {
        0 => rng.random_range(1..=side),
        1 | 2 => right,
        _ => 0,
    };
    let entries = solution.iter().map(|&right| entry(right)).collect();
    let share = [0.0, 0.2, 0.9][rng.random_range(0..3)];
    let marks = solution.iter().map(|_| (1..=side).filter(|_| rng.random_bool(share)).collect());
    (entries, marks.collect())
}

#[test]
fn asking_and_applying_finishes_any_game_in_every_mode() {
    let mut rng = random::rng(26);
    let extents = [Extent::Step, Extent::Placement, Extent::Path, Extent::Walkthrough];
    let switches = [(false, false), (false, true), (true, false), (true, true)];
    for (puzzle, solution) in puzzles_of_every_kind(26) {
        for (extent, (is_partial, is_for_cell)) in
            extents.iter().flat_map(|&it| switches.map(|on| (it, on)))
        {
            let (mut entries, mut marks) =
                untidy_position(&mut rng, &solution, puzzle.side() as u8);
            let (mut solver, mut seen) = (Solver::new(), BTreeSet::new());
            solver.set_partial_marks(is_partial);
            let is_done = |entries: &[u8], cell: usize| {
                entries[cell] == solution[cell] || entries[cell] == 0 && puzzle.givens()[cell] != 0
            };
            while let Some(cell) = (0..solution.len()).find(|&cell| !is_done(&entries, cell)) {
                let is_new = seen.insert((entries.clone(), marks.clone()));
                assert!(
                    is_new,
                    "stuck: {extent:?}, partial {is_partial}, for a cell {is_for_cell}"
                );
                let steps = match is_for_cell {
                    true => solver.hint_for_cell(&puzzle, &entries, Some(&marks), extent, cell),
                    false => solver.hint(&puzzle, &entries, Some(&marks), extent),
                };
                for step in steps.unwrap() {
                    let right: Vec<_> =
                        (0..solution.len()).filter(|&it| is_done(&entries, it)).collect();
                    puzzle.apply_step(&step, &mut entries, &mut marks).unwrap();
                    assert!(
                        right.iter().all(|&it| is_done(&entries, it)),
                        "a digit is lost: {step:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn applied_steps_leave_the_marks_that_a_player_with_a_pencil_has() {
    for (puzzle, solution) in puzzles_of_every_kind(27) {
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        let (mut entries, mut marks) =
            (puzzle.givens().to_vec(), vec![DigitSet::EMPTY; solution.len()]);
        for step in player.ask(None, Extent::Path) {
            player.make(&step);
            puzzle.apply_step(&step, &mut entries, &mut marks).unwrap();
            assert_eq!(entries, player.page.entries);
            let unmarked = puzzle.pencil_marks(&entries).unwrap();
            for cell in 0..solution.len() {
                let held = if marks[cell].is_empty() { unmarked[cell] } else { marks[cell] };
                let expected =
                    if entries[cell] == 0 { player.page.marks[cell] } else { DigitSet::EMPTY };
                assert_eq!(held, expected, "{step:?}");
            }
        }
    }
}

#[test]
fn a_step_for_another_puzzle_changes_nothing() {
    let (large, _) = puzzles::generated(Difficulty::Easy, 0);
    let steps = Solver::new().hint(&large, large.givens(), None, Extent::Walkthrough).unwrap();
    let (mut entries, mut marks) = ([0; 16], [DigitSet::EMPTY; 16]);
    let refusal = small().apply_step(steps.last().unwrap(), &mut entries, &mut marks).unwrap_err();
    assert!(refusal.to_string().starts_with("the step is not for this puzzle"), "{refusal}");
    assert_eq!((entries, marks), ([0; 16], [DigitSet::EMPTY; 16]));
    let too_few = large.apply_step(&steps[0], &mut [0; 81], &mut marks);
    assert!(matches!(too_few, Err(Error::BadArgument(_))));
}

fn by(technique: Technique, player: &Player) -> Vec<Step> {
    let page = &player.page;
    Solver::new()
        .hint_by_technique(page.puzzle, &page.entries, Some(&page.marks), technique)
        .unwrap()
}

/// Easier steps are left untaken here, as they never are on the easiest path.
#[test]
fn a_step_by_any_technique_is_sound_wherever_it_is_asked_for() {
    let mut used = BTreeSet::new();
    let plain = [Difficulty::Hard, Difficulty::Expert].map(|it| puzzles::generated(it, 0));
    for (puzzle, solution) in plain.into_iter().chain(puzzles::with_rules(28, 14)) {
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        let path = player.ask(None, Extent::Path);
        for stretch in path.chunks(path.len() / 4 + 1) {
            for &technique in Technique::ALL.iter().filter(|&&it| it != Technique::Singles) {
                let steps = by(technique, &player);
                assert!(steps.len() <= 1 && steps.iter().all(|it| it.technique == technique));
                used.extend(steps.iter().map(|step| step.technique));
                player.clone().follow(&steps);
            }
            stretch.iter().for_each(|step| player.make(step));
        }
    }
    assert!(used.contains(&Technique::Chain) && used.contains(&Technique::Trial), "{used:?}");
    assert!(used.len() >= 25 && !used.contains(&Technique::Search), "{used:?}");
}

#[test]
fn a_technique_runs_out_with_partial_marks_too_and_a_mistake_comes_first() {
    let (puzzle, solution) = puzzles::generated(Difficulty::Easy, 0);
    let mut solver = Solver::new();
    let ends = [false, true].map(|is_partial| {
        solver.set_partial_marks(is_partial);
        let (mut entries, mut marks) = ([0; 81], [DigitSet::EMPTY; 81]);
        let has_ended = (0..200).any(|_| {
            let steps =
                solver.hint_by_technique(&puzzle, &entries, Some(&marks), Technique::CageSum);
            let apply = |step| puzzle.apply_step(&step, &mut entries, &mut marks).unwrap();
            steps.unwrap().into_iter().map(apply).count() == 0
        });
        assert!(has_ended && marks != [DigitSet::EMPTY; 81]);
        (entries, marks)
    });
    assert_eq!(ends[0], ends[1]);
    let mut entries = [0; 81];
    entries[0] = solution[0] % 9 + 1;
    let steps = solver.hint_by_technique(&puzzle, &entries, None, Technique::CageSum).unwrap();
    assert!(steps[0].technique.is_mistake() && steps[0].erasures == [0]);
}

#[test]
fn in_a_position_for_practice_the_technique_is_the_easiest_way_on() {
    let (puzzle, solution) = puzzles::generated(Difficulty::Expert, 0);
    let mut solver = Solver::new();
    for (technique, count) in solver.grade(&puzzle).unwrap().techniques {
        let positions = solver.practice(&puzzle, technique).unwrap();
        assert_eq!(positions.len(), count);
        let mut player = Player::new(&puzzle, &solution, &positions[0].entries);
        player.page.marks.clone_from(&positions[0].marks);
        let easiest = player.ask(Some(&positions[0].marks), Extent::Path).remove(0);
        assert_eq!([easiest.technique, by(technique, &player)[0].technique], [technique; 2]);
    }
    assert_eq!(solver.practice(&puzzle, Technique::Trial), Ok(Vec::new()));
    let order = Technique::easiest_first();
    assert_eq!(order[..3], [Technique::LastCell, Technique::NakedSingle, Technique::HiddenSingle]);
}

#[test]
fn an_easier_step_in_the_guise_of_a_technique_is_not_offered() {
    let puzzle = small();
    let found =
        |technique| Solver::new().hint_by_technique(&puzzle, puzzle.givens(), None, technique);
    assert_eq!(found(Technique::Singles).unwrap()[0].placements.len(), 1);
    for technique in [Technique::Pointing, Technique::Claiming, Technique::CommonPeer] {
        assert_eq!(found(technique), Ok(Vec::new()), "{technique}");
    }
}
