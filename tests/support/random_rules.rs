//! Seeded random rules of every kind, laid over a known solution.

use super::oracle;
use super::oracle_rules::{self, keeps};
use super::planting;
use super::random::{self, Rng};
use killer::RuleKind::{self, *};
use killer::{Boxes, Puzzle, Rule};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The kinds that few grids keep by chance, so that the solution must be made for them.
pub const GRID_WIDE: [RuleKind; 5] =
    [Windoku, DisjointGroups, AntiKnight, AntiKing, NonConsecutive];

/// A puzzle with every kind of cage, gaps, givens and a mix of rules, and one of its solutions.
pub fn puzzle(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let (mut puzzle, solution) = grid(rng, side);
    random::add_clues(rng, &mut puzzle, &solution);
    puzzle = random::with_sums(&puzzle, |at, sum| sum.filter(|_| (at + side) % 3 > 0));
    add(rng, &mut puzzle, &solution);
    (puzzle, solution)
}

/// An empty puzzle, often under some of the `GRID_WIDE` kinds, and one of its solutions.
pub fn grid(rng: &mut Rng, side: usize) -> (Puzzle, Vec<u8>) {
    let count = *[0, 0, 1, 1, 1, 2].choose(rng).unwrap();
    let kinds: Vec<RuleKind> = GRID_WIDE.sample(rng, count).copied().collect();
    let special = if count == 0 { None } else { grid_under(rng, side, &kinds) };
    special.unwrap_or_else(|| random::rules(rng, side))
}

/// An empty puzzle with the usual boxes under these `GRID_WIDE` kinds, and one of its solutions.
/// `None` if a short search finds none. Any one kind does on a 6x6, 8x8 or 9x9.
pub fn grid_under(rng: &mut Rng, side: usize, kinds: &[RuleKind]) -> Option<(Puzzle, Vec<u8>)> {
    let mut puzzle = Puzzle::with_side(side).unwrap();
    kinds.iter().try_for_each(|&kind| puzzle.add_rule(Rule::new(kind, []))).ok()?;
    let solution = planting::solution(rng, &puzzle)?;
    Some((puzzle, solution))
}

/// Adds rules of a few random kinds, all of which `solution` keeps. Add the cages first.
pub fn add(rng: &mut Rng, puzzle: &mut Puzzle, solution: &[u8]) {
    let clues: Vec<_> = RuleKind::ALL.iter().filter(|kind| !GRID_WIDE.contains(kind)).collect();
    let count = rng.random_range(1..=7);
    for &&kind in clues.sample(rng, count) {
        for _ in 0..rng.random_range(1..=puzzle.side() / 2) {
            add_one(rng, puzzle, solution, kind);
        }
    }
}

/// Adds a new rule of this kind that `solution` keeps, and says whether it found one. An "all are
/// given" rule comes with the marks that it needs.
pub fn add_one(rng: &mut Rng, puzzle: &mut Puzzle, solution: &[u8], kind: RuleKind) -> bool {
    let marks: &[RuleKind] = match kind {
        AllWhiteDots => &[WhiteDot],
        AllBlackDots => &[BlackDot],
        AllXv => &[X, V],
        _ => &[],
    };
    for &mark in marks {
        let exempting = if kind == AllXv { [X, V] } else { [WhiteDot, BlackDot] };
        for border in oracle_rules::pairs_apart(puzzle.side(), 0, 1) {
            let rule = Rule::new(mark, border);
            if keeps(puzzle, &rule, solution)
                && !oracle_rules::is_marked(puzzle, &border, &exempting)
            {
                puzzle.add_rule(rule).unwrap();
            }
        }
    }
    add_kept(rng, puzzle, solution, kind)
}

/// Adds a rule of this kind that `solution` breaks, and says whether it found one.
pub fn add_broken(rng: &mut Rng, puzzle: &mut Puzzle, solution: &[u8], kind: RuleKind) -> bool {
    // The values and houses fit another grid.
    let other: Vec<u8> =
        random::shuffled(rng, solution.len()).iter().map(|&at| solution[at]).collect();
    let rule = (0..20)
        .filter_map(|_| draw(rng, puzzle, &other, kind, 3))
        .find(|rule| !keeps(puzzle, rule, solution));
    rule.is_some_and(|rule| puzzle.add_rule(rule).is_ok())
}

fn add_kept(rng: &mut Rng, puzzle: &mut Puzzle, solution: &[u8], kind: RuleKind) -> bool {
    const TRIES_PER_LENGTH: usize = 40;
    let longest = rng.random_range(3..=puzzle.side().min(6));
    let lengths = (2..=longest).rev().flat_map(|length| [length; TRIES_PER_LENGTH]);
    let is_new = |rule: &Rule| {
        let cells = oracle_rules::distinct(rule.cells());
        let mut alike = puzzle.rules().iter().filter(|other| other.kind() == kind);
        alike.all(|other| oracle_rules::distinct(other.cells()) != cells)
    };
    let has_cells =
        !GRID_WIDE.contains(&kind) && ![AllWhiteDots, AllBlackDots, AllXv].contains(&kind);
    let rule = (lengths.take(if has_cells { usize::MAX } else { 1 }))
        .filter_map(|length| draw(rng, puzzle, solution, kind, length))
        .find(|rule| is_new(rule) && keeps(puzzle, rule, solution));
    rule.map(|rule| puzzle.add_rule(rule).unwrap()).is_some()
}

/// A well-formed rule, with a line of this length if it has one. Houses and totals fit `grid`.
fn draw(
    rng: &mut Rng,
    puzzle: &Puzzle,
    grid: &[u8],
    kind: RuleKind,
    length: usize,
) -> Option<Rule> {
    let side = puzzle.side();
    let beside = |rng: &mut Rng, cell| *oracle_rules::neighbours(side, cell).choose(rng).unwrap();
    // Rules that lie together act on each other.
    let first = match puzzle.rules().last().and_then(|rule| rule.cells().choose(rng)) {
        Some(&cell) if rng.random_bool(0.3) => beside(rng, cell),
        _ => rng.random_range(0..side * side),
    };
    let cells = match kind {
        Windoku | DisjointGroups if !matches!(puzzle.boxes(), Boxes::Rectangles { .. }) => None?,
        Windoku | DisjointGroups | AntiKnight | AntiKing | NonConsecutive => vec![],
        AllWhiteDots | AllBlackDots | AllXv => vec![],
        Odd | Even | Minimum | Maximum => vec![first],
        GreaterThan | WhiteDot | BlackDot | X | V => vec![first, beside(rng, first)],
        CageGreater | CageEqual => {
            let cells = [first, beside(rng, first)];
            let [a, b] = cells.map(|cell| oracle_rules::cage_at(puzzle, cell));
            (a? != b?).then_some(cells.to_vec())?
        }
        House => {
            let mut cells = random::shuffled(rng, side * side);
            cells.sort_by_key(|&cell| distance(side, first, cell));
            let nearest = |digit| cells.iter().copied().find(|&cell| grid[cell] == digit);
            (1..=side as u8).map(nearest).collect::<Option<_>>()?
        }
        Thermometer | Arrow => line(rng, side, first, length, false)?,
        Whisper | Palindrome | Renban => {
            let may_revisit = rng.random_bool(0.2);
            line(rng, side, first, length, may_revisit)?
        }
        LittleKiller => diagonal(rng, side, first),
        unknown => panic!("no way to draw the rule {unknown}"),
    };
    let value = match kind {
        LittleKiller => Some(oracle::total(&cells, grid)),
        WhiteDot | Whisper if rng.random_bool(0.2) => Some(rng.random_range(1..side as u32)),
        BlackDot if rng.random_bool(0.2) => Some(rng.random_range(2..=side as u32)),
        _ => None,
    };
    Some(Rule::new(kind, cells).with_value(value))
}

/// In a king's moves.
fn distance(side: usize, a: usize, b: usize) -> usize {
    (a / side).abs_diff(b / side).max((a % side).abs_diff(b % side))
}

fn line(
    rng: &mut Rng,
    side: usize,
    first: usize,
    length: usize,
    may_revisit: bool,
) -> Option<Vec<usize>> {
    let mut line = vec![first];
    while line.len() < length {
        let last = line[line.len() - 1];
        let near = last.saturating_sub(side + 1)..(last + side + 2).min(side * side);
        let follows = |cell: &usize| {
            distance(side, last, *cell) == 1 && (may_revisit || !line.contains(cell))
        };
        line.push(*near.filter(follows).collect::<Vec<_>>().choose(rng)?);
    }
    Some(line)
}

/// One of the two diagonals through a cell, from either end.
fn diagonal(rng: &mut Rng, side: usize, through: usize) -> Vec<usize> {
    let falls = rng.random_bool(0.5);
    let label = |cell: usize| cell / side + if falls { side - cell % side } else { cell % side };
    let mut cells: Vec<usize> =
        (0..side * side).filter(|&it| label(it) == label(through)).collect();
    if rng.random_bool(0.5) {
        cells.reverse();
    }
    cells
}
