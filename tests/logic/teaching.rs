//! Hints say what a teacher would, to a player who keeps no pencil marks.

use super::languages::messages;
use super::player::{Player, checked_game, checked_walkthrough};
use super::puzzles;
use crate::support::random;
use killer::logic::{Difficulty, Extent, Step, Technique};
use killer::message::{Argument, Language, Message};
use killer::{DigitSet, Puzzle, Solver};

/// A 4x4 whose solution is 1234 3412 2143 4321, with these clues.
fn hint_for(cell: usize, text: &str) -> String {
    let puzzle: Puzzle = format!("size: 4\n{text}").parse().unwrap();
    let steps = Solver::new().hint_for_cell(&puzzle, &[0; 16], None, Extent::Placement, cell);
    steps.unwrap().pop().unwrap().message
}

pub fn is_aside(message: &Message) -> bool {
    ["already_in", "already_in_cage", "house_has", "cage_has", "peers_have"]
        .contains(&message.key())
}

fn generated_games() -> impl Iterator<Item = (Puzzle, Vec<u8>)> {
    (0..6).map(|index| puzzles::generated(Difficulty::ALL[index as usize % 3], index))
}

#[test]
fn the_last_cell_of_a_house_is_called_that() {
    let message = hint_for(3, "givens: 123. 3... ..4. .32.");
    assert_eq!(message, "r1c4 is the last empty cell in row 1, so r1c4 is 4.");
}

#[test]
fn the_rule_of_45_is_named_and_added_up() {
    let (puzzle, _) = puzzles::generated(Difficulty::Easy, 0);
    let path = Solver::new().hint(&puzzle, puzzle.givens(), None, Extent::Path).unwrap();
    let (mut rules, mut additions) = (0, 0);
    for message in path.iter().flat_map(messages) {
        let [english, chinese] = [Language::English, Language::SimplifiedChinese]
            .map(|language| message.sentence(&puzzle, language));
        if message.key() == "rule_of_45" {
            assert_eq!([english, chinese], ["Use the rule of 45.", "运用45法则。"]);
            rules += 1;
        } else if let Some((terms, total)) = english.split_once('=').filter(|it| it.0.contains('+'))
        {
            let terms = terms.rsplit(' ').next().unwrap().split('+');
            let sum: u32 = terms.map(|term| term.parse::<u32>().unwrap()).sum();
            assert_eq!(message.argument("total"), Some(&Argument::Totals(vec![sum])));
            assert_eq!(total, format!("{sum}."));
            additions += 1;
        }
    }
    assert!(rules > 0 && additions > 0);
}

#[test]
fn a_jigsaw_has_no_numbered_boxes() {
    let mut rng = random::rng(1);
    let any = std::iter::repeat_with(|| puzzles::under_any_rules(&mut rng, 6));
    let jigsaws = any.filter(|(puzzle, _)| matches!(puzzle.boxes(), killer::Boxes::Irregular(_)));
    let hints = jigsaws.take(5).flat_map(|(puzzle, solution)| checked_game(&puzzle, &solution));
    let text: String = hints.flatten().map(|step| step.message.to_lowercase()).collect();
    assert!(text.contains("the region at r") && !text.contains("box"));
}

#[test]
fn two_cells_go_by_their_combinations_and_each_digit_is_found_for_the_player() {
    let hints = generated_games().flat_map(|(puzzle, solution)| checked_game(&puzzle, &solution));
    let (mut denials, mut located) = (0, 0);
    // A later step may rest on an earlier one, and not on the grid.
    for step in hints.map(|mut hint| hint.remove(0)) {
        let keys: Vec<_> = step.reason.iter().map(Message::key).collect();
        if step.cages.len() == 1 && step.houses.is_empty() && step.cells.len() == 2 {
            assert!(keys.iter().any(|key| key.contains("combinations")), "{}", step.message);
        }
        for (index, _) in keys.iter().enumerate().filter(|(_, key)| key.ends_with("_be")) {
            denials += 1;
            located += usize::from(step.reason.get(index + 1).is_some_and(is_aside));
        }
    }
    assert!(denials > 50 && located * 100 >= denials * 98, "{located} of {denials}");
}

#[test]
fn a_single_step_takes_all_that_its_cage_rules_out() {
    let mut checked = 0;
    for (puzzle, solution) in generated_games() {
        let mut player = Player::new(&puzzle, &solution, puzzle.givens());
        while let [step] = &player.ask(Some(&player.page.marks), Extent::Step)[..] {
            player.follow(std::slice::from_ref(step));
            let narrows = [Technique::CageSum, Technique::CageCandidates].contains(&step.technique);
            let Some(cage) = step.cages.first().map(|&cage| &puzzle.cages()[cage]) else {
                continue;
            };
            if let (&[first, second], true) = (cage.cells(), narrows && step.placements.is_empty())
            {
                let partner = |digit: u8| cage.sum().unwrap() as u8 - digit;
                let partners: DigitSet = player.page.marks[first].iter().map(partner).collect();
                assert_eq!(partners, player.page.marks[second], "{}", step.message);
                checked += 1;
            }
        }
    }
    assert!(checked > 5, "{checked}");
}

/// The cells and the combinations of each list in a step.
fn lists(step: &Step) -> impl Iterator<Item = (&Vec<usize>, &Vec<Vec<u8>>)> {
    let parts = |it| [Message::argument(it, "cells"), Message::argument(it, "combinations")];
    let is_list =
        |it: &&Message| it.key().contains("combinations") && it.key() != "combinations_with";
    step.reason.iter().filter(is_list).filter_map(move |message| match parts(message) {
        [Some(Argument::Cells(cells)), Some(Argument::Combinations(ways))] => Some((cells, ways)),
        _ => None,
    })
}

#[test]
fn a_walkthrough_is_in_forum_notation_and_offers_no_combination_that_it_has_ruled_out() {
    let mut text = String::new();
    for (puzzle, solution) in generated_games() {
        let (steps, mut known) = (checked_walkthrough(&puzzle, &solution), Vec::new());
        for step in steps.iter() {
            for (cells, ways) in lists(step) {
                let earlier = known.iter().rfind(|(own, _)| own == &cells);
                let is_new = |earlier: &Vec<_>| ways.iter().any(|way| !earlier.contains(way));
                assert!(!earlier.is_some_and(|&(_, it)| is_new(it)), "{}", step.message);
                known.push((cells, ways));
            }
            text += &step.message;
        }
    }
    assert!(
        text.contains("An earlier step leaves ")
            && text.contains(" = {")
            && !text.contains("-cage")
    );
}
