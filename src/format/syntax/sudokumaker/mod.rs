//! The JSON inside a Sudoku Maker link: cells, and a list of numbered constraints.

mod rules;

use crate::format::error::Result;
use crate::format::grid::{self, FreeCages};
use crate::format::json_object::{self, Object, member};
use crate::format::notes::Notes;
use crate::format::source::Source;
use crate::format::spec::Spec;
use crate::format::stated_rules::StatedRules;
use crate::format::{houses, metadata};
use crate::puzzle::wording;
use crate::{Cage, Diagonals, Puzzle};

pub static SPEC: Spec = Spec { name: "sudokumaker", claims, read, code: None };

const GIVENS: usize = 0;
const REGIONS: usize = 1;
const MAIN_DIAGONAL: usize = 10;
const ANTI_DIAGONAL: usize = 11;
const CAGES: usize = 301;
const ALL_DIFFER: usize = 305;
const ROWS_AND_COLUMNS: usize = 2003;
const FOG: [usize; 2] = [4000, 4001];
/// The type that is given here to a rule which is shown, but which the solver is told to ignore.
const ONLY_SHOWN: usize = usize::MAX;
const DRAWINGS: [(usize, &str); 4] = [
    (2000, "lines"),
    (2001, "cages"),
    (2002, "symbols"),
    (ONLY_SHOWN, "clues that the solver ignores"),
];
/// Names for the constraints that a puzzle cannot hold: the first's number, and those that follow.
const LACKING: [(usize, &[&str]); 7] = [
    (16, &["entropy"]),
    (302, &["clones", "quadruples", "look-and-say cages"]),
    (403, &["between lines", "region sums", "sequences", "entropic lines", "lockout lines"]),
    (409, &["double arrows"]),
    (501, &["sandwich sums", "X-sums", "skyscrapers", "numbered rooms"]),
    (600, &["row indexers", "column indexers"]),
    (1000, &["custom code"]),
];

fn claims(text: &str) -> bool {
    member(text, "formatVersion").is_some()
}

/// The constraints that are switched on, each with its type.
struct Constraints<'a>(Vec<(usize, &'a str)>);

impl<'a> Constraints<'a> {
    fn new(source: Source<'a>, list: &[&'a str]) -> Result<Self> {
        let mut enabled = Vec::new();
        for &json in list {
            let mut object = Object::new(source, json)?;
            let kind = object
                .take_number("type")?
                .ok_or_else(|| source.expected(json, "a constraint with a type"))?;
            let is_only_shown =
                rules::kind_of(kind).is_some() && object.take("solverIgnored")? == Some(true);
            let kind = if is_only_shown { ONLY_SHOWN } else { kind };
            enabled.extend((object.take("disabled")? != Some(true)).then_some((kind, json)));
        }
        Ok(Self(enabled))
    }

    fn of(&self, wanted: usize) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |&&(kind, _)| kind == wanted).map(|&(_, json)| json)
    }

    fn has(&self, wanted: usize) -> bool {
        self.of(wanted).next().is_some()
    }

    fn refuse_others(&self, source: Source) -> Result<()> {
        let known =
            [GIVENS, REGIONS, MAIN_DIAGONAL, ANTI_DIAGONAL, CAGES, ALL_DIFFER, ROWS_AND_COLUMNS];
        let is_known = |kind| {
            known.contains(&kind)
                || rules::kind_of(kind).is_some()
                || FOG.contains(&kind)
                || DRAWINGS.iter().any(|it| it.0 == kind)
        };
        let mut others: Vec<usize> =
            self.0.iter().map(|it| it.0).filter(|&kind| !is_known(kind)).collect();
        others.sort_unstable();
        others.dedup();
        let name = |&kind: &usize| {
            let name =
                LACKING.iter().find_map(|(first, names)| names.get(kind.checked_sub(*first)?));
            name.map_or_else(|| format!("constraint {kind}"), |name| format!("{name:?}"))
        };
        let names = wording::join(others.iter().take(12).map(name), "and");
        match others.len() {
            0 => Ok(()),
            1 => Err(source.unsupported(source.text, format!("the rule {names} is not supported"))),
            _ => {
                Err(source.unsupported(source.text, format!("the rules {names} are not supported")))
            }
        }
    }
}

fn read(source: Source, notes: &mut Notes) -> Result<Puzzle> {
    let mut file = Object::new(source, source.text)?;
    // The second is the key in older files.
    let json = file.take_raw("puzzle").or(file.take_raw("sudoku"));
    let mut object = Object::new(
        source,
        json.ok_or_else(|| source.fault(source.text, "expected the key \"puzzle\""))?,
    )?;
    let constraints = Constraints::new(source, &object.take_list("constraints")?)?;
    constraints.refuse_others(source)?;
    let side = read_side(&mut object, &constraints)?;
    let mut puzzle = read_regions(source, &constraints, side)?;
    puzzle.set_diagonals(Diagonals::from_parts(
        constraints.has(MAIN_DIAGONAL),
        constraints.has(ANTI_DIAGONAL),
    ));
    let cells = object.take_list("cells")?;
    grid::check_count(source, object.json, cells.len(), side)?;
    add_givens(source, &cells, constraints.has(GIVENS), &mut puzzle, notes)?;
    let mut rules = StatedRules::new(source);
    add_cages(&constraints, &mut puzzle, &mut rules)?;
    rules::state(&constraints, side, &mut rules)?;
    rules.add_to(&mut puzzle)?;
    let drawn = DRAWINGS.iter().filter(|&&(kind, _)| constraints.has(kind));
    let is_coloured = |cell: &&str| member(cell, "colors").is_some_and(|mask| mask != "0");
    let colours = cells.iter().any(is_coloured).then_some(metadata::COLOURED_CELLS);
    let drawings: Vec<&str> = drawn.map(|&(_, name)| name).chain(colours).collect();

    let mut text =
        |key| object.take::<String>(key).map(|text| text.filter(|text| !text.is_empty()));
    let description = puzzle.description_mut();
    (description.title, description.author) = (text("name")?, text("author")?);
    description.meta = metadata::meta(source, Vec::new(), &drawings, text("comment")?)?;
    Ok(puzzle)
}

/// The side, if the grid is a Latin square of the digits from 1.
fn read_side(object: &mut Object, constraints: &Constraints) -> Result<usize> {
    let (source, at) = (object.source, object.json);
    let size = object.take_number("size")?.unwrap_or(9);
    let (width, height) = (
        object.take_number("width")?.unwrap_or(size),
        object.take_number("height")?.unwrap_or(size),
    );
    let is_custom = object.take_raw("type") == Some("\"custom\"");
    // A custom grid leaves out its highest digit when that is 9, whatever its width.
    let least = object.take_number("minDigit")?.unwrap_or(1);
    let most = object.take_number("maxDigit")?.unwrap_or(if is_custom { 9 } else { width });
    let has_lines = match constraints.of(ROWS_AND_COLUMNS).next() {
        Some(json) => member(json, "areas").is_none_or(json_object::is_empty),
        None => !is_custom,
    };
    let lacking = if width != height {
        format!("a grid of {height}x{width}")
    } else if !has_lines {
        "a grid without the usual rows and columns".into()
    } else if (least, most) != (1, width) {
        format!("a {width}x{width} grid with the digits {least} to {most}")
    } else {
        return Ok(source.check(at, Puzzle::with_side(width))?.side());
    };
    Err(source.unsupported(at, format!("{lacking} is not supported")))
}

fn read_regions(source: Source, constraints: &Constraints, side: usize) -> Result<Puzzle> {
    if let Some(second) = constraints.of(REGIONS).nth(1) {
        return Err(source.unsupported(second, "a second set of regions is not supported"));
    }
    let Some(json) = constraints.of(REGIONS).next() else {
        return houses::with_regions(source, source.text, &[], side);
    };
    let labels = Object::new(source, json)?.take_list("regions")?;
    grid::check_count(source, json, labels.len(), side)?;
    let labels: Vec<_> = labels.into_iter().map(|label| (label != "-1").then_some(label)).collect();
    houses::with_regions(source, json, &houses::renumbered(&labels), side)
}

fn add_givens(
    source: Source,
    cells: &[&str],
    apply: bool,
    puzzle: &mut Puzzle,
    notes: &mut Notes,
) -> Result<()> {
    let (side, mut entries) = (puzzle.side(), Vec::new());
    for (index, json) in cells.iter().enumerate() {
        let mut cell = Object::new(source, json)?;
        match (cell.take_raw("value"), cell.take("given")?) {
            (Some(value), Some(true)) if apply => {
                source.check(
                    value,
                    puzzle.set_given(index, json_object::digit(source, value, side)?),
                )?;
            }
            (value, _) => entries.extend(value.map(|_| index)),
        }
    }
    notes.entries(&entries, side);
    Ok(())
}

fn add_cages<'a>(
    constraints: &Constraints<'a>,
    puzzle: &mut Puzzle,
    rules: &mut StatedRules<'a>,
) -> Result<()> {
    let (source, side, mut free_cages) = (rules.source, puzzle.side(), FreeCages::default());
    let mut add = |json, cage: Result<Cage>| {
        source.add_cage(json, puzzle, cage.map(|cage| free_cages.flag(cage)))
    };
    for json in constraints.of(CAGES) {
        let mut cages = Object::new(source, json)?.take_list("cages")?.into_iter();
        cages.try_for_each(|json| add(json, read_cage(source, json, side)))?;
    }
    for json in constraints.of(ALL_DIFFER) {
        match read_cage(source, json, side) {
            Ok(group) if group.cells().is_empty() || rules.take_house(json, &group, side)? => {}
            group => add(json, group)?,
        }
    }
    Ok(())
}

fn read_cage(source: Source, json: &str, side: usize) -> Result<Cage> {
    let mut object = Object::new(source, json)?;
    let cells = numbered_cells(source, &object.take_list("cells")?, side)?;
    Ok(grid::cage(cells, json_object::cage_sum(source, object.take_raw("value"))?))
}

fn numbered_cells(source: Source, numbers: &[&str], side: usize) -> Result<Vec<usize>> {
    let cell = |json: &&str| match json_object::number(source, json)? {
        cell if cell < side * side => Ok(cell),
        cell => Err(source.fault(json, wording::off_grid(cell, side))),
    };
    let mut cells = numbers.iter().map(cell).collect::<Result<Vec<_>>>()?;
    cells.shrink_to_fit();
    Ok(cells)
}
