//! A drawing as SVG.
//!
//! It uses only paths, circles, text and presentation attributes, which every SVG reader draws alike and
//! any style sheet can override.

use super::drawing::{Drawing, Mark, Point, Shape};
use super::look::Look;
use crate::{Puzzle, Result};
use std::fmt::{self, Display, Formatter};

const MARGIN: f64 = 12.0;

/// The puzzle as an SVG document, on white. `grid` holds more digits to draw, such as the
/// solution or a player's entries; a given hides the digit under it.
///
/// # Errors
/// [`BadArgument`](crate::Error::BadArgument) if `grid` does not fit the puzzle.
pub fn svg(puzzle: &Puzzle, grid: Option<&[u8]>) -> Result<String> {
    svg_with(puzzle, grid, &Look::default())
}

/// As [`svg`], with a look of your choice.
///
/// ```
/// let mut look = killer::render::Look::default();
/// (look.black, look.caption) = (true, Some("No. 1 & only".into()));
/// let picture = killer::render::svg_with(&killer::Puzzle::new(), None, &look)?;
/// assert!(picture.contains(">No. 1 &amp; only<"));
/// # Ok::<(), killer::Error>(())
/// ```
pub fn svg_with(puzzle: &Puzzle, grid: Option<&[u8]>, look: &Look) -> Result<String> {
    Ok(Document(Drawing::new(puzzle, grid, look)?).to_string())
}

struct Document(Drawing);

impl Display for Document {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Drawing { span, margin, above, below, title, marks } = &self.0;
        let edge = MARGIN + margin;
        let (left, top) = (-edge, -edge - above);
        let (width, height) = (span + 2.0 * edge, above + span + below + 2.0 * edge);
        let size = format!(r#"width="{width}" height="{height}""#);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" "#)?;
        write!(f, r#"viewBox="{left} {top} {width} {height}" fill="none" "#)?;
        writeln!(f, r#"stroke-linecap="square" font-family="Helvetica, Arial, sans-serif">"#)?;
        writeln!(f, "<title>{}</title>", escape(title.as_deref().unwrap_or("Killer Sudoku")))?;
        writeln!(f, r##"<rect class="paper" x="{left}" y="{top}" {size} fill="#fff"/>"##)?;
        marks.iter().try_for_each(|mark| write_mark(f, mark))?;
        writeln!(f, "</svg>")
    }
}

fn write_mark(f: &mut Formatter<'_>, Mark { class, color, shape }: &Mark) -> fmt::Result {
    let color = match color {
        [0, 0, 0] => "#000".into(),
        [red, green, blue] => format!("#{red:02x}{green:02x}{blue:02x}"),
    };
    match shape {
        Shape::Lines { width, ends } | Shape::RoundLines { width, ends } => {
            let is_round = matches!(shape, Shape::RoundLines { .. });
            let cap = if is_round { r#" stroke-linecap="round""# } else { "" };
            let data: String = ends.iter().map(line).collect();
            writeln!(
                f,
                r#"<path class="{class}" stroke="{color}" stroke-width="{width}"{cap} d="{data}"/>"#
            )
        }
        Shape::Squares { size, corners } => {
            let square = |[x, y]: Point| format!("M{x} {y}h{size}v{size}h-{size}z");
            let data: String = corners.iter().copied().map(rounded).map(square).collect();
            writeln!(f, r#"<path class="{class}" fill="{color}" d="{data}"/>"#)
        }
        Shape::Discs { radius, centres } => centres.iter().try_for_each(|&centre| {
            let ([x, y], [r, _]) = (rounded(centre), rounded([*radius; 2]));
            writeln!(f, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{r}" fill="{color}"/>"#)
        }),
        Shape::Words { size, is_bold, is_centred, texts } => {
            let weight = if *is_bold { "bold" } else { "normal" };
            let anchor = if *is_centred { r#" text-anchor="middle""# } else { "" };
            writeln!(f, r#"<g font-size="{size}" font-weight="{weight}"{anchor}>"#)?;
            for (at, text) in texts {
                let ([x, y], text) = (rounded(*at), escape(text));
                writeln!(
                    f,
                    r#"<text class="{class}" x="{x}" y="{y}" fill="{color}">{text}</text>"#
                )?;
            }
            writeln!(f, "</g>")
        }
    }
}

fn line(ends: &[Point; 2]) -> String {
    match ends.map(rounded) {
        [[x, y], [end, level]] if level == y => format!("M{x} {y}H{end}"),
        [[x, y], [level, end]] if level == x => format!("M{x} {y}V{end}"),
        [[x, y], [end_x, end_y]] => format!("M{x} {y}L{end_x} {end_y}"),
    }
}

fn rounded(point: Point) -> Point {
    point.map(|length| (length * 10.0).round() / 10.0)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
