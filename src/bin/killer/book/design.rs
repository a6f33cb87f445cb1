//! A publisher's choices for a book. Lengths are in points.

use super::paper::{self, Area};
use killer::render::Look;

#[derive(clap::Args)]
pub struct Design {
    /// The book's title
    #[arg(long, value_name = "TEXT", default_value = "Killer Sudoku")]
    pub title: String,
    /// Your own words for the rules, a paragraph to a line [default: the rules of these puzzles]
    #[arg(long, value_name = "TEXT")]
    pub rules: Option<String>,
    /// a4, a5, b5, letter, or a width and height such as 6x9in or 150x230mm
    #[arg(long, value_name = "SIZE", default_value = "a4", value_parser = paper::paper)]
    pub paper: Area,
    /// The blank edge of a page, in mm, cm, in or pt
    #[arg(long, value_name = "LENGTH", default_value = "15mm", value_parser = paper::length)]
    pub margin: f32,
    /// More margin at the binding, which is on the left of odd pages
    #[arg(long, value_name = "LENGTH", default_value = "0mm", value_parser = paper::length)]
    pub gutter: f32,
    /// Puzzles to a page
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=24))]
    pub per_page: u8,
    /// Answers to a page, or 0 for none [default: up to 12, as their size allows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=48))]
    pub answers_per_page: Option<u8>,
    /// Shade the cages in greys, so that those which touch differ
    #[arg(long)]
    pub tint: bool,
}

impl Design {
    pub fn look(&self) -> Look {
        let mut look = Look::default();
        (look.black, look.tinted) = (true, self.tint);
        look
    }
}
