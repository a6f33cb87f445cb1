//! The same steps in another language, and the keys that apps rely on.

use super::hints::small;
use super::puzzles;
use killer::logic::{Difficulty, Extent, Step};
use killer::message::{Argument, Language, Message};
use killer::{Cage, Puzzle, Solver};
use std::mem::discriminant;

pub fn messages(step: &Step) -> impl Iterator<Item = &Message> {
    [&step.nudge].into_iter().chain(&step.reason).chain(&step.answer)
}

fn chinese() -> Solver {
    let mut solver = Solver::new();
    solver.set_language(Language::SimplifiedChinese);
    solver.clone()
}

pub fn assert_chinese_agrees(puzzle: &Puzzle) {
    let is_english =
        |text: &str| text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    for extent in [Extent::Path, Extent::Walkthrough] {
        let [ours, theirs] = [Solver::new(), chinese()]
            .map(|mut solver| solver.hint(puzzle, puzzle.givens(), None, extent).unwrap());
        assert!(ours.iter().flat_map(messages).eq(theirs.iter().flat_map(messages)));
        for step in &theirs {
            let nudge = step.nudge.sentence(puzzle, Language::SimplifiedChinese);
            assert!(
                step.message.ends_with('。') && !is_english(&(nudge + &step.message)),
                "{step:?}"
            );
        }
    }
}

#[test]
fn chinese_has_the_same_data_and_no_english() {
    for difficulty in Difficulty::ALL {
        assert_chinese_agrees(&puzzles::generated(difficulty, 0).0);
    }
}

#[test]
fn a_name_always_has_one_type() {
    let mut types = std::collections::HashMap::new();
    let plain = (0..3).map(|index| puzzles::generated(Difficulty::Extreme, index));
    for (puzzle, _) in plain.chain(puzzles::with_rules(1, 70)) {
        let path = Solver::new().hint(&puzzle, puzzle.givens(), None, Extent::Path).unwrap();
        for (name, argument) in path.iter().flat_map(messages).flat_map(Message::arguments) {
            assert_eq!(
                *types.entry(name).or_insert(discriminant(argument)),
                discriminant(argument)
            );
            assert!(include_str!("../../docs/games.md").contains(&format!("`{name}`")), "{name}");
        }
    }
    assert!(types.len() >= 10);
}

#[test]
fn mistakes_and_conflicts_have_keys_and_name_cages_as_a_player_sees_them() {
    let mut entries = [0; 16];
    (entries[1], entries[2]) = (4, 2);
    let step = &chinese().hint(&small(), &entries, None, Extent::Step).unwrap()[0];
    assert_eq!(
        (step.answer[0].key(), &*step.message),
        ("sum_exceeded", "r1c1处和为6的笼已经达到7。")
    );
    assert_eq!(
        step.answer[0].sentence(&small(), Language::English),
        "The 6-cage at r1c1 already totals 7."
    );

    let mut puzzle = killer::Puzzle::new();
    [[0, 1], [2, 3]].into_iter().for_each(|cells| puzzle.add_cage(Cage::new(cells, 3)).unwrap());
    let conflict = chinese().conflict(&puzzle).unwrap().unwrap();
    assert_eq!(conflict.message, "r1c1处和为3的笼及r1c3处和为3的笼不能同时成立");
    assert_eq!(conflict.causes[0].argument("cages"), Some(&Argument::Cages(vec![0, 1])));
}

#[test]
fn a_language_is_read_from_a_tag_or_a_locale() {
    for tag in ["zh", "zh-Hans", "ZH-hans-CN", "zh_CN.UTF-8"] {
        assert_eq!(tag.parse(), Ok(Language::SimplifiedChinese));
    }
    assert_eq!("en_GB".parse(), Ok(Language::English));
    for tag in ["zh-TW", "zh-Hant", "fr", ""] {
        assert!(tag.parse::<Language>().unwrap_err().to_string().ends_with("choose en or zh-Hans"));
    }
}
