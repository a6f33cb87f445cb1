//! A picture for print, as lines, shades and words that SVG and PDF both can show.
//!
//! Gaps for sums and signs are cut from the lines rather than painted over them, so the picture works
//! on any background.

use super::caption::{printable, wrap};
use super::clues::{self, lies_under_digits};
use super::colors::cage_colors;
use super::geometry::{corner, outside};
use super::labels::*;
use super::look::{BLACK, Color, Look, darker};
use super::outline::{Axis, CELL, Rectangle, Stroke, outline};
use super::pens::Pens;
use super::scene::{DrawnCage, Scene};
use crate::puzzle::CellSet;
use crate::{Diagonals, Puzzle, Result};

pub use super::clues::legend;
pub use super::mark::{Mark, Point, Shape};
pub use super::pens::THINNEST_LINE;

const DIGIT_SIZE: f64 = 30.0;
/// In a grid with no cages, such as an answer.
const LONE_DIGIT_SIZE: f64 = 38.0;
const CELL_GREY: Color = [140; 3];
const DIAGONAL_GREY: Color = [196; 3];
const ENTRY_BLUE: Color = [31, 78, 156];

pub struct Drawing {
    /// The width and height of the grid.
    pub span: f64,
    /// The room that clues take on every side of it. For a press, it holds the outer line too.
    pub margin: f64,
    /// The height of the words over all that, and under it.
    pub above: f64,
    pub below: f64,
    pub title: Option<String>,
    /// In the order in which they are painted.
    pub marks: Vec<Mark>,
}

impl Drawing {
    /// The width and height of a cell.
    pub const CELL: f64 = CELL;

    pub fn new(puzzle: &Puzzle, grid: Option<&[u8]>, look: &Look) -> Result<Self> {
        Ok(Self::with_notes(&Scene::new(puzzle, grid, LAYERS)?, look, Pens::SCALABLE))
    }

    /// A picture that will be printed with `scale` points to a unit.
    pub fn for_press(
        puzzle: &Puzzle,
        grid: Option<&[u8]>,
        look: &Look,
        scale: f64,
    ) -> Result<Self> {
        Ok(Self::with_notes(&Scene::new(puzzle, grid, LAYERS)?, look, Pens::press(scale)))
    }

    fn with_notes(scene: &Scene, look: &Look, pens: Pens) -> Self {
        let (mut drawing, rule_notes) = Self::of_grid(scene, look, pens);
        drawing.add_words(scene, look, rule_notes);
        drawing
    }

    /// A solution to print small. Of the clues it keeps those that lie behind the digits, which
    /// show at a glance whose answer it is and crowd nothing.
    pub fn answer(puzzle: &Puzzle, solution: &[u8], look: &Look, scale: f64) -> Result<Self> {
        let (mut bare, look) = (puzzle.clone(), Look { tinted: false, ..look.clone() });
        for index in (0..puzzle.rules().len()).rev() {
            if !lies_under_digits(puzzle.rules()[index].kind()) {
                bare.remove_rule(index)?;
            }
        }
        for cage in (0..puzzle.cages().len()).rev() {
            bare.remove_cage(cage)?;
        }
        bare.set_diagonals(Diagonals::None);
        let mut scene = Scene::new(&bare, Some(solution), LAYERS)?;
        scene.shading.is_lettered = false;
        let (mut drawing, _) = Self::of_grid(&scene, &look, Pens::press(scale));
        drawing.add_words(&scene, &look, Vec::new());
        Ok(drawing)
    }

    /// Also gives the notes that its rules need.
    fn of_grid(scene: &Scene, look: &Look, pens: Pens) -> (Self, Vec<String>) {
        let labels = place_labels(scene, pens);
        let clues = clues::draw(scene, look, pens, &labels);
        let artist = Artist { scene, look, pens, labels, gaps: clues.gaps };
        let (span, mut marks) = (artist.span(), artist.tints());
        marks.extend(clues.under);
        marks.extend(artist.diagonals());
        marks.extend(artist.grid_lines());
        marks.extend(scene.cages.iter().map(|cage| artist.cage(cage)));
        marks.extend(clues.over);
        marks.extend((0..LAYERS).map(|layer| artist.sums(layer)));
        marks.extend([artist.digits(true), artist.digits(false)]);
        let outer_line = if pens.is_press { pens.box_line / 2.0 } else { 0.0 };
        let (margin, title) = (clues.margin.max(outer_line), scene.heading.clone());
        (Self { span, margin, above: 0.0, below: 0.0, title, marks }, clues.notes)
    }

    fn add_words(&mut self, scene: &Scene, look: &Look, mut notes: Vec<String>) {
        let heading = HEADING.lines(scene.heading.as_slice(), self.span);
        self.above = HEADING.height(&heading);
        self.marks.push(HEADING.mark(&heading, -self.margin - self.above - Prose::SPACE));
        let caption: Vec<String> = look.caption.iter().map(|text| printable(text)).collect();
        notes.extend_from_slice(&scene.notes);
        for (prose, paragraphs) in [(CAPTION, &caption), (NOTES, &notes)] {
            let lines = prose.lines(paragraphs, self.span);
            self.marks
                .push(prose.mark(&lines, self.span + self.margin + self.below + Prose::SPACE));
            self.below += prose.height(&lines);
        }
        self.marks
            .retain(|it| !matches!(&it.shape, Shape::Words { texts, .. } if texts.is_empty()));
    }
}

struct Artist<'a> {
    scene: &'a Scene<'a>,
    look: &'a Look,
    pens: Pens,
    labels: Vec<PlacedLabel>,
    /// Where signs and letters stand on the borders.
    gaps: Vec<Rectangle>,
}

impl Artist<'_> {
    fn side(&self) -> usize {
        self.scene.puzzle.side()
    }

    fn span(&self) -> f64 {
        self.side() as f64 * CELL
    }

    fn mark(&self, class: &'static str, color: Color, shape: Shape) -> Mark {
        Mark { class, color: self.look.ink(color), shape }
    }

    /// A grey line is made thinner when it has to be black, or darker for a press.
    fn faint(&self, class: &'static str, grey: Color, width: f64, ends: Vec<[Point; 2]>) -> Mark {
        if self.pens.is_press {
            let shape = Shape::Lines { width: width * self.pens.line, ends };
            return Mark { class, color: darker(grey), shape };
        }
        let width = if self.look.black { 0.6 } else { width };
        self.mark(class, grey, Shape::Lines { width, ends })
    }

    fn tints(&self) -> Vec<Mark> {
        let puzzle = self.scene.puzzle;
        let colors = if self.look.tinted { cage_colors(puzzle) } else { Vec::new() };
        let is_shaded =
            |cells| self.scene.cages.iter().any(|it| it.layer == 0 && it.cells == cells);
        let shaded = puzzle.cages().iter().zip(colors).filter(|(it, _)| is_shaded(it.cell_set()));
        let shade = |(cage, number): (&crate::Cage, usize)| {
            let corners = cage.cells().iter().map(|&cell| corner(cell, self.side()));
            Mark {
                class: "tint",
                color: self.look.tint(number),
                shape: Shape::Squares { size: CELL, corners: corners.collect() },
            }
        };
        shaded.map(shade).collect()
    }

    fn diagonals(&self) -> impl Iterator<Item = Mark> {
        let (diagonals, span) = (self.scene.puzzle.diagonals(), self.span());
        let main = diagonals.has_main().then(|| self.main_diagonal());
        let anti = diagonals.has_anti().then(|| vec![[[0.0, span], [span, 0.0]]]);
        main.into_iter().chain(anti).map(|ends| self.faint("diagonal", DIAGONAL_GREY, 2.0, ends))
    }

    /// The main diagonal runs through the corners that hold sums, so it is broken there.
    fn main_diagonal(&self) -> Vec<[Point; 2]> {
        let through_cell = |line: usize| {
            let label = self.labels.iter().find(|label| label.cell == line * (self.side() + 1));
            let start = label.map_or(line as f64 * CELL, |label| label.room.bottom);
            [[start; 2], [(line + 1) as f64 * CELL; 2]]
        };
        (0..self.side()).map(through_cell).collect()
    }

    fn grid_lines(&self) -> [Mark; 2] {
        let (side, span) = (self.side(), self.span());
        let levels = (1..side).map(|line| line as f64 * CELL);
        let thin = levels.flat_map(|at| [[[0.0, at], [span, at]], [[at, 0.0], [at, span]]]);
        let areas = self.scene.boxes.iter().copied().chain([CellSet::all(side * side)]);
        let thick = areas.flat_map(|cells| outline(cells, side, 0.0)).map(ends).collect();
        [
            self.faint("cells", CELL_GREY, 1.0, outside(thin.collect(), &self.gaps)),
            self.mark(
                "boxes",
                BLACK,
                Shape::Lines { width: self.pens.box_line, ends: outside(thick, &self.gaps) },
            ),
        ]
    }

    fn cage(&self, cage: &DrawnCage) -> Mark {
        let layer = Layer::new(cage.layer, self.pens);
        let mut strokes = outline(cage.cells, self.side(), layer.inset);
        let labels = self.labels.iter().filter(|label| cage.cells.contains(label.cell));
        for gap in labels.map(|label| &label.room).chain(&self.gaps) {
            strokes = strokes.iter().flat_map(|stroke| stroke.outside(gap)).collect();
        }
        let ends = strokes.into_iter().flat_map(|stroke| layer.dashes(stroke)).map(ends).collect();
        self.mark("cage", LAYER_COLORS[cage.layer], Shape::Lines { width: self.pens.line, ends })
    }

    fn sums(&self, layer: usize) -> Mark {
        let place = |PlacedLabel { room, text, .. }: &PlacedLabel| {
            ([room.left + LABEL_PADDING, room.bottom - LABEL_PADDING], text.clone())
        };
        let texts = self.labels.iter().filter(|label| label.layer == layer).map(place).collect();
        let (size, is_bold) = (self.pens.sum_size, self.pens.is_sum_bold);
        let shape = Shape::Words { size, is_bold, is_centred: false, texts };
        self.mark("sum", LAYER_COLORS[layer], shape)
    }

    fn digits(&self, are_given: bool) -> Mark {
        // Under a sum, a digit looks right a little below the middle.
        let (size, drop) =
            if self.scene.cages.is_empty() { (LONE_DIGIT_SIZE, 0.0) } else { (DIGIT_SIZE, 3.0) };
        let is_shown = |&(cell, &digit): &(usize, &u8)| {
            digit != 0 && (self.scene.puzzle.givens()[cell] != 0) == are_given
        };
        let place = |(cell, digit): (usize, &u8)| {
            let [x, y] = corner(cell, self.side());
            ([x + CELL / 2.0, y + (CELL + DIGIT_HEIGHT * size) / 2.0 + drop], digit.to_string())
        };
        let texts = self.scene.digits.iter().enumerate().filter(is_shown).map(place).collect();
        let (class, color) = if are_given { ("given", BLACK) } else { ("entry", ENTRY_BLUE) };
        self.mark(class, color, Shape::Words { size, is_bold: are_given, is_centred: true, texts })
    }
}

fn ends(Stroke { axis, level, start, end }: Stroke) -> [Point; 2] {
    match axis {
        Axis::Across => [[start, level], [end, level]],
        Axis::Down => [[level, start], [level, end]],
    }
}

/// A style for the lines above or below the grid.
struct Prose {
    class: &'static str,
    size: f64,
    is_bold: bool,
}

const HEADING: Prose = Prose { class: "heading", size: 18.0, is_bold: true };
const CAPTION: Prose = Prose { class: "caption", size: 18.0, is_bold: false };
const NOTES: Prose = Prose { class: "notes", size: 13.0, is_bold: false };

impl Prose {
    /// The space above a block of lines.
    const SPACE: f64 = 6.0;
    /// As a part of the font's size. It errs on the wide side.
    const LETTER_WIDTH: f64 = 0.6;

    fn lines<'a>(&self, paragraphs: &'a [String], width: f64) -> Vec<&'a str> {
        let columns = (width / (Self::LETTER_WIDTH * self.size)) as usize;
        let paragraphs = paragraphs.iter().filter(|paragraph| !paragraph.is_empty());
        paragraphs.flat_map(|paragraph| wrap(paragraph, columns)).collect()
    }

    fn leading(&self) -> f64 {
        (1.3 * self.size).round()
    }

    fn height(&self, lines: &[&str]) -> f64 {
        if lines.is_empty() { 0.0 } else { Self::SPACE + lines.len() as f64 * self.leading() }
    }

    fn mark(&self, lines: &[&str], top: f64) -> Mark {
        let place = |(number, &line): (u32, &&str)| {
            ([0.0, top + f64::from(number) * self.leading()], line.into())
        };
        let texts = (1..).zip(lines).map(place).collect();
        let shape =
            Shape::Words { size: self.size, is_bold: self.is_bold, is_centred: false, texts };
        Mark { class: self.class, color: BLACK, shape }
    }
}
