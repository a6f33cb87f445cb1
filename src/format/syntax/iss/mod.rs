//! The constraint text of the Interactive Sudoku Solver: items such as `.Cage~15~R1C3~R1C4`.

mod cells;
mod extent;
mod rules;
mod signs;
mod write;
mod write_rules;

pub use write::write;

use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::houses;
use crate::format::limits::MAX_ITEMS;
use crate::format::notes::Notes;
use crate::format::scanner::Scanner;
use crate::format::source::{self, Source};
use crate::format::spec::{Code, Spec};
use crate::format::stated_rules::StatedRules;
use crate::puzzle::{CellSet, wording};
use crate::{Boxes, Cage, Diagonals, DigitSet, Puzzle, Rule, RuleKind};
use cells::{Cell, read_cell, read_cells};
use extent::{continues, starts};
use rules::ListedRule;

pub static SPEC: Spec =
    Spec { name: "iss", claims: starts, read, code: Some(Code { starts, continues }) };

struct ListedCage<'a> {
    at: &'a str,
    sum: Option<u32>,
    repeats: bool,
    /// It is an `AllDifferent`.
    may_be_house: bool,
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
    rules: Vec<(&'a str, ListedRule<'a>)>,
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
            _ => return self.add_rule(scanner.source, at, ListedRule::read(&name, at, scanner)?),
        };
        let cells = read_cells(scanner).map_err(|error| error.in_cage(self.cages.len()))?;
        if self.cages.len() <= Puzzle::MAX_CAGES + Puzzle::MAX_EXTRA_HOUSES {
            let may_be_house = name.eq_ignore_ascii_case("alldifferent");
            self.cages.push(ListedCage { at, sum, repeats, may_be_house, cells });
        }
        Ok(())
    }

    fn add_rule(&mut self, source: Source, at: &'a str, rule: ListedRule<'a>) -> Result<()> {
        if self.rules.len() == Puzzle::MAX_RULES {
            return Err(
                source.fault(at, format!("a puzzle holds at most {} rules", Puzzle::MAX_RULES))
            );
        }
        self.rules.push((at, rule));
        Ok(())
    }

    fn read_givens(&mut self, scanner: &mut Scanner<'a>) -> Result<()> {
        while scanner.eat("~") {
            let cell @ (at, _) = read_cell(scanner)?;
            scanner.expect("_")?;
            let digit = scanner.number("a digit")?;
            if scanner.is_at("_") {
                self.add_rule(
                    scanner.source,
                    at,
                    ListedRule::Digits(cell, read_digits(digit, scanner)?),
                )?;
            } else if self.givens.len() == MAX_ITEMS {
                return Err(scanner.source.too_many(at));
            } else {
                self.givens.push((cell, digit));
            }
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

    fn build(self, source: Source<'a>) -> Result<Puzzle> {
        let (mut puzzle, extra_regions) = self.houses(source)?;
        let (side, mut rules) = (puzzle.side(), StatedRules::new(source));
        puzzle.set_diagonals(Diagonals::from_parts(self.main_diagonal, self.anti_diagonal));
        let mut cages = FreeCages::default();
        for listed in self.cages {
            let Some(cage) = listed.build(side, &mut rules).transpose() else { continue };
            match cage {
                Ok(cage) if listed.may_be_house && rules.take_house(listed.at, &cage, side)? => {}
                cage => source.add_cage(listed.at, &mut puzzle, cage.map(|it| cages.flag(it)))?,
            }
        }
        for cells in extra_regions {
            rules.push(source.text, Rule::new(RuleKind::House, cells))?;
        }
        for (place @ (at, _), digit) in self.givens {
            let cell = cells::index(source, &place, side)?;
            if digit == 0 {
                let name = wording::cell_name(cell, side);
                return Err(source.fault(at, format!("{name}: 0 is not a digit from 1 to {side}")));
            }
            source.check(at, grid::add_given(&mut puzzle, cell, digit))?;
        }
        self.rules.into_iter().try_for_each(|(at, rule)| rule.state(at, &puzzle, &mut rules))?;
        rules.add_to(&mut puzzle)?;
        Ok(puzzle)
    }
}

impl<'a> ListedCage<'a> {
    /// A sum that lists a cell twice goes to `rules`. What is left of a `Cage` is that its cells differ.
    fn build(&self, side: usize, rules: &mut StatedRules<'a>) -> Result<Option<Cage>> {
        let cells = cells::indices(rules.source, &self.cells, side)?;
        let different: CellSet = cells.iter().copied().collect();
        if self.sum.is_none() || different.len() == cells.len() {
            return Ok(Some(grid::cage(cells, self.sum).with_repeats(self.repeats)));
        }
        rules.push(self.at, Rule::new(RuleKind::WeightedSum, cells).with_value(self.sum))?;
        Ok((!self.repeats).then(|| Cage::sumless(different)))
    }
}

/// The digits that a cell allows, of which the first has been read. There are none if any is no digit.
fn read_digits(first: u8, scanner: &mut Scanner) -> Result<DigitSet> {
    let only = |digit| (1..=Puzzle::MAX_SIDE as u8).contains(&digit).then(|| DigitSet::only(digit));
    let mut digits = only(first);
    while scanner.eat("_") {
        digits = digits.zip(only(scanner.number("a digit")?)).map(|(all, next)| all | next);
    }
    Ok(digits.unwrap_or_default())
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
