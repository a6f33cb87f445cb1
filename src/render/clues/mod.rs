//! The rules of a puzzle in a picture for print, drawn as players know them.

mod borders;
mod cells;
mod houses;
mod legend;
mod lines;
mod little_killers;

pub use legend::legend;

use super::labels::PlacedLabel;
use super::look::{Color, Look, darker};
use super::mark::{Mark, Shape};
use super::outline::Rectangle;
use super::pens::Pens;
use super::scene::Scene;
use super::spelling;
use crate::{Puzzle, Rule, RuleKind};
use borders::Symbol;
use lines::Line;

/// How a kind of rule is shown. They are painted in this order, so that none hides another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Shade,
    Square,
    Circle,
    Line(Line),
    Arrowheads { point_inwards: bool },
    Border(Symbol),
    Outside,
    Words,
}

impl Figure {
    fn of(kind: RuleKind) -> Self {
        use RuleKind::*;
        match kind {
            CageGreater => Self::Border(Symbol::CageSign),
            CageEqual => Self::Border(Symbol::Equals),
            GreaterThan => Self::Border(Symbol::CellSign),
            WhiteDot => Self::Border(Symbol::WhiteDot),
            BlackDot => Self::Border(Symbol::BlackDot),
            X => Self::Border(Symbol::Letter('X')),
            V => Self::Border(Symbol::Letter('V')),
            House | Windoku => Self::Shade,
            Odd => Self::Circle,
            Even => Self::Square,
            Minimum => Self::Arrowheads { point_inwards: true },
            Maximum => Self::Arrowheads { point_inwards: false },
            Thermometer => Self::Line(Line::Thermometer),
            Whisper => Self::Line(Line::Whisper),
            Palindrome => Self::Line(Line::Palindrome),
            Arrow => Self::Line(Line::Arrow),
            Renban => Self::Line(Line::Renban),
            LittleKiller => Self::Outside,
            DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllWhiteDots
            | AllBlackDots | AllXv | WeightedSum => Self::Words,
        }
    }
}

/// Whether a kind of rule is a shade, a shape or a line behind the digits.
pub fn lies_under_digits(kind: RuleKind) -> bool {
    matches!(Figure::of(kind), Figure::Shade | Figure::Square | Figure::Circle | Figure::Line(_))
}

/// Whether one figure makes another of a different kind hard to see, at least in one ink.
fn obscures(upper: &Rule, lower: &Rule) -> bool {
    let steps = |rule: &Rule| {
        Vec::from_iter(rule.cells().windows(2).map(|it| (it[0].min(it[1]), it[0].max(it[1]))))
    };
    match (Figure::of(upper.kind()), Figure::of(lower.kind())) {
        (Figure::Line(Line::Thermometer), Figure::Square | Figure::Circle) => {
            upper.cells()[0] == lower.cells()[0]
        }
        (Figure::Line(first), Figure::Line(second)) if first != second => {
            let shared = steps(upper);
            steps(lower).iter().any(|step| shared.contains(step))
        }
        _ => false,
    }
}

#[derive(Default)]
pub struct DrawnClues {
    /// What is painted before the lines of the grid, and after them.
    pub under: Vec<Mark>,
    pub over: Vec<Mark>,
    /// The spaces that the lines of the grid and of the cages keep clear of.
    pub gaps: Vec<Rectangle>,
    /// The room that is taken on every side of the grid.
    pub margin: f64,
    /// The rules that have no figure, or whose figure would leave a doubt.
    pub notes: Vec<String>,
}

pub fn draw(scene: &Scene, look: &Look, pens: Pens, labels: &[PlacedLabel]) -> DrawnClues {
    let (puzzle, drawn) = (scene.puzzle, DrawnClues::default());
    let is_on_greys = look.black && (look.tinted || scene.shading.is_lettered);
    let (side, digits) = (puzzle.side(), &scene.digits);
    let mut painter = Painter { puzzle, side, digits, look, pens, is_on_greys, labels, drawn };
    let mut rules = scene.rules.clone();
    rules.sort_by_key(|rule| Figure::of(rule.kind()));
    painter.houses(&scene.shading);
    for &rule in &rules {
        match Figure::of(rule.kind()) {
            Figure::Shade => {}
            Figure::Square => painter.even(rule),
            Figure::Circle => painter.odd(rule),
            Figure::Line(line) => painter.line(rule, line),
            Figure::Arrowheads { point_inwards } => painter.extreme(rule, point_inwards),
            Figure::Border(symbol) => painter.border(rule, symbol, &rules),
            Figure::Outside => painter.little_killer(rule, &rules),
            Figure::Words => painter.spell_out(rule),
        }
        if rules.iter().any(|other| obscures(other, rule)) {
            painter.spell_out(rule);
        }
    }
    painter.drawn
}

struct Painter<'a> {
    puzzle: &'a Puzzle,
    side: usize,
    digits: &'a [u8],
    look: &'a Look,
    pens: Pens,
    /// Whether the cells have several grey tints, which a grey clue must stand out from.
    is_on_greys: bool,
    labels: &'a [PlacedLabel],
    drawn: DrawnClues,
}

impl Painter<'_> {
    fn on_ground(&self, color: Color) -> Color {
        if self.is_on_greys { darker(color) } else { color }
    }

    fn under(&mut self, rule: &Rule, color: Color, shape: Shape) {
        let color = self.on_ground(color);
        self.drawn.under.push(Mark { class: rule.kind().name(), color, shape });
    }

    fn over(&mut self, rule: &Rule, color: Color, shape: Shape) {
        self.drawn.over.push(Mark { class: rule.kind().name(), color, shape });
    }

    fn spell_out(&mut self, rule: &Rule) {
        let words = spelling::rule(rule, self.puzzle);
        if !self.drawn.notes.contains(&words) {
            self.drawn.notes.push(words);
        }
    }
}
