//! The constraint text of the Interactive Sudoku Solver: items such as `.Cage~15~R1C3~R1C4`.

mod extent;
mod write;

pub use write::write;

use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::houses;
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::{Code, Spec};
use crate::puzzle::wording;
use crate::{Boxes, Cage, Diagonals, Puzzle};
use extent::{continues, starts};

pub static SPEC: Spec =
    Spec { name: "iss", claims: starts, read, code: Some(Code { starts, continues }) };

/// A row or column is one character.
const RADIX: u32 = 17;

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
