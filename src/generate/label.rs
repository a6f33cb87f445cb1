//! Keeps the description of a changed puzzle true.

use super::symmetry::Symmetry;
use crate::limits::Meter;
use crate::logic::{Difficulty, difficulty};
use crate::puzzle::is_fingerprint;
use crate::{Puzzle, Result};
use serde_json::value::{RawValue, to_raw_value};
use std::collections::BTreeMap;

/// Gives the puzzle its only `solution`, and renews any grade and symmetry in its `meta`.
/// Whether it is still for a beginner, or meets the generator's other wishes, is not known, so those
/// marks go. An id that is a fingerprint becomes the new puzzle's.
pub fn relabelled(mut puzzle: Puzzle, solution: &[u8], meter: &Meter) -> Result<Puzzle> {
    let is_grade = |value: &RawValue| value.get().trim_matches('"').parse::<Difficulty>().is_ok();
    let text = puzzle.description().meta.as_deref().unwrap_or_default();
    let mut meta: BTreeMap<String, Box<RawValue>> = serde_json::from_str(text).unwrap_or_default();
    let mut is_changed = meta.get("beginner").is_some_and(|value| value.get() == "true");
    if is_changed {
        meta.remove("beginner");
    }
    if meta.get("generator").is_some_and(|value| value.get().starts_with("\"killer ")) {
        for wish in ["score_range", "require", "forbid", "max_trials"] {
            is_changed |= meta.remove(wish).is_some();
        }
        let is_lost = |value: &RawValue| {
            value.get().trim_matches('"').parse::<Symmetry>().is_ok_and(|it| !it.fits(&puzzle))
        };
        if let Some(value) = meta.get_mut("symmetry").filter(|value| is_lost(value)) {
            *value = to_raw_value(Symmetry::None.name()).unwrap_or_default();
            is_changed = true;
        }
    }
    if let Some(value) = meta.get_mut("difficulty").filter(|value| is_grade(value)) {
        *value = to_raw_value(difficulty(&puzzle, solution, meter)?.name()).unwrap_or_default();
        is_changed = true;
    }
    if is_changed {
        puzzle.description_mut().meta = serde_json::to_string(&meta).ok();
    }
    if puzzle.description().id.as_deref().is_some_and(is_fingerprint) {
        puzzle.description_mut().id = Some(puzzle.fingerprint());
    }
    puzzle.description_mut().solution = Some(solution.into());
    Ok(puzzle)
}
