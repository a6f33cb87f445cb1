//! Grids with further rules, and Greater-Thans.

use super::*;
use killer::Rule;
use killer::RuleKind::{self, *};

fn under(side: usize, kinds: &[RuleKind]) -> Puzzle {
    let mut grid = grid(side);
    kinds.iter().for_each(|&kind| grid.add_rule(Rule::new(kind, [])).unwrap());
    grid
}

fn signed(difficulty: Difficulty, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = settings(difficulty, change);
    settings.greater_than = true;
    settings
}

fn sumless(puzzle: &Puzzle) -> usize {
    puzzle.cages().iter().filter(|cage| cage.sum().is_none()).count()
}

/// The number of signs, each of which must be needed and stand beside a cage with no sum.
fn needed_signs(puzzle: &Puzzle) -> usize {
    let has_sum = |cell: &usize| {
        puzzle.cages().iter().any(|it| it.cells().contains(cell) && it.sum().is_some())
    };
    let is_sign = |(_, rule): &(usize, &Rule)| crate::support::oracle_rules::is_sign(rule);
    let check = |&(index, sign): &(usize, &Rule)| {
        assert!(!sign.cells().iter().all(has_sum));
        let mut less = puzzle.clone();
        less.remove_rule(index).unwrap();
        let Ok(Verdict::Multiple(one, other)) = Solver::new().solve_unique(&less) else { panic!() };
        assert!(one != other && [one, other].iter().all(|it| oracle::is_solution(&less, it)));
    };
    assert!((30..=55).contains(&(100 * sumless(puzzle) / puzzle.cages().len())));
    puzzle.rules().iter().enumerate().filter(is_sign).inspect(check).count()
}

#[test]
fn the_rules_of_the_grid_are_kept() {
    let mut centres = grid(9);
    centres.add_rule(Rule::new(House, [10, 13, 16, 37, 40, 43, 64, 67, 70])).unwrap();
    let small = [Windoku, DisjointGroups, AntiKnight].map(|kind| under(4, &[kind]));
    let large = [Windoku, DisjointGroups, AntiKnight, AntiKing].map(|kind| under(9, &[kind]));
    for grid in small.iter().chain(&large).chain([&centres, &under(6, &[AntiKing])]) {
        assert_eq!(checked(grid, &Settings::for_grid(grid), 0).rules(), grid.rules());
    }
}

#[test]
fn a_jigsaw_keeps_the_rules_of_the_grid() {
    for kind in [Windoku, DisjointGroups, AntiKnight, AntiKing] {
        let (mut model, wishes) = (under(9, &[kind]), settings(Easy, |it| it.jigsaw = true));
        let puzzle = Solver::new().generate(&model, &wishes, 0, 0).unwrap();
        assert!(oracle::is_solution(&puzzle, solution(&puzzle)));
        assert_eq!(Solver::new().count_solutions(&puzzle, 2), Ok(1));
        assert_eq!(oracle::houses(&puzzle)[27..], oracle::houses(&model)[27..]);
        assert_ne!(puzzle.boxes(), model.boxes());
        let is_kept = puzzle.rules().contains(&model.remove_rule(0).unwrap());
        assert_eq!(is_kept, matches!(kind, AntiKnight | AntiKing));
    }
}

#[test]
fn hardening_keeps_the_rules_of_the_grid_and_refuses_signs() {
    let (grid, mut solver) = (under(6, &[AntiKing]), Solver::new());
    let hard = solver.harden(&checked(&grid, &plain(Easy), 0), &plain(Easy), 0, 3000).unwrap();
    check_form(&hard, &grid, &plain(Easy));
    assert_eq!(hard.rules(), grid.rules());
    let signs = checked(&super::grid(6), &signed(Medium, |_| {}), 0);
    let error = solver.harden(&signs, &plain(Easy), 0, 3000).unwrap_err();
    assert!(error.to_string().starts_with("rule 1 (cage_"), "{error}");
}

#[test]
fn signs_go_with_their_cages_and_other_clues_are_refused() {
    let old = checked(&grid(6), &signed(Medium, |_| {}), 0);
    assert_eq!(series(&old, &plain(Easy), 1), series(&grid(6), &plain(Easy), 1));
    for rule in [Rule::new(Odd, [3]), Rule::new(Renban, [0, 1]), Rule::new(NonConsecutive, [])] {
        let (mut model, name) = (under(9, &[AntiKing]), format!("rule 2 ({}", rule.kind()));
        model.add_rule(rule).unwrap();
        let made = Solver::new().generate(&model, &plain(Easy), 0, 0);
        assert!(matches!(made, Err(Error::Unsupported(cause)) if cause.starts_with(&name)));
    }
}

#[test]
fn rules_that_no_digits_fit_are_named() {
    for model in [under(4, &[AntiKing]), under(6, &[AntiKnight, AntiKing, DisjointGroups])] {
        assert!(oracle::solutions(&model, 1).is_empty());
        let made = Solver::new().generate(&model, &plain(Easy), 0, 0);
        assert!(matches!(made, Err(Error::NoSolution(cause)) if cause.contains("anti_king")));
    }
}

#[test]
fn a_greater_than_needs_each_of_its_signs() {
    let mut kinds = Vec::new();
    for (difficulty, &symmetry) in Difficulty::ALL.into_iter().cycle().zip(Symmetry::ALL) {
        let puzzle = checked(&grid(9), &signed(difficulty, |it| it.symmetry = symmetry), 0);
        assert!((3..=8).contains(&needed_signs(&puzzle)));
        kinds.extend(puzzle.rules().iter().map(Rule::kind));
    }
    let equal = kinds.iter().filter(|&&kind| kind == CageEqual).count();
    assert!((15..=50).contains(&(100 * equal / kinds.len())), "{kinds:?}");
}

#[test]
fn a_greater_than_comes_with_the_other_settings() {
    let mut crossed = grid(9);
    crossed.set_diagonals(Diagonals::Both);
    let mut beginner = Settings::beginner(&grid(9));
    beginner.greater_than = true;
    for (grid, wishes) in [
        (grid(4), signed(Easy, |_| {})),
        (grid(6), signed(Hard, |_| {})),
        (grid(7), signed(Medium, |_| {})),
        (grid(9), signed(Easy, |it| it.givens = 30)),
        (grid(9), signed(Hard, |it| it.required = vec![Technique::CombinedSums])),
        (grid(9), beginner),
        (crossed, signed(Medium, |_| {})),
        (under(6, &[AntiKnight]), signed(Easy, |_| {})),
    ] {
        let puzzle = checked(&grid, &wishes, 0);
        let grade = Solver::new().grade(&puzzle).unwrap();
        assert!(needed_signs(&puzzle) > 0);
        assert!(wishes.required.iter().all(|&it| steps(&grade, it) > 0));
        assert!(wishes.forbidden.iter().all(|&it| steps(&grade, it) == 0));
    }
    assert!(needed_signs(&series(&grid(6), &signed(Easy, |it| it.jigsaw = true), 1)[0]) > 0);
}

#[test]
fn wishes_about_signs_that_cannot_be_met_are_refused() {
    use Technique::{ClueSum, CombinedSums, RelatedCells};
    for (wishes, cause) in [
        (signed(Hard, |it| it.forbidden = vec![ClueSum, CombinedSums]), "both are forbidden"),
        (signed(Hard, |it| it.required = vec![RelatedCells]), "no clue that it applies to"),
        (settings(Hard, |it| it.required = vec![ClueSum]), "no clue that it applies to"),
    ] {
        let made = Solver::new().generate(&grid(9), &wishes, 0, 0);
        assert!(matches!(made, Err(Error::BadArgument(text)) if text.contains(cause)));
    }
}
