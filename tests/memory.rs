//! What the library allocates.

use crate::allocator::{CALLS, LARGEST_ALLOWED, LIVE, PEAK};
use crate::support::{oracle, random, random_rules};
use killer::format::{self, Format};
use killer::logic::Extent;
use killer::{Cage, Error, ExactCover, Puzzle, Solutions, Solver};
use std::collections::HashSet;

/// The most bytes held at once by a puzzle and a solver that searches it for a while.
fn peak(puzzle: &Puzzle) -> isize {
    let before = LIVE.get();
    PEAK.set(before);
    let mut handle = Box::new((puzzle.clone(), Solver::new()));
    handle.1.limits_mut().guesses = Some(300);
    assert!(matches!(
        handle.1.count_solutions(&handle.0, u64::MAX),
        Ok(_) | Err(Error::Stopped(_))
    ));
    PEAK.get() - before
}

/// A 16x16 with the most digit sets that cages can have: each half of each row totals 68.
fn largest_cages() -> Puzzle {
    let mut puzzle = Puzzle::with_side(16).unwrap();
    (0..256).step_by(8).for_each(|first| puzzle.add_cage(Cage::new(first..first + 8, 68)).unwrap());
    puzzle
}

#[test]
fn a_9x9_takes_under_256_kib_and_a_16x16_under_16_mib() {
    let mut rng = random::rng(1);
    let mut most = peak(&Puzzle::new());
    for size in (2..=6).cycle().take(40) {
        let (mut puzzle, solution) = (Puzzle::new(), random::grid(&mut rng, 3, 3));
        random::cover_tightly(&mut rng, &mut puzzle, &solution, size..=size);
        most = most.max(peak(&puzzle));
    }
    let large = peak(&largest_cages());
    println!("peak bytes: {most} for a 9x9, {large} for a 16x16");
    assert!(most < 256 << 10 && large < 16 << 20);
}

#[test]
fn rules_keep_to_the_same_bounds() {
    let mut rng = random::rng(1);
    let usual = (0..100).map(|_| peak(&random_rules::puzzle(&mut rng, 9).0)).max().unwrap();
    let crowded = random_rules::LONG.map(|kind| {
        let mut puzzle = random_rules::crowded(&mut rng, kind);
        let bare = peak(&puzzle);
        largest_cages().cages().iter().for_each(|cage| puzzle.add_cage(cage.clone()).unwrap());
        bare.max(peak(&puzzle))
    });
    println!("peak bytes: {usual} for a 9x9, {crowded:?} for the most rules on a 16x16");
    assert!(usual < 256 << 10 && crowded.iter().all(|&bytes| bytes < 16 << 20));
}

#[test]
fn hints_and_grades_keep_to_the_bound_with_the_most_overlapping_cages() {
    let (mut rng, mut puzzle) = (random::rng(1), Puzzle::with_side(16).unwrap());
    let solution = random::grid(&mut rng, 4, 4);
    // The givens make it quick to solve. No cage has any, so each has hundreds of combinations.
    (0..64).for_each(|cell| puzzle.set_given(cell, solution[cell]).unwrap());
    for _ in 0..Puzzle::MAX_CAGES {
        let open = random::shuffled(&mut rng, 256).into_iter().filter(|&cell| cell >= 64);
        let mut used = HashSet::new();
        let cells: Vec<_> = open.filter(|&cell| used.insert(solution[cell])).take(8).collect();
        let sum = oracle::total(&cells, &solution);
        puzzle.add_cage(Cage::new(cells, sum).with_overlaps(true)).unwrap();
    }
    let (before, mut solver) = (LIVE.get(), Solver::new());
    PEAK.set(before);
    solver.grade(&puzzle).unwrap();
    for extent in [Extent::Placement, Extent::Walkthrough] {
        solver.hint(&puzzle, puzzle.givens(), None, extent).unwrap();
    }
    assert!(PEAK.get() - before < 16 << 20, "{} bytes", PEAK.get() - before);
}

#[test]
fn an_estimate_of_full_width_keeps_to_its_bounds() {
    let halves =
        random::with_cages(&largest_cages(), largest_cages().cages()[..2].to_vec()).unwrap();
    for (puzzle, bound) in [(Puzzle::new(), 512 << 10), (halves, 16 << 20)] {
        let (before, mut solver) = (LIVE.get(), Solver::new());
        PEAK.set(before);
        // This is past the count, and some descents into the sampling.
        solver.limits_mut().guesses = Some(70_000);
        assert!(matches!(solver.estimate_solutions(&puzzle, 4096, 1), Err(Error::Stopped(_))));
        assert!(PEAK.get() - before < bound, "{} bytes", PEAK.get() - before);
    }
}

/// Texts of half a megabyte in which each item is as short as it can be.
fn dense_texts() -> Vec<String> {
    let fill = |(head, item, foot): (&str, &str, &str)| {
        format!("{head}{}{foot}", item.repeat((1 << 19) / item.len()))
    };
    let wide_cage = format!("{{\"cells\":[{}0]}},", "0,".repeat(256));
    let keys: String = (0..50_000).map(|key| format!("\"{key}\":0,")).collect();
    let mut texts = [
        ("3x3::k:", "0:", ""),
        ("3x3k:", "_", ""),
        (".Cage~3", "~R1C1", ""),
        (".Shape~9x9", ".Cage~1", ""),
        (".", "~R1C1_1", ""),
        ("3:", " r1c1", ""),
        ("3: r1c1\n", "1:\n", ""),
        ("givens: ", "1", "\n3: r1c1"),
        ("regions:\n", "1\n", ""),
        ("aabb\n", "a\n", "a=1"),
        ("aabb\n", "a=1 ", ""),
        ("", "1,", ""),
        ("", "1\n", ""),
        ("", "<", ""),
        ("", "Word\n\n", "3: r1c1"),
        ("{\"cages\":[", "{\"cells\":[0]},", "0]}"),
        ("{\"cages\":[", &wide_cage, "0]}"),
        ("{\"cages\":[],\"regions\":[", "0,", "0]}"),
        ("{\"areas\":[", "0,", "0]}"),
        ("{\"grid\":[", "{},", "{}]}"),
        ("{\"grid\":[],\"cage\":[", "0,", "0]}"),
        ("{id:'a',ce:[[", ",", "]]}"),
        ("https://sudokuwiki.org/killersudoku.aspx?bd=", "1", ""),
    ]
    .map(fill)
    .to_vec();
    texts.push(format!("{{{keys}\"grid\":[]}}"));
    texts
}

#[test]
fn reading_takes_under_ten_times_the_size_of_the_text() {
    let mut largest = Puzzle::with_side(16).unwrap();
    let cage = Cage::new(0..256, 2176).with_repeats(true).with_overlaps(true);
    (0..Puzzle::MAX_CAGES).for_each(|_| largest.add_cage(cage.clone()).unwrap());
    let legal =
        [Format::Json, Format::Text, Format::Iss].map(|it| format::write(&largest, it).unwrap());
    for text in dense_texts().into_iter().chain(legal) {
        let before = LIVE.get();
        PEAK.set(before);
        drop(format::parse(&text));
        let times = (PEAK.get() - before) as f64 / text.len() as f64;
        println!("{times:.1} times for {:?}", &text[..30]);
        assert!(times < 10.0);
    }
}

#[test]
fn nothing_is_allocated_per_guess() {
    let (puzzle, mut solver) = (Puzzle::new(), Solver::new());
    let mut calls = |limit| {
        let before = CALLS.get();
        assert_eq!(solver.count_solutions(&puzzle, limit), Ok(limit));
        CALLS.get() - before
    };
    calls(20_000);
    assert_eq!(calls(20_000), calls(20));
}

/// A debug build allocates to check each solution against the rules, so this search meets none.
#[test]
fn rules_allocate_nothing_per_guess() {
    let (puzzle, mut solver) = (random_rules::long_search(), Solver::new());
    let [_, short, long] = [20_000, 10_000, 20_000].map(|guesses| {
        let before = CALLS.get();
        solver.limits_mut().guesses = Some(guesses);
        assert!(matches!(solver.solve(&puzzle), Err(Error::Stopped(_))));
        CALLS.get() - before
    });
    // One more restart may come in between.
    assert!(long < short + 500, "{short} allocations, and then {long}");
}

#[test]
fn stepping_takes_constant_memory() {
    let (mut solver, mut solutions) = (Solver::new(), Solutions::new(Puzzle::new()));
    let mut live_after = |steps| {
        for _ in 0..steps {
            assert!(solver.next_solution(&mut solutions).unwrap().is_some());
        }
        LIVE.get()
    };
    let early = live_after(100);
    assert!(live_after(20_000) < early + 1024);
}

#[test]
fn refused_memory_is_an_error_that_passes() {
    let (puzzle, mut solver) = (largest_cages(), Solver::new());
    let mut cover = ExactCover::new(1000, 0).unwrap();
    let option: Vec<usize> = (0..1000).collect();

    LARGEST_ALLOWED.set(1 << 20);
    let solved = solver.solve(&puzzle);
    let made = ExactCover::new(ExactCover::MAX_ITEMS, 0).map(drop);
    let added =
        std::iter::repeat_with(|| cover.add_option(&option)).take_while(Result::is_ok).count();
    let refused = cover.add_option(&option);
    LARGEST_ALLOWED.set(usize::MAX);

    assert_eq!([solved.map(drop), made, refused], [const { Err(Error::NoMemory) }; 3]);
    assert!(oracle::is_solution(&puzzle, &solver.solve(&puzzle).unwrap()));
    assert_eq!(cover.count_solutions(u64::MAX), Ok(added as u64));
}
