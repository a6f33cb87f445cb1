//! What a puzzle's source had that may be a rule, and that no program can read: words and drawings.
//!
//! The puzzle's `meta` remembers them, so a verdict can mention them even after a conversion.

use super::json_object::{self, member};
use super::metadata::{RULESET, UNREAD_DRAWINGS};
use super::syntax::fpuzzles;
use crate::Puzzle;

#[derive(Default)]
pub(crate) struct UnusedRules {
    pub words: Option<String>,
    /// The kinds of drawing, by their format's own names.
    pub drawings: Vec<String>,
}

impl UnusedRules {
    pub fn of(puzzle: &Puzzle) -> Self {
        let Some(meta) = &puzzle.description().meta else { return Self::default() };
        let words = fpuzzles::in_meta(meta, RULESET).map(json_object::text);
        let kept = fpuzzles::drawings_in(meta).map(String::from);
        let unread = member(meta, UNREAD_DRAWINGS).map(json_object::items).unwrap_or_default();
        Self {
            words: words.filter(|words| !words.trim().is_empty()),
            drawings: kept.chain(unread.into_iter().map(json_object::text)).collect(),
        }
    }
}
