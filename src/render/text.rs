//! A picture for a terminal, in Unicode box-drawing characters.
//!
//! ```text
//! ┏━━━━━━━━━━━┳━━━━━┯━━━━━┓
//! ┃7          ┃9    │3    ┃  a line for sums
//! ┃  3     4  ┃  2  │  1  ┃  a line for digits
//! ```

use super::caption::wrap;
use super::scene::Scene;
use super::text_clues::TextClues;
use crate::{Puzzle, Result};
use std::fmt::{self, Display, Formatter};

/// Cells are as wide as fits in this many columns, unless a label needs more.
const TERMINAL_WIDTH: usize = 80;

/// Where four edges meet. The weights of up and down choose the row, and those of left and right
/// choose the character.
const JUNCTIONS: [&str; 9] = [
    "·╶╺╴─╼╸╾━",
    "╷┌┍┐┬┮┑┭┯",
    "╻┎┏┒┰┲┓┱┳",
    "╵└┕┘┴┶┙┵┷",
    "│├┝┤┼┾┥┽┿",
    "╽┟┢┧╁╆┪╅╈",
    "╹┖┗┚┸┺┛┹┻",
    "╿┞┡┦╀╄┩╃╇",
    "┃┠┣┨╂╊┫╉╋",
];

/// The puzzle as lines of text for a fixed-width font. `grid` is as for [`svg`](super::svg()).
///
/// Solid lines bound cages and heavy lines bound boxes. Signs, dots, X and V stand on the borders.
/// A rule that cannot be drawn, or a cage that overlaps another, is spelt out below the grid.
///
/// # Errors
/// [`BadArgument`](crate::Error::BadArgument) if `grid` does not fit the puzzle.
pub fn text(puzzle: &Puzzle, grid: Option<&[u8]>) -> Result<String> {
    Ok(TextDrawing::new(Scene::new(puzzle, grid, 1)?).to_string())
}

/// What lies between two cells.
#[derive(Clone, Copy)]
struct Edge {
    /// 0 for blank, 1 for light and 2 for heavy.
    weight: usize,
    across: char,
    down: char,
}

impl Edge {
    const BLANK: Self = Self { weight: 0, across: ' ', down: ' ' };
    const UNCAGED: Self = Self { weight: 1, across: '┄', down: '┆' };
    const CAGE: Self = Self { weight: 1, across: '─', down: '│' };
    const BOX: Self = Self { weight: 2, across: '━', down: '┃' };
    const BOX_WITHIN_CAGE: Self = Self { weight: 2, across: '╍', down: '╏' };
}

struct TextDrawing<'a> {
    scene: Scene<'a>,
    side: usize,
    cell_width: usize,
    cage_of: Vec<Option<usize>>,
    labels: Vec<String>,
    clues: TextClues,
}

impl<'a> TextDrawing<'a> {
    fn new(scene: Scene<'a>) -> Self {
        let side = scene.puzzle.side();
        let mut cage_of = vec![None; side * side];
        let mut labels = vec![String::new(); side * side];
        for (index, cage) in scene.cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| cage_of[cell] = Some(index));
            for label in &cage.labels {
                // Without a mark, a sumless cage of one cell would look like no cage.
                labels[label.cell] = if label.text.is_empty() { "?" } else { &label.text }.into();
            }
        }
        let roomy = ((TERMINAL_WIDTH - 1) / side - 1).min(5);
        let cell_width = labels.iter().map(String::len).fold(roomy, usize::max);
        Self { clues: TextClues::of(&scene), scene, side, cell_width, cage_of, labels }
    }

    /// The cell above and left of a crossing of grid lines, if the grid has one.
    fn cell_before(&self, row: usize, col: usize) -> Option<usize> {
        let on_grid = |line| (1..=self.side).contains(&line);
        (on_grid(row) && on_grid(col)).then(|| (row - 1) * self.side + col - 1)
    }

    fn edge(&self, a: Option<usize>, b: Option<usize>) -> Edge {
        let (Some(a), Some(b)) = (a, b) else {
            return if a == b { Edge::BLANK } else { Edge::BOX };
        };
        let one_box = self.scene.puzzle.box_of(a) == self.scene.puzzle.box_of(b);
        match (self.cage_of[a], self.cage_of[b]) {
            (Some(a), Some(b)) if a == b && one_box => Edge::BLANK,
            (Some(a), Some(b)) if a == b => Edge::BOX_WITHIN_CAGE,
            _ if !one_box => Edge::BOX,
            (None, None) => Edge::UNCAGED,
            _ => Edge::CAGE,
        }
    }

    /// The edges that leave a crossing: up, down, left and right.
    fn edges(&self, row: usize, col: usize) -> [Edge; 4] {
        let [nw, ne, sw, se] = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| self.cell_before(row + down, col + right));
        [self.edge(nw, ne), self.edge(sw, se), self.edge(nw, sw), self.edge(ne, se)]
    }

    /// The line along the top of a row.
    fn rule(&self, row: usize) -> String {
        let mut line = String::new();
        for col in 0..=self.side {
            let [up, down, left, right] = self.edges(row, col);
            let junctions = JUNCTIONS[3 * up.weight + down.weight];
            line.extend(junctions.chars().nth(3 * left.weight + right.weight));
            if col < self.side {
                let mut edge = vec![right.across; self.cell_width];
                if let Some(symbol) = self.symbol([row, col + 1], [row + 1, col + 1]) {
                    let middle = (self.cell_width - 1) / 2;
                    edge[middle - 1..=middle + 1].copy_from_slice(&[' ', symbol, ' ']);
                }
                line.extend(edge);
            }
        }
        line
    }

    /// What stands between two cells, which are given as for [`cell_before`](Self::cell_before).
    fn symbol(&self, [row, col]: [usize; 2], [next_row, next_col]: [usize; 2]) -> Option<char> {
        let border = [self.cell_before(row, col)?, self.cell_before(next_row, next_col)?];
        self.clues.symbols.get(&border).copied()
    }

    /// A line through the cells of a row: that of their digits, or that of their sums.
    fn contents(&self, row: usize, has_digits: bool) -> String {
        let cell = |col| {
            let ([_, down, ..], cell) = (self.edges(row, col), row * self.side + col);
            let symbol = self.symbol([row + 1, col], [row + 1, col + 1]).filter(|_| has_digits);
            let content = if has_digits { &self.digit(cell) } else { &self.labels[cell] };
            let blank = if self.clues.shaded.contains(cell) { "░" } else { " " };
            let content = format!("{content:0$}", self.cell_width).replace(' ', blank);
            format!("{}{content}", symbol.unwrap_or(down.down))
        };
        (0..self.side).map(cell).chain([Edge::BOX.down.into()]).collect()
    }

    /// A cell's digit, and a slash if it is on a diagonal.
    fn digit(&self, cell: usize) -> String {
        let (row, col) = (cell / self.side, cell % self.side);
        let diagonals = self.scene.puzzle.diagonals();
        let main = diagonals.has_main() && row == col;
        let anti = diagonals.has_anti() && row + col + 1 == self.side;
        let mark = [' ', '╲', '╱', '╳'][usize::from(main) + 2 * usize::from(anti)];
        let digit = match self.scene.digits[cell] {
            0 => String::new(),
            digit => digit.to_string(),
        };
        let to_middle = self.cell_width.div_ceil(2);
        format!("{:1$}{mark}", format!("{digit:>to_middle$}"), self.cell_width - 1)
    }
}

impl Display for TextDrawing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let prose = |f: &mut Formatter<'_>, paragraphs: &[String]| {
            let mut lines = paragraphs.iter().flat_map(|text| wrap(text, TERMINAL_WIDTH));
            lines.try_for_each(|line| writeln!(f, "{line}"))
        };
        prose(f, self.scene.heading.as_slice())?;
        for row in 0..self.side {
            writeln!(f, "{}", self.rule(row))?;
            writeln!(f, "{}", self.contents(row, false))?;
            writeln!(f, "{}", self.contents(row, true))?;
        }
        writeln!(f, "{}", self.rule(self.side))?;
        prose(f, &self.clues.notes)?;
        prose(f, &self.scene.notes)
    }
}
