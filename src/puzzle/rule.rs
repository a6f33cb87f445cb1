//! A rule beyond cages, givens, boxes and diagonals, and what makes one well formed.

use super::rule_kind::{RuleKind, Shape};
use super::wording::{self, cell_name};
use super::{Boxes, CellSet, Puzzle, sum_range};

/// A kind, some cells and perhaps a number. [`RuleKind`] says what each kind takes and means.
///
/// ```
/// use killer::{Puzzle, Rule, RuleKind};
///
/// let mut puzzle: Puzzle = "13: r1c1 r1c2\n?: r1c3 r1c4".parse()?;
/// puzzle.add_rule(Rule::new(RuleKind::CageGreater, [1, 2]))?;
/// puzzle.add_rule(Rule::new(RuleKind::AntiKnight, []))?;
/// puzzle.add_rule(Rule::new(RuleKind::LittleKiller, [2, 10, 18]).with_value(22))?;
/// # Ok::<(), killer::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: RuleKind,
    cells: Vec<usize>,
    value: Option<u32>,
}

impl Rule {
    /// The most cells in a rule.
    pub const MAX_CELLS: usize = 64;

    /// A rule with no value. [`Puzzle::add_rule`] checks it.
    pub fn new(kind: RuleKind, cells: impl IntoIterator<Item = usize>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), value: None }
    }

    /// The same rule with a number, or with `None` for no number.
    #[must_use]
    pub fn with_value(self, value: impl Into<Option<u32>>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// What it says of its cells.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// The cells. A puzzle keeps them in the order given, except that those of a house, of a
    /// weighted sum, and of a border whose rule reads alike from both sides, go into reading order.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The number, if there is one. A puzzle drops one that its kind implies anyway.
    pub fn value(&self) -> Option<u32> {
        self.value
    }

    /// The value, stated or implied, or 0 for a kind that takes none.
    pub(crate) fn number(&self, side: usize) -> u32 {
        self.value.or(self.kind.usual_value(side)).unwrap_or(0)
    }

    pub(crate) fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// The cells that are listed at all, then those that are listed twice or more, and so on.
    pub(crate) fn layers(&self) -> Vec<CellSet> {
        let mut layers: Vec<CellSet> = Vec::new();
        for &cell in &self.cells {
            match layers.iter_mut().find(|layer| !layer.contains(cell)) {
                Some(layer) => layer.insert(cell),
                None => layers.push(CellSet::only(cell)),
            }
        }
        layers
    }

    /// "rule 3 (white_dot r1c1, r1c2)", for the rule at `index`.
    pub(crate) fn describe(&self, index: usize, side: usize) -> String {
        let on_grid = self.cells.iter().filter(|&&cell| cell < side * side);
        let words = format!("{} {}", self.kind, wording::cell_list(on_grid.copied(), side));
        format!("rule {} ({})", index + 1, words.trim_end())
    }

    /// Makes rules that mean the same equal.
    pub(super) fn normalise(&mut self, side: usize) {
        let has_direction = matches!(self.kind, RuleKind::CageGreater | RuleKind::GreaterThan);
        if matches!(self.kind.shape(), Shape::House | Shape::Border | Shape::Terms)
            && !has_direction
        {
            self.cells.sort_unstable();
        }
        self.value = self.value.filter(|&value| Some(value) != self.kind.usual_value(side));
    }

    /// Why the rule may not join `puzzle`, if it may not.
    pub(super) fn check(&self, puzzle: &Puzzle) -> Result<(), String> {
        if puzzle.rules.len() == Puzzle::MAX_RULES {
            return Err(format!("a puzzle holds at most {} rules", Puzzle::MAX_RULES));
        }
        self.check_cells(puzzle.side)?;
        self.check_shape(puzzle.side)?;
        self.check_value(puzzle.side)?;
        self.check_boxes(&puzzle.boxes)?;
        if self.kind.is_sign() { self.check_cages(puzzle) } else { Ok(()) }
    }

    fn check_cells(&self, side: usize) -> Result<(), String> {
        if self.cells.len() > Self::MAX_CELLS {
            return Err(format!("a rule has at most {} cells", Self::MAX_CELLS));
        }
        // Such a line may close a loop, or go back along itself to reach a branch.
        let may_revisit =
            matches!(self.kind, RuleKind::Whisper | RuleKind::Palindrome | RuleKind::Renban);
        for (index, &cell) in self.cells.iter().enumerate() {
            let earlier = &self.cells[if may_revisit { index.saturating_sub(1) } else { 0 }..index];
            if cell >= side * side {
                return Err(wording::off_grid(cell, side).to_string());
            }
            if earlier.contains(&cell) && self.kind.shape() != Shape::Terms {
                return Err(format!("{} is listed twice", cell_name(cell, side)));
            }
        }
        Ok(())
    }

    fn check_shape(&self, side: usize) -> Result<(), String> {
        let (count, different) = (self.cells.len(), self.cell_set().len());
        let needs = |wanted: &str| Err(format!("it needs {wanted}, and has {count}"));
        let all_differ = matches!(self.kind, RuleKind::Thermometer | RuleKind::Renban);
        match (self.kind.shape(), &self.cells[..]) {
            (Shape::Grid, [_, ..]) => Err("it holds all over the grid, and takes no cells".into()),
            (Shape::House, _) if count != side => needs(&format!("{side} cells")),
            (Shape::Cell, _) if count != 1 => needs("1 cell"),
            (Shape::Border, &[first, second]) if !are_neighbours(first, second, side) => {
                Err("its two cells must share an edge".into())
            }
            (Shape::Border, _) if count != 2 => needs("2 cells"),
            (Shape::Line, _) if count < 2 => needs("2 cells or more"),
            (Shape::Line, _) if all_differ && different > side => Err(format!(
                "{different} cells cannot hold different digits; there are only {side}"
            )),
            (Shape::Diagonal, cells) if !is_whole_diagonal(cells, side) => {
                Err("its cells must run along a diagonal, from one edge to another".into())
            }
            (Shape::Terms, _) if different == count => {
                Err("it must list a cell twice; a plain sum is a cage that allows repeats".into())
            }
            _ => Ok(()),
        }
    }

    fn check_value(&self, side: usize) -> Result<(), String> {
        let range = match self.kind {
            RuleKind::WhiteDot | RuleKind::Whisper => 1..=side as u32 - 1,
            RuleKind::BlackDot => 2..=side as u32,
            RuleKind::LittleKiller | RuleKind::WeightedSum => {
                sum_range(self.cells.len(), side, true)
            }
            _ if self.value.is_some() => return Err("it takes no value".into()),
            _ => return Ok(()),
        };
        let (least, most) = (range.start(), range.end());
        match self.value.or(self.kind.usual_value(side)) {
            None => Err(format!("it needs a value from {least} to {most}")),
            Some(value) if !range.contains(&value) => {
                Err(format!("its value must be from {least} to {most}, not {value}"))
            }
            Some(_) => Ok(()),
        }
    }

    pub(super) fn check_boxes(&self, boxes: &Boxes) -> Result<(), String> {
        let follows_boxes = matches!(self.kind, RuleKind::Windoku | RuleKind::DisjointGroups);
        if follows_boxes && !matches!(boxes, Boxes::Rectangles { .. }) {
            return Err("it needs rectangular boxes; on this grid, state each house".into());
        }
        Ok(())
    }

    fn check_cages(&self, puzzle: &Puzzle) -> Result<(), String> {
        let cage_at = |cell| {
            let name = cell_name(cell, puzzle.side);
            puzzle.cage_at(cell).ok_or_else(|| match puzzle.uncaged().contains(cell) {
                true => format!("{name} is in no cage"),
                false => format!("{name} is in several cages that all allow overlaps"),
            })
        };
        match (cage_at(self.cells[0])?, cage_at(self.cells[1])?) {
            (first, second) if first == second => {
                Err(format!("both cells are in cage {}, and a sign needs two cages", first + 1))
            }
            _ => Ok(()),
        }
    }
}

fn are_neighbours(first: usize, second: usize, side: usize) -> bool {
    (first / side).abs_diff(second / side) + (first % side).abs_diff(second % side) == 1
}

/// A corner alone is the shortest diagonal.
fn is_whole_diagonal(cells: &[usize], side: usize) -> bool {
    let Some(&first) = cells.first() else { return false };
    let cell_at = |rows: isize, cols: isize| {
        let line = |from: usize, by| from.checked_add_signed(by).filter(|&line| line < side);
        Some(line(first / side, rows)? * side + line(first % side, cols)?)
    };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|(down, right)| {
        let diagonal = (0..).map_while(|steps| cell_at(steps * down, steps * right));
        cell_at(-down, -right).is_none() && diagonal.eq(cells.iter().copied())
    })
}
