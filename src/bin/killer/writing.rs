//! How the subcommands that print a puzzle write it.

use crate::arguments::output_format;
use crate::output;
use killer::Puzzle;
use killer::format::{self, Format, NoteKind};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The options of the subcommands that print a puzzle of their own making.
#[derive(clap::Args)]
pub struct Writing {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, default_value_t = Format::Json)]
    #[arg(value_parser = output_format())]
    pub to: Format,
    /// Write the solution in the plain form too. JSON and links have it anyway
    #[arg(long)]
    solution: bool,
    /// Leave out the solution and the seed, as for a player
    #[arg(long, conflicts_with = "solution")]
    no_solution: bool,
}

impl Writing {
    pub fn write(&self, puzzle: &Puzzle) -> killer::Result<String> {
        self.write_as(puzzle, self.to)
    }

    /// For a place in a line of `--json`.
    pub fn json(&self, puzzle: &Puzzle) -> killer::Result<output::Json> {
        self.write_as(puzzle, Format::Json).map(output::raw_json)
    }

    /// Whether the puzzle's text will have its `meta`, and the seed in that.
    pub fn records_seed(&self) -> bool {
        matches!(self.to, Format::Json | Format::Text) && !self.is_for_player(self.to)
    }

    /// The plain form is what people post, and nothing hides a solution there.
    fn is_for_player(&self, format: Format) -> bool {
        self.no_solution || format == Format::Text && !self.solution
    }

    fn write_as(&self, puzzle: &Puzzle, format: Format) -> killer::Result<String> {
        match self.is_for_player(format) {
            true => format::write(&for_player(puzzle), format),
            false => format::write(puzzle, format),
        }
    }
}

/// The puzzle without its solution, and without the seed from which that could be made again.
pub fn for_player(puzzle: &Puzzle) -> Puzzle {
    let mut copy = puzzle.clone();
    let description = copy.description_mut();
    description.solution = None;
    let text = description.meta.as_deref().unwrap_or_default();
    let mut meta: BTreeMap<String, Box<RawValue>> = serde_json::from_str(text).unwrap_or_default();
    let is_ours = meta.get("generator").is_some_and(|name| name.get().starts_with("\"killer "));
    if is_ours && let Some(seed) = meta.remove("seed") {
        meta.remove("index");
        description.meta = serde_json::to_string(&meta).ok();
        // Puzzles that were saved by version 0.2 have the seed in their ids too.
        if description.id.as_ref().is_some_and(|id| id.contains(&format!("-{seed}-"))) {
            description.id = Some(puzzle.fingerprint());
        }
    }
    copy
}

/// The kinds of note whose words are not in a puzzle that is written in `format`.
pub fn words_lost_in(format: Format) -> &'static [NoteKind] {
    match format {
        Format::ThreeByThreeK | Format::Iss => &[NoteKind::Text, NoteKind::Rules, NoteKind::Title],
        _ => &[NoteKind::Text],
    }
}
