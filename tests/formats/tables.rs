//! Tables of cages are read right or refused, however they are laid out.

use super::{one_error, read_all, rules, unsupported};
use crate::support::random::{self, Rng};
use killer::{Puzzle, format};
use rand::RngExt;

/// A table with `record` for each cage.
pub fn write(
    puzzle: &Puzzle,
    head: &str,
    record: impl Fn(u32, &[usize]) -> String,
    between: &str,
    foot: &str,
) -> String {
    let records = puzzle.cages().iter().map(|cage| record(cage.sum().unwrap(), cage.cells()));
    format!("{head}{}{foot}", records.collect::<Vec<_>>().join(between))
}

pub fn pairs(cells: &[usize], side: usize, origin: usize, between: &str) -> Vec<String> {
    cells
        .iter()
        .map(|cell| format!("{}{between}{}", cell / side + origin, cell % side + origin))
        .collect()
}

pub fn whole(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap();
    let (mut puzzle, solution) =
        (Puzzle::with_side(side).unwrap(), random::grid(rng, rows, side / rows));
    random::cover(rng, &mut puzzle, &solution, 1..=side.min(5));
    (puzzle, solution)
}

pub fn rows(numbers: impl Iterator<Item = usize>, side: usize, between: &str) -> Vec<String> {
    let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
    numbers.chunks(side).map(|row| row.join(between)).collect()
}

/// The puzzle as lists, in the ways that programs have been seen to save them.
fn lists(puzzle: &Puzzle, origin: usize) -> Vec<String> {
    let (side, count) = (puzzle.side(), puzzle.cages().len());
    let pairs = |cells: &[usize], within, between| pairs(cells, side, origin, within).join(between);
    let flat = |cells: &[usize], between| {
        rows(cells.iter().map(|cell| cell + origin), cells.len(), between).concat()
    };
    let named = |cells: &[usize]| {
        cells
            .iter()
            .map(|cell| format!("{}{}", char::from(b'A' + (cell / side) as u8), cell % side + 1))
            .collect::<Vec<_>>()
            .join(";")
    };
    let lines = |head: &str, record: &dyn Fn(u32, &[usize]) -> String| {
        write(puzzle, head, record, "\n", "\n")
    };
    let number =
        |cells: &[usize]| puzzle.cages().iter().position(|cage| cage.cells() == cells).unwrap() + 1;
    let mut tables = vec![
        lines("", &|sum, cells| format!("{sum} {}", pairs(cells, ",", " "))),
        lines("", &|sum, cells| format!("{},{sum}", pairs(cells, ",", ","))),
        lines("sum,cells\n", &|sum, cells| format!("\"{sum}\",\"{}\",,", flat(cells, " "))),
        lines("", &|sum, cells| format!("{}:{sum}", flat(cells, ","))),
        lines("", &|sum, cells| format!("{sum}: {}", flat(cells, " "))),
        lines("", &|sum, cells| format!("{sum}.0\t{}", flat(cells, "\t"))),
        lines("", &|sum, cells| format!("{};{sum}", named(cells))),
        lines("", &|sum, cells| format!("r{} = {sum}", pairs(cells, "c", " + r"))),
        lines(&format!("{side} {count}\n"), &|sum, cells| {
            format!("{},{sum},{}", cells.len(), pairs(cells, ".", ","))
        }),
        lines(&format!("size: {side}\n"), &|sum, cells| {
            format!("{} {sum} +", pairs(cells, " ", " "))
        }),
        lines("Puzzle 7\n", &|sum, cells| {
            format!("Cage {}: {sum} -> ({})", number(cells), pairs(cells, ",", "), ("))
        }),
        lines("", &|sum, cells| format!("{sum} {}\n{}", cells.len(), pairs(cells, " ", "\n"))),
        lines("", &|sum, cells| format!("{sum}\n{}", pairs(cells, " ", " "))),
        lines("", &|sum, cells| format!("{{\"sum\": {sum}, \"cells\": [{}]}}", flat(cells, ", "))),
        write(
            puzzle,
            "cages = [",
            |sum, cells| format!("({sum}, [({})])", pairs(cells, ", ", "), (")),
            ", ",
            "]",
        ),
        write(
            puzzle,
            "const cages = [ // from a paper\n",
            |sum, cells| format!("  {{cells: [{}], sum: {sum}}}", flat(cells, ", ")),
            ",\n",
            "\n];",
        ),
        write(
            puzzle,
            "List<Cage> cages = new List<Cage> {\n",
            |sum, cells| format!("new Cage({sum}, new int[] {{{}}})", flat(cells, ", ")),
            ",\n",
            "\n};",
        ),
        write(
            puzzle,
            "[\n",
            |sum, cells| {
                format!("{{\n\"total\": {sum},\n\"squares\": [[{}]]\n}}", pairs(cells, ",", "],["))
            },
            ",\n",
            "\n]",
        ),
        write(
            puzzle,
            "{\"level\": 2, \"cages\": [",
            |sum, cells| format!("[{sum}, [[{}]]]", pairs(cells, ",", "],[")),
            ",",
            "]}",
        ),
    ];
    if side <= 9 {
        tables.push(lines("", &|sum, cells| format!("{sum} = {}", pairs(cells, "", " "))));
    }
    tables
}

fn maps(puzzle: &Puzzle, origin: usize) -> Vec<String> {
    let (side, cages) = (puzzle.side(), puzzle.cages());
    let labels = || {
        (0..side * side)
            .map(|cell| cages.iter().position(|cage| cage.cells().contains(&cell)).unwrap())
    };
    let map = |between| rows(labels().map(|label| label + origin), side, between);
    let sum = |label: usize| cages[label].sum().unwrap() as usize;
    let sums = rows((0..cages.len()).map(sum), cages.len(), ", ").concat();
    let numbered = rows((0..cages.len()).flat_map(|label| [label + origin, sum(label)]), 2, " ");
    vec![
        format!("{}\n{sums}", map(" ").join("\n")),
        format!("sums = [{sums}]\nareas = [[{}]]", map(", ").join("],\n[")),
        format!("{}\n\n{}", map(",").join("\n"), numbered.join("\n")),
        format!("{}\n\n{}", map(" ").join("\n"), rows(labels().map(sum), side, " ").join("\n")),
    ]
}

#[test]
fn every_layout_is_read_at_every_size() {
    let rng = &mut random::rng(1);
    for (origin, side) in (0..2).cycle().zip([4, 4, 5, 6, 6, 8, 9, 9, 9, 9, 12, 16]) {
        let (puzzle, _) = whole(rng, side);
        for table in lists(&puzzle, origin).into_iter().chain(maps(&puzzle, origin)) {
            assert_eq!(format::parse(&table).as_ref().map(rules), Ok(rules(&puzzle)), "{table}");
        }
    }
}

#[test]
fn a_damaged_table_is_refused_or_still_the_same_puzzle() {
    let (rng, mut refused) = (&mut random::rng(2), 0);
    for side in [4, 6, 9, 9] {
        let (puzzle, _) = whole(rng, side);
        for table in lists(&puzzle, side % 2) {
            let digits: Vec<usize> =
                table.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
            for _ in 0..4 {
                let (at, mut damaged) = (digits[rng.random_range(0..digits.len())], table.clone());
                damaged.replace_range(at..=at, ["", "0", "7", "1 2", "\n"][rng.random_range(0..5)]);
                for (_, result) in read_all(&damaged) {
                    refused += usize::from(result.is_err());
                    assert!(
                        result.is_err() || rules(&result.unwrap()) == rules(&puzzle),
                        "{damaged}"
                    );
                }
            }
        }
    }
    assert!(refused > 200, "{refused}");
}

#[test]
fn givens_and_a_solution_may_stand_beside_a_table() {
    let (mut puzzle, solution) = whole(&mut random::rng(3), 9);
    let table = lists(&puzzle, 1).remove(0);
    (0..81).step_by(7).for_each(|cell| puzzle.set_given(cell, solution[cell]).unwrap());
    let grid = |digits: &[u8], between| {
        rows(digits.iter().map(|&digit| digit.into()), 9, between).join("\n")
    };
    let (givens, answer) = (grid(puzzle.givens(), " "), grid(&solution, ""));
    for text in [
        format!("{givens}\n\n{table}\n{answer}"),
        format!("{answer}\n{}\n{table}", givens.replace('0', ".")),
    ] {
        let read = format::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (rules(&read), read.description().solution.as_ref()),
            (rules(&puzzle), Some(&solution))
        );
    }
}

const SMALL: &str =
    "5 1,1 1,2\n9 1,3 1,4 2,4\n7 2,1 3,1\n6 2,2 2,3 3,3\n6 3,2 4,1 4,2\n7 3,4 4,3 4,4\n";

#[test]
fn the_one_error_gives_the_nearest_miss() {
    for (table, cause) in [
        (SMALL.replace("9 ", "8 "), "read as sum, then row and column from 1, the cages total 39"),
        (
            SMALL.replace("3,1", "3,2"),
            "line 5, column 1: read as sum, then row and column from 1, r3c2 is listed twice",
        ),
        (
            SMALL.replace("3,1", "3,7"),
            "line 3, column 1: read as sum, then row and column from 1, this cage has a cell off",
        ),
        (SMALL.replace("7 2,1 3,1\n", ""), "r2c1 is in no cage"),
        (SMALL.replace("3,1", "3"), "line 3, column 1: read as sum, then row and column from 1"),
        (SMALL.repeat(2), "cover the grid 2 times"),
        (format!("3 1,1\n{SMALL}"), "neither a cage nor a header"),
        (format!("size: 6\n{SMALL}"), "the size is 6"),
        ("17 4 99 3\n5 61 8 200\n12 12 7".into(), "no reading of these numbers"),
    ] {
        assert!(one_error(&table).contains(cause), "{table}: {}", one_error(&table));
    }
}

#[test]
fn an_operator_other_than_plus_is_refused_even_if_the_totals_hold() {
    for line in [0, 3, 5] {
        for mark in ["*", "x", "-", "/", "<", "mul", "odd"] {
            let record =
                |(index, record)| format!("{record} {}\n", if index == line { mark } else { "+" });
            let table: String = SMALL.lines().enumerate().map(record).collect();
            assert!(unsupported(&table).contains(&format!("\"{mark}\"")), "{table}");
        }
    }
    assert!(unsupported(&format!("4 6 True\n{SMALL}")).contains("True"));
}

#[test]
fn only_names_for_a_cell_s_numbers_put_columns_first() {
    let (puzzle, _) = whole(&mut random::rng(4), 6);
    let table = |head, lead: &dyn Fn(usize) -> String, cell: &dyn Fn(usize, usize) -> String| {
        let record = |sum, cells: &[usize]| {
            let number = puzzle.cages().iter().position(|cage| cage.cells() == cells).unwrap();
            let cells: String = cells.iter().map(|it| cell(it / 6 + 1, it % 6 + 1)).collect();
            format!("{}{sum}{cells}", lead(number))
        };
        write(&puzzle, head, record, "\n", "")
    };
    let label = |number| char::from(b'c' + number as u8);
    let (bare, by_rows) = (|_| String::new(), |row, col| format!(",{row},{col}"));
    for table in [
        table("", &bare, &|row, col| format!(" {{col: {col}, row: {row}}}")),
        table("", &bare, &|row, col| format!(" (colIndex={col}, rowIndex={row})")),
        table("", &bare, &|row, col| format!(" c{col}r{row}")),
        table("sum,col,row\n", &bare, &|row, col| format!(",{col},{row}")),
        table("sum,c1,r1,c2,r2\n", &bare, &|row, col| format!(",{col},{row}")),
        table("sum,r1,c1,r2,c2\n", &bare, &by_rows),
        table("", &|number| format!("{},", label(number)), &by_rows),
        table("", &|number| format!("{}: ", label(number)), &by_rows),
        table("", &|number| format!("C{number}: "), &|row, col| format!(" r{row}c{col}")),
    ] {
        assert_eq!(format::parse(&table).as_ref().map(rules), Ok(rules(&puzzle)), "{table}");
    }
}
