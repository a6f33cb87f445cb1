//! A publisher's choices for a book. Lengths are in points.

use super::paper::{self, Area};
use super::words::one_line;
use killer::logic::Difficulty;
use killer::render::Look;

/// It has to fit over a grid.
const LONGEST_LEVEL_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Design {
    /// The book's title
    #[arg(long, value_name = "TEXT", default_value = "Killer Sudoku", value_parser = title)]
    pub title: String,
    /// Your own words for the rules, a paragraph to a line [default: the rules of these puzzles]
    #[arg(long, value_name = "TEXT", conflicts_with = "grids_only")]
    pub rules: Option<String>,
    /// Your own names for levels, such as easy=Gentle,hard=Deadly
    #[arg(long, value_name = "LEVEL=NAME", value_delimiter = ',', value_parser = level_name)]
    pub level_names: Vec<(Difficulty, String)>,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = first_number)]
    pub first_number: u32,
    /// Keep the puzzles in the file's order [default: by level, and rising in score]
    #[arg(long)]
    pub keep_order: bool,
    /// Print only the puzzles, in the file's order, and their answers, with no front matter,
    /// chapters or page numbers
    #[arg(long)]
    pub grids_only: bool,
    /// a4, a5, b5, letter, or a width and height such as 6x9in or 150x230mm
    #[arg(long, value_name = "SIZE", default_value = "a4", value_parser = paper::paper)]
    pub paper: Area,
    /// The blank edge of a page, in mm, cm, in or pt
    #[arg(long, value_name = "LENGTH", default_value = "15mm", value_parser = paper::length)]
    pub margin: f32,
    /// More margin at the binding, which is on the left of odd pages [default: 5mm, or none with
    /// --grids-only]
    #[arg(long, value_name = "LENGTH", value_parser = paper::length, hide_default_value = true)]
    #[arg(default_value = "5mm", default_value_if("grids_only", "true", "0mm"))]
    pub gutter: f32,
    /// Puzzles to a page [default: up to 6, as their size allows, or 1 with --grids-only]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    pub per_page: Option<u8>,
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

    pub fn level_name(&self, level: Difficulty) -> String {
        match self.level_names.iter().rfind(|(named, _)| *named == level) {
            Some((_, name)) => name.clone(),
            None => level.name()[..1].to_uppercase() + &level.name()[1..],
        }
    }
}

fn title(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(one_line(text))
}

fn level_name(text: &str) -> Result<(Difficulty, String), String> {
    let parts = text.split_once('=').map(|(level, name)| (level, one_line(name)));
    let (level, name) = parts
        .filter(|(_, name)| !name.is_empty())
        .ok_or("expected a level and its name, such as easy=Gentle")?;
    if name.chars().count() > LONGEST_LEVEL_NAME {
        return Err(format!("a level's name has at most {LONGEST_LEVEL_NAME} characters"));
    }
    Ok((level.trim().parse().map_err(|error: killer::Error| error.to_string())?, name))
}

fn first_number(text: &str) -> Result<u32, &'static str> {
    text.replace(',', "").parse().map_err(|_| "expected a whole number, such as 4512")
}
