//! Reducing by settings: the symmetry that stays, hidden sums, and the limit on trials.

use super::*;
use killer::logic::Technique;

/// Where a movement takes a cell.
type Image = fn(usize) -> usize;

fn reduced(full: &Puzzle, hardest: Difficulty, change: impl FnOnce(&mut Settings)) -> Puzzle {
    let mut settings = wanting(hardest);
    change(&mut settings);
    let zero = Solver::new().reduce_with(full, &settings, 0).unwrap().puzzle;
    assert_unique(&zero);
    assert!(grade(&zero) <= hardest);
    zero
}

/// Whether the cages that have sums and the givens of a 6x6 are where `image` takes them.
fn is_kept_by(image: Image, puzzle: &Puzzle) -> bool {
    let summed = || puzzle.cages().iter().filter(|cage| cage.sum().is_some()).map(Cage::cells);
    let has_image =
        |cells: &[usize]| summed().any(|it| cells.iter().all(|&c| it.contains(&image(c))));
    let is_given = |cell: usize| puzzle.givens()[cell] != 0;
    summed().all(has_image) && (0..36).all(|cell| is_given(cell) == is_given(image(cell)))
}

fn symmetric(symmetry: Symmetry, index: u64) -> Puzzle {
    let mut settings = wanting(Easy);
    (settings.symmetry, settings.givens) = (symmetry, 4);
    Solver::new().generate(&Puzzle::with_side(6).unwrap(), &settings, 1, index).unwrap()
}

#[test]
fn a_reduction_keeps_the_symmetry_unless_it_is_told_not_to() {
    let kinds: [(Symmetry, Image); 3] = [
        (Symmetry::HalfTurn, |cell| 35 - cell),
        (Symmetry::Mirror, |cell| cell / 6 * 6 + 5 - cell % 6),
        (Symmetry::QuarterTurn, |cell| cell % 6 * 6 + 5 - cell / 6),
    ];
    for (symmetry, image) in kinds {
        let full = symmetric(symmetry, 0);
        let zero = reduced(&full, Hard, |_| {});
        assert!(zero.cages().len() < full.cages().len() && is_kept_by(image, &zero), "{symmetry}");
        assert!(!is_kept_by(image, &reduced(&full, Hard, |it| it.symmetry = Symmetry::None)));
    }
    let mut settings = wanting(Hard);
    settings.symmetry = Symmetry::Mirror;
    let error = Solver::new().reduce_with(&symmetric(Symmetry::None, 0), &settings, 0).unwrap_err();
    assert_eq!(error, Error::BadArgument("the cages have no mirror symmetry to keep".into()));
}

#[test]
fn hidden_sums_leave_their_outlines_and_signs() {
    let mut signed = wanting(Easy);
    signed.greater_than = true;
    let signed = Solver::new().generate(&Puzzle::with_side(6).unwrap(), &signed, 1, 0).unwrap();
    let sums = |puzzle: &Puzzle| puzzle.cages().iter().filter_map(Cage::sum).count();
    for full in [symmetric(Symmetry::HalfTurn, 1), signed] {
        let hidden = reduced(&full, Expert, |it| it.hide_sums = true);
        assert!(hidden.cages().iter().map(Cage::cells).eq(full.cages().iter().map(Cage::cells)));
        assert!(sums(&hidden) < sums(&full));
        assert!(!full.rules().is_empty() || is_kept_by(|cell| 35 - cell, &hidden));
        assert_eq!(hidden.rules().is_empty(), full.rules().is_empty());
    }
}

#[test]
fn a_reduction_keeps_to_the_limit_on_trials() {
    let trials = |puzzle: &Puzzle| -> usize {
        let used = Solver::new().grade(puzzle).unwrap().techniques.into_iter();
        let weight = |(technique, steps)| match technique {
            Technique::Trial => steps,
            Technique::Search => 100,
            _ => 0,
        };
        used.map(weight).sum()
    };
    let full = made(9, Expert, 0);
    assert!(trials(&reduced(&full, Extreme, |_| {})) <= 3);
    assert!(trials(&reduced(&full, Extreme, |it| it.max_trials = Some(9999))) > 3);
}

#[test]
fn the_generators_label_says_when_the_symmetry_is_gone() {
    let mut full = symmetric(Symmetry::HalfTurn, 0);
    let label = |symmetry| format!(r#"{{"generator":"killer 0.3.0","symmetry":"{symmetry}"}}"#);
    full.description_mut().meta = Some(label("half-turn"));
    for (wished, expected) in [(Symmetry::Auto, "half-turn"), (Symmetry::None, "none")] {
        let zero = reduced(&full, Hard, |it| it.symmetry = wished);
        assert_eq!(zero.description().meta, Some(label(expected)));
    }
}
