//! What a picture shows, whatever it is drawn with.
//!
//! Cages are dealt into layers, within which none overlaps. A picture has room for only so many
//! layers, and the cages left over are spelt out in notes, so that no rule is ever lost.

use super::shading::Shading;
use super::{caption, spelling};
use crate::format::UnusedRules;
use crate::puzzle::adjacency::Neighbours;
use crate::puzzle::{CellSet, wording};
use crate::{Cage, House, Puzzle, Result, Rule};

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub heading: Option<String>,
    /// The givens, and the caller's digits in the other cells.
    pub digits: Vec<u8>,
    pub boxes: Vec<CellSet>,
    pub cages: Vec<DrawnCage>,
    /// Each once, for the picture to draw or to spell out.
    pub rules: Vec<&'a Rule>,
    pub shading: Shading,
    /// Sentences that go under the grid.
    pub notes: Vec<String>,
}

pub struct DrawnCage {
    pub cells: CellSet,
    pub layer: usize,
    /// The head's label comes first. A label may be empty.
    pub labels: Vec<Label>,
}

/// The small print in the corner of a cell.
pub struct Label {
    pub cell: usize,
    pub text: String,
}

impl<'a> Scene<'a> {
    pub fn new(puzzle: &'a Puzzle, grid: Option<&[u8]>, layers: usize) -> Result<Self> {
        let grid = grid.unwrap_or(puzzle.givens());
        puzzle.check_grid(grid)?;
        let digit = |(&given, &entry): (&u8, &u8)| if given == 0 { entry } else { given };
        let boxes = puzzle.house_sets().filter(|(house, _)| matches!(house, House::Box(_)));
        let rules = puzzle.rules().iter().enumerate();
        let rules = rules.filter(|&(index, rule)| !puzzle.rules()[..index].contains(rule));
        let mut scene = Self {
            puzzle,
            heading: caption::heading(puzzle.description()),
            digits: puzzle.givens().iter().zip(grid).map(digit).collect(),
            boxes: boxes.map(|(_, cells)| cells).collect(),
            cages: Vec::new(),
            rules: rules.map(|(_, rule)| rule).collect(),
            shading: Shading::of(puzzle),
            notes: Vec::new(),
        };
        let neighbours = Neighbours::new(puzzle.side());
        scene.add_cages(layers, &neighbours);
        scene.note_split_regions(&neighbours);
        let unshaded = scene.shading.left_over.iter();
        scene.notes.extend(unshaded.map(|&cells| spelling::house(cells, puzzle.side())));
        scene.note_unused_rules();
        Ok(scene)
    }

    /// The setter's words may state a rule that the picture cannot show.
    fn note_unused_rules(&mut self) {
        let UnusedRules { words, drawings } = UnusedRules::of(self.puzzle);
        self.notes.extend(words.map(|words| caption::rules(&words)));
        let left_out = "The original puzzle also has drawings, which are not shown here.";
        self.notes.extend((!drawings.is_empty()).then(|| left_out.into()));
    }

    /// Lines alone cannot show which parts of a region belong together.
    fn note_split_regions(&mut self, neighbours: &Neighbours) {
        let side = self.puzzle.side();
        for &cells in &self.boxes {
            let heads = part_heads(cells, neighbours);
            if heads.len() > 1 {
                let names = heads.iter().map(|&cell| wording::cell_name(cell, side));
                self.notes
                    .push(format!("One region has parts at {}.", wording::join(names, "and")));
            }
        }
    }

    fn add_cages(&mut self, layers: usize, neighbours: &Neighbours) {
        let side = self.puzzle.side();
        let mut covered = vec![CellSet::EMPTY; layers];
        let mut left_over = Vec::new();
        let (mut lettered, mut starred) = (0, false);
        let mut cages: Vec<&Cage> = self.puzzle.cages().iter().collect();
        cages.sort_by_key(|cage| cage.allows_overlaps());
        for cage in cages {
            let cells = cage.cell_set();
            let Some(layer) = covered.iter().position(|covered| !covered.meets(cells)) else {
                left_over.push(spell_out(cage, side));
                continue;
            };
            covered[layer] |= cells;
            let heads = part_heads(cells, neighbours);
            lettered += usize::from(heads.len() > 1);
            starred |= cage.allows_repeats();
            let letters = if heads.len() > 1 { letters(lettered) } else { String::new() };
            self.cages.push(DrawnCage { cells, layer, labels: labels(cage, &heads, &letters) });
        }
        self.notes
            .extend((lettered > 0).then(|| "Parts with the same letter are one cage.".into()));
        self.notes.extend(starred.then(|| "Digits may repeat in a cage marked *.".into()));
        self.notes.extend(left_over);
    }
}

/// The first cell of each connected part of `cells`.
fn part_heads(cells: CellSet, neighbours: &Neighbours) -> Vec<usize> {
    neighbours.parts(cells).filter_map(CellSet::first).collect()
}

fn labels(cage: &Cage, heads: &[usize], letters: &str) -> Vec<Label> {
    let sum = cage.sum().map(|sum| sum.to_string()).unwrap_or_default();
    let star = if cage.allows_repeats() { "*" } else { "" };
    let texts = [format!("{sum}{letters}{star}")].into_iter();
    let texts = texts.chain(std::iter::repeat(letters.to_string()));
    heads.iter().zip(texts).map(|(&cell, text)| Label { cell, text }).collect()
}

/// "a" for 1, and "aa" after "z". Letters that pass for digits in small print are left out.
fn letters(mut number: usize) -> String {
    const ALPHABET: &[u8] = b"acdefhknprstuvxyz";
    let mut letters = String::new();
    while let Some(rest) = number.checked_sub(1) {
        letters.insert(0, char::from(ALPHABET[rest % ALPHABET.len()]));
        number = rest / ALPHABET.len();
    }
    letters
}

fn spell_out(cage: &Cage, side: usize) -> String {
    let sum = cage.sum().map_or("with no sum".into(), |sum| format!("of {sum}"));
    let repeats = if cage.allows_repeats() { ", in which digits may repeat" } else { "" };
    let cells = spelling::cell_names(cage.cells().iter().copied(), side);
    format!("Also a cage {sum}{repeats}: {cells}.")
}
