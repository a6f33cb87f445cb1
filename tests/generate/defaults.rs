//! What a publisher gets without asking, and wishes that are left wide.

use super::*;
use killer::RuleKind::{AntiKing, AntiKnight, DisjointGroups, House, Windoku};
use killer::{Boxes, Rule};

fn is_turned(puzzle: &Puzzle) -> bool {
    let outlines: Vec<Vec<usize>> = puzzle.cages().iter().map(|it| it.cells().to_vec()).collect();
    outlines.iter().all(|it| outlines.contains(&moved(it, puzzle.side(), Symmetry::HalfTurn)))
}

fn with_symmetry(wishes: &Settings, symmetry: Symmetry) -> Settings {
    let mut wishes = wishes.clone();
    wishes.symmetry = symmetry;
    wishes
}

#[test]
fn the_default_is_a_half_turn() {
    let variants: [fn(&mut Settings); 3] =
        [|it| it.jigsaw = true, |it| it.greater_than = true, |it| it.givens = 7];
    let all = Difficulty::ALL.map(plain).into_iter().chain(variants.map(|it| settings(Easy, it)));
    for (side, wishes) in all.map(|it| (9, it)).chain([5, 6, 12].map(|side| (side, plain(Easy)))) {
        let made = series(&grid(side), &wishes, 2);
        assert!(made.iter().all(is_turned), "{wishes:?}");
        assert_eq!(made, series(&grid(side), &with_symmetry(&wishes, Symmetry::HalfTurn), 2));
    }
    let unturned = series(&grid(9), &with_symmetry(&plain(Easy), Symmetry::None), 5);
    assert!(!unturned.iter().any(is_turned));
}

#[test]
fn where_a_half_turn_is_ruled_out_the_default_is_none() {
    let swordfish = Settings::requiring(&[Technique::Swordfish]);
    for (side, wishes) in [(4, plain(Easy)), (9, swordfish)] {
        let unturned = series(&grid(side), &with_symmetry(&wishes, Symmetry::None), 1);
        assert_eq!(series(&grid(side), &wishes, 1), unturned, "{side}");
    }
}

fn is_within_three_trials(puzzle: &Puzzle) -> bool {
    let grade = Solver::new().grade(puzzle).unwrap();
    steps(&grade, Technique::Trial) <= 3 && steps(&grade, Technique::Search) == 0
}

#[test]
fn an_extreme_has_three_trials_and_no_search_unless_more_are_allowed() {
    let (mut solver, usual) = (Solver::new(), plain(Extreme));
    let made = series(&grid(9), &usual, 12);
    assert!(made.iter().all(is_within_three_trials));
    let drawn = random::with_sums(&made[0], |_, _| None);
    assert!(is_within_three_trials(&solver.fill(&drawn, &usual, 0).unwrap()));
    let hardened = solver.harden(&made[0], &usual, 0, 10_000).unwrap();
    assert!(is_within_three_trials(&hardened) && is_turned(&hardened));

    let hardened = solver.harden(&made[0], &unlimited(Extreme), 0, 3000).unwrap();
    assert!(!is_within_three_trials(&hardened));
    assert!(!series(&grid(9), &unlimited(Extreme), 12).iter().all(is_within_three_trials));
}

/// The puzzle without each one of its diagonals and rules, and without irregular regions.
fn each_less_a_rule(puzzle: &Puzzle) -> Vec<Puzzle> {
    let changed = |change: &dyn Fn(&mut Puzzle)| {
        let mut copy = puzzle.clone();
        change(&mut copy);
        copy
    };
    let fewer_diagonals: &[Diagonals] = match puzzle.diagonals() {
        Diagonals::Both => &[Diagonals::Main, Diagonals::Anti],
        Diagonals::None => &[],
        _ => &[Diagonals::None],
    };
    let columns = Vec::from_iter((0..puzzle.cell_count()).map(|cell| cell % puzzle.side()));
    let is_jigsaw = matches!(puzzle.boxes(), Boxes::Irregular(_));
    (fewer_diagonals.iter().map(|&rest| changed(&|it| it.set_diagonals(rest))))
        .chain((0..puzzle.rules().len()).map(|at| changed(&|it| drop(it.remove_rule(at)))))
        .chain(is_jigsaw.then(|| changed(&|it| it.set_regions(&columns).unwrap())))
        .collect()
}

fn stating(side: usize, diagonals: Diagonals, rules: &[Rule]) -> Puzzle {
    let mut grid = grid(side);
    grid.set_diagonals(diagonals);
    rules.iter().for_each(|rule| grid.add_rule(rule.clone()).unwrap());
    grid
}

#[test]
fn a_puzzle_needs_every_rule_that_it_states() {
    use Diagonals::{Both, Main, None};
    let whole = |kind| Rule::new(kind, []);
    let centres = Rule::new(House, [10, 13, 16, 37, 40, 43, 64, 67, 70]);
    let jigsaw = settings(Easy, |it| it.jigsaw = true);
    for (grid, wishes) in [
        (stating(9, Both, &[]), plain(Easy)),
        (stating(9, Both, &[]), Settings::beginner(&grid(9))),
        (stating(9, Both, &[]), settings(Medium, |it| it.greater_than = true)),
        (stating(4, Main, &[]), plain(Easy)),
        (stating(6, Main, &[]), jigsaw.clone()),
        (grid(9), jigsaw),
        (stating(9, Main, &[whole(AntiKing)]), plain(Easy)),
        (stating(9, None, &[whole(AntiKnight)]), plain(Easy)),
        (stating(9, None, &[whole(Windoku)]), plain(Easy)),
        (stating(9, None, &[whole(DisjointGroups)]), plain(Easy)),
        (stating(9, None, &[centres]), plain(Easy)),
    ] {
        for less in series(&grid, &wishes, 5).iter().flat_map(each_less_a_rule) {
            let verdict = Solver::new().solve_unique(&less);
            let Ok(Verdict::Multiple(one, other)) = verdict else { panic!("{wishes:?}: {less:?}") };
            assert!(one != other && [one, other].iter().all(|it| oracle::is_solution(&less, it)));
        }
    }
}

#[test]
fn a_rule_that_is_not_needed_is_named_unless_it_follows_from_the_rest() {
    let nearly_full = settings(Easy, |it| it.givens = 15);
    let made = Solver::new().generate(&stating(4, Diagonals::Main, &[]), &nearly_full, 0, 0);
    assert!(matches!(made, Err(Error::Unattainable(text)) if text.contains("its main diagonal")));
    checked(&stating(6, Diagonals::None, &[Rule::new(House, 0..6)]), &plain(Easy), 0);
    // On a 4x4 each diagonal follows from the other, but they are needed together.
    for mut puzzle in series(&stating(4, Diagonals::Both, &[]), &plain(Easy), 20) {
        puzzle.set_diagonals(Diagonals::None);
        assert_eq!(oracle::solutions(&puzzle, 2).len(), 2);
    }
}

#[test]
fn every_technique_of_a_plain_killer_can_be_required_alone() {
    let (mut solver, mut met) = (Solver::new(), 0);
    for &technique in Technique::ALL {
        match solver.generate(&grid(9), &Settings::requiring(&[technique]), 7, 0) {
            Ok(puzzle) => {
                let grade = solver.grade(&puzzle).unwrap();
                assert!(steps(&grade, technique) > 0, "{technique}");
                let is_last_resort = [Technique::Trial, Technique::Search].contains(&technique);
                assert_eq!(grade.needs_trial, is_last_resort, "{technique}");
                met += 1;
            }
            Err(error) => assert!(matches!(error, Error::BadArgument(_)), "{technique}: {error}"),
        }
    }
    assert_eq!(met, 28);
}

#[test]
fn a_wider_range_of_scores_does_as_well_as_a_narrow_one() {
    for technique in [Technique::CageSplit, Technique::CommonPeer, Technique::Chain] {
        for range in [62..=99, 40..=99, 0..=99, 0..=150, 0..=200] {
            let wishes =
                settings(Easy, |it| (it.scores, it.required) = (Some(range), vec![technique]));
            let grade = &grades(9, &wishes, 1)[0];
            assert!(steps(grade, technique) > 0 && grade.score <= 99.0, "{grade:?}");
        }
    }
}

#[test]
fn techniques_that_need_boxes_are_refused_on_a_grid_without_them() {
    for technique in [Technique::Pointing, Technique::Claiming] {
        let wishes = settings(Medium, |it| it.required = vec![technique]);
        let made = Solver::new().generate(&grid(5), &wishes, 0, 0);
        assert!(matches!(made, Err(Error::BadArgument(text)) if text.ends_with("has no boxes")));
    }
}
