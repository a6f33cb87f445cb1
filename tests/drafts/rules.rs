//! Drafts with further rules.

use super::*;
use crate::support::oracle_rules::{self, is_sign};
use crate::support::random_rules;
use killer::Rule;
use killer::RuleKind::*;

fn greater_than(side: usize, index: u64) -> Puzzle {
    let mut settings = wanting(Medium);
    settings.greater_than = true;
    Solver::new().generate(&Puzzle::with_side(side).unwrap(), &settings, 1, index).unwrap()
}

fn cages_of(puzzle: &Puzzle, sign: &Rule) -> Vec<usize> {
    sign.cells().iter().map(|&cell| oracle_rules::cage_at(puzzle, cell).unwrap()).collect()
}

/// A unique 6x6 with random rules.
fn ruled(seed: u64) -> Puzzle {
    let mut rng = random::rng(seed);
    let (grid, _) = random_rules::grid(&mut rng, 6);
    let is_generated = grid.rules().iter().all(|rule| rule.kind() != NonConsecutive);
    let made = is_generated.then(|| Solver::new().generate(&grid, &wanting(Easy), seed, 0).ok());
    let mut puzzle = made.flatten().unwrap_or_else(|| super::made(6, Easy, seed));
    let solution = solution(&puzzle);
    random_rules::add(&mut rng, &mut puzzle, &solution);
    puzzle
}

/// The puzzle with its last rule replaced, and no stated solution.
fn with_last_rule(model: &Puzzle, rule: Rule) -> Puzzle {
    let mut draft = model.clone();
    draft.remove_rule(model.rules().len() - 1).unwrap();
    draft.add_rule(rule).unwrap();
    draft.description_mut().solution = None;
    draft
}

#[test]
fn a_fill_keeps_the_rules_and_gives_no_sum_beside_a_sign() {
    for model in (0..4).map(ruled).chain((0..2).map(|index| greater_than(6, index))) {
        let wanted = grade(&model);
        let layout = random::with_sums(&model, |_, _| None);
        let puzzle = Solver::new().fill(&layout, &wanting(wanted), 0).unwrap();
        assert_unique(&puzzle);
        assert_eq!((grade(&puzzle), puzzle.rules()), (wanted, model.rules()));
        let signs = model.rules().iter().filter(|rule| is_sign(rule));
        let signed: Vec<usize> = signs.flat_map(|sign| cages_of(&model, sign)).collect();
        for (index, cage) in puzzle.cages().iter().enumerate() {
            assert_eq!(cage.sum().is_none(), signed.contains(&index));
        }
    }
}

#[test]
fn a_cage_beside_a_sign_gets_a_sum_if_it_must() {
    let mut drawn = layout("aabb\ncddb\ncdee\nfffe");
    let mut settings = wanting(Easy);
    settings.greater_than = true;
    assert!(matches!(Solver::new().fill(&drawn, &settings, 0), Err(Error::BadArgument(_))));
    for cells in [[2, 1], [5, 4], [11, 7], [13, 9]] {
        drawn.add_rule(Rule::new(CageGreater, cells)).unwrap();
    }
    assert!(oracle::solutions(&drawn, 2).len() > 1);
    let puzzle = Solver::new().fill(&drawn, &settings, 0).unwrap();
    assert_unique(&puzzle);
    for spared in (0..6).filter(|&index| puzzle.cages()[index].sum().is_some()) {
        let less = random::with_sums(&puzzle, |index, sum| sum.filter(|_| index != spared));
        assert!(!Solver::new().grade(&less).is_ok_and(|it| it.difficulty == Easy));
    }
}

#[test]
fn repairs_are_unique_and_leave_each_sign_its_meaning() {
    let mut counts = [0; 2];
    for seed in 0..40 {
        let mut rng = random::rng(seed);
        let (mut draft, solution) = random_rules::puzzle(&mut rng, 4 + 2 * (seed as usize % 2));
        let kind = killer::RuleKind::ALL[seed as usize % killer::RuleKind::ALL.len()];
        if seed % 5 == 0 {
            draft = greater_than(6, seed);
            draft.remove_rule(0).unwrap();
        } else {
            random_rules::add_broken(&mut rng, &mut draft, &solution, kind);
        }
        let repair = Solver::new().repair(&draft, seed).unwrap();
        for suggestion in &repair.suggestions {
            let (puzzle, message) = (&suggestion.puzzle, &suggestion.message);
            assert_unique(puzzle);
            let changed = draft.rules().iter().filter(|it| !puzzle.rules().contains(it)).count();
            let of_others =
                ["add ", "give ", "move ", "take ", "split ", "change the sum", "change the given"];
            let names_a_rule = !of_others.iter().any(|start| message.starts_with(start));
            assert!(changed <= usize::from(names_a_rule), "{message}");
            for sign in puzzle.rules().iter().filter(|rule| is_sign(rule)) {
                assert_eq!(cages_of(puzzle, sign), cages_of(&draft, sign), "{message}");
                for cage in cages_of(&draft, sign) {
                    let (old, new) = (&draft.cages()[cage], &puzzle.cages()[cage]);
                    assert!(
                        old.cells() == new.cells()
                            || old.sum().is_some_and(|it| new.sum() == Some(it))
                    );
                }
            }
            counts[changed] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn a_mistaken_rule_is_put_right_and_is_removed_only_last() {
    let mut rng = random::rng(1);
    for (index, kind) in
        (0..).zip([CageGreater, CageEqual, LittleKiller, WhiteDot, Odd, WeightedSum])
    {
        let mut model = made(9, Easy, index);
        let solution = solution(&model);
        assert!((0..20).any(|_| random_rules::add_one(&mut rng, &mut model, &solution, kind)));
        let rule = &model.rules()[0];
        let cells = rule.cells().to_vec();
        let wrong = match kind {
            CageGreater | CageEqual => Rule::new(CageGreater, cells.into_iter().rev()),
            Odd => Rule::new(Even, cells),
            _ => rule.clone().with_value(rule.value().map_or(2, |value| value - 1)),
        };
        let repair = Solver::new().repair(&with_last_rule(&model, wrong), 0).unwrap();
        let suggestions = repair.suggestions;
        // Between 1 and 2, a black dot does as well as a white one.
        let best = if kind == WhiteDot { 2 } else { 1 };
        assert!(suggestions[..best].iter().any(|it| it.puzzle == model), "{kind}");
        assert!(suggestions.iter().map(|it| it.puzzle.rules().is_empty()).is_sorted());
    }
    let mut draft = made(6, Easy, 0);
    draft.add_rule(Rule::new(AntiKnight, [])).unwrap();
    let repair = Solver::new().repair(&draft, 0).unwrap();
    assert_eq!(repair.suggestions[0].message, "remove the anti-knight rule");
}

#[test]
fn a_reduction_lists_its_rules_and_keeps_those_of_the_grid() {
    let is_unique = |puzzle: &Puzzle| oracle::solutions(puzzle, 2).len() == 1;
    let mut removed_rules = 0;
    let models = (0..4).map(ruled).chain((0..2).map(|index| greater_than(6, index)));
    for (full, hardest) in models.zip([Hard, Extreme].into_iter().cycle()) {
        let mut settings = wanting(hardest);
        settings.symmetry = Symmetry::None;
        let reduction = Solver::new().reduce_with(&full, &settings, 0).unwrap();
        let (zero, removed) = (&reduction.puzzle, &reduction.removed);
        assert_unique(zero);
        let mut expected = full.clone();
        removed.rules.iter().rev().for_each(|&rule| drop(expected.remove_rule(rule)));
        let rules = expected.rules().to_vec();
        removed.cages.iter().rev().for_each(|&cage| drop(expected.remove_cage(cage)));
        assert_eq!((&expected, &rules[..]), (zero, zero.rules()));

        let has = |kind| full.rules().iter().any(|rule| rule.kind() == kind);
        for (index, rule) in full.rules().iter().enumerate() {
            let lists = [removed, &reduction.needed, &reduction.too_hard, &reduction.unproven];
            let is_redundant = reduction.redundant.rules.contains(&index);
            let listings = lists.iter().filter(|it| it.rules.contains(&index)).count();
            assert_eq!(listings, usize::from(is_redundant));
            let must_stay = match rule.kind() {
                Minimum | Maximum => continue,
                WhiteDot | BlackDot => has(AllWhiteDots) || has(AllBlackDots),
                X | V => has(AllXv),
                kind => kind == House || rule.cells().is_empty(),
            };
            let less = |puzzle: &Puzzle| {
                let mut less = puzzle.clone();
                less.remove_rule(puzzle.rules().iter().position(|it| it == rule).unwrap()).unwrap();
                less
            };
            assert_eq!(is_redundant, !must_stay && is_unique(&less(&full)));
            if is_redundant && !removed.rules.contains(&index) {
                assert_eq!(reduction.too_hard.rules.contains(&index), is_unique(&less(zero)));
            }
        }
        removed_rules += removed.rules.len();
    }
    assert!(removed_rules > 0);
}

#[test]
fn the_stated_solution_shows_a_rule_that_faces_the_wrong_way_in_an_ambiguous_draft() {
    let mut draft: Puzzle = "size: 4\n6: r1c1 r1c2 r1c3".parse().unwrap();
    let stated = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    draft.add_rule(Rule::new(Thermometer, vec![5, 4])).unwrap();
    draft.description_mut().solution = Some(stated.clone());
    let suggestions = Solver::new().repair(&draft, 0).unwrap().suggestions;
    assert!(!suggestions.is_empty());
    for suggestion in suggestions {
        assert_unique(&suggestion.puzzle);
        assert_eq!(solution(&suggestion.puzzle), stated);
        assert_eq!(suggestion.puzzle.rules(), [Rule::new(Thermometer, vec![4, 5])]);
    }
}
