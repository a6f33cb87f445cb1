//! The table of the digits that a cage of each size and total can hold.

use super::pages::{Furniture, Pages};
use super::paper::Area;
use super::pdf::{LEFT, RIGHT};
use super::rules::has_signs;
use super::typeface::Type;
use killer::{Cage, DigitSet, Puzzle};
use std::collections::BTreeMap;

pub const COMBINATIONS: &str = "Cage combinations";
/// A larger grid has thousands of combinations, and numbers that need a sign between them.
const LARGEST_WHOLE_TABLE: usize = 9;
/// Its table has the totals with at most this many, which takes in every cage of two cells.
const MOST_WAYS: usize = 8;
const HEADING_LINES: usize = 2;
/// A table is set in the largest of these sizes of type that takes no more pages than the smallest.
const SIZES: [f32; 6] = [11.0, 10.0, 9.0, 8.0, 7.5, 7.0];
/// These are parts of the type's size.
const LEADING: f32 = 1.4;
const TOTAL_WIDTH: f32 = 2.6;
const COLUMN_GAP: f32 = 1.5;
const NARROWEST_COLUMN: f32 = 16.0;

pub struct Table {
    side: usize,
    /// The cells of a cage, its total, and the combinations.
    rows: Vec<(usize, u32, Vec<String>)>,
}

/// The lines of one total, which stay together in a column.
struct Block {
    cells: usize,
    /// Whether it has the lowest total for its cells.
    is_first: bool,
    total: u32,
    lines: Vec<String>,
}

/// A table set in columns.
struct Setting {
    style: Type,
    blocks: Vec<Block>,
    columns: usize,
    /// From the left of one column to the left of the next.
    pitch: f32,
}

impl Setting {
    /// How many it takes, if each has this height for it.
    fn pages(&self, height: f32) -> usize {
        let lines = (height / (LEADING * self.style.size)) as usize;
        columns(&self.blocks, lines).count().div_ceil(self.columns)
    }
}

/// One for each size of grid whose cages have totals to work with.
pub fn tables(puzzles: &[&Puzzle]) -> Vec<Table> {
    let mut largest = BTreeMap::new();
    for &puzzle in puzzles {
        let counts = |it: &&Cage| !it.allows_repeats() && (it.sum().is_some() || has_signs(puzzle));
        let sizes = puzzle.cages().iter().filter(counts).map(|cage| cage.cells().len());
        if let Some(cells) = sizes.max().filter(|&cells| cells > 1) {
            let (_, most) = largest.entry(puzzle.side()).or_insert((puzzle, cells));
            *most = cells.max(*most);
        }
    }
    largest.into_values().map(|(grid, cells)| Table::new(grid, cells)).collect()
}

impl Table {
    fn new(grid: &Puzzle, largest_cage: usize) -> Self {
        let side = grid.side();
        let (most_cells, most_ways, sign) = match side <= LARGEST_WHOLE_TABLE {
            true => (side, usize::MAX, ""),
            false => (largest_cage, MOST_WAYS, "+"),
        };
        let spell = |set: DigitSet| Vec::from_iter(set.iter().map(|it| it.to_string())).join(sign);
        let mut rows = Vec::new();
        for cells in 2..=most_cells {
            for total in 1..=(side * (side + 1) / 2) as u32 {
                let sets = grid.sum_combinations(cells, total);
                if (1..=most_ways).contains(&sets.len()) {
                    rows.push((cells, total, sets.into_iter().map(spell).collect()));
                }
            }
        }
        Self { side, rows }
    }

    fn introduction(&self) -> String {
        let side = self.side;
        let (which, how) = match side <= LARGEST_WHOLE_TABLE {
            true => ("each total".into(), "For two cells, 13 means a 1 and a 3, in either order."),
            false => (
                format!("each total that has at most {MOST_WAYS} of them"),
                "The other totals are left out.",
            ),
        };
        format!("These are the sets of different numbers from 1 to {side} that make {which}. {how}")
    }
}

impl Pages<'_> {
    pub fn combinations(&mut self, tables: &[Table]) {
        self.heading(COMBINATIONS);
        let mut furniture = Furniture::Folio;
        let mut turn = |pages: &mut Self| {
            pages.end(std::mem::replace(&mut furniture, Furniture::Guide(COMBINATIONS)));
        };
        for (index, table) in tables.iter().enumerate() {
            let settings = SIZES.map(|size| self.set(table, Type::plain(size.min(self.em))));
            let height = self.body().height - 8.0 * self.em;
            let setting = settings.iter().min_by_key(|it| it.pages(height)).expect("some sizes");
            let mut rest = &setting.blocks[..];
            // A later table starts a page, unless the whole of it fits under its introduction.
            if index > 0 && setting.pages(self.room() - 6.0 * self.em) > 1 {
                turn(self);
            }
            if tables.len() > 1 {
                self.paragraph(&format!("{0}×{0} grids", table.side), Type::bold(1.15 * self.em));
            }
            self.paragraph(&table.introduction(), Type::plain(0.85 * self.em));
            self.fill_columns(setting, &mut rest);
            while !rest.is_empty() {
                turn(self);
                self.fill_columns(setting, &mut rest);
            }
            self.y += 1.5 * self.em;
        }
        turn(self);
    }

    fn set(&self, table: &Table, style: Type) -> Setting {
        let (typeface, size) = (&self.document.typeface, style.size);
        let sets = table.rows.iter().flat_map(|(_, _, sets)| sets);
        let widest = sets.map(|set| typeface.width(set, style)).fold(0.0, f32::max);
        let spacing = (TOTAL_WIDTH + COLUMN_GAP) * size;
        let across = self.body().width + COLUMN_GAP * size;
        let columns = ((across / (NARROWEST_COLUMN * size).max(widest + spacing)) as usize).max(1);
        let (pitch, mut blocks) = (across / columns as f32, Vec::<Block>::new());
        for &(cells, total, ref sets) in &table.rows {
            let text = sets.join("  ");
            let lines = typeface.wrap(&text, style, pitch - spacing).into_iter().map(String::from);
            let is_first = blocks.last().is_none_or(|block| block.cells != cells);
            blocks.push(Block { cells, is_first, total, lines: lines.collect() });
        }
        Setting { style, blocks, columns, pitch }
    }

    /// Takes what this page has room for. The last columns are as short as they can be, so that
    /// they end level.
    fn fill_columns(&mut self, setting: &Setting, rest: &mut &[Block]) {
        let style = setting.style;
        let most = (self.room() / (LEADING * style.size)) as usize;
        let holds_all = |&lines: &usize| columns(rest, lines).count() <= setting.columns;
        let lines = (1..most).find(holds_all).unwrap_or(most);
        for (index, column) in columns(rest, lines).take(setting.columns).enumerate() {
            let left = self.body().left + index as f32 * setting.pitch;
            let width = setting.pitch - COLUMN_GAP * style.size;
            self.column(column, Area { left, top: self.y, width, height: 0.0 }, style);
            *rest = &rest[column.len()..];
        }
        self.y += lines as f32 * LEADING * style.size;
    }

    fn column(&mut self, blocks: &[Block], area: Area, style: Type) {
        let (bold, line) = (Type::bold(style.size), LEADING * style.size);
        let (indent, mut y) = (area.left + TOTAL_WIDTH * style.size, area.top + style.size);
        for (index, Block { cells, is_first, total, lines }) in blocks.iter().enumerate() {
            if *is_first || index == 0 {
                let heading =
                    format!("{cells} cells{}", if *is_first { "" } else { ", continued" });
                self.document.text(&heading, bold, [area.left, y + 0.7 * line], LEFT);
                self.rule(area, y + line);
                y += HEADING_LINES as f32 * line;
            }
            self.document.text(&total.to_string(), bold, [indent - 0.8 * style.size, y], RIGHT);
            for text in lines {
                self.document.text(text, style, [indent, y], LEFT);
                y += line;
            }
        }
    }
}

/// Deals blocks into columns that are `lines` high. Each starts with a heading, and has a block.
fn columns(mut blocks: &[Block], lines: usize) -> impl Iterator<Item = &[Block]> {
    std::iter::from_fn(move || {
        let mut used = 0;
        let fitting = blocks.iter().take_while(|block| {
            used += block.lines.len() + if block.is_first || used == 0 { HEADING_LINES } else { 0 };
            used <= lines
        });
        let count = fitting.count().max(1);
        blocks.split_off(..count)
    })
}
