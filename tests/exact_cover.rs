//! The dancing links on their own, against known counts and brute force.

use crate::support::covers::{self, Problem};
use crate::support::random;
use killer::{Error, ExactCover, Stop};
use rand::RngExt;

#[test]
fn queens_have_their_known_counts() {
    let counts: Vec<u64> =
        (1..=10).map(|n| covers::queens(n).build().count_solutions(u64::MAX).unwrap()).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
}

#[test]
fn pentominoes_tile_3_by_20_in_eight_ways() {
    assert_eq!(covers::pentominoes(3, 20).build().count_solutions(u64::MAX), Ok(8));
}

fn covers_by_brute_force(problem: &Problem) -> Vec<Vec<usize>> {
    let count = problem.options.len();
    let subsets =
        (0..1 << count).map(|bits| (0..count).filter(|option| bits >> option & 1 != 0).collect());
    let is_cover = |chosen: &Vec<usize>| {
        let mut uses = vec![0; problem.primary + problem.secondary];
        chosen
            .iter()
            .flat_map(|&option| &problem.options[option])
            .for_each(|&item| uses[item] += 1);
        uses.iter()
            .enumerate()
            .all(|(item, &uses)| uses == 1 || uses == 0 && item >= problem.primary)
    };
    let mut covers: Vec<_> = subsets.filter(is_cover).collect();
    covers.sort();
    covers
}

#[test]
fn covers_equal_brute_force() {
    let mut rng = random::rng(1);
    for _ in 0..400 {
        let (primary, secondary) = (rng.random_range(0..6), rng.random_range(0..3));
        let option =
            |_| (0..primary + secondary).filter(|_| rng.random_bool(0.3)).collect::<Vec<_>>();
        let options = (0..12).map(option).filter(|items| items.iter().any(|&item| item < primary));
        let problem = Problem { primary, secondary, options: options.collect() };
        let (expected, mut cover) = (covers_by_brute_force(&problem), problem.build());
        let mut found = Vec::new();
        while let Some(next) = cover.next_solution().unwrap() {
            found.push(next);
            assert_eq!(cover.count_solutions(u64::MAX), Ok(expected.len() as u64));
        }
        assert_eq!(cover.solve().ok().as_ref(), found.first());
        found.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn options_can_be_added_after_solving() {
    let mut cover = ExactCover::new(2, 0).unwrap();
    cover.add_option(&[0]).unwrap();
    assert!(matches!(cover.solve(), Err(Error::NoSolution(_))));
    cover.add_option(&[1]).unwrap();
    assert_eq!(cover.next_solution(), Ok(Some(vec![0, 1])));
    cover.add_option(&[1, 0]).unwrap();
    assert_eq!(cover.count_solutions(9), Ok(2));
    assert_eq!(std::iter::from_fn(|| cover.next_solution().unwrap()).count(), 2);
}

#[test]
fn bad_options_are_named_and_change_nothing() {
    let mut cover = ExactCover::new(2, 1).unwrap();
    cover.add_option(&[0, 1]).unwrap();
    let mut message = |items: &[usize]| cover.add_option(items).unwrap_err().to_string();
    assert_eq!(message(&[0, 3]), "option 1: there is no item 3; the problem has 3, from 0");
    assert_eq!(message(&[1, 2, 1]), "option 1: item 1 is listed twice");
    assert_eq!(message(&[2]), "option 1: it has no primary item");
    assert_eq!(message(&[]), "option 1: it has no primary item");
    assert_eq!(cover.count_solutions(9), Ok(1));
    assert!(ExactCover::new(ExactCover::MAX_ITEMS, 1).is_err());
}

#[test]
fn a_stopped_step_carries_on() {
    let mut cover = covers::queens(8).build();
    cover.limits_mut().guesses = Some(1);
    assert_eq!(cover.count_solutions(u64::MAX), Err(Error::Stopped(Stop::GuessBudget)));
    let steps = std::iter::from_fn(|| cover.next_solution().transpose());
    let (found, stops): (Vec<_>, Vec<_>) = steps.partition(Result::is_ok);
    assert!(!stops.is_empty() && stops.iter().all(|stop| *stop == Err(Stop::GuessBudget.into())));
    assert_eq!(found.len(), 92);
    assert_eq!(found.iter().flatten().collect::<std::collections::BTreeSet<_>>().len(), 92);
}
