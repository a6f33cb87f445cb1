//! Each technique on a small position in which it fires, and on a near miss in which it must not.
//!
//! A position is a 9x9 given as words. Cells are a list such as `r1c1..r2c3,r4c4`, in which a
//! range is a rectangle. `10@CELLS` is a cage, `CELLS:7` an entry, `CELLS=12` keeps only those
//! candidates and `CELLS-5` removes one. `?@CELLS` is a cage with no sum, and `odd/CELLS` a rule.

use super::Step;
use super::Technique::{self, *};
use super::board::{Board, Layout};
use super::choose::EasiestPath;
use super::find::last_resort;
use super::reason::Deduction;
use super::say::Explainer;
use crate::limits::Meter;
use crate::message::Voice;
use crate::{Cage, DigitSet, Limits, Puzzle, Rule, Stats};

fn cells(list: &str) -> Vec<usize> {
    let line = |name: &str, at: usize| usize::from(name.as_bytes()[at] - b'1');
    let rectangle = |range: &str| -> Vec<usize> {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let row = |row: usize| (line(first, 3)..=line(last, 3)).map(move |col| row * 9 + col);
        (line(first, 1)..=line(last, 1)).flat_map(row).collect()
    };
    list.split(',').flat_map(rectangle).collect()
}

/// The step that `choose` picks in a position, if it finds anything.
fn step_in(
    position: &str,
    choose: impl FnOnce(&mut EasiestPath) -> Option<Deduction>,
) -> Option<Step> {
    let words = |mark| position.split(' ').filter_map(move |word| word.split_once(mark));
    let digits = |text: &str| text.bytes().map(|byte| byte - b'0').collect::<DigitSet>();
    let mut puzzle = Puzzle::new();
    for (sum, list) in words('@') {
        let cage = sum.parse().map_or(Cage::sumless(cells(list)), |it| Cage::new(cells(list), it));
        puzzle.add_cage(cage).unwrap();
    }
    for (kind, list) in words('/') {
        puzzle.add_rule(Rule::new(kind.parse().unwrap(), cells(list))).unwrap();
    }
    let layout = Layout::new(&puzzle);
    let mut board = Board::new(&layout, puzzle.givens());
    for (list, digit) in words(':') {
        board.place(cells(list)[0], digit.parse().unwrap());
    }
    let kept = words('=').map(|(list, kept)| (list, DigitSet::all(9) - digits(kept)));
    for (list, lost) in words('-').map(|(list, lost)| (list, digits(lost))).chain(kept) {
        cells(list).into_iter().for_each(|cell| board.remove(cell, lost));
    }
    let found = Meter::measure(&Limits::default(), &mut Stats::default(), |meter| {
        let deduction = choose(&mut EasiestPath::new(board.clone(), meter));
        let mut explainer = Explainer::new(board, Voice::english(&puzzle), meter);
        deduction.map(|deduction| explainer.say_as_graded(&deduction)).transpose()
    });
    found.unwrap()
}

/// The manual shows each of these messages, word for word.
fn assert_ends(step: Option<Step>, ending: &str) {
    let message = step.expect("the technique should fire").message;
    assert!(message.ends_with(&format!(" {ending}.")), "{message}");
    assert!(include_str!("../../docs/hints.md").contains(&message), "not in the docs: {message}");
}

fn check(technique: Technique, position: &str, ending: &str, near_miss: &str) {
    let find = |position| {
        step_in(position, |path| {
            let choice = path.choose(|rung| rung.technique == technique).unwrap();
            path.deduction(choice?)
        })
    };
    assert_eq!(find(near_miss), None);
    assert_ends(find(position), ending);
}

#[test]
fn last_cell() {
    check(LastCell, "10@r1c1..r1c2 r1c1:3", "r1c2 is 7", "15@r1c1..r1c3 r1c1:3");
}

#[test]
fn naked_single() {
    check(NakedSingle, "r1c1=4", "r1c1 is 4", "r1c1=45");
}

#[test]
fn hidden_single() {
    check(HiddenSingle, "r1c2..r1c9-5", "r1c1 is 5", "r1c3..r1c9-5");
}

#[test]
fn cage_sum() {
    check(CageSum, "7@r1c1..r1c3", "r1c1, r1c2 and r1c3 must be 1, 2 or 4", "15@r1c1..r1c3");
}

#[test]
fn cage_candidates() {
    let position = |first| format!("9@r1c1..r1c2 r1c1={first} r1c2=5678");
    check(CageCandidates, &position("134"), "r1c2 cannot be 7", &position("1234"));
}

#[test]
fn innie() {
    let near_miss = "20@r1c1..r1c4 18@r1c5..r1c7";
    check(InnieOutie, "20@r1c1..r1c4 18@r1c5..r1c8", "r1c9 is 7", near_miss);
}

#[test]
fn outie_of_two_houses() {
    let position = |end| format!("45@r1c1..r2c4,r1c5 30@r1c6..r2c8 19@r2c5,r1c9..{end}");
    check(InnieOutie, &position("r3c9"), "r3c9 is 4", &position("r4c9"));
}

#[test]
fn required_digit() {
    let position = |sum| format!("{sum}@r1c1..r1c3 r2c1..r3c3,r1c5..r1c9-1");
    check(RequiredDigit, &position(8), "r1c4 cannot be 1", &position(9));
}

#[test]
fn pointing() {
    let position = |first| format!("{first}..r3c3,r1c6..r1c9-5");
    check(Pointing, &position("r2c1"), "r1c4 and r1c5 cannot be 5", &position("r2c2"));
}

#[test]
fn claiming() {
    let position = |first| format!("{first}..r1c9,r3c1..r3c3-5");
    check(Claiming, &position("r1c4"), "r2c1, r2c2 and r2c3 cannot be 5", &position("r1c5"));
}

#[test]
fn naked_subset() {
    let position = |last| format!("r1c1=12 r1c4=23 r1c7={last} r1c2..r1c3,r1c5..r1c6-123");
    check(NakedSubset, &position("13"), "r1c8 and r1c9 cannot be 1, 2 or 3", &position("14"));
}

#[test]
fn hidden_subset() {
    let position = |first| format!("r1c2..r1c4,{first}..r1c9-12");
    check(HiddenSubset, &position("r1c6"), "r1c1 and r1c5 must be 1 or 2", &position("r1c7"));
}

#[test]
fn confined_digit() {
    let position = |first| format!("10@r1c1..r1c2 {first}..r1c9-1");
    check(ConfinedDigit, &position("r1c3"), "r1c1 and r1c2 must be 1 or 9", &position("r1c4"));
}

#[test]
fn competing_cages_clash() {
    let position = |sum| format!("5@r1c1..r1c2 {sum}@r1c4..r1c5 r1c3,r1c6..r1c9-12 r1c4..r1c5-9");
    let ending = "r1c4 and r1c5 must be 1, 2, 5 or 6";
    check(CompetingCages, &position(7), ending, &position(11));
}

#[test]
fn competing_cages_share_digits() {
    let position = |cell| format!("5@r1c1..r1c2 r1c5={cell} r1c3..r1c4,r1c6..r1c8-12");
    check(CompetingCages, &position("12"), "r1c9 cannot be 1 or 2", &position("15"));
}

#[test]
fn hidden_killer_pair() {
    let position = |first| format!("12@r1c1..r1c2 r1c1..r1c2=3489 {first}..r1c9-89");
    check(HiddenKillerPair, &position("r1c4"), "r1c3 must be 8 or 9", &position("r1c5"));
}

#[test]
fn blocked_combination() {
    let position = |first| format!("5@r1c1..r1c2 r1c1=12 r1c2=34 r2c1,{first}..r2c9-4");
    let ending = "r1c1 cannot be 1; r1c2 cannot be 4";
    check(BlockedCombination, &position("r2c4"), ending, &position("r2c5"));
}

#[test]
fn virtual_cage() {
    let (position, near_miss) = ("20@r1c1..r1c4 21@r1c5..r1c7", "20@r1c1..r1c4 10@r1c5..r1c6");
    check(VirtualCage, position, "r1c8 and r1c9 must be 1 or 3", near_miss);
}

#[test]
fn cage_split() {
    let position = |cage| format!("20@r1c1..r1c4 21@r1c5..r1c7 {cage}");
    let near_miss = position("20@r1c9,r2c8..r2c9");
    check(CageSplit, &position("21@r1c8..r2c9"), "r2c8 and r2c9 must be 8 or 9", &near_miss);
}

#[test]
fn innie_outie_difference() {
    let position = |sum| format!("{sum}@r1c1..r1c4,r2c1 10@r1c5..r1c6 9@r1c7..r1c8");
    let ending = "r1c9 must be 7, 8 or 9; r2c1 must be 1, 2 or 3";
    check(InnieOutieDifference, &position(20), ending, &position(26));
}

#[test]
fn common_peer() {
    let position = |end| format!("20@r1c4,r2c4,{end} r1c1..r1c2,r1c5..r1c9-5");
    check(CommonPeer, &position("r2c3"), "r2c3 cannot be 5", &position("r2c5"));
}

#[test]
fn x_wing() {
    let position = |first| format!("r1c3..r1c9,{first}..r5c9,r2c1..r4c2,r6c1..r8c2-5");
    check(XWing, &position("r5c3"), "r9c1 and r9c2 cannot be 5", &position("r5c4"));
}

#[test]
fn swordfish() {
    let position =
        |first| format!("r1c4..r1c9,r4c4..r4c9,{first}..r7c9,r2c1..r3c3,r5c1..r6c3,r8c1..r8c3-5");
    check(Swordfish, &position("r7c4"), "r9c1, r9c2 and r9c3 cannot be 5", &position("r7c5"));
}

#[test]
fn xy_wing() {
    check(XyWing, "r1c1=12 r1c5=13 r5c1=23", "r5c5 cannot be 3", "r1c1=12 r1c5=13 r5c1=24");
}

#[test]
fn locking_out_cages() {
    let position = |first| format!("7@r1c1..r1c2 6@r1c4..r1c5 r1c3,{first}..r1c9-1");
    check(
        LockingOutCages,
        &position("r1c6"),
        "r1c1 and r1c2 must be 1, 3, 4 or 6",
        &position("r1c7"),
    );
}

#[test]
fn combined_cages() {
    let position = |last| {
        format!(
            "5@r1c1..r1c2 7@r1c4..r1c5 r1c4..r1c5=1256 r1c3,r1c6..r1c9-12 r1c7={last} r1c3,r1c6,r1c8-35"
        )
    };
    check(CombinedCages, &position("35"), "r1c9 cannot be 3 or 5", &position("39"));
}

#[test]
fn total_bounds() {
    let position = |sum| format!("{sum}@r1c1..r1c2");
    check(TotalBounds, &position(17), "cannot be 8 or 9", &position(10));
}

#[test]
fn allowed_digits() {
    check(AllowedDigits, "odd/r1c1", "r1c1 cannot be 2, 4, 6 or 8", "odd/r1c1 r1c1=135");
}

#[test]
fn related_cells() {
    let position = |first| format!("thermometer/r1c1,r1c2 r1c1={first} r1c2=23456789");
    check(RelatedCells, &position("345678"), "r1c2 cannot be 2 or 3", &position("145678"));
}

#[test]
fn clue_sum() {
    let position = |sum| format!("?@r1c1..r1c2 {sum}@r2c1..r2c2 cage_greater/r2c1,r1c1");
    check(ClueSum, &position(8), "r1c1 and r1c2 cannot be 7, 8 or 9", &position(13));
}

#[test]
fn digit_run() {
    let position = |first| format!("renban/r1c1..r1c2 r1c1={first}");
    check(DigitRun, &position("12"), "r1c2 must be 1, 2 or 3", &position("123456789"));
}

#[test]
fn combined_sums() {
    let position = |rest| format!("?@r1c1..r1c2 9@r2c1..r2c2 cage_equal/r1c1,r2c1 {rest}");
    check(CombinedSums, &position("32@r1c4..r1c9"), "r1c3 is 4", &position("32@r5c4..r5c9"));
}

/// The step of last resort, if it is of that technique. The solution only spares it trying a 2.
fn resort(technique: Technique, position: &str) -> Option<Step> {
    step_in(position, |path| last_resort(&path.board, &mut path.memo, &[2; 81]).unwrap())
        .filter(|step| step.technique == technique)
}

#[test]
fn chain() {
    let step = resort(Chain, "r1c1=12 5@r1c5,r2c5 r1c5=12 r2c5=34 r2c2=13");
    assert_ends(step, "r1c1 cannot be 1");
}

#[test]
fn trial() {
    assert_ends(resort(Trial, "r1c1=12 r1c5=13 r5c1=14 r5c5=345 r5c9=45"), "r1c1 cannot be 1");
}

#[test]
fn search_is_the_last_resort() {
    assert_ends(resort(Search, "r1c1=25"), "r1c1 is 2");
}
