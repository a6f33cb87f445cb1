//! Generated puzzles, checked against the rules, brute force and the grader.

mod defaults;
mod rules;

use crate::support::{oracle, published, random};
use killer::format::{self, Format};
use killer::generate::{Settings, Symmetry};
use killer::logic::Difficulty::{self, *};
use killer::logic::{Grade, Technique};
use killer::{Cage, Diagonals, Error, Puzzle, Solver, Stop, Verdict};
use std::collections::BTreeSet;

/// Digests of puzzle 3 of seed 2024, for each of `Difficulty::ALL`. A change here changes users'
/// seeds, which only a new minor version may do. To refresh them, copy from the failure.
const PINNED: [u32; 5] = [1696125178, 1955517148, 3267739663, 3863539560, 4056786635];

fn settings(difficulty: Difficulty, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    settings.difficulty = difficulty;
    change(&mut settings);
    settings
}

fn plain(difficulty: Difficulty) -> Settings {
    settings(difficulty, |_| {})
}

fn unlimited(difficulty: Difficulty) -> Settings {
    settings(difficulty, |it| it.max_trials = Some(usize::MAX))
}

fn sized(difficulty: Difficulty, least: usize, most: usize, symmetry: Symmetry) -> Settings {
    settings(difficulty, |it| {
        (it.min_cage_size, it.max_cage_size, it.symmetry) = (least, most, symmetry)
    })
}

fn grid(side: usize) -> Puzzle {
    Puzzle::with_side(side).unwrap()
}

fn solution(puzzle: &Puzzle) -> &[u8] {
    puzzle.description().solution.as_ref().unwrap()
}

fn is_connected(cells: &[usize], side: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) <= 1;
    let grow = |reached: Vec<usize>, _| {
        cells.iter().copied().filter(|&a| reached.iter().any(|&b| touch(a, b))).collect()
    };
    cells.iter().fold(vec![cells[0]], grow) == cells
}

fn moved(cells: &[usize], side: usize, symmetry: Symmetry) -> Vec<usize> {
    let image = |&cell: &usize| match symmetry {
        Symmetry::HalfTurn => side * side - 1 - cell,
        Symmetry::QuarterTurn => (side - 1 - cell % side) * side + cell / side,
        Symmetry::Mirror => cell / side * side + side - 1 - cell % side,
        Symmetry::MirrorTopBottom => (side - 1 - cell / side) * side + cell % side,
        Symmetry::MirrorDiagonal => cell % side * side + cell / side,
        Symmetry::MirrorAntiDiagonal => side * side - 1 - (cell % side * side + cell / side),
        _ => cell,
    };
    cells.iter().map(image).collect::<BTreeSet<_>>().into_iter().collect()
}

fn given_cells(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.cell_count()).filter(|&cell| puzzle.givens()[cell] != 0).collect()
}

/// Every promise but the grade.
fn check_form(puzzle: &Puzzle, grid: &Puzzle, settings: &Settings) {
    let side = grid.side();
    assert_eq!(oracle::houses(puzzle), oracle::houses(grid));
    assert!(oracle::is_solution(puzzle, solution(puzzle)));
    assert_eq!(given_cells(puzzle).len(), settings.givens);
    let outlines: Vec<Vec<usize>> = puzzle.cages().iter().map(|it| it.cells().to_vec()).collect();
    let mut covered = outlines.concat();
    covered.sort_unstable();
    assert!(covered.into_iter().eq(0..side * side));
    for cells in &outlines {
        assert!((settings.min_cage_size..=settings.max_cage_size).contains(&cells.len()));
        assert!(is_connected(cells, side), "{cells:?}");
        assert!(cells.len() > 1 || puzzle.givens()[cells[0]] == 0);
        assert!(outlines.contains(&moved(cells, side, settings.symmetry)), "{cells:?}");
    }
    assert_eq!(Solver::new().solve_unique(puzzle), Ok(Verdict::Unique(solution(puzzle).into())));
    if side <= 6 {
        assert_eq!(oracle::solutions(puzzle, 2), [solution(puzzle)]);
    }
}

fn checked(grid: &Puzzle, settings: &Settings, seed: u64) -> Puzzle {
    let mut solver = Solver::new();
    let made = solver.generate(grid, settings, seed, 0);
    let puzzle = made.unwrap_or_else(|error| panic!("{settings:?}, seed {seed}: {error}"));
    check_form(&puzzle, grid, settings);
    let grade = solver.grade(&puzzle).unwrap();
    assert_eq!(grade.difficulty, settings.difficulty);
    assert_eq!(grade.needs_trial, settings.difficulty == Extreme);
    puzzle
}

fn series(grid: &Puzzle, settings: &Settings, count: u64) -> Vec<Puzzle> {
    let mut solver = Solver::new();
    (0..count).map(|index| solver.generate(grid, settings, 1, index).unwrap()).collect()
}

#[test]
fn every_difficulty_comes_with_every_symmetry() {
    for difficulty in Difficulty::ALL {
        for (&symmetry, seed) in Symmetry::ALL.iter().cycle().zip(0..8) {
            checked(&grid(9), &settings(difficulty, |it| it.symmetry = symmetry), seed);
        }
        checked(&grid(6), &plain(difficulty), 0);
    }
}

#[test]
fn every_side_comes_with_every_symmetry() {
    for side in 4..=12 {
        for &symmetry in Symmetry::ALL {
            // A diagonal mirror forces large cages, with which these sides are not easy unaided.
            let is_hard_pressed = [4, 11].contains(&side) && symmetry.name().contains("diagonal");
            let givens = if is_hard_pressed { side * side / 4 } else { 0 };
            checked(
                &grid(side),
                &settings(Easy, |it| (it.symmetry, it.givens) = (symmetry, givens)),
                side as u64,
            );
        }
    }
    checked(&grid(16), &plain(Medium), 0);
}

#[test]
fn the_houses_come_from_the_grid_and_nothing_else_does() {
    let mut rng = random::rng(7);
    for seed in 0..30 {
        let (mut grid, _) = random::rules(&mut rng, 5 + seed as usize % 4);
        let puzzle = checked(&grid, &plain(Easy), seed);
        grid.add_cage(Cage::new([0, 1], 3)).unwrap();
        grid.set_given(2, 1).unwrap();
        grid.description_mut().title = Some("Old".into());
        assert_eq!(Solver::new().generate(&grid, &plain(Easy), seed, 0), Ok(puzzle));
    }
    let mut killer_x = grid(9);
    killer_x.set_diagonals(Diagonals::Both);
    checked(&killer_x, &plain(Hard), 0);
}

#[test]
fn cages_keep_to_their_limits() {
    let cases =
        [(9, 1, 1), (9, 1, 4), (9, 2, 3), (9, 3, 3), (9, 3, 5), (8, 2, 2), (6, 2, usize::MAX)];
    for (side, least, most) in cases {
        let difficulty = if least == 3 { Hard } else { Easy };
        for symmetry in [Symmetry::None, Symmetry::HalfTurn, Symmetry::Mirror] {
            checked(&grid(side), &sized(difficulty, least, most, symmetry), 0);
        }
    }
    checked(&grid(9), &sized(Expert, 4, 6, Symmetry::None), 0);
    checked(&grid(9), &sized(Medium, 1, 4, Symmetry::QuarterTurn), 0);
}

#[test]
fn givens_are_exact_and_share_the_symmetry() {
    for (givens, symmetry) in
        [(4, Symmetry::HalfTurn), (7, Symmetry::HalfTurn), (13, Symmetry::QuarterTurn)]
    {
        let wishes = settings(Easy, |it| (it.givens, it.symmetry) = (givens, symmetry));
        for seed in 0..5 {
            let cells = given_cells(&checked(&grid(9), &wishes, seed));
            assert_eq!(moved(&cells, 9, symmetry), cells);
        }
    }
    checked(
        &grid(6),
        &settings(Easy, |it| (it.givens, it.symmetry) = (35, Symmetry::QuarterTurn)),
        0,
    );
    checked(&grid(9), &settings(Hard, |it| it.givens = 15), 0);
    for seed in 0..20 {
        checked(&grid(6), &settings(Easy, |it| (it.givens, it.min_cage_size) = (12, 1)), seed);
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_index_alone() {
    let (grid, wishes) = (grid(9), plain(Extreme));
    let batch = series(&grid, &wishes, 4);
    for (index, threads) in [(3, 1), (1, 4)] {
        let mut solver = Solver::new();
        solver.set_threads(threads).unwrap();
        assert_eq!(solver.generate(&grid, &wishes, 1, index as u64).unwrap(), batch[index]);
    }
    let next_seed = Solver::new().generate(&grid, &wishes, 2, 0).unwrap();
    let distinct: BTreeSet<&[u8]> = batch.iter().chain([&next_seed]).map(solution).collect();
    assert_eq!(distinct.len(), 5);
}

#[test]
fn seeds_give_the_pinned_puzzles() {
    let digest = |difficulty| {
        let puzzle = Solver::new().generate(&grid(9), &plain(difficulty), 2024, 3).unwrap();
        let text = format::write(&puzzle, Format::Json).unwrap();
        text.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(Difficulty::ALL.map(digest), PINNED);
}

#[test]
fn solutions_are_not_one_pattern_shuffled() {
    let small = series(&grid(4), &settings(Easy, |it| it.givens = 15), 1152);
    assert_eq!(small.iter().map(solution).collect::<BTreeSet<_>>().len(), 288);

    // No shuffle of digits, lines or bands changes the number of rectangles with just two digits.
    let rectangles = |puzzle: &Puzzle| {
        let at = |row: usize, col: usize| solution(puzzle)[row * 9 + col];
        let crossed = |&(a, b): &(usize, usize)| {
            a / 9 < b / 9
                && a % 9 < b % 9
                && at(a / 9, a % 9) == at(b / 9, b % 9)
                && at(a / 9, b % 9) == at(b / 9, a % 9)
        };
        (0..81).flat_map(|a| (0..81).map(move |b| (a, b))).filter(crossed).count()
    };
    let kinds: BTreeSet<usize> =
        series(&grid(9), &plain(Easy), 50).iter().map(rectangles).collect();
    assert!(kinds.len() >= 8, "{kinds:?}");
}

#[test]
fn every_setting_changes_the_solutions() {
    let changes: [fn(&mut Settings); 9] = [
        |it| it.symmetry = Symmetry::Mirror,
        |it| it.min_cage_size = 1,
        |it| it.max_cage_size = 5,
        |it| it.givens = 3,
        |it| it.scores = Some(20..=32),
        |it| it.required = vec![Technique::CageSum],
        |it| it.forbidden = vec![Technique::Trial],
        |it| it.max_trials = Some(0),
        |it| it.jigsaw = true,
    ];
    let all = Difficulty::ALL.map(plain).into_iter().chain(changes.map(|it| settings(Easy, it)));
    let puzzles: Vec<Puzzle> = all.flat_map(|wishes| series(&grid(9), &wishes, 2)).collect();
    assert_eq!(puzzles.iter().map(solution).collect::<BTreeSet<_>>().len(), puzzles.len());
}

fn fingerprint_count(puzzles: &[Puzzle]) -> usize {
    BTreeSet::from_iter(puzzles.iter().map(Puzzle::fingerprint)).len()
}

#[test]
fn a_run_of_5x5s_has_no_repeat() {
    for difficulty in [Easy, Medium] {
        assert_eq!(fingerprint_count(&series(&grid(5), &plain(difficulty), 257)), 257);
    }
}

#[test]
fn a_run_of_4x4s_has_no_repeat() {
    let mut crossed = grid(4);
    crossed.set_diagonals(Diagonals::Both);
    for (grid, symmetry, count, before_copies) in [
        (grid(4), Symmetry::None, 600, 400),
        (crossed, Symmetry::None, 300, 200),
        (grid(4), Symmetry::HalfTurn, 100, 24),
        (grid(4), Symmetry::Mirror, 100, 40),
    ] {
        let settings = settings(Easy, |it| it.symmetry = symmetry);
        let run = series(&grid, &settings, count);
        run.iter().for_each(|puzzle| check_form(puzzle, &grid, &settings));
        let cages = |puzzle: &Puzzle| {
            BTreeSet::from_iter(puzzle.cages().iter().map(|it| (it.cells().to_vec(), it.sum())))
        };
        assert_eq!(BTreeSet::from_iter(run.iter().map(cages)).len(), run.len(), "{symmetry}");
        assert_eq!(fingerprint_count(&run[..before_copies]), before_copies, "{symmetry}");
    }
    // A quarter turn leaves too few to go round, and that is no failure.
    let few = settings(Easy, |it| it.symmetry = Symmetry::QuarterTurn);
    check_form(&Solver::new().generate(&grid(4), &few, 1, u64::MAX).unwrap(), &grid(4), &few);
}

#[test]
fn a_large_grid_can_be_extreme() {
    for seed in 0..4 {
        checked(&grid(13), &unlimited(Extreme), seed);
    }
    checked(&grid(12), &plain(Extreme), 0);
}

fn grades(side: usize, settings: &Settings, count: u64) -> Vec<Grade> {
    let graded = |puzzle: &Puzzle| {
        check_form(puzzle, &grid(side), settings);
        Solver::new().grade(puzzle).unwrap()
    };
    series(&grid(side), settings, count).iter().map(graded).collect()
}

fn steps(grade: &Grade, technique: Technique) -> usize {
    grade.techniques.iter().find(|(used, _)| *used == technique).map_or(0, |&(_, steps)| steps)
}

#[test]
fn scores_spread_over_their_band_or_keep_to_a_range() {
    for (difficulty, middle) in [(Medium, 40.0), (Hard, 54.5)] {
        let high = grades(9, &plain(difficulty), 60).iter().filter(|it| it.score > middle).count();
        assert!((18..=42).contains(&high), "{difficulty}: {high}");
    }
    for range in [24..=26, 45..=49, 70..=75] {
        let within = f64::from(*range.start())..=f64::from(*range.end());
        let made = grades(9, &settings(Easy, |it| it.scores = Some(range)), 4);
        assert!(made.iter().all(|grade| within.contains(&grade.score)), "{made:?}");
    }
}

#[test]
fn techniques_are_required_forbidden_and_capped() {
    let (wanted, unwanted) = (Technique::HiddenSubset, Technique::NakedSubset);
    let wishes = settings(Hard, |it| (it.required, it.forbidden) = (vec![wanted], vec![unwanted]));
    for grade in grades(9, &wishes, 3) {
        assert!(
            grade.difficulty == Hard && steps(&grade, wanted) > 0 && steps(&grade, unwanted) == 0
        );
    }
    for grade in grades(9, &settings(Extreme, |it| it.max_trials = Some(1)), 4) {
        assert_eq!(steps(&grade, Technique::Trial) + steps(&grade, Technique::Search), 1);
    }
}

#[test]
fn a_beginner_needs_only_singles_and_cage_sums() {
    use Technique::{CageSum, HiddenSingle, LastCell, NakedSingle};
    for side in [4, 6, 9, 12] {
        let wishes = Settings::beginner(&grid(side));
        assert!(wishes.givens > 0);
        for (used, _) in grades(side, &wishes, 5).into_iter().flat_map(|grade| grade.techniques) {
            assert!([CageSum, HiddenSingle, LastCell, NakedSingle].contains(&used), "{used}");
        }
    }
}

#[test]
fn each_jigsaw_has_connected_regions_of_its_own() {
    let wishes = settings(Easy, |it| it.jigsaw = true);
    for side in [4, 5, 6, 9, 12] {
        let made = series(&grid(side), &wishes, 4);
        for puzzle in &made {
            check_form(puzzle, puzzle, &wishes);
            assert_ne!(puzzle.boxes(), grid(side).boxes());
            let region =
                |it| Vec::from_iter((0..side * side).filter(|&c| puzzle.box_of(c) == Some(it)));
            assert!((0..side).all(|it| is_connected(&region(it), side)));
        }
        assert!(made.iter().any(|puzzle| puzzle.boxes() != made[0].boxes()));
    }
}

#[test]
fn a_jigsaw_of_prime_side_can_have_any_diagonals() {
    let wishes = settings(Easy, |it| it.jigsaw = true);
    use Diagonals::{Anti, Both, Main};
    for (side, diagonals) in [(5, Both), (5, Main), (5, Anti), (7, Both)] {
        let mut model = grid(side);
        model.set_diagonals(diagonals);
        let puzzle = Solver::new().generate(&model, &wishes, 1, 0).unwrap();
        assert_eq!(puzzle.diagonals(), model.diagonals());
        check_form(&puzzle, &puzzle, &wishes);
    }
}

#[test]
fn no_easy_layout_is_nearly_all_dominoes() {
    // Under a half turn they come two at a time.
    for (symmetry, most) in [(Symmetry::None, 0.75), (Symmetry::HalfTurn, 0.85)] {
        for puzzle in series(&grid(9), &settings(Easy, |it| it.symmetry = symmetry), 300) {
            assert!(size_shares(&[puzzle])[0] < most);
        }
    }
}

/// The share of cages with 2, 3, 4 and more cells.
fn size_shares(puzzles: &[Puzzle]) -> [f64; 4] {
    let sizes: Vec<usize> =
        puzzles.iter().flat_map(Puzzle::cages).map(|it| it.cells().len()).collect();
    [2, 3, 4, 5].map(|size| {
        sizes.iter().filter(|&&it| it.min(5) == size).count() as f64 / sizes.len() as f64
    })
}

#[test]
fn cage_sizes_are_spread_like_published_ones_of_the_same_grade() {
    let shares = [Easy, Medium, Hard, Expert].map(|difficulty| {
        let ours = size_shares(&series(&grid(9), &plain(difficulty), 40));
        assert!((0.4..0.67).contains(&ours[0]), "{difficulty}: {ours:?}");
        (difficulty, ours)
    });
    let Some(daily) = published::sets(&["daily"]) else { return };
    let mut solver = Solver::new();
    for (difficulty, ours) in shares {
        let is_alike = |it: &&Puzzle| solver.grade(it).unwrap().difficulty == difficulty;
        let alike: Vec<Puzzle> = daily.iter().filter(is_alike).cloned().collect();
        let theirs = size_shares(&alike);
        println!("{difficulty}: {ours:.2?} beside {theirs:.2?} in {} puzzles", alike.len());
        assert!(ours.iter().zip(theirs).all(|(ours, theirs)| (ours - theirs).abs() < 0.1));
    }
}

#[test]
fn impossible_settings_are_refused_at_once_with_the_reason() {
    let cases = [
        (9, sized(Easy, 0, 4, Symmetry::None), "at least one cell"),
        (9, sized(Easy, 5, 4, Symmetry::None), "5, is above the largest, 4"),
        (6, sized(Easy, 7, 9, Symmetry::None), "there are only 6"),
        (9, sized(Easy, 2, 2, Symmetry::None), "cannot add up to the 81 cells"),
        (9, sized(Easy, 2, 4, Symmetry::QuarterTurn), "centre needs 1, 5, 9"),
        (6, sized(Easy, 2, 2, Symmetry::QuarterTurn), "sets of 4"),
        (9, settings(Easy, |it| it.givens = 81), "nothing to solve"),
        (9, sized(Easy, 2, 3, Symmetry::MirrorDiagonal), "mirror-diagonal symmetry"),
        (9, settings(Easy, |it| it.scores = Some(300..=400)), "scores run from 0 to 200"),
        (9, settings(Easy, |it| it.required = vec![Technique::Trial]), "at least extreme"),
        (9, settings(Extreme, |it| it.max_trials = Some(0)), "needs a trial"),
    ];
    let mut solver = Solver::new();
    for (side, settings, reason) in cases {
        let error = solver.generate(&grid(side), &settings, 0, 0).unwrap_err();
        assert!(matches!(&error, Error::BadArgument(text) if text.contains(reason)), "{error}");
        assert_eq!(solver.stats().guesses, 0);
    }
}

#[test]
fn settings_that_cannot_be_met_end_by_themselves() {
    let cases = [
        (plain(Extreme), "hardest found was easy"),
        (sized(Easy, 4, 4, Symmetry::None), "more givens"),
    ];
    for (settings, advice) in cases {
        let error = Solver::new().generate(&grid(4), &settings, 0, 0).unwrap_err();
        assert!(matches!(&error, Error::Unattainable(text) if text.contains(advice)), "{error}");
    }
}

#[test]
fn houses_that_cannot_be_filled_have_no_solution() {
    // Region 0 makes r2c1 equal to r1c1, which is in its column.
    let mut grid = grid(4);
    grid.set_regions(&[1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]).unwrap();
    assert!(oracle::solutions(&grid, 1).is_empty());
    let made = Solver::new().generate(&grid, &plain(Easy), 0, 0);
    assert!(matches!(made, Err(Error::NoSolution(_))), "{made:?}");
}

#[test]
fn a_budget_stops_it_and_never_changes_the_puzzle() {
    let (grid, wishes, mut solver) = (grid(6), plain(Extreme), Solver::new());
    let puzzle = solver.generate(&grid, &wishes, 5, 0).unwrap();
    let needed = solver.stats().guesses;
    for budget in (0..needed).step_by(1 + needed as usize / 20).chain([needed - 1]) {
        solver.limits_mut().guesses = Some(budget);
        assert_eq!(solver.generate(&grid, &wishes, 5, 0), Err(Stop::GuessBudget.into()));
    }
    solver.limits_mut().guesses = Some(needed);
    assert_eq!(solver.generate(&grid, &wishes, 5, 0), Ok(puzzle));
}

#[test]
fn it_runs_on_a_small_stack() {
    let work = || {
        let puzzle = Solver::new().generate(&grid(16), &plain(Easy), 0, 0).unwrap();
        Solver::new().harden(&puzzle, &plain(Easy), 0, 200).unwrap()
    };
    let thread = std::thread::Builder::new().stack_size(64 * 1024).spawn(work).unwrap();
    check_form(&thread.join().unwrap(), &grid(16), &plain(Easy));
}

fn guesses(puzzle: &Puzzle) -> u64 {
    let mut solver = Solver::new();
    solver.solve_unique(puzzle).unwrap();
    solver.stats().guesses
}

#[test]
fn hardening_raises_the_guesses_and_keeps_the_rest() {
    let mut wishes = sized(Medium, 2, 6, Symmetry::HalfTurn);
    (wishes.givens, wishes.max_trials) = (2, Some(usize::MAX));
    let (start, mut solver) = (checked(&grid(9), &wishes, 0), Solver::new());
    let hard = solver.harden(&start, &wishes, 1, 20_000).unwrap();
    check_form(&hard, &start, &wishes);
    assert_eq!((solution(&hard), hard.givens()), (solution(&start), start.givens()));
    assert!(guesses(&hard) > guesses(&start) + 20, "{}", guesses(&hard));
    assert_eq!(solver.harden(&start, &wishes, 1, 0), Ok(start.clone()));

    // A limit ends it as its effort would, whatever the threads.
    solver.set_threads(3).unwrap();
    solver.limits_mut().guesses = Some(guesses(&start) + 20_000);
    assert_eq!(solver.harden(&start, &wishes, 1, u64::MAX), Ok(hard.clone()));
    solver.limits_mut().guesses = Some(0);
    assert_eq!(solver.harden(&hard, &wishes, 1, 100), Err(Stop::GuessBudget.into()));
}

#[test]
fn hardening_names_what_it_cannot_work_on() {
    let harden = |text: &str, symmetry| {
        let puzzle = format::parse(format!(r#"{{"size":4,"cages":[{text}]}}"#)).unwrap();
        Solver::new().harden(&puzzle, &sized(Easy, 2, 4, symmetry), 0, 100).unwrap_err().to_string()
    };
    let rows = [0, 4, 8, 12]
        .map(|at| format!(r#"{{"sum":10,"cells":{:?}}}"#, [at, at + 1, at + 2, at + 3]));
    assert!(harden(&rows[0], Symmetry::None).starts_with("r2c1 is in no cage"));
    assert!(
        harden(r#"{"sum":null,"cells":[0,1]}"#, Symmetry::None)
            .starts_with("cage 1 (r1c1, r1c2): only")
    );
    assert!(
        harden(&rows.join(","), Symmetry::QuarterTurn)
            .ends_with("breaks the quarter-turn symmetry")
    );
    assert_eq!(harden(&rows.join(","), Symmetry::Mirror), Error::MultipleSolutions.to_string());
}

#[test]
fn the_benchmark_puzzles_carry_their_solutions() {
    let sets = [
        include_str!("../benches/puzzles/ordinary.jsonl"),
        include_str!("../benches/puzzles/hard.jsonl"),
    ];
    for line in sets.iter().flat_map(|set| set.lines()) {
        let puzzle = format::parse(line).unwrap();
        assert!(oracle::is_solution(&puzzle, solution(&puzzle)));
    }
}

#[cfg(feature = "cli")]
mod command {
    use super::*;

    /// The exit code, output and complaints of `killer generate`.
    fn run(arguments: &str) -> (i32, String, String) {
        let words: Vec<_> = ["generate"].into_iter().chain(arguments.split_whitespace()).collect();
        let run = crate::command::run(&words);
        (run.code, run.out, run.err)
    }

    fn printed(arguments: &str) -> String {
        let (code, out, err) = run(arguments);
        assert_eq!((code, err.as_str()), (0, ""));
        out
    }

    #[test]
    fn a_batch_is_the_same_in_parts_and_on_any_threads() {
        let whole = printed("--seed 1 --count 7 --threads 1");
        assert_eq!(printed("--seed 1 --count 7 --threads 3"), whole);
        assert_eq!(printed("--seed 1 --count 4") + &printed("--seed 1 --index 4 --count 3"), whole);
        assert_eq!(printed("--count 0"), "");
        assert_eq!(whole.lines().count(), 7);
        for (line, puzzle) in whole.lines().zip(series(&grid(9), &plain(Medium), 7)) {
            let read = format::parse(line).unwrap();
            assert_eq!((read.cages(), solution(&read)), (puzzle.cages(), solution(&puzzle)));
        }
    }

    #[test]
    fn a_picked_seed_is_recorded_in_every_format() {
        for format in Format::ALL {
            let (_, out, err) = run(&format!("--to {format}"));
            let seed = match err.strip_prefix("killer: the seed is ") {
                Some(seed) => seed.into(),
                None => published::meta(&format::parse(&out).unwrap(), "seed").to_string(),
            };
            assert_eq!(printed(&format!("--to {format} --seed {seed}")), out);
        }
    }

    #[test]
    fn the_options_reach_the_generator() {
        let text = printed(
            "--seed 1 --box 3x2 --diagonals main --difficulty easy --symmetry mirror \
             --min-cage-size 3 --max-cage-size 4 --givens 5",
        );
        let mut model = Puzzle::with_boxes(3, 2).unwrap();
        model.set_diagonals(Diagonals::Main);
        let mut wishes = sized(Easy, 3, 4, Symmetry::Mirror);
        wishes.givens = 5;
        check_form(&format::parse(&text).unwrap(), &model, &wishes);

        let hardened =
            printed(&format!("--seed 1 --harden 2000 --grid {text}").replace("killer ", ""));
        check_form(&format::parse(hardened).unwrap(), &model, &plain(Easy));
        check_form(&format::parse(printed("--seed 1 --size 4")).unwrap(), &grid(4), &plain(Easy));
    }

    #[test]
    fn the_recorded_difficulty_is_the_one_that_the_puzzle_has() {
        for options in ["--difficulty easy --harden 3000", "--score 50-52", "--beginner --jigsaw"] {
            let puzzle = format::parse(printed(&format!("--seed 1 {options}"))).unwrap();
            let grade = Solver::new().grade(&puzzle).unwrap().difficulty;
            assert_eq!(published::meta(&puzzle, "difficulty"), grade.name());
            assert_eq!(grade == Easy, options.contains("beginner"));
        }
    }

    #[test]
    fn meta_has_the_symmetry_and_the_grade_that_were_found() {
        for (options, symmetry, grade) in [
            ("", "half-turn", "medium"),
            ("--symmetry none", "none", "medium"),
            ("--size 4", "none", "easy"),
            ("--require cage-split", "half-turn", "expert"),
            ("--require cage-sum --difficulty hard", "half-turn", "hard"),
        ] {
            let puzzle = format::parse(printed(&format!("--seed 1 {options}"))).unwrap();
            assert_eq!(published::meta(&puzzle, "symmetry"), symmetry);
            assert_eq!(published::meta(&puzzle, "difficulty"), grade);
        }
    }

    #[test]
    fn failures_have_a_status_and_a_reason() {
        for (arguments, status, reason, lines) in [
            ("--max-cage-size 2 --count 50", 4, "cannot add up", 1),
            ("--size 4 --difficulty extreme --count 50 --threads 1", 4, "found no extreme 4x4", 1),
            ("--size 9 --box 2x3", 4, "but --size is 9", 1),
            ("--require x-wing --forbid X_Wing", 4, "it is forbidden", 1),
            ("--difficulty extreme --max-trials 0", 4, "needs a trial", 1),
            ("--size 17", 4, "sides run from 4 to 16", 1),
            ("--index 18446744073709551615 --count 2", 4, "past the last puzzle", 1),
            ("--guess-limit 3 --count 2", 3, "puzzle 1: stopped", 2),
        ] {
            let (code, out, err) = run(arguments);
            assert_eq!((code, out.as_str(), err.lines().count()), (status, "", lines), "{err}");
            assert!(err.contains(reason), "{err}");
        }
    }
}
