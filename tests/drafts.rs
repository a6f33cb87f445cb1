//! Filling, repairing and reducing, checked against the rules, brute force and the grader.

mod rules;
mod symmetry;

use crate::support::{oracle, published, random};
use killer::format;
use killer::generate::{Clues, Settings, Symmetry};
use killer::logic::Difficulty::{self, *};
use killer::{Cage, Error, Puzzle, Solver, Stop, Verdict};
use rand::RngExt;

fn wanting(difficulty: Difficulty) -> Settings {
    let mut settings = Settings::default();
    settings.difficulty = difficulty;
    settings
}

/// With no symmetry, so that each clue can go alone.
fn made(side: usize, difficulty: Difficulty, index: u64) -> Puzzle {
    let (grid, mut settings) = (Puzzle::with_side(side).unwrap(), wanting(difficulty));
    settings.symmetry = Symmetry::None;
    Solver::new().generate(&grid, &settings, 1, index).unwrap()
}

fn solution(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.description().solution.clone().unwrap()
}

fn grade(puzzle: &Puzzle) -> Difficulty {
    Solver::new().grade(puzzle).unwrap().difficulty
}

fn layout(text: &str) -> Puzzle {
    format::read(text, Some("layout".parse().unwrap())).unwrap().puzzle
}

fn assert_unique(puzzle: &Puzzle) {
    assert!(oracle::is_solution(puzzle, &solution(puzzle)));
    if puzzle.side() <= 6 {
        assert_eq!(oracle::solutions(puzzle, 2), [solution(puzzle)]);
    }
    assert_eq!(Solver::new().solve_unique(puzzle), Ok(Verdict::Unique(solution(puzzle))));
}

#[test]
fn a_fill_keeps_what_the_setter_drew_and_gets_its_grade() {
    for (side, difficulty) in [(6, Easy), (6, Hard), (9, Medium), (9, Expert), (9, Extreme)] {
        let model = made(side, difficulty, 0);
        let mut drawn = random::with_sums(&model, |index, sum| sum.filter(|_| index < 2));
        drawn.set_given(20, solution(&model)[20]).unwrap();
        drawn.description_mut().title = Some("Mine".into());
        let fill = |seed| Solver::new().fill(&drawn, &wanting(difficulty), seed).unwrap();
        let puzzle = fill(1);
        assert_unique(&puzzle);
        assert_eq!(grade(&puzzle), difficulty);
        assert!(puzzle.cages().iter().all(|cage| cage.sum().is_some()));
        assert!(puzzle.cages().iter().map(Cage::cells).eq(drawn.cages().iter().map(Cage::cells)));
        assert_eq!((&puzzle.cages()[..2], puzzle.givens()), (&model.cages()[..2], drawn.givens()));
        assert_eq!(puzzle.description().title, drawn.description().title);
        assert!(fill(1) == puzzle && (2..6).any(|seed| fill(seed) != puzzle));
    }
}

#[test]
fn published_layouts_are_filled_at_their_own_grade() {
    let Some(puzzles) = published::sets(&["daily", "krazydad"]) else { return };
    let is_filled = |puzzle: &&Puzzle| {
        let (drawn, wanted) = (random::with_sums(puzzle, |_, _| None), grade(puzzle));
        Solver::new().fill(&drawn, &wanting(wanted), 0).is_ok_and(|it| grade(&it) == wanted)
    };
    let sample: Vec<&Puzzle> = puzzles.iter().step_by(67).collect();
    assert!(10 * sample.iter().copied().filter(is_filled).count() >= 9 * sample.len());
}

#[test]
fn a_fill_that_fails_says_why() {
    for (text, wanted, cause) in [
        ("aabb\ncddb\ncdee\nfffe", Expert, "the nearest grade reached was easy"),
        ("aaaa\nbbbb\ncccc\ndddd", Easy, "could be solved in two ways at r"),
        ("aabb\nccdd\n....\n....\na=3 b=3", Easy, "no solution"),
    ] {
        let error = Solver::new().fill(&layout(text), &wanting(wanted), 0).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_layout_is_read_however_it_was_saved() {
    let clean = layout("aabb\ncddb\ncdee\nfffe");
    assert_eq!(clean.cages()[1], Cage::sumless([2, 3, 7]));
    for text in [
        "\u{FEFF}aabb\r\ncddb\r\ncdee\r\nfffe\r\n\r\n",
        "a a b b\nc d d b\nc d e e\nf f f e",
        "1,1,2,2\n3,4,4,2\n3,4,5,5\n6,6,6,5",
        "1122\n3442\n3455\n6665",
        "My first layout\n\naabb\ncddb\ncdee\nfffe",
        &format::write(&clean, format::Format::Json).unwrap(),
        &format::write(&clean, format::Format::SudokuPad).unwrap(),
    ] {
        assert_eq!(layout(text).cages(), clean.cages(), "{text}");
    }
    assert_eq!(layout("abcd\nabcd\nefgh\nefgh").cages()[0], Cage::sumless([0, 4]));
    assert_eq!(layout("aabb\ncddb\ncdee\nfffe\nb=9").cages()[1], Cage::new([2, 3, 7], 9));
    assert_eq!(layout("1 2 3 4\n1 2 3 4\n5 6 7 8\n5 6 7 8").cages()[0], Cage::sumless([0, 4]));
    let unfinished = format::parse("aabb\n....\n....\n....\na=3 b=7").unwrap();
    assert_eq!(unfinished.cages(), [Cage::new([0, 1], 3), Cage::new([2, 3], 7)]);
    assert!(format::parse("aabb\ncddb\ncdee\nfffe").is_err());
}

#[test]
fn every_suggestion_is_unique_whatever_the_rules() {
    let (mut ambiguous, mut impossible) = (0, 0);
    for seed in 0..150 {
        let (mut draft, _) = random::puzzle(&mut random::rng(seed), 4 + seed as usize % 2);
        if seed % 3 == 0 {
            draft.set_given(seed as usize % 16, 1).unwrap();
        }
        let (all, repair) =
            (oracle::solutions(&draft, usize::MAX), Solver::new().repair(&draft, seed).unwrap());
        let differs = |&cell: &usize| all.iter().any(|grid| grid[cell] != all[0][cell]);
        assert_eq!(repair.differing, Vec::from_iter((0..draft.cell_count()).filter(differs)));
        assert_eq!(repair.suggestions.is_empty(), all.len() == 1, "seed {seed}");
        for suggestion in &repair.suggestions {
            assert_unique(&suggestion.puzzle);
            let moves_a_cell =
                ["move r", "take r", "add r"].iter().any(|it| suggestion.message.contains(it));
            assert!(all.is_empty() || moves_a_cell || all.contains(&solution(&suggestion.puzzle)));
        }
        ambiguous += usize::from(all.len() > 1);
        impossible += usize::from(all.is_empty());
    }
    assert!(ambiguous > 10 && impossible > 10, "{ambiguous}, {impossible}");
}

#[test]
fn a_merged_cage_takes_one_change_and_the_stated_solution_stays() {
    let mut tried = 0;
    for model in (0..60).map(|index| made(6, Medium, index)) {
        let mut draft = model.clone();
        let (first, second) = (draft.remove_cage(0).unwrap(), draft.remove_cage(0).unwrap());
        let cells = [first.cells(), second.cells()].concat();
        let merged = Cage::new(cells, first.sum().unwrap() + second.sum().unwrap());
        draft.add_cage(merged.with_repeats(true)).unwrap();
        let suggestions = Solver::new().repair(&draft, 0).unwrap().suggestions;
        assert!(suggestions.iter().all(|it| solution(&it.puzzle) == solution(&model)));
        if let Some(best) =
            suggestions.first().filter(|_| first.cells().len() + second.cells().len() <= 6)
        {
            let givens = best.puzzle.givens().iter().filter(|&&digit| digit != 0).count();
            assert_eq!(best.puzzle.cages().len() + givens, model.cages().len(), "{}", best.message);
            tried += 1;
        }
    }
    assert!(tried >= 5, "{tried}");
}

#[test]
fn a_stated_solution_may_be_blank_at_the_givens() {
    let text =
        "size: 4\n10: r1c1 r1c2 r1c3 r1c4\ngivens: ...4....2..3.3..\nsolution: 1230341201404021";
    let suggestions = Solver::new().repair(&text.parse().unwrap(), 0).unwrap().suggestions;
    assert!(!suggestions.is_empty());
    for suggestion in suggestions {
        assert_unique(&suggestion.puzzle);
        assert_eq!(solution(&suggestion.puzzle), [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    }
}

#[test]
fn a_mistyped_sum_is_found() {
    let mut first = 0;
    for (index, side) in (0..20).zip([9, 9, 6, 12].into_iter().cycle()) {
        let (model, wrong) = (made(side, Medium, index), index as usize % 7);
        let middle = (model.cages()[wrong].cells().len() * (side + 1) / 2) as u32;
        let slip = |sum: u32| if sum > middle { sum - 1 } else { sum + 1 };
        let mut draft =
            random::with_sums(&model, |at, sum| if at == wrong { sum.map(slip) } else { sum });
        let suggestions = Solver::new().repair(&draft, 0).unwrap().suggestions;
        suggestions.iter().for_each(|it| assert_unique(&it.puzzle));
        let place = suggestions.iter().position(|it| it.puzzle.cages() == model.cages()).unwrap();
        assert_eq!(suggestions[place].cells, model.cages()[wrong].cells());
        let message = &suggestions[place].message;
        let (cage, side) = (&model.cages()[wrong], model.side());
        let (row, column) = (cage.cells()[0] / side + 1, cage.cells()[0] % side + 1);
        assert!(message.starts_with("change the sum of the "), "{message}");
        assert!(message.ends_with(&format!("-cage at r{row}c{column} to {}", cage.sum().unwrap())));
        first += usize::from(place == 0);

        draft.description_mut().solution = Some(solution(&model));
        assert_eq!(
            Solver::new().repair(&draft, 0).unwrap().suggestions[0].puzzle.cages(),
            model.cages()
        );
    }
    assert!(first >= 17, "{first}");
}

#[test]
fn the_stated_solution_shows_a_mistyped_sum_in_an_ambiguous_draft() {
    let mut rng = random::rng(1);
    let models = (0..).map(|index| made(6, Medium, index));
    let drafts = models.filter_map(|model| {
        let unfinished = random::remove_cages(&mut rng, &model, model.cages().len() / 2);
        let mut draft = random::mistype_sum(&mut rng, &unfinished);
        draft.description_mut().solution = Some(solution(&model));
        (Solver::new().count_solutions(&draft, 2) == Ok(2)).then_some(draft)
    });
    let mut mended_and_split = 0;
    for draft in drafts.take(40) {
        let suggestions = Solver::new().repair(&draft, 0).unwrap().suggestions;
        assert!(suggestions.iter().any(|it| it.message.starts_with("change the sum of the ")));
        for suggestion in suggestions {
            assert_unique(&suggestion.puzzle);
            assert_eq!(solution(&suggestion.puzzle), solution(&draft), "{}", suggestion.message);
            let mended = suggestion.message.strip_prefix("change the sum of the ");
            let Some((old_name, _)) = mended.and_then(|it| it.split_once(" to ")) else { continue };
            let (_, place) = old_name.split_once('-').unwrap();
            assert!(!suggestion.message.contains(&format!("split the {old_name}")));
            mended_and_split += usize::from(suggestion.message.contains(&format!("{place} into")));
        }
    }
    assert!(mended_and_split > 0);
}

#[test]
fn a_wrong_first_figure_is_found() {
    let model = made(9, Hard, 0);
    let slipped = |at: usize| {
        let (mut draft, cage) = (model.clone(), model.cages()[at].clone());
        draft.remove_cage(at).unwrap();
        draft.add_cage(Cage::new(cage.cells().to_vec(), cage.sum()? + 10)).ok()?;
        Some((draft, cage))
    };
    let drafts = Vec::from_iter((0..model.cages().len()).filter_map(slipped).take(6));
    assert_eq!(drafts.len(), 6);
    for (draft, cage) in drafts {
        let best = Solver::new().repair(&draft, 0).unwrap().suggestions.remove(0);
        assert_eq!(best.puzzle.cages().last(), Some(&cage));
    }
}

#[test]
fn two_sums_that_changed_places_are_found() {
    let model = made(9, Easy, 0);
    let pairs = || model.cages().iter().enumerate().filter(|(_, it)| it.cells().len() == 2);
    let [(low, least), (high, most)] =
        [pairs().min_by_key(|(_, it)| it.sum()), pairs().max_by_key(|(_, it)| it.sum())]
            .map(Option::unwrap);
    let draft = random::with_sums(&model, |at, sum| match at {
        _ if at == low => most.sum(),
        _ if at == high => least.sum(),
        _ => sum,
    });
    assert_eq!(
        Solver::new().repair(&draft, 0).unwrap().suggestions[0].puzzle.cages(),
        model.cages()
    );
}

#[test]
fn a_cell_that_was_left_out_is_put_back_and_the_sum_stays() {
    let draft = format::parse(include_str!("drafts/cell-left-out.txt")).unwrap();
    let best = Solver::new().repair(&draft, 0).unwrap().suggestions.remove(0);
    assert_eq!(best.message, "add r3c3 to the 22-cage at r2c2");
    assert_eq!(best.cells, [10, 11, 19, 20]);
    assert_eq!(best.puzzle.cages()[5], Cage::new([10, 11, 19, 20], 22));
    assert_unique(&best.puzzle);
}

#[derive(Debug, Clone, Copy)]
enum Slip {
    LeftOut(usize),
    InNextCage,
    Exchanged,
}

/// The puzzle with cells astray and no stated solution, unless that is malformed.
fn slipped(model: &Puzzle, slip: Slip, rng: &mut random::Rng) -> Option<Puzzle> {
    let mut cages: Vec<Vec<usize>> = model.cages().iter().map(|it| it.cells().to_vec()).collect();
    let owner = |cell| model.cages().iter().position(|it| it.cells().contains(&cell));
    let mut any_cell = || rng.random_range(0..model.cell_count());
    let mut put = |cell: usize, to: Option<usize>| {
        let cage = &mut cages[owner(cell)?];
        cage.remove(cage.iter().position(|&it| it == cell)?);
        to.into_iter().for_each(|to| cages[to].push(cell));
        Some(())
    };
    if let Slip::LeftOut(count) = slip {
        (0..count).try_for_each(|_| put(any_cell(), None))?;
    } else {
        let (cell, next) = (any_cell(), any_cell());
        let is_border = random::touch(model.side(), cell, next) && owner(cell)? != owner(next)?;
        put(is_border.then_some(cell)?, owner(next))?;
        if let Slip::Exchanged = slip {
            put(next, owner(cell))?;
        }
    }
    let sums = model.cages().iter().map(|it| it.sum().unwrap());
    let cages = cages.into_iter().zip(sums).map(|(cells, sum)| Cage::new(cells, sum));
    let mut draft = random::with_cages(model, cages)?;
    draft.description_mut().solution = None;
    Some(draft)
}

/// How many of the models, each with one such slip, are restored by the first suggestion and by any.
fn restored(models: &[Puzzle], slip: Slip) -> (usize, usize) {
    let (mut first, mut any, mut rng) = (0, 0, random::rng(1));
    let is_broken = |it: &Puzzle| Solver::new().count_solutions(it, 2) != Ok(1);
    for model in models {
        let attempt = || slipped(model, slip, &mut rng);
        let mut draft = std::iter::repeat_with(attempt).flatten().find(is_broken).unwrap();
        let suggestions = Solver::new().repair(&draft, 0).unwrap().suggestions;
        suggestions.iter().for_each(|it| assert_unique(&it.puzzle));
        let place = suggestions.iter().position(|it| it.puzzle.cages() == model.cages());
        first += usize::from(place == Some(0));
        any += usize::from(place.is_some());

        draft.description_mut().solution = Some(solution(model));
        let best = Solver::new().repair(&draft, 0).unwrap().suggestions.remove(0);
        assert_eq!(solution(&best.puzzle), solution(model), "{}", best.message);
    }
    (first, any)
}

#[test]
fn cells_astray_in_a_fully_caged_draft_are_put_back() {
    let models = Vec::from_iter((0..12).map(|index| made(9, Medium, index)));
    use Slip::*;
    for slip in [LeftOut(1), LeftOut(2), LeftOut(3), InNextCage, Exchanged] {
        let (first, _) = restored(&models, slip);
        assert!(first >= 11, "{slip:?}: {first}");
    }
}

#[test]
fn cells_astray_in_a_partly_caged_draft_are_put_back() {
    let zero = |index| Solver::new().reduce(&made(6, Easy, index), Easy, 0).unwrap().puzzle;
    let models = Vec::from_iter((0..20).map(zero));
    for slip in [Slip::LeftOut(1), Slip::InNextCage] {
        let (first, any) = restored(&models, slip);
        // Half of these digits are so low that a miscounted sum explains the draft as well.
        assert!(first >= 7 && any >= 18, "{slip:?}: {first}, {any}");
    }
}

#[test]
fn the_stated_solution_shows_a_cell_in_the_wrong_cage_of_an_unfinished_draft() {
    let (mut rng, mut tried) = (random::rng(1), 0);
    for model in (0..20).map(|index| made(6, Medium, index)) {
        let unfinished = random::remove_cages(&mut rng, &model, model.cages().len() / 2);
        let drafts = (0..300).filter_map(|_| slipped(&unfinished, Slip::InNextCage, &mut rng));
        for mut draft in drafts.filter(|it| Solver::new().count_solutions(it, 2) == Ok(2)).take(2) {
            draft.description_mut().solution = Some(solution(&model));
            for suggestion in Solver::new().repair(&draft, 0).unwrap().suggestions {
                assert_unique(&suggestion.puzzle);
                assert_eq!(
                    solution(&suggestion.puzzle),
                    solution(&model),
                    "{}",
                    suggestion.message
                );
            }
            tried += 1;
        }
    }
    assert!(tried >= 10, "{tried}");
}

#[test]
fn a_cell_left_out_of_an_ambiguous_draft_is_put_back() {
    let mut tried = 0;
    for model in (0..20).map(|index| made(6, Medium, index)) {
        let zero = Solver::new().reduce(&model, Extreme, 0).unwrap().puzzle;
        let mut rng = random::rng(1);
        let drafts = (0..20).filter_map(|_| slipped(&zero, Slip::LeftOut(1), &mut rng));
        for mut draft in drafts.filter(|it| oracle::solutions(it, 2).len() == 2).take(1) {
            draft.description_mut().solution = Some(solution(&zero));
            // A low digit that was left out may as well be a miscounted sum, which then comes first.
            let suggestions = Solver::new().repair(&draft, 0).unwrap().suggestions;
            let is_move =
                |text: &str| ["move r", "take r", "add r"].iter().any(|it| text.contains(it));
            assert!(suggestions.iter().take(2).any(|it| is_move(&it.message)), "{suggestions:?}");
            assert!(suggestions.iter().all(|it| solution(&it.puzzle) == solution(&zero)));
            tried += 1;
        }
    }
    assert!(tried >= 10, "{tried}");
}

#[test]
fn a_cage_that_was_left_out_comes_back_whole() {
    let mut tried = 0;
    for model in (0..15).map(|index| made(6, Extreme, index)) {
        for (mut draft, cage) in each_less_one(&model).into_iter().zip(model.cages()) {
            draft.description_mut().solution = None;
            if let Some(best) = Solver::new().repair(&draft, 0).unwrap().suggestions.first() {
                assert_eq!(best.puzzle.cages().last(), Some(cage), "{}", best.message);
                tried += 1;
            }
        }
    }
    assert!(tried >= 3, "{tried}");
}

/// The puzzle without each one of its cages, and then without each one of its givens.
fn each_less_one(puzzle: &Puzzle) -> Vec<Puzzle> {
    let changed = |change: &dyn Fn(&mut Puzzle)| {
        let mut copy = puzzle.clone();
        change(&mut copy);
        copy
    };
    let cages = (0..puzzle.cages().len()).map(|at| changed(&|it| drop(it.remove_cage(at))));
    let givens = (0..puzzle.cell_count()).filter(|&cell| puzzle.givens()[cell] != 0);
    cages.chain(givens.map(|cell| changed(&|it| it.set_given(cell, 0).unwrap()))).collect()
}

#[test]
fn a_reduced_puzzle_is_unique_easy_enough_and_can_spare_no_more() {
    for (index, hardest) in (0..).zip(Difficulty::ALL) {
        let mut full = made(6, Easy, index);
        [7, 20].into_iter().for_each(|cell| full.set_given(cell, solution(&full)[cell]).unwrap());
        full.description_mut().meta =
            Some(r#"{"beginner":true,"difficulty":"easy","generator":"killer 0","max_trials":0,"note":1.50}"#.into());
        let mut settings = wanting(hardest);
        settings.max_trials = Some(usize::MAX);
        let reduction = Solver::new().reduce_with(&full, &settings, 0).unwrap();
        let (zero, removed, redundant) =
            (&reduction.puzzle, &reduction.removed, &reduction.redundant);
        assert_unique(zero);
        assert!(grade(zero) <= hardest && !removed.cages.is_empty());
        let meta =
            format!(r#"{{"difficulty":"{}","generator":"killer 0","note":1.50}}"#, grade(zero));
        assert_eq!(zero.description().meta, Some(meta));

        let kept = full.cages().iter().enumerate().filter(|(at, _)| !removed.cages.contains(at));
        assert!(kept.map(|(_, cage)| cage).eq(zero.cages()));
        assert!([7, 20].iter().all(|it| removed.givens.contains(it) == (zero.givens()[*it] == 0)));
        let named = (0..full.cages().len()).map(|at| redundant.cages.contains(&at));
        let named = named.chain([7, 20].map(|cell| redundant.givens.contains(&cell)));
        assert!(
            each_less_one(&full).iter().map(|it| oracle::solutions(it, 2).len() == 1).eq(named)
        );
        let givens = [7, 20].into_iter().filter(|it| !removed.givens.contains(it));
        let cages = (0..full.cages().len()).filter(|it| !removed.cages.contains(it));
        let clues = cages.map(|at| (at, true)).chain(givens.map(|cell| (cell, false)));
        for (less, (clue, is_cage)) in each_less_one(zero).into_iter().zip(clues) {
            let has = |it: &Clues| if is_cage { &it.cages } else { &it.givens }.contains(&clue);
            let is_unique = oracle::solutions(&less, 2).len() == 1;
            assert_eq!(has(&reduction.too_hard), is_unique);
            assert_eq!(has(&reduction.needed), !is_unique && has(redundant));
            assert!(!has(&reduction.unproven));
            assert!(!Solver::new().grade(&less).is_ok_and(|it| it.difficulty <= hardest));
        }
    }
}

#[test]
fn a_clue_goes_however_long_its_proof_is() {
    let mut solver = Solver::new();
    let puzzle = &crate::support::own_set("hard")[18];
    let reduction = solver.reduce(puzzle, Extreme, 0).unwrap();
    assert_eq!(solver.count_solutions(&reduction.puzzle, 2), Ok(1));
    assert!(solver.stats().guesses > 10_000, "{}", solver.stats().guesses);
    assert_eq!(reduction.unproven, Clues::default());
    for less in each_less_one(&reduction.puzzle) {
        let Ok(Verdict::Multiple(first, second)) = solver.solve_unique(&less) else { panic!() };
        assert!(first != second && [first, second].iter().all(|it| oracle::is_solution(&less, it)));
    }
}

#[test]
fn only_a_unique_puzzle_that_is_easy_enough_is_reduced() {
    assert_eq!(Solver::new().reduce(&Puzzle::new(), Hard, 0), Err(Error::MultipleSolutions));
    let error = Solver::new().reduce(&made(6, Hard, 0), Medium, 0).unwrap_err();
    assert_eq!(
        error,
        Error::Unattainable("the puzzle is hard already, which is harder than medium".into())
    );
}

#[test]
fn a_budget_stops_each_and_never_changes_its_result() {
    let model = made(6, Medium, 0);
    let drawn = random::with_sums(&model, |_, _| None);
    let draft = random::with_sums(&model, |at, sum| sum.filter(|_| at % 2 == 0));
    type Call<'a> = &'a dyn Fn(&mut Solver) -> killer::Result<Puzzle>;
    let calls: [Call; 3] = [
        &|solver| solver.fill(&drawn, &wanting(Medium), 1),
        &|solver| Ok(solver.repair(&draft, 1)?.suggestions.remove(0).puzzle),
        &|solver| Ok(solver.reduce(&model, Hard, 1)?.puzzle),
    ];
    for call in calls {
        let mut solver = Solver::new();
        let (puzzle, needed) = (call(&mut solver).unwrap(), solver.stats().guesses);
        for budget in [0, needed / 2, needed - 1] {
            solver.limits_mut().guesses = Some(budget);
            assert_eq!(call(&mut solver), Err(Stop::GuessBudget.into()));
        }
        solver.limits_mut().guesses = Some(needed);
        solver.set_threads(3).unwrap();
        assert_eq!(call(&mut solver), Ok(puzzle));
    }
}
