//! The core C calls survive each refused allocation.

#![allow(unsafe_code)] // The promise is made of the C interface.

use crate::allocator::{CALLS, LIVE, PEAK, REFUSED};
use crate::support::{self, cliffs, random, random_rules};
use killer::format::{self, Format};
use killer::{Cage, Puzzle, Rule, RuleKind};
use std::ffi::{CStr, c_char, c_void};

type Handle = *mut c_void;

const NO_MEMORY: i32 = -6;
/// Enough for the search to restart, and to combine its sums.
const GUESSES: i64 = 400;

unsafe extern "C" {
    safe fn killer_new() -> Handle;
    fn killer_add_cage(puzzle: Handle, cells: *const i32, count: usize, sum: i32) -> i32;
    fn killer_solve(puzzle: Handle, grid: *mut u8, len: usize) -> i32;
    fn killer_solve_unique(puzzle: Handle, grid: *mut u8, len: usize) -> i32;
    fn killer_count_solutions(puzzle: Handle, limit: u64, count: *mut u64) -> i32;
    fn killer_error_message(puzzle: Handle) -> *const c_char;
    fn killer_get_cage_count(puzzle: Handle) -> usize;
    fn killer_parse(puzzle: Handle, text: *const c_char, len: usize) -> i32;
    fn killer_set_guess_budget(puzzle: Handle, guesses: i64) -> i32;
    fn killer_free(puzzle: Handle);
}

/// A status, and what the call wrote.
type Outcome = (i32, [u8; 256], u64);

fn add_cage(handle: Handle, cells: &[i32], sum: i32) -> Outcome {
    (unsafe { killer_add_cage(handle, cells.as_ptr(), cells.len(), sum) }, [0; 256], 0)
}

/// Each of the solving calls, and one with too small a buffer.
fn ask(handle: Handle, question: usize) -> Outcome {
    let (mut grid, mut count) = ([0; 256], 0);
    let status = unsafe {
        match question {
            0 => killer_solve(handle, grid.as_mut_ptr(), grid.len()),
            1 => killer_solve_unique(handle, grid.as_mut_ptr(), grid.len()),
            2 => killer_count_solutions(handle, 50, &mut count),
            _ => killer_solve(handle, grid.as_mut_ptr(), 1),
        }
    };
    (status, grid, count)
}

fn message(handle: Handle) -> String {
    unsafe { CStr::from_ptr(killer_error_message(handle)) }.to_str().unwrap().into()
}

/// Runs `work` with an allocation refused, and with all later ones if memory `stays_short`. Also
/// returns whether it asked for that many.
fn refusing<T>(number: u64, stays_short: bool, work: impl FnOnce() -> T) -> (T, bool) {
    let first = CALLS.get() + number;
    REFUSED.set((first, if stays_short { u64::MAX } else { first }));
    let result = work();
    REFUSED.set((u64::MAX, 0));
    (result, CALLS.get() > first)
}

/// Refuses each allocation of a `call` in turn, on a fresh handle, and returns how many there were.
/// The call must say so and change nothing, and then give its usual outcome when it is made again.
fn refuse_each(make: impl Fn() -> Handle, call: impl Fn(Handle) -> Outcome) -> u64 {
    let (usual, usual_message) = {
        let handle = make();
        let usual = (call(handle), message(handle));
        unsafe { killer_free(handle) };
        usual
    };
    for number in 0.. {
        let (live, handle) = (LIVE.get(), make());
        let cages = unsafe { killer_get_cage_count(handle) };
        let (mut outcome, was_refused) = refusing(number, number % 2 == 1, || call(handle));
        if was_refused {
            assert_eq!(outcome, (NO_MEMORY, [0; 256], 0), "allocation {number}");
            assert_eq!(message(handle), "out of memory");
            assert_eq!(unsafe { killer_get_cage_count(handle) }, cages);
            outcome = call(handle);
        }
        assert_eq!((outcome, &message(handle)), (usual, &usual_message), "allocation {number}");
        unsafe { killer_free(handle) };
        assert_eq!(LIVE.get(), live, "a leak at allocation {number}");
        if !was_refused {
            return number;
        }
    }
    unreachable!()
}

fn handle_of(text: &str) -> Handle {
    let handle = killer_new();
    unsafe {
        assert_eq!(killer_parse(handle, text.as_ptr().cast(), text.len()), 0);
        assert_eq!(killer_set_guess_budget(handle, GUESSES), 0);
    }
    handle
}

#[test]
fn a_new_handle_is_null() {
    assert_eq!(refusing(0, false, || killer_new().is_null()), (true, true));
    let (handle, was_refused) = refusing(1, true, || killer_new());
    assert!(!handle.is_null() && !was_refused);
    unsafe { killer_free(handle) };
}

#[test]
fn adding_a_cage_or_refusing_one() {
    let good: [(&[i32], i32); 2] = [(&[9, 10], 3), (&[9, 10, 11, 12, 13, 14, 15, 16], 40)];
    for (cells, sum) in good {
        assert!(refuse_each(|| killer_new(), |handle| add_cage(handle, cells, sum)) > 0);
    }
    let ten = [9, 10, 11, 12, 13, 14, 15, 16, 17, 18];
    let bad: [(&[i32], i32); 9] = [
        (&[], 3),
        (&[9, 81], 3),
        (&[9, -1], 3),
        (&[9, 9], 3),
        (&[9, 10], 18),
        (&[9, 10], -3),
        (&[1, 2], 5),
        (&ten, 0),
        (&[0; 82], 5),
    ];
    for (cells, sum) in bad {
        let call = |handle| add_cage(handle, cells, sum);
        assert!(refuse_each(|| handle_of("3: r1c1 r1c2"), call) > 0, "{cells:?}");
    }
}

/// Each takes another way through the solver, or ends in another message.
fn puzzles() -> Vec<Puzzle> {
    let (mut rng, ordinary) = (random::rng(1), support::own_set("ordinary"));
    let mut clashing = Puzzle::new();
    [0, 1].into_iter().for_each(|cell| clashing.set_given(cell, 5).unwrap());
    clashing.description_mut().meta = Some(r#"{"ruleset":"Knights differ"}"#.into());
    let mut large = Puzzle::with_side(12).unwrap();
    let solution = random::grid(&mut rng, 3, 4);
    random::cover_tightly(&mut rng, &mut large, &solution, 2..=4);
    let mut mixed = random::remove_cages(&mut rng, &ordinary[1], 9);
    mixed.add_cage(Cage::sumless([0, 1]).with_overlaps(true)).unwrap();
    mixed.add_cage(Cage::new(0..18, 90).with_overlaps(true).with_repeats(true)).unwrap();
    vec![
        ordinary[0].clone(),
        random::mistype_sum(&mut rng, &ordinary[0]),
        Puzzle::new(),
        clashing,
        large,
        mixed,
        cliffs::jigsaw(&mut rng, 9, 30),
    ]
}

#[test]
fn solving_and_counting() {
    for text in puzzles().iter().map(|it| format::write(it, Format::Json).unwrap()) {
        for question in 0..4 {
            assert!(refuse_each(|| handle_of(&text), |handle| ask(handle, question)) > 0);
        }
    }
}

/// A debug build allocates to check each solution against the rules, so these searches meet none.
#[test]
fn long_searches() {
    let with_rules = random_rules::long_search();
    let mut irregular = support::own_set("hard").remove(0);
    let regions: Vec<_> = (0..81).map(|cell| irregular.box_of(cell).unwrap()).collect();
    irregular.set_regions(&regions).unwrap();
    for text in [with_rules, irregular].map(|it| format::write(&it, Format::Json).unwrap()) {
        assert!(refuse_each(|| handle_of(&text), |handle| ask(handle, 1)) > 150);
    }
}

#[test]
fn a_cause_is_left_out_if_memory_is_short() {
    let handle = handle_of(&format!("11{}", ".".repeat(79)));
    assert_eq!(ask(handle, 0).0, 1);
    let (text, _) = refusing(0, true, || unsafe { killer_error_message(handle) });
    assert_eq!(unsafe { CStr::from_ptr(text) }, c"no solution");
    assert!(message(handle).contains("1 repeats in row 1"));
    unsafe { killer_free(handle) };
}

/// The message is worded only if this much memory is granted, so it must need no more.
#[test]
fn a_cause_takes_less_than_the_room_that_is_asked_for() {
    let mut crowded = Puzzle::with_side(16).unwrap();
    // No house has a repeat, but each cell has its digit a king's move away.
    let digit = |cell: usize| ((cell / 16 + cell % 16) % 16 + 1) as u8;
    let mut latin = Puzzle::with_boxes(1, 16).unwrap();
    for cell in 0..256 {
        crowded.set_given(cell, 1).unwrap();
        latin.set_given(cell, digit(cell)).unwrap();
    }
    let mut wordy = Puzzle::new();
    let meta = format!(r#"{{"ruleset":"{}"}}"#, "Knights differ.\\n".repeat(10_000));
    wordy.description_mut().meta = Some(meta);
    for mut puzzle in [crowded, latin, wordy] {
        puzzle.add_rule(Rule::new(RuleKind::AntiKing, [])).unwrap();
        let handle = handle_of(&format::write(&puzzle, Format::Json).unwrap());
        assert!(matches!(ask(handle, 1).0, 1 | 2));
        let (before, meta) = (LIVE.get(), puzzle.description().meta.as_deref().unwrap_or_default());
        PEAK.set(before);
        assert!(message(handle).len() > 50);
        assert!(PEAK.get() - before <= ((128 << 10) + 32 * meta.len()) as isize);
        unsafe { killer_free(handle) };
    }
}
