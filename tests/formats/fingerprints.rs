//! A fingerprint names the rules, however they are written down or turned.

use crate::support::random::{self, Rng};
use crate::support::{own_set, published, random_rules, symmetry};
use killer::format;
use killer::{Cage, Diagonals, Puzzle};
use std::collections::BTreeSet;

fn fingerprint(text: &str) -> String {
    format::parse(text).unwrap().fingerprint()
}

/// Stores are keyed by these. They were worked out from the definition in the docs, by another
/// program, and must never change.
#[test]
fn fingerprints_are_the_same_in_every_release() {
    let basics = "size: 6\ndiagonals: main\ngivens: r6c6=2\n\
                      9: r1c2 r1c3 r2c3\n?: r3c1 r3c2\n8: r4c4 r5c5 repeats";
    assert_eq!(fingerprint("3: r1c1 r1c2"), "31e0-6a80-9b85-cf91");
    assert_eq!(fingerprint(basics), "5fd8-148d-e752-676f");
    assert_eq!(fingerprint("size: 5"), "ec92-2514-8d18-954d");
    let further = "size: 4\n?: r1c12\n3: r2c12\ncage_greater: r12c1\nanti_knight\nwindoku\n\
                   thermometer: r4c2 r4c1\nwhite_dot: r12c4";
    assert_eq!(fingerprint(further), "1e62-83f3-0038-0149");
}

/// The puzzle with its cages in reverse, moved by a quarter turn or a mirror.
fn moved(puzzle: &Puzzle, is_turn: bool, complements: bool) -> Puzzle {
    let side = puzzle.side();
    let image = |cell: usize| match is_turn {
        true => cell % side * side + side - 1 - cell / side,
        false => cell / side * side + side - 1 - cell % side,
    };
    let total = |sum, count| if complements { (count * (side + 1)) as u32 - sum } else { sum };
    let (mut copy, mut regions) = (Puzzle::with_side(side).unwrap(), vec![0; side * side]);
    for (cell, &digit) in puzzle.givens().iter().enumerate() {
        regions[image(cell)] = side - puzzle.box_of(cell).unwrap();
        let digit = if digit == 0 { 0 } else { total(digit.into(), 1) as u8 };
        copy.set_given(image(cell), digit).unwrap();
    }
    copy.set_regions(&regions).unwrap();
    copy.set_diagonals(match puzzle.diagonals() {
        Diagonals::Main => Diagonals::Anti,
        Diagonals::Anti => Diagonals::Main,
        same => same,
    });
    for cage in puzzle.cages().iter().rev() {
        let sum = total(cage.sum().unwrap(), cage.cells().len());
        copy.add_cage(Cage::new(cage.cells().iter().copied().map(image), sum)).unwrap();
    }
    copy
}

fn with_given_and_diagonal(rng: &mut Rng, side: usize) -> Puzzle {
    let (mut puzzle, solution) = super::tables::whole(rng, side);
    puzzle.set_given(1, solution[1]).unwrap();
    puzzle.set_diagonals(Diagonals::Main);
    puzzle.description_mut().title = Some("Not a rule".into());
    puzzle
}

#[test]
fn turned_mirrored_and_complemented_copies_share_one() {
    let rng = &mut random::rng(1);
    for side in [4, 6, 9, 16] {
        let mut copy = with_given_and_diagonal(rng, side);
        let original = copy.fingerprint();
        for step in 0..16 {
            copy = moved(&copy, step % 4 != 3, step == 7);
            assert_eq!(copy.fingerprint(), original, "side {side}, step {step}");
        }
    }
}

#[test]
fn any_change_to_a_rule_gives_another() {
    let texts = [
        "size: 6\n9: r1c2 r1c3",
        "size: 6\n8: r1c2 r1c3",
        "size: 6\n?: r1c2 r1c3",
        "size: 6\n9: r1c2 r1c3 repeats",
        "size: 6\n9: r1c2 r2c2",
        "size: 6\n9: r1c2 r1c3\nbox: 3x2",
        "size: 6\n9: r1c2 r1c3\nbox: none",
        "size: 6\n9: r1c2 r1c3\ndiagonals: main",
        "size: 6\n9: r1c2 r1c3\ndiagonals: anti",
        "size: 6\n9: r1c2 r1c3\ngivens: r4c4=1",
        "size: 6\n9: r1c2 r1c3\ngivens: r4c4=6",
        "size: 8\n9: r1c2 r1c3",
    ];
    assert_eq!(BTreeSet::from(texts.map(fingerprint)).len(), texts.len());
    let puzzles = [own_set("ordinary"), published::set("krazydad")].concat();
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(Puzzle::fingerprint)).len(), puzzles.len());
}

#[test]
fn turned_and_mirrored_copies_with_further_rules_share_one() {
    let rng = &mut random::rng(2);
    for side in [4, 6, 9].repeat(15) {
        let (puzzle, _) = random_rules::puzzle(rng, side);
        for which in 1..8 {
            assert_eq!(symmetry::turned(&puzzle, which).fingerprint(), puzzle.fingerprint());
        }
    }
}

#[test]
fn further_rules_share_one_only_if_they_mean_the_same() {
    let with = |lines: &str| fingerprint(&format!("size: 6\n?: r12c1\n9: r12c2\n{lines}"));
    let different = [
        "",
        "anti_king",
        "anti_knight",
        "windoku",
        "odd: r1c1",
        "even: r1c1",
        "cage_equal: r1c12",
        "cage_greater: r1c12",
        "cage_greater: r1c2 r1c1",
        "greater_than: r1c12",
        "white_dot: r1c12",
        "white_dot 2: r1c12",
        "thermometer: r1c123",
        "thermometer: r1c3 r1c2 r1c1",
        "whisper: r1c123",
        "whisper: r1c2 r1c1 r1c3",
    ];
    assert_eq!(BTreeSet::from(different.map(with)).len(), different.len());
    for (one, other) in [
        ("cage_greater: r1c12", "cage_greater: r2c12"),
        ("windoku", "house: r23c234"),
        ("whisper 3: r1c123", "whisper: r1c3 r1c2 r1c1"),
        ("odd: r1c1\nanti_king", "anti_king\nodd: r1c1\nanti_king"),
    ] {
        assert_eq!(with(one), with(other), "{one}");
    }
}
