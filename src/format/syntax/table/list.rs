//! The ways to read numbers as a list of cages: where each one ends, which of its numbers is the
//! sum, and how the others name cells.

use super::proposal::{Form, ListedCage, Order, Proposal};
use super::tokens::{Number, Tokens};
use crate::Puzzle;
use crate::format::names::Axis;
use std::ops::Range;

/// The most numbers before the first cage, and after the last.
pub const LONGEST_HEADER: usize = 4;
const LONGEST_FOOTER: usize = 1;
/// The most numbers in a cage's record that are no cell: its sum, its size and its number.
const MOST_FIELDS: usize = 3;
const DEEPEST_LIST: usize = 4;

/// The numbers of each cage, by index.
type Records = Vec<Range<usize>>;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `4 7`
    Pair,
    /// `47`
    Digits,
    /// `33`
    Index,
    /// `D7`
    Letter,
}

/// Which numbers of a record are no cell: so many at its start and at its end.
#[derive(Clone, Copy)]
struct Fields {
    leading: usize,
    trailing: usize,
    /// Which of those is the sum.
    sum: usize,
}

pub fn propose<'a>(tokens: &Tokens<'a>, mut offer: impl FnMut(Proposal<'a>)) {
    let (numbers, first_axis) = (&tokens.numbers[..], tokens.first_axis);
    for records in ways_to_cut(numbers) {
        for fields in Fields::all() {
            for style in [Style::Pair, Style::Digits, Style::Index, Style::Letter] {
                let reading = Reading { numbers, records: &records, fields, style, first_axis };
                reading.propose(&mut offer);
            }
        }
    }
}

/// A record may be a line, a bracketed group or what a semicolon ends, or two of those in a row.
/// Or it may give its own length, whatever the lines.
fn ways_to_cut(numbers: &[Number]) -> Vec<Records> {
    let cut = |starts: &dyn Fn(&Number) -> bool| -> Vec<usize> {
        let starts = (0..numbers.len()).filter(|&index| index == 0 || starts(&numbers[index]));
        starts.chain([numbers.len()]).collect()
    };
    let mut cuts = vec![
        cut(&|number| number.starts_line),
        cut(&|number| number.follows_semicolon || number.starts_line),
    ];
    cuts.extend((0..=DEEPEST_LIST).map(|depth| cut(&|number| number.valley <= depth)));
    let mut ways = Vec::new();
    for edges in &cuts {
        for first in (0..edges.len()).take_while(|&first| edges[first] <= LONGEST_HEADER) {
            for last in
                (first..edges.len()).filter(|&last| numbers.len() - edges[last] <= LONGEST_FOOTER)
            {
                ways.extend(
                    [1, 2].into_iter().filter_map(|step| between(&edges[first..=last], step)),
                );
            }
        }
    }
    for (first, place, width) in (0..=LONGEST_HEADER)
        .flat_map(|first| [(first, 0, 1), (first, 0, 2), (first, 1, 1), (first, 1, 2)])
    {
        ways.extend(counted(numbers, first, place, width));
    }
    let is_possible = |records: &Records| {
        (Puzzle::MIN_SIDE..=4 * Puzzle::MAX_CELLS).contains(&records.len())
            && records.iter().all(|record| record.len() > 1)
    };
    let mut distinct = Vec::new();
    ways.into_iter().filter(is_possible).for_each(|way| {
        if !distinct.contains(&way) {
            distinct.push(way)
        }
    });
    distinct
}

/// The records between every `step`th edge, unless one is left over or is a lone number.
fn between(edges: &[usize], step: usize) -> Option<Records> {
    let record = |ends: &[usize]| Some(ends[0]..ends[step]).filter(|record| record.len() > 1);
    (edges.len() - 1)
        .is_multiple_of(step)
        .then(|| edges.windows(step + 1).step_by(step).map(record).collect())?
}

/// Records of a sum and a count, the latter at `place`, and then that many cells of `width` numbers.
fn counted(numbers: &[Number], mut start: usize, place: usize, width: usize) -> Option<Records> {
    let mut records = Vec::new();
    while start < numbers.len() {
        let end = start + 2 + width * numbers.get(start + place)?.value;
        records.push(start..end);
        start = end;
    }
    (start == numbers.len()).then_some(records)
}

impl Fields {
    fn all() -> impl Iterator<Item = Self> {
        let splits = (1..=MOST_FIELDS)
            .flat_map(|count| (0..=count).map(move |trailing| (count - trailing, trailing)));
        splits.flat_map(|(leading, trailing)| {
            (0..leading + trailing).map(move |sum| Self { leading, trailing, sum })
        })
    }

    fn count(self) -> usize {
        self.leading + self.trailing
    }

    fn value(self, record: &[Number], field: usize) -> usize {
        record[if field < self.leading { field } else { record.len() - self.count() + field }].value
    }
}

struct Reading<'r, 'a> {
    numbers: &'r [Number<'a>],
    records: &'r Records,
    fields: Fields,
    style: Style,
    /// What the column heads put first.
    first_axis: Option<Axis>,
}

impl<'a> Reading<'_, 'a> {
    fn propose(&self, offer: &mut impl FnMut(Proposal<'a>)) {
        let is_padded = self.records.iter().all(|record| record.len() == self.records[0].len());
        for (origin, drops_zeros) in [(0, false), (1, false), (1, true)] {
            let cells = |record| self.cells(record, drops_zeros);
            let lists: Option<Vec<_>> = self.records.iter().map(cells).collect();
            if let Some(lists) =
                lists.filter(|lists| (is_padded || !drops_zeros) && self.explains_fields(lists))
            {
                self.sides(&lists, origin)
                    .for_each(|side| offer(self.proposal(&lists, origin, side)));
            }
        }
    }

    /// A record's cells as they are written: a row and a column, or 0 and an index.
    fn cells(&self, record: &Range<usize>, drops_zeros: bool) -> Option<Vec<[usize; 2]>> {
        let record = &self.numbers[record.clone()];
        let numbers =
            record.get(self.fields.leading..record.len().checked_sub(self.fields.trailing)?)?;
        let width = if self.style == Style::Pair { 2 } else { 1 };
        let cell = |written: &[Number]| {
            // Half a pair is put off the grid, so that the nearest miss can point to it.
            let (first, last) =
                (written[0], written.get(width - 1).map_or(Puzzle::MAX_CELLS, |last| last.value));
            let mut cell = match self.style {
                Style::Pair => [first.value, last],
                Style::Digits => [first.value / 10, last % 10],
                Style::Index => return Some([0, last]),
                Style::Letter => return Some([usize::from(first.letter? - b'a'), last]),
            };
            cell.rotate_left(self.starts_with_column(written).into());
            Some(cell)
        };
        let cells =
            numbers.chunks(width).map(cell).filter(|&cell| !drops_zeros || cell != Some([0, 0]));
        cells
            .collect::<Option<Vec<_>>>()
            .filter(|cells| (1..=Puzzle::MAX_SIDE).contains(&cells.len()))
    }

    /// Whether the column heads, or the cell's own names for its numbers, put the column first.
    fn starts_with_column(&self, cell: &[Number]) -> bool {
        let axes = cell.iter().take(2).map(|number| number.axis);
        self.first_axis == Some(Axis::Column) || axes.eq([Some(Axis::Column), Some(Axis::Row)])
    }

    /// Whether each field but the sum counts the cells, numbers the cages, or never changes.
    fn explains_fields(&self, lists: &[Vec<[usize; 2]>]) -> bool {
        (0..self.fields.count()).filter(|&field| field != self.fields.sum).all(|field| {
            let value =
                |record: &Range<usize>| self.fields.value(&self.numbers[record.clone()], field);
            let (values, first) = (self.records.iter().map(value), value(&self.records[0]));
            values.clone().eq(lists.iter().map(Vec::len))
                || values.clone().eq(first..first + lists.len())
                || values.clone().all(|value| value == first)
        })
    }

    /// The side that the number of cells suggests, and the one that the last cell does. They agree
    /// in a whole puzzle, and otherwise either may give the nearer miss.
    fn sides(
        &self,
        lists: &[Vec<[usize; 2]>],
        origin: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let nearest_root = |count: usize| (count + count.isqrt()).isqrt();
        let by_count = nearest_root(lists.iter().map(Vec::len).sum());
        let reach = (lists.iter().flatten().map(|cell| cell[1]).max().unwrap_or(0) + 1)
            .saturating_sub(origin);
        let by_reach = if self.style == Style::Index { nearest_root(reach) } else { reach };
        let sides = [by_count].into_iter().chain((by_reach != by_count).then_some(by_reach));
        sides.filter(|side| (Puzzle::MIN_SIDE..=Puzzle::MAX_SIDE).contains(side))
    }

    fn proposal(&self, lists: &[Vec<[usize; 2]>], origin: usize, side: usize) -> Proposal<'a> {
        const I: usize = 8;
        let skips_i = lists.iter().flatten().all(|cell| cell[0] != I);
        let index = |&[row, col]: &[usize; 2]| {
            let col = col.checked_sub(origin)?;
            let row = match self.style {
                Style::Index => return Some(col).filter(|&cell| cell < side * side),
                Style::Letter => row - usize::from(skips_i && row > I),
                Style::Pair | Style::Digits => row.checked_sub(origin)?,
            };
            (row < side && col < side).then(|| row * side + col)
        };
        let cage = |(record, cells): (&Range<usize>, &Vec<_>)| ListedCage {
            at: self.numbers[record.start].at,
            span: (record.start, record.end),
            sum: self.fields.value(&self.numbers[record.clone()], self.fields.sum),
            cells: cells.iter().map(index).collect(),
        };
        let (start, end) = (self.records[0].start, self.records[self.records.len() - 1].end);
        Proposal {
            side,
            cages: self.records.iter().zip(lists).map(cage).collect(),
            extras: [&self.numbers[..start], &self.numbers[end..]].concat(),
            layout: self.layout(origin),
            form: Form::List { order: self.order() },
        }
    }

    fn first_cell(&self) -> &[Number<'a>] {
        &self.numbers[self.records[0].start + self.fields.leading..]
    }

    fn order(&self) -> Order {
        let is_named = self.first_cell().iter().take(2).all(|number| number.axis.is_some());
        match self.style {
            Style::Index | Style::Letter => Order::Assumed,
            _ if is_named || self.first_axis.is_some() => Order::Named,
            _ => Order::Unnamed,
        }
    }

    fn layout(&self, origin: usize) -> String {
        let lines = if self.starts_with_column(self.first_cell()) {
            "column and row"
        } else {
            "row and column"
        };
        let cells = match self.style {
            Style::Pair => format!("{lines} from {origin}"),
            Style::Digits => format!("{lines} as two digits from {origin}"),
            Style::Index => format!("cell numbers from {origin}, row by row"),
            Style::Letter => format!("a row's letter and a column from {origin}"),
        };
        if self.fields.sum < self.fields.leading {
            format!("sum, then {cells}")
        } else {
            format!("{cells}, then sum")
        }
    }
}
