//! What each kind of rule means, written plainly from its documentation and apart from the library.

use super::oracle::{all_differ, total};
use killer::{Boxes, Puzzle, Rule, RuleKind};

type GridTest = dyn Fn(&[u8]) -> bool;

/// One thing that a rule demands.
pub struct Demand {
    pub cells: Vec<usize>,
    test: Box<GridTest>,
}

impl Demand {
    fn new(cells: Vec<usize>, test: impl Fn(&[u8]) -> bool + 'static) -> Self {
        Self { cells, test: Box::new(test) }
    }

    /// It is not broken while one of its cells is empty.
    pub fn is_broken(&self, grid: &[u8]) -> bool {
        self.cells.iter().all(|&cell| grid[cell] != 0) && !(self.test)(grid)
    }
}

/// Whether the digits of a full grid keep a rule, which need not be in the puzzle yet.
pub fn keeps(puzzle: &Puzzle, rule: &Rule, grid: &[u8]) -> bool {
    houses(puzzle, rule).iter().all(|house| all_differ(house, grid))
        && !demands(puzzle, rule).iter().any(|demand| demand.is_broken(grid))
}

/// The houses that a rule adds.
pub fn houses(puzzle: &Puzzle, rule: &Rule) -> Vec<Vec<usize>> {
    let side = puzzle.side();
    let cells_where = |test: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
        (0..side * side).filter(|cell| test(cell / side, cell % side)).collect()
    };
    match (rule.kind(), puzzle.boxes()) {
        (RuleKind::House, _) => vec![rule.cells().to_vec()],
        (RuleKind::Windoku, &Boxes::Rectangles { rows, cols }) => {
            let spans =
                |size: usize| (1..side - size).step_by(size + 1).map(move |at| at..at + size);
            let windows =
                spans(rows).flat_map(|high| spans(cols).map(move |it| (high.clone(), it)));
            windows
                .map(|(high, wide)| {
                    cells_where(&|row, col| high.contains(&row) && wide.contains(&col))
                })
                .collect()
        }
        (RuleKind::DisjointGroups, &Boxes::Rectangles { rows, cols }) => (0..side)
            .map(|place| cells_where(&|row, col| row % rows * cols + col % cols == place))
            .collect(),
        _ => Vec::new(),
    }
}

/// All that a rule demands beyond its houses.
pub fn demands(puzzle: &Puzzle, rule: &Rule) -> Vec<Demand> {
    use RuleKind::*;
    let (side, cells) = (puzzle.side(), rule.cells());
    let value_or = |usual: usize| rule.value().map_or(usual as i32, |value| value as i32);
    let steps = || cells.windows(2).map(|step| [step[0], step[1]]);
    let borders_without = |kinds: &'static [RuleKind]| {
        pairs_apart(side, 0, 1).into_iter().filter(|border| !is_marked(puzzle, border, kinds))
    };
    let around = || {
        let others = neighbours(side, cells[0]).into_iter();
        others.filter(|&it| !is_marked(puzzle, &[it], &[rule.kind()])).map(|it| [cells[0], it])
    };
    match rule.kind() {
        House | Windoku | DisjointGroups => Vec::new(),
        CageGreater | CageEqual => {
            let cage = |cell| puzzle.cages()[cage_at(puzzle, cell).unwrap()].cells();
            let order = if rule.kind() == CageGreater { u32::gt } else { u32::eq };
            compare(cage(cells[0]), order, cage(cells[1]))
        }
        Arrow => compare(&cells[..1], u32::eq, &cells[1..]),
        LittleKiller | WeightedSum => {
            let (line, sum) = (cells.to_vec(), rule.value().unwrap());
            vec![Demand::new(line.clone(), move |grid| total(&line, grid) == sum)]
        }
        Odd | Even => {
            let (cell, rest) = (cells[0], u8::from(rule.kind() == Odd));
            vec![Demand::new(vec![cell], move |grid| grid[cell] % 2 == rest)]
        }
        AntiKnight => each(pairs_apart(side, 1, 2), |a, b| a != b),
        AntiKing => each(pairs_apart(side, 1, 1), |a, b| a != b),
        Thermometer => each(steps(), |a, b| a < b),
        GreaterThan => each(steps(), |a, b| a > b),
        Minimum => each(around(), |a, b| a < b),
        Maximum => each(around(), |a, b| a > b),
        WhiteDot => {
            let gap = value_or(1);
            each(steps(), move |a, b| (a - b).abs() == gap)
        }
        BlackDot => {
            let times = value_or(2);
            each(steps(), move |a, b| a == b * times || b == a * times)
        }
        X => each(steps(), |a, b| a + b == 10),
        V => each(steps(), |a, b| a + b == 5),
        Whisper => {
            let gap = value_or(side.div_ceil(2));
            each(steps(), move |a, b| (a - b).abs() >= gap)
        }
        Palindrome => {
            each(cells.iter().zip(cells.iter().rev()).map(|(&a, &b)| [a, b]), |a, b| a == b)
        }
        NonConsecutive => each(borders_without(&[]), |a, b| (a - b).abs() != 1),
        AllWhiteDots => each(borders_without(&[WhiteDot, BlackDot]), |a, b| (a - b).abs() != 1),
        AllBlackDots => {
            each(borders_without(&[WhiteDot, BlackDot]), |a, b| a != 2 * b && b != 2 * a)
        }
        AllXv => each(borders_without(&[X, V]), |a, b| a + b != 10 && a + b != 5),
        Renban => {
            // So many different digits are a run if no two are that far apart.
            let line = distinct(cells);
            let length = line.len() as i32;
            each(pairs_of(&line), move |a, b| a != b && (a - b).abs() < length)
        }
        #[allow(unreachable_patterns)] // Only the unit tests see that the kinds are all there.
        unknown => panic!("the oracle does not know the rule {unknown}"),
    }
}

/// The same demand of the digits of each pair.
pub fn each(
    pairs: impl IntoIterator<Item = [usize; 2]>,
    test: impl Fn(i32, i32) -> bool + Copy + 'static,
) -> Vec<Demand> {
    let demand = |[a, b]: [usize; 2]| {
        Demand::new(vec![a, b], move |grid| test(grid[a].into(), grid[b].into()))
    };
    pairs.into_iter().map(demand).collect()
}

fn compare(first: &[usize], order: fn(&u32, &u32) -> bool, second: &[usize]) -> Vec<Demand> {
    let (cells, first, second) = ([first, second].concat(), first.to_vec(), second.to_vec());
    vec![Demand::new(cells, move |grid| order(&total(&first, grid), &total(&second, grid)))]
}

/// The pairs of cells, in reading order, that a rule says in so many words must differ.
pub fn parted(puzzle: &Puzzle, rule: &Rule) -> Vec<[usize; 2]> {
    match rule.kind() {
        RuleKind::AntiKnight => pairs_apart(puzzle.side(), 1, 2),
        RuleKind::AntiKing => pairs_apart(puzzle.side(), 1, 1),
        RuleKind::Renban => pairs_of(&distinct(rule.cells())),
        _ => Vec::new(),
    }
}

/// The index of the cage that a sign means by a cell, if it can mean one.
pub fn cage_at(puzzle: &Puzzle, cell: usize) -> Option<usize> {
    let cages = puzzle.cages();
    let there: Vec<usize> =
        (0..cages.len()).filter(|&at| cages[at].cells().contains(&cell)).collect();
    match there[..] {
        [only] => Some(only),
        _ => there.into_iter().find(|&at| !cages[at].allows_overlaps()),
    }
}

pub fn is_sign(rule: &Rule) -> bool {
    matches!(rule.kind(), RuleKind::CageGreater | RuleKind::CageEqual)
}

/// Whether the puzzle has a rule of one of these kinds on just these cells.
pub fn is_marked(puzzle: &Puzzle, cells: &[usize], kinds: &[RuleKind]) -> bool {
    let mut marks = puzzle.rules().iter().filter(|rule| kinds.contains(&rule.kind()));
    marks.any(|mark| mark.cells().iter().all(|cell| cells.contains(cell)))
}

/// The pairs of cells that are `short` apart one way and `long` the other, each in reading order.
pub fn pairs_apart(side: usize, short: usize, long: usize) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for a in 0..side * side {
        for b in a + 1..(side * side).min(a + (long + 1) * side) {
            let gaps = (b / side - a / side, (a % side).abs_diff(b % side));
            if gaps == (short, long) || gaps == (long, short) {
                pairs.push([a, b]);
            }
        }
    }
    pairs
}

pub fn neighbours(side: usize, cell: usize) -> Vec<usize> {
    (0..side * side).filter(|&other| super::random::touch(side, cell, other)).collect()
}

pub fn pairs_of(cells: &[usize]) -> Vec<[usize; 2]> {
    (0..cells.len()).flat_map(|at| cells[..at].iter().map(move |&it| [it, cells[at]])).collect()
}

/// The cells in reading order, each once.
pub fn distinct(cells: &[usize]) -> Vec<usize> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}
