//! Pictures, checked by reading the rules back out of them.

mod rules;

use crate::support::{oracle, published, random};
use killer::render::{Look, cage_colors, cage_outline, svg, svg_with, text};
use killer::{Cage, Diagonals, Error, Puzzle};

/// The width of a cell in the SVG.
const CELL: f64 = 60.0;

fn with_cages(side: usize, cages: impl IntoIterator<Item = Cage>) -> Puzzle {
    random::with_cages(&Puzzle::with_side(side).unwrap(), cages).unwrap()
}

/// Connected cages that cover a grid of any side and rules, and a solution.
fn plain_puzzle(seed: u64) -> (Puzzle, Vec<u8>) {
    let mut rng = random::rng(seed);
    let (mut puzzle, solution) = random::rules(&mut rng, 4 + seed as usize % 13);
    random::cover(&mut rng, &mut puzzle, &solution, 1..=2 + seed as usize % 7);
    (puzzle, solution)
}

fn cage_of(puzzle: &Puzzle, cell: usize) -> Option<usize> {
    puzzle.cages().iter().position(|cage| cage.cells().contains(&cell))
}

fn elements<'a>(svg: &'a str, class: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let mark = format!(r#"class="{class}""#);
    svg.lines().filter(move |line| line.contains(&mark))
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(r#" {name}=""#)).unwrap().1.split('"').next().unwrap()
}

fn content(element: &str) -> &str {
    element.split(['>', '<']).nth(2).unwrap()
}

fn cell_at((x, y): (f64, f64), side: usize) -> usize {
    (y / CELL) as usize * side + (x / CELL) as usize
}

/// The cell and content of each text of one class.
fn texts(svg: &str, class: &str, side: usize) -> Vec<(usize, String)> {
    let read = |element| {
        let [x, y] = ["x", "y"].map(|name| attribute(element, name).parse().unwrap());
        (cell_at((x, y), side), content(element).to_string())
    };
    elements(svg, class).map(read).collect()
}

/// The two ends of each stroke in a path.
fn strokes(element: &str) -> Vec<[(f64, f64); 2]> {
    let read = |stroke: &str| {
        let numbers: Vec<f64> =
            stroke.split([' ', 'H', 'V', 'L']).map(|n| n.parse().unwrap()).collect();
        match numbers[..] {
            [x, y, end] => [(x, y), if stroke.contains('H') { (end, y) } else { (x, end) }],
            [x, y, end_x, end_y] => [(x, y), (end_x, end_y)],
            _ => panic!("{stroke}"),
        }
    };
    attribute(element, "d").split('M').skip(1).map(read).collect()
}

/// Whether a stroke comes within `reach` of a point.
fn inked(strokes: &[[(f64, f64); 2]], (x, y): (f64, f64), reach: f64) -> bool {
    let near = |value: f64, from: f64, to: f64| (from - reach..=to + reach).contains(&value);
    strokes.iter().any(|[a, b]| near(x, a.0, b.0) && near(y, a.1, b.1))
}

/// For each edge of a cell: the cell beyond it, and the point `inset` inside its middle.
fn edges(cell: usize, side: usize, inset: f64) -> [(Option<usize>, (f64, f64)); 4] {
    let (row, col) = ((cell / side) as f64, (cell % side) as f64);
    [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)].map(|(dx, dy)| {
        let at = |far: f64| ((col + 0.5) * CELL + dx * far, (row + 0.5) * CELL + dy * far);
        let on_grid = [row + dy, col + dx].iter().all(|line| (0.0..side as f64).contains(line));
        (on_grid.then(|| cell_at(at(CELL), side)), at(CELL / 2.0 - inset))
    })
}

#[test]
fn svg_has_lines_exactly_where_cages_and_boxes_end() {
    for (puzzle, _) in (0..60).map(plain_puzzle) {
        let (picture, side) = (svg(&puzzle, None).unwrap(), puzzle.side());
        let outlines: Vec<_> = elements(&picture, "cage").map(strokes).collect();
        let boxes = strokes(elements(&picture, "boxes").next().unwrap());
        assert_eq!(outlines.len(), puzzle.cages().len());
        for (cage, outline) in puzzle.cages().iter().zip(&outlines) {
            let mut ends = outline.iter().flatten();
            assert!(ends.all(|&end| cage.cells().contains(&cell_at(end, side))));
            for &cell in cage.cells() {
                for (beyond, point) in edges(cell, side, 5.5) {
                    let ends = beyond.is_none_or(|other| !cage.cells().contains(&other));
                    assert_eq!(inked(outline, point, 4.0), ends, "{cage:?} at {point:?}");
                }
                for (beyond, point) in edges(cell, side, 0.0) {
                    let ends = beyond.is_none_or(|b| puzzle.box_of(b) != puzzle.box_of(cell));
                    assert_eq!(inked(&boxes, point, 0.0), ends);
                }
            }
        }
    }
}

#[test]
fn svg_has_each_sum_in_its_head_and_clear_of_the_outline() {
    for (puzzle, _) in (0..30).map(plain_puzzle) {
        let (picture, side) = (svg(&puzzle, None).unwrap(), puzzle.side());
        let sum = |cage: &Cage| (cage.cells()[0], cage.sum().unwrap().to_string());
        let sums: Vec<_> = puzzle.cages().iter().map(sum).collect();
        assert_eq!(texts(&picture, "sum", side), sums);
        for ((head, _), outline) in sums.iter().zip(elements(&picture, "cage")) {
            let middle = ((head % side) as f64 * CELL + 8.0, (head / side) as f64 * CELL + 9.0);
            assert!(!inked(&strokes(outline), middle, 5.0));
        }
    }
}

#[test]
fn a_ring_has_two_outlines_with_every_corner_closed() {
    let ring = with_cages(9, [Cage::sumless([0, 1, 2, 9, 11, 18, 19, 20])]);
    let outline = strokes(elements(&svg(&ring, None).unwrap(), "cage").next().unwrap());
    for [near, far] in [[5.5, 174.5], [54.5, 125.5]] {
        for corner in [(near, near), (near, far), (far, near), (far, far)] {
            assert_eq!(outline.iter().filter(|ends| ends.contains(&corner)).count(), 2);
        }
    }
}

#[test]
fn svg_tells_givens_from_entries_and_draws_diagonals() {
    let mut puzzle = Puzzle::with_side(16).unwrap();
    puzzle.set_given(17, 16).unwrap();
    let mut grid = vec![0; 256];
    (grid[17], grid[255]) = (3, 10);
    let picture = svg(&puzzle, Some(&grid)).unwrap();
    assert_eq!(texts(&picture, "given", 16), [(17, "16".into())]);
    assert_eq!(texts(&picture, "entry", 16), [(255, "10".into())]);
    assert_eq!(elements(&picture, "diagonal").count(), 0);
    puzzle.set_diagonals(Diagonals::Anti);
    let picture = svg(&puzzle, None).unwrap();
    let lines: Vec<_> = elements(&picture, "diagonal").map(|line| attribute(line, "d")).collect();
    assert_eq!(lines, ["M0 960L960 0"]);
}

#[test]
fn a_look_gives_black_ink_tints_and_a_caption() {
    let (puzzle, solution) = plain_puzzle(5);
    let mut look = Look::default();
    (look.tinted, look.caption) = (true, Some("<No. 1>\n\x1b".into()));
    let picture = svg_with(&puzzle, Some(&solution), &look).unwrap();
    assert_eq!(Vec::from_iter(elements(&picture, "caption").map(content)), ["&lt;No. 1&gt; �"]);
    let tints = Vec::from_iter(elements(&picture, "tint").map(|it| attribute(it, "fill")));
    for cell in 0..puzzle.cell_count() {
        for other in edges(cell, puzzle.side(), 0.0).into_iter().filter_map(|(other, _)| other) {
            let [a, b] = [cell, other].map(|it| cage_of(&puzzle, it).unwrap());
            assert_eq!(a == b, tints[a] == tints[b]);
        }
    }

    look.black = true;
    let picture = svg_with(&unusual_puzzle(), Some(&[1; 16]), &look).unwrap();
    for element in picture.lines().filter(|line| line.contains('#') && !line.contains("paper")) {
        let color = element.split(['#']).nth(1).unwrap().split('"').next().unwrap();
        let is_grey = color.len() == 6 && color == color[..2].repeat(3);
        assert!(if element.contains("tint") { is_grey } else { color == "000" }, "{element}");
    }
}

/// Two disconnected cages, a sumless one, repeats, and overlaps three deep.
fn unusual_puzzle() -> Puzzle {
    let mut puzzle = with_cages(
        4,
        [
            Cage::new([0, 4], 5).with_overlaps(true),
            Cage::new([0, 1, 2], 7),
            Cage::new([3, 6], 3),
            Cage::sumless([8, 12]),
            Cage::new([10, 15], 4).with_repeats(true),
            Cage::sumless([0, 5]).with_overlaps(true),
        ],
    );
    puzzle.set_diagonals(Diagonals::Main);
    puzzle.set_given(7, 4).unwrap();
    puzzle
}

#[test]
fn svg_keeps_unusual_cages_recognisable() {
    let picture = svg(&unusual_puzzle(), None).unwrap();
    let labels = [(0, "7"), (3, "3a"), (6, "a"), (10, "4c*"), (15, "c"), (0, "5")];
    assert_eq!(texts(&picture, "sum", 4), labels.map(|(cell, text)| (cell, text.into())));
    assert_eq!(elements(&picture, "cage").count(), 5);
    let notes: Vec<&str> = elements(&picture, "notes").map(content).collect();
    assert!(notes.join(" ").ends_with("marked *. Also a cage with no sum: r1c1 r2c2."));
}

#[test]
fn text_keeps_unusual_cages_recognisable() {
    let expected = "\
┏━━━━━━━━━━━┳━━━━━┯━━━━━┓
┃7          ╏     │3a   ┃
┃    ╲      ╏     │     ┃
┠─────┬─────╂─────┼─────┨
┃     ┆     ┃a    │     ┃
┃     ┆    ╲┃     │  4  ┃
┣━━━━━┿━━━━━╋━━━━━┿━━━━━┫
┃?    │     ┃4c*  │     ┃
┃     │     ┃    ╲│     ┃
┃     ├┄┄┄┄┄╂─────┼─────┨
┃     │     ┃     │c    ┃
┃     │     ┃     │    ╲┃
┗━━━━━┷━━━━━┻━━━━━┷━━━━━┛
Parts with the same letter are one cage.
Digits may repeat in a cage marked *.
Also a cage of 5: r1c1 r2c1.
Also a cage with no sum: r1c1 r2c2.
";
    assert_eq!(text(&unusual_puzzle(), None).unwrap(), expected);
}

#[test]
fn text_shows_every_cage_box_sum_and_digit() {
    for (puzzle, solution) in (0..60).map(plain_puzzle) {
        let (picture, side) = (text(&puzzle, Some(&solution)).unwrap(), puzzle.side());
        let lines: Vec<Vec<char>> = picture.lines().map(|line| line.chars().collect()).collect();
        assert!(lines.iter().all(|line| line.len() <= 80));
        assert!(lines[..=3 * side].iter().all(|line| line.len() == lines[0].len()));
        let step = lines[0].len() / side;
        for (cell, digit) in solution.iter().enumerate() {
            let (y, x) = (cell / side * 3, cell % side * step);
            let number = |line: &[char]| -> String {
                line[x + 1..x + step].iter().filter(|c| c.is_ascii_digit()).collect()
            };
            let headed = puzzle.cages().iter().find(|cage| cage.cells()[0] == cell);
            assert_eq!(number(&lines[y + 1]).parse().ok(), headed.and_then(Cage::sum));
            assert_eq!(number(&lines[y + 2]), digit.to_string());
            let [(above, _), _, (left, _), _] = edges(cell, side, 0.0);
            for (other, mark) in [(above, lines[y][x + 1]), (left, lines[y + 1][x])] {
                let one_cage = other.is_some_and(|b| cage_of(&puzzle, b) == cage_of(&puzzle, cell));
                let one_box = other.is_some_and(|b| puzzle.box_of(b) == puzzle.box_of(cell));
                assert_eq!(" ╍╏".contains(mark), one_cage, "{picture}");
                assert_eq!(" ─│".contains(mark), one_box, "{picture}");
            }
        }
    }
}

#[test]
fn a_region_in_parts_is_named() {
    let mut puzzle = Puzzle::with_side(4).unwrap();
    puzzle.set_regions(&[0, 0, 1, 1, 0, 2, 1, 1, 2, 2, 3, 3, 2, 0, 3, 3]).unwrap();
    assert!(text(&puzzle, None).unwrap().ends_with("┛\nOne region has parts at r1c1 and r4c2.\n"));
}

#[test]
fn titles_stay_text() {
    let mut puzzle = Puzzle::with_side(16).unwrap();
    puzzle.description_mut().title = Some("</title><script>&]]>\r\n\tnext".into());
    puzzle.description_mut().author = Some("\0\x1b[2J\u{9b}\u{202E}\u{FFFF}Zoë".into());
    let picture = svg(&puzzle, None).unwrap();
    let escaped = "&lt;/title&gt;&lt;script&gt;&amp;]]&gt; next, by ��[2J���Zoë";
    assert!(picture.contains(&format!("<title>{escaped}</title>")));
    assert_eq!(elements(&picture, "heading").map(content).collect::<Vec<_>>(), [escaped]);
    let picture = text(&puzzle, None).unwrap();
    assert!(picture.starts_with("</title><script>&]]> next, by ��[2J���Zoë\n┏"));
}

#[test]
fn a_long_title_is_wrapped_and_cut() {
    let mut puzzle = Puzzle::with_side(4).unwrap();
    puzzle.description_mut().title = Some("é".repeat(1_000_000));
    let picture = svg(&puzzle, None).unwrap();
    let lines: Vec<&str> = elements(&picture, "heading").map(content).collect();
    assert!(lines.iter().all(|line| line.chars().count() < 25));
    assert_eq!(lines.concat(), "é".repeat(160) + "…");
}

#[test]
fn a_grid_that_does_not_fit_is_refused() {
    for draw in [svg, text] {
        for grid in [&[1; 80][..], &[10; 81]] {
            assert!(matches!(draw(&Puzzle::new(), Some(grid)), Err(Error::BadArgument(_))));
        }
    }
}

/// Checks the colouring, and gives the number of colours.
fn checked_colors(puzzle: &Puzzle) -> usize {
    let colors = cage_colors(puzzle);
    assert_eq!(colors.len(), puzzle.cages().len());
    let mut holders = vec![Vec::new(); puzzle.cell_count()];
    for (index, cage) in puzzle.cages().iter().enumerate() {
        cage.cells().iter().for_each(|&cell| holders[cell].push(index));
    }
    for (cell, here) in holders.iter().enumerate() {
        let beside = edges(cell, puzzle.side(), 0.0).into_iter().filter_map(|(other, _)| other);
        for &b in beside.chain([cell]).flat_map(|other| &holders[other]) {
            assert!(here.iter().all(|&a| a == b || colors[a] != colors[b]));
        }
    }
    colors.iter().max().map_or(0, |highest| highest + 1)
}

#[test]
fn plain_cages_take_four_colors_or_rarely_five() {
    let random = (0..500).map(|seed| plain_puzzle(seed).0);
    let puzzles = random.chain(published::set("krazydad"));
    let counts: Vec<usize> = puzzles.map(|puzzle| checked_colors(&puzzle)).collect();
    assert!(counts.iter().all(|&count| count <= 5));
    assert!(counts.iter().filter(|&&count| count == 5).count() * 100 <= counts.len());
    assert_eq!(checked_colors(&Puzzle::new()), 0);
}

/// Checks that each cage is either outlined or spelt out.
fn check_nothing_is_lost(puzzle: &Puzzle, grid: &[u8]) {
    let picture = svg(puzzle, Some(grid)).unwrap();
    let shown = elements(&picture, "cage").count() + picture.matches("Also a cage").count();
    assert_eq!(shown, puzzle.cages().len());
    assert!(text(puzzle, Some(grid)).unwrap().lines().count() > 3 * puzzle.side());
    checked_colors(puzzle);
}

#[test]
fn every_kind_of_puzzle_is_drawn_and_colored() {
    for seed in 0..130 {
        let (puzzle, solution) = random::puzzle(&mut random::rng(seed), 4 + seed as usize % 13);
        check_nothing_is_lost(&puzzle, &solution);
    }
}

#[test]
fn the_largest_puzzle_is_drawn_on_a_small_stack() {
    let mut rng = random::rng(1);
    let solution = random::grid(&mut rng, 4, 4);
    let scattered = |index: usize| {
        let cells = random::shuffled(&mut rng, 256).split_off(index / 2);
        let sum = oracle::total(&cells, &solution);
        Cage::new(cells, sum).with_repeats(true).with_overlaps(true)
    };
    let puzzle = with_cages(16, (0..Puzzle::MAX_CAGES).map(scattered));
    let thread = std::thread::Builder::new().stack_size(64 * 1024);
    thread.spawn(move || check_nothing_is_lost(&puzzle, &solution)).unwrap().join().unwrap();
}

/// How many times the loops go clockwise round a point.
fn winding(loops: &[Vec<[f64; 2]>], [x, y]: [f64; 2]) -> i32 {
    let edges = loops.iter().flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)));
    let crossings = edges.filter(|(from, to)| from[0] > x && (from[1] < y) != (to[1] < y));
    crossings.map(|(from, to)| if to[1] > from[1] { 1 } else { -1 }).sum()
}

#[test]
fn an_outline_goes_once_round_just_the_cells_of_its_cage() {
    let mut rng = random::rng(1);
    for (side, count) in
        (4..=16).flat_map(|side| [1, 5, side * side / 2, side * side - 3].map(|it| (side, it)))
    {
        let cells = &random::shuffled(&mut rng, side * side)[..count];
        let puzzle = with_cages(side, [Cage::new(cells.to_vec(), count as u32).with_repeats(true)]);
        for inset in [0.0, 0.1, 0.4] {
            let loops = cage_outline(&puzzle, 0, inset).unwrap();
            for cell in 0..side * side {
                let centre = [cell % side, cell / side].map(|line| line as f64 + 0.5);
                assert_eq!(winding(&loops, centre), i32::from(cells.contains(&cell)));
            }
            let is_inset = |at: &f64| ((at - at.round()).abs() - inset).abs() < 1e-9;
            assert!(loops.iter().flatten().flatten().all(is_inset));
        }
        assert!(
            cage_outline(&puzzle, 0, f64::NAN).is_err() && cage_outline(&puzzle, 1, 0.0).is_err()
        );
    }
}
