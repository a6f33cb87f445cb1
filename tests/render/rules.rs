//! The further rules, checked by measuring their figures.

use super::*;
use killer::{Rule, RuleKind, RuleKind::*};
use std::collections::BTreeSet;

type Point = (f64, f64);

/// r5c5, and the cells above, left of, right of and below it.
const MIDDLE: usize = 40;
const AROUND: [usize; 4] = [31, 39, 41, 49];

/// Those five cells are a cage each.
fn with_rules(rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    let cells = AROUND.into_iter().chain([MIDDLE]);
    let mut puzzle = with_cages(9, cells.map(|cell| Cage::sumless([cell])));
    rules.into_iter().for_each(|rule| puzzle.add_rule(rule).unwrap());
    puzzle
}

fn picture(rules: impl IntoIterator<Item = Rule>) -> String {
    svg(&with_rules(rules), None).unwrap()
}

fn look(black: bool, tinted: bool) -> Look {
    let mut look = Look::default();
    (look.black, look.tinted) = (black, tinted);
    look
}

/// The first of some lists of cells that the kind takes.
fn sample(kind: RuleKind) -> Rule {
    let lists = [vec![], vec![40], vec![40, 41], Vec::from_iter(36..45)];
    let rules = lists.map(|cells| Rule::new(kind, cells));
    let sums = [[1, 9], [40, 40]].map(|cells| Rule::new(kind, cells).with_value(8));
    let fits = |rule: &Rule| with_rules([]).add_rule(rule.clone()).is_ok();
    rules.into_iter().chain(sums).find(fits).unwrap()
}

fn middle(cell: usize, side: usize) -> Point {
    (((cell % side) as f64 + 0.5) * CELL, ((cell / side) as f64 + 0.5) * CELL)
}

fn halfway(a: Point, b: Point) -> Point {
    ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn number(element: &str, name: &str) -> f64 {
    attribute(element, name).parse().unwrap()
}

fn lines(svg: &str, class: &str) -> Vec<[Point; 2]> {
    elements(svg, class).filter(|it| it.contains(" stroke=")).flat_map(strokes).collect()
}

fn circles(svg: &str, class: &str) -> Vec<Point> {
    let circles = elements(svg, class).filter(|it| it.starts_with("<circle"));
    circles.map(|it| (number(it, "cx"), number(it, "cy"))).collect()
}

fn notes(svg: &str) -> String {
    Vec::from_iter(elements(svg, "notes").map(content)).join(" ")
}

/// Where the two strokes of an arrowhead meet, and the point between their other ends.
fn tip_and_back(head: &[[Point; 2]]) -> (Point, Point) {
    let &[[one, tip], [other, same]] = head else { panic!("{head:?}") };
    assert_eq!(tip, same);
    (tip, halfway(one, other))
}

#[test]
fn every_kind_has_a_picture_of_its_own_in_every_look() {
    for (black, tinted) in [(false, false), (false, true), (true, false), (true, true)] {
        let draw = |puzzle: &Puzzle| {
            let picture = svg_with(puzzle, None, &look(black, tinted)).unwrap();
            // A class is not seen.
            let unnamed = |it: String, kind: &RuleKind| it.replace(&format!(r#""{kind}""#), "");
            [RuleKind::ALL.iter().fold(picture, unnamed), text(puzzle, None).unwrap()]
        };
        // Without a dot, all_white_dots means just what non_consecutive does.
        let with_dot =
            |rule: Option<Rule>| with_rules([Rule::new(WhiteDot, [0, 1])].into_iter().chain(rule));
        let mut seen = Vec::from(draw(&with_dot(None)));
        for &kind in RuleKind::ALL {
            for picture in draw(&with_dot(Some(sample(kind)))) {
                assert!(!seen.contains(&picture), "{kind}");
                seen.push(picture);
            }
        }
    }
}

#[test]
fn one_ink_is_black_or_grey() {
    let puzzle = with_rules(RuleKind::ALL.iter().map(|&kind| sample(kind)));
    for tinted in [false, true] {
        let picture = svg_with(&puzzle, None, &look(true, tinted)).unwrap();
        for color in picture.split('#').skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert_eq!(color, color[..color.len() / 3].repeat(3));
        }
    }
}

#[test]
fn a_sign_points_at_the_smaller_in_all_four_directions() {
    for (smaller, symbol) in AROUND.into_iter().zip(['∧', '<', '>', '∨']) {
        let [from, to] = [MIDDLE, smaller].map(|cell| middle(cell, 9));
        let border = halfway(from, to);
        for kind in [CageGreater, GreaterThan] {
            let picture = picture([Rule::new(kind, [MIDDLE, smaller])]);
            let (tip, back) = tip_and_back(&lines(&picture, kind.name()));
            assert!(distance(tip, to) < 28.0 && distance(back, from) < 28.0);
            assert!(distance(halfway(tip, back), border) < 1.0);
            assert_eq!(circles(&picture, kind.name()).contains(&border), kind == GreaterThan);
            let is_crossed = |class| inked(&lines(&picture, class), border, 10.0);
            assert_eq!(["cells", "cage"].map(is_crossed), [kind == GreaterThan; 2]);
        }

        let equals = lines(&picture([Rule::new(CageEqual, [MIDDLE, smaller])]), "cage_equal");
        let crosses = |&[a, b]: &[Point; 2]| cell_at(a, 9) != cell_at(b, 9);
        assert!(equals.len() == 2 && equals.iter().all(crosses));

        let shown = text(&with_rules([Rule::new(CageGreater, [MIDDLE, smaller])]), None).unwrap();
        let line = if smaller / 9 == MIDDLE / 9 { 14 } else { border.1 as usize / 20 };
        let found = shown.lines().nth(line).unwrap().chars().nth(border.0 as usize / 10);
        assert_eq!(found, Some(symbol), "{shown}");
    }
}

#[test]
fn symbols_on_one_border_stand_apart_or_are_spelt_out() {
    let puzzle = with_rules([WhiteDot, BlackDot, X, V].map(|kind| Rule::new(kind, [40, 41])));
    let picture = svg(&puzzle, None).unwrap();
    let [white, black] = ["white_dot", "black_dot"].map(|class| circles(&picture, class)[0]);
    assert!(white.0 == 300.0 && black.0 == 300.0 && distance(white, black) > 14.0);
    assert_eq!(notes(&picture), "X: r5c5 and r5c6 add up to 10.");
    let shown = text(&puzzle, None).unwrap();
    assert_eq!(shown.matches("r5c5 and r5c6").count(), 3, "{shown}");
}

#[test]
fn a_value_is_shown_on_its_dot_or_line() {
    for kind in [WhiteDot, BlackDot, Whisper] {
        let puzzle = with_rules([Rule::new(kind, [0, 1]).with_value(3)]);
        let picture = svg(&puzzle, None).unwrap();
        let label = elements(&picture, kind.name()).find(|it| it.starts_with("<text")).unwrap();
        assert_eq!((content(label), number(label, "x")), ("3", 60.0));
        assert!(text(&puzzle, None).unwrap().lines().last().unwrap().contains(" 3"));
    }
}

#[test]
fn arrowheads_point_into_a_minimum_and_out_of_a_maximum() {
    for kind in [Minimum, Maximum] {
        let picture = picture([40, 41].map(|cell| Rule::new(kind, [cell])));
        let ends = lines(&picture, kind.name());
        assert_eq!(ends.len(), 2 * 6);
        for (tip, back) in ends.chunks(2).map(tip_and_back) {
            let centre = middle(cell_at(tip, 9), 9);
            assert_eq!(distance(tip, centre) < distance(back, centre), kind == Minimum);
            assert!(distance(tip, (300.0, 270.0)) > 20.0);
        }
    }
}

#[test]
fn lines_run_through_their_cells_from_a_bulb_or_circle() {
    let cells = [0, 1, 11, 20];
    let points = cells.map(|cell| middle(cell, 9));
    let steps = Vec::from_iter(points.windows(2).map(|step| [step[0], step[1]]));
    for kind in [Thermometer, Whisper, Palindrome, Renban] {
        let picture = picture([Rule::new(kind, cells)]);
        assert_eq!((lines(&picture, kind.name()), notes(&picture)), (steps.clone(), "".into()));
        assert_eq!(circles(&picture, kind.name()), points[..usize::from(kind == Thermometer)]);
    }
    let arrow = lines(&picture([Rule::new(Arrow, cells)]), "arrow");
    let (tip, back) = tip_and_back(&arrow[arrow.len() - 2..]);
    assert!(cell_at(tip, 9) == 20 && tip.0 == back.0 && tip.1 > back.1);
    let on_circle = |end: &&Point| (distance(**end, points[0]) - 21.0).abs() < 0.2;
    assert!(arrow.iter().flatten().filter(on_circle).count() > 50);
}

#[test]
fn an_arrow_keeps_out_of_a_sum() {
    let mut puzzle = with_cages(9, [Cage::new([10, 11], 17)]);
    puzzle.add_rule(Rule::new(Arrow, [10, 0, 1])).unwrap();
    let arrow = lines(&svg(&puzzle, None).unwrap(), "arrow");
    let in_sum = |(x, y): Point| (65.0..85.0).contains(&x) && (65.0..78.0).contains(&y);
    assert!(!arrow.iter().any(|&[a, b]| [a, b, halfway(a, b)].into_iter().any(in_sum)));
}

#[test]
fn a_figure_that_another_would_hide_is_spelt_out() {
    let beside = |rule| notes(&picture([Rule::new(Thermometer, [0, 1, 2]), rule]));
    assert_eq!(beside(Rule::new(Odd, [0])), "r1c1 is odd.");
    assert!(beside(Rule::new(Renban, [2, 1])).contains("r1c3 r1c2 hold"));
    assert_eq!(beside(Rule::new(Odd, [1])) + &beside(Rule::new(Renban, [1, 10])), "");
}

#[test]
fn a_line_that_would_mislead_is_spelt_out() {
    let leaping = picture([Rule::new(Thermometer, [0, 2])]);
    assert!(lines(&leaping, "thermometer").is_empty() && notes(&leaping).contains("r1c1 r1c3"));
    let meeting = notes(&picture([[0, 1], [1, 2]].map(|cells| Rule::new(Renban, cells))));
    assert!(meeting.contains("r1c1 r1c2 hold") && meeting.contains("r1c2 r1c3 hold"));
    assert_eq!(notes(&picture([[0, 1], [0, 9]].map(|cells| Rule::new(Thermometer, cells)))), "");
}

#[test]
fn houses_are_shaded_and_have_letters_if_they_meet() {
    let shaded = |picture: &str| {
        let fills = elements(picture, "house").filter(|it| it.starts_with("<path"));
        let squares = fills.flat_map(|it| attribute(it, "d").split('M').skip(1));
        let corner = |square: &str| {
            let mut numbers = square.split([' ', 'h']).map(|it| it.parse().unwrap());
            cell_at((numbers.next().unwrap(), numbers.next().unwrap()), 9)
        };
        BTreeSet::from_iter(squares.map(corner))
    };
    let windows =
        BTreeSet::from_iter((0..81).filter(|cell| cell / 9 % 4 != 0 && cell % 9 % 4 != 0));
    let windoku = with_rules([Rule::new(Windoku, [])]);
    let plain = svg(&windoku, None).unwrap();
    assert_eq!((shaded(&plain), notes(&plain)), (windows.clone(), "".into()));
    let striped = lines(&svg_with(&windoku, None, &look(true, true)).unwrap(), "house");
    assert_eq!(
        BTreeSet::from_iter(striped.iter().map(|&[a, b]| cell_at(halfway(a, b), 9))),
        windows
    );
    assert_eq!(text(&windoku, None).unwrap().matches('░').count(), 36 * 10);

    let crossing = with_rules([Rule::new(House, 0..9), Rule::new(House, (0..81).step_by(9))]);
    let picture = svg(&crossing, None).unwrap();
    let letters = Vec::from_iter(picture.lines().filter(|it| it.starts_with("<text"))).join("\n");
    let letters = texts(&letters, "house", 9);
    assert_eq!(letters.len(), 17);
    for (cell, letter) in letters {
        assert_eq!(
            letter,
            if cell == 0 {
                "AB"
            } else if cell < 9 {
                "A"
            } else {
                "B"
            }
        );
    }
    assert_eq!(
        text(&crossing, None).unwrap().matches("Every digit appears once in r1c1").count(),
        2
    );
}

/// Every diagonal from each of its ends.
fn little_killers(side: usize) -> Vec<Rule> {
    let ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let from = |cell: usize, (down, right): (isize, isize)| {
        let cells = (0..).map_while(|steps| {
            let [row, col] = [(cell / side, down), (cell % side, right)]
                .map(|(line, way)| line.checked_add_signed(steps * way).filter(|&it| it < side));
            Some(row? * side + col?)
        });
        let cells = Vec::from_iter(cells);
        Rule::new(LittleKiller, cells.clone()).with_value((cells.len() * side) as u32)
    };
    let mut rules = Vec::new();
    for rule in (0..side * side).flat_map(|cell| ways.map(|way| from(cell, way))) {
        if !rules.contains(&rule) && Puzzle::with_side(side).unwrap().add_rule(rule.clone()).is_ok()
        {
            rules.push(rule);
        }
    }
    rules
}

#[test]
fn a_little_killer_points_along_just_its_cells_from_clear_of_the_words() {
    let rules = little_killers(6);
    assert_eq!(rules.len(), 2 * 2 * 11 - 4);
    for rule in rules {
        let (mut puzzle, mut look) = (Puzzle::with_side(6).unwrap(), Look::default());
        (puzzle.description_mut().title, look.caption) =
            (Some("Over".into()), Some("Under".into()));
        puzzle.add_rule(rule.clone()).unwrap();
        let picture = svg_with(&puzzle, None, &look).unwrap();
        let [tail, tip] = lines(&picture, "little_killer")[0];
        let ahead = |far: f64| {
            (tip.0 + far * (tip.0 - tail.0).signum(), tip.1 + far * (tip.1 - tail.1).signum())
        };
        let on_grid = |&(x, y): &Point| (0.0..360.0).contains(&x) && (0.0..360.0).contains(&y);
        let passed = (0..9).map(|steps| ahead(30.0 + CELL * f64::from(steps))).take_while(on_grid);
        assert_eq!(Vec::from_iter(passed.map(|point| cell_at(point, 6))), rule.cells());

        let total = elements(&picture, "little_killer").find(|it| it.starts_with("<text")).unwrap();
        let at = (number(total, "x"), number(total, "y"));
        assert_eq!(content(total).parse().ok(), rule.value());
        assert!(!on_grid(&at) && !on_grid(&tip) && distance(at, tail) < 30.0);
        let [over, under] =
            ["heading", "caption"].map(|it| number(elements(&picture, it).next().unwrap(), "y"));
        assert!(over + 20.0 < at.1 && at.1 + 20.0 < under);
        let left: f64 = attribute(&picture, "viewBox").split(' ').next().unwrap().parse().unwrap();
        assert!(left + 16.0 < at.0 && at.0 + 16.0 < left + number(&picture, "width"));
    }
}

#[test]
fn the_terminal_names_every_cell_of_a_rule_that_it_cannot_draw() {
    let drawn = [CageGreater, CageEqual, House, WhiteDot, BlackDot, X, V];
    for rule in RuleKind::ALL.iter().filter(|kind| !drawn.contains(kind)).map(|&kind| sample(kind))
    {
        let shown = text(&with_rules([rule.clone()]), None).unwrap();
        let (_, words) = shown.split_once("┛\n").unwrap();
        let is_named =
            |cell: &usize| words.contains(&format!("r{}c{}", cell / 9 + 1, cell % 9 + 1));
        assert!(!words.is_empty() && rule.cells().iter().all(is_named), "{shown}");
    }
}
