//! The constraint text of the Interactive Sudoku Solver: items such as `.Cage~15~R1C3~R1C4`.

use super::arrows;
use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::houses;
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::output::Format;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::{self, Code, Spec};
use crate::puzzle::wording;
use crate::{Boxes, Cage, Diagonals, Puzzle};

pub static SPEC: Spec =
    Spec { name: "iss", claims: starts, read, code: Some(Code { starts, continues }) };

/// A row or column is one character.
const RADIX: u32 = 17;

/// Whether text starts with an item. Classic Sudoku and arrows may start with dots too.
fn starts(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    let Some(item) = line.strip_prefix('.').map(|rest| rest.trim_start_matches(['.', ' '])) else {
        return false;
    };
    let rest = item.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let (name, rest) = (&item[..item.len() - rest.len()], rest.trim_start());
    // Without a `~`, a name must not be the labels in a row of a letter map.
    let is_word = line[1..].starts_with(char::is_uppercase) && !arrows::fits(name);
    rest.starts_with('~') || (is_word && (rest.is_empty() || rest.starts_with('.')))
}

/// Text in lower case, without blanks or comments.
fn squeezed(text: &str) -> String {
    source::symbols(text).collect::<String>().to_ascii_lowercase()
}

fn items(squeezed: &str) -> impl Iterator<Item = &str> + Clone {
    squeezed.split('.').filter(|item| !item.is_empty())
}

/// A puzzle may have an item a line, and a file may have a puzzle a line.
fn continues(taken: &str, line: &str) -> bool {
    let has_shape = |text: &str| items(text).any(|item| item.starts_with("shape~"));
    let next = squeezed(line);
    if has_shape(&next) && has_shape(&squeezed(taken)) {
        return false;
    }
    if starts(line) {
        return taken.rfind('\n').is_some() || !are_two_puzzles(&squeezed(taken), &next);
    }
    let in_cell = |symbol: char| symbol.is_digit(RADIX) || "Rr_.".contains(symbol);
    let is_end_of_cell = line.len() <= "R9C9_16.".len() && line.chars().all(in_cell);
    let is_layout =
        |item: &str| item.len() < 2 * Puzzle::MAX_CELLS && squeezed(item).starts_with("jigsaw~");
    let is_wrapped = || {
        spec::is_wrapped(taken)
            || taken.rsplit('.').next().is_some_and(|item| is_layout(item) && is_short(item))
    };
    line.contains('~') && !line.contains(':')
        || is_end_of_cell
        || !line.contains(' ') && is_wrapped()
}

/// Whether a Jigsaw's layout stops short of a square.
fn is_short(item: &str) -> bool {
    let cells = source::symbols(item.rsplit('~').next().unwrap_or_default()).count();
    cells.isqrt().pow(2) != cells
}

/// Two lines that each have several items, and cages over the same cells, are two puzzles.
fn are_two_puzzles(first: &str, second: &str) -> bool {
    let caged = |text| {
        let cages = items(text).filter(|item| item.starts_with("cage~"));
        cages.flat_map(|item| item.split('~').skip(2)).take(Puzzle::MAX_CELLS)
    };
    let earlier: Vec<&str> = caged(first).collect();
    [first, second].iter().all(|text| items(text).nth(1).is_some())
        && caged(second).any(|cell| earlier.contains(&cell))
}

/// A row and column from 1, and where the text has them. The size may come later.
type Cell<'a> = (&'a str, (u8, u8));

struct ListedCage<'a> {
    at: &'a str,
    sum: Option<u32>,
    repeats: bool,
    cells: Vec<Cell<'a>>,
}

#[derive(Default)]
struct Items<'a> {
    empty_grid: Option<Puzzle>,
    main_diagonal: bool,
    anti_diagonal: bool,
    no_boxes: bool,
    /// A character per cell.
    jigsaw: Option<(&'a str, String)>,
    cages: Vec<ListedCage<'a>>,
    givens: Vec<(Cell<'a>, u8)>,
}

fn read(source: Source, _: &mut Notes) -> Result<Puzzle> {
    let mut scanner = Scanner::new(source);
    let mut items = Items::default();
    while !scanner.is_done() {
        if !scanner.eat(".") {
            return Err(scanner.expected("\".\" before an item, or \"~\" before a part of one"));
        }
        items.read_item(&mut scanner)?;
    }
    items.build(source)
}

impl<'a> Items<'a> {
    fn read_item(&mut self, scanner: &mut Scanner<'a>) -> Result<()> {
        let at = scanner.here();
        let name = scanner.take_while(|symbol| symbol.is_ascii_alphanumeric());
        let (sum, repeats) = match name.to_ascii_lowercase().as_str() {
            "cage" => (Some(read_sum(scanner)?).filter(|&sum| sum != 0), false),
            "sum" => (Some(read_sum(scanner)?), true),
            "alldifferent" => (None, false),
            "" | "given" => return self.read_givens(scanner),
            "diagonal" => return self.read_diagonal(scanner),
            "noboxes" => {
                self.no_boxes = true;
                return Ok(());
            }
            "jigsaw" => return self.read_jigsaw(scanner, at),
            "shape" => return self.read_shape(scanner, at),
            _ => return Err(scanner.source.unknown_rule(at, &name)),
        };
        let mut cells = Vec::new();
        while scanner.eat("~") {
            let cell = read_cell(scanner).map_err(|error| error.in_cage(self.cages.len()))?;
            // One past a limit is enough for its error.
            cells.extend((cells.len() <= Puzzle::MAX_CELLS).then_some(cell));
        }
        cells.shrink_to_fit();
        if self.cages.len() <= Puzzle::MAX_CAGES {
            self.cages.push(ListedCage { at, sum, repeats, cells });
        }
        Ok(())
    }

    fn read_givens(&mut self, scanner: &mut Scanner<'a>) -> Result<()> {
        while scanner.eat("~") {
            let cell @ (at, (row, col)) = read_cell(scanner)?;
            scanner.expect("_")?;
            let digit = scanner.number("a digit")?;
            if scanner.eat("_") {
                let cause = format!("a list of allowed digits (r{row}c{col}) is not supported");
                return Err(scanner.source.unsupported(at, cause));
            }
            if self.givens.len() == MAX_ITEMS {
                return Err(scanner.source.too_many(at));
            }
            self.givens.push((cell, digit));
        }
        Ok(())
    }

    /// An older form has the shape before the layout.
    fn read_jigsaw(&mut self, scanner: &mut Scanner<'a>, at: &'a str) -> Result<()> {
        let mut layout = String::new();
        while scanner.eat("~") {
            layout = scanner.take_while(|symbol| !".~".contains(symbol));
        }
        match self.jigsaw.replace((at, layout)) {
            Some(_) => Err(scanner.source.unsupported(at, "a second Jigsaw is not supported")),
            None => Ok(()),
        }
    }

    fn read_diagonal(&mut self, scanner: &mut Scanner) -> Result<()> {
        scanner.expect("~")?;
        if scanner.eat("1") {
            self.anti_diagonal = true;
        } else if scanner.eat("-1") {
            self.main_diagonal = true;
        } else {
            return Err(scanner.expected("1 or -1"));
        }
        Ok(())
    }

    fn read_shape(&mut self, scanner: &mut Scanner, at: &str) -> Result<()> {
        let source = scanner.source;
        scanner.expect("~")?;
        let rows: usize = scanner.number("the number of rows")?;
        scanner.expect("x")?;
        let cols: usize = scanner.number("the number of columns")?;
        if rows != cols {
            let cause = format!("a Shape of {rows}x{cols} is not supported; grids are square");
            return Err(source.unsupported(at, cause));
        }
        if scanner.eat("~") && !scanner.eat(&format!("1-{rows}")) && !scanner.eat(&rows.to_string())
        {
            let cause = format!("a Shape with digits other than 1 to {rows} is not supported");
            return Err(source.unsupported(at, cause));
        }
        match self.empty_grid.replace(source.check(at, Puzzle::with_side(rows))?) {
            Some(_) => Err(source.fault(at, "the Shape is set twice")),
            None => Ok(()),
        }
    }

    /// The empty grid, and the pieces of a jigsaw that cannot be its regions: those that lie over
    /// the usual boxes, or that leave some cells out.
    fn houses(&self, source: Source) -> Result<(Puzzle, Vec<Vec<usize>>)> {
        let usual = self.empty_grid.clone().unwrap_or_default();
        let side = usual.side();
        let plain = if self.no_boxes {
            source.check(source.text, Puzzle::with_boxes(1, side))?
        } else {
            usual
        };
        let Some((at, layout)) = &self.jigsaw else {
            return Ok((plain, Vec::new()));
        };
        grid::check_count(source, at, source::width(layout), side)?;
        let labels: Vec<Option<char>> = layout.chars().map(Some).collect();
        let (pieces, rest): (Vec<_>, Vec<_>) =
            grid::groups(&labels).into_iter().partition(|cells| cells.len() == side);
        if rest.len() > 1 {
            return Err(source.fault(at, format!("expected pieces of {side} cells in the Jigsaw")));
        }
        if rest.is_empty() && *plain.boxes() == Boxes::None {
            return Ok((
                houses::with_regions(source, at, &houses::renumbered(&labels), side)?,
                Vec::new(),
            ));
        }
        Ok((plain, pieces))
    }

    fn build(self, source: Source) -> Result<Puzzle> {
        let (mut puzzle, extra_regions) = self.houses(source)?;
        let side = puzzle.side();
        let index = |&(at, (row, col)): &Cell| {
            source.check(at, grid::cell_index((row.into(), col.into()), side))
        };
        puzzle.set_diagonals(Diagonals::from_parts(self.main_diagonal, self.anti_diagonal));
        let mut cages = FreeCages::default();
        for listed in self.cages {
            let cells = listed.cells.iter().map(index).collect::<Result<_>>();
            let cage =
                cells.map(|cells| grid::cage(cells, listed.sum).with_repeats(listed.repeats));
            source.add_cage(listed.at, &mut puzzle, cage.map(|cage| cages.flag(cage)))?;
        }
        for cells in extra_regions {
            source.add_cage(
                source.text,
                &mut puzzle,
                Ok(Cage::sumless(cells).with_overlaps(true)),
            )?;
        }
        for (place @ (at, _), digit) in self.givens {
            let cell = index(&place)?;
            if digit == 0 {
                let name = wording::cell_name(cell, side);
                return Err(source.fault(at, format!("{name}: 0 is not a digit from 1 to {side}")));
            }
            source.check(at, grid::add_given(&mut puzzle, cell, digit))?;
        }
        Ok(puzzle)
    }
}

fn read_sum(scanner: &mut Scanner) -> Result<u32> {
    scanner.expect("~")?;
    let at = scanner.here();
    let sum = if at == "~" { 0 } else { scanner.number("a sum")? };
    if scanner.eat("_") {
        return Err(scanner.source.unsupported(at, "a Sum with coefficients is not supported"));
    }
    Ok(sum)
}

fn read_cell<'a>(scanner: &mut Scanner<'a>) -> Result<Cell<'a>> {
    let at = scanner.here();
    let mut coordinate = |letter| {
        let value = scanner.eat(letter).then(|| scanner.take(|symbol| symbol.to_digit(RADIX)));
        let value = value.flatten().map(|value| value as u8);
        value.ok_or_else(|| scanner.expected("a cell such as R1C3"))
    };
    Ok((at, (coordinate("R")?, coordinate("C")?)))
}

pub fn write(puzzle: &Puzzle) -> crate::Result<String> {
    Format::Iss.refuse_cages(puzzle, "a cage that allows repeats and has no sum", |cage| {
        cage.allows_repeats() && cage.sum().is_none()
    })?;
    let side = puzzle.side();
    let coordinate = |index: usize| wording::digit_char(index as u8 + 1).to_ascii_lowercase();
    let part = |cell: usize| format!("~R{}C{}", coordinate(cell / side), coordinate(cell % side));
    // Even a 9x9 states its shape, which marks where it starts in a file of several.
    let mut text = format!(".Shape~{side}x{side}");
    if puzzle.boxes() != Puzzle::with_side(side)?.boxes() {
        let regions: String = (0..side * side)
            .filter_map(|cell| char::from_digit(puzzle.box_of(cell)? as u32, RADIX))
            .collect();
        text += ".NoBoxes";
        text.extend((!regions.is_empty()).then(|| format!(".Jigsaw~{regions}")));
    }
    text.extend(puzzle.diagonals().has_main().then_some(".Diagonal~-1"));
    text.extend(puzzle.diagonals().has_anti().then_some(".Diagonal~1"));
    for cage in puzzle.cages() {
        let name = if cage.allows_repeats() { "Sum" } else { "Cage" };
        text += &format!(".{name}~{}", cage.sum().unwrap_or(0));
        text.extend(cage.cells().iter().copied().map(part));
    }
    if let Some(givens) = grid::givens(puzzle) {
        let filled = givens.iter().enumerate().filter(|&(_, &digit)| digit != 0);
        text.push('.');
        text.extend(filled.map(|(cell, digit)| format!("{}_{digit}", part(cell))));
    }
    Ok(text)
}
