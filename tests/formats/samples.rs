//! Random puzzles in every readable format, written here where the library has no writer.

use super::round_trip::writable;
use super::{editors, tables};
use crate::support::random::{self, Rng};
use base64::prelude::*;
use killer::format::{self, Format};
use killer::{Cage, Puzzle};
use rand::seq::IndexedRandom;
use serde_json::Value;

pub struct Sample {
    pub name: &'static str,
    pub text: String,
    pub puzzle: Puzzle,
}

/// One sample for each reader, and for each form that it takes.
pub fn all(rng: &mut Rng) -> Vec<Sample> {
    let sample = |name, text, puzzle: &Puzzle| Sample { name, text, puzzle: puzzle.clone() };
    let mut samples = Vec::new();
    for &format in Format::ALL {
        let puzzle = writable(rng, format);
        let text = format::write(&puzzle, format).unwrap();
        match format {
            Format::Json => samples.push(sample("pretty json", pretty(&text), &puzzle)),
            Format::Iss => samples.push(sample("iss lines", text.replace('.', "\n."), &puzzle)),
            Format::FPuzzles => {
                let payload = text.split_once('=').unwrap().1;
                let json = lz_str::decompress_from_base64(&format!("{payload}=")).unwrap();
                samples.push(sample("payload", payload.into(), &puzzle));
                samples.push(sample("f-puzzles json", String::from_utf16(&json).unwrap(), &puzzle));
            }
            _ => {}
        }
        samples.push(sample(format.name(), text, &puzzle));
    }
    let (mut killer, mut classic, solution) =
        (Puzzle::new(), Puzzle::new(), random::grid(rng, 3, 3));
    random::cover(rng, &mut killer, &solution, 1..=7);
    for &cell in &random::shuffled(rng, 81)[..30] {
        classic.set_given(cell, solution[cell]).unwrap();
    }
    samples.extend([
        sample("arrows", arrows(rng, &killer), &killer),
        sample("letter map", letter_map(&killer), &killer),
        sample("solo", solo(&killer), &killer),
        sample("sudokuwiki", sudokuwiki(&killer, false), &killer),
        sample("sudokuwiki packed", sudokuwiki(&killer, true), &killer),
        sample(
            "table",
            tables::write(
                &killer,
                "",
                |sum, cells| format!("{sum} {}", tables::pairs(cells, 9, 1, ",").join(" ")),
                "\n",
                "",
            ),
            &killer,
        ),
        sample("sumocue", sumocue(&killer), &killer),
        sample("dailykiller", dailykiller(&killer), &killer),
        sample("scl", editors::scl(&killer), &killer),
        sample("sudokumaker", editors::sudokumaker(&killer), &killer),
        sample("classic", digits(&classic), &classic),
        sample("classic grid", wrap(&digits(&classic), 9), &classic),
    ]);
    samples
}

pub fn pretty(json: &str) -> String {
    serde_json::to_string_pretty(&serde_json::from_str::<Value>(json).unwrap()).unwrap()
}

pub fn wrap(line: &str, width: usize) -> String {
    let symbols: Vec<char> = line.chars().collect();
    symbols.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

fn digits(puzzle: &Puzzle) -> String {
    puzzle.givens().iter().map(|digit| digit.to_string().replace('0', ".")).collect()
}

fn cage_of(puzzle: &Puzzle, cell: usize) -> usize {
    puzzle.cages().iter().position(|cage| cage.cells().contains(&cell)).unwrap()
}

/// The sum in a cage's first cell, or 0.
fn clue(puzzle: &Puzzle, cell: usize) -> u32 {
    let is_head = |cage: &&Cage| cage.cells()[0] == cell;
    puzzle.cages().iter().find(is_head).and_then(Cage::sum).unwrap_or(0)
}

fn arrows(rng: &mut Rng, puzzle: &Puzzle) -> String {
    const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    const ARROWS: [&[u8]; 3] = [b"`^'", b"< >", b",v."];
    let mut text = vec![0; 81];
    for cage in puzzle.cages() {
        let mut reached = vec![*cage.cells().choose(rng).unwrap()];
        text[reached[0]] = SUMS[cage.sum().unwrap() as usize];
        while let Some(to) = reached.pop() {
            for &from in cage.cells() {
                if text[from] == 0
                    && (from / 9).abs_diff(to / 9).max((from % 9).abs_diff(to % 9)) == 1
                {
                    text[from] = ARROWS[1 + to / 9 - from / 9][1 + to % 9 - from % 9];
                    reached.push(from);
                }
            }
        }
    }
    String::from_utf8(text).unwrap()
}

fn dailykiller(puzzle: &Puzzle) -> String {
    let cells = (0..81).flat_map(|cell| [0, cage_of(puzzle, cell) as u8]);
    let sums = puzzle.cages().iter().map(|cage| cage.sum().unwrap() as u8);
    BASE64_STANDARD.encode([1, 154].into_iter().chain(cells).chain(sums).collect::<Vec<_>>())
}

fn sumocue(puzzle: &Puzzle) -> String {
    let item = |cell| match clue(puzzle, cell) {
        0 => format!("+{}", puzzle.cages()[cage_of(puzzle, cell)].cells()[0]),
        sum => format!("={sum}"),
    };
    format!("SumoCueV1{}", (0..81).map(item).collect::<String>())
}

fn letter_map(puzzle: &Puzzle) -> String {
    let labels: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let grid: String = (0..81).map(|cell| labels[cage_of(puzzle, cell)]).collect();
    let sums = puzzle.cages().iter().zip(&labels);
    let sums: Vec<_> =
        sums.map(|(cage, label)| format!("{label}={}", cage.sum().unwrap())).collect();
    format!("{}\n{}", wrap(&grid, 9), sums.join(" "))
}

/// Solo's runs for the walls between cells that have different labels.
pub fn solo_walls(side: usize, z_length: usize, label: impl Fn(usize) -> usize) -> String {
    let steps = || (0..side).flat_map(|line| (0..side - 1).map(move |step| (line, step)));
    let across = steps().map(|(row, col)| label(row * side + col) != label(row * side + col + 1));
    let down = steps().map(|(col, row)| label(row * side + col) != label((row + 1) * side + col));
    let walls: Vec<bool> = across.chain(down).collect();
    let run = |open: &[bool]| {
        let count = open.len().saturating_sub(26 - z_length) / z_length;
        let rest = b"_abcdefghijklmnopqrstuvwxy"[open.len() - count * z_length];
        format!("{}{}", "z".repeat(count), char::from(rest))
    };
    walls.split(|&wall| wall).map(run).collect()
}

fn solo(puzzle: &Puzzle) -> String {
    let sum = |cell| Some(clue(puzzle, cell)).filter(|&sum| sum != 0);
    let sums: String =
        (0..81).map(|cell| sum(cell).map_or("a".into(), |s| format!("_{s}"))).collect();
    format!("3x3k:zzzc,{},{sums}", solo_walls(9, 25, |cell| cage_of(puzzle, cell)))
}

fn sudokuwiki(puzzle: &Puzzle, packed: bool) -> String {
    let touch = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1;
    let mut colours = [None; 81];
    for cage in puzzle.cages() {
        let near = |cell: &usize| cage.cells().iter().any(|&own| touch(own, *cell));
        let is_free =
            |&colour: &u32| (0..81).filter(near).all(|cell| colours[cell] != Some(colour));
        let colour = (0..8).find(is_free);
        cage.cells().iter().for_each(|&cell| colours[cell] = colour);
    }
    let list = |write: &dyn Fn(u32, u32) -> String| -> String {
        (0..81).map(|cell| write(colours[cell].unwrap(), clue(puzzle, cell))).collect()
    };
    let base32 = |value| [value / 32, value % 32].map(|digit| char::from_digit(digit, 32).unwrap());
    let (first, second) = match packed {
        true => (list(&|colour, sum| String::from_iter(base32(sum * 8 + colour))), "vu".repeat(81)),
        false => (list(&|colour, _| colour.to_string()), list(&|_, sum| format!("{sum:02}"))),
    };
    format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={first},{second}")
}
