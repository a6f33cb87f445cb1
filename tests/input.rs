//! Bad input is refused with a message that names the cause, and changes nothing.

use killer::{Boxes, Cage, Error, Puzzle};

fn refusal(cage: Cage) -> String {
    let mut puzzle = Puzzle::new();
    puzzle.add_cage(Cage::new([40, 41], 10)).unwrap();
    puzzle.add_cage(Cage::sumless([79, 80])).unwrap();
    let before = puzzle.clone();
    let Err(Error::BadCage(message)) = puzzle.add_cage(cage) else {
        panic!("the cage was not refused as a bad cage");
    };
    assert_eq!(puzzle, before);
    message
}

#[test]
fn bad_cages_are_named() {
    let cases = [
        (
            Cage::new([0, 1], 18),
            "cage 3 (r1c1, r1c2): two different digits cannot total 18; they total 3 to 17, so the sum is wrong or a cell is missing",
        ),
        (
            Cage::new([0, 10], 1).with_repeats(true),
            "cage 3 (r1c1, r2c2): two digits cannot total 1; they total 2 to 18, so the sum is wrong or a cell is extra",
        ),
        (
            Cage::new([0], 0),
            "cage 3 (r1c1): one digit cannot total 0; it totals 1 to 9, so the sum is wrong or a cell is extra",
        ),
        (Cage::new([], 5), "cage 3: a cage needs at least one cell"),
        (
            Cage::new([0, 81], 5),
            "cage 3 (r1c1): cell 81 is off the grid, whose cells run from 0 to 80",
        ),
        (Cage::new([9, 9], 5), "cage 3 (r2c1, r2c1): r2c1 is listed twice"),
        (
            Cage::new([71, 80], 5),
            "cage 3 (r8c9, r9c9): r9c9 is already in cage 2, and neither cage allows overlaps",
        ),
    ];
    for (cage, message) in cases {
        assert_eq!(refusal(cage), message);
    }
    assert!(
        refusal(Cage::sumless(0..10))
            .ends_with("10 cells cannot hold different digits; there are only 9")
    );
}

#[test]
fn either_cage_may_allow_an_overlap() {
    for first in [false, true] {
        let mut puzzle = Puzzle::new();
        puzzle.add_cage(Cage::new([0, 1], 5).with_overlaps(first)).unwrap();
        puzzle.add_cage(Cage::new([1, 2], 5).with_overlaps(!first)).unwrap();
        assert!(puzzle.add_cage(Cage::new([1], 2)).is_err());
    }
}

#[test]
fn a_removed_cage_frees_its_cells() {
    let mut puzzle = Puzzle::new();
    puzzle.add_cage(Cage::new([1, 0], 5)).unwrap();
    assert_eq!(puzzle.remove_cage(0), Ok(Cage::new([0, 1], 5)));
    assert_eq!(puzzle, Puzzle::new());
    assert_eq!(
        puzzle.remove_cage(0).unwrap_err().to_string(),
        "no cage has index 0; the puzzle has no cages"
    );
}

#[test]
fn the_number_of_cages_is_limited() {
    let mut puzzle = Puzzle::new();
    let mut add = || puzzle.add_cage(Cage::new([0], 5).with_overlaps(true));
    (0..Puzzle::MAX_CAGES).for_each(|_| add().unwrap());
    assert_eq!(add().unwrap_err().to_string(), "cage 513 (r1c1): a puzzle holds at most 512 cages");
}

#[test]
fn bad_givens_are_named() {
    let mut puzzle = Puzzle::with_side(6).unwrap();
    let mut message = |cell, digit| puzzle.set_given(cell, digit).unwrap_err().to_string();
    assert_eq!(message(7, 7), "r2c2: 7 is not a digit from 1 to 6, or 0 for none");
    assert_eq!(message(36, 1), "cell 36 is off the grid, whose cells run from 0 to 35");
}

#[test]
fn sides_run_from_4_to_16() {
    for (rows, cols) in [(0, 9), (1, 3), (1, 17), (5, 5), (usize::MAX, 2)] {
        assert!(Puzzle::with_boxes(rows, cols).is_err());
    }
    assert_eq!(Puzzle::with_side(12).unwrap().boxes(), &Boxes::Rectangles { rows: 3, cols: 4 });
    assert_eq!(Puzzle::with_side(7).unwrap().boxes(), &Boxes::None);
}

#[test]
fn regions_are_checked_and_renumbered() {
    let mut puzzle = Puzzle::with_side(4).unwrap();
    let mut regions = [5, 5, 5, 9, 5, 7, 9, 9, 7, 7, 7, 9, 1, 1, 1, 1];
    puzzle.set_regions(&regions).unwrap();
    assert_eq!([0, 3, 5, 12].map(|cell| puzzle.box_of(cell)), [1, 3, 2, 0].map(Some));
    regions[0] = 7;
    assert_eq!(
        puzzle.set_regions(&regions).unwrap_err().to_string(),
        "region 5 (r1c2, r1c3, r2c1) has three cells; it needs 4"
    );
}
