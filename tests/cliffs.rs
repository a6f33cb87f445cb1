//! Plain-looking puzzles on which a search alone would take for ever. Effort is held by guesses,
//! which are the same on every machine.

use crate::support::{cliffs, oracle, published, random};
use killer::generate::Settings;
use killer::message::{Argument, Message};
use killer::{Cage, Diagonals, Error, Puzzle, Solver};

fn slow_case(name: &str) -> Puzzle {
    let path = format!("{}/tests/slow/{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

fn solver_within(guesses: u64) -> Solver {
    let mut solver = Solver::new();
    solver.limits_mut().guesses = Some(guesses);
    solver
}

/// Whether there is a solution, which is checked. Running out of guesses fails the test.
fn is_solvable(puzzle: &Puzzle, guesses: u64) -> bool {
    match solver_within(guesses).solve(puzzle) {
        Ok(solution) => assert!(oracle::is_solution(puzzle, &solution)),
        Err(Error::NoSolution(_)) => return false,
        Err(error) => panic!("{error}: {puzzle:?}"),
    }
    true
}

#[test]
fn known_cases_are_settled() {
    for name in ["odd-rows-9", "odd-rows-12", "empty-jigsaw-9", "jigsaw-x-8"] {
        assert!(!is_solvable(&slow_case(name), 10_000), "{name}");
    }
    for name in ["empty-jigsaw-12", "empty-jigsaw-16"] {
        assert!(is_solvable(&slow_case(name), 10_000), "{name}");
    }
}

#[test]
fn a_wrong_combination_of_cages_and_houses_is_refuted() {
    let mut rng = random::rng(1);
    for side in [6, 9, 11, 12, 16] {
        for gaps in [0, 0, 1, 1, 2, 3, 3, 6] {
            let (sound, broken) = cliffs::wrong_combination(&mut rng, side, gaps);
            assert!(!is_solvable(&broken, 1000));
            // A sparse large grid can be slow to fill, but must never be refuted.
            match solver_within(1000).solve(&sound) {
                Ok(solution) => assert!(oracle::is_solution(&sound, &solution)),
                Err(error) => assert!(side > 9 && matches!(error, Error::Stopped(_)), "{error}"),
            }
        }
    }
}

#[test]
fn a_wrong_combination_is_refuted_however_many_cells_it_leaves() {
    let mut rng = random::rng(2);
    for (side, gaps) in [(12, 10), (16, 12), (16, 18)].repeat(25) {
        assert!(!is_solvable(&cliffs::wrong_combination(&mut rng, side, gaps).1, 1000));
    }
}

#[test]
fn gaps_that_must_differ_are_held_to_their_least_total() {
    let mut rng = random::rng(3);
    for (side, lowest) in [(12, 2), (16, 2), (16, 3), (16, 5)].repeat(6) {
        let (sound, broken) = cliffs::crowded_gaps(&mut rng, side, lowest);
        assert!(!is_solvable(&broken, 1000));
        assert!(!matches!(solver_within(1000).solve(&sound), Err(Error::NoSolution(_))));
    }
}

#[test]
fn an_odd_total_of_cells_that_are_each_counted_twice_is_refuted() {
    // Three long sums meet in pairs, so together they must be even.
    let thirds = [0, 1, 2].map(|third| (0..40).map(move |step| 6 * step + third));
    let mut puzzle = Puzzle::with_side(16).unwrap();
    for (first, sum) in [(0, 680), (1, 680), (2, 681)] {
        let cells = thirds[first].clone().chain(thirds[(first + 1) % 3].clone());
        puzzle.add_cage(Cage::new(cells, sum).with_repeats(true).with_overlaps(true)).unwrap();
    }
    assert!(!is_solvable(&puzzle, 1000));
}

#[test]
fn empty_jigsaws_are_filled_or_refuted() {
    let mut rng = random::rng(1);
    for side in [9, 12, 14, 16] {
        let mut is_filled = |trades| is_solvable(&cliffs::jigsaw(&mut rng, side, trades), 5000);
        let filled = [3, 3, 10, 10, 30, 30, 100, 100].into_iter().filter(|&it| is_filled(it));
        assert!(filled.count() > 0);
    }
}

#[test]
fn empty_jigsaws_with_diagonals_are_filled_or_refuted() {
    let mut rng = random::rng(1);
    for side in [7, 8, 9] {
        let is_filled = |_: &_| is_solvable(&cliffs::crossed_jigsaw(&mut rng, side), 5000);
        assert!((0..60).filter(is_filled).count() > 0);
    }
}

/// The search takes digits that stand nowhere yet to be alike, which must lose no solution.
#[test]
fn jigsaws_without_sums_count_as_brute_force_does() {
    let (mut rng, mut refuted) = (random::rng(1), 0);
    for index in 0..150 {
        let side = 4 + index % 2;
        let mut puzzle = cliffs::jigsaw(&mut rng, side, 1 + index % 7);
        puzzle.set_diagonals([Diagonals::None, Diagonals::Main, Diagonals::Both][index % 3]);
        for (cell, digit) in random::shuffled(&mut rng, side * side).into_iter().zip(1..=index % 4)
        {
            puzzle.set_given(cell, digit as u8).unwrap();
        }
        let count = oracle::solutions(&puzzle, 3000).len() as u64;
        assert_eq!(Solver::new().count_solutions(&puzzle, 3000), Ok(count), "{puzzle:?}");
        refuted += usize::from(count == 0);
    }
    assert!((10..140).contains(&refuted), "{refuted}");
}

/// Jigsaws that are made from a solution by trading cells with one digit. Their regions are in
/// pieces, so the search is long enough to use leftovers, which must not lose that solution.
#[test]
fn a_jigsaw_that_has_a_solution_is_never_refuted() {
    let (mut rng, mut long) = (random::rng(1), 0);
    for _ in 0..40 {
        let grid = random::grid(&mut rng, 3, 4);
        let mut puzzle = Puzzle::with_boxes(3, 4).unwrap();
        let mut regions: Vec<_> = (0..grid.len()).map(|it| puzzle.box_of(it).unwrap()).collect();
        let cells = random::shuffled(&mut rng, grid.len());
        for (index, &one) in cells.iter().enumerate().take(6) {
            let other = cells[index + 1..].iter().find(|&&it| grid[it] == grid[one]).unwrap();
            regions.swap(one, *other);
        }
        puzzle.set_regions(&regions).unwrap();
        let mut solver = solver_within(20_000);
        assert!(oracle::is_solution(&puzzle, &solver.solve(&puzzle).unwrap()));
        long += usize::from(solver.stats().guesses > 400);
    }
    assert!(long >= 10, "{long}");
}

#[test]
fn a_conflict_among_cages_with_repeats_is_minimal() {
    let conflict = solver_within(20_000).conflict(&slow_case("conflict-with-repeats")).unwrap();
    assert!(conflict.unwrap().minimal);
}

#[test]
fn a_mistyped_sum_is_explained_by_a_set_that_has_it() {
    let mut rng = random::rng(1);
    for (side, index) in [(9, 0), (9, 1), (9, 2), (12, 0), (12, 1), (16, 0)] {
        let grid = Puzzle::with_side(side).unwrap();
        let sound = Solver::new().generate(&grid, &Settings::default(), 1, index).unwrap();
        let mistyped = random::mistype_sum(&mut rng, &sound);
        let mut solver = Solver::new();
        let conflict = solver.conflict(&mistyped).unwrap().unwrap();
        assert!(conflict.cages.iter().any(|&it| mistyped.cages()[it] != sound.cages()[it]));
        assert!(conflict.minimal || side > 9);
        assert!(solver.stats().guesses < 30_000);
    }
}

#[test]
fn a_conflict_that_is_too_long_to_shrink_says_so_and_gives_the_total() {
    let mut solver = Solver::new();
    let conflict = solver.conflict(&slow_case("typo-16")).unwrap().unwrap();
    assert!(!conflict.minimal && solver.stats().guesses < 10_000);
    let opening = "the cages that cover the grid total 2177, but its digits total 2176; the likeliest \
                   typo is in the 29-cage at r15c1, whose sum would then be 28; ";
    let rest = format!("{} of the cages cannot hold together", conflict.cages.len());
    assert_eq!(conflict.message, format!("{opening}{rest}; fewer of them may be enough"));
}

/// The cages that are named as the likeliest typo, if any are.
fn typo_cages(causes: &[Message]) -> &[usize] {
    let Some(typo) = causes.iter().find(|it| it.key().starts_with("likeliest_typo")) else {
        return &[];
    };
    let Some(Argument::Cages(cages)) = typo.argument("cages") else { panic!("{causes:?}") };
    assert!(!cages.is_empty());
    cages
}

/// The cages that the explanation's second clause names, and the sum if it gives one.
fn named_typos(puzzle: &Puzzle) -> (Vec<usize>, Option<Argument>) {
    let causes = Solver::new().conflict(puzzle).unwrap().unwrap().causes;
    assert!(causes[0].key().starts_with("wrong_") && causes[1].key().starts_with("likeliest_typo"));
    (typo_cages(&causes).into(), causes[1].argument("total").cloned())
}

#[test]
fn the_likeliest_typo_is_the_one_that_the_stated_solution_shows_or_else_nearly_always() {
    let (mut rng, mut right, mut ties) = (random::rng(1), 0, 0);
    for (index, side) in [12, 12, 16].into_iter().chain([9; 57]).enumerate() {
        let grid = Puzzle::with_side(side).unwrap();
        let sound = Solver::new().generate(&grid, &Settings::default(), 1, index as u64).unwrap();
        let mut draft = random::mistype_sum(&mut rng, &sound);
        let cage = (0..).find(|&at| draft.cages()[at] != sound.cages()[at]).unwrap();
        let meant = Argument::Totals(vec![sound.cages()[cage].sum().unwrap()]);
        draft.description_mut().solution = sound.description().solution.clone();
        assert_eq!(named_typos(&draft), (vec![cage], Some(meant)));
        draft.description_mut().solution = None;
        let (cages, _) = named_typos(&draft);
        right += usize::from(cages.contains(&cage));
        ties += usize::from(cages.len() > 1);
    }
    assert!(right >= 57 && ties > 0, "{right} right, with {ties} ties");
}

#[test]
fn under_a_limit_a_typo_is_named_only_if_mending_it_gives_one_solution() {
    let (mut rng, mut named) = (random::rng(1), 0);
    for mut sound in crate::support::own_set("ordinary").into_iter().take(20) {
        sound.description_mut().solution = None;
        let draft = random::mistype_sum(&mut rng, &sound);
        let total = |puzzle: &Puzzle| puzzle.cages().iter().filter_map(Cage::sum).sum::<u32>();
        let meant = |typed| typed + total(&sound) - total(&draft);
        for guesses in [0, 3, 30] {
            let causes = match solver_within(guesses).conflict(&draft) {
                Err(Error::Stopped(_)) => continue,
                outcome => outcome.unwrap().unwrap().causes,
            };
            for &cage in typo_cages(&causes) {
                let mend = |at, sum: Option<u32>| if at == cage { sum.map(meant) } else { sum };
                let count = Solver::new().count_solutions(&random::with_sums(&draft, mend), 2);
                assert_eq!(count, Ok(1), "{guesses}: {draft:?}");
            }
            named += usize::from(!typo_cages(&causes).is_empty());
        }
    }
    assert!(named > 20, "{named}");
}

#[test]
fn among_several_typos_a_cage_that_agrees_with_the_stated_solution_is_not_named() {
    let (mut rng, grid, mut misled) = (random::rng(1), Puzzle::with_side(6).unwrap(), 0);
    for index in 0..300 {
        let sound = Solver::new().generate(&grid, &Settings::default(), 1, index).unwrap();
        let once = random::mistype_sum(&mut rng, &sound);
        let mut draft = random::mistype_sum(&mut rng, &once);
        let mut names_a_sound_cage = |solution| {
            draft.description_mut().solution = solution;
            let causes = Solver::new().conflict(&draft).unwrap().map_or(Vec::new(), |it| it.causes);
            typo_cages(&causes).iter().any(|&at| draft.cages()[at] == sound.cages()[at])
        };
        misled += usize::from(names_a_sound_cage(None));
        assert!(!names_a_sound_cage(sound.description().solution.clone()), "{index}");
    }
    assert!(misled > 0);
}

#[test]
fn a_stated_solution_that_is_plainly_not_the_puzzles_clears_no_cage() {
    let cages = "size: 4\n3: r1c1 r1c2\n6: r1c3 r1c4\n7: r2c1 r2c2\n3: r2c3 r2c4";
    let named = |text: &str| named_typos(&text.parse().unwrap());
    for grid in ["1324241331424231", "3333333333333333"] {
        for sumless in ["", "?: r3c1 r3c2\n?: r3c3 r3c4\n"] {
            assert_eq!(named(&format!("{cages}\n{sumless}solution: {grid}")), named(cages));
        }
    }
}

/// A wrong edit soon gives this puzzle several solutions, but the right one needs a long proof.
#[test]
fn no_typo_is_named_while_the_right_one_is_undecided() {
    let Some(puzzles) = published::sets(&["mathimagics"]) else { return };
    let sound = &puzzles[0];
    let cage = sound.cages().iter().position(|it| it.cells()[0] == 28).unwrap();
    let draft = random::with_sums(sound, |at, sum| if at == cage { Some(35) } else { sum });
    let causes = Solver::new().conflict(&draft).unwrap().unwrap().causes;
    assert!(typo_cages(&causes).is_empty(), "{causes:?}");
}

/// The guesses that a call makes beyond the verdict.
fn extra_guesses<T>(puzzle: &Puzzle, call: impl Fn(&mut Solver) -> T) -> (T, u64) {
    let mut solver = Solver::new();
    solver.solve_unique(puzzle).unwrap();
    let verdict = solver.stats().guesses;
    (call(&mut solver), solver.stats().guesses.saturating_sub(verdict))
}

#[test]
fn explaining_and_repairing_bound_their_own_work() {
    let mut rng = random::rng(1);
    for _ in 0..25 {
        let whole = cliffs::small_draft(&mut rng);
        let half = cliffs::half_typed(&mut rng, &whole);
        for draft in [cliffs::mistyped(&mut rng, &whole), cliffs::mistyped(&mut rng, &half), half] {
            assert!(extra_guesses(&draft, |solver| solver.conflict(&draft).unwrap()).1 < 70_000);
            let (repair, guesses) = extra_guesses(&draft, |it| it.repair(&draft, 0).unwrap());
            assert!(guesses < 70_000, "{guesses}: {draft:?}");
            for suggestion in repair.suggestions {
                assert_eq!(Solver::new().count_solutions(&suggestion.puzzle, 2), Ok(1));
            }
            if !repair.differing.is_empty() && repair.complete {
                let candidates = Solver::new().candidates(&draft).unwrap();
                let differing = (0..candidates.len()).filter(|&cell| candidates[cell].len() > 1);
                assert_eq!(repair.differing, Vec::from_iter(differing));
            }
        }
    }
}

#[test]
fn a_conflict_with_no_wrong_total_is_bounded_too() {
    let puzzle = slow_case("explain-nobox-x-9");
    let (conflict, guesses) = extra_guesses(&puzzle, |solver| solver.conflict(&puzzle).unwrap());
    assert!(conflict.unwrap().message.ends_with("fewer of them may be enough") && guesses < 30_000);
}

#[test]
fn a_repair_says_when_its_work_ran_out_and_a_budget_buys_more() {
    let sound = crate::support::own_set("hard").into_iter().max_by_key(|puzzle| {
        let mut solver = Solver::new();
        solver.solve_unique(puzzle).unwrap();
        solver.stats().guesses
    });
    let mut draft = random::mistype_sum(&mut random::rng(1), sound.as_ref().unwrap());
    draft.description_mut().solution = None;
    let hasty = Solver::new().repair(&draft, 0).unwrap();
    assert!(!hasty.complete && hasty.message.contains("work ran out"), "{}", hasty.message);
    let thorough = solver_within(3_000_000).repair(&draft, 0).unwrap();
    assert!(
        thorough.suggestions.iter().any(|it| it.puzzle.cages() == sound.as_ref().unwrap().cages())
    );
}

#[test]
fn two_swapped_sums_of_a_16x16_are_put_back() {
    let draft = slow_case("repair-swap-16");
    let (repair, guesses) = extra_guesses(&draft, |solver| solver.repair(&draft, 0).unwrap());
    let swap = "change the sum of the 14-cage at r7c12 to 6, and change the sum of the 6-cage at r8c11 to 14";
    assert_eq!(repair.suggestions[0].message, swap);
    assert!(guesses < 140_000, "{guesses}");
}
