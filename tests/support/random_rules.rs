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
    puzzle = random::with_sums(&puzzle, |at, sum| sum.filter(|_| !(at + side).is_multiple_of(3)));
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
fn grid_under(rng: &mut Rng, side: usize, kinds: &[RuleKind]) -> Option<(Puzzle, Vec<u8>)> {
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
        WeightedSum => {
            let cells = line(rng, side, first, length - 1, false)?;
            let count = rng.random_range(1..=3);
            let again = (0..count).map(|_| *cells.choose(rng).unwrap());
            again.chain(cells.iter().copied()).collect()
        }
        #[allow(unreachable_patterns)] // Only the unit tests see that the kinds are all there.
        unknown => panic!("no way to draw the rule {unknown}"),
    };
    let value = match kind {
        LittleKiller | WeightedSum => Some(oracle::total(&cells, grid)),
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

/// The puzzle with only the rules that pass a test of their index and themselves.
pub fn with_only(puzzle: &Puzzle, keeps: impl Fn(usize, &Rule) -> bool) -> Puzzle {
    let mut part = puzzle.clone();
    for (index, _) in puzzle.rules().iter().enumerate().rev().filter(|&(at, it)| !keeps(at, it)) {
        part.remove_rule(index).unwrap();
    }
    part
}

/// A puzzle that is loose enough for its rules to matter. A third have a rule that the planted
/// solution breaks, so most of those have no solution.
pub fn case(rng: &mut Rng, side: usize) -> Puzzle {
    let (full, solution) = puzzle(rng, side);
    let gaps = rng.random_range(0..=full.cages().len().min(3 * side) * 2 / 3);
    let mut case = random::remove_cages(rng, &full, gaps);
    if rng.random_bool(0.5) {
        // In a small grid, a few rules and givens are enough to leave one solution.
        let kept = case.rules().choose(rng).map(Rule::kind);
        case = with_only(&case, |_, rule| Some(rule.kind()) == kept);
        let cleared = if side > 6 { 0 } else { side * side };
        (0..cleared).for_each(|cell| case.set_given(cell, 0).unwrap());
    }
    if rng.random_ratio(1, 3) {
        let kind = *RuleKind::ALL.choose(rng).unwrap();
        add_broken(rng, &mut case, &solution, kind);
    }
    case
}

/// Small cases, each with all of its solutions.
pub fn small_cases(seed: u64, count: usize) -> impl Iterator<Item = (Puzzle, Vec<Vec<u8>>)> {
    const MOST_SOLUTIONS: usize = 500;
    let mut rng = random::rng(seed);
    let cases = [4, 4, 5, 6].into_iter().cycle().map(move |side| {
        let case = case(&mut rng, side);
        let solutions = oracle::solutions(&case, MOST_SOLUTIONS);
        (case, solutions)
    });
    cases.filter(|(_, solutions)| solutions.len() < MOST_SOLUTIONS).take(count)
}

/// The kinds whose rules can be long.
pub const LONG: [RuleKind; 7] =
    [Thermometer, Whisper, Palindrome, Arrow, Renban, LittleKiller, WeightedSum];

/// A 9x9 with a rule of each `LONG` kind, whose first solution takes over 20,000 guesses.
pub fn long_search() -> Puzzle {
    let (mut rng, mut puzzle) = (random::rng(1), Puzzle::new());
    let solution = random::grid(&mut rng, 3, 3);
    random::scatter(&mut rng, &mut puzzle, &solution, 20);
    for kind in LONG {
        assert!(add_one(&mut rng, &mut puzzle, &solution, kind));
    }
    puzzle
}

/// A solvable 16x16 with the most rules, all of one `LONG` kind and as long as can be.
pub fn crowded(rng: &mut Rng, kind: RuleKind) -> Puzzle {
    let (mut puzzle, solution) = (Puzzle::with_side(16).unwrap(), random::grid(rng, 4, 4));
    while puzzle.rules().len() < Puzzle::MAX_RULES {
        let mut by_digit = random::shuffled(rng, 256);
        by_digit.sort_by_key(|&cell| solution[cell]);
        let place = |digit: usize, nth: usize| by_digit[digit % 16 * 16 + nth];
        let cells: Vec<usize> = match kind {
            Thermometer | Renban => (0..16).map(|digit| place(digit, 0)).collect(),
            Whisper => (0..Rule::MAX_CELLS).map(|at| place(at, at / 16)).collect(),
            Palindrome => (0..Rule::MAX_CELLS).map(|at| place(at.min(63 - at), at / 16)).collect(),
            Arrow => [place(15, 0)].into_iter().chain((0..16).map(|nth| place(0, nth))).collect(),
            WeightedSum => (0..Rule::MAX_CELLS).map(|at| place(at, at / 32)).collect(),
            _ => diagonal(rng, 16, by_digit[0]),
        };
        let value = match kind {
            Whisper => Some(1),
            LittleKiller | WeightedSum => Some(oracle::total(&cells, &solution)),
            _ => None,
        };
        puzzle.add_rule(Rule::new(kind, cells).with_value(value)).unwrap();
    }
    puzzle
}
